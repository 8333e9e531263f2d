//! The tests that a learner's editor keeps beside the source.
//!
//! Anything can be typed into those. So an input counts only if it is known to be valid, and the
//! editor's output only where nothing else knows the answer.

use super::hunt::Hunt;
use crate::editors::Suite;
use crate::error::{CheckError, tolerated};
use crate::execute::Code;
use crate::inputs::{Case, Proposal};
use crate::report::{Note, Origin};
use crate::trial::Pace;

pub fn try_all(hunt: &mut Hunt, code: &Code) -> Result<(), CheckError> {
    let prepared = hunt.trial.prepared;
    let can_validate = prepared.decidable().is_some() || !prepared.validators.is_empty();
    let (Code::File(source), true, None) = (code, can_validate, &hunt.found) else {
        return Ok(());
    };
    for suite in Suite::beside(source) {
        let cases = match suite {
            Ok(suite) => valid_cases(hunt, &suite)?,
            Err(unreadable) => {
                hunt.trial.note(Note::EditorFile(unreadable.0));
                continue;
            }
        };
        hunt.try_all(cases.into_iter().map(Proposal::Ready), Pace::Measured)?;
    }
    Ok(())
}

/// Most tests are copies of the samples, and those have been tried.
fn valid_cases(hunt: &mut Hunt, suite: &Suite) -> Result<Vec<Case>, CheckError> {
    let prepared = hunt.trial.prepared;
    let problem = &prepared.problem;
    let samples = problem.samples.iter().filter(|it| it.is_public);
    let samples = Vec::from_iter(samples.filter_map(|it| Case::of_sample(problem, it).ok()));
    let is_sample = |case: &Case| {
        let mut samples = samples.iter();
        samples.any(|it| {
            it.input
                .split_whitespace()
                .eq(case.input.split_whitespace())
        })
    };
    let mut cases = Vec::new();
    for test in &suite.tests {
        let origin = Origin::Editor(suite.editor, test.number);
        let admitted = Case::admitted(prepared, &mut hunt.workers[0], origin, "", &test.input);
        if let Err(CheckError::Invalid { .. }) = admitted {
            hunt.trial.note(Note::EditorTest(suite.editor, test.number));
        }
        let is_new = |case: &Case| !is_sample(case) && case.open_corner(problem).is_none();
        if let Some(mut case) = tolerated(admitted)?.filter(is_new) {
            case.expected = test
                .output
                .clone()
                .filter(|_| !prepared.can_answer())
                .into();
            cases.push(case);
        }
    }
    Ok(cases)
}
