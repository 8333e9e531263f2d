//! Lines as sentences.

use super::Line;

/// The sentences of some lines. Brackets that follow a sentence belong to it.
pub fn split(lines: &[Line]) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in lines
        .iter()
        .filter(|it| !regex!(r"^\W*(Note|See)\b.*https?:").is_match(&it.text))
    {
        let text = regex!(r"^\s*([-*•·] +)?").replace(&line.text, "");
        match paragraphs.last_mut() {
            Some(last) if is_wrapped(last, &line.text) => *last += &format!(" {text}"),
            _ => paragraphs.push(text.into()),
        }
    }
    let sentences = paragraphs.iter().flat_map(|it| of_paragraph(it));
    let sentences = sentences.map(str::trim).filter(|it| !it.is_empty());
    sentences.map(Into::into).collect()
}

/// Whether a line ends in the middle of an English sentence.
fn is_wrapped(line: &str, next: &str) -> bool {
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    let is_open = "a an the of and or is are in to that contains with by each".split(' ');
    !next.is_empty() && is_open.into_iter().any(|it| it == last_word) && line.len() > 50
}

fn of_paragraph(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    let mut is_in_code = false;
    let mut is_in_aside = false;
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        let may_end = match letter {
            '`' => {
                is_in_code = !is_in_code;
                false
            }
            _ if is_in_code => false,
            '(' => {
                depth += 1;
                false
            }
            ')' => {
                depth = depth.saturating_sub(1);
                depth == 0 && std::mem::take(&mut is_in_aside)
            }
            '!' if regex!(r"\b\w$").is_match(&text[start..at]) => false,
            '.' | '?' | '!' => depth == 0 && is_stop(&text[start..at], &text[end..]),
            _ => false,
        };
        let rest = text[end..].trim_start_matches([' ', '$']);
        if may_end && rest.starts_with('(') {
            is_in_aside = true;
        } else if may_end {
            let end = end + usize::from(letter == ')' && text[end..].starts_with('$'));
            sentences.push(&text[start..end]);
            start = end;
        }
    }
    sentences.push(&text[start..]);
    sentences
}

fn is_stop(before: &str, after: &str) -> bool {
    let is_short = ["i.e", "e.g", "ex", ".", "'", "\"", " "];
    before.ends_with('다')
        || after.starts_with(' ') && !is_short.iter().any(|it| before.ends_with(it))
        || before.ends_with(['\'', '"']) && regex!(r"^ [A-Z]").is_match(after)
}

/// A sentence as its reader saw it, without the marks of its format.
pub fn shown(sentence: &str) -> String {
    let text = sentence
        .replace(['`', '$'], "")
        .replace(char::is_control, " ");
    regex!(r"([_^])\{(\w+)\}").replace_all(&text, "$1$2").into()
}
