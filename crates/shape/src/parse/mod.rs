//! Reads a description in one pass: its lines here, and their parts in the modules below.
//!
//! The descent is written by hand because names, decimal places and scopes are settled as it goes, and
//! each error needs them to suggest its mend.

mod call;
mod condition;
mod cursor;
mod domain;
mod ends;
mod expression;
mod function;
mod graph;
mod index;
mod item;
mod list;
mod pool;
mod promise;
mod range;
mod scope;
mod states;
mod term;
mod tokens;
mod traits;

use banrye_text::{Place, Span};

use self::function::Header;
use self::pool::MapUse;
use self::scope::Scope;
use self::tokens::{Line, Token};
use crate::answer::{AnswerOrder, Promise};
use crate::error::{Fault, ShapeError, Wanted};
use crate::expr::Expr;
use crate::model::{
    Block, Item, Node, Origin, Role, Shape, Slot, Spelling, Strength, Total, Variable,
};

/// The version of the language that this release writes and reads.
const VERSION: i128 = 1;
const DEEPEST: usize = 12;

type Parsed<T> = Result<T, (Fault, Span)>;

#[derive(Default)]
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
    maps: Vec<MapUse>,
    /// For each table, the variable that it keeps and the `index` of each of its dimensions.
    tables: Vec<(Slot, Vec<Slot>)>,
    /// How many variables came before the latest change of a state.
    last_change: Slot,
    promises: Vec<Promise>,
    answer_order: AnswerOrder,
    scope: Scope<'a>,
    header: Option<Header>,
    /// Set once a list runs to the end of the input.
    endless: Option<Span>,
    /// Set while a line that ends with a comma waits for its `one of`.
    unfinished: Option<Span>,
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
        ..Parser::default()
    };
    parser.version()?;
    parser.header = parser.function_header()?;
    let indent = parser.indent().ok_or((Fault::Empty, 0..0))?;
    parser.scope.open(0);
    parser.statements(indent)?;
    let root = parser.scope.close();
    if root.items.is_empty() {
        return Err((Fault::Empty, 0..0));
    }
    if parser.indent().is_some() {
        return Err((Fault::Indentation, parser.span()));
    }
    let function = match parser.header.take() {
        Some(header) => Some(parser.bind_arguments(header, &root)?),
        None => parser.check_words(&root).map(|()| None)?,
    };
    parser.spread_roles();
    let is_carried =
        |&slot: &Slot| matches!(parser.variables[slot].origin, Origin::Total | Origin::State);
    let dimensions = |(_, indexes): &(Slot, Vec<Slot>)| {
        (
            (indexes.len() > 1).then_some(indexes[0]),
            indexes[indexes.len() - 1],
        )
    };
    Ok(Shape {
        source: source.to_owned(),
        root,
        carried: (0..parser.variables.len()).filter(is_carried).collect(),
        variables: parser.variables,
        totals: parser.totals,
        maps: parser.maps.len(),
        tables: parser.tables.iter().map(dimensions).collect(),
        function,
        promises: parser.promises,
        answer_order: parser.answer_order,
    })
}

