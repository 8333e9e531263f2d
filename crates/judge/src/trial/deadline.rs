//! When a check must have ended.

use std::time::Duration;

use super::{Pace, Trial};

/// The time that a check may take beyond its budget.
const OVERTIME: Duration = Duration::from_secs(78);

/// A moment on the check's clock.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Duration);

impl Deadline {
    /// For inputs that must be run whatever the time.
    pub const NONE: Self = Self(Duration::MAX);

    /// The deadline of a check whose budget ends at `end`. A last run of each reference may follow
    /// it. However long the time limit is, a suspect and its confirmation fit.
    pub fn after(end: Duration, trial: &Trial) -> Self {
        let references = trial.prepared.references.seated.iter();
        let overtime = OVERTIME.saturating_sub(references.map(|it| it.time).sum());
        Self(end + overtime.max(3 * trial.wall(Pace::Full)))
    }

    /// The last moment at which something that takes this long may start.
    pub fn less(self, needed: Duration) -> Duration {
        self.0.saturating_sub(needed)
    }

    /// Whether a run at this pace is sure to end in time.
    pub fn allows(self, trial: &Trial, pace: Pace) -> bool {
        trial.context.now() < self.less(trial.wall(pace))
    }

    /// The last moment at which to try an input, so that a failure on it can still be confirmed.
    pub fn last_start(self, trial: &Trial, pace: Pace) -> Duration {
        let to_confirm = if pace == Pace::Full {
            Duration::ZERO
        } else {
            trial.wall(Pace::Full)
        };
        self.less(trial.wall(pace) + to_confirm)
    }
}
