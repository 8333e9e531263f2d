//! A statement as lines in sections, whether it came as text, Markdown or HTML.
//!
//! What markup means is kept in the text: code stands in backticks, a power is `^{9}`, and a
//! subscript is `_{i}`.

mod html;
mod markdown;
mod pasted;
mod sections;
mod sentences;

use unicode_normalization::UnicodeNormalization;

pub use self::sections::Section;
pub use self::sentences::{shown, split};
use crate::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Heading,
    Prose,
    /// Its spacing counts.
    Verbatim,
    /// Pasted text, which may be any of the others.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub style: Style,
}

/// The lines under one heading.
#[derive(Debug)]
pub struct Part {
    pub section: Section,
    pub lines: Vec<Line>,
}

pub struct Document {
    pub parts: Vec<Part>,
    /// Whether nothing shows that its powers have survived.
    pub may_be_flattened: bool,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let text: String = banrye_text::with_line_feeds(text.into()).nfc().collect();
        let has_tags = regex!(r"(?i)</(p|div|li|pre|h\d|table)>").is_match(&text);
        let is_markdown =
            regex!(r"(?m)^(#{1,6} +[^\s#]*[A-Za-z가-힣]{2}|```|\*\*\w|\| *:?--)").is_match(&text);
        let lines = match () {
            () if has_tags && (!is_markdown || text.trim_start().starts_with("<!")) => {
                html::lines(&text)?
            }
            () if is_markdown => html::lines(&markdown::to_html(&text))?,
            () => pasted::lines(&text),
        };
        let shows_powers = |line: &Line| line.style != Style::Unknown && line.text.contains('^');
        Ok(Self {
            may_be_flattened: !lines.iter().any(shows_powers),
            parts: sections::divide(lines),
        })
    }

    /// The lines of every part that is of this section.
    pub fn lines(&self, section: Section) -> impl Iterator<Item = &Line> {
        let parts = self.parts.iter().filter(move |it| it.section == section);
        parts.flat_map(|part| &part.lines)
    }

    pub fn has(&self, section: Section) -> bool {
        self.parts.iter().any(|part| part.section == section)
    }
}
