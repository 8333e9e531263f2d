//! What banrye knows of a problem, wherever that came from.

mod answers;
mod error;
pub(crate) mod files;
mod find;
pub mod folder;
mod icpc;
mod id;
mod inputs;
mod kept_samples;
mod native;
mod new_folder;
mod oj;
mod parts;
mod search;
mod statement;
pub(crate) mod testcase_ac;

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_catalog::Entry;
pub use banrye_catalog::Words;
pub use banrye_infer::Caveat;
use banrye_runner::{Allowance, Judge, Language};
use banrye_shape::Shape;
use banrye_text::signature::Signature;

pub use self::error::{Objection, ProblemError};
pub use self::id::{Id, Site};
pub use self::kept_samples::of_editors as samples_of_editors;
pub use self::new_folder::NewFolder;
pub(crate) use self::parts::tidy;
pub use self::parts::{Convention, Flags, Helper, Helpers, Provenance, Sample, Text};
pub use self::search::{Heading, Query};
pub use self::statement::{Solutions, StatementFile};
use crate::builtin::Builtin;
use crate::compare::Comparison;
use crate::paths;

/// A problem: its limits, its inputs and how answers are judged.
#[derive(Default)]
pub struct Problem {
    /// A built-in problem's name, or else a path.
    pub name: String,
    /// What people call it.
    pub title: Title,
    /// How it is solved.
    pub method: Method,
    /// The limits that it states.
    pub stated: StatedLimits,
    /// The megabytes that a native program has, however few are stated.
    pub least_native_megabytes: u64,
    /// The judge that set it, if that is known.
    pub judge: Option<Judge>,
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
    /// The files that its settings and its description were read from.
    pub read_from: Vec<PathBuf>,
    /// The statement that its description was read from, unless that is in a file of its own.
    pub statement: Option<PathBuf>,
    /// The sentences of that statement in which a number such as `109` was read as a power.
    pub raised: Vec<String>,
    /// The native code of a built-in problem.
    pub builtin: Option<&'static dyn Builtin>,
    /// The native code of a problem of the catalogue.
    pub catalogued: Option<&'static Entry>,
}

/// A problem's names.
#[derive(Clone, Debug, Default)]
pub struct Title {
    /// In English, or in its only language.
    pub main: Option<String>,
    /// In Korean.
    pub korean: Option<String>,
    /// A name that it once had.
    pub former: Option<String>,
    /// Where it was set.
    pub source: Option<String>,
    /// The contest or the collection that it is a part of.
    pub set: Option<String>,
}

/// How a problem is solved and at what cost, in a few sentences.
#[derive(Clone, Debug, Default)]
pub struct Method {
    /// In English, or in its only language.
    pub main: Option<String>,
    /// In Korean.
    pub korean: Option<String>,
}

/// The limits that a problem states. Its judge has the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedLimits {
    /// CPU time.
    pub time: Option<Duration>,
    /// Memory, in MB of 2²⁰ bytes.
    pub megabytes: Option<u64>,
}

impl StatedLimits {
    /// A limit of 0, as some of testcase.ac's are, is none.
    fn new(seconds: Option<f64>, megabytes: Option<f64>) -> Self {
        let is_sensible = |limit: &f64| *limit > 0.0 && *limit <= 1e6;
        Self {
            time: seconds.filter(is_sensible).map(Duration::from_secs_f64),
            megabytes: megabytes.filter(is_sensible).map(|it| it.ceil() as u64),
        }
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
    /// What a C++ program may use.
    pub fn limits(&self) -> Allowance {
        self.limits_for(Language::Cpp)
    }

    /// The limits of a program in this language, before its judge's allowance for the language.
    pub fn limits_for(&self, language: Language) -> Allowance {
        let usual = self.judge.unwrap_or_default().usual_limits();
        let least_megabytes = match language {
            Language::C | Language::Cpp | Language::Rust => self.least_native_megabytes,
            _ => 0,
        };
        let megabytes = self.stated.megabytes.unwrap_or(usual.megabytes);
        Allowance {
            time: self.stated.time.unwrap_or(usual.time),
            megabytes: megabytes.max(least_megabytes),
        }
    }

    /// A source that the user names, to be built as the problem says of that source or else of any.
    pub fn helper_at(&self, path: &Path) -> Helper {
        let mut own = (self.helpers.solutions.iter())
            .chain(&self.helpers.references)
            .chain(&self.helpers.checker);
        let known = own.find(|known| paths::is_same(&known.path, path));
        let standard = known.and_then(|known| known.standard.as_ref());
        Helper {
            standard: standard.or(self.standard.as_ref()).cloned(),
            pypy: known.is_some_and(|known| known.pypy),
            ..Helper::at(path)
        }
    }

    /// Every file on disk that a check of it reads, each once.
    pub fn files(&self) -> Vec<PathBuf> {
        let texts = (self.samples.iter().chain(&self.corners))
            .flat_map(|sample| [Some(&sample.input), sample.output.as_ref()])
            .flatten();
        let mut files = [self.read_from.clone(), self.helpers.files()].concat();
        files.extend(texts.filter_map(Text::path).map(Into::into));
        files.sort();
        files.dedup();
        files
    }

    /// Whether nothing knows its answers, and a right solution would.
    pub fn wants_references(&self) -> bool {
        !self.is_native() && !self.lacks_checker && self.helpers.references.is_empty()
    }

    /// Whether it has inputs that run whatever the time.
    pub(crate) fn has_standing_inputs(&self) -> bool {
        self.samples.iter().any(|sample| !sample.is_public)
            || !self.helpers.generators.is_empty()
            || !self.helpers.fixed_generators.is_empty()
    }

    /// The description, for work that cannot do without one.
    pub fn described(&self) -> Result<&Description, ProblemError> {
        self.description
            .as_ref()
            .ok_or_else(|| ProblemError::Undescribed {
                problem: self.name.clone(),
            })
    }

    /// The unread sentences and the guessed lines of its description.
    pub fn caveats(&self) -> Vec<Caveat<'_>> {
        let source = self.description.as_ref().map(|it| it.shape.source());
        source.map(banrye_infer::caveats).unwrap_or_default()
    }

    /// Whether an input that keeps its description may break a promise that nobody has written down.
    pub(crate) fn may_hide_promises(&self) -> bool {
        self.statement.is_some()
            || self.helpers.provenance == Provenance::Library
            || self.caveats().iter().any(|it| !it.is_guess)
    }

    /// The function that a solution is, unless it reads standard input.
    pub fn signature(&self) -> Option<&Signature> {
        self.description.as_ref()?.shape.signature()
    }
}

impl Description {
    fn parse(file: &str, text: &str) -> Result<Self, ProblemError> {
        let shape = Shape::parse(text).map_err(|error| ProblemError::Description {
            file: file.into(),
            error,
        })?;
        Ok(Self {
            file: file.into(),
            shape,
        })
    }
}
