//! A check of a changed program, which needs only a yes or a no.

use std::time::Duration;

use super::hunt::Hunt;
use super::{Request, stages};
use crate::error::CheckError;
use crate::execute::Worker;
use crate::hint::{Archive, Known};
use crate::trial::Trial;

pub enum Recheck {
    /// With the inputs that it has passed.
    Passed(Archive),
    /// On this input, in a run that was not confirmed.
    Failed(Box<Known>),
    Unfinished,
}

/// Goes through every stage of a hunt, and starts no run after `end`.
pub fn recheck(
    trial: &Trial,
    workers: Vec<Worker>,
    request: &Request,
    end: Duration,
) -> Result<Recheck, CheckError> {
    let mut hunt = Hunt::new(trial, workers);
    hunt.passed = Some(Archive::default());
    hunt.brief_until = Some(end);
    stages::run(&mut hunt, request, None, trial.context.now())?;
    Ok(match hunt.found {
        Some(found) => {
            Recheck::Failed(Known::new(&found.smallest.case, &found.smallest.judged).into())
        }
        None if trial.context.now() > end => Recheck::Unfinished,
        None => Recheck::Passed(hunt.passed.unwrap_or_default()),
    })
}
