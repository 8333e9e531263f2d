//! A text under a heading, with a button that copies it.

use askama::Template;

use crate::Lang;
use crate::terminal::text::visible;

/// A longer text is cut, and the page says so.
const LONGEST_TEXT: usize = 100_000;

/// A text under a heading.
#[derive(Template)]
#[template(path = "block.html")]
pub(super) struct Block {
    lang: Lang,
    title: String,
    text: String,
    can_copy: bool,
}

/// A text that is cut cannot be copied.
pub(super) fn block(lang: Lang, title: &str, text: &str, can_copy: bool) -> Block {
    let is_whole = text.len() <= LONGEST_TEXT;
    let title = if is_whole {
        title.into()
    } else {
        say!(lang, "{title} (its start only)", "{title} (앞부분만)")
    };
    Block {
        lang,
        title,
        text: visible(&text[..text.floor_char_boundary(LONGEST_TEXT)]),
        can_copy: can_copy && is_whole,
    }
}
