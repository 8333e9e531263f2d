//! Markdown as HTML, with its formulas left as they are written.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

pub fn to_html(text: &str) -> String {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    // Tags that are indented under a blank line would be taken for code.
    let text = &*regex!(r"(?m)^[ \t]+(</?[a-z]+[ >])").replace_all(text, "$1");
    let mut is_product = false;
    let events = Parser::new_ext(text, options).into_offset_iter();
    let events = events.map(|(event, bytes)| match event {
        Event::SoftBreak => Event::HardBreak,
        // A formula may have entities, and no tags.
        Event::InlineMath(formula) | Event::DisplayMath(formula) => {
            Event::InlineHtml(formula.replace('<', "&lt;").into())
        }
        // The stars of `n*(n-1)*m` stress nothing.
        Event::Start(Tag::Emphasis) => {
            let is_operand = |last: char| last.is_ascii_alphanumeric() || last == ')';
            is_product = text[..bytes.start].ends_with(is_operand);
            Event::Text(if is_product { "*" } else { "" }.into())
        }
        Event::End(TagEnd::Emphasis) => Event::Text(if is_product { "*" } else { "" }.into()),
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}
