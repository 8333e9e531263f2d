//! Traits: that values are positive, distinct or sorted, or that rows are the edges of a tree.

use itertools::Itertools;

use super::facts::Fact;
use super::subject::Subject;
use crate::math::{Comparison, Expr};
use crate::model::{Form, Id, Model, ROOT, Slot, Term};
use crate::phrases::{Meaning, Trait};
use crate::write::Ranges;

impl Fact<'_> {
    pub fn structure(&mut self, what: Trait) -> Option<Vec<Id>> {
        let slots = match what {
            _ if what.is_of_graphs() => return self.graph(what),
            Trait::Distinct => return self.distinct(),
            Trait::Permutation => return self.permutation(),
            Trait::Binary => return self.binary(),
            // The layout ties the lengths, and it has failed to if each text or row is still free.
            Trait::Rectangular => {
                let model = &*self.model;
                let is_long =
                    |&id: &Id| model.is_text(id) || model.signature.is_some() && model.is_list(id);
                let is_tied = |id: Id| model.fixed(model.length(id)).is_some();
                let has_rows = |&id: &Id| model.is_many(id);
                let (rows, wholes): (Vec<_>, Vec<_>) = model
                    .descendants(ROOT)
                    .into_iter()
                    .filter(is_long)
                    .partition(has_rows);
                let candidates = if rows.is_empty() { wholes } else { rows };
                return candidates.into_iter().any(is_tied).then(Vec::new);
            }
            // Between values that goes without saying. Within a text it cannot be said.
            Trait::SingleSpaced => {
                let has_spaces =
                    |it: &Slot| it.letters.contains(" ") || it.seen.letters.contains(&' ');
                return (!self.model.slots.iter().any(has_spaces)).then(Vec::new);
            }
            Trait::Text => self.texts()?,
            Trait::Integer | Trait::Decimal => {
                self.may_infer = what == Trait::Decimal;
                self.values(&|model, id| !model.is_count(id))?
            }
            // "The length is a natural number" says nothing of the elements.
            Trait::Positive | Trait::NonNegative if self.is_of_length() => Vec::new(),
            Trait::Positive | Trait::NonNegative => self.values(&Model::is_number)?,
            Trait::Balanced => self.values(&Model::is_text)?,
            _ => {
                let slots = self.values(&Model::is_many)?;
                let is_ordered = |&it: &Id| self.model.is_many(it) || self.model.is_text(it);
                Some(slots).filter(|slots| slots.iter().all(is_ordered))?
            }
        };
        for &id in &slots {
            self.model[id].traits.insert(what);
        }
        Some(slots)
    }

    fn is_of_length(&self) -> bool {
        match self.subject(&Model::is_number, &|_, _| true) {
            Some(Subject::Named(group)) => group.has_length(self.model),
            _ => self.noun().is_some_and(|it| it.is_count()) && self.model.signature.is_some(),
        }
    }

    /// "The string S", and not "the number of strings N".
    fn texts(&self) -> Option<Vec<Id>> {
        let after = &self.sentence.text[self.mark.bytes.end..];
        let is_modifier = regex!(r"^(의|에|들의| ?(개수|수|길이))").is_match(after)
            || regex!(r"(number|length) of( the| each)? $")
                .is_match(&self.sentence.text[..self.mark.bytes.start]);
        let mut slots = self
            .values(&|model, id| !model.is_count(id))
            .filter(|_| !is_modifier)?;
        slots.retain(|&it| !self.model.is_count(it));
        Some(slots)
    }

    fn binary(&mut self) -> Option<Vec<Id>> {
        let slots = self
            .values(&|model, id| !model.is_count(id) && (model.is_many(id) || model.is_text(id)))?;
        let is_binary = |&id: &Id| {
            self.model[id]
                .seen
                .letters
                .iter()
                .all(|it| "01".contains(*it))
        };
        slots.iter().all(is_binary).then_some(())?;
        slots
            .iter()
            .try_for_each(|&id| self.allow(id, &["0".into(), "1".into()]))?;
        Some(slots)
    }

    /// The rows that start with two numbers.
    fn graph(&mut self, what: Trait) -> Option<Vec<Id>> {
        let model = &*self.model;
        if model.names.contains_key("Node") {
            return Some(Vec::new());
        }
        let rows = model.descendants(ROOT).into_iter().filter(|&it| {
            let ends = model[it].children.get(..2).unwrap_or_default();
            model[it].form == Form::Row
                && model.is_list(model[it].parent)
                && ends.len() == 2
                && ends.iter().all(|&it| model.is_number(it))
        });
        let is_one_short = |&row: &Id| {
            let count = model.fixed(model.length(model[row].parent));
            count.is_some_and(|it| matches!(it.clone().plus(1), Term::Slot(_)))
        };
        let row = match what {
            Trait::Tree => rows.into_iter().find(is_one_short)?,
            _ => rows.into_iter().next()?,
        };
        self.model[row].traits.insert(what);
        Some(vec![row])
    }

    fn distinct(&mut self) -> Option<Vec<Id>> {
        let (slots, is_tuple) =
            match self.subject(&|model, id| !model.is_count(id), &Model::is_many)? {
                Subject::Slots(_) if self.is_of_an_unknown_list() => return None,
                Subject::Slots(slots) => {
                    let is_many = slots.iter().all(|&it| self.model.is_many(it));
                    let is_within_row = regex!(r"\u{e000} ?(수|정수|자연수)")
                        .is_match(&self.sentence.text)
                        || self.noun().is_some_and(|it| it.parts().len() > 1);
                    (slots, is_many && !is_within_row)
                }
                Subject::Named(group) => {
                    let values = group.values(self.model);
                    let is_whole =
                        group.members.len() == 1 && values.iter().all(|&it| self.model.is_many(it));
                    (values, group.is_tuple || is_whole)
                }
            };
        match is_tuple {
            true => self.distinct_rows(&slots)?,
            false => self.distinct_values(&slots)?,
        }
        Some(slots)
    }

    /// As in "no word is twice in the set S", where S is one of several lists that have no names.
    fn is_of_an_unknown_list(&self) -> bool {
        let model = &*self.model;
        let marks = self.sentence.marks.iter();
        let names = marks.filter(|it| it.meaning == Meaning::Name);
        let mut names = names.flat_map(|it| &it.operands).flat_map(Expr::names);
        let mut lists = (model.values(ROOT).into_iter())
            .filter(|&it| model.is_many(it) && model[it].name.is_empty())
            .filter_map(|it| model.lists_around(it).next());
        !lists.all_equal() && names.any(|it| model.slots_of(it).is_empty())
    }

    fn distinct_values(&mut self, slots: &[Id]) -> Option<()> {
        let is_alone = |&it: &Id| self.model.is_list(self.model[it].parent);
        if slots.len() == 1 || slots.iter().all(is_alone) {
            return slots.iter().try_for_each(|&it| self.distinct_rows(&[it]));
        }
        for (&one, &other) in slots.iter().tuple_combinations() {
            self.relate(
                Term::Slot(one),
                Comparison::Differs,
                Term::Slot(other),
                false,
            )?;
        }
        Some(())
    }

    /// No two repetitions have the same values in all these slots.
    pub fn distinct_rows(&mut self, slots: &[Id]) -> Option<()> {
        let model = &mut *self.model;
        let row = model[*slots.first()?].parent;
        match *slots {
            // A description can keep the rows of a grid apart, but not all its cells.
            [only]
                if model
                    .lists_around(only)
                    .filter(|&it| Some(it) != model.cases)
                    .count()
                    > 1 =>
            {
                return None;
            }
            [only] if model.is_many(only) || model.is_text(only) => {
                model[only].traits.insert(Trait::Distinct)
            }
            _ if !model.is_many(row) => return None,
            _ if slots == model[row].children => model[row].traits.insert(Trait::Distinct),
            _ if slots.len() == 2 && model[row].children.starts_with(slots) => {
                let is_undirected = model[row].traits.contains(&Trait::Simple);
                model[row].traits.insert(if is_undirected {
                    Trait::Simple
                } else {
                    Trait::Directed
                });
                model[row].traits.insert(Trait::Simple)
            }
            _ => return None,
        };
        Some(())
    }

    /// Distinct values, as many as their range has. That is 1 to their number, unless it is stated.
    fn permutation(&mut self) -> Option<Vec<Id>> {
        let named = self.values(&Model::is_many);
        let named = named.filter(|it| it.iter().all(|&it| self.model.is_many(it)));
        // In "the length N of the permutation", it is not N that is meant.
        let many = self
            .model
            .values(ROOT)
            .into_iter()
            .filter(|&it| self.model.is_many(it));
        let slots = named.or_else(|| Some(vec![many.exactly_one().ok()?]))?;
        // Unnamed values that share a row are a grid, of which each column is only a part.
        let is_cell = |&it: &Id| {
            let slot = &self.model[it];
            slot.name.is_empty()
                && self.model[slot.parent].form == Form::Row
                && self.model[slot.parent].children.len() > 1
        };
        (!slots.iter().any(is_cell)).then_some(())?;
        for &id in &slots {
            self.distinct_rows(&[id])?;
            let list = self.model.lists_around(id).next()?;
            let is_stated = self.sentence.has(Meaning::Between)
                || Ranges::stated(self.model).ends(id)[1].is_some();
            if !is_stated {
                let first = self.model[id].seen.range.map_or(1, |it| it.0);
                let last = Term::Slot(self.model.measure(list)).plus(first - 1);
                self.relate(
                    Term::integer(first),
                    Comparison::AtMost,
                    Term::Slot(id),
                    false,
                )?;
                self.relate(Term::Slot(id), Comparison::AtMost, last, false)?;
            }
        }
        Some(slots)
    }
}
