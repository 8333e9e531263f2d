//! Reads a description in one pass: its lines here, and their parts in the modules below.
//!
//! The descent is written by hand because names, decimal places and scopes are settled as it goes, and
//! each error needs them to suggest its mend.

mod condition;
mod cursor;
mod expression;
mod function;
mod graph;
mod item;
mod list;
mod scope;
mod tokens;

use banrye_text::{Place, Span};

use self::scope::Scope;
use self::tokens::{Line, Token};
use crate::error::{Fault, ShapeError, Wanted};
use crate::expr::Expr;
use crate::model::{
    Block, End, Item, Layout, List, Node, Role, Shape, Spelling, Strength, Total, Variable,
};

/// The version of the language that this release writes and reads.
const VERSION: i128 = 1;
const DEEPEST: usize = 12;
const MOST_VARIABLES: usize = 10_000;

type Parsed<T> = Result<T, (Fault, Span)>;

struct Parser<'a> {
    source: &'a str,
    lines: Vec<Line<'a>>,
    /// The present line and token.
    line: usize,
    at: usize,
    /// Operands read on this line, which bounds the depth of its expressions.
    operands: usize,
    variables: Vec<Variable>,
    totals: Vec<Total>,
    scope: Scope<'a>,
    is_function: bool,
    /// Set once a list runs to the end of the input.
    endless: Option<Span>,
}

impl Shape {
    /// Parses a description from decoded text.
    pub fn parse(source: &str) -> Result<Self, ShapeError> {
        parse(source).map_err(|(fault, span)| ShapeError {
            place: Box::new(Place::find(source, span)),
            fault,
        })
    }
}

fn parse(source: &str) -> Parsed<Shape> {
    let mut parser = Parser {
        source,
        lines: tokens::lines(source)?,
        line: 0,
        at: 0,
        operands: 0,
        variables: Vec::new(),
        totals: Vec::new(),
        scope: Scope::default(),
        is_function: false,
        endless: None,
    };
    if let [
        (Token::Word("version"), _),
        (Token::Number(version, 0), span),
        ..,
    ] = parser.rest()
    {
        if *version != VERSION {
            return Err((Fault::NewerVersion, span.clone()));
        }
        parser.at += 2;
        parser.end_line()?;
    }
    let header = parser.function_header()?;
    let indent = parser.indent().ok_or((Fault::Empty, 0..0))?;
    parser.scope.open(0);
    parser.statements(indent)?;
    let root = parser
        .close_block(0..0)
        .map_err(|(_, span)| (Fault::Empty, span))?;
    if parser.indent().is_some() {
        return Err((Fault::Indentation, parser.span()));
    }
    let function = header
        .map(|header| parser.bind_arguments(header, &root))
        .transpose()?;
    parser.spread_roles();
    Ok(Shape {
        source: source.to_owned(),
        root,
        variables: parser.variables,
        totals: parser.totals,
        function,
    })
}

