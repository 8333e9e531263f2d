//! What a program did on an input of the user's.

use askama::Template;
use banrye_judge::report::{Ran, Verdict};

use crate::Lang;
use crate::page::block::{Block, block};
use crate::terminal::text::revealed;
use crate::words::report;

#[derive(Template)]
#[template(path = "workbench/run.html")]
struct Run {
    /// None where nothing knows whether the output is right.
    is_right: Option<bool>,
    headline: &'static str,
    ending: String,
    blocks: Vec<Block>,
}

/// As a part of the page.
pub fn run(lang: Lang, ran: &Ran) -> String {
    let outcome = &ran.outcome;
    let (is_right, headline) = match (ran.verdict, &ran.expected) {
        (Verdict::Pass, Some(_)) => (
            Some(true),
            lang.pick("Right on this input", "이 입력에서는 맞았습니다"),
        ),
        (Verdict::Pass, None) => (
            None,
            lang.pick(
                "It ran, and its output was not compared: no one answer is known",
                "실행했습니다. 정답을 하나로 정할 수 없어 출력은 비교하지 않았습니다",
            ),
        ),
        (verdict, _) => (Some(false), report::verdict(lang, verdict)),
    };
    let usage = || {
        format!(
            "{} · {}",
            report::seconds(outcome.cpu),
            report::megabytes(outcome.memory)
        )
    };
    let texts = [
        (lang.pick("Expected", "정답"), ran.expected.clone()),
        (lang.pick("Got", "출력"), Some(outcome.text())),
        (
            lang.pick("End of standard error", "표준 오류의 끝부분"),
            Some(outcome.errors.clone()).filter(|it| !it.trim().is_empty()),
        ),
    ];
    let shown =
        |(title, text): (&str, Option<String>)| Some(block(lang, title, &revealed(&text?), false));
    let run = Run {
        is_right,
        headline,
        ending: report::ending(lang, outcome, ran.allowed).unwrap_or_else(usage),
        blocks: texts.into_iter().filter_map(shown).collect(),
    };
    run.to_string()
}
