//! The least and the greatest value of each slot, as far as constants tell.

use crate::guess::spelling::rounded;
use crate::math::{Comparison, Op};
use crate::model::{Form, Id, Model, ROOT, Relation, Term};
use crate::phrases::Trait;

/// Bounds are passed along relations so many times.
const ROUNDS: usize = 6;
/// The test cases of a generated input, where the statement does not say how many there may be.
pub const USUAL_CASES: i128 = 10;

/// The lower and the upper end, in the slot's own decimal places.
pub type Ends = [Option<i128>; 2];

pub struct Ranges<'a> {
    model: &'a Model,
    ends: Vec<Ends>,
    guessed: Vec<bool>,
    open: Vec<bool>,
}

impl Ranges<'_> {
    pub fn ends(&self, id: Id) -> Ends {
        self.ends[id]
    }

    pub fn is_guessed(&self, id: Id) -> bool {
        self.guessed[id]
    }

    /// Whether any greater value is valid too, and the upper end is only for generated inputs.
    pub fn is_open(&self, id: Id) -> bool {
        self.open[id]
    }
}

impl<'a> Ranges<'a> {
    /// What the statement has said.
    pub fn stated(model: &'a Model) -> Self {
        let of_options = |id: Id| {
            let slot = &model[id];
            if slot.options.is_empty() || model.outgrows_options(id) {
                return [None; 2];
            }
            let numbers = slot
                .options
                .iter()
                .chain(&slot.seen.words)
                .filter_map(|it| it.parse::<i128>().ok());
            [numbers.clone().min(), numbers.max()]
        };
        let mut ranges = Self {
            model,
            ends: (0..model.slots.len()).map(of_options).collect(),
            open: vec![false; model.slots.len()],
            guessed: model.slots.iter().map(|it| it.is_guessed).collect(),
        };
        ranges.propagate();
        ranges
    }

    /// With what goes without saying, and then with guesses from the samples.
    pub fn completed(model: &'a Model) -> Self {
        let mut ranges = Self::stated(model);
        let is_quantity = |&id: &Id| match model[id].form {
            Form::Length => {
                !model.is_number(model[id].parent)
                    && model[model[id].parent].kind != Some(banrye_text::signature::Kind::Bool)
            }
            _ => model.is_number(id),
        };
        let mut quantities = model.descendants(ROOT);
        quantities.retain(is_quantity);
        for &id in &quantities {
            let slot = &model[id];
            let least_seen = slot.seen.range.map_or(1, |it| it.0);
            let is_natural = model.is_count(id) || slot.traits.contains(&Trait::Positive);
            let natural = is_natural.then_some(least_seen.clamp(0, 1));
            let natural = natural.or(slot.traits.contains(&Trait::NonNegative).then_some(0));
            let least = &mut ranges.ends[id][0];
            let is_stricter = *least == Some(0)
                && slot.traits.contains(&Trait::Positive)
                && places(model, id) == 0;
            *least = least.filter(|_| !is_stricter).or(natural);
        }
        ranges.propagate();
        // What bounds others is guessed first.
        quantities.sort_by_key(|&id| (model[id].form == Form::Length, !model.is_count(id)));
        for id in quantities {
            if ranges.ends[id].contains(&None) {
                ranges.guess(id);
                ranges.propagate();
            }
        }
        ranges
    }

    fn guess(&mut self, id: Id) {
        let model = self.model;
        let slot = &model[id];
        let unit = 10_i128.pow(places(model, id));
        let (least, most) = slot.seen.range.unwrap_or((1, 1));
        let reach =
            |value: i128| i128::from(rounded(value.abs().try_into().unwrap_or(i64::MAX))) * unit;
        let [low, high] = self.ends[id];
        let is_letter =
            slot.form == Form::Length && slot.seen.only() == Some(1) && model.is_text(slot.parent);
        let counts_cases = model.cases.is_some_and(|cases| {
            id == model.length(cases) || model.fixed(model.length(cases)) == Some(&Term::Slot(id))
        }) || model.is_count(id)
            && slot.label.iter().any(|it| it.starts_with("테스트"));
        let is_row = slot.form == Form::Length
            && model.signature.is_some()
            && model.is_list(slot.parent)
            && model.is_many(id);
        if let Some(width) = slot
            .seen
            .only()
            .filter(|_| is_row && low.is_none_or(|it| it <= 1))
        {
            self.ends[id] = [Some(width); 2];
            self.guessed[id] = true;
            return;
        }
        let low = low.unwrap_or(if least < 0 {
            -reach(least)
        } else {
            least.min(1).min(high.unwrap_or(1)) * unit
        });
        let guess = match () {
            () if is_letter => 1,
            () if counts_cases => USUAL_CASES.max(most),
            () => reach(most).max(low.saturating_add(9)),
        };
        self.ends[id] = [Some(low), Some(high.unwrap_or(guess))];
        // Where only the upper end is stated, the values from 1 up keep the statement.
        self.guessed[id] =
            !is_letter && !counts_cases && (high.is_none() || low != unit && low != 0);
        self.open[id] = counts_cases && high.is_none() && slot.form == Form::Value;
    }

