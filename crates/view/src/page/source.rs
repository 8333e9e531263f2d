//! A source in colours, with the lines of a hint marked and its change folded away.

use askama::Template;
use banrye_judge::report::Hint;
use banrye_runner::Source;
use banrye_syntax::Highlight;

use crate::Lang;
use crate::terminal::text::visible;
use crate::words::hint;

/// A longer source is not shown.
const LONGEST: usize = 200_000;

#[derive(Template)]
#[template(path = "listing.html")]
pub struct Listing {
    lang: Lang,
    lines: Vec<Line>,
    difference: Option<String>,
}

struct Line {
    is_marked: bool,
    /// Its parts, each with the name of its colour.
    parts: Vec<(&'static str, String)>,
}

impl Listing {
    /// None where there is no source to show.
    pub fn new(lang: Lang, name: &str, found: &Hint) -> Option<Self> {
        let text = Some(&found.source).filter(|it| (1..=LONGEST).contains(&it.len()))?;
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
                lines.last_mut()?.push((class, visible(piece)));
            }
        }
        let marked = found.lines();
        let line = |(number, parts)| Line {
            is_marked: marked.contains(&number),
            parts,
        };
        let signed = |fix| Vec::from_iter(hint::difference(fix).into_iter().map(|it| it.1));
        Some(Self {
            lang,
            lines: (1..).zip(lines).map(line).collect(),
            difference: found.fix().map(|fix| visible(&signed(fix).join("\n"))),
        })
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
