//! The page of `check --html`, for sources that were given with no problem.

use askama::Template;

use super::Frame;
use crate::Lang;
use crate::summary::{self, Group, Status};
use crate::terminal::text::visible;

#[derive(Template)]
#[template(path = "summary.html")]
struct Page<'a> {
    frame: Frame,
    total: String,
    headings: [&'static str; 5],
    groups: &'a [Group],
}

/// A table by problem, and under it each problem's sources, with the details of those that fail.
pub fn summary(lang: Lang, groups: &[Group]) -> String {
    let title = say!(lang, "Solutions by problem", "문제별 결과");
    Page {
        frame: Frame { lang, title },
        total: summary::total(lang, groups),
        headings: summary::headings(lang),
        groups,
    }
    .to_string()
}
