//! A report in the terminal: one source in detail, or several in a table.

use banrye_judge::report::{Counterexample, Growth, Origin, Tried, Verdict};

use super::{explain, hint};
use crate::Lang;
use crate::terminal::excerpt::{self, indented, section};
use crate::terminal::outputs::Outputs;
use crate::terminal::paint::{BAD, FAINT, GOOD, NOTABLE, STRONG, paint};
use crate::terminal::table::{Table, width};
use crate::terminal::text::{columns, visible, wrapped};
use crate::words::steps;
use crate::words::{caveats, growth, mistakes, report, tables};
use crate::{Checked, Row, test_case};

const INPUT_LINES: usize = 24;
const SAID_LINES: usize = 10;
const MESSAGE_LINES: usize = 40;
/// A counterexample of more numbers gets no picture.
const MOST_PICTURED: usize = 100;

/// All that was found in one source.
pub fn details(lang: Lang, checked: &Checked) -> String {
    let report = &checked.report;
    let (tick, headline) = (paint(GOOD, "✓"), report::headline(lang, report));
    if report.verdict == Verdict::Pass {
        let (tried, usage) = (
            report::tried(lang, report.tried),
            paint(FAINT, report::usage(lang, report)),
        );
        return format!(
            "{tick} {} {}\n  {usage}\n",
            paint(STRONG, headline + lang.pick(" in", ":")),
            tried
        );
    }
    let mut text = String::new();
    let is_past_samples = report
        .counterexample
        .as_ref()
        .is_some_and(|found| !matches!(found.origin, Origin::Sample(_)));
    if is_past_samples && report.tried.samples > 0 {
        let samples = Tried {
            samples: report.tried.samples,
            ..Default::default()
        };
        text += &format!("{tick} {}\n", report::tried(lang, samples));
    }
    text += &match &caveats::conditions(lang, checked)[..] {
        [] => format!("{}\n\n", paint(BAD, format!("✗ {headline}"))),
        conditions => {
            let opening = paint(BAD, format!("✗ {}:", caveats::headline(lang)));
            format!(
                "{opening}\n{}  {}\n\n",
                bullets(conditions),
                paint(FAINT, headline)
            )
        }
    };
    if let Some(error) = &report.compile_error {
        text += &indented(
            &excerpt::lines(
                &report::compile_error(lang, checked.problem, error),
                0,
                MESSAGE_LINES,
            ),
            4,
        );
    }
    if let Some(found) = &report.counterexample {
        text += &indented(&evidence(lang, checked, found), 4);
        text += "\n";
        if let Some(contrast) = (found.numbers <= MOST_PICTURED)
            .then(|| found.contrast(checked.problem, None))
            .flatten()
        {
            let case = (contrast.instance > 1).then(|| steps::case(lang, contrast.instance) + "\n");
            text += &indented(
                &(case.unwrap_or_default()
                    + &explain::compact(lang, &contrast.right, columns() - 4)),
                4,
            );
            text += "\n";
        }
        if let Some(found) = &report.growth {
            text += &format!("  {}\n", paint(NOTABLE, growth::title(lang, found) + ":"));
            text += &indented(&growth_table(lang, found).to_string(), 4);
            text += "\n";
        }
        if let Some(fields) = test_case::fields(checked.problem, found) {
            text += &format!(
                "  {}\n",
                paint(NOTABLE, report::test_case(lang).to_owned() + ":")
            );
            text += &indented(&test_case_row(&fields), 4);
            text += "\n";
        }
        text += &indented(&advice(lang, checked, found), 2);
        text += &hint::details(lang, checked);
    }
    text
}

/// A line for each condition, left whole so that it can be searched for in the statement.
pub(crate) fn bullets(conditions: &[String]) -> String {
    conditions
        .iter()
        .map(|it| format!("    - {it}\n"))
        .collect()
}

