//! Names, numbers and formulas in the words of the input language.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Writer;
use crate::guess::spelling::quoted;
use crate::math::{Comparison, Op};
use crate::model::{Form, Id, Model, ROOT, Term};

const RESERVED: &str =
    "and as false function generate in index not of or repeat require true until answer";

/// A word as a description can have it for a name.
pub fn identifier(word: &str) -> String {
    match RESERVED.split(' ').any(|it| it == word) {
        true => format!("{word}_"),
        false => word.into(),
    }
}

/// A name for each slot. An array and its elements share one.
pub fn names(model: &Model) -> Vec<String> {
    let mut names = vec![String::new(); model.slots.len()];
    let mut taken = BTreeSet::new();
    let is_valid = |id: &Id| regex!(r"^[A-Za-z_]\w*$").is_match(&model[*id].name);
    let mut slots = model.descendants(ROOT);
    slots.sort_by_key(|id| (!is_valid(id), model[*id].parent != ROOT));
    for id in slots {
        let slot = &model[id];
        let is_named = match slot.form {
            Form::Value => true,
            Form::List(_) => model.signature.is_some() || model[slot.parent].form == Form::Row,
            _ => slot.form == Form::Row && slot.parent == ROOT && model.signature.is_some(),
        };
        if model.is_list(slot.parent) && !names[slot.parent].is_empty() {
            names[id] = names[slot.parent].clone();
        } else if is_named {
            let wish = match () {
                () if is_valid(&id) => identifier(&slot.name),
                () if model.is_count(id) => "count".into(),
                () if model.is_text(id) => "text".into(),
                () => if model.is_list(id) { "values" } else { "value" }.into(),
            };
            let numbered = (2..).map(|number| format!("{wish}_{number}"));
            let mut wishes = std::iter::once(wish.clone()).chain(numbered);
            names[id] = wishes
                .find(|it| taken.insert(it.clone()))
                .unwrap_or_default();
        }
    }
    names
}

/// As a statement would write it: `2*10^5`, and not `200000`.
pub fn number(units: i128, places: u32) -> String {
    let sign = if units < 0 { "-" } else { "" };
    let size = units.unsigned_abs();
    if places > 0 {
        let unit = 10_u128.pow(places);
        return format!("{sign}{}.{:02$}", size / unit, size % unit, places as usize);
    }
    let digits = size.to_string();
    let head = digits.trim_end_matches('0');
    match (head, digits.len() - head.len()) {
        ("1", zeros @ 4..) => format!("{sign}10^{zeros}"),
        (_, zeros @ 4..) if head.len() == 1 => format!("{sign}{head}*10^{zeros}"),
        _ => format!("{sign}{digits}"),
    }
}

pub fn sign(link: Comparison) -> &'static str {
    match link {
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Equal => "=",
        Comparison::Differs => "!=",
        Comparison::AtLeast => ">=",
        Comparison::Greater => ">",
        Comparison::In => "in",
    }
}

impl Writer<'_> {
    pub fn term(&self, term: &Term) -> String {
        self.term_within(term, 0)
    }

    /// With brackets, if it binds less tightly than `outer`.
    fn term_within(&self, term: &Term, outer: u8) -> String {
        let (text, binding) = match term {
            Term::Number(it) => {
                let text = number(it.units, it.places);
                let binding = if text.contains(['-', '*', '^']) { 2 } else { 4 };
                (text, binding)
            }
            Term::Quoted(text) => (quoted(text), 4),
            &Term::Slot(id) => return self.slot(id, outer),
            Term::At(id, positions) => {
                let positions = positions.iter().map(|it| format!("[{}]", self.term(it)));
                (format!("{}{}", self.names[*id], positions.format("")), 4)
            }
            &Term::Initial(id) => {
                let arrays = self
                    .model
                    .ancestors(id)
                    .skip(1)
                    .take_while(|&it| self.model.is_list(it));
                (
                    format!("{}{}[0]", self.names[id], "[*]".repeat(arrays.count())),
                    4,
                )
            }
            Term::Index => ("index".into(), 4),
            Term::Magnitude(inner) => (format!("abs({})", self.term(inner)), 4),
            Term::Sum(inner) => (format!("sum({})", self.term(inner)), 4),
            Term::Count(id, value) => (
                format!("count({} = {})", self.names[*id], self.term(value)),
                4,
            ),
            Term::Binary(op, sides) => {
                let (sign, binding) = match op {
                    Op::Add => ("+", 1),
                    Op::Subtract => ("-", 1),
                    Op::Multiply => ("*", 2),
                    Op::Divide => ("/", 2),
                    Op::Remainder => ("%", 2),
                    Op::Power => ("^", 3),
                    Op::Min | Op::Max => {
                        let name = if *op == Op::Min { "min" } else { "max" };
                        return format!(
                            "{name}({}, {})",
                            self.term(&sides[0]),
                            self.term(&sides[1])
                        );
                    }
                };
                let left = self.term_within(&sides[0], binding + u8::from(*op == Op::Power));
                (
                    format!("{left}{sign}{}", self.term_within(&sides[1], binding + 1)),
                    binding,
                )
            }
        };
        if binding < outer {
            format!("({text})")
        } else {
            text
        }
    }

    fn slot(&self, id: Id, outer: u8) -> String {
        match (&self.model[id].form, self.model.fixed(id)) {
            (Form::Length, Some(count)) if self.is_in_sight(id, count) => {
                self.term_within(count, outer)
            }
            (Form::Length, _) => format!("len({})", self.names[self.model[id].parent]),
            _ => self.names[id].clone(),
        }
    }
}
