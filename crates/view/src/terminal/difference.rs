//! The place where two outputs first differ, shown close up.

use banrye_judge::compare::Difference;

use crate::Lang;
use crate::lang::grouped;
use crate::terminal::table::width;
use crate::terminal::text::{revealed, with_spaces_marked};

/// How many characters are shown before the place, and from it on.
const BEFORE: usize = 20;
const AFTER: usize = 24;

/// A few words of each output, one above the other.
pub(crate) struct CloseUp {
    /// Says where they are.
    pub title: String,
    /// Both excerpts, and a mark under the place.
    pub picture: String,
}

impl CloseUp {
    pub fn new(lang: Lang, expected: &str, got: &str, difference: &Difference) -> Self {
        let sides = [(expected, difference.expected), (got, difference.got)];
        let [expected, got] = sides.map(|(text, offset)| Place::new(text, offset));
        let rows = [
            (lang.pick("expected", "정답"), expected.excerpt(lang)),
            (lang.pick("got", "출력"), got.excerpt(lang)),
        ];
        let mut label_width = 0;
        let mut before_width = 0;
        for (label, [before, _]) in &rows {
            label_width = label_width.max(width(label));
            before_width = before_width.max(width(before));
        }
        let column = label_width + 2 + before_width;
        let mut picture = String::new();
        for (label, [before, after]) in &rows {
            let gap = column - width(label) - width(before);
            picture += &format!("{label}{:gap$}{before}{after}\n", "");
        }
        picture += &format!("{:column$}^", "");
        Self {
            title: title(lang, &got, &difference.indices),
            picture,
        }
    }
}

fn title(lang: Lang, place: &Place, indices: &[usize]) -> String {
    if !indices.is_empty() {
        let indices: String = indices.iter().map(|index| format!("[{index}]")).collect();
        return say!(
            lang,
            "first difference, at {indices} of the result",
            "처음 다른 곳: 반환값의 {indices}"
        );
    }
    let line = grouped(place.line + 1);
    let column = grouped(place.before.chars().count() + 1);
    say!(
        lang,
        "first difference, at line {line}, column {column}",
        "처음 다른 곳: {line}번째 줄 {column}번째 글자"
    )
}

/// A place in a text, which cuts a line in two.
pub(crate) struct Place<'a> {
    /// The line's number, from 0.
    pub line: usize,
    before: &'a str,
    after: &'a str,
    /// Whether only white space follows in the whole text.
    is_at_end: bool,
}

impl<'a> Place<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        let (head, tail) = text.split_at(text.floor_char_boundary(offset));
        Self {
            line: head.matches('\n').count(),
            before: head.rsplit('\n').next().unwrap_or_default(),
            after: tail.split('\n').next().unwrap_or_default(),
            is_at_end: tail.trim_ascii().is_empty(),
        }
    }

    /// The characters on each side of it, with … for those left out.
    fn excerpt(&self, lang: Lang) -> [String; 2] {
        let column = self.before.chars().count();
        let start = column.saturating_sub(BEFORE);
        let line = [self.before, self.after].concat();
        let mut characters = with_spaces_marked(&line).skip(start);
        let mut take = |count| revealed(&characters.by_ref().take(count).collect::<String>());
        let mut before = take(column - start);
        let mut after = take(AFTER);
        if start > 0 {
            before.insert(0, '…');
        }
        if after.starts_with(' ') {
            after.replace_range(..1, "␣");
        }
        after += match characters.next() {
            Some(_) => "…",
            None if self.is_at_end => lang.pick("(end of output)", "(출력의 끝)"),
            None if after.is_empty() => lang.pick("(end of line)", "(줄의 끝)"),
            None => "",
        };
        [before, after]
    }
}

#[cfg(test)]
mod tests {
    use banrye_judge::compare::Comparison;

    use super::*;

    fn shown(lang: Lang, expected: &str, got: &str) -> String {
        let difference =
            Comparison::Lines.text_difference(&[], expected.as_bytes(), got.as_bytes());
        let CloseUp { title, picture } = CloseUp::new(lang, expected, got, &difference.unwrap());
        format!("{title}\n{picture}")
    }

    #[test]
    fn a_difference_is_found_deep_in_a_long_line() {
        let line = |middle| format!("7\n{0}{middle} {0}\n", "10 ".repeat(500));
        assert_eq!(
            shown(Lang::En, &line("25"), &line("26")),
            "first difference, at line 2, column 1,502\n\
             expected  … 10 10 10 10 10 10 25 10 10 10 10 10 10 10 1…\n\
             got       … 10 10 10 10 10 10 26 10 10 10 10 10 10 10 1…\n\
             \x20                              ^"
        );
    }

    #[test]
    fn what_cannot_be_seen_is_spelt_out() {
        let cases = [
            (" a b\nc", "␣a b"),
            ("a  b\nc", "a␣␣b"),
            ("a\tb\nc", "a␉b"),
            ("a\rb\nc", "a␍b"),
            ("a\u{A0}b\nc", r"a\u{a0}b"),
            ("a b\u{200B} \nc", r"a b\u{200b}␣"),
            ("\u{FEFF}a b\nc", r"\u{feff}a b"),
            ("a\nc", "a(end of line)"),
            ("a b\n", "a b(end of output)"),
        ];
        for (got, row) in cases {
            let text = shown(Lang::En, "a b\nc\n", got);
            assert_eq!(text.lines().nth(2).unwrap()[3..].trim_start(), row);
        }
    }

    #[test]
    fn the_mark_is_under_a_whole_wide_character() {
        assert_eq!(
            shown(Lang::Ko, "나가", "나각"),
            "처음 다른 곳: 1번째 줄 2번째 글자\n정답  나가\n출력  나각\n        ^"
        );
    }
}
