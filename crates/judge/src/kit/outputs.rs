//! Right outputs: by comparison, or by a checker program.

use banrye_runner::{Ending, Runner};
use banrye_text::signature::Kind;

use super::{CheckError, Kit};
use crate::compare::{Match, trimmed};
use crate::problem::{Convention, Flags};

impl Kit<'_> {
    /// Whether an output is right, and what a checker program says of it.
    pub(crate) fn compare(
        &self,
        runner: &mut Runner,
        input: &str,
        flags: &Flags,
        expected: &str,
        got: &[u8],
    ) -> Result<(Match, String), CheckError> {
        let Some(checker) = &self.checker else {
            let comparison = self.problem.comparison;
            let result = match self.problem.signature() {
                Some(function) => comparison.results(
                    function.result.kind == Kind::Double,
                    expected.as_bytes(),
                    got,
                ),
                None => comparison.text(&flags.checker, expected.as_bytes(), got),
            };
            return Ok((result, String::new()));
        };
        let files = [
            ("input", input.as_bytes()),
            ("answer", expected.as_bytes()),
            ("feedback/", b""),
        ];
        let outcome = match checker.helper.convention {
            Convention::Testlib => {
                // Judges trim outputs first, and checkers that read strictly count on it.
                let [answer, output] = [expected.as_bytes(), got]
                    .map(|text| trimmed(text).collect::<Vec<_>>().join(&b'\n'));
                checker.run(
                    runner,
                    b"",
                    &["input", "output", "answer"],
                    &[files[0], ("answer", &answer), ("output", &output)],
                )?
            }
            Convention::Icpc => {
                let arguments: Vec<&str> = ["input", "answer", "feedback/"]
                    .into_iter()
                    .chain(flags.checker.iter().map(String::as_str))
                    .collect();
                checker.run(runner, got, &arguments, &files)?
            }
        };
        let is_right = match (checker.helper.convention, outcome.ending) {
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
            _ => return Err(checker.broke(input, outcome)),
        };
        Ok((is_right.into(), outcome.collected.unwrap_or(outcome.errors)))
    }
}

fn has_crashed(errors: &str) -> bool {
    [
        "Traceback (most recent call last)",
        "Exception in thread \"main\"",
    ]
    .iter()
    .any(|sign| errors.contains(sign))
}
