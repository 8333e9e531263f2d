//! The `banrye` command: arguments and wiring.

mod args;
mod generate;
mod input;
mod pipeline;
mod solve;
mod validate;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use banrye_judge::builtin;
use banrye_judge::problem::{Problem, ProblemError};
use banrye_view::{Diagnostic, Lang, files, problems};

use crate::args::Command;

/// Why a command ended before its job was done.
enum Stop {
    /// Status 2, with this message.
    Trouble(Diagnostic),
    /// Status 2: the problem cannot be used.
    Problem(ProblemError),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Trouble(diagnostic)
    }
}

impl From<ProblemError> for Stop {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let lang = args::lang();
    let trouble = match run(lang) {
        Ok(status) => return status,
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Stop::Output(error)) => files::output_failed(lang, &error),
        Err(Stop::Problem(error)) => problems::error(lang, &error),
        Err(Stop::Trouble(diagnostic)) => diagnostic,
    };
    trouble.show(lang);
    ExitCode::from(2)
}

fn run(lang: Lang) -> Result<ExitCode, Stop> {
    match args::parse(lang)? {
        Command::Solve(args) => solve::run(lang, &args),
        Command::Gen(args) => generate::run(lang, &args),
        Command::Validate(args) => validate::run(lang, &args),
        Command::List => {
            let problems = builtin::ALL.into_iter().map(Problem::builtin).collect::<Result<Vec<_>, _>>()?;
            write!(anstream::stdout(), "{}", problems::list(lang, &problems))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// A seed for a run that was given none, short enough to type again.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