impl Parser<'_> {
    fn is_function(&self) -> bool {
        self.header.is_some()
    }

    fn version(&mut self) -> Parsed<()> {
        let [
            (Token::Word("version"), _),
            (Token::Number(version, 0), span),
            ..,
        ] = self.rest()
        else {
            return Ok(());
        };
        if *version != VERSION {
            return Err((Fault::NewerVersion, span.clone()));
        }
        self.at += 2;
        self.end_line()
    }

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
        self.finish_line()
    }

    /// Reads a line that describes no value, if this is one.
    fn rule(&mut self) -> Parsed<bool> {
        if self.eat("require") {
            self.conditions(Strength::Required)?;
        } else if self.eat("generate") {
            self.conditions(Strength::Generated)?;
        } else if self.is_at("state") {
            self.states()?;
        } else if self.is_at("then") {
            self.changes()?;
        } else if self.is_at("promise") {
            self.promises()?;
        } else if !self.any_order() {
            return Ok(false);
        }
        self.end_line().map(|()| true)
    }

    fn values(&mut self, indent: usize) -> Parsed<()> {
        use Token::{LineEnd, Word};
        if let Some(span) = self.endless.take() {
            return Err((Fault::Endless, span));
        }
        let node = if self.eat_all(&["one", "of"]) {
            self.unfinished = None;
            self.choice(indent)?
        } else {
            self.finish_line()?;
            match self.rest() {
                [(Word("repeat"), _), ..] => self.repeat(indent)?,
                [_, (Word("["), _), .., (Word(":"), _), _] => self.rows(indent)?,
                [(Word(_), _), (Word(":"), _), (LineEnd, _)] => self.row(indent)?,
                _ => return self.items().and_then(|()| self.end_line()),
            }
        };
        let ends_line = matches!(&node, Node::List(list) if list.is_joined());
        self.scope.block().items.push(Item {
            ends_line,
            ..Item::new(node)
        });
        Ok(())
    }

    fn finish_line(&mut self) -> Parsed<()> {
        self.unfinished
            .take()
            .map_or(Ok(()), |span| Err((Fault::Expected(Wanted::Item), span)))
    }

    /// Reads the colon that ends a line at `indent`, and the lines under it into the present block.
    fn body(&mut self, indent: usize) -> Parsed<()> {
        let inner = self.open_body(indent)?;
        self.statements(inner)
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

    /// The lines under the line at `indent`, as a block whose names are still to be closed.
    fn block(&mut self, indent: usize, opener: &Span) -> Parsed<()> {
        let inner = self.open_body(indent)?;
        self.scope.open(self.variables.len());
        self.statements(inner)?;
        match self.scope.block().items.is_empty() {
            true => Err((Fault::EmptyBlock, opener.clone())),
            false => Ok(()),
        }
    }

    /// `fees:`, which makes one argument of the values under it.
    fn row(&mut self, indent: usize) -> Parsed<Node> {
        let (name, span) = self.name()?;
        let slot = self.variable(name, &span, Origin::Name)?;
        self.block(indent, &span)?;
        Ok(Node::Block(Block {
            name: Some(slot),
            ..self.scope.close_keeping_names()
        }))
    }

    /// The lines under `one of:`, with an alternative on each.
    fn choice(&mut self, outer: usize) -> Parsed<Node> {
        let indent = self.open_body(outer)?;
        let (mut choices, mut tags) = (Vec::new(), Vec::new());
        while self.indent() == Some(indent) {
            let first = self.span();
            let is_literal = matches!(
                self.peek(),
                Token::Number(..) | Token::String(_) | Token::Word("-")
            );
            let slot = self.variables.len();
            self.scope.open(slot);
            self.items()?;
            let tag = &self.variables[slot];
            let text = tag
                .low
                .value
                .constant()
                .filter(|_| is_literal)
                .map(|it| tag.show(it as i64));
            match text.filter(|text| !tags.contains(text)) {
                Some(text) => tags.push(text),
                None => return Err((Fault::Untagged, first)),
            }
            match self.peek() {
                Token::Word(":") => self.body(indent)?,
                _ => self.end_line()?,
            }
            self.finish_line()?;
            while self.indent() == Some(indent) && self.rule()? {}
            choices.push(self.scope.close());
        }
        // The tag's value alone must tell the alternatives apart, so tags that are not all integers share a set.
        if choices
            .iter()
            .any(|choice| self.variables[choice.tag()].spelling != Spelling::Number(0))
        {
            for (position, choice) in (0..).zip(&choices) {
                let tag = &mut self.variables[choice.tag()];
                tag.spelling = Spelling::Words(tags.clone());
                tag.low.value = Expr::Constant(position);
                tag.high.value = Expr::Constant(position);
            }
        }
        Ok(Node::Choice(choices))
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
