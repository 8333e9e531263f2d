//! The languages. Each is a module that implements [`Support`], and a line of the list below.

mod c;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod native;
pub(crate) mod python;
mod rust;

use std::path::{Path, PathBuf};

use banrye_syntax::Grammar;

use crate::build::{BuildError, Job};
use crate::cancel::Cancel;
use crate::program::Program;
use crate::remark::Remark;
use crate::toolchain::{self, Probe, Silence, Toolchain};

macro_rules! languages {
    ($($language:ident => $support:expr,)*) => {
        /// A language that banrye can build and run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs, reason = "the names say it all")]
        pub enum Language {
            $($language,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: [Self; [$(Self::$language),*].len()] = [$(Self::$language),*];

            pub(crate) fn support(self) -> &'static dyn Support {
                match self {
                    $(Self::$language => &$support,)*
                }
            }
        }
    };
}

languages! {
    C => c::C,
    Cpp => c::CPP,
    Java => java::Java,
    Kotlin => kotlin::Kotlin,
    Python => python::CPYTHON,
    PyPy => python::PYPY,
    JavaScript => javascript::JavaScript,
    Rust => rust::Rust,
}

/// The names and texts of files in `harness/`.
macro_rules! harness_files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/harness/", $name)))),*]
    };
}
use harness_files;

/// All that banrye knows of one language.
pub(crate) trait Support {
    fn facts(&self) -> &Facts;

    /// The tool that a command on the path stands for, as far as can be told without running it.
    fn locate(&self, found: PathBuf) -> PathBuf {
        found
    }

    /// Asks a tool where it really is, and for its version.
    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence>;

    fn build(&self, job: &Job) -> Result<Program, BuildError>;

    /// The limits under which the system holds a program that is allowed this many megabytes.
    fn memory(&self, megabytes: u64) -> Memory {
        Memory::all_of(megabytes)
    }

    /// Whether its runtime starts no thread of its own, so that one core is enough for its host.
    fn has_one_thread(&self) -> bool {
        false
    }

    /// Whether a failed run's standard error says that it was refused memory. Such a run never
    /// reaches the limit on resident memory.
    fn ran_out_of_memory(&self, errors: &str) -> bool;

    /// A run's standard error, without what its runtime says only of itself.
    fn shortened(&self, errors: String) -> String {
        errors
    }

    /// The package that a failed run could not find, by its standard error.
    fn missing_package<'a>(&self, _errors: &'a str) -> Option<&'a str> {
        None
    }

    /// What the harness has left word of in the scratch folder of a run.
    fn remarks(&self, _scratch: &Path) -> Vec<Remark> {
        Vec::new()
    }
}

/// What can be said of a language without a program.
pub(crate) struct Facts {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub grammar: Grammar,
    /// The names to look for on the path, the likeliest first.
    pub commands: &'static [&'static str],
    pub installation: Installation,
    /// A program that prints 42.
    pub tiny_program: &'static str,
    /// The megabytes that its runtime takes before a program has done anything.
    pub footprint: u64,
    /// Whether a function that is written in it can be called.
    pub has_harness: bool,
    pub has_sanitizers: bool,
}

/// For each system, the command or the address that gives a toolchain.
pub(crate) struct Installation {
    pub debian: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

/// Limits in megabytes.
pub(crate) struct Memory {
    pub resident: u64,
    pub stack: u64,
}

impl Memory {
    /// The stack may take all that a program is allowed.
    pub fn all_of(megabytes: u64) -> Self {
        Self {
            resident: megabytes,
            stack: megabytes,
        }
    }
}

impl Language {
    /// The language of a file, by its extension. Case matters only where it tells `.C` from `.c`.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| {
            let mut languages = Self::ALL.into_iter();
            languages.find(|language| language.facts().extensions.contains(&extension))
        };
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }

    /// The likeliest language of a text that is in no file.
    pub fn detect(text: &str) -> Option<Self> {
        let grammar = Grammar::detect(text)?;
        let mut languages = Self::ALL.into_iter();
        languages.find(|language| language.facts().grammar == grammar)
    }

    pub(crate) fn facts(self) -> &'static Facts {
        self.support().facts()
    }

    /// Its usual name.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// The usual extension of its sources.
    pub fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    /// The usual command of its compiler or interpreter.
    pub fn command(self) -> &'static str {
        self.facts().commands[0]
    }

    /// Whether it can be built with sanitizers.
    pub fn has_sanitizers(self) -> bool {
        self.facts().has_sanitizers
    }

    /// Whether a function that is written in it can be checked.
    pub fn has_harness(self) -> bool {
        self.facts().has_harness
    }

    /// The command or the address that gives its toolchain on this system.
    pub fn installation(self) -> &'static str {
        let installation = &self.facts().installation;
        match std::env::consts::OS {
            "windows" => installation.windows,
            "macos" => installation.macos,
            _ => installation.debian,
        }
    }

    /// Its toolchain, which is asked afresh.
    pub fn find_toolchain(self) -> Option<Toolchain> {
        toolchain::search(self, None, &Cancel::default()).ok()
    }
}

/// The text between the first `opening` and the next `closing`.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(opening)?;
    Some(rest.split_once(closing)?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_tells_the_language() {
        for (name, language) in [
            ("a.c", Some(Language::C)),
            ("a.C", Some(Language::Cpp)),
            ("a.CPP", Some(Language::Cpp)),
            ("a.PY", Some(Language::Python)),
            ("a.mjs", Some(Language::JavaScript)),
            ("a.txt", None),
            ("py", None),
        ] {
            assert_eq!(Language::of(Path::new(name)), language, "{name}");
        }
    }
}
