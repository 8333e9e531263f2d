//! Sorts programs by what they answer.

use std::path::Path;

use crate::compare::Match;
use crate::error::{CheckError, tolerated};
use crate::execute::Worker;
use crate::inputs::Case;
use crate::prepared::PreparedProblem;
use crate::report::{Side, Split};

/// A program and its output, or None for a crash.
pub type Vote<'a> = (&'a Path, Option<String>);

/// Two outputs are on one side if the problem would accept the later for the earlier. A checker may
/// fail outright where the earlier is the worse, and that is a difference too.
pub fn divide(
    prepared: &PreparedProblem,
    worker: &mut Worker,
    case: &Case,
    votes: Vec<Vote>,
) -> Result<Vec<Side>, CheckError> {
    let mut sides: Vec<Side> = Vec::new();
    'votes: for (program, answer) in votes {
        for side in &mut sides {
            let agrees = match (&side.answer, &answer) {
                (Some(earlier), Some(later)) if earlier != later => {
                    tolerated(prepared.compare(worker, case, earlier, later.as_bytes()))?
                        .is_some_and(|(result, _)| result != Match::Different)
                }
                (earlier, later) => earlier == later,
            };
            if agrees {
                side.programs.push(program.into());
                continue 'votes;
            }
        }
        let programs = vec![program.into()];
        sides.push(Side { answer, programs });
    }
    sides.sort_by_key(|side| std::cmp::Reverse(side.programs.len()));
    Ok(sides)
}

impl Split {
    pub(crate) fn on(case: &Case, sides: Vec<Side>) -> Self {
        Self {
            input: case.input.clone(),
            value: case.value.clone(),
            sides,
        }
    }
}
