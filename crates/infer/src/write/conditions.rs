//! The relations that no range can state.

use super::Writer;
use super::spelling::sign;
use crate::math::Comparison;
use crate::model::{Id, ROOT, Relation, Term};
use crate::phrases::Trait;

impl Writer<'_> {
    /// Writes the relations that no range has taken, once the last part that they need is described.
    pub fn conditions(&mut self, part: Id, indent: &str) {
        let model = self.model;
        let last = model
            .descendants(part)
            .into_iter()
            .map(|it| self.ranks[it])
            .max();
        for (position, relation) in model.relations.iter().enumerate() {
            let is_ready = |term: &Term| match *term {
                Term::Slot(id) | Term::Initial(id) => Some(self.ranks[id]) <= last,
                // A total, or one element, is known only after the lists around it.
                Term::At(..) | Term::Sum(_) | Term::Count(..) => {
                    term.slots().into_iter().all(|id| {
                        let is_within =
                            |list: Id| list != part && model.ancestors(part).any(|it| it == list);
                        let mut lists = model
                            .lists_around(id)
                            .filter(|&it| Some(it) != model.cases || !model.is_many(id));
                        Some(self.ranks[id]) <= last && !lists.any(is_within)
                    })
                }
                _ => true,
            };
            let mut parts = relation
                .left
                .parts()
                .into_iter()
                .chain(relation.right.parts());
            if relation.is_implied || self.used.contains(&position) || !parts.all(is_ready) {
                continue;
            }
            self.used.insert(position);
            self.sentences.extend(relation.sentence);
            if !self.goes_without_saying(relation) {
                let [left, right] = [&relation.left, &relation.right].map(|it| self.term(it));
                self.line(
                    indent,
                    &format!("require {left} {} {right}", sign(relation.link)),
                );
            }
        }
    }

    fn goes_without_saying(&self, relation: &Relation) -> bool {
        let [left, right] = [&relation.left, &relation.right].map(|it| self.ranges.of(it, 0));
        let gap = i128::from(relation.link == Comparison::Less);
        let always_holds = relation.link.is_rising()
            && left[1]
                .zip(right[0])
                .is_some_and(|(most, least)| most.saturating_add(gap) <= least);
        let slots = relation.slots();
        let row = &self.model[self.model[slots.first().copied().unwrap_or(ROOT)].parent];
        let is_loopless = row.traits.contains(&Trait::Simple) || row.traits.contains(&Trait::Tree);
        let is_plain = matches!(
            (&relation.left, &relation.right),
            (Term::Slot(_), Term::Slot(_))
        );
        always_holds
            || relation.link == Comparison::Differs
                && is_plain
                && is_loopless
                && row.children.starts_with(&slots)
    }
}
