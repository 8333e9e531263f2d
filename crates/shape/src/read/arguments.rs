//! Reads a function's arguments from a JSON object, a call or a row of the statement's table.

use banrye_text::tree::{Content, Tree};
use banrye_text::{Scanner, Syntax};

use super::rules::Rules;
use crate::error::{Flaw, Invalid};
use crate::model::{Block, Function, Node, Source, Spelling};
use crate::state::narrowed;
use crate::value::Value;

pub fn read(
    scanner: &mut Scanner,
    rules: &mut Rules,
    function: &Function,
) -> Result<Value, Invalid> {
    let names = function.signature.names();
    let mut arguments = vec![
        Tree {
            span: 0..0,
            content: Content::Word
        };
        names.len()
    ];
    let form = scanner.form()?;
    scanner.arguments(form, &names, |scanner, index| {
        scanner.tree().map(|tree| arguments[index] = tree)
    })?;

    let root = &rules.state.shape.root;
    rules.state.enter(root);
    let mut values = Vec::new();
    for (item, &source) in root.items.iter().zip(&function.sources) {
        values.push(match (source, &item.node) {
            (
                Source::Length {
                    argument,
                    depth,
                    offset,
                },
                &Node::Scalar(slot),
            ) => {
                let tree = &arguments[argument];
                let length = length_at(tree, depth)
                    .map(|length| narrowed((length as i128).saturating_sub(offset)));
                let value = length.unwrap_or(rules.state.range(slot).0);
                rules.admit(slot, value, &tree.span)?;
                Value::Number(value)
            }
            (Source::Argument(argument) | Source::Length { argument, .. }, node) => {
                value(rules, node, &arguments[argument])?
            }
        });
    }
    rules.conditions(&root.conditions, &scanner.last())?;
    Ok(values.into())
}

fn length_at(tree: &Tree, depth: usize) -> Option<usize> {
    match &tree.content {
        Content::List(items) if depth > 0 => length_at(items.first()?, depth - 1),
        Content::List(items) => Some(items.len()),
        Content::String(text) => Some(text.chars().count()),
        Content::Word => None,
    }
}

fn value(rules: &mut Rules, node: &Node, tree: &Tree) -> Result<Value, Invalid> {
    let expected = |rules: &Rules, syntax| {
        rules.blame(
            &tree.span,
            Flaw::Text(banrye_text::Flaw::Expected(syntax), None),
        )
    };
    let is_string = matches!(node, Node::List(list) if list.is_string());
    match (node, &tree.content) {
        (Node::Scalar(_), Content::List(_)) => Err(expected(rules, Syntax::Value)),
        (&Node::Scalar(slot), Content::Word)
            if matches!(rules.variable(slot).spelling, Spelling::Words(_)) =>
        {
            // Python writes True and False.
            rules.scalar(
                slot,
                word(rules, tree).to_ascii_lowercase().as_bytes(),
                &tree.span,
            )
        }
        (&Node::Scalar(slot), _) => rules.scalar(slot, word(rules, tree).as_bytes(), &tree.span),
        (Node::List(list), Content::String(text)) if is_string => {
            rules.string(list, text, &tree.span)
        }
        _ if is_string => Err(expected(rules, Syntax::String)),
        (Node::List(list), Content::List(items)) => {
            rules.admit(list.length, items.len() as i64, &tree.span)?;
            let mut elements = Vec::with_capacity(items.len());
            for item in items {
                rules.state.slots[list.index] = elements.len() as i128 + 1;
                elements.push(value(rules, &list.element, item)?);
            }
            rules.structure(list, &elements, |at| {
                items.get(at).unwrap_or(tree).span.clone()
            })?;
            Ok(elements.into())
        }
        (Node::Block(block), Content::List(items)) => row(rules, block, tree, items),
        (Node::Choice(choices), Content::List(items)) => {
            let tag = items.first().unwrap_or(tree);
            row(
                rules,
                rules.choose(choices, word(rules, tag).as_bytes(), &tag.span)?,
                tree,
                items,
            )
        }
        _ => Err(expected(rules, Syntax::List)),
    }
}

fn word<'t>(rules: &Rules<'t>, tree: &'t Tree) -> &'t str {
    match &tree.content {
        Content::String(text) => text,
        _ => &rules.text[tree.span.clone()],
    }
}

fn row(rules: &mut Rules, block: &Block, tree: &Tree, items: &[Tree]) -> Result<Value, Invalid> {
    if items.len() != block.items.len() {
        return Err(rules.blame(
            &tree.span,
            Flaw::RowLength {
                expected: block.items.len(),
                found: items.len(),
            },
        ));
    }
    rules.state.enter(block);
    let row = block
        .items
        .iter()
        .zip(items)
        .map(|(item, tree)| value(rules, &item.node, tree))
        .collect::<Result<_, _>>()?;
    rules.conditions(&block.conditions, &tree.span)?;
    Ok(row)
}
