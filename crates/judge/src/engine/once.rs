//! One run on an input of the user's, to see what the program prints. Nothing is shrunk or hunted.

use super::{Event, Listener, Request, check, leftovers};
use crate::error::CheckError;
use crate::execute::Context;
use crate::inputs::Case;
use crate::oracle::{Answer, Patience};
use crate::report::{Origin, Ran};
use crate::trial::{Pace, Trial};

pub fn run(
    request: &Request,
    (name, input): (&str, &str),
    context: &Context,
    listener: Listener,
) -> Result<Ran, CheckError> {
    let prepared = &*request.problem;
    let problem = &prepared.problem;
    let worker = &mut context.worker();
    let case = Case::admitted(prepared, worker, Origin::Given, name, input)?;
    listener(Event::Building);
    let program = context.build(&request.code, &check::recipe(request), None)?;
    let mut trial = Trial::new(prepared, context, program, false, listener);
    leftovers::settle(&mut trial, worker, Some(&case))?;

    listener(Event::Confirming);
    let is_open = problem.lacks_checker || case.open_corner(problem).is_some();
    let answer = match is_open {
        true => Answer::Unknown,
        false => match trial.oracle.answer(worker, &case, Patience::Full)? {
            known @ Answer::Known(_) => known,
            _ => answer_of_sample(request, &case).map_or(Answer::Unknown, Answer::Known),
        },
    };
    let judged = trial.judge(worker, &case, answer, Pace::Full)?;
    Ok(Ran {
        verdict: judged.verdict,
        expected: judged.answer.text().map(Into::into),
        outcome: judged.outcome,
        allowed: trial.program.profile.allowed,
    })
}

/// The stored output of the sample that an input is.
fn answer_of_sample(request: &Request, case: &Case) -> Option<String> {
    let problem = &request.problem.problem;
    let mut samples = problem.samples.iter().filter(|it| it.is_public);
    let same =
        samples.find(|it| Case::of_sample(problem, it).is_ok_and(|it| it.input == case.input))?;
    Some(banrye_text::unpasted(&same.load().ok()?.1?))
}
