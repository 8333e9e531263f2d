//! The values that a wording is said of, where no name gives them: by its noun, by the line that was
//! presented last, or by what was spoken of last.

use itertools::Itertools;

use super::facts::Fact;
use crate::document::Section;
use crate::model::{Id, Model, ROOT};
use crate::phrases::{Meaning, nouns};

/// Tells whether a slot is of the kind that a fact can be about, or lacks what the fact says.
pub type Test<'a> = &'a dyn Fn(&Model, Id) -> bool;

/// The noun phrase that a part of a sentence is about.
pub struct Noun<'a> {
    pub text: &'a str,
    /// Where it ends in its sentence.
    pub end: usize,
}

impl<'a> Noun<'a> {
    /// Its words, the head first.
    pub fn words(&self) -> Vec<&'a str> {
        nouns::stems(self.text).rev().collect()
    }

    /// Whether it is only "the length" or the like, of something that was mentioned before.
    pub fn is_aspect(&self) -> bool {
        regex!(
            r"(^|\u{e001}[은는])[ ,]*((단|그|각|각각의|이때|또한?)[ ,]+)*(길이|크기|범위|값|최[대소댓솟] ?(값|길이)) ?$"
        )
        .is_match(self.text)
    }

    pub fn is_count(&self) -> bool {
        regex!(r"(의 ?(총 )?수|[가-힣][^은는한된진각든 ] 수|개수|갯수|대수)$|number of")
            .is_match(self.text)
    }

    pub fn is_of_each(&self) -> bool {
        regex!(r"(^| )(각|각각의?|한) |[가-힣]당 ").is_match(self.text)
    }

    /// The "start" and the "end" of "the start and the end".
    pub fn parts(&self) -> Vec<Self> {
        let parts = regex!(r"[와과] |, | and ").split(self.text);
        parts
            .map(|text| Self {
                text,
                end: self.end,
            })
            .collect()
    }
}

