//! What copying a sample from a page adds to it.

use crate::{is_space, with_line_feeds};

/// A heading has one of these words, in lower case, which say what stands under it.
const SIDES: [&str; 4] = ["입력", "출력", "input", "output"];
/// With only an English word of those, it could be data, so it must have one of these too.
const SAMPLE: [&str; 5] = ["예제", "예시", "샘플", "sample", "example"];
/// The button beside a heading is copied along with it.
const BUTTON: [&str; 2] = ["복사", "copy"];

/// A sample or its answer without a heading such as "예제 출력 1", with plain spaces for no-break and
/// full-width ones, and without characters of no width. Nothing else changes, since where spaces
/// and blank lines stand may be part of the data.
///
/// ```
/// assert_eq!(banrye_text::unpasted("Sample Output 2\r\n1\u{A0}2\u{200B} \r\n"), "1 2 \n");
/// ```
pub fn unpasted(text: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_ascii() || !is_space(c) => Some(c),
        '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => c.is_whitespace().then_some(' '),
    };
    let text = with_line_feeds(text.chars().filter_map(plain).collect());
    match text.trim_start().split_once('\n') {
        Some((first, rest)) if is_heading(first) && !rest.trim().is_empty() => {
            rest.trim_start_matches('\n').into()
        }
        _ => text,
    }
}

fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let known = SIDES.iter().chain(&SAMPLE).chain(&BUTTON);
    let rest = known.fold(line.clone(), |rest, word| rest.replace(word, ""));
    has(&SIDES) && (has(&SAMPLE) || !line.is_ascii()) && !rest.contains(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::unpasted;

    #[test]
    fn a_heading_goes_and_data_that_looks_like_one_stays() {
        for heading in [
            "예제 출력 1 복사",
            "\n예제입력1",
            "[입력]",
            "Sample Input 1Copy",
            "Example output:\n",
        ] {
            assert_eq!(
                unpasted(&format!("{heading}\n YES\n\n2 ")),
                " YES\n\n2 ",
                "{heading}"
            );
        }
        for data in [
            "Output 1:\n5\n",
            "Case #1: 3\nNO\n",
            "sample output is\nthis\n",
            "예제 출력\n",
            "\n\ta\n",
        ] {
            assert_eq!(unpasted(data), data);
        }
    }
}
