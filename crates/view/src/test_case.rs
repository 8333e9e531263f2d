//! A counterexample as Programmers' box for adding a test case takes it.

use std::collections::HashMap;

use banrye_judge::problem::Problem;
use banrye_judge::report::Counterexample;
use banrye_runner::Judge;
use serde_json::value::RawValue;

/// Nobody would paste a longer input into the box.
const LONGEST: usize = 2000;

/// Each heading of the box, with what to type under it.
pub(crate) fn fields(problem: &Problem, found: &Counterexample) -> Option<Vec<(String, String)>> {
    if problem.judge != Some(Judge::Programmers) || found.input.len() > LONGEST {
        return None;
    }
    let arguments: HashMap<&str, &RawValue> = serde_json::from_str(&found.input).ok()?;
    let field = |name: &str| Some((name.into(), arguments.get(name)?.get().into()));
    let result = found.expected.as_deref().filter(|it| it.len() <= LONGEST)?;
    let arguments = problem.signature()?.names().into_iter().map(field);
    arguments
        .chain([Some(("Return".into(), result.trim().into()))])
        .collect()
}
