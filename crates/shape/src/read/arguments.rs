//! Reads a function's arguments from a JSON object, a call or a row of the statement's table.

use banrye_text::signature::Type;
use banrye_text::tree::{Content, Tree};
use banrye_text::{Scanner, Syntax};

use super::fields::Fields;
use super::rules::Rules;
use crate::arithmetic::narrowed;
use crate::error::{Flaw, Invalid};
use crate::forms::tree;
use crate::model::{Block, Function, List, Node, Source, Spelling};
use crate::value::Value;
use crate::written::{self, Written, written};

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
    let mut reader = Reader { rules };
    reader.rules.enter(root, &(0..0))?;
    let mut values = Vec::new();
    for (item, &source) in root.items.iter().zip(&function.sources) {
        let (Source::Argument(argument) | Source::Length { argument, .. }) = source;
        let tree = &arguments[argument];
        values.push(match source {
            Source::Argument(_) => reader.value(
                &item.node,
                tree,
                written::as_arrays(function.signature.arguments[argument].1),
            )?,
            Source::Length { depth, offset, .. } => {
                let slot = item.node.head();
                let length = reader
                    .length_at(tree, depth)
                    .map(|length| narrowed((length as i128).saturating_sub(offset)));
                let value = length.unwrap_or(reader.rules.state.range(slot).0);
                reader.rules.admit(slot, value, &tree.span)?;
                Value::Number(value)
            }
        });
        reader.rules.steps(&item.then, &tree.span)?;
    }
    rules.conditions(&root.conditions, &scanner.last())?;
    Ok(values.into())
}

struct Reader<'r, 'a> {
    rules: &'r mut Rules<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn length_at(&self, tree: &Tree, depth: usize) -> Option<usize> {
        match &tree.content {
            Content::List(items) if depth > 0 => self.length_at(items.first()?, depth - 1),
            Content::List(items) => Some(items.iter().filter(|item| !self.is_null(item)).count()),
            Content::String(text) => Some(text.chars().count()),
            Content::Word => None,
        }
    }

    fn is_null(&self, tree: &Tree) -> bool {
        tree.content == Content::Word && matches!(self.word(tree), "null" | "None")
    }

    fn word<'t>(&self, tree: &'t Tree) -> &'t str
    where
        'a: 't,
    {
        match &tree.content {
            Content::String(text) => text,
            _ => &self.rules.text[tree.span.clone()],
        }
    }

    #[cold]
    fn expected(&self, tree: &Tree, syntax: Syntax) -> Invalid {
        self.rules.blame(
            &tree.span,
            Flaw::Text(banrye_text::Flaw::Expected(syntax), None),
        )
    }

    fn value(&mut self, node: &'a Node, tree: &Tree, of_type: Type) -> Result<Value, Invalid> {
        let inner = written::inner(of_type);
        match (
            written(node, of_type).expect("the parser has checked every type"),
            &tree.content,
        ) {
            (Written::Bare(_) | Written::Text, _) if matches!(node, Node::Scalar(_)) => {
                self.scalar(node, tree)
            }
            (Written::Text, Content::String(text)) => match node {
                Node::List(list) if list.is_string() => self.rules.string(list, text, &tree.span),
                _ => self.fields(tree, |fields| fields.node(node)),
            },
            (Written::Text, _) => Err(self.expected(tree, Syntax::String)),
            (Written::Only(block), _) => self.row(block, tree, std::slice::from_ref(tree), of_type),
            (Written::Row(block), Content::List(items)) => self.row(block, tree, items, inner),
            (Written::Choice(choices), Content::List(items)) => {
                let tag = items.first().unwrap_or(tree);
                self.row(
                    self.rules.choose(choices, self.word(tag), &tag.span)?,
                    tree,
                    items,
                    inner,
                )
            }
            (Written::Array(list), Content::List(items)) => {
                self.list(list, tree, &Vec::from_iter(items), |reader, _, item| {
                    reader.value(&list.element, item, inner)
                })
            }
            (Written::Levels(list), Content::List(items)) => self.levels(list, tree, items),
            _ => Err(self.expected(tree, Syntax::List)),
        }
    }

    fn scalar(&mut self, node: &Node, tree: &Tree) -> Result<Value, Invalid> {
        let (slot, word) = (node.head(), self.word(tree));
        match (&tree.content, &self.rules.variable(slot).spelling) {
            (Content::List(_), _) => Err(self.expected(tree, Syntax::Value)),
            // Python writes True and False.
            (Content::Word, Spelling::Words(_)) => {
                self.rules
                    .scalar(slot, &word.to_ascii_lowercase(), &tree.span)
            }
            _ => self.rules.scalar(slot, word, &tree.span),
        }
    }

    fn fields<T>(
        &mut self,
        tree: &Tree,
        read: impl FnOnce(&mut Fields<'_, 'a>) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        let Content::String(text) = &tree.content else {
            return Err(self.expected(tree, Syntax::String));
        };
        let mut fields = Fields::new(self.rules, text, tree.span.start + 1..tree.span.end - 1);
        let value = read(&mut fields)?;
        fields.finish(|_| false).map(|_| value)
    }

    fn list(
        &mut self,
        list: &List,
        tree: &Tree,
        items: &[&Tree],
        mut read: impl FnMut(&mut Self, usize, &Tree) -> Result<Value, Invalid>,
    ) -> Result<Value, Invalid> {
        self.rules
            .admit(list.length, items.len() as i64, &tree.span)?;
        let mut elements = Vec::with_capacity(items.len());
        for (position, item) in items.iter().enumerate() {
            self.rules.state.slots[list.index] = position as i128 + 1;
            elements.push(read(self, position, item)?);
        }
        self.rules.structure(list, &elements, |at| {
            items.get(at).unwrap_or(&tree).span.clone()
        })?;
        self.rules.word(list, &elements, &tree.span)?;
        Ok(elements.into())
    }

    fn levels(&mut self, list: &List, tree: &Tree, items: &[Tree]) -> Result<Value, Invalid> {
        let is_node: Vec<bool> = items.iter().map(|item| !self.is_null(item)).collect();
        let children = tree::read_levels(&is_node)
            .map_err(|at| self.rules.blame(&items[at].span, Flaw::Orphan))?;
        let order = tree::in_order((is_node.first() == Some(&true)).then_some(0), &children);
        let nodes: Vec<&Tree> = order.iter().map(|&(place, _)| &items[place]).collect();
        self.list(list, tree, &nodes, |reader, position, node| {
            Ok(vec![
                reader.scalar(&list.element, node)?,
                Value::Number(order[position].1),
            ]
            .into())
        })
    }

    fn row(
        &mut self,
        block: &'a Block,
        tree: &Tree,
        items: &[Tree],
        of_type: Type,
    ) -> Result<Value, Invalid> {
        let expected = block.groups().count();
        if items.len() != expected {
            return Err(self.rules.blame(
                &tree.span,
                Flaw::RowLength {
                    expected,
                    found: items.len(),
                },
            ));
        }
        self.rules.enter(block, &tree.span)?;
        let mut values = Vec::with_capacity(block.items.len());
        for (group, tree) in block.groups().zip(items) {
            if let [item] = group {
                values.push(self.value(&item.node, tree, of_type)?);
                self.rules.steps(&item.then, &tree.span)?;
            } else {
                self.fields(tree, |fields| fields.items(group, &mut values))?;
            }
        }
        self.rules.conditions(&block.conditions, &tree.span)?;
        Ok(values.into())
    }
}
