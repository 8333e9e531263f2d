//! Sentences that say what is on each line, as "the next N lines each contain u and v".

mod clauses;
mod content;
mod context;
mod rows;

use self::clauses::{Clause, Clauses};
use super::plan::{Count, Part};
use crate::phrases::Sentence;

pub fn plan(sentences: &[Sentence], samples: &[Vec<&str>]) -> Vec<Part> {
    let read = Clauses::of(sentences);
    let parts = |clauses: &[Clause]| {
        let real = clauses.iter().filter(|it| it.is_real());
        Vec::from_iter(real.map(|it| it.part(!samples.is_empty())))
    };
    let Some(first) = read.first_of_case() else {
        return parts(&read.clauses);
    };
    let (head, case) = read.clauses.split_at(first);
    let (mut all, body) = (parts(head), parts(case));
    let sentinel = |stated: &String| match samples.first().and_then(|lines| lines.last()) {
        Some(last) => Vec::from_iter(last.split_whitespace()).join(" "),
        None => stated.clone(),
    };
    let counts = [
        (!all.is_empty()).then_some(Count::Earlier(0, 0)),
        read.sentinel.as_ref().map(sentinel).map(Count::Before),
        Some(Count::Open),
    ];
    let cases = counts.into_iter().flatten();
    let cases = cases.map(|it| Part::Cases(it, body.clone()));
    all.extend((!body.is_empty()).then(|| Part::Either(cases.collect())));
    all
}
