//! Where inputs come from, and how many of each kind were judged.

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `--input`.
    Given,
    /// The last check of the same source found it.
    Previous,
    /// A file that came with the problem.
    Sample(String),
    /// A corner case, by name.
    Corner(String),
    /// The random input with this number, from 1.
    Random(u64),
    /// A worst case, by name.
    Worst(&'static str),
    /// A generator of the problem's, with its seed if it takes one.
    Generator(String, Option<u64>),
}

/// How many inputs of each kind were judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[allow(missing_docs, reason = "each counts the origin of its name")]
pub struct Tried {
    pub given: u64,
    pub samples: u64,
    pub corners: u64,
    pub random: u64,
    pub worst: u64,
}

impl Tried {
    /// The inputs beyond the samples.
    pub fn cases(&self) -> u64 {
        self.given + self.corners + self.random + self.worst
    }

    pub(crate) fn add(&mut self, origin: &Origin) {
        let count = match origin {
            Origin::Given | Origin::Previous => &mut self.given,
            Origin::Sample(_) => &mut self.samples,
            Origin::Corner(_) => &mut self.corners,
            Origin::Random(_) | Origin::Generator(_, Some(_)) => &mut self.random,
            Origin::Worst(_) | Origin::Generator(_, None) => &mut self.worst,
        };
        *count += 1;
    }
}
