//! Judges a stream of inputs on every core, with the result that one core would have had.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use banrye_runner::{Call, Runner};

use super::Session;
use super::case::Case;
use super::feed::Order;
use super::report::{Event, Note, Origin, Verdict};
use super::trial::{Judged, Pace, Tested, Trial, verdict_of};
use crate::cores;
use crate::kit::CheckError;

/// What became of one input, without the input where that is of no more use.
enum Done {
    Passed(Origin, Judged),
    Suspect(Box<(Case, Judged)>),
    Invalid,
    /// With how the program ended on it, if it was run.
    Unanswered(Verdict),
}

impl<'a> Session<'a> {
    /// Judges inputs until they run out, or until some are suspect. Gives those, the earliest first, and
    /// counts no input after the first of them.
    pub(super) fn sweep(
        &mut self,
        orders: &mut (impl Iterator<Item = Order<'a>> + Send),
        pace: Pace,
    ) -> Result<Vec<(Case, Judged)>, CheckError> {
        let last_start = self
            .is_timed()
            .then(|| self.deadline - self.trial.wall(pace));
        let Self {
            trial,
            runners,
            listener,
            report,
            ..
        } = self;
        let (is_stopped, mut is_cut_short, mut suspects) =
            (AtomicBool::new(false), false, Vec::new());

        let timely = std::iter::from_fn(|| {
            let order = if is_stopped.load(Relaxed) {
                None
            } else {
                orders.next()
            }?;
            is_cut_short = last_start.is_some_and(|last| Instant::now() > last);
            (!is_cut_short).then_some(order)
        });
        let work = |runner: &mut Runner, order| {
            let done = judge(trial, runner, order, pace);
            is_stopped.fetch_or(matches!(done, Ok(Done::Suspect(_)) | Err(_)), Relaxed);
            done
        };
        let threads = if pace == Pace::Full { 1 } else { runners.len() };
        cores::in_order(&mut runners[..threads], timely, work, |done| {
            match done {
                Ok(Done::Suspect(suspect)) => suspects.push(*suspect),
                _ if !suspects.is_empty() => {}
                Ok(Done::Passed(origin, judged)) => {
                    *report.tried.of(&origin) += 1;
                    report.measure(&judged);
                }
                Ok(Done::Invalid) => report.count_refused(),
                Ok(Done::Unanswered(Verdict::Pass)) => {}
                Ok(Done::Unanswered(verdict)) => report.note(Note::Uncompared(verdict)),
                Err(trouble) => return Err(trouble),
            }
            if listener(Event::Trying(report.tried)) {
                Ok(())
            } else {
                Err(CheckError::CalledOff)
            }
        })?;
        if is_cut_short {
            report.note(Note::CutShort);
        }
        Ok(suspects)
    }
}

fn judge(trial: &Trial, runner: &mut Runner, order: Order, pace: Pace) -> Result<Done, CheckError> {
    let case = order.fill(trial.kit.problem, runner)?;
    let is_hopeless = pace == Pace::Full
        && case.origin != Origin::Given
        && case.numbers() > trial.ceiling.load(Relaxed).saturating_mul(2);
    Ok(
        match if is_hopeless {
            Tested::Unanswered
        } else {
            trial.test(runner, &case, pace)?
        } {
            Tested::Judged(judged) if judged.verdict == Verdict::Pass => {
                Done::Passed(case.origin, judged)
            }
            Tested::Judged(judged) => Done::Suspect((case, judged).into()),
            Tested::Invalid => Done::Invalid,
            // Its output cannot be compared, but a crash or a time-out at the limits is still worth a note.
            Tested::Unanswered if pace == Pace::Full && trial.is_valid(runner, &case)? => {
                let call = Call::new(case.input.as_bytes(), trial.limits(pace, &case.input));
                Done::Unanswered(verdict_of(runner.run(&trial.program, call)?.ending))
            }
            Tested::Unanswered => Done::Unanswered(Verdict::Pass),
        },
    )
}
