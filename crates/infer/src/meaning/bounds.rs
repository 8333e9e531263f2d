//! Bounds in words, such as "at most 100", and the relations that bounds become.

use itertools::Itertools;

use super::facts::Fact;
use super::subject::Subject;
use crate::math::{Comparison, Expr, Op};
use crate::model::{Form, Id, Model, ROOT, Relation, Term, pairs};
use crate::phrases::{Mark, Meaning, Trait};
use crate::write::Ranges;

impl Fact<'_> {
    /// Whether a word such as "length" stands between the subject and the mark, or just after it.
    pub fn is_about(&self, meaning: Meaning) -> bool {
        let at = &self.mark.bytes;
        let is_near = |it: &Mark| {
            let gap = self.sentence.text.get(it.bytes.end..at.start);
            let is_before = gap.is_some_and(|it| {
                meaning != Meaning::Length || !regex!(r"며|고[ ,]|;").is_match(it)
            });
            is_before
                || self
                    .sentence
                    .text
                    .get(at.end..it.bytes.start)
                    .is_some_and(|it| it.len() < 2)
        };
        self.sentence
            .marks
            .iter()
            .any(|it| it.meaning == meaning && is_near(it))
    }

    /// The numbers that it is said of. A text stands for its length.
    fn quantities(&self, lacks: Option<usize>) -> Option<Vec<Term>> {
        let own = &self.sentence.text[self.mark.bytes.start..];
        let unit = regex!(
            r"글자|\u{e000} ?(자|문자)|개 이하의 (알파벳|영|소문자|대문자)|character|letter"
        );
        let is_length = self.is_about(Meaning::Length)
            || self.mark.meaning == Meaning::LengthIs
            || self
                .nouns()
                .first()
                .is_some_and(|it| it.text.ends_with("길이"))
            || unit.is_match(own);
        let is_sum = self.is_about(Meaning::Sum);
        let ranges = Ranges::stated(self.model);
        let quantity = |model: &Model, id: Id| match model[model[id].parent].form {
            _ if model.is_text(id) => model.measure(id),
            Form::List(_) if is_length && model.signature.is_some() => model.measure(id),
            _ => id,
        };
        let counts_rows = self.model.signature.is_some()
            && !is_length
            && self.noun().is_some_and(|it| {
                !it.is_of_each()
                    && (it.is_count() || regex!(r"^[가-힣]* ?\u{e000} ?[개명대]").is_match(own))
            });
        let quantity = |model: &Model, id: Id| match model.lists_around(id).last() {
            Some(list) if counts_rows => model.measure(list),
            _ => quantity(model, id),
        };
        let suits = |model: &Model, id: Id| {
            let is_long = model.is_text(id) || model.signature.is_some() && model.is_many(id);
            let has_lengths = model.values(ROOT).into_iter().any(|it| model.is_text(it));
            let is_a_length = model[id]
                .label
                .iter()
                .any(|it| it == "길이" || it == "length");
            counts_rows
                || if is_length && has_lengths {
                    is_long
                } else {
                    model.is_number(id) && (!is_length || is_long || is_a_length)
                }
        };
        let lacks = |model: &Model, id: Id| {
            is_sum || lacks.is_none_or(|end| ranges.ends(quantity(model, id))[end].is_none())
        };
        let terms = match self.subject(&suits, &lacks)? {
            Subject::Slots(slots) => {
                let quantities = slots.into_iter().map(|it| quantity(self.model, it));
                quantities.unique().map(Term::Slot).collect()
            }
            Subject::Named(group) => {
                let measured = |member: &Expr| match member {
                    Expr::Name(name)
                        if is_length
                            && self
                                .model
                                .slots_of(name)
                                .iter()
                                .any(|&it| !self.model.is_number(it)) =>
                    {
                        Expr::Bars(member.clone().into())
                    }
                    _ => member.clone(),
                };
                let terms = group
                    .members
                    .iter()
                    .map(|it| self.model.terms(&measured(it)));
                terms.collect::<Option<Vec<_>>>()?.concat()
            }
        };
        let wrapped = |term: Term| match () {
            () if is_sum => Term::Sum(term.into()),
            () if self.is_about(Meaning::Magnitude) => Term::Magnitude(term.into()),
            () => term,
        };
        Some(terms.into_iter().map(wrapped).collect())
    }

    pub fn bounds(&mut self, bounds: &[(Comparison, &Expr)]) -> Option<Vec<Id>> {
        if self.is_about(Meaning::Answer) {
            for (link, bound) in bounds {
                self.model
                    .promises
                    .push((*link, bound.as_integer()?, self.number));
            }
            return Some(Vec::new());
        }
        self.name_nouns(bounds.iter().map(|it| it.1));
        let (link, _) = bounds.last()?;
        let lacks = (link.is_rising() || *link == Comparison::Equal)
            .then_some(1)
            .or(link.is_falling().then_some(0));
        let quantities = self.quantities(lacks)?;
        for (link, bound) in bounds {
            let ends = self.model.terms(bound)?;
            for (quantity, end) in pairs(quantities.clone(), ends) {
                self.relate(quantity, *link, end, false)?;
            }
        }
        Some(quantities.iter().flat_map(Term::slots).collect())
    }

    pub fn remainder(&mut self, divisor: &Expr, remainder: i128) -> Option<Vec<Id>> {
        self.may_infer = self.noun().is_some();
        let quantities = self.quantities(None)?;
        for (quantity, divisor) in pairs(quantities.clone(), self.model.terms(divisor)?) {
            let left = self.as_number(quantity)?.join(Op::Remainder, divisor);
            self.relate(left, Comparison::Equal, Term::integer(remainder), false)?;
        }
        Some(quantities.iter().flat_map(Term::slots).collect())
    }

    /// A number of up to so many digits. One that 64 bits cannot hold is a text.
    pub fn long_number(&mut self, id: Id, digits: i128) -> Option<()> {
        if digits <= 18 && !self.model.is_text(id) {
            let limit = Term::integer(Op::Power.apply(10, digits)?);
            return self.relate(Term::Slot(id), Comparison::Less, limit, false);
        }
        (self.model[id].form == Form::Value).then_some(())?;
        let is_number = !self.model[id].traits.contains(&Trait::Text);
        self.model[id].traits.insert(Trait::Glued);
        self.model[id].letters.insert("0-9".into());
        if is_number {
            let first = Term::Initial(id);
            let relation = Relation::new(
                first,
                Comparison::Differs,
                Term::Quoted("0".into()),
                Some(self.number),
            );
            let has_zero = self.model[id]
                .seen
                .words
                .iter()
                .any(|it| it.starts_with('0'));
            self.model.relations.extend((!has_zero).then_some(relation));
        }
        self.relate(
            Term::Slot(self.model.length(id)),
            Comparison::AtMost,
            Term::integer(digits),
            false,
        )
    }

    /// A text that is compared with a number is its length, unless it is a number after all.
    pub fn as_number(&mut self, term: Term) -> Option<Term> {
        let model = &mut *self.model;
        match term {
            Term::Slot(id) if model.is_text(id) => {
                let slot = &mut model[id];
                let is_only_said =
                    slot.kind.is_none() && !slot.seen.has_words && slot.letters.is_empty();
                if is_only_said && !slot.traits.contains(&Trait::Glued) && self.mark.chain.is_some()
                {
                    slot.traits.remove(&Trait::Text);
                    return Some(term);
                }
                let is_long_number = slot.seen.has_only_numbers() && self.mark.chain.is_some();
                (!is_long_number).then(|| Term::Slot(model.measure(id)))
            }
            Term::Sum(inner) => Some(Term::Sum(self.as_number(*inner)?.into())),
            _ => Some(term),
        }
    }

    pub fn relate(
        &mut self,
        left: Term,
        link: Comparison,
        right: Term,
        is_implied: bool,
    ) -> Option<()> {
        let is_text = |term: &Term| {
            matches!(term, Term::Quoted(_))
                || matches!(*term, Term::Slot(id) if self.model.is_text(id))
        };
        let is_stamp =
            |term: &Term| matches!(*term, Term::Slot(id) if self.model.stamps(id).is_some());
        let (left, right) = match is_text(&left)
            && is_text(&right)
            && (matches!(link, Comparison::Equal | Comparison::Differs) || is_stamp(&left))
        {
            true => (left, right),
            false => (self.as_number(left)?, self.as_number(right)?),
        };
        // A description counts positions from 1, wherever the statement starts.
        let first = left
            .slots()
            .into_iter()
            .chain(right.slots())
            .map(|it| self.model[it].first_index)
            .next();
        let position = |term| match term {
            Term::Index => term.plus(first.unwrap_or(1) - 1),
            other => other,
        };
        let mut relation = Relation::new(position(left), link, position(right), Some(self.number));
        relation.is_implied = is_implied;
        let Relation {
            left, link, right, ..
        } = &mut relation;
        let is_free_length = |term: &Term| matches!(*term, Term::Slot(id) if self.model[id].form == Form::Length && self.model.fixed(id).is_none());
        if *link == Comparison::Equal
            && is_free_length(right)
            && (!is_free_length(left) || left.slots() < right.slots())
        {
            std::mem::swap(left, right);
        }
        match (&*left, *link, &*right) {
            (Term::Magnitude(inner), _, _)
                if link.is_rising() && matches!(**inner, Term::Slot(_)) =>
            {
                self.relate(
                    Term::integer(0).join(Op::Subtract, right.clone()),
                    *link,
                    (**inner).clone(),
                    is_implied,
                )?;
                return self.relate((**inner).clone(), *link, right.clone(), is_implied);
            }
            (_, Comparison::Equal | Comparison::AtMost, _) if left == right => return Some(()),
            (Term::Number(_), _, Term::Number(_)) => {
                let holds = left.as_integer()? < right.as_integer()? && *link != Comparison::Equal;
                return holds.then_some(());
            }
            _ => {}
        }
        let is_same = |it: &Relation| {
            (&it.left, it.link, &it.right) == (left, *link, right) && !it.is_implied
        };
        if !self.model.relations.iter().any(is_same) {
            self.model.relations.push(relation);
        }
        Some(())
    }
}
