//! Text that was copied from a page, with the damage that copying does to formulas undone.

use super::{Line, Style};

pub fn lines(text: &str) -> Vec<Line> {
    // KaTeX puts a subscript on a line of its own, above a space of no width, and a power likewise
    // above a line that starts with a space.
    let text = regex!(r" \n([^\n]{1,12})\n\u{200b}\n ").replace_all(text, "_{$1}");
    let text = regex!(r"(\d) \n(−?\d{1,3}|[A-Za-z])\n ").replace_all(&text, "$1^{$2}");
    // MathJax starts a line before each formula.
    let text = regex!(r"([^\s$.][ \u{a0}]|\()\n\$").replace_all(&text, "$1$$");
    let line = |text: &str| {
        let visible = text.chars().filter(|it| !"\u{200b}\u{feff}".contains(*it));
        let plain = |letter: char| match letter != '\t' && banrye_text::is_space(letter) {
            true => ' ',
            false => letter,
        };
        Line {
            text: visible.map(plain).collect::<String>().trim_end().into(),
            style: Style::Unknown,
        }
    };
    text.lines().map(line).collect()
}
