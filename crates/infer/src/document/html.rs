//! The lines that a page shows.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{Html, Node};

use super::{Line, Style};
use crate::Unreadable;

/// Parsing takes time in the square of the number of tags that are open.
const MOST_OPEN_TAGS: usize = 5000;
const BLOCKS: &str = "p div li ul ol br hr tr table section blockquote title dt dd";
/// MathJax and KaTeX draw a formula beside its source, which is the copy that is read.
const HIDDEN_TAGS: &str = "script style button nav footer mjx-math mjx-assistive-mml mrow nobr";
const HIDDEN_CLASSES: &str = "lang-ja katex-html btn btn-copy input-output-copier";

pub fn lines(page: &str) -> Result<Vec<Line>, Unreadable> {
    let closing = page.matches("</").count();
    let opening = regex!("<[a-zA-Z]").find_iter(page).count();
    if opening > closing + MOST_OPEN_TAGS || depth(page) > MOST_OPEN_TAGS {
        return Err(Unreadable::TooLarge);
    }
    let page = Html::parse_document(page);
    let mut writer = Writer::default();
    let mut hidden = None;
    for edge in page.tree.root().traverse() {
        match edge {
            Edge::Close(node) if hidden == Some(node.id()) => hidden = None,
            _ if hidden.is_some() => {}
            Edge::Open(node) => match node.value() {
                Node::Text(text) => writer.text(text),
                Node::Element(element) if is_hidden(element) => hidden = Some(node.id()),
                Node::Element(element) => writer.open(element),
                _ => {}
            },
            Edge::Close(node) => {
                if let Node::Element(element) = node.value() {
                    writer.close(element);
                }
            }
        }
    }
    writer.end_line();
    Ok(writer.lines)
}

/// The most tags that are open at once, if each end tag closes one.
fn depth(page: &str) -> usize {
    let depths = regex!("<[a-zA-Z/]")
        .find_iter(page)
        .scan(0_usize, |depth, tag| {
            *depth = match tag.as_str() {
                "</" => depth.saturating_sub(1),
                _ => *depth + 1,
            };
            Some(*depth)
        });
    depths.max().unwrap_or(0)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

fn is_hidden(element: &Element) -> bool {
    let is_formula = element
        .attr("type")
        .is_some_and(|it| it.starts_with("math/tex"));
    is_among(HIDDEN_TAGS, element.name()) && !is_formula
        || element.classes().any(|it| is_among(HIDDEN_CLASSES, it))
}

fn is_heading(element: &Element) -> bool {
    matches!(element.name().as_bytes(), [b'h', b'1'..=b'6'])
}

#[derive(Default)]
struct Writer {
    lines: Vec<Line>,
    line: String,
    headings: usize,
    verbatims: usize,
    cells: usize,
}

impl Writer {
    fn end_line(&mut self) {
        let style = match (self.verbatims, self.headings) {
            (1.., _) => Style::Verbatim,
            (_, 1..) => Style::Heading,
            _ => Style::Prose,
        };
        let line = std::mem::take(&mut self.line);
        let text = match style {
            Style::Verbatim => line.trim_end(),
            _ => line.trim(),
        };
        if !text.is_empty() {
            let text = text.into();
            self.lines.push(Line { text, style });
        }
    }

    fn text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\u{8}' | '\u{200b}' | '\u{feff}' => {}
                '\n' if self.verbatims > 0 && self.cells == 0 => self.end_line(),
                '\u{a0}' => self.line.push(' '),
                _ if self.verbatims > 0 || !letter.is_whitespace() => self.line.push(letter),
                // A string in a table of samples may have several spaces in a row.
                ' ' if self.cells > 0 => self.line.push(' '),
                _ if self.line.ends_with([' ', '\t']) => {}
                _ => self.line.push(' '),
            }
        }
    }

    fn open(&mut self, element: &Element) {
        let class = element.attr("class").unwrap_or_default();
        match element.name() {
            "td" | "th" => self.cells += 1,
            _ if self.cells > 0 => {}
            "pre" => {
                self.end_line();
                self.verbatims += 1;
            }
            // A fence that is labelled `input1` is a sample with no heading.
            "code" if regex!(r"^language-(in|out)put\d").is_match(class) => self.lines.push(Line {
                text: class.replace("language-", "Sample "),
                style: Style::Heading,
            }),
            _ if is_heading(element) => {
                self.end_line();
                self.headings += 1;
            }
            name if is_among(BLOCKS, name) => self.end_line(),
            _ => {}
        }
        match element.name() {
            "sup" => self.line += "^{",
            "sub" => self.line += "_{",
            "code" | "tt" if self.verbatims + self.cells == 0 => self.line.push('`'),
            _ => {}
        }
    }

    fn close(&mut self, element: &Element) {
        match element.name() {
            "sup" | "sub" => self.line.push('}'),
            "td" | "th" => {
                self.cells -= 1;
                self.line.push('\t');
            }
            _ if self.cells > 0 => {}
            "code" | "tt" if self.verbatims == 0 => self.line.push('`'),
            "pre" => {
                self.end_line();
                self.verbatims -= 1;
            }
            _ if is_heading(element) => {
                self.end_line();
                self.headings -= 1;
            }
            name if is_among(BLOCKS, name) => self.end_line(),
            _ => {}
        }
    }
}
