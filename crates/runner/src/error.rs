//! Why a program could not be run.

use std::io;

use crate::cancel::Cancelled;

/// Why a run says nothing about the program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RunError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    System(#[from] io::Error),
}
