//! Values that have a form: times, dates, and rows of several fields.

use itertools::Itertools;

use super::facts::Fact;
use crate::math::{Expr, Name};
use crate::model::{Form, Id, Model, ROOT, are_built_alike};
use crate::write::Ranges;

impl Fact<'_> {
    /// The layout has followed a format if it has texts of that build, or a field for each word.
    pub fn format(&self, format: &Expr) -> Option<Vec<Id>> {
        let model = &*self.model;
        let format = format.as_word()?;
        let is_stamp = regex!("(?i)^[hmsyd:.-]+$").is_match(&format);
        let has_it = |id: Id| match model[id].form {
            Form::Row if model.signature.is_some() => {
                let names = model[id].children.iter().map(|&it| &model[it].name);
                names.eq(format.split(' '))
            }
            _ => is_stamp && is_built_like(model, id, &format),
        };
        model
            .descendants(ROOT)
            .into_iter()
            .any(has_it)
            .then(Vec::new)
    }

    /// The layout has followed `edges[i] = [u, v]` if `edges` has rows, or `u` is a field.
    pub fn fields(&self, row: &Name, fields: &[Expr]) -> Option<Vec<Id>> {
        let model = &*self.model;
        let slots = match model.slots_of(row) {
            slots if slots.is_empty() => {
                let names = fields.iter().filter_map(Expr::as_name);
                let fields = names.flat_map(|it| model.slots_of(it));
                fields.map(|it| model[it].parent).collect_vec()
            }
            slots => slots.iter().flat_map(|&it| model.descendants(it)).collect(),
        };
        let has_row = slots.iter().any(|&it| model[it].form == Form::Row);
        (has_row || model.signature.is_none()).then(Vec::new)
    }

    /// And `[u, v]` alone, if some row is so wide.
    pub fn row(&self, fields: &[Expr]) -> Option<Vec<Id>> {
        let mut slots = self
            .model
            .descendants(ROOT)
            .into_iter()
            .map(|it| &self.model[it]);
        slots
            .any(|it| it.form == Form::Row && it.children.len() == fields.len())
            .then(Vec::new)
    }

    /// From `"00:00"` to `"23:59"`.
    pub fn stamps(&mut self, first: &str, last: &str) -> Option<Vec<Id>> {
        let suits = |model: &Model, id: Id| is_built_like(model, id, first);
        let slots = self.values(&suits)?;
        slots
            .iter()
            .all(|&it| suits(self.model, it))
            .then_some(())?;
        for &id in &slots {
            self.model[id].stamps = Some([first.into(), last.into()]);
        }
        Some(slots)
    }
}

fn is_built_like(model: &Model, id: Id, text: &str) -> bool {
    let stamps = model.stamps(id);
    stamps.is_some_and(|[first, _]| are_built_alike(first, text))
}

/// A word in a record is seldom free. Unless it is described in full, it is guessed to come from an
/// earlier list if the samples allow that, and else to be one of the words that they have.
pub fn guess_words(model: &mut Model, fits: &dyn Fn(&Model) -> bool) {
    let texts = model.values(ROOT).into_iter();
    let texts = texts.filter(|&it| model.is_text(it) && model.is_many(it));
    let texts = texts.collect_vec();
    for (position, &id) in texts.iter().enumerate() {
        let slot = &model[id];
        if !model[slot.parent].is_record || is_described(model, id) {
            continue;
        }
        let mut guess = model.clone();
        guess[id].is_guessed = true;
        guess[id].letters.clear();
        let pools = texts[..position].iter();
        let pools = pools.filter(|&&it| model[it].parent != slot.parent);
        let mut guesses = pools.map(|&it| (Some(it), Vec::new())).collect_vec();
        guesses.push((None, slot.seen.words.iter().cloned().collect()));
        for (pool, options) in guesses {
            (guess[id].pool, guess[id].options) = (pool, options);
            if fits(&guess) {
                *model = guess;
                break;
            }
        }
    }
}

fn is_described(model: &Model, id: Id) -> bool {
    let slot = &model[id];
    slot.pool.is_some()
        || model.stamps(id).is_some()
        || slot.seen.is_among(&slot.options)
        || !slot.letters.is_empty() && Ranges::stated(model).ends(model.length(id))[1].is_some()
}
