//! Why a program could not be run.

use std::io;

use crate::cancel::Cancelled;
use crate::machine::{Machine, MachineLimit};

/// Why a run says nothing about the program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RunError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("it needs the package {0}, which is not installed")]
    MissingPackage(String),
    #[error(transparent)]
    Machine(#[from] MachineLimit),
    #[error(transparent)]
    System(io::Error),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        match Machine::this().blame_error(&error) {
            Some(limit) => Self::Machine(limit),
            None => Self::System(error),
        }
    }
}
