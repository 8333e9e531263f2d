//! The input on which a class splits, and who answers what.

use banrye_judge::problem::Problem;
use banrye_judge::report::{Poll, Side, Split};

use super::excerpt::{self, indented};
use super::paint::{NOTABLE, STRONG, paint};
use super::report::bullets;
use super::text::{columns, visible, wrapped};
use crate::words::{panel, poll};
use crate::{Lang, Medium};

const INPUT_LINES: usize = 24;
const ANSWER_LINES: usize = 6;

/// What stands under the table of a class.
pub fn details(lang: Lang, problem: &Problem, found: &Poll) -> String {
    let headline = poll::headline(lang, problem, found);
    let Some(split) = &found.split else {
        return format!("\n{}", wrapped("", &headline, columns()));
    };
    let input = excerpt::lines(
        &problem.readable(&split.input, split.value.as_ref()),
        0,
        INPUT_LINES,
    );
    let first_line = first_line_to_show(split);
    let side = |side: &Side| {
        let answer = match &side.answer {
            Some(answer) => excerpt::output(answer, first_line, ANSWER_LINES),
            None => panel::crash(lang).into(),
        };
        let programs = paint(STRONG, visible(&panel::programs(side)));
        format!("  {programs}\n{}", indented(&answer, 4))
    };
    format!(
        "\n{}\n{}\n{}\n{}\n{}",
        paint(NOTABLE, headline + ":"),
        bullets(&poll::conditions(lang, problem)),
        indented(&input, 4),
        String::from_iter(split.sides.iter().map(side)),
        wrapped("", &poll::caution(lang, Medium::CommandLine), columns())
    )
}

/// Long answers are shown from just above the first line that they do not all share.
fn first_line_to_show(split: &Split) -> usize {
    let answers = Vec::from_iter(split.sides.iter().filter_map(|it| it.answer.as_deref()));
    let shared = |pair: &[&str]| {
        let lines = pair[0].lines().zip(pair[1].lines());
        lines
            .take_while(|(one, other)| one.trim_end() == other.trim_end())
            .count()
    };
    let shared = answers.windows(2).map(shared).min().unwrap_or(0);
    shared.saturating_sub(ANSWER_LINES / 2)
}
