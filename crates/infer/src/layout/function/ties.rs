//! Lengths that the samples show to be tied: to an argument, or to each other.

use itertools::Itertools;
use serde_json::Value;

use super::{MOST_FIELDS, Reader};
use crate::math::{Chain, Expr};
use crate::model::{Id, Term};
use crate::phrases::{Mark, Meaning, Sentence, Trait};

impl Reader<'_> {
    /// A length that no sentence names is the argument that equals it in every sample, as `n` does
    /// beside a grid of `n` rows. Where the samples have one length, or two such arguments, that is a
    /// guess.
    pub fn counted(&mut self, sentences: &[Sentence]) {
        let marks = sentences.iter().flat_map(|it| &it.marks);
        let names = marks.flat_map(Mark::names).filter(|it| it.is_length);
        let named = names.flat_map(|it| self.model.slots_of(it)).collect_vec();
        let mut taken = Vec::new();
        for (position, is_inner) in (0..self.arguments.len()).cartesian_product([false, true]) {
            let length = self.free_length(self.arguments[position], is_inner);
            let Some(length) = length.filter(|it| !named.contains(it)) else {
                continue;
            };
            let mut counts = self.counts_of(position, is_inner);
            let model = &mut self.model;
            let varies = model[length].seen.only().is_none();
            counts.retain(|&it| varies || matches!(&*model[it].name, "n" | "m" | "N" | "M"));
            if let Some(&count) = counts.iter().min_by_key(|it| taken.contains(*it)) {
                taken.push(count);
                model[length].is_guessed = !varies || counts.len() > 1;
                model.fix(length, Term::Slot(count));
            }
        }
    }

    /// The length of an array or of its elements, if the samples show it and nothing fixes it yet.
    fn free_length(&self, array: Id, is_inner: bool) -> Option<Id> {
        let model = &self.model;
        model.is_list(array).then_some(())?;
        let owner = if is_inner {
            model.element(array)
        } else {
            array
        };
        let length = (model.is_list(owner) || model.is_text(owner)).then(|| model.length(owner))?;
        (model[length].seen.range.is_some() && model.fixed(length).is_none()).then_some(length)
    }

    /// The arguments that equal that length in every sample.
    fn counts_of(&self, position: usize, is_inner: bool) -> Vec<Id> {
        let is_count = |other: usize| {
            self.calls.rows.iter().all(|(values, _)| {
                let elements = values[position].as_array().filter(|_| is_inner);
                let owners = elements.map_or(&values[position..=position], Vec::as_slice);
                let mut lengths = owners.iter().map(width);
                lengths.all(|it| it.is_some_and(|it| values[other] == it))
            })
        };
        let counts = (0..self.arguments.len()).filter(|&it| is_count(it));
        counts.map(|it| self.arguments[it]).collect()
    }

    /// Arrays that are equally long in every sample are kept so. Korean statements often leave it
    /// unsaid that they are the columns of one table.
    pub fn columns(&mut self, sentences: &[Sentence]) {
        let widths = |position: usize| {
            let rows = self.calls.rows.iter();
            rows.map(|it| Some(it.0[position].as_array()?.len()))
                .collect::<Option<Vec<_>>>()
        };
        let arguments = self.arguments.iter().copied().enumerate();
        for ((one, first), (other, second)) in arguments.tuple_combinations() {
            let model = &mut self.model;
            let is_free = |id: Id| model.is_list(id) && model.fixed(model.length(id)).is_none();
            let varies = widths(one).is_some_and(|it| !it.iter().all_equal());
            let is_korean = sentences.iter().any(|it| it.is_korean);
            let is_said = sentences
                .iter()
                .any(|it| it.has(Meaning::Is(Trait::Rectangular)));
            if is_korean
                && (varies || is_said)
                && widths(one) == widths(other)
                && is_free(first)
                && is_free(second)
            {
                model.fix(model.length(second), Term::Slot(model.length(first)));
            }
        }
    }

    /// Rows that are equally long in every sample are kept so: a grid may need that, and nothing needs
    /// the opposite. Words of a list are equally long only by design.
    pub fn rectangles(&mut self, sentences: &[Sentence]) {
        let is_said = sentences
            .iter()
            .any(|it| it.has(Meaning::Is(Trait::Rectangular)));
        for (position, list) in self.arguments.clone().into_iter().enumerate() {
            let model = &self.model;
            let Some(row) = model.is_list(list).then(|| model.element(list)) else {
                continue;
            };

            let is_grid = regex!("(?i)grid|board|map|matrix|park|maze|land|picture|paper")
                .is_match(&model[list].name);
            let chains = sentences
                .iter()
                .flat_map(|it| &it.marks)
                .filter_map(|it| it.chain.as_ref());
            let mut bounded = chains
                .filter(|it| it.links[0].is_rising())
                .flat_map(Chain::members)
                .filter_map(Expr::as_name);
            let is_bounded =
                model.is_list(row) && bounded.any(|it| model.slots_of(it) == [model.length(row)]);
            let may_be = model.is_list(row) || model.is_text(row) && (is_grid || is_said);
            if may_be
                && model.fixed(model.length(row)).is_none()
                && model[model.length(row)]
                    .seen
                    .only()
                    .is_none_or(|it| it > MOST_FIELDS as i128 || is_grid || is_bounded)
                && self
                    .calls
                    .arrays(position)
                    .all(|rows| rows.iter().map(width).all_equal())
            {
                self.hoist(model.length(row), &format!("{}_width", model[list].name), 0);
            }
        }
    }
}

fn width(row: &Value) -> Option<usize> {
    row.as_array().map(Vec::len).or(row.as_str().map(str::len))
}
