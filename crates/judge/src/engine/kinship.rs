//! Groups the programs of a class that fail on the same inputs.

use std::time::Duration;

use super::Request;
use super::check::recipe;
use super::leftovers;
use crate::cores;
use crate::error::{CheckError, tolerated};
use crate::execute::{Context, Worker};
use crate::inputs::{self, Case, Proposal};
use crate::report::{Counterexample, Origin, Report, Verdict};
use crate::trial::{Pace, Tested, Trial};

const MOST_COUNTEREXAMPLES: usize = 60;
/// Two mistakes often share their smallest inputs, and these tell them apart.
const RANDOM: u64 = 60;
const EACH: Duration = Duration::from_secs(1);
/// A program that needs longer for all the inputs is in no group.
const TIME: Duration = Duration::from_secs(3);

/// The names in each group of two or more, the largest first.
pub fn groups<'r>(
    checked: impl IntoIterator<Item = (&'r str, Request, &'r Report)>,
    context: &Context,
) -> Result<Vec<Vec<String>>, CheckError> {
    let (failed, mut texts): (Vec<_>, Vec<_>) = (checked.into_iter())
        .filter_map(|(name, request, report)| Some(((name, request), quick_failure(report)?)))
        .unzip();
    let [(_, first), _, ..] = &failed[..] else {
        return Ok(Vec::new());
    };
    let (prepared, problem) = (&first.problem, &first.problem.problem);
    texts.sort_by_key(|it| (it.input.len(), &it.input));
    texts.dedup_by_key(|it| &it.input);
    let read = |found: &&Counterexample| {
        let mut case = Case::verbatim(problem, Origin::Given, "", found.input.clone()).ok()?;
        case.expected = found.expected.clone().into();
        case.standing = inputs::Standing::Published;
        Some(case)
    };
    let mut cases = Vec::from_iter(texts.iter().take(MOST_COUNTEREXAMPLES).filter_map(read));
    if prepared.decidable().is_some() && prepared.sized_generator.is_none() {
        cases.extend(
            inputs::small(problem, first.settings.seed, RANDOM).filter_map(|it| match it {
                Proposal::Ready(case) => Some(case),
                _ => None,
            }),
        );
    }
    let mut groups: Vec<(Vec<bool>, Vec<String>)> = Vec::new();
    for (name, request) in &failed {
        let Some(failures) = tolerated(failures(request, &cases, context))?.flatten() else {
            continue;
        };
        match groups.iter_mut().find(|(others, _)| *others == failures) {
            Some((_, members)) => members.push(name.to_string()),
            None => groups.push((failures, vec![name.to_string()])),
        }
    }
    groups.retain(|(failures, members)| members.len() > 1 && failures.contains(&true));
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    Ok(groups.into_iter().map(|(_, members)| members).collect())
}

fn quick_failure(report: &Report) -> Option<&Counterexample> {
    let is_quick = matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    report.counterexample.as_ref().filter(|_| is_quick)
}

/// For each input, whether the program fails on it. None if it is too slow to tell.
fn failures(
    request: &Request,
    cases: &[Case],
    context: &Context,
) -> Result<Option<Vec<bool>>, CheckError> {
    let program = context.build(&request.code, &recipe(request), None)?;
    let mut trial = Trial::new(
        &request.problem,
        context,
        program,
        !request.settings.cold,
        &|_| {},
    );
    let mut workers = context.workers();
    leftovers::settle(&mut trial, &mut workers[0], None)?;
    let end = context.now() + TIME;
    let test = |worker: &mut Worker, case| trial.test(worker, case, Pace::Hurried(EACH));
    let mut failures = Vec::new();
    let in_time = cases.iter().take_while(|_| context.now() < end);
    cores::in_order(&mut workers, in_time, test, |tested| {
        tested.map(|it| failures.push(matches!(it, Tested::Failed(_))))
    })?;
    Ok((failures.len() == cases.len()).then_some(failures))
}
