//! What a wording is said of: names beside it, a noun, or what was spoken of last.

use std::ops::Range;

use itertools::Itertools;

use super::facts::Fact;
use crate::math::{Expr, Name};
use crate::model::{Form, Id, Model, ROOT};
use crate::phrases::{Mark, Meaning, Sentence, is_hangul};

/// So many words before a name are taken to say what it is.
const LABEL_WORDS: usize = 3;
/// Nouns that fit any value.
const VAGUE: [&str; 9] = ["수", "값", "정수", "숫자", "각", "모든", "입력", "이", "그"];

/// Names that stand together, as in "A, B and C".
pub struct Group {
    bytes: Range<usize>,
    pub members: Vec<Expr>,
    is_topic: bool,
    /// Whether they stand in brackets, as a point does.
    pub is_tuple: bool,
}

pub enum Subject {
    Named(Group),
    Slots(Vec<Id>),
}

pub fn gather_labels(model: &mut Model, sentences: &[Sentence]) {
    for sentence in sentences {
        let mut start = 0;
        for mark in sentence
            .marks
            .iter()
            .filter(|it| it.meaning == Meaning::Name)
        {
            let words = Vec::from_iter(
                sentence
                    .words(start..mark.bytes.start)
                    .rev()
                    .take(LABEL_WORDS),
            );
            let name = mark.operands[0].as_name().filter(|it| it.is_bare());
            for id in name.map_or(Vec::new(), |it| model.slots_of(it)) {
                for value in model.values(id) {
                    let label = &mut model[value].label;
                    if label.len() < 10 * LABEL_WORDS {
                        label.extend(words.iter().map(|&it| it.into()));
                    }
                }
            }
            start = mark.bytes.end;
        }
    }
}

/// A Korean word without its particle, or an English one without its plural.
fn stem(word: &str) -> &str {
    let ending = regex!(r"들?(에서|에는|으로|[은는이가을를의에와과로도])?$|s$");
    let end = ending.find(word).map_or(word.len(), |it| it.start());
    if end == 0 { word } else { &word[..end] }
}

impl Fact<'_> {
    fn is_known(&self, expr: &Expr) -> bool {
        let is_known = |name: &&Name| !self.model.slots_of(name).is_empty();
        !expr.is_constant() && expr.names().iter().all(is_known)
    }

    /// The bytes that speak of the same line of the input as the mark.
    fn clause(&self) -> Range<usize> {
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
                || regex!(r"^(번|-?th|명|개)").is_match(&text[mark.bytes.end..])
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

    /// The words of the last topic before the mark that is a noun, and where it ends.
    fn noun(&self) -> Option<(Vec<&str>, usize)> {
        let start = self.clause().start;
        let before = &self.sentence.text[start..self.mark.bytes.start];
        let topic = match self.sentence.is_korean {
            true => regex!(
                r"(?:[가-힣]*[^\s하되있없지내받오가쓰이먹드르같않리기치키넘\u{e000}-\u{e003})]|길이|크기|높이|거리|위치|넓이|나이|가치)(은|는)[\s,]"
            ),
            false => regex!(r"[a-z] (is|are|will|does|do|consists?|contains?|has|have)\b"),
        };
        let end = start + topic.find_iter(before).last()?.end();
        let phrase = self.sentence.text[start..end]
            .rsplit([',', '('])
            .find(|it| !it.trim().is_empty())?;
        let words = phrase
            .split(|it: char| !it.is_ascii_alphabetic() && !is_hangul(it))
            .filter(|it| !it.is_empty());
        Some((words.rev().take(5).map(stem).collect(), end))
    }

    /// The subject. One that no name gives must be among the slots that `suits`.
    pub fn subject(&self, suits: &dyn Fn(&Model, Id) -> bool) -> Option<Subject> {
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
        let is_new_topic = |(words, end): &(Vec<&str>, usize)| {
            let is_aspect = matches!(
                words[..],
                ["길이" | "크기" | "범위" | "값" | "원소"] | [_, "그"]
            );
            let is_apart =
                |it: &Group| it.bytes.end + 12 < *end || !it.is_topic && it.bytes.end + 3 < *end;
            before.is_empty()
                || self.sentence.is_korean && !is_aspect && before.iter().all(is_apart)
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
                .inferred(noun.map(|it| it.0), suits)
                .map(Subject::Slots),
            None => None,
        }
    }

    fn inferred(
        &self,
        noun: Option<Vec<&str>>,
        suits: &dyn Fn(&Model, Id) -> bool,
    ) -> Option<Vec<Id>> {
        let model = &*self.model;
        let mut candidates = model.values(ROOT);
        candidates.retain(|&it| suits(model, it));
        let here = (self.number, self.mark.bytes.start);
        let is_all = self.sentence.has(Meaning::Everything);
        if is_all && !candidates.is_empty() {
            return Some(candidates);
        }
        let words = noun.clone().unwrap_or_default();
        let likeness = |&id: &Id| {
            let has = |word: &&str| {
                !VAGUE.contains(word)
                    && word.len() > 2
                    && model[id].label.iter().any(|it| stem(it) == *word)
            };
            words
                .iter()
                .enumerate()
                .filter(|it| has(it.1))
                .map(|(rank, _)| if rank == 0 { 3 } else { 2 })
                .sum::<usize>()
        };
        let is_presented = |id: &Id| {
            model[*id]
                .origin
                .is_none_or(|it| it <= here || it.0 == here.0)
        };
        candidates.retain(is_presented);
        let best = candidates.iter().copied().max_set_by_key(likeness);
        if best.first().is_some_and(|it| likeness(it) > 0) {
            return Some(best);
        }

        let origins = model
            .values(ROOT)
            .into_iter()
            .filter_map(|it| model[it].origin);
        let latest = origins
            .clone()
            .filter(|it| *it <= here)
            .max()
            .or(origins.filter(|it| it.0 == here.0).min());
        let mut on_line = candidates.clone();
        on_line.retain(|&it| latest.is_some() && model[it].origin == latest);
        let in_focus = self.focus.iter().flat_map(|&it| {
            model.values(if model[it].form == Form::Length {
                model[it].parent
            } else {
                it
            })
        });
        let in_focus = Vec::from_iter(in_focus.filter(|it| candidates.contains(it)));
        let is_vague = words
            .first()
            .is_none_or(|it| VAGUE.contains(it) || matches!(*it, "길이" | "문자열" | "단어"));
        let is_clear = |slots: &Vec<Id>| {
            slots.len() == 1
                || !slots.is_empty()
                    && (is_vague || slots.iter().all(|&it| model[it].name.is_empty()))
        };
        [
            on_line,
            in_focus
                .into_iter()
                .filter(|_| noun.is_none() || is_vague)
                .collect(),
        ]
        .into_iter()
        .find(is_clear)
        .or(Some(candidates).filter(|it| it.len() == 1))
    }
}
