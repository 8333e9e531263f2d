//! The `banrye` command: arguments and wiring.

mod args;
mod input;
mod pipeline;
mod solve;

use std::io;
use std::process::ExitCode;

use banrye_view::{Diagnostic, Lang, files};

use crate::args::Command;

/// Why a command ended before its job was done.
enum Stop {
    /// Status 2, with this message.
    Trouble(Diagnostic),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Trouble(diagnostic)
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
        Err(Stop::Trouble(diagnostic)) => diagnostic,
    };
    trouble.show(lang);
    ExitCode::from(2)
}

fn run(lang: Lang) -> Result<ExitCode, Stop> {
    match args::parse(lang)? {
        Command::Solve(args) => solve::run(lang, &args),
    }
}
