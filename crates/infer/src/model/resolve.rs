//! From the names of a statement to slots.

use itertools::Itertools;

use super::{Form, Id, Model, Term};
use crate::math::{Expr, Name, Op};

/// Which elements a name with subscripts means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// `A`, or `A_i`.
    Each,
    /// `A_j`
    Another,
    /// `A_{i+1}`, or with a negative distance `A_{i-1}`.
    Beside(i128),
    /// `A_1`, or `A_N`.
    Fixed,
}

impl Model {
    /// Whether a word is a subscript that runs over positions.
    pub fn is_index(&self, word: &str) -> bool {
        matches!(word, "i" | "j" | "k" | "ij" | "ji" | "ii") && !self.names.contains_key(word)
    }

    fn position_of(&self, index: &Expr) -> Position {
        let runs =
            |name: &&Name| matches!(&*name.word, "i" | "j") || !self.names.contains_key(&name.word);
        match index {
            _ if !index.names().iter().any(runs) => Position::Fixed,
            Expr::Binary(op @ (Op::Add | Op::Subtract), sides) => Position::Beside(
                sides[1]
                    .as_integer()
                    .and_then(|it| op.apply(0, it))
                    .unwrap_or(0),
            ),
            Expr::Name(name) if name.word.starts_with('j') => Position::Another,
            _ => Position::Each,
        }
    }

    pub fn position(&self, name: &Name) -> Position {
        let name = self.unflattened(name);
        let positions = Vec::from_iter(name.indexes.iter().map(|it| self.position_of(it)));
        let is_beside = |it: &&Position| matches!(it, Position::Beside(_));
        *positions
            .iter()
            .find(is_beside)
            .or(positions.first())
            .unwrap_or(&Position::Each)
    }

    /// Pasting makes `Ai` of `A_i`.
    pub fn unflattened(&self, name: &Name) -> Name {
        let is_known = |word: &str| self.names.contains_key(word);
        let is_single = |letter: char| {
            let slots = self.names.get(&letter.to_string());
            slots.is_some_and(|it| self.is_number(it[0]) && !self.is_many(it[0]))
        };
        let found = regex!(r"^(\w+?)_?(ij|[ijA-Z]|\d+)$").captures(&name.word);
        let found = found.filter(|_| !name.word.chars().all(is_single));
        match found.filter(|it| {
            !is_known(&name.word) && (is_known(&it[1]) || is_known(&format!("{}1", &it[1])))
        }) {
            Some(found) => Name {
                word: found[1].into(),
                indexes: vec![Expr::of_word(&found[2])],
                is_length: name.is_length,
            },
            None => name.clone(),
        }
    }

    /// The slots that a word calls: by itself, in the other case, or as `x` calls `x1` and `x2`.
    fn called(&self, word: &str) -> Vec<Id> {
        let with = |is_it: &dyn Fn(&str) -> bool| {
            let called = self.names.iter().filter(|(name, _)| is_it(name));
            Some(Vec::from_iter(called.flat_map(|it| it.1).copied())).filter(|it| !it.is_empty())
        };
        let is_numbered = |name: &str| {
            name.strip_prefix(word)
                .is_some_and(|it| it.parse::<u8>().is_ok())
        };
        with(&|name| name == word)
            .or_else(|| with(&is_numbered))
            .or_else(|| with(&|name| name.eq_ignore_ascii_case(word) && !self.is_index(word)))
            .unwrap_or_default()
    }

    /// The slots that a name stands for, whichever of their elements it means.
    pub fn slots_of(&self, name: &Name) -> Vec<Id> {
        let name = self.unflattened(name);
        let mut slots = match self
            .names
            .get(&name.key())
            .filter(|_| name.key() != name.word)
        {
            Some(whole) => whole.clone(),
            None => {
                let step = |slots: Vec<Id>, index| {
                    slots
                        .into_iter()
                        .flat_map(|it| self.inside(it, index))
                        .collect()
                };
                name.indexes.iter().fold(self.called(&name.word), step)
            }
        };
        if name.is_length {
            // The "size" of an element that is a number is that number.
            let is_value =
                |id: Id| self.signature.is_some() && !name.indexes.is_empty() && self.is_number(id);
            let measure = |id| if is_value(id) { id } else { self.measure(id) };
            slots = slots.into_iter().map(measure).collect();
        }
        slots
    }

    /// A row stands for its own length, which is a constant.
    pub fn measure(&self, id: Id) -> Id {
        let slot = &self[id];
        match slot.form {
            Form::Value if !self.is_text(id) && self.is_list(slot.parent) => {
                self.length(slot.parent)
            }
            Form::Value if !self.is_text(id) => id,
            Form::Value | Form::List(_) => match self.fixed(self.length(id)) {
                Some(&Term::Slot(count)) => count,
                _ => self.length(id),
            },
            _ => id,
        }
    }