fn evidence(lang: Lang, checked: &Checked, found: &Counterexample) -> String {
    let outcome = &found.outcome;
    let ending = report::ending(lang, outcome, checked.report.allowed);
    let mut text = excerpt::lines(
        &checked.problem.readable(&found.input, found.value.as_ref()),
        0,
        INPUT_LINES,
    ) + "\n";
    match &found.expected {
        Some(expected) => {
            let got = &outcome.text();
            let legend = report::legend(lang, checked.problem);
            text.extend(legend.map(|legend| format!("\n{}\n", paint(FAINT, legend))));
            text += &Outputs {
                expected,
                got,
                ending,
            }
            .show(lang, checked.problem);
        }
        None => text.extend(ending.map(|ending| format!("\n{ending}\n"))),
    }
    for (title, said) in [
        (
            lang.pick("the checker says", "채점 프로그램의 메시지"),
            &found.checker_says,
        ),
        (
            lang.pick("end of standard error", "표준 오류의 끝부분"),
            &outcome.errors,
        ),
    ] {
        if !said.trim().is_empty() {
            text += &section(title, &excerpt::tail(said, SAID_LINES));
        }
    }
    text
}

/// A row under its headings, or a line for each field where that would be too wide.
fn test_case_row(fields: &[(String, String)]) -> String {
    let cells = |(name, value): &(String, String)| [paint(STRONG, visible(name)), visible(value)];
    let lines: Vec<[String; 2]> = fields.iter().map(cells).collect();
    let row = Table::of([0, 1].map(|at| lines.iter().map(|line| line[at].clone()).collect()));
    let row = row.to_string();
    match row.lines().all(|line| width(line) + 4 <= columns()) {
        true => row,
        false => Table::of(lines.into_iter().map(Vec::from)).to_string(),
    }
}

fn growth_table(lang: Lang, found: &Growth) -> Table {
    let mut rows = growth::rows(lang, found).into_iter();
    let headings = rows.next().unwrap_or_default();
    let mut table = Table::new(&headings.iter().map(String::as_str).collect::<Vec<_>>());
    rows.for_each(|cells| table.row(cells));
    table
}

fn advice(lang: Lang, checked: &Checked, found: &Counterexample) -> String {
    let line = |title: &str, text: String| format!("{} {text}\n", paint(NOTABLE, title));
    let mistake = checked
        .report
        .mistake
        .map(|name| mistakes::described(lang, name));
    let lines = [
        found.finding.as_ref().map(|finding| {
            line(
                lang.pick("Look here:", "확인할 곳:"),
                report::finding(lang, &checked.source, finding),
            )
        }),
        mistake.map(|text| {
            wrapped(
                "",
                line(lang.pick("Likely mistake:", "의심되는 실수:"), text).trim_end(),
                columns() - 2,
            )
        }),
        checked.saved.as_ref().map(|saved| {
            line(
                lang.pick("Run it again:", "다시 실행:"),
                visible(&saved.command),
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}

/// Several sources, a row each.
pub fn table(lang: Lang, rows: &[Row]) -> String {
    let mut table = Table::new(&tables::headings(lang));
    for row in rows {
        let verdict = row.as_ref().ok().map(|checked| checked.report.verdict);
        let cells = tables::cells(lang, row);
        let mut cells = cells.map(|cell| visible(&cell).replace(['\n', '\t'], " "));
        cells[1] = paint(
            verdict.map_or(
                NOTABLE,
                |verdict| if verdict == Verdict::Pass { GOOD } else { BAD },
            ),
            &cells[1],
        );
        table.row(cells);
    }
    let mut summary = tables::total(lang, rows);
    if rows.iter().flatten().any(|checked| checked.saved.is_some()) {
        summary += report::saved_beside(lang);
    }
    let conditions = (rows.iter().flatten()).map(|checked| caveats::conditions(lang, checked));
    let footnote = conditions.filter(|it| !it.is_empty()).take(1);
    let footnote = footnote.map(|it| format!("\n* {}:\n{}", caveats::headline(lang), bullets(&it)));
    format!("{table}{}\n{summary}\n", String::from_iter(footnote))
}
