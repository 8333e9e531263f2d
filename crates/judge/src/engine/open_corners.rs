//! Inputs on which a statement is silent. They give notes, and fail nobody.

use banrye_runner::Ending;

use super::hunt::Hunt;
use crate::error::CheckError;
use crate::inputs::Case;
use crate::oracle::Answer;
use crate::report::{Note, Origin, Verdict};
use crate::trial::Pace;

/// How many characters of a program's answer a note keeps.
const LONGEST_ANSWER: usize = 200;

/// Tries a problem's open corners on a program whose answers were right as far as they went.
pub fn try_all(hunt: &mut Hunt) -> Result<(), CheckError> {
    let problem = &hunt.trial.prepared.problem;
    let tried = hunt.evidence.tried;
    let is_right_so_far = hunt.found.as_ref().is_none_or(|found| {
        found.smallest.judged.verdict == Verdict::TimeLimit && tried.samples + tried.cases() > 1
    });
    let corners = is_right_so_far.then(|| problem.open_corners());
    for value in corners.into_iter().flatten() {
        try_one(hunt, &Case::of_value(problem, Origin::Given, value))?;
    }
    Ok(())
}

/// Tries an input if it lies in an open corner, and tells whether it does.
pub fn try_one(hunt: &mut Hunt, case: &Case) -> Result<bool, CheckError> {
    let trial = hunt.trial;
    let problem = &trial.prepared.problem;
    let corner = case.open_corner(problem);
    let Some((corner, expected)) = corner.and_then(|it| Some((it, case.native_answer(problem)?)))
    else {
        return Ok(false);
    };
    let is_about_it =
        |note: &Note| matches!(note, Note::OpenCorner { corner: noted, .. } if *noted == corner);
    if trial.notes().iter().any(is_about_it) || !hunt.deadline.allows(trial, Pace::Measured) {
        return Ok(true);
    }
    let answer = Answer::Known(expected.clone());
    let judged = trial.judge(&mut hunt.workers[0], case, answer, Pace::Measured)?;
    if judged.verdict != Verdict::Pass {
        let has_answered = judged.outcome.ending == Ending::Exited(0);
        let got =
            has_answered.then(|| judged.outcome.text().chars().take(LONGEST_ANSWER).collect());
        trial.note(Note::OpenCorner {
            corner,
            input: case.input.clone(),
            expected,
            got,
        });
    }
    Ok(true)
}
