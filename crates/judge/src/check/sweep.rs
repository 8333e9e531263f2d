//! Judges a stream of inputs on every core, with the result that one core would have had.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use banrye_runner::{Call, Runner};

use super::Session;
use super::feed::Order;
use super::report::{Event, Note, Origin, Report, Verdict};
use super::trial::{Case, Judged, Pace, Tested, Trial, verdict_of};
use crate::kit::Trouble;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `work` once for each runner, all at the same time.
pub fn on_every_core(runners: &mut [Runner], work: impl Fn(&mut Runner) + Sync) {
    let (first, others) = runners.split_first_mut().expect("there is a runner for each thread");
    thread::scope(|scope| {
        others.iter_mut().for_each(|runner| drop(scope.spawn(|| work(runner))));
        work(first);
    });
}

/// What became of one input, without the input where that is of no more use.
enum Done {
    Passed(Origin, Judged),
    Suspect(Box<(Case, Judged)>),
    Invalid,
    /// With how the program ended on it, if it was run.
    Unanswered(Verdict),
    Trouble(Trouble),
}

/// Takes in results in the order of their inputs, and counts none after the first that is suspect.
struct Ledger<'r> {
    report: &'r mut Report,
    next: u64,
    early: BTreeMap<u64, Done>,
    is_stopped: bool,
    suspects: Vec<(Case, Judged)>,
    trouble: Option<Trouble>,
}

impl Ledger<'_> {
    fn enter(&mut self, position: u64, done: Done) {
        self.is_stopped |= matches!(done, Done::Suspect(_) | Done::Trouble(_));
        self.early.insert(position, done);
        while let Some(done) = self.early.remove(&self.next) {
            self.next += 1;
            match done {
                Done::Suspect(suspect) => self.suspects.push(*suspect),
                _ if !self.suspects.is_empty() || self.trouble.is_some() => {}
                Done::Passed(origin, judged) => {
                    *self.report.tried.of(&origin) += 1;
                    self.report.measure(&judged);
                }
                Done::Invalid => {
                    match self.report.notes.iter_mut().find(|note| matches!(note, Note::Refused(_))) {
                        Some(Note::Refused(count)) => *count += 1,
                        _ => self.report.notes.push(Note::Refused(1)),
                    }
                }
                Done::Unanswered(verdict) => {
                    let is_news =
                        verdict != Verdict::Pass && !self.report.notes.contains(&Note::Uncompared(verdict));
                    self.report.notes.extend(is_news.then_some(Note::Uncompared(verdict)));
                }
                Done::Trouble(trouble) => self.trouble = Some(trouble),
            }
        }
    }
}

impl Report {
    pub(super) fn measure(&mut self, judged: &Judged) {
        if judged.is_measured {
            let (time, memory) = self.used.unwrap_or_default();
            self.used = Some((time.max(judged.outcome.cpu), memory.max(judged.outcome.memory)));
        }
    }
}

impl<'a> Session<'a, '_> {
    /// Judges inputs until they run out, or until some are suspect. Gives those, the earliest first.
    pub(super) fn sweep(
        &mut self,
        orders: &Mutex<impl Iterator<Item = Order<'a>> + Send>,
        pace: Pace,
    ) -> Result<Vec<(Case, Judged)>, Trouble> {
        let (trial, listener) = (&self.trial, self.listener);
        let last_start = self.is_timed().then(|| self.deadline - trial.wall(pace));
        let (position, is_cut_short) = (Mutex::new(0..), Mutex::new(false));
        let ledger = Ledger {
            report: &mut self.report,
            next: 0,
            early: BTreeMap::new(),
            is_stopped: false,
            suspects: Vec::new(),
            trouble: None,
        };
        let ledger = Mutex::new(ledger);
        let take = || {
            let mut orders = lock(orders);
            let order = if lock(&ledger).is_stopped { None } else { orders.next() }?;
            if last_start.is_some_and(|last| Instant::now() > last) {
                *lock(&is_cut_short) = true;
                return None;
            }
            Some((lock(&position).next()?, order))
        };
        let threads = if pace == Pace::Full { 1 } else { self.runners.len() };
        on_every_core(&mut self.runners[..threads], |runner| {
            while let Some((position, order)) = take() {
                let done = work(trial, runner, order, pace).unwrap_or_else(Done::Trouble);
                let mut ledger = lock(&ledger);
                ledger.enter(position, done);
                if !listener(Event::Trying(ledger.report.tried)) {
                    (ledger.is_stopped, ledger.trouble) = (true, Some(Trouble::CalledOff));
                }
            }
        });
        let Ledger { suspects, trouble, .. } = ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
        if *lock(&is_cut_short) {
            self.note(Note::CutShort);
        }
        trouble.map_or(Ok(suspects), Err)
    }
}

fn work(trial: &Trial, runner: &mut Runner, order: Order, pace: Pace) -> Result<Done, Trouble> {
    let case = order.fill(trial.kit.problem, runner)?;
    let is_hopeless = pace == Pace::Full
        && case.origin != Origin::Given
        && case.numbers() > trial.ceiling.load(Relaxed).saturating_mul(2);
    Ok(match if is_hopeless { Tested::Unanswered } else { trial.test(runner, &case, pace)? } {
        Tested::Judged(judged) if judged.verdict == Verdict::Pass => Done::Passed(case.origin, judged),
        Tested::Judged(judged) => Done::Suspect((case, judged).into()),
        Tested::Invalid => Done::Invalid,
        // Its output cannot be compared, but a crash or a time-out at the limits is still worth a note.
        Tested::Unanswered
            if pace == Pace::Full && trial.kit.refusal(runner, &case.input, &case.flags)?.is_none() =>
        {
            let call = Call::new(case.input.as_bytes(), trial.limits(pace, &case.input));
            Done::Unanswered(verdict_of(runner.run(&trial.program, call)?.ending))
        }
        Tested::Unanswered => Done::Unanswered(Verdict::Pass),
    })
}
