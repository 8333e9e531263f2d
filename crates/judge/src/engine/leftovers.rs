//! Files that a source names, and that the judge would not give it.

use crate::error::{CheckError, tolerated};
use crate::execute::Worker;
use crate::inputs::{self, Case, Proposal};
use crate::oracle::{Answer, Patience};
use crate::report::{GeneratorSize, Note, Verdict};
use crate::trial::{Pace, Trial};

/// A source may name a file only for when it is not on the judge. One that is right without its
/// files gets none, and one that needs them gets a note.
pub fn settle(
    trial: &mut Trial,
    worker: &mut Worker,
    given: Option<&Case>,
) -> Result<(), CheckError> {
    if trial.program.profile.leftover_files.is_empty() {
        return Ok(());
    }
    let Some(case) = any_input(trial, worker, given)? else {
        return Ok(());
    };
    let answer =
        tolerated(trial.oracle.answer(worker, &case, Patience::Brief))?.unwrap_or(Answer::Unknown);
    let supplied = trial.judge(worker, &case, answer.clone(), Pace::Measured)?;
    trial.withholds_files = true;
    let withheld = trial.judge(worker, &case, answer, Pace::Measured)?;

    let is_same = supplied.outcome.ending == withheld.outcome.ending
        && supplied.outcome.output == withheld.outcome.output;
    let is_comparable = withheld.answer.text().is_some();
    trial.withholds_files = withheld.verdict == Verdict::Pass && (is_comparable || is_same);
    if !trial.withholds_files && !is_same {
        trial.note(Note::Files(trial.program.profile.leftover_files.clone()));
    }
    Ok(())
}

fn any_input(
    trial: &Trial,
    worker: &mut Worker,
    given: Option<&Case>,
) -> Result<Option<Case>, CheckError> {
    let problem = &trial.prepared.problem;
    let generator = trial.prepared.sized_generator.iter();
    let mut proposals = (given.cloned().map(Proposal::Ready).into_iter())
        .chain(inputs::samples(problem))
        .chain(inputs::standing(trial.prepared))
        .chain(generator.map(|it| Proposal::Sized(it, 0, GeneratorSize::Small)))
        .chain(inputs::small(problem, 0, 1));
    match proposals.next() {
        Some(proposal) => tolerated(proposal.fill(problem, worker)),
        None => Ok(None),
    }
}
