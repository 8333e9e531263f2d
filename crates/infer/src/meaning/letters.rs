//! The letters that a text may have, and the few values that a slot may take.

use itertools::Itertools;

use super::facts::Fact;
use crate::math::{Comparison, Expr};
use crate::model::{Id, Model, ROOT, Slot, Term};
use crate::phrases::{Meaning, Trait};
use crate::write::Ranges;

impl Fact<'_> {
    pub fn occurrences(&mut self, value: &Expr, link: Comparison) -> Option<Vec<Id>> {
        let word = value.as_word()?;
        let has_it = |model: &Model, id: Id| {
            model.is_text(id)
                && word.chars().all(|it| {
                    model[id].seen.letters.contains(&it) || model[id].letters.contains(&word)
                })
        };
        let id = self
            .model
            .values(ROOT)
            .into_iter()
            .filter(|&it| has_it(self.model, it))
            .exactly_one()
            .ok()?;
        self.relate(
            Term::Count(id, Term::Quoted(word).into()),
            link,
            Term::integer(1),
            false,
        )?;
        Some(vec![id])
    }

    pub fn no_leading_zero(&mut self) -> Option<Vec<Id>> {
        let slots = self.values(&|_, _| true)?;
        for &id in &slots {
            let (first, zero) = match () {
                () if self.model.is_text(id) => (Term::Initial(id), Term::Quoted("0".into())),
                () if self.model.is_list(self.model[id].parent)
                    && self.model.signature.is_some() =>
                {
                    (Term::At(id, vec![Term::integer(0)]), Term::integer(0))
                }
                () => continue,
            };
            self.relate(first, Comparison::Differs, zero, false)?;
        }
        Some(slots)
    }

    /// "From 0 to 9", said of a text.
    pub fn digits(&mut self, low: &Expr, high: &Expr) -> Option<Vec<Id>> {
        let digit = |it: &Expr| it.as_integer().filter(|it| (0..10).contains(it));
        let letters = format!("{}-{}", digit(low)?, digit(high)?);
        let slots = self.values(&|model, id| !model.is_count(id))?;
        let is_of_texts = !self.is_about(Meaning::Length)
            && !self.names_a_length()
            && slots.iter().all(|&it| self.model.is_text(it));
        is_of_texts.then(|| self.letters(&letters))?
    }

    pub fn alphabetic(&mut self) -> Option<Vec<Id>> {
        let has_case = |it: &Slot| it.letters.contains("a-z") || it.letters.contains("A-Z");
        if self
            .values(&Model::is_text)
            .is_some_and(|it| it.iter().all(|&it| has_case(&self.model[it])))
        {
            return Some(Vec::new());
        }
        let slots = self.letters("A-Za-z")?;
        for &id in &slots {
            self.model[id].traits.insert(Trait::Alphabetic);
        }
        Some(slots)
    }

    pub fn letters(&mut self, letters: &str) -> Option<Vec<Id>> {
        let mut slots = self.values(&|model, id| {
            model.is_text(id)
                || model[id].kind.is_none()
                    && model[id].seen.range.is_none()
                    && !model[id].traits.contains(&Trait::Integer)
        })?;
        let is_unseen = |id: Id| {
            self.model[id].kind.is_none()
                && self.model[id].seen.range.is_none()
                && !self.model[id].traits.contains(&Trait::Integer)
        };
        slots.retain(|&it| self.model.is_text(it) || is_unseen(it));
        for &id in &slots {
            let slot = &mut self.model[id];
            slot.traits.insert(Trait::Text);
            // "Lower case" says more than "the alphabet" did.
            if slot.traits.remove(&Trait::Alphabetic) && letters.contains(['a', 'A']) {
                slot.letters.retain(|it| it != "a-z" && it != "A-Z");
            }
            let parts = regex!(r".-.|.").find_iter(letters);
            self.model[id]
                .letters
                .extend(parts.map(|it| it.as_str().into()));
        }
        // Of a number, "digits" says nothing new.
        (!slots.is_empty() || letters == "0-9").then_some(slots)
    }

    pub fn options(&mut self, options: &[Expr]) -> Option<Vec<Id>> {
        (!self.names_a_length()).then_some(())?;
        let is_literal = |it: &Expr| {
            it.as_name()
                .is_none_or(|it| self.model.slots_of(it).is_empty())
        };
        let words = options
            .iter()
            .map(|it| it.as_word().filter(|_| is_literal(it)))
            .collect::<Option<Vec<_>>>()?;
        let are_numbers = words.iter().all(|it| it.parse::<i64>().is_ok());
        let ranges = Ranges::stated(self.model);
        let suits = |model: &Model, id: Id| {
            model.is_text(id)
                || model[id].seen.range.is_none()
                    && !model.is_count(id)
                    && ranges.ends(id)[1].is_none()
                || are_numbers
                    && (ranges.ends(id)[1].is_none() || !model[id].options.is_empty())
                    && !model.is_count(id)
        };
        let slots = self.values(&suits)?;
        let is_all = |&id: &Id| self.model.is_text(id) || self.model[id].seen.is_among(&words);
        if self.mark.meaning == Meaning::Options && !slots.iter().all(is_all) {
            return None;
        }
        // A legend tells what some values mean, and a stated range has the others.
        let is_bounded = |id: Id| ranges.ends(id)[1].is_some() && self.model[id].options.is_empty();
        let is_open = |id: &Id| self.mark.meaning != Meaning::Legend || !is_bounded(*id);
        for id in slots.iter().copied().filter(is_open).collect_vec() {
            self.allow(id, &words)?;
        }
        Some(slots)
    }

    /// Adds values that a slot may have. Single characters of a text are its letters.
    pub fn allow(&mut self, id: Id, words: &[String]) -> Option<()> {
        let is_text = self.model.is_text(id) || words.iter().any(|it| it.parse::<i64>().is_err());
        let slot = &mut self.model[id];
        if is_text {
            if slot.seen.has_only_numbers()
                && slot.kind.is_none()
                && !slot.traits.contains(&Trait::Text)
                && !slot.traits.contains(&Trait::Glued)
            {
                return None;
            }
            slot.traits.insert(Trait::Text);
        }
        for word in words {
            let is_set_of_letters = !word.contains(char::is_alphanumeric)
                && (!slot.seen.words.contains(word) || !slot.letters.is_empty());
            if is_text && (word.chars().count() == 1 || is_set_of_letters) {
                slot.letters.extend(word.chars().map(String::from));
            } else if !slot.options.contains(word) {
                slot.options.push(word.clone());
            }
        }
        Some(())
    }
}
