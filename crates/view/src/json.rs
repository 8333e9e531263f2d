//! `check --json`. Keys may be added, and none is ever removed or renamed.

use serde::Serialize;

use crate::Checked;
use crate::words::{notes, report};
use crate::{Diagnostic, Lang};

#[derive(Default, Serialize)]
struct Line<'a> {
    source: &'a str,
    verdict: Option<&'static str>,
    cases: u64,
    samples: u64,
    seed: u64,
    likely_mistake: Option<&'static str>,
    notes: Vec<String>,
    counterexample: Option<Counterexample<'a>>,
    time_ms: Option<u128>,
    memory_kb: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    got: String,
    stderr: &'a str,
    origin: String,
    numbers: usize,
    numbers_before: usize,
    line: Option<usize>,
    file: Option<String>,
}

/// A source's line.
pub fn checked(lang: Lang, checked: &Checked) -> String {
    let report = &checked.report;
    let counterexample = report.counterexample.as_ref().map(|found| Counterexample {
        input: &found.input,
        expected: &found.expected,
        got: found.outcome.text(),
        stderr: &found.outcome.errors,
        origin: report::origin(Lang::En, &found.origin),
        numbers: found.numbers,
        numbers_before: found.numbers_before,
        line: found.finding.as_ref().map(|finding| finding.line),
        file: checked
            .saved
            .as_ref()
            .map(|saved| saved.file.display().to_string()),
    });
    let finding = report
        .counterexample
        .iter()
        .flat_map(|found| &found.finding)
        .map(|finding| report::finding(lang, &checked.source, finding));
    text(&Line {
        source: &checked.source,
        verdict: Some(report.verdict.name()),
        cases: report.tried.cases(),
        samples: report.tried.samples,
        seed: report.seed,
        likely_mistake: report.mistake,
        notes: notes::texts(lang, checked)
            .into_iter()
            .chain(finding)
            .collect(),
        counterexample,
        time_ms: report.used.map(|used| used.time.as_millis()),
        memory_kb: report.used.map(|used| used.memory >> 10),
        error: report
            .refusal
            .as_ref()
            .map(|refusal| report::refusal(lang, checked.problem, refusal)),
    })
}

/// The line of one source among several that could not be checked. It has no verdict.
pub fn unchecked(source: &str, seed: u64, why: &Diagnostic) -> String {
    text(&Line {
        source,
        seed,
        error: Some(why.message().into()),
        ..Line::default()
    })
}

/// JSON leaves DEL and the C1 controls as they are, and a terminal might obey them.
fn text(line: &Line) -> String {
    let json = serde_json::to_string(line).expect("these types always serialise");
    json.chars()
        .fold(String::with_capacity(json.len()), |mut text, c| {
            if c.is_control() {
                text += &format!("\\u{:04x}", u32::from(c))
            } else {
                text.push(c)
            }
            text
        })
}
