//! What counts as white space, and as the end of a line.

/// Whether `c` separates words: Unicode white space, or a zero-width character that web pages leave in
/// copied text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The runs of characters that are not white space.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The text before the first line end.
pub fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or_default()
}

/// The length in bytes of the white-space character that `text` starts with, or 0.
#[inline]
pub(crate) fn space_length(text: &[u8]) -> usize {
    match text.first() {
        Some(b' ' | b'\t'..=b'\r') => 1,
        Some(0xC2..) => {
            let first = text[..text.len().min(4)]
                .utf8_chunks()
                .next()
                .and_then(|s| s.valid().chars().next());
            first.filter(|&c| is_space(c)).map_or(0, char::len_utf8)
        }
        _ => 0,
    }
}

#[inline]
pub(crate) fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Counts line ends: LF, CRLF or a lone CR.
pub(crate) fn count_breaks(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_break(byte)).count()
        - text.windows(2).filter(|pair| pair == b"\r\n").count()
}
