//! The `banrye` command: arguments and wiring.

mod args;
mod check;
mod config;
mod doctor;
mod explain;
mod generate;
mod input;
mod interrupt;
mod new;
mod output;
mod serve;
mod solve;
mod validate;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use banrye_judge::engine::Engine;
use banrye_judge::error::CheckError;
use banrye_judge::problem::{Problem, ProblemError};
use banrye_view::words::{check_error, files, problems, running};
use banrye_view::{Diagnostic, Lang};

use crate::args::Command;

/// Why a command ended before its job was done.
enum Stop {
    /// Status 2, with this message.
    Refused(Diagnostic),
    /// Status 2: the problem, or a program, cannot be used.
    Unusable(Box<CheckError>),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Refused(diagnostic)
    }
}

impl From<ProblemError> for Stop {
    fn from(error: ProblemError) -> Self {
        CheckError::from(error).into()
    }
}

impl From<CheckError> for Stop {
    fn from(error: CheckError) -> Self {
        Self::Unusable(error.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Stop {
    /// What to tell the user. A closed pipe ends the program quietly.
    fn message(self, lang: Lang) -> Option<Diagnostic> {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Self::Output(error) => Some(files::output_failed(lang, &error)),
            Self::Unusable(cause) => Some(check_error::message(lang, &cause)),
            Self::Refused(diagnostic) => Some(diagnostic),
        }
    }
}

fn main() -> ExitCode {
    banrye_runner::initialise();
    let lang = args::lang();
    if io::stderr().is_terminal() {
        interrupt::handle(lang);
    }
    run(lang).unwrap_or_else(|stop| match stop.message(lang) {
        Some(message) => {
            message.show(lang);
            ExitCode::from(2)
        }
        None => ExitCode::SUCCESS,
    })
}

/// Gets ready to build and run programs.
fn engine(lang: Lang) -> Engine {
    interrupt::before_running_programs(lang);
    Engine::default()
}

fn run(lang: Lang) -> Result<ExitCode, Stop> {
    match args::parse(lang)? {
        Command::Solve(args) => solve::run(lang, &args),
        Command::Explain(args) => explain::run(lang, &args),
        Command::Check(args) => {
            banrye_runner::check_machine().map_err(|error| running::cannot_start(lang, &error))?;
            check::run(lang, *args)
        }
        Command::Serve(args) => {
            banrye_runner::check_machine().map_err(|error| running::cannot_start(lang, &error))?;
            serve::run(lang, &args)
        }
        Command::Gen(args) => generate::run(lang, &args),
        Command::Validate(args) => validate::run(lang, &args),
        Command::New(args) => new::run(lang, &args),
        Command::Config(args) => config::run(lang, &args),
        Command::Doctor { clear_cache } => doctor::run(lang, clear_cache),
        Command::Completions { shell } => {
            // clap_complete panics if it cannot write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::command(lang), "banrye", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::List { words } => {
            let problems = Problem::search(&words)?;
            if problems.is_empty() {
                return Err(problems::none_listed(lang, &words).into());
            }
            write!(anstream::stdout(), "{}", problems::list(lang, &problems))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