impl Parser<'_> {
    /// Reads the lines at this indentation into the present block.
    fn statements(&mut self, indent: usize) -> Parsed<()> {
        while self.indent().is_some_and(|found| found >= indent) {
            if self.indent() != Some(indent) {
                return Err((Fault::Indentation, self.span()));
            }
            if !self.rule()? {
                self.values(indent)?;
            }
        }
        Ok(())
    }

    /// Reads a `require` or `generate` line, if this is one.
    fn rule(&mut self) -> Parsed<bool> {
        let strengths = [
            ("require", Strength::Required),
            ("generate", Strength::Generated),
        ];
        let Some((_, strength)) = strengths.into_iter().find(|(word, _)| self.eat(word)) else {
            return Ok(false);
        };
        self.conditions(strength)?;
        self.end_line().map(|()| true)
    }

    fn values(&mut self, indent: usize) -> Parsed<()> {
        if let Some(span) = self.endless.take() {
            return Err((Fault::Endless, span));
        }
        let node = match self.rest() {
            [(Token::Word("repeat"), _), ..] => self.repeat(indent)?,
            [(Token::Word("one"), _), (Token::Word("of"), _), ..] => self.choice(indent)?,
            [_, (Token::Word("["), _), .., (Token::Word(":"), _), _] => self.rows(indent)?,
            _ => {
                self.items()?;
                return self.end_line();
            }
        };
        self.scope.block().items.push(Item {
            node,
            ends_line: false,
        });
        Ok(())
    }

    /// Reads the colon that ends a line at `indent`, and gives the indentation of the lines under it.
    fn open_body(&mut self, indent: usize) -> Parsed<usize> {
        let colon = self.span();
        self.expect(":")?;
        self.end_line()?;
        if self.scope.depth() > DEEPEST {
            return Err((Fault::TooComplex, colon));
        }
        self.indent()
            .filter(|&inner| inner > indent)
            .ok_or((Fault::EmptyBlock, colon))
    }

    fn close_block(&mut self, opener: Span) -> Parsed<Block> {
        Some(self.scope.close())
            .filter(|block| !block.items.is_empty())
            .ok_or((Fault::EmptyBlock, opener))
    }

    /// `one of:`, with an alternative on each line.
    fn choice(&mut self, outer: usize) -> Parsed<Node> {
        self.at += 2;
        let indent = self.open_body(outer)?;
        let (mut choices, mut tags) = (Vec::new(), Vec::new());
        while self.indent() == Some(indent) {
            let first = self.span();
            let is_literal = matches!(
                self.peek(),
                Token::Number(..) | Token::String(_) | Token::Word("-")
            );
            let tag = self.variables.len();
            self.scope.open(tag);
            self.items()?;
            let text = self.variables[tag]
                .low
                .value
                .constant()
                .filter(|_| is_literal)
                .map(|it| self.variables[tag].show(it as i64));
            if text.is_none() || tags.contains(&text) {
                return Err((Fault::Untagged, first));
            }
            tags.push(text);
            if self.peek() == &Token::Word(":") {
                let inner = self.open_body(indent)?;
                self.statements(inner)?;
            } else {
                self.end_line()?;
            }
            while self.indent() == Some(indent) && self.rule()? {}
            choices.push(self.close_block(first)?);
        }
        // The tag's value alone must tell the alternatives apart, so tags that are not all integers share a set.
        if choices
            .iter()
            .any(|choice| self.variables[choice.tag()].spelling != Spelling::Number(0))
        {
            for (position, choice) in (0..).zip(&choices) {
                let tag = &mut self.variables[choice.tag()];
                tag.spelling = Spelling::Words(tags.iter().flatten().cloned().collect());
                (tag.low.value, tag.high.value) =
                    (Expr::Constant(position), Expr::Constant(position));
            }
        }
        Ok(Node::Choice(choices))
    }

    /// Reads the items of one line of input.
    fn items(&mut self) -> Parsed<()> {
        let mut is_first = true;
        loop {
            let span = self.span();
            let node = self.item()?;
            let ends_line = !self.eat(",");
            let mut has_own_lines = false;
            if let Node::List(list) = &node
                && !self.is_function
            {
                has_own_lines = list.layout == Layout::Lines;
                if has_own_lines && !(is_first && ends_line) {
                    return Err((Fault::Expected(Wanted::LineEnd), span));
                }
                self.check_end(list, is_first, ends_line, &span)?;
            }
            self.scope.block().items.push(Item {
                node,
                ends_line: ends_line && !has_own_lines,
            });
            if ends_line {
                return Ok(());
            }
            is_first = false;
        }
    }

    /// Makes sure that a reader can tell where a list ends.
    fn check_end(&mut self, list: &List, is_first: bool, is_last: bool, span: &Span) -> Parsed<()> {
        let is_open = list.end == End::Open;
        let may_be_empty = is_open
            && self.variables[list.length]
                .low
                .value
                .constant()
                .is_none_or(|low| low < 1);
        let is_clear = match list.layout {
            Layout::Word => !may_be_empty,
            Layout::Text => is_last && !may_be_empty,
            Layout::Spaced => !is_open || (is_last && !(is_first && may_be_empty)),
            Layout::Lines => !is_open || self.scope.depth() == 1,
        };
        let fills_line = matches!(&list.element, Node::List(inner) if inner.layout == Layout::Text);
        if !is_clear || (fills_line && list.layout != Layout::Lines) {
            return Err((Fault::Endless, span.clone()));
        }
        if let Node::List(inner) = &list.element {
            self.check_end(inner, true, true, span)?;
        }
        if is_open && list.layout == Layout::Lines {
            self.endless = Some(span.clone());
        }
        Ok(())
    }

    /// Whatever bounds a size from above is a size too, and whatever bounds another value is a ceiling.
    fn spread_roles(&mut self) {
        for slot in (0..self.variables.len()).rev() {
            let variable = &self.variables[slot];
            let role = variable.role.max(Role::Ceiling);
            for earlier in variable.high.value.slots() {
                self.variables[earlier].role = self.variables[earlier].role.max(role);
            }
        }
    }
}
