//! Where inputs come from, and how many of each kind were judged.

use banrye_shape::Size;

use crate::editors::Editor;

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `--input`.
    Given,
    /// An earlier check found it.
    Previous {
        /// Whether no counterexample has been found since.
        is_last: bool,
    },
    /// The test with this number, from 1, that an editor keeps beside the source.
    Editor(Editor, usize),
    /// A file that came with the problem.
    Sample(String),
    /// A corner case, by name.
    Corner(String),
    /// The random input with this number, from 1.
    Random(u64),
    /// An edited copy of the sample with this name.
    Near(String),
    /// A worst case, by name.
    Worst(&'static str),
    /// A generator of the problem's, with its seed if it takes one.
    Generator(String, Option<u64>),
    /// An own folder's generator, with its seed and its size.
    Sized(String, u64, GeneratorSize),
}

/// How large an input a generator is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum GeneratorSize {
    Small,
    Medium,
    Max,
}

impl GeneratorSize {
    /// The word that a generator is given.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Max => "max",
        }
    }
}

impl From<GeneratorSize> for Size {
    fn from(size: GeneratorSize) -> Self {
        match size {
            GeneratorSize::Small => Self::Small,
            GeneratorSize::Medium => Self::Medium,
            GeneratorSize::Max => Self::Max,
        }
    }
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
            Origin::Given | Origin::Previous { .. } => &mut self.given,
            Origin::Sample(_) | Origin::Editor(..) => &mut self.samples,
            Origin::Corner(_) => &mut self.corners,
            Origin::Worst(_)
            | Origin::Generator(_, None)
            | Origin::Sized(.., GeneratorSize::Max) => &mut self.worst,
            Origin::Random(_)
            | Origin::Near(_)
            | Origin::Generator(_, Some(_))
            | Origin::Sized(..) => &mut self.random,
        };
        *count += 1;
    }
}
