//! A function's signature, and how the described values make up its arguments.

use banrye_text::Span;
use banrye_text::signature::{Kind, MOST_DIMENSIONS, Signature, Type};

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::Expr;
use crate::model::{Block, End, Form, Function, Node, Slot, Source, Spelling};
use crate::written::{self, Written, written};

/// A signature, with the place of each argument.
pub struct Header(Signature, Vec<Span>);

impl Parser<'_> {
    /// `function int solution(int n, int[][] roads)`, if that comes next.
    pub(super) fn function_header(&mut self) -> Parsed<Option<Header>> {
        if !self.eat("function") {
            return Ok(None);
        }
        let result_span = self.span();
        let result = match self.eat("void") {
            true => Type {
                kind: Kind::Void,
                dimensions: 0,
            },
            false => self.type_name(0)?,
        };
        let name = self.name()?.0.to_owned();
        self.expect("(")?;
        let (mut arguments, mut spans) = (Vec::new(), Vec::new());
        self.each_after_a_comma(|parser| {
            let of_type = parser.type_name(0)?;
            let (name, span) = parser.name()?;
            if arguments.iter().any(|(taken, _)| taken == name) {
                return Err((Fault::NameTaken, span));
            }
            arguments.push((name.to_owned(), of_type));
            spans.push(span);
            Ok(())
        })?;
        self.expect(")")?;
        self.end_line()?;
        let signature = Signature {
            name,
            arguments,
            result,
        };
        match signature.answer().kind {
            Kind::Void => Err((Fault::NothingToChange, result_span)),
            _ => Ok(Some(Header(signature, spans))),
        }
    }

    /// A type within `outer` dimensions. Java's names are known, so that its signature can be pasted.
    fn type_name(&mut self, outer: usize) -> Parsed<Type> {
        let mut of_type = if outer < MOST_DIMENSIONS && self.eat_all(&["List", "<"]) {
            let element = self.type_name(outer + 1)?;
            self.expect(">")?;
            Type {
                dimensions: element.dimensions + 1,
                ..element
            }
        } else {
            Type {
                kind: self.kind()?,
                dimensions: 0,
            }
        };
        while outer + of_type.dimensions < MOST_DIMENSIONS && self.eat("[") {
            self.expect("]")?;
            of_type.dimensions += 1;
        }
        Ok(of_type)
    }

    fn kind(&mut self) -> Parsed<Kind> {
        let kind = match self.peek() {
            Token::Word("int" | "Integer") => Kind::Int,
            Token::Word("long" | "Long") => Kind::Long,
            Token::Word("double" | "Double") => Kind::Double,
            Token::Word("bool" | "boolean" | "Boolean") => Kind::Bool,
            Token::Word("string" | "String") => Kind::String,
            Token::Word("char" | "Character") => Kind::Char,
            Token::Word("ListNode") => Kind::ListNode,
            Token::Word("TreeNode") => Kind::TreeNode,
            _ => return self.wanted(Wanted::Type),
        };
        self.at += 1;
        Ok(kind)
    }

    /// Whether an array of this name, described here, holds the nodes of a tree.
    pub(super) fn is_tree(&self, name: &str) -> bool {
        let mut arguments = self
            .header
            .iter()
            .flat_map(|Header(signature, _)| &signature.arguments);
        self.scope.depth() == 1
            && arguments
                .any(|(argument, of_type)| argument == name && of_type.kind == Kind::TreeNode)
    }

    pub(super) fn bind_arguments(
        &mut self,
        Header(signature, spans): Header,
        root: &Block,
    ) -> Parsed<Function> {
        let mut items = Vec::new();
        for ((name, of_type), span) in signature.arguments.iter().zip(spans) {
            let item = root
                .items
                .iter()
                .position(|item| self.variables[item.node.head()].name == *name);
            let item = item.ok_or((Fault::Undescribed, span.clone()))?;
            let node = &root.items[item].node;
            if (of_type.kind == Kind::TreeNode && !holds_tree(node))
                || !self.conform(node, written::as_arrays(*of_type))?
            {
                return Err((Fault::WrongType, span));
            }
            items.push(item);
        }
        let source = |(item, node): (usize, &Node)| {
            let as_length = |(argument, &item): (usize, &usize)| {
                let &Node::Scalar(count) = node else {
                    return None;
                };
                let of_type = written::as_arrays(signature.arguments[argument].1);
                let (depth, offset) = self.counted_by(count, &root.items[item].node, of_type)?;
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
            let source = source.or_else(|| items.iter().enumerate().find_map(as_length));
            source.ok_or((
                Fault::NotAnArgument,
                self.variables[node.head()].span.clone(),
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
    /// The length of a string of fields says nothing of their number.
    fn counted_by(&self, count: Slot, node: &Node, of_type: Type) -> Option<(usize, i128)> {
        let list = match (node, written(node, of_type)?) {
            (_, Written::Only(block)) => {
                return self.counted_by(count, &block.items[0].node, of_type);
            }
            (Node::List(list), _) if list.is_string() || of_type.dimensions > 0 => list,
            _ => return None,
        };
        match self.variables[list.length].low.value.as_offset() {
            Some((slot, offset)) if slot == count && list.end == End::Counted => Some((0, offset)),
            _ => {
                let (depth, offset) =
                    self.counted_by(count, &list.element, written::inner(of_type))?;
                Some((depth + 1, offset))
            }
        }
    }

    /// Whether a node is of a type. The open bounds of an `int` become those of 32 bits.
    fn conform(&mut self, node: &Node, of_type: Type) -> Parsed<bool> {
        let inner = written::inner(of_type);
        match written(node, of_type) {
            None => Ok(false),
            Some(Written::Text) if of_type.kind == Kind::Char => Ok(self.is_one_letter(node)),
            Some(Written::Text) => self.check_fields(node, &[]).map(|()| true),
            Some(Written::Bare(slot)) => self.conform_scalar(slot, of_type.kind),
            Some(Written::Levels(list)) => self.conform_scalar(list.element.head(), of_type.kind),
            Some(Written::Array(list)) => self.conform(&list.element, inner),
            Some(Written::Only(block)) => self.conform(&block.items[0].node, of_type),
            Some(Written::Row(block)) => self.conform_row(block, inner),
            Some(Written::Choice(choices)) => choices.iter().try_fold(true, |all, choice| {
                Ok(all && self.conform_row(choice, inner)?)
            }),
        }
    }

    fn conform_row(&mut self, row: &Block, of_type: Type) -> Parsed<bool> {
        row.groups().try_fold(true, |all, group| {
            Ok(all
                && match group {
                    [only] => self.conform(&only.node, of_type)?,
                    _ => self
                        .check_items(group, &[])
                        .map(|()| written::is_text(of_type) && of_type.kind == Kind::String)?,
                })
        })
    }

    fn is_one_letter(&self, node: &Node) -> bool {
        match node {
            &Node::Scalar(slot) => {
                let variable = &self.variables[slot];
                let is_short = |end: &Expr| {
                    end.constant()
                        .is_some_and(|it| variable.show(it as i64).chars().count() == 1)
                };
                match &variable.spelling {
                    Spelling::Words(words) => words.iter().all(|word| word.chars().count() == 1),
                    _ => is_short(&variable.low.value) && is_short(&variable.high.value),
                }
            }
            Node::List(list) => {
                list.is_string() && self.length_of(list.length) == Expr::Constant(1)
            }
            Node::Block(block) => {
                matches!(&block.items[..], [only] if self.is_one_letter(&only.node))
            }
            Node::Choice(_) => false,
        }
    }

    fn conform_scalar(&mut self, slot: Slot, kind: Kind) -> Parsed<bool> {
        let variable = &mut self.variables[slot];
        if kind == Kind::Int && variable.pool.is_none() {
            for (bound, end) in [
                (&mut variable.low, i32::MIN),
                (&mut variable.high, i32::MAX),
            ] {
                let is_too_wide = bound
                    .value
                    .constant()
                    .is_some_and(|value| i32::try_from(value).is_err());
                match &bound.span {
                    None => bound.value = Expr::Constant(end.into()),
                    Some(span) if is_too_wide => return Err((Fault::TooWide(32), span.clone())),
                    Some(_) => {}
                }
            }
        }
        Ok(match (&variable.spelling, kind) {
            (Spelling::Number(places), Kind::Int | Kind::Long) => *places == 0,
            (Spelling::Words(words), Kind::Bool) => {
                words.iter().all(|word| word.parse::<bool>().is_ok())
            }
            (Spelling::Number(_), Kind::Double) => true,
            _ => false,
        })
    }
}

fn holds_tree(node: &Node) -> bool {
    matches!(node, Node::List(list) if list.form == Form::Tree || holds_tree(&list.element))
}
