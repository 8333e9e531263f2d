//! Whether each language really works here.

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use crate::build::{BuildError, Builder, Recipe};
use crate::cancel::Cancel;
use crate::language::Language;
use crate::runner::{Call, Runner};
use crate::source::Source;
use crate::toolchain::Toolchain;

/// The state of one language on this machine.
#[derive(Clone, Debug)]
pub enum Health {
    /// Its toolchain was not found.
    Missing,
    /// This command did not answer in time.
    Unresponsive(PathBuf),
    /// A tiny program builds and runs.
    Works(Toolchain),
    /// It does not, for this reason.
    Broken(Toolchain, String),
}

impl Builder {
    /// Builds a program that prints 42, and runs it.
    pub fn examine(&self, language: Language) -> Health {
        let toolchain = match self.toolchain(language, &Cancel::default()) {
            Ok(toolchain) => toolchain.clone(),
            Err(BuildError::Unresponsive(path)) => return Health::Unresponsive(path),
            Err(_) => return Health::Missing,
        };
        match self.try_tiny_program(language) {
            Ok(()) => Health::Works(toolchain),
            Err(reason) => Health::Broken(toolchain, reason.to_string()),
        }
    }

    fn try_tiny_program(&self, language: Language) -> Result<(), Box<dyn Error>> {
        let name = format!("a.{}", language.extension());
        let source = Source::from_text(name, language.facts().tiny_program);
        let recipe = Recipe {
            pypy: language == Language::PyPy,
            ..Recipe::default()
        };
        let program = self.build(&source, &recipe, &Cancel::default())?;
        let limits = program.profile().limits(Duration::from_secs(10), 1 << 10);
        let outcome = Runner::default().run(&program, Call::new(b"", limits))?;
        if outcome.output.trim_ascii() == b"42" {
            Ok(())
        } else {
            Err(format!("{:?}\n{}", outcome.ending, outcome.errors).into())
        }
    }
}
