//! Text for the terminal: fitted to its width, and with nothing in it that the terminal would obey.

use unicode_width::UnicodeWidthChar;

use crate::terminal::table;

/// Replaces control characters, other than line feeds and tabs, with symbols that show them.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' => shown.push(c),
            '\0'..='\x1F' => shown.extend(char::from_u32(0x2400 + u32::from(c))),
            '\x7F' => shown.push('␡'),
            // The C1 controls, and the marks that reverse the direction of text.
            '\u{80}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
                shown.extend(c.escape_unicode())
            }
            _ => shown.push(c),
        }
    }
    shown
}

/// Like [`visible`], for an output: tabs, and what would pass for a space or for nothing, show too.
pub(crate) fn revealed(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in visible(text).chars() {
        match c {
            ' ' | '\n' => shown.push(c),
            '\t' => shown.push('␉'),
            _ if banrye_text::is_space(c) || c.width() == Some(0) => {
                shown.extend(c.escape_unicode())
            }
            _ => shown.push(c),
        }
    }
    shown
}

/// The characters of a line, with ␣ for each space that does not stand alone between two words.
pub(crate) fn with_spaces_marked(line: &str) -> impl Iterator<Item = char> {
    let is_gap = |next: Option<char>| next.is_none_or(|c| c == ' ');
    line.char_indices().map(move |(at, c)| match c {
        ' ' if is_gap(line[..at].chars().next_back()) || is_gap(line[at + 1..].chars().next()) => {
            '␣'
        }
        _ => c,
    })
}

/// The columns that text may fill: `$COLUMNS`, or the terminal's, or 80.
pub fn columns() -> usize {
    let stated = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let own = || {
        terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0))
    };
    stated.or_else(own).unwrap_or(80).clamp(32, 120)
}

/// A paragraph in lines of at most `width` columns, the first after `first` and the others indented as far.
pub(crate) fn wrapped(first: &str, text: &str, width: usize) -> String {
    let indent = " ".repeat(table::width(first));
    let options = textwrap::Options::new(width)
        .initial_indent(first)
        .subsequent_indent(&indent);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    ) + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn escape_sequences_are_shown_and_not_obeyed() {
        assert_eq!(super::visible("\x1B[2J가\r\n\u{9B}"), "␛[2J가␍\n\\u{9b}");
    }
}
