//! What banrye knows of a problem, wherever that came from.

mod error;
mod files;
mod folder;
mod inputs;
mod parts;

use std::path::Path;
use std::time::Duration;

use banrye_shape::Shape;

pub use self::error::{Objection, ProblemError};
use self::files::Files;
pub use self::parts::{Convention, Flags, Helper, Helpers, Sample, Text, tidy};
use crate::builtin::{self, Builtin};
use crate::compare::Comparison;

/// A problem: its limits, its inputs and how answers are judged.
#[derive(Default)]
pub struct Problem {
    /// A built-in problem's name, or else a path.
    pub name: String,
    /// What people call it.
    pub title: Title,
    /// What a C++ program may use.
    pub limits: Limits,
    /// How outputs are compared.
    pub comparison: Comparison,
    /// What its inputs look like.
    pub description: Option<Description>,
    /// The inputs that came with it.
    pub samples: Vec<Sample>,
    /// Small inputs that are worth trying before random ones.
    pub corners: Vec<Sample>,
    /// Its own programs.
    pub helpers: Helpers,
    /// The native code of a built-in problem.
    pub builtin: Option<&'static dyn Builtin>,
}

/// A problem's names.
#[derive(Clone, Debug, Default)]
pub struct Title {
    /// In English, or in its only language.
    pub main: Option<String>,
    /// In Korean.
    pub korean: Option<String>,
    /// Where it was set.
    pub source: Option<String>,
}

/// A problem's limits, before a language's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Memory, in MB of 2²⁰ bytes.
    pub megabytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), megabytes: 512 }
    }
}

/// A parsed `.shape` file.
pub struct Description {
    /// What messages call the file.
    pub file: String,
    /// What it says.
    pub shape: Shape,
}

impl Problem {
    /// Finds a problem by what the user called it. A built-in name comes before a path: `./maze` is a folder.
    pub fn find(name: &Path) -> Result<Self, ProblemError> {
        let text = name.to_string_lossy();
        if let Some(builtin) = builtin::named(name) {
            return Self::builtin(builtin);
        }
        match name.metadata() {
            Ok(found) if found.is_dir() => folder::open(&Files::Disk(name)),
            Ok(_) if name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shape")) => {
                let description = Description::parse(&text, &files::read(name)?)?;
                Ok(Self { name: text.into(), description: Some(description), ..Self::default() })
            }
            Ok(_) => Err(ProblemError::NotAProblem { path: name.into() }),
            Err(_) => {
                let names = builtin::ALL.into_iter().flat_map(|it| it.names());
                let nearest = names
                    .filter(|known| strsim::osa_distance(known, &text.to_lowercase()) <= known.len() / 3)
                    .min();
                Err(ProblemError::Unknown { name: text.into(), nearest })
            }
        }
    }

    /// Opens a built-in problem's embedded folder.
    pub fn builtin(builtin: &'static dyn Builtin) -> Result<Self, ProblemError> {
        let [name, _] = builtin.names();
        Ok(Self { builtin: Some(builtin), ..folder::open(&Files::Embedded(name))? })
    }

    /// A sample's input, and its output if it has one.
    pub fn load(&self, sample: &Sample) -> Result<(String, Option<String>), ProblemError> {
        Ok((sample.input.load()?, sample.output.as_ref().map(Text::load).transpose()?))
    }

    /// Whether it has inputs that run whatever the time.
    pub(crate) fn has_standing_inputs(&self) -> bool {
        self.samples.iter().any(|sample| !sample.is_public)
            || !self.helpers.generators.is_empty()
            || !self.helpers.fixed_generators.is_empty()
    }

    /// The description, for work that cannot do without one.
    pub fn described(&self) -> Result<&Description, ProblemError> {
        self.description.as_ref().ok_or_else(|| ProblemError::Undescribed { problem: self.name.clone() })
    }
}

impl Description {
    fn parse(file: &str, text: &str) -> Result<Self, ProblemError> {
        let shape =
            Shape::parse(text).map_err(|error| ProblemError::Description { file: file.into(), error })?;
        Ok(Self { file: file.into(), shape })
    }
}
