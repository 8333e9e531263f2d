//! Variables: their bounds, how they are spelt, and what else they take part in.

use banrye_text::{Span, fixed};

use super::{Condition, MapId, TableId};
use crate::expr::Expr;
use crate::pattern::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It stands in the input.
    Value,
    Length,
    Index,
    Total,
    /// A whole string, as a number that equal strings share.
    Word,
    State,
    /// How deep a node lies in a binary tree.
    Depth,
    /// It only holds the name of a row.
    Name,
}

/// How much else depends on a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// It bounds other values.
    Ceiling,
    /// It decides a length, or the number of a graph's vertices.
    Size,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub origin: Origin,
    pub role: Role,
    pub low: Bound,
    pub high: Bound,
    pub spelling: Spelling,
    /// The only numbers allowed, ascending. Empty where the whole range is.
    pub members: Vec<i64>,
    /// Conditions of which this is the last value to be read.
    pub conditions: Vec<Condition>,
    /// Totals whose terms it is part of.
    pub feeds: Vec<usize>,
    /// Maps that count its values.
    pub maps: Vec<MapId>,
    /// Tables that keep its values by position.
    pub tables: Vec<TableId>,
    pub pool: Option<Pool>,
    pub echo: Option<Echo>,
    /// For an index, a length or a whole string, whether anything depends on it.
    pub is_mentioned: bool,
}

#[derive(Clone, Debug)]
pub struct Bound {
    pub value: Expr,
    /// Where it is written. A bound that was left open is nowhere.
    pub span: Option<Span>,
}

/// A map among whose keys a variable's value must be.
#[derive(Clone, Debug)]
pub struct Pool {
    pub map: MapId,
    /// Whether each value is used up, as under `from`.
    pub is_taken: bool,
    /// Where the description names it.
    pub span: Span,
}

/// A map of a variable's earlier values. The generator goes back to them often, because names and
/// keys that are drawn at random would hardly ever meet.
#[derive(Clone, Debug)]
pub struct Echo {
    pub map: MapId,
    /// How many different values there may be.
    pub most: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// A number with this many decimal places.
    Number(u32),
    /// A position in this set.
    Words(Vec<String>),
    /// A position in this alphabet.
    Letters(Vec<char>),
    /// A position among the texts of this pattern.
    Pattern(Pattern),
}

impl Variable {
    /// An integer with no bounds.
    pub fn new(name: &str, span: &Span, origin: Origin) -> Self {
        let open = |value: i64| Bound {
            value: Expr::Constant(value.into()),
            span: None,
        };
        let is_length = origin == Origin::Length;
        Self {
            name: name.into(),
            span: span.clone(),
            origin,
            role: if is_length { Role::Size } else { Role::Plain },
            low: open(if is_length { 0 } else { i64::MIN }),
            high: open(i64::MAX),
            spelling: Spelling::Number(0),
            members: Vec::new(),
            conditions: Vec::new(),
            feeds: Vec::new(),
            maps: Vec::new(),
            tables: Vec::new(),
            pool: None,
            echo: None,
            is_mentioned: false,
        }
    }

    /// What a condition calls it.
    pub fn label(&self) -> String {
        match self.origin {
            Origin::Length => format!("len({})", self.name),
            _ => self.name.clone(),
        }
    }

    /// Appends a value as the input spells it.
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, value: i64) {
        match &self.spelling {
            Spelling::Number(places) => fixed::write(out, value, *places),
            Spelling::Words(words) => out.extend_from_slice(words[value as usize].as_bytes()),
            Spelling::Letters(letters) => {
                out.extend_from_slice(letters[value as usize].encode_utf8(&mut [0; 4]).as_bytes());
            }
            Spelling::Pattern(pattern) => pattern.write(out, value),
        }
    }

    pub fn show(&self, value: i64) -> String {
        let mut text = Vec::new();
        self.write(&mut text, value);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// The characters that a value of it can start with.
    pub fn first_letters(&self) -> Vec<char> {
        match &self.spelling {
            Spelling::Number(_) => {
                let may_be_negative = self.low.value.constant().is_none_or(|low| low < 0);
                ('0'..='9').chain(may_be_negative.then_some('-')).collect()
            }
            Spelling::Words(words) => words
                .iter()
                .filter_map(|word| word.chars().next())
                .collect(),
            Spelling::Letters(letters) => letters.clone(),
            Spelling::Pattern(pattern) => pattern.first_letters(),
        }
    }

    /// Whether it can have one value only, as a literal does.
    pub fn is_fixed(&self) -> bool {
        self.low.value == self.high.value
    }

    /// Whether anything but its own bounds limits it, or keeps its values.
    pub fn is_entangled(&self) -> bool {
        let is_kept = !self.feeds.is_empty() || !self.maps.is_empty() || !self.tables.is_empty();
        is_kept || !self.conditions.is_empty() || self.pool.is_some()
    }

    /// Its number of decimal places.
    pub fn places(&self) -> u32 {
        if let Spelling::Number(places) = self.spelling {
            places
        } else {
            0
        }
    }
}
