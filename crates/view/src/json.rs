//! `check --json`. Keys may be added, and none is ever removed or renamed.

use banrye_judge::builtin::Mistake;
use banrye_judge::problem::Problem;
use banrye_judge::report::{self as found, Law, Note, Poll};
use serde::Serialize;

use crate::summary::Counts;
use crate::words::finding::{self, Skip};
use crate::words::{growth, notes, report};
use crate::{Checked, Diagnostic, Lang, test_case};

#[derive(Default, Serialize)]
struct Line<'a> {
    problem: Option<&'a str>,
    source: &'a str,
    verdict: Option<&'static str>,
    cases: u64,
    samples: u64,
    seed: u64,
    likely_mistake: Option<&'static str>,
    notes: Vec<String>,
    note_codes: Vec<&'static str>,
    unread: Vec<&'a str>,
    counterexample: Option<Counterexample<'a>>,
    hint: Option<Hint<'a>>,
    growth: Option<Growth<'a>>,
    split: Option<Split<'a>>,
    time_ms: Option<u128>,
    memory_kb: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> Line<'a> {
    fn new(problem: &'a Problem, source: &'a str, seed: u64) -> Self {
        Self {
            problem: Some(&problem.name),
            source,
            seed,
            unread: problem.caveats().iter().map(|it| it.text).collect(),
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    got: String,
    stderr: &'a str,
    origin: String,
    conditional: bool,
    numbers: usize,
    numbers_before: usize,
    line: Option<usize>,
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test_case: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Hint<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
    inputs_passed: u64,
    other_lines: &'a [usize],
}

impl<'a> Hint<'a> {
    fn new(fix: &'a found::Fix) -> Self {
        Self {
            line: fix.line,
            before: &fix.before,
            after: &fix.after,
            inputs_passed: fix.inputs_passed,
            other_lines: &fix.other_lines,
        }
    }
}

#[derive(Serialize)]
struct Split<'a> {
    input: &'a str,
    sides: Vec<Side<'a>>,
}

#[derive(Serialize)]
struct Side<'a> {
    answer: Option<&'a str>,
    sources: Vec<String>,
}

impl<'a> Split<'a> {
    fn of(poll: Option<&'a Poll>) -> Option<Self> {
        let found = poll?.split.as_ref()?;
        let side = |side: &'a found::Side| Side {
            answer: side.answer.as_deref(),
            sources: side
                .programs
                .iter()
                .map(|it| it.display().to_string())
                .collect(),
        };
        Some(Self {
            input: &found.input,
            sides: found.sides.iter().map(side).collect(),
        })
    }
}

#[derive(Serialize)]
struct Growth<'a> {
    variable: Option<&'a str>,
    along: &'a [String],
    formula: String,
    power: Option<f64>,
    base: Option<f64>,
    timings: Vec<Timing>,
    estimate: Option<Timing>,
}

impl<'a> Growth<'a> {
    fn new(found: &'a found::Growth) -> Self {
        let (power, base) = match found.law {
            Law::Power(power) => (Some(power), None),
            Law::Exponential(base) => (None, Some(base)),
        };
        Self {
            variable: found.variable.as_deref(),
            along: &found.along,
            formula: growth::formula(found),
            power,
            base,
            timings: found.timings.iter().map(Timing::new).collect(),
            estimate: found.estimate.as_ref().map(Timing::new),
        }
    }
}

#[derive(Serialize)]
struct Timing {
    size: u64,
    time_ms: u64,
    reference_ms: Option<u64>,
}

impl Timing {
    /// An estimate of more than 2⁵³ ms is cut there, so that any reader of JSON can hold it.
    fn new(timing: &found::Timing) -> Self {
        let millis = |seconds: f64| ((seconds * 1e3).round() as u64).min(1 << 53);
        Self {
            size: timing.size,
            time_ms: millis(timing.seconds),
            reference_ms: timing.reference.map(millis),
        }
    }
}

/// A source's line, with the poll of its class if there was one.
pub fn checked(lang: Lang, checked: &Checked, poll: Option<&Poll>) -> String {
    let report = &checked.report;
    let counterexample = report.counterexample.as_ref().map(|found| Counterexample {
        input: &found.input,
        expected: found.expected.as_deref().unwrap_or_default(),
        got: found.outcome.text(),
        stderr: &found.outcome.errors,
        origin: report::origin(Lang::En, &found.origin),
        conditional: checked.is_conditional(),
        numbers: found.numbers,
        numbers_before: found.numbers_before,
        line: (found.finding.as_ref().map(|finding| finding.line))
            .or_else(|| report.hint.as_ref()?.crash_line),
        file: checked
            .saved
            .as_ref()
            .map(|saved| saved.file.display().to_string()),
        test_case: test_case::fields(checked.problem, found)
            .map(|fields| fields.into_iter().map(|(_, value)| value).collect()),
    });
    text(&Line {
        verdict: Some(report.verdict.name()),
        cases: report.tried.cases(),
        samples: report.tried.samples,
        likely_mistake: report.mistake.map(Mistake::name),
        notes: report
            .notes
            .iter()
            .map(|note| notes::text(lang, checked, note))
            .collect(),
        note_codes: report.notes.iter().map(Note::code).collect(),
        counterexample,
        hint: report
            .hint
            .as_ref()
            .and_then(found::Hint::fix)
            .map(Hint::new),
        split: Split::of(poll),
        growth: report.growth.as_ref().map(Growth::new),
        time_ms: report.used.map(|used| used.time.as_millis()),
        memory_kb: report.used.map(|used| used.memory >> 10),
        error: report
            .compile_error
            .as_ref()
            .map(|error| report::compile_error(lang, checked.problem, error)),
        ..Line::new(checked.problem, &checked.source, report.seed)
    })
}

/// The line of a source that got no verdict.
pub fn unchecked(
    problem: &Problem,
    source: &str,
    seed: u64,
    why: &Diagnostic,
    poll: Option<&Poll>,
) -> String {
    text(&Line {
        split: Split::of(poll),
        error: Some(why.message().into()),
        ..Line::new(problem, source, seed)
    })
}

/// The line of a source that was given with no problem, and skipped.
pub fn skipped(lang: Lang, problem: Option<&str>, source: &str, seed: u64, skip: &Skip) -> String {
    let why = finding::skipped(lang, skip).message().to_owned();
    text(&Line {
        problem,
        source,
        seed,
        notes: vec![why.clone()],
        note_codes: vec![skip.code()],
        error: Some(why),
        ..Line::default()
    })
}

/// One of those lines, with what is known once all the sources of its problem are done.
pub(crate) fn with_counts(line: &str, counts: Counts, is_remembered: bool) -> String {
    let open = line.strip_suffix('}').unwrap_or(line);
    let counts = serde_json::to_string(&counts).expect("numbers always serialise");
    format!(r#"{open},"unchanged":{is_remembered},"problem_counts":{counts}}}"#)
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
