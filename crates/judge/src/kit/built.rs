//! One of a problem's own programs, ready to run.

use std::time::Duration;

use banrye_runner::{Call, Ending, Outcome, Program, Runner};

use super::{CheckError, Mismatch, Role};
use crate::problem::Helper;

const TOOL_TIME: Duration = Duration::from_secs(30);
/// The most that a reference or a generator may print.
pub(crate) const MOST_OUTPUT: u64 = 80 << 20;

pub(crate) struct Built<'a> {
    pub helper: &'a Helper,
    pub program: Program,
    pub role: Role,
}

impl Built<'_> {
    pub fn broke(&self, input: &str, outcome: Outcome) -> CheckError {
        CheckError::Broke {
            path: self.helper.path.clone(),
            role: self.role,
            input: input.into(),
            outcome: outcome.into(),
        }
    }

    /// The output of a run that had to end well.
    pub fn printed(&self, input: &str, outcome: Outcome) -> Result<String, CheckError> {
        if outcome.ending == Ending::Exited(0) {
            Ok(outcome.text())
        } else {
            Err(self.broke(input, outcome))
        }
    }

    pub fn is_wrong(&self, mismatch: Mismatch) -> CheckError {
        CheckError::WrongReference {
            path: self.helper.path.clone(),
            mismatch: mismatch.into(),
        }
    }

    pub fn run(
        &self,
        runner: &mut Runner,
        input: &[u8],
        arguments: &[&str],
        files: &[(&str, &[u8])],
    ) -> Result<Outcome, banrye_runner::RunError> {
        runner.run(
            &self.program,
            Call {
                arguments,
                files,
                collect: Some("feedback/judgemessage.txt"),
                ..Call::new(input, self.program.profile().limits(TOOL_TIME, MOST_OUTPUT))
            },
        )
    }

    /// What a generator prints.
    pub fn generate(&self, runner: &mut Runner, seed: Option<u64>) -> Result<String, CheckError> {
        let seed = seed.map(|seed| seed.to_string());
        let outcome = self.run(runner, b"", seed.as_deref().as_slice(), &[])?;
        self.printed(&seed.unwrap_or_default(), outcome)
            .map(banrye_text::with_line_feeds)
    }
}
