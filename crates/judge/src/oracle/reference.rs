//! A right solution that a problem comes with, or that the user names.

use std::path::Path;
use std::time::Duration;

use banrye_runner::{Call, Ending, Profile};

use super::{Answer, Patience};
use crate::compare::Match;
use crate::error::{CheckError, Mismatch};
use crate::execute::{Mode, Worker};
use crate::inputs::{self, Case, Expected};
use crate::prepared::{MOST_OUTPUT, PreparedProblem, Tool};
use crate::report::Origin;

/// How long it may take on an input for which another would do as well.
const BRIEF: Duration = Duration::from_secs(1);
/// It gets twice the time of a learner's program, but never this much over the problem's limit.
const MOST_EXTRA: Duration = Duration::from_secs(10);

pub struct Reference {
    tool: Tool,
    pub profile: Profile,
    /// The longest that a check waits for it.
    pub time: Duration,
}

impl Reference {
    /// Holds a solution to the samples that it can finish.
    pub fn vetted(
        tool: Tool,
        prepared: &PreparedProblem,
        worker: &mut Worker,
    ) -> Result<Self, CheckError> {
        let problem = &prepared.problem;
        let profile = tool.program(worker.context())?.profile.clone();
        let time = (2 * profile.allowed.time).min(problem.limits().time + MOST_EXTRA);
        let reference = Self {
            tool,
            profile,
            time,
        };
        for proposal in inputs::samples(problem) {
            // A sample that cannot be read is reported by the check that tries it.
            let Ok(case) = proposal.fill(problem, worker) else {
                continue;
            };
            let Expected::Stored(expected) = &case.expected else {
                continue;
            };
            if let Answer::Known(got) =
                reference.answer(worker, &case.input, Patience::Full, Mode::Fresh)?
            {
                reference.hold_to(prepared, worker, &case, expected, &got)?;
            }
        }
        Ok(reference)
    }

    pub fn path(&self) -> &Path {
        &self.tool.helper.path
    }

    pub fn can_run_warm(&self) -> bool {
        self.profile.can_run_warm
    }

    /// Its output, unless it needs more time or memory than it has.
    pub fn answer(
        &self,
        worker: &mut Worker,
        input: &str,
        patience: Patience,
        mode: Mode,
    ) -> Result<Answer, CheckError> {
        let time = match patience {
            Patience::Brief => self.time.min(BRIEF),
            Patience::Full => self.time,
        };
        let program = self.tool.program(worker.context())?;
        let call = Call::new(input.as_bytes(), program.profile.limits(time, MOST_OUTPUT));
        let run = worker.run(program, call, mode)?;
        match run.outcome.ending {
            Ending::Exited(0) => Ok(Answer::Known(run.outcome.text())),
            _ if run.mode == Mode::Warm => self.answer(worker, input, patience, Mode::Fresh),
            Ending::Exited(_) | Ending::Signalled(_) => Err(self.tool.crashed(input, run.outcome)),
            Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory | Ending::Flooded => {
                Ok(Answer::TooSlow)
            }
        }
    }

    /// The CPU time that it takes alone, unless it does not end well within its limits.
    pub fn time_on(
        &self,
        worker: &mut Worker,
        input: &str,
    ) -> Result<Option<Duration>, CheckError> {
        let program = self.tool.program(worker.context())?;
        let call = Call::new(
            input.as_bytes(),
            self.profile.limits(self.time, MOST_OUTPUT),
        );
        let outcome = worker.run(program, call, Mode::Alone)?.outcome;
        Ok((outcome.ending == Ending::Exited(0)).then_some(outcome.cpu))
    }

    /// Its output, with all the time that a tool has.
    pub fn answer_at_length(&self, worker: &mut Worker, input: &str) -> Result<String, CheckError> {
        let call = self.tool.call(worker, input.as_bytes())?;
        let outcome = self.tool.run(worker, call)?;
        self.tool.printed(input, outcome)
    }

    /// Fails if what it has printed is not an answer that is known better. Where several are
    /// right and there is no checker, nothing can tell.
    pub fn hold_to(
        &self,
        prepared: &PreparedProblem,
        worker: &mut Worker,
        case: &Case,
        expected: &str,
        got: &str,
    ) -> Result<(), CheckError> {
        if prepared.problem.lacks_checker
            || prepared.compare(worker, case, expected, got.as_bytes())?.0 != Match::Different
        {
            return Ok(());
        }
        let mismatch = Mismatch {
            sample: match &case.origin {
                Origin::Sample(name) => Some(name.clone()),
                _ => None,
            },
            input: case.input.clone(),
            expected: expected.into(),
            got: got.into(),
        };
        Err(CheckError::WrongReference {
            path: self.tool.helper.path.clone(),
            mismatch: mismatch.into(),
        })
    }
}
