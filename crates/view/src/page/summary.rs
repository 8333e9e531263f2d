//! The page of `check --html`, for sources that were given with no problem.

use askama::Template;

use super::Frame;
use super::table::{Cell, Column, Row, Table};
use crate::Lang;
use crate::summary::{self, Group, Status};
use crate::terminal::text::visible;

#[derive(Template)]
#[template(path = "summary.html")]
struct Page<'a> {
    frame: Frame,
    total: String,
    table: Table,
    groups: &'a [Group],
}

/// A table by problem, and under it each problem's sources, with the details of those that fail.
pub fn summary(lang: Lang, groups: &[Group]) -> String {
    let title = say!(lang, "Solutions by problem", "문제별 결과");
    Page {
        frame: Frame { lang, title },
        total: summary::total(lang, groups),
        table: table(lang, groups),
        groups,
    }
    .to_string()
}

fn table(lang: Lang, groups: &[Group]) -> Table {
    let [_, title, passed, failed, skipped] = summary::headings(lang);
    let columns = [
        ("name", title),
        ("count", passed),
        ("count", failed),
        ("count", skipped),
    ];
    let verdicts = [
        (Status::Passed, passed),
        (Status::Failed, failed),
        (Status::Skipped, skipped),
    ];
    let row = |(number, group): (usize, &Group)| Row {
        target: format!("problem-{number}"),
        cells: cells(group),
    };
    Table {
        lang,
        columns: columns
            .map(|(class, heading)| Column { class, heading })
            .into(),
        rows: (1..).zip(groups).map(row).collect(),
        verdicts: verdicts
            .map(|(status, name)| (verdict_key(&status), name.into()))
            .into(),
    }
}

fn cells(group: &Group) -> Vec<Cell> {
    let counts = group.counts();
    let count = |count: usize, tone| {
        let tone = if count == 0 { "faint" } else { tone };
        Cell::new(count.to_string(), tone).sorted_by(Some(count as u64))
    };
    let title = Cell {
        note: visible(&group.name),
        ..Cell::new(visible(&group.title), "")
    };
    vec![
        title,
        count(counts.passed, "good"),
        count(counts.failed, "bad"),
        count(counts.skipped, ""),
    ]
}

/// The value by which the table's filter knows what became of a source.
fn verdict_key(status: &Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::Skipped | Status::Unchecked => "skipped",
    }
}