impl<'a> Fact<'a> {
    /// The topics before the mark, the nearest first.
    pub fn nouns(&self) -> Vec<Noun<'a>> {
        let start = self.clause().start;
        let before = &self.sentence.text[start..self.mark.bytes.start];
        let topic = match self.sentence.is_korean {
            true => regex!(
                r"(?<it>[가-힣]*[^\s하되있없지내받오가쓰이먹드르같않리기치키넘루잇걸리담갖짓씩\u{e000}-\u{e004}]|[길높넓나깊]이|크기|거리|[위가수]치|[까가]지 수)(?:(?:은|는)[\s,]|[이가] $|\($)"
            ),
            false => regex!(r"(?<it>[a-z]) (is|are|will|does|do|consists?|contains?|has|have)\b"),
        };
        let boundary = regex!(r"[(\u{e003}]|[며고은는에],? |\b(where|which)\b");
        let noun = |found: regex_lite::Captures| {
            let end = found.name("it")?.end();
            let is_link = |it: &regex_lite::Match| {
                !regex!("[하있되이리지루한]?[는은] $").is_match(it.as_str())
            };
            let from = boundary.find_iter(&before[..end]).filter(is_link).last();
            Some(Noun {
                text: &before[from.map_or(0, |it| it.end())..end],
                end: start + found.get(0)?.end(),
            })
        };
        let mut nouns = topic.captures_iter(before).filter_map(noun).collect_vec();
        nouns.reverse();
        nouns
    }

    /// The nearest topic that tells one value from another.
    pub fn noun(&self) -> Option<Noun<'a>> {
        self.nouns().into_iter().find(|it| !it.is_aspect())
    }

    pub fn inferred(&self, noun: Option<&Noun>, suits: Test, lacks: Test) -> Option<Vec<Id>> {
        let model = &*self.model;
        let here = (self.number, self.mark.bytes.start);
        let is_presented = |id: Id| {
            let is_due = |origin: (usize, usize)| origin.0 <= here.0;
            self.sentence.section != Section::Input || model[id].origin.is_none_or(is_due)
        };
        let mut candidates = model.values(ROOT);
        candidates.retain(|&it| suits(model, it) && model[it].pool.is_none());
        if self.sentence.has(Meaning::Everything) {
            let is_all = regex!(r"모든|\ball\b").is_match(&self.sentence.text);
            let is_meant = |&it: &Id| lacks(model, it) || is_all && !model.is_count(it);
            return Some(candidates.into_iter().filter(is_meant).collect_vec())
                .filter(|it| !it.is_empty());
        }
        let words = noun.map_or(Vec::new(), Noun::words);
        let is_vague = words.iter().all(|it| nouns::is_vague(it) || *it == "길이");
        let parts = noun.filter(|_| !is_vague).map_or(Vec::new(), Noun::parts);
        let called = parts.iter().map(|it| self.called(it, &candidates, lacks));
        let called = called.collect_vec();
        if called.iter().any(|it| !it.is_empty()) {
            return Some(called.into_iter().flatten().unique().collect());
        }

        candidates.retain(|&it| is_presented(it) && lacks(model, it));
        if candidates.iter().any(|&it| !model.is_count(it)) {
            candidates.retain(|&it| !model.is_count(it));
        }
        let is_of_input = matches!(self.sentence.section, Section::Input | Section::Constraints);
        candidates.retain(|&it| {
            is_vague || is_of_input && (noun.is_some_and(Noun::is_count) || !model.is_count(it))
        });
        let points = noun.is_none() || words.iter().any(|it| matches!(*it, "이" | "그" | "these"));
        let origins = model
            .values(ROOT)
            .into_iter()
            .filter_map(|it| model[it].origin);
        let latest = (origins.clone().filter(|it| *it <= here).max())
            .or(origins.filter(|it| it.0 == here.0).min());
        let is_on_line = |it: &Id| latest.is_some() && model[*it].origin == latest;
        let is_in_focus = |id: &Id| {
            self.focus
                .iter()
                .any(|&it| model.values(model.owner(it)).contains(id))
        };
        let among =
            |is_it: &dyn Fn(&Id) -> bool| candidates.iter().copied().filter(is_it).collect_vec();
        let is_clear = |slots: &Vec<Id>| {
            let are_unnamed = slots
                .iter()
                .all(|&it| model[it].name.is_empty() && !model[it].label.is_empty());
            !slots.is_empty()
                && (slots.len() == 1
                    || is_vague
                    || are_unnamed && slots.iter().map(|&it| &model[it].label).all_equal())
        };
        let choices = [
            among(&|_| is_vague && !points),
            among(&is_on_line),
            among(&|it| is_vague && is_in_focus(it)),
            among(&|_| candidates.len() == 1 || is_vague && model.signature.is_some()),
        ];
        choices.into_iter().find(is_clear)
    }

    /// Those that a noun fits best. Of equals, they are the ones that lack the fact.
    pub fn called(&self, noun: &Noun, candidates: &[Id], lacks: Test) -> Vec<Id> {
        let model = &*self.model;
        let mut words = noun.words();
        // Of "each coordinate of a point", only the head tells the values from others.
        if regex!("^ ?(각각?의?|모든) ").is_match(noun.text)
            && words
                .first()
                .is_some_and(|it| !nouns::is_vague(it) && *it != "길이")
        {
            words.truncate(1);
        }
        let is_of_size = words.first().is_some_and(|it| nouns::is_of_count(it));
        let fit = |&id: &Id| {
            let label = &model[id].label;
            let counts = model.is_count(id)
                || !model.is_many(id) && label.first().is_some_and(|it| nouns::is_of_count(it));
            let likeness = match nouns::likeness(&words, label) {
                _ if model.is_count(id) && !is_of_size => 0,
                0 => 0,
                likeness => 2 * likeness + usize::from(counts == noun.is_count()),
            };
            // A word in common may be chance, so it does not outweigh that a value lacks the fact.
            likeness
                + if likeness > 0 && lacks(model, id) {
                    5
                } else {
                    0
                }
        };
        let best = candidates.iter().copied().max_set_by_key(fit);
        best.into_iter().filter(|it| fit(it) > 0).collect()
    }
}