    fn propagate(&mut self) {
        for _ in 0..ROUNDS {
            let before = self.ends.clone();
            for relation in &self.model.relations {
                let Relation {
                    left, link, right, ..
                } = relation;
                if link.is_rising() || *link == Comparison::Equal {
                    self.order(left, i128::from(*link == Comparison::Less), right);
                }
                if *link == Comparison::Equal {
                    self.order(right, 0, left);
                }
            }
            if self.ends == before {
                break;
            }
        }
    }

    /// `lower` plus `gap` is at most `upper`.
    fn order(&mut self, lower: &Term, gap: i128, upper: &Term) {
        let places = |term: &Term| term.slots().first().map_or(0, |&it| places(self.model, it));
        let (of_lower, of_upper) = (places(lower), places(upper));
        if let Some(most) = self.of(upper, of_lower)[1] {
            self.limit(lower, most.saturating_sub(gap));
        }
        if let (&Term::Slot(id), Some(least)) = (upper, self.of(lower, of_upper)[0]) {
            self.ends[id][0] = self.ends[id][0].max(Some(least.saturating_add(gap)));
        }
    }

    /// No part of a sum or a product of natural numbers is greater than the whole.
    fn limit(&mut self, term: &Term, most: i128) {
        let least = |term| self.of(term, 0)[0];
        match term {
            &Term::Slot(id) => {
                self.ends[id][1] = Some(self.ends[id][1].map_or(most, |it| it.min(most)))
            }
            Term::Sum(inner) if least(inner) >= Some(0) => self.limit(inner, most),
            Term::Binary(op @ (Op::Add | Op::Multiply), sides) => {
                let unit = i128::from(*op == Op::Multiply);
                for (side, other) in [(&sides[0], least(&sides[1])), (&sides[1], least(&sides[0]))]
                {
                    let inverse = if unit == 1 { Op::Divide } else { Op::Subtract };
                    if let Some(most) = other
                        .filter(|it| *it >= unit)
                        .and_then(|it| inverse.apply(most, it))
                    {
                        self.limit(side, most);
                    }
                }
            }
            Term::Binary(Op::Subtract, sides) if sides[1].as_integer().is_some() => {
                self.limit(
                    &sides[0],
                    most.saturating_add(sides[1].as_integer().unwrap_or(0)),
                );
            }
            _ => {}
        }
    }

    /// The ends of a term, in units of so many decimal places.
    pub fn of(&self, term: &Term, places: u32) -> Ends {
        match term {
            Term::Number(number) => [number.scaled(places); 2],
            &Term::Slot(id) | &Term::At(id, _) if self::places(self.model, id) == places => {
                self.ends[id]
            }
            Term::Index => {
                let lists = self
                    .model
                    .descendants(ROOT)
                    .into_iter()
                    .filter(|&it| self.model.is_list(it));
                [
                    Some(1),
                    lists
                        .filter_map(|it| self.ends[self.model.length(it)][1])
                        .max(),
                ]
            }
            Term::Binary(op, sides) if places == 0 => {
                let [left, right] = [0, 1].map(|it| self.of(&sides[it], 0));
                let apply = |one: usize, other: usize| op.apply(left[one]?, right[other]?);
                let is_natural = left[0] >= Some(0) && right[0] >= Some(0);
                match op {
                    Op::Min => [apply(0, 0), apply(1, 1).or(left[1]).or(right[1])],
                    Op::Add | Op::Max => [apply(0, 0), apply(1, 1)],
                    Op::Subtract => [apply(0, 1), apply(1, 0)],
                    Op::Multiply | Op::Power if is_natural => [apply(0, 0), apply(1, 1)],
                    Op::Divide if is_natural => [apply(0, 1), apply(1, 0)],
                    _ => [None; 2],
                }
            }
            _ => [None; 2],
        }
    }
}

pub fn places(model: &Model, id: Id) -> u32 {
    let slot = &model[id];
    let is_decimal = slot.traits.contains(&Trait::Decimal)
        || slot.kind == Some(banrye_text::signature::Kind::Double);
    match model.is_number(id) {
        true => slot
            .places
            .max(slot.seen.places)
            .max(u32::from(is_decimal))
            .min(9),
        false => 0,
    }
}
