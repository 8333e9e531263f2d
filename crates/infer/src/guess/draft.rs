//! A description from samples, for a person to correct.

use banrye_shape::Shape;

use super::roles::Ties;
use super::write::Manner;
use super::{descriptions, function};

/// A description that accepts every sample, for the user to correct. Each is an input, and its output if known.
pub fn draft(samples: &[(String, Option<String>)]) -> Option<String> {
    let texts: Vec<String> = samples
        .iter()
        .map(|(input, _)| without_titles(input))
        .collect();
    let manners = [Ties::Likely, Ties::None].map(|ties| Manner {
        ties,
        is_draft: true,
        may_be_zero: false,
    });
    let on_lines = || {
        descriptions(
            &texts.iter().map(String::as_str).collect::<Vec<_>>(),
            20,
            &manners,
        )
    };
    let accepts_all = |text: &String| {
        Shape::parse(text)
            .is_ok_and(|shape| samples.iter().all(|(input, _)| shape.read(input).is_ok()))
    };
    function::draft(samples)
        .filter(accepts_all)
        .or_else(|| on_lines().into_iter().find(accepts_all))
}

/// The lines that hold data. A heading is passed over only if it says "input", because text can be data too.
fn without_titles(text: &str) -> String {
    let is_title = |line: &&str| line.contains("입력") || line.to_lowercase().contains("input");
    let lines = text
        .lines()
        .map(|line| line.replace(banrye_text::is_space, " "))
        .filter(|line| !line.trim().is_empty());
    lines
        .enumerate()
        .filter(|(at, line)| *at > 0 || !is_title(&line.as_str()))
        .map(|(_, line)| line + "\n")
        .collect()
}