    /// A name on standard input calls values, so its subscripts lead nowhere further.
    fn inside(&self, id: Id, index: &Expr) -> Vec<Id> {
        let slot = &self[id];
        match (&slot.form, index.as_integer()) {
            (Form::List(_), _) => vec![self.element(id)],
            (Form::Row, Some(field)) => Vec::from_iter(slot.children.get(field as usize).copied()),
            (Form::Row, None) => slot.children.clone(),
            _ => vec![id],
        }
    }

    /// What an expression may stand for: one term, or one for each of `x1` and `x2`. None if a name in
    /// it is unknown.
    pub fn terms(&self, expr: &Expr) -> Option<Vec<Term>> {
        let wrapped = |inner: &Expr, wrap: fn(Box<Term>) -> Term| {
            Some(
                self.terms(inner)?
                    .into_iter()
                    .map(|it| wrap(it.into()))
                    .collect(),
            )
        };
        let terms = match expr {
            Expr::Number(number) => vec![Term::Number(*number)],
            Expr::Quoted(text) => vec![Term::Quoted(text.clone())],
            Expr::Name(name) => self.terms_of_name(name)?,
            Expr::Binary(op, sides) => pairs(self.terms(&sides[0])?, self.terms(&sides[1])?)
                .into_iter()
                .map(|(left, right)| left.join(*op, right))
                .collect(),
            Expr::Bars(inner) => match &**inner {
                Expr::Name(name) if self.slots_of(name).iter().any(|&it| !self.is_number(it)) => {
                    let length = Name {
                        is_length: true,
                        ..name.clone()
                    };
                    self.terms_of_name(&length)?
                }
                _ => wrapped(inner, Term::Magnitude)?,
            },
            Expr::Sum(inner) => wrapped(inner, Term::Sum)?,
            Expr::Tuple(_) | Expr::Dots => return None,
        };
        (1..=20).contains(&terms.len()).then_some(terms)
    }

    fn terms_of_name(&self, name: &Name) -> Option<Vec<Term>> {
        let name = &self.unflattened(name);
        let slots = self.slots_of(name);
        if slots.is_empty() {
            return self.terms_of_unknown(name);
        }
        if name.is_length {
            let length = |id: Id| match self[id].form {
                Form::Row => Term::integer(self[id].children.len() as i128),
                _ => Term::Slot(id),
            };
            return Some(slots.into_iter().map(length).collect());
        }
        let is_whole = self.names.contains_key(&name.key()) && name.key() != name.word;
        let fixed = name
            .indexes
            .iter()
            .filter(|it| self.position_of(it) == Position::Fixed);
        let is_field = self[self[slots[0]].parent].form == Form::Row && self.signature.is_some();
        match fixed.count().saturating_sub(usize::from(is_field)) {
            _ if is_whole => {}
            0 if matches!(self.position(name), Position::Beside(_)) => return None,
            0 => {}
            count if count == name.indexes.len() => return Some(vec![self.at(name)?]),
            _ => return None,
        }
        let values = |id: Id| match self[id].form {
            Form::Length => vec![id],
            _ => self.values(id),
        };
        Some(slots.into_iter().flat_map(values).map(Term::Slot).collect())
    }

    fn at(&self, name: &Name) -> Option<Term> {
        let &id = self.called(&name.word).first()?;
        let first = self
            .lists_around(id)
            .last()
            .map_or(self[id].first_index, |it| self[it].first_index);
        let position = |index| Some(self.terms(index)?.pop()?.plus(-first));
        let positions = name.indexes.iter().map(position).collect::<Option<_>>()?;
        Some(Term::At(*self.values(id).first()?, positions))
    }

    /// The position itself, or a product such as `HW`.
    fn terms_of_unknown(&self, name: &Name) -> Option<Vec<Term>> {
        if name.word == "i" && name.is_bare() {
            return Some(vec![Term::Index]);
        }
        let factor =
            |letter: char| Some(Term::Slot(*self.names.get(&letter.to_string())?.first()?));
        let (left, right) = name.word.chars().map(factor).collect_tuple()?;
        Some(vec![left?.join(Op::Multiply, right?)]).filter(|_| name.is_bare())
    }
}

/// Side by side where there are as many of each, and else each with each.
pub fn pairs(left: Vec<Term>, right: Vec<Term>) -> Vec<(Term, Term)> {
    match left.len() == right.len() {
        true => left.into_iter().zip(right).collect(),
        false => left.into_iter().cartesian_product(right).collect(),
    }
}
