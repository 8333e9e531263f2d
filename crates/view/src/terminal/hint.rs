//! A hint in the terminal.

use banrye_judge::report::{Fix, Hint};
use similar::ChangeTag;

use crate::terminal::excerpt::{self, indented};
use crate::terminal::paint::{BAD, FAINT, GOOD, NOTABLE, paint};
use crate::terminal::text::{columns, visible, wrapped};
use crate::words::hint;
use crate::{Checked, Lang, Medium, Row};

const INPUT_LINES: usize = 24;

/// What ends the report on one source: its hint, or the offer of one.
pub(crate) fn details(lang: Lang, checked: &Checked) -> String {
    let Some(found) = &checked.report.hint else {
        let offer = hint::offer(lang, checked).map(|it| format!("  {}\n", paint(FAINT, it)));
        return offer.unwrap_or_default();
    };
    let sentences = hint::sentences(lang, Medium::CommandLine, found, found.shows_fix);
    let sentence = |text: &String| wrapped("", text, columns() - 2);
    let mut text = format!("\n{}", sentence(&sentences[0]));
    let code = code(found);
    if !code.is_empty() && found.fix().is_some() {
        text += &format!("\n{code}\n");
    }
    text.extend(sentences[1..].iter().map(sentence));
    if !code.is_empty() && found.fix().is_none() {
        text += &format!("\n{code}");
    }
    for (title, input) in hint::inputs(lang, found) {
        let input = indented(&excerpt::lines(&input, 0, INPUT_LINES), 2);
        text += &format!("\n{}\n{input}", paint(NOTABLE, format!("{title}:")));
    }
    indented(&text, 2)
}

/// The change if that was asked for, and else the lines that the hint speaks of.
fn code(found: &Hint) -> String {
    if let Some(fix) = found.fix().filter(|_| found.shows_fix) {
        return difference(fix);
    }
    let line = |number: usize| {
        let text = found.source.lines().nth(number.checked_sub(1)?)?;
        let number = paint(FAINT, format!("{number:>4} │"));
        Some(format!("{number} {}\n", excerpt::lines(text.trim(), 0, 1)))
    };
    found.lines().into_iter().filter_map(line).collect()
}

fn difference(fix: &Fix) -> String {
    let line = |(tag, text): (ChangeTag, String)| {
        let style = match tag {
            ChangeTag::Delete => BAD,
            ChangeTag::Insert => GOOD,
            ChangeTag::Equal => FAINT,
        };
        format!("  {}\n", paint(style, visible(&text)))
    };
    hint::difference(fix).into_iter().map(line).collect()
}

/// What follows the table of a class: its groups, and each source's hint.
pub fn of_class(lang: Lang, rows: &[Row], groups: &[Vec<String>]) -> String {
    let group = |it: &Vec<String>| format!("\n{}\n", visible(&hint::group(lang, it)));
    let hinted = rows.iter().flatten().filter(|it| it.report.hint.is_some());
    let hint = |it: &Checked| {
        format!(
            "\n{}{}",
            paint(NOTABLE, visible(&it.source)),
            details(lang, it)
        )
    };
    groups.iter().map(group).chain(hinted.map(hint)).collect()
}
