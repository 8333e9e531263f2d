//! A function's signature, and how the described values make up its arguments.

use banrye_text::Span;
use banrye_text::signature::{Kind, Signature, Type};

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::Expr;
use crate::model::{Block, End, Function, Layout, Node, Slot, Source, Spelling};

/// A signature, with the place of each argument.
pub struct Header(Signature, Vec<Span>);

impl Parser<'_> {
    /// `function int solution(int n, int[][] roads)`, if that comes next.
    pub(super) fn function_header(&mut self) -> Parsed<Option<Header>> {
        if !self.eat("function") {
            return Ok(None);
        }
        self.is_function = true;
        let result = self.type_name()?;
        let name = self.name()?.0.to_owned();
        self.expect("(")?;
        let (mut arguments, mut spans) = (Vec::new(), Vec::new());
        while arguments.is_empty() || self.eat(",") {
            let of_type = self.type_name()?;
            let (name, span) = self.name()?;
            if arguments.iter().any(|(taken, _)| taken == name) {
                return Err((Fault::NameTaken, span));
            }
            arguments.push((name.to_owned(), of_type));
            spans.push(span);
        }
        self.expect(")")?;
        self.end_line()?;
        Ok(Some(Header(
            Signature {
                name,
                arguments,
                result,
            },
            spans,
        )))
    }

    fn type_name(&mut self) -> Parsed<Type> {
        let kind = match self.peek() {
            Token::Word("int") => Kind::Int,
            Token::Word("long") => Kind::Long,
            Token::Word("double") => Kind::Double,
            Token::Word("bool" | "boolean") => Kind::Bool,
            Token::Word("string" | "String") => Kind::String,
            _ => return self.wanted(Wanted::Type),
        };
        self.at += 1;
        let mut dimensions = 0;
        while dimensions < 2 && self.eat("[") {
            self.expect("]")?;
            dimensions += 1;
        }
        Ok(Type { kind, dimensions })
    }

    pub(super) fn bind_arguments(
        &mut self,
        Header(signature, spans): Header,
        root: &Block,
    ) -> Parsed<Function> {
        let head = |node: &Node| match node {
            Node::Scalar(slot) => *slot,
            Node::List(list) => list.length,
            Node::Block(block) => block.tag(),
            Node::Choice(choices) => choices[0].tag(),
        };
        let mut items = Vec::new();
        for ((name, of_type), span) in signature.arguments.iter().zip(spans) {
            let item = root
                .items
                .iter()
                .position(|item| self.variables[head(&item.node)].name == *name);
            let item = item.ok_or((Fault::Undescribed, span.clone()))?;
            if !self.conform(&root.items[item].node, *of_type)? {
                return Err((Fault::WrongType, span));
            }
            items.push(item);
        }
        let source = |(item, node): (usize, &Node)| {
            let as_length = |(argument, &item): (usize, &usize)| {
                let (depth, offset) = self.counted_by(head(node), &root.items[item].node)?;
                Some(Source::Length {
                    argument,
                    depth,
                    offset,
                })
            };
            let source = items
                .iter()
                .position(|&it| it == item)
                .map(Source::Argument);
            let source = source.or_else(|| {
                items
                    .iter()
                    .enumerate()
                    .find_map(as_length)
                    .filter(|_| matches!(node, Node::Scalar(_)))
            });
            source.ok_or((
                Fault::NotAnArgument,
                self.variables[head(node)].span.clone(),
            ))
        };
        let sources = root
            .items
            .iter()
            .map(|item| &item.node)
            .enumerate()
            .map(source)
            .collect::<Parsed<_>>()?;
        Ok(Function { signature, sources })
    }

    /// The depth of the list within `node` whose length is `count` plus a constant, and that constant.
    fn counted_by(&self, count: Slot, node: &Node) -> Option<(usize, i128)> {
        let Node::List(list) = node else { return None };
        match self.variables[list.length].low.value.as_offset() {
            Some((slot, offset)) if slot == count && list.end == End::Counted => Some((0, offset)),
            _ => self
                .counted_by(count, &list.element)
                .map(|(depth, offset)| (depth + 1, offset)),
        }
    }

    /// Whether a node is of a type. The open bounds of an `int` become those of 32 bits.
    fn conform(&mut self, node: &Node, of_type: Type) -> Parsed<bool> {
        let inner = of_type.dimensions.checked_sub(1).map(|dimensions| Type {
            dimensions,
            ..of_type
        });
        let parts: Vec<&Node> = match node {
            Node::Scalar(slot) => {
                return Ok(inner.is_none() && self.conform_scalar(*slot, of_type.kind)?);
            }
            Node::List(list) if list.layout == Layout::Word => {
                return Ok(inner.is_none() && of_type.kind == Kind::String);
            }
            Node::List(list) => vec![&list.element],
            Node::Block(block) => block.items.iter().map(|item| &item.node).collect(),
            Node::Choice(choices) => choices
                .iter()
                .flat_map(|choice| &choice.items)
                .map(|item| &item.node)
                .collect(),
        };
        let Some(inner) = inner else { return Ok(false) };
        parts
            .into_iter()
            .try_fold(true, |all, part| Ok(all && self.conform(part, inner)?))
    }

    fn conform_scalar(&mut self, slot: Slot, kind: Kind) -> Parsed<bool> {
        let variable = &mut self.variables[slot];
        if kind == Kind::Int {
            for (bound, end) in [
                (&mut variable.low, i32::MIN),
                (&mut variable.high, i32::MAX),
            ] {
                match &bound.span {
                    None => bound.value = Expr::Constant(end.into()),
                    Some(span)
                        if bound
                            .value
                            .constant()
                            .is_some_and(|value| i32::try_from(value).is_err()) =>
                    {
                        return Err((Fault::TooWide(32), span.clone()));
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(match (&variable.spelling, kind) {
            (Spelling::Number(places), Kind::Int | Kind::Long) => *places == 0,
            (Spelling::Words(words), Kind::Bool) => {
                words.iter().all(|word| word.parse::<bool>().is_ok())
            }
            (Spelling::Number(_), Kind::Double) | (Spelling::Words(_), Kind::String) => true,
            _ => false,
        })
    }
}
