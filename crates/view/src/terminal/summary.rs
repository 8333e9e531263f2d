//! The table of a repository: a row for each problem, and a line for each failure.

use crate::Lang;
use crate::summary::{self, Group, Status};
use crate::terminal::paint::{BAD, FAINT, GOOD, NOTABLE, paint};
use crate::terminal::report::bullets;
use crate::terminal::table::Table;
use crate::terminal::text::{columns, visible, wrapped};
use crate::words::caveats;

/// The table, the failures and the total.
pub fn table(lang: Lang, groups: &[Group]) -> String {
    let line = |text: &str| visible(text).replace(['\n', '\t'], " ");
    let mut table = Table::new(&summary::headings(lang));
    for group in groups {
        let mut cells = group.cells().map(|cell| line(&cell));
        for (cell, style) in cells[2..].iter_mut().zip([GOOD, BAD, NOTABLE]) {
            *cell = paint(if cell == "0" { FAINT } else { style }, &cell);
        }
        table.row(cells);
    }
    let digests = groups.iter().flat_map(|group| &group.digests);
    let failures: String = digests
        .filter(|it| it.status == Status::Failed)
        .map(|it| {
            let start = format!("{} {}", paint(BAD, "✗"), line(&it.source));
            match &it.conditions[..] {
                [] => format!("{start}: {}\n", it.headline),
                conditions => format!(
                    "{start}: {}:\n{}  {}\n",
                    caveats::headline(lang),
                    bullets(conditions),
                    paint(FAINT, &it.headline)
                ),
            }
        })
        .collect();
    let gap = if failures.is_empty() { "" } else { "\n" };
    let total = wrapped("", &summary::total(lang, groups), columns());
    format!("{table}\n{failures}{gap}{total}")
}
