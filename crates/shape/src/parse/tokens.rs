//! A description as lines of tokens.

use banrye_text::{Span, is_space};

use crate::error::Fault;

/// Longer symbols come first. Each is given with the spelling that the parser knows.
const SYMBOLS: [(&str, &str); 33] = [
    ("..", ".."),
    ("<=", "<="),
    (">=", ">="),
    ("!=", "!="),
    ("==", "="),
    ("+=", "+="),
    ("-=", "-="),
    ("**", "^"),
    ("&&", "and"),
    ("||", "or"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("−", "-"),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    ("{", "{"),
    ("}", "}"),
    (",", ","),
    (":", ":"),
    (";", ";"),
];
const TAB_WIDTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, a keyword or a symbol.
    Word(&'a str),
    /// Its digits without the point, and how many of them follow the point.
    Number(i128, u32),
    String(String),
    LineEnd,
}

#[derive(Debug)]
pub struct Line<'a> {
    pub indent: usize,
    /// Never empty, and closed by `Token::LineEnd`.
    pub tokens: Vec<(Token<'a>, Span)>,
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// The lines that hold more than a comment.
pub fn lines(source: &str) -> Result<Vec<Line<'_>>, (Fault, Span)> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for text in source.split(['\n', '\r']) {
        let width = |indent: usize, c| {
            if c == '\t' {
                (indent + 1).next_multiple_of(TAB_WIDTH)
            } else {
                indent + 1
            }
        };
        let indent = text.chars().take_while(|&c| is_space(c)).fold(0, width);
        let (mut tokens, mut rest) = (Vec::new(), text.trim_start_matches(is_space));
        let mut end = start;
        while !rest.is_empty() && !rest.starts_with('#') && !rest.starts_with("//") {
            let at = start + text.len() - rest.len();
            let (token, length) = token(rest);
            end = at + length;
            tokens.push((token.map_err(|fault| (fault, at..end))?, at..end));
            rest = rest[length..].trim_start_matches(is_space);
        }
        if !tokens.is_empty() {
            tokens.push((Token::LineEnd, end..end));
            lines.push(Line { indent, tokens });
        }
        start += text.len() + 1;
    }
    Ok(lines)
}

/// The first token of `text`, and its length in bytes.
fn token(text: &str) -> (Result<Token<'_>, Fault>, usize) {
    let run = |from: usize| {
        from + text[from..]
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .unwrap_or(text.len() - from)
    };
    let first = text.chars().next().unwrap_or_default();
    if first.is_ascii_digit() {
        let digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let mut end = run(0);
        if text[end..].starts_with('.') && digit_at(end + 1) {
            end = run(end + 1);
        }
        if text[end..].starts_with(",000") {
            return (Err(Fault::GroupedNumber), run(end + 1));
        }
        (
            number(&text[..end].replace('_', "")).ok_or(Fault::BadNumber),
            end,
        )
    } else if is_name(text) {
        (Ok(Token::Word(&text[..run(0)])), run(0))
    } else if matches!(first, '"' | '\'') {
        string(text, first)
    } else {
        match SYMBOLS
            .iter()
            .find(|(written, _)| text.starts_with(written))
        {
            Some((written, symbol)) => (Ok(Token::Word(symbol)), written.len()),
            None => (Err(Fault::StrayCharacter), first.len_utf8()),
        }
    }
}

fn number(text: &str) -> Option<Token<'static>> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let places = digits
        .split_once('.')
        .map_or(0, |(_, fraction)| fraction.len() as u32);
    let (value, exponent) = (
        digits.replace('.', "").parse::<i128>().ok()?,
        exponent.parse::<u32>().ok()?,
    );
    let value = value.checked_mul(10i128.checked_pow(exponent.saturating_sub(places))?)?;
    (places <= 18).then_some(Token::Number(value, places.saturating_sub(exponent)))
}

/// A backslash keeps the next character, whatever it is.
fn string(text: &str, quote: char) -> (Result<Token<'static>, Fault>, usize) {
    let (mut content, mut rest) = (String::new(), text.char_indices().skip(1));
    while let Some((at, c)) = rest.next() {
        match c {
            '\\' => content.extend(rest.next().map(|(_, kept)| kept)),
            _ if c == quote => return (Ok(Token::String(content)), at + 1),
            _ => content.push(c),
        }
    }
    (Err(Fault::OpenString), text.len())
}
