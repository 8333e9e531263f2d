//! What banrye knows of a problem, wherever that came from.

mod error;
pub(crate) mod files;
pub(crate) mod folder;
mod icpc;
mod inputs;
mod parts;
mod testcase_ac;

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_shape::Shape;

pub use self::error::{Objection, ProblemError};
use self::files::Files;
pub use self::parts::{Convention, Flags, Helper, Helpers, Sample, Text, tidy};
use crate::builtin::{self, Builtin};
use crate::compare::Comparison;
use crate::config::Config;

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
    /// The arguments of its validators, for an input that did not come with its own.
    pub flags: Flags,
    /// Whether it says that several answers are right, and has nothing that can judge them.
    pub lacks_checker: bool,
    /// The standard of C++ for a source that is given none.
    pub standard: Option<String>,
    /// Its folder, if that is another tool's. Nothing is ever written there.
    pub foreign_folder: Option<PathBuf>,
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

impl Limits {
    /// A limit that is missing, or is 0 as some of testcase.ac's are, gets the default.
    fn stated(seconds: Option<f64>, megabytes: Option<f64>) -> Self {
        let ([seconds, megabytes], default) =
            ([seconds, megabytes].map(|limit| limit.filter(|&it| it > 0.0 && it <= 1e6)), Self::default());
        Self {
            time: seconds.map_or(default.time, Duration::from_secs_f64),
            megabytes: megabytes.map_or(default.megabytes, |it| it.ceil() as u64),
        }
    }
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
    /// Whether it still has the marks of a draft.
    pub has_guesses: bool,
}

impl Problem {
    /// Finds a problem by what the user called it. A built-in name comes before a path: `./maze` is a folder.
    pub fn find(name: &Path) -> Result<Self, ProblemError> {
        let text = name.to_string_lossy();
        if let Some(builtin) = builtin::named(name) {
            return Self::builtin(builtin);
        }
        match name.metadata() {
            Ok(found) if found.is_dir() => Self::open_folder(name),
            Ok(_) if name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shape")) => {
                let description = Description::parse(&text, &files::read(name)?)?;
                Ok(Self {
                    name: text.into(),
                    description: Some(description),
                    helpers: Helpers { testlib: configured_testlib(), ..Helpers::default() },
                    ..Self::default()
                })
            }
            Ok(_) => Err(ProblemError::NotAProblem { path: name.into() }),
            Err(_) => {
                let clone = Config::load()?.testcase_ac;
                if let Some(folder) = clone.as_ref().and_then(|clone| testcase_ac::in_clone(clone, &text)) {
                    return Ok(Self { name: text.into(), ..Self::open_folder(&folder)? });
                }
                if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Err(ProblemError::NotInClone { name: text.into(), clone });
                }
                let is_near =
                    |known: &&str| strsim::osa_distance(known, &text.to_lowercase()) <= known.len() / 3;
                let nearest = builtin::ALL.into_iter().map(|builtin| builtin.names()[0]).find(is_near);
                Err(ProblemError::Unknown { name: text.into(), nearest })
            }
        }
    }

    /// Reads a folder in place, whichever tool laid it out.
    fn open_folder(root: &Path) -> Result<Self, ProblemError> {
        let files = Files::Disk(root);
        let names = files.names("")?;
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let mut problem = if has(folder::SETTINGS) {
            folder::open(&files)?
        } else if has(icpc::SETTINGS) {
            icpc::open(&files)?
        } else if has(testcase_ac::METADATA)
            || (has("validator.cpp") && names.iter().any(|name| name.starts_with("correct")))
        {
            testcase_ac::open(&files)?
        } else if has(folder::DESCRIPTION) || has("data") {
            let path = root.join(if has("data") { icpc::SETTINGS } else { folder::SETTINGS });
            return Err(ProblemError::Unreadable { path, kind: std::io::ErrorKind::NotFound });
        } else {
            // oj keeps pairs of files in `test/`.
            let inner = if has("test") { "test" } else { "" };
            let samples = Some(files.samples(inner)?).filter(|samples| !samples.is_empty());
            let samples = samples.ok_or_else(|| ProblemError::NotAProblem { path: root.into() })?;
            Self { samples, foreign_folder: Some(root.join(inner)), ..Self::default() }
        };
        problem.helpers.testlib = testcase_ac::testlib(root).or_else(configured_testlib);
        Ok(Self { name: root.display().to_string(), ..problem })
    }

    /// Opens a built-in problem's embedded folder.
    pub fn builtin(builtin: &'static dyn Builtin) -> Result<Self, ProblemError> {
        let [name, _] = builtin.names();
        Ok(Self { name: name.into(), builtin: Some(builtin), ..folder::open(&Files::Embedded(name))? })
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

fn configured_testlib() -> Option<PathBuf> {
    testcase_ac::testlib(&Config::load().ok()?.testcase_ac?)
}

impl Description {
    fn parse(file: &str, text: &str) -> Result<Self, ProblemError> {
        let shape =
            Shape::parse(text).map_err(|error| ProblemError::Description { file: file.into(), error })?;
        Ok(Self { file: file.into(), shape, has_guesses: text.contains(crate::guess::MARK) })
    }
}
