//! The table of a class, in which the sources that fail on the same inputs stand together.

use askama::Template;
use banrye_judge::report::Verdict;

use super::table::{self, Cell, Column, Table};
use crate::terminal::text::visible;
use crate::words::{hint, tables};
use crate::{Lang, Row};

#[derive(Template)]
#[template(path = "class.html")]
pub struct Class {
    /// The folder that all sources are in. The table names them without it.
    folder: String,
    total: String,
    table: Table,
    /// Each group's letter, and a sentence on it.
    groups: Vec<(String, String)>,
    /// Explains the star after a verdict.
    footnote: Option<&'static str>,
}

impl Class {
    /// The section of the first row must have the id `source-1`, and so on.
    pub fn new(lang: Lang, rows: &[Row], groups: &[Vec<String>]) -> Self {
        let group_of = |row| {
            groups
                .iter()
                .position(|it| it.iter().any(|it| it == source(row)))
        };
        let memberships = Vec::from_iter(rows.iter().map(group_of));
        let folder = shared_folder(rows.iter().map(source));
        let short = |name: &str| name.strip_prefix(folder).unwrap_or(name).to_owned();
        let mut order = Vec::from_iter(0..rows.len());
        order.sort_by_key(|&at| memberships[at].unwrap_or(usize::MAX));
        let row = |at: usize| table::Row {
            target: format!("source-{}", at + 1),
            cells: cells(lang, &rows[at], &short(source(&rows[at])), memberships[at]),
        };
        let name = |row| (verdict_key(row), tables::verdict(lang, verdict(row)).into());
        let mut verdicts = Vec::from_iter(rows.iter().map(name));
        verdicts.sort();
        verdicts.dedup();
        let table = Table {
            lang,
            columns: columns(lang),
            rows: order.into_iter().map(row).collect(),
            verdicts,
        };
        let sentence = |(at, sources): (usize, &Vec<String>)| {
            let names = Vec::from_iter(sources.iter().map(|it| short(it)));
            (letter(at), visible(&hint::group(lang, &names)))
        };
        let has_star = rows.iter().flatten().any(|it| it.is_conditional());
        Self {
            folder: visible(folder),
            total: tables::total(lang, rows),
            table: table.without_empty_columns(),
            groups: groups.iter().enumerate().map(sentence).collect(),
            footnote: has_star.then(|| tables::footnote(lang)),
        }
    }
}

/// The value by which the table's filter knows a row's verdict.
pub fn verdict_key(row: &Row) -> &'static str {
    verdict(row).map_or("unchecked", Verdict::name)
}

fn verdict(row: &Row) -> Option<Verdict> {
    row.as_ref().ok().map(|checked| checked.report.verdict)
}

fn source<'a>(row: &'a Row) -> &'a str {
    match row {
        Ok(checked) => &checked.source,
        Err((source, _)) => source,
    }
}

/// The start that all paths share, up to and with its last separator.
fn shared_folder<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    let shared = |one: &'a str, other: &'a str| {
        let pairs = one.bytes().zip(other.bytes());
        &one[..one.floor_char_boundary(pairs.take_while(|(a, b)| a == b).count())]
    };
    let start = paths.reduce(shared).unwrap_or_default();
    start.trim_end_matches(|it| !std::path::is_separator(it))
}

/// `A` to `Z`, and then `A2` and so on.
fn letter(group: usize) -> String {
    let letter = char::from(b'A' + (group % 26) as u8);
    match group / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

fn columns(lang: Lang) -> Vec<Column> {
    let [source, verdict, time, memory, mistake] = tables::headings(lang);
    let columns = [
        ("name", source),
        ("verdict", verdict),
        ("remark", lang.pick("group", "묶음")),
        ("number", time),
        ("number", memory),
        ("remark", mistake),
    ];
    columns
        .map(|(class, heading)| Column { class, heading })
        .into()
}

fn cells(lang: Lang, row: &Row, name: &str, group: Option<usize>) -> Vec<Cell> {
    let [_, word, time, memory, mistake] = tables::cells(lang, row).map(|it| visible(&it));
    let tone = match verdict(row) {
        Some(Verdict::Pass) => "good",
        Some(_) => "bad",
        None => "",
    };
    let used = row.as_ref().ok().and_then(|checked| checked.report.used);
    let badge = |group| Cell::new(letter(group), "kin").sorted_by(Some(group as u64));
    vec![
        Cell::new(visible(name), ""),
        Cell::new(word, tone),
        group.map(badge).unwrap_or_default(),
        Cell::new(time, "").sorted_by(used.map(|it| it.time.as_micros() as u64)),
        Cell::new(memory, "").sorted_by(used.map(|it| it.memory)),
        Cell::new(mistake, ""),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_folders_are_shared() {
        let shared = |paths: [&'static str; 2]| super::shared_folder(paths.into_iter());
        assert_eq!(shared(["반/week1/a.py", "반/week2/a.py"]), "반/");
        assert_eq!(shared(["가.py", "각.py"]), "");
    }
}
