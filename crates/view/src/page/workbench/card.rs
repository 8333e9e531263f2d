//! What the page shows of a problem before any check.

use askama::Template;
use banrye_infer::{GUESS, UNREAD};
use banrye_judge::problem::{Problem, Provenance, Sample};

use crate::lang::plural;
use crate::page::block::{Block, block};
use crate::terminal::text::visible;
use crate::words::{problems, workbench};
use crate::{Diagnostic, Lang};

/// A card shows no more of them.
const MOST_SAMPLES: usize = 6;

/// A problem's title and limits, who knows its answers, and some of its inputs.
#[derive(Template)]
#[template(path = "workbench/card.html")]
pub struct Card {
    lang: Lang,
    title: String,
    facts: String,
    /// What a solution is, and what it will be compared with.
    sentences: Vec<String>,
    notes: Vec<String>,
    examples: Vec<Block>,
    samples: Vec<Block>,
    counterexamples: Vec<Block>,
}

impl Card {
    /// `examples` are inputs that were made under its description.
    pub fn new(
        lang: Lang,
        problem: &Problem,
        examples: &[String],
        counterexamples: &[String],
    ) -> Self {
        let limits = problem.limits();
        let limits = format!("{} s · {} MB", limits.time.as_secs_f64(), limits.megabytes);
        let facts = [&problem.title.source, &problem.title.set, &Some(limits)];
        let numbered = |inputs: &[String]| {
            let one = |(number, it): (u32, &String)| {
                block(lang, &format!("#{number}"), &readable(problem, it), true)
            };
            (1..).zip(inputs).map(one).collect()
        };
        let samples = problem
            .samples
            .iter()
            .filter(|it| it.is_public)
            .take(MOST_SAMPLES);
        Self {
            lang,
            title: visible(match (&problem.statement, &problem.title.main) {
                (Some(_), None) => lang.pick("A problem with no title", "제목 없는 문제"),
                _ => problems::title(lang, problem),
            }),
            facts: Vec::from_iter(facts.into_iter().flatten().map(String::as_str)).join(" · "),
            sentences: vec![form(lang, problem), oracle(lang, problem)],
            notes: notes(lang, problem).iter().map(super::message).collect(),
            examples: numbered(examples),
            samples: samples
                .filter_map(|it| sample(lang, problem, it))
                .flatten()
                .collect(),
            counterexamples: numbered(counterexamples),
        }
    }
}

/// [`Problem::readable`], for an input that has not been read yet.
pub fn readable(problem: &Problem, input: &str) -> String {
    let function = problem
        .description
        .as_ref()
        .filter(|_| problem.signature().is_some());
    let reading = function.and_then(|it| it.shape.read(input).ok());
    problem.readable(input, reading.as_ref().map(|it| &it.input))
}

fn sample(lang: Lang, problem: &Problem, sample: &Sample) -> Option<[Block; 2]> {
    let (input, output) = sample.load().ok()?;
    let name = &sample.name;
    Some([
        block(
            lang,
            &say!(lang, "Input {name}", "입력 {name}"),
            &readable(problem, &input),
            true,
        ),
        block(
            lang,
            &say!(lang, "Answer {name}", "정답 {name}"),
            &output.unwrap_or_default(),
            false,
        ),
    ])
}

fn form(lang: Lang, problem: &Problem) -> String {
    let Some(function) = problem.signature() else {
        return say!(
            lang,
            "A solution reads standard input.",
            "풀이는 표준 입력을 읽습니다."
        );
    };
    let call = visible(&format!(
        "{}({})",
        function.name,
        function.names().join(", ")
    ));
    say!(
        lang,
        "A solution is the function {call}.",
        "풀이는 {call} 함수입니다."
    )
}

fn oracle(lang: Lang, problem: &Problem) -> String {
    let count = problem.helpers.references.len();
    match problem.helpers.provenance {
        _ if problem.is_native() => say!(
            lang,
            "banrye knows the answers.",
            "정답은 banrye가 계산합니다."
        ),
        _ if count == 0 => say!(
            lang,
            "Nothing knows the answers beyond the samples: paste a right solution to find wrong ones.",
            "예제 말고는 정답을 알 수 없습니다. 틀린 답을 찾으려면 정답 코드를 붙여 넣으세요."
        ),
        Provenance::Own => say!(
            lang,
            "Its own right solution gives the answers.",
            "정답은 문제에 딸린 정답 코드가 계산합니다."
        ),
        Provenance::Named => say!(
            lang,
            "The right solutions that you pasted give the answers.",
            "정답은 붙여 넣은 정답 코드가 계산합니다."
        ),
        Provenance::Library => say!(
            lang,
            "Solutions from your library give the answers ({count} found).",
            "정답은 풀이 폴더에서 찾은 풀이 {count}개가 계산합니다."
        ),
    }
}

fn notes(lang: Lang, problem: &Problem) -> Vec<Diagnostic> {
    let caveats = problem.caveats();
    let doubts = (!caveats.is_empty()).then(|| {
        let (lines, count) = (plural(caveats.len(), "line"), caveats.len());
        say!(
            lang,
            "The description has {lines} with an unread sentence or guessed bounds. A failure counts only if its input keeps those too. To settle one, state its rule and remove its `{UNREAD}` or `{GUESS}`.",
            "입력 설명에 이해하지 못한 문장이나 추측한 범위가 {count}줄 있습니다. 찾은 입력이 그 조건도 지켜야 반례입니다. 규칙을 직접 적고 `{UNREAD}`나 `{GUESS}`를 지우면 확실해집니다."
        )
    });
    let powers = (!problem.raised.is_empty()).then(|| workbench::raised(lang, &problem.raised));
    doubts
        .into_iter()
        .chain(powers)
        .map(Diagnostic::note)
        .collect()
}
