//! What a problem's own code knows, beyond its folder.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::draw::Draw;

/// The arguments of one call of a problem's `solution`, as its description has accepted them.
pub trait Model: Serialize + DeserializeOwned {
    /// The problem's number at Programmers.
    const NUMBER: u32;

    /// What `solution` returns.
    type Answer: Serialize;

    /// The right answer. It is asked only of an input that breaks no promise.
    fn answer(&self) -> Self::Answer;

    /// A promise of the statement that the description cannot state, if the input breaks one. The
    /// words state the promise, as a clause: "a route leads to the exit".
    fn broken_promise(&self) -> Option<Words> {
        None
    }

    /// The corner that a valid input lies in, if the statement leaves it open or accepted solutions
    /// disagree on it. Nobody is failed there. The words follow "where": "two songs tie".
    fn open_corner(&self) -> Option<Words> {
        None
    }

    /// An input of a kind that the description alone seldom makes. With none, the description makes
    /// one. Either is dropped if it breaks a promise or lies in an open corner.
    fn generate(_draw: &mut Draw) -> Option<Self> {
        None
    }
}

/// A clause in both of banrye's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    /// In English.
    pub english: &'static str,
    /// In Korean.
    pub korean: &'static str,
}

impl Words {
    /// The English comes first.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { english, korean }
    }
}
