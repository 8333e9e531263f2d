//! The problems that a search has found.

use askama::Template;
use banrye_judge::problem::Heading;

use crate::Lang;
use crate::lang::grouped;
use crate::words::problems::local_title;

const MOST_SHOWN: usize = 150;

#[derive(Template)]
#[template(path = "workbench/matches.html")]
struct Matches<'a> {
    lang: Lang,
    shown: &'a [Heading],
    count: String,
}

/// A button for each of the first ones, and how many there are.
pub fn matches(lang: Lang, found: &[Heading]) -> String {
    let all = grouped(found.len());
    let count = match found.len() {
        0 => say!(
            lang,
            "No problem matches. Any problem can be checked from its statement: choose “Paste a statement”.",
            "맞는 문제가 없습니다. ‘지문 붙여 넣기’를 고르면 어떤 문제든 지문으로 검사할 수 있습니다."
        ),
        1 => say!(lang, "1 problem", "문제 1개"),
        2..=MOST_SHOWN => say!(lang, "{all} problems", "문제 {all}개"),
        _ => say!(
            lang,
            "The first {MOST_SHOWN} of {all} problems",
            "문제 {all}개 중 처음 {MOST_SHOWN}개"
        ),
    };
    let shown = &found[..found.len().min(MOST_SHOWN)];
    Matches { lang, shown, count }.to_string()
}
