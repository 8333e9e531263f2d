//! What a wording is said of, by the names that stand beside it.

use std::ops::Range;

use super::facts::Fact;
use super::unnamed::{Noun, Test};
use crate::math::{Expr, Name};
use crate::model::{Form, Id, Model};
use crate::phrases::{Mark, Meaning};

/// Names that stand together, as in "A, B and C".
pub struct Group {
    bytes: Range<usize>,
    pub members: Vec<Expr>,
    is_topic: bool,
    /// Whether they stand in brackets, as a point does.
    pub is_tuple: bool,
}

impl Group {
    pub fn values(&self, model: &Model) -> Vec<Id> {
        let names = self.members.iter().flat_map(Expr::names);
        let slots = names.flat_map(|it| model.slots_of(it));
        slots.flat_map(|it| model.values(model.owner(it))).collect()
    }

    pub fn has_length(&self, model: &Model) -> bool {
        let names = self.members.iter().flat_map(Expr::names);
        let mut slots = names.flat_map(|it| model.slots_of(it));
        slots.any(|it| model[it].form == Form::Length)
    }
}

pub enum Subject {
    Named(Group),
    Slots(Vec<Id>),
}

impl Fact<'_> {
    fn is_known(&self, expr: &Expr) -> bool {
        let is_known = |name: &&Name| !self.model.slots_of(name).is_empty();
        !expr.is_constant() && expr.names().iter().all(is_known)
    }

    /// The bytes that speak of the same line of the input as the mark.
    pub fn clause(&self) -> Range<usize> {
        let is_start = |it: &&Mark| {
            matches!(
                it.meaning,
                Meaning::Line | Meaning::Lines | Meaning::LinesBetween
            )
        };
        let starts = self
            .sentence
            .marks
            .iter()
            .filter(is_start)
            .map(|it| it.bytes.start);
        let (before, after): (Vec<_>, Vec<_>) = starts.partition(|&it| it <= self.mark.bytes.start);
        before.last().copied().unwrap_or(0)
            ..after.first().copied().unwrap_or(self.sentence.text.len())
    }

    fn groups(&self) -> Vec<Group> {
        let text = &self.sentence.text;
        let joiner = regex!(r"^\s*(\(\u{e003}\))?\s*(,|와|과|및|and|, and|, 그리고)\s*$");
        let clause = self.clause();
        let mut groups: Vec<Group> = Vec::new();
        for mark in self
            .sentence
            .marks
            .iter()
            .filter(|it| clause.contains(&it.bytes.start))
        {
            let Some(member) = mark.operands.first().filter(|_| {
                matches!(
                    mark.meaning,
                    Meaning::Name | Meaning::Sequence | Meaning::Fields
                )
            }) else {
                continue;
            };
            let member = match (mark.meaning, member) {
                (Meaning::Sequence, Expr::Name(name)) => {
                    Expr::named(&self.model.unflattened(name).word)
                }
                _ => member.clone(),
            };
            if !self.is_known(&member)
                || regex!(r"^(번|-?th|명|개|-[가-힣])").is_match(&text[mark.bytes.end..])
            {
                continue;
            }
            let is_topic = self
                .sentence
                .grammar()
                .topic
                .is_match(&text[mark.bytes.end..]);
            match groups.last_mut() {
                Some(last) if joiner.is_match(&text[last.bytes.end..mark.bytes.start]) => {
                    last.members.push(member);
                    last.bytes.end = mark.bytes.end;
                    last.is_topic = is_topic;
                    last.is_tuple = text[..last.bytes.start].ends_with(['(', '[']);
                }
                _ => groups.push(Group {
                    bytes: mark.bytes.clone(),
                    members: vec![member],
                    is_topic,
                    is_tuple: false,
                }),
            }
        }
        groups
    }

    /// Whether its subject is a length, so that it says nothing of the elements or the letters.
    pub fn names_a_length(&self) -> bool {
        let subject = self.subject(&|_, _| true, &|_, _| true);
        matches!(subject, Some(Subject::Named(group)) if group.has_length(self.model))
    }

    /// The subject. One that no name gives is among the slots that `suits`, and rather one that `lacks`
    /// the fact.
    pub fn subject(&self, suits: Test, lacks: Test) -> Option<Subject> {
        let at = &self.mark.bytes;
        let (mut before, after): (Vec<_>, Vec<_>) = self
            .groups()
            .into_iter()
            .partition(|it| it.bytes.start < at.start);
        if let (Meaning::Is(_), [.., named]) = (self.mark.meaning, &self.mark.operands[..])
            && self.is_known(named)
        {
            let members = vec![named.clone()];
            return Some(Subject::Named(Group {
                bytes: at.clone(),
                members,
                is_topic: true,
                is_tuple: false,
            }));
        }
        let is_new_topic = |noun: &Noun| {
            let is_apart = |it: &Group| it.bytes.end + if it.is_topic { 12 } else { 3 } < noun.end;
            let is_of_name =
                regex!(r"\u{e001}( ?배열)? ?의 (각 |모든 )?(원소|값|문자|글자)?의? ?[가-힣]*$")
                    .is_match(noun.text);
            before.is_empty()
                || self.sentence.is_korean && !is_of_name && before.iter().all(is_apart)
        };
        let noun = self.noun().filter(is_new_topic);
        let breaks = regex!(r"[,.:]|며|고 |[은는이가] |\b(and|where|which|is|are|of|in)\b");
        let is_attribute = |next: &Group| {
            let gap = self
                .sentence
                .residue
                .get(at.end..next.bytes.start)
                .unwrap_or(",");
            let gap = gap
                .trim_start_matches(['은', '는'])
                .trim_start()
                .trim_start_matches("of ");
            !breaks.is_match(gap) && gap.len() < 80
        };
        let topic = before
            .iter()
            .rposition(|it| it.is_topic)
            .filter(|_| noun.is_none());
        let next = after.into_iter().next().filter(is_attribute);
        let named = match topic {
            Some(topic) if next.as_ref().is_none_or(|it| !it.is_topic) => {
                Some(before.swap_remove(topic))
            }
            _ => next.or(before.pop().filter(|_| noun.is_none())),
        };
        match named {
            Some(group) => Some(Subject::Named(group)),
            None if self.may_infer => self
                .inferred(noun.as_ref(), suits, lacks)
                .map(Subject::Slots),
            None => None,
        }
    }
}
