//! Learns which inputs a program cannot finish, so that a hunt can stay below them.
//!
//! An input is known by its peaks: the greatest size of each variable, and its count of numbers.
//! What made an input slow is taken to be the peaks that no finished input has reached. Above the
//! highest finished peak the search bisects, on a scale of magnitudes. As inputs finish, peaks that
//! were blamed wrongly are cleared.

use std::sync::Mutex;

use super::Case;
use crate::lock;
use crate::oracle::Patience;
use crate::problem::Problem;

pub struct Ceiling<'a> {
    problem: &'a Problem,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// For each peak, the highest in any input that finished.
    finished: Vec<u64>,
    /// The peaks of each input that did not, and how long it was given.
    unfinished: Vec<(Vec<u64>, Patience)>,
}

impl<'a> Ceiling<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            known: Mutex::default(),
        }
    }

    fn peaks(&self, case: &Case) -> Vec<u64> {
        let described = self.problem.description.as_ref().zip(case.value.as_ref());
        let mut peaks = described.map_or_else(Vec::new, |(it, value)| it.shape.peaks(value));
        peaks.push(case.numbers() as u64);
        peaks
    }

    pub fn finished(&self, case: &Case) {
        let peaks = self.peaks(case);
        let finished = &mut lock(&self.known).finished;
        finished.resize(peaks.len(), 0);
        for (highest, peak) in finished.iter_mut().zip(peaks) {
            *highest = peak.max(*highest);
        }
    }

    pub fn unfinished(&self, case: &Case, patience: Patience) {
        let peaks = self.peaks(case);
        let mut known = lock(&self.known);
        known.finished.resize(peaks.len(), 0);
        known.unfinished.push((peaks, patience));
    }

    /// Whether an input is unlikely to be finished with this much patience.
    pub fn is_below(&self, case: &Case, patience: Patience) -> bool {
        let known = lock(&self.known);
        if known.unfinished.is_empty() {
            return false;
        }
        let peaks = self.peaks(case);
        known.unfinished.iter().any(|(slow, given)| {
            let is_alike = patience == Patience::Brief || *given == Patience::Full;
            let is_past = |at: usize| match is_alike {
                true => peaks[at] > worth_trying(known.finished[at], slow[at]),
                // With more time, an input of about that size may well be finished.
                false => peaks[at] / 2 > slow[at],
            };
            let mut culprits = known.culprits(slow).peekable();
            match culprits.peek() {
                Some(_) => culprits.all(is_past),
                // Each peak has been finished alone, so it was their combination.
                None => is_alike && peaks.iter().zip(slow).all(|(peak, slow)| *peak >= slow / 2),
            }
        })
    }

    /// The least value that is blamed for an unfinished input, such as `N = 5000`.
    pub fn cause(&self) -> Option<String> {
        let shape = &self.problem.description.as_ref()?.shape;
        let known = lock(&self.known);
        let chief = |slow: &[u64]| {
            let named = known
                .culprits(slow)
                .filter(|&at| shape.show_peak(at, 0).is_some());
            // Of a count and the length that it gives, the count comes first.
            named.min_by_key(|&at| std::cmp::Reverse(slow[at] / known.finished[at].max(1)))
        };
        let blamed = known
            .unfinished
            .iter()
            .filter_map(|(slow, _)| chief(slow).map(|at| (slow[at], at)));
        blamed
            .min()
            .and_then(|(peak, at)| shape.show_peak(at, peak))
    }
}

impl Known {
    /// The positions of the peaks that no finished input has reached.
    fn culprits(&self, slow: &[u64]) -> impl Iterator<Item = usize> {
        (0..slow.len()).filter(|&at| slow[at] > self.finished[at])
    }
}

/// The highest peak to try between one that finished and one that did not. Within a factor of two,
/// what could be gained is not worth another wait.
fn worth_trying(finished: u64, slow: u64) -> u64 {
    match slow / 2 > finished {
        true => (u128::from(finished.max(1)) * u128::from(slow)).isqrt() as u64,
        false => finished,
    }
}
