//! An error or a note, with its place marked.

use askama::Template;

use crate::Diagnostic;
use crate::terminal::text::visible;

#[derive(Template)]
#[template(path = "workbench/message.html")]
struct Message {
    is_error: bool,
    headline: Sentence,
    /// What follows the first line: an input, or a compiler's words.
    details: String,
    place: Option<Excerpt>,
    advice: Vec<Sentence>,
}

struct Excerpt {
    origin: String,
    /// What is before the mark, in it and after it.
    parts: [String; 3],
}

/// Parts that are by turns prose and code.
#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for part in parts %}{% if loop.index % 2 == 0 %}<code>{{ part }}</code>{% else %}{{ part }}{% endif %}{% endfor %}"
)]
struct Sentence {
    parts: Vec<String>,
}

impl Sentence {
    /// The terminal's sentences start small.
    fn capitalised(text: &str) -> Self {
        let mut text = text.to_owned();
        let first_word = text.split([' ', ':']).next().unwrap_or_default();
        let is_word =
            first_word != "banrye" && first_word.bytes().all(|it| it.is_ascii_lowercase());
        if let Some(initial) = text.get_mut(..1).filter(|_| is_word) {
            initial.make_ascii_uppercase();
        }
        Self::new(&text)
    }

    /// Code stands between backquotes.
    fn new(text: &str) -> Self {
        let text = visible(text);
        let parts = match text.matches('`').count() % 2 {
            0 => text.split('`').map(Into::into).collect(),
            _ => vec![text],
        };
        Self { parts }
    }
}

/// As a part of the page.
pub fn message(diagnostic: &Diagnostic) -> String {
    let text = diagnostic.message();
    let (headline, details) = text.split_once('\n').unwrap_or((text, ""));
    let place = diagnostic.place.as_deref().map(|(file, place)| {
        let (excerpt, marked) = (&place.excerpt, &place.marked);
        Excerpt {
            origin: format!("{file}:{}", place.line),
            parts: [
                &excerpt[..marked.start],
                place.text(),
                &excerpt[marked.end..],
            ]
            .map(visible),
        }
    });
    let message = Message {
        is_error: diagnostic.is_error,
        // One with a place may start with a name of the user's.
        headline: match place {
            Some(_) => Sentence::new(headline),
            None => Sentence::capitalised(headline),
        },
        details: visible(details),
        place,
        advice: diagnostic
            .advice
            .iter()
            .map(|it| Sentence::capitalised(it))
            .collect(),
    };
    message.to_string()
}
