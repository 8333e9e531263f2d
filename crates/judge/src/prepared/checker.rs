//! Whether an output is right: by comparison, or by a checker program.

use banrye_runner::{Call, Ending, Outcome};

use super::{PreparedProblem, Tool};
use crate::compare::{Match, trimmed};
use crate::error::CheckError;
use crate::execute::Worker;
use crate::inputs::Case;
use crate::problem::Convention;

impl PreparedProblem {
    /// Whether an output is right, and what a checker program says of it.
    pub(crate) fn compare(
        &self,
        worker: &mut Worker,
        case: &Case,
        expected: &str,
        got: &[u8],
    ) -> Result<(Match, String), CheckError> {
        let expected = expected.as_bytes();
        let Some(checker) = &self.checker else {
            let result = self.problem.compare(&case.flags.checker, expected, got);
            return Ok((result, String::new()));
        };
        let convention = checker.helper.convention;
        let outcome = match convention {
            Convention::Testlib => ask_testlib(checker, worker, case, expected, got),
            Convention::Icpc => ask_icpc(checker, worker, case, expected, got),
        }?;
        let is_right = match (convention, outcome.ending) {
            (Convention::Testlib, Ending::Exited(0)) | (Convention::Icpc, Ending::Exited(42)) => {
                true
            }
            // An uncaught exception in a script also exits with 1, and is the checker's own fault.
            (Convention::Testlib, Ending::Exited(1 | 2 | 4 | 8))
                if !has_crashed(&outcome.errors) =>
            {
                false
            }
            (Convention::Icpc, Ending::Exited(43)) => false,
            _ => return Err(checker.crashed(&case.input, outcome)),
        };
        Ok((is_right.into(), outcome.collected.unwrap_or(outcome.errors)))
    }
}

fn ask_testlib(
    checker: &Tool,
    worker: &mut Worker,
    case: &Case,
    expected: &[u8],
    got: &[u8],
) -> Result<Outcome, CheckError> {
    // Judges trim outputs first, and checkers that read strictly count on it.
    let trim = |text| trimmed(text).collect::<Vec<_>>().join(&b'\n');
    let call = Call {
        arguments: &["input", "output", "answer"],
        files: &[
            ("input", case.input.as_bytes()),
            ("output", &trim(got)),
            ("answer", &trim(expected)),
        ],
        ..checker.call(worker, b"")?
    };
    checker.run(worker, call)
}

fn ask_icpc(
    checker: &Tool,
    worker: &mut Worker,
    case: &Case,
    expected: &[u8],
    got: &[u8],
) -> Result<Outcome, CheckError> {
    let mut arguments = vec!["input", "answer", "feedback/"];
    arguments.extend(case.flags.checker.iter().map(String::as_str));
    let call = Call {
        arguments: &arguments,
        files: &[
            ("input", case.input.as_bytes()),
            ("answer", expected),
            ("feedback/", b""),
        ],
        collect: Some("feedback/judgemessage.txt"),
        ..checker.call(worker, got)?
    };
    checker.run(worker, call)
}

fn has_crashed(errors: &str) -> bool {
    [
        "Traceback (most recent call last)",
        "Exception in thread \"main\"",
    ]
    .iter()
    .any(|sign| errors.contains(sign))
}
