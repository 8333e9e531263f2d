//! A source in colours, with the lines of a hint marked.

use askama::Template;
use banrye_runner::Source;
use banrye_syntax::Highlight;

use crate::terminal::text::visible;

/// A longer source is not shown.
const LONGEST: usize = 200_000;

#[derive(Template)]
#[template(path = "listing.html")]
pub struct Listing {
    lines: Vec<Line>,
}

struct Line {
    is_marked: bool,
    /// Its parts, each with the name of its colour.
    parts: Vec<(&'static str, String)>,
}

impl Listing {
    /// None where there is no source to show, or no line to mark. `name` tells the language.
    pub fn new(name: &str, text: &str, marked: &[usize]) -> Option<Self> {
        if marked.is_empty() || !(1..=LONGEST).contains(&text.len()) {
            return None;
        }
        let syntax = Source::from_text(name, text).syntax();
        let mut parts = Vec::new();
        let mut done = 0;
        for (bytes, highlight) in syntax.iter().flat_map(|it| it.highlights()) {
            parts.push(("", text.get(done..bytes.start)?));
            done = bytes.end;
            parts.push((class(highlight), text.get(bytes)?));
        }
        parts.push(("", text.get(done..)?.trim_end()));

        let mut lines = vec![Vec::new()];
        for (class, part) in parts {
            for (index, piece) in part.split('\n').enumerate() {
                lines.extend((index > 0).then(Vec::new));
                lines
                    .last_mut()?
                    .push((class, visible(piece.trim_end_matches('\r'))));
            }
        }
        let line = |(number, parts)| Line {
            is_marked: marked.contains(&number),
            parts,
        };
        let lines = (1..).zip(lines).map(line).collect();
        Some(Self { lines })
    }
}

fn class(highlight: Highlight) -> &'static str {
    match highlight {
        Highlight::Keyword => "keyword",
        Highlight::Number => "number",
        Highlight::String => "string",
        Highlight::Comment => "comment",
    }
}
