//! What a chain of comparisons adds to a model.

use itertools::Itertools;

use super::facts::Fact;
use super::unnamed::Noun;
use crate::math::{Chain, Comparison, Expr, Name, Op};
use crate::model::{Form, Id, Model, Position, ROOT, Relation, Term, pairs};
use crate::phrases::Trait;
use crate::write::Ranges;

impl Fact<'_> {
    pub fn chain(&mut self, chain: &Chain) -> Option<Vec<Id>> {
        if self.is_quantifier(chain) {
            return Some(Vec::new());
        }
        self.name_aliases(chain);
        self.name_nouns(chain.members());
        if let [.., names, last] = &chain.groups[..]
            && let Some(digits) = digits_below(&last[0])
        {
            let names = names.iter().flat_map(Expr::names);
            let slots = names.flat_map(|it| self.model.slots_of(it)).collect_vec();
            slots
                .iter()
                .try_for_each(|&id| self.long_number(id, digits))?;
            return Some(slots).filter(|it| !it.is_empty());
        }
        let before = self.model.relations.len();
        let mut slots = Vec::new();
        let chain = self.without_runs(chain, &mut slots)?;
        for ((left, right), &link) in chain.groups.iter().tuple_windows().zip(&chain.links) {
            for (left, right) in left.iter().cartesian_product(right) {
                slots.extend(self.compare(left, link, right)?);
            }
        }
        // In `1 ≤ u < v ≤ N`, u is bounded by N before v is known.
        for (first, last) in (0..chain.groups.len()).tuple_combinations() {
            let links = &chain.links[first..last];
            if links.len() > 1
                && links
                    .iter()
                    .all(|it| it.is_rising() || *it == Comparison::Equal)
            {
                let gap = links.iter().filter(|it| **it == Comparison::Less).count() as i128;
                self.imply(&chain.groups[first], gap, &chain.groups[last]);
            }
        }
        slots.extend(
            self.model.relations[before..]
                .iter()
                .flat_map(Relation::slots),
        );
        Some(slots.into_iter().unique().collect())
    }

    fn imply(&mut self, lower: &[Expr], gap: i128, upper: &[Expr]) {
        for (low, high) in lower
            .iter()
            .cartesian_product(upper)
            .filter(|it| !it.0.is_constant() && !it.1.is_constant())
        {
            let terms = self.model.terms(low).zip(self.model.terms(high));
            for (low, high) in terms.map_or(Vec::new(), |(low, high)| pairs(low, high)) {
                self.relate(low, Comparison::AtMost, high.plus(-gap), true);
            }
        }
    }

    /// `1 ≤ i ≤ N` only says which elements are meant.
    fn is_quantifier(&self, chain: &Chain) -> bool {
        let is_index = |it: &Expr| {
            it.as_name()
                .is_some_and(|it| it.is_bare() && self.model.is_index(&it.word))
        };
        let mut names = chain.members().flat_map(Expr::names);
        let is_of_element = |name: &Name| !name.indexes.is_empty() && !name.is_length;
        chain.members().any(is_index) && !names.any(is_of_element)
    }

    fn is_unknown(&self, name: &Name) -> bool {
        self.model.slots_of(name).is_empty()
            && self.model.terms(&Expr::Name(name.clone())).is_none()
    }

    /// In `2 ≤ friends의 길이 = 친구들의 수`, the noun is only another word for the length.
    fn name_aliases(&mut self, chain: &Chain) {
        let pairs = chain.groups.iter().tuple_windows().zip(&chain.links);
        for ((left, right), _) in pairs.filter(|it| *it.1 == Comparison::Equal) {
            for (alias, known) in [(&left[0], &right[0]), (&right[0], &left[0])] {
                if let Some(alias) = alias
                    .as_name()
                    .filter(|it| !it.word.is_ascii() && self.is_unknown(it))
                    && let Some([Term::Slot(id)]) = self.model.terms(known).as_deref()
                {
                    self.model.call(&alias.word, *id);
                }
            }
        }
    }

    /// Lets a noun stand for the values that it fits, and a name that the layout did not give for the
    /// value that lacks bounds.
    pub fn name_nouns<'e>(&mut self, members: impl Iterator<Item = &'e Expr>) {
        let unknown = members
            .flat_map(Expr::names)
            .filter(|it| self.is_unknown(it))
            .collect_vec();
        for name in &unknown {
            let ranges = Ranges::stated(self.model);
            let noun = Noun {
                text: &name.word,
                end: 0,
            };
            let quantity = |model: &Model, id: Id| match model.lists_around(id).last() {
                Some(list) if noun.is_count() && model.signature.is_some() => model.measure(list),
                _ if model.is_text(id) => model.measure(id),
                _ => id,
            };
            let lacks = |model: &Model, id: Id| ranges.ends(quantity(model, id))[1].is_none();
            let mut slots = match name.word.is_ascii() {
                true => Vec::new(),
                false => self.called(&noun, &self.model.values(ROOT), &lacks),
            };
            if slots.is_empty() && unknown.len() == 1 && self.mark.chain.is_some() {
                let is_nameless = |model: &Model, id: Id| {
                    model[id].name.is_empty() && !model[model[id].parent].is_record
                        || model.is_text(id) && name.word.ends_with("길이")
                };
                slots = self
                    .inferred(None, &is_nameless, &lacks)
                    .unwrap_or_default();
            }
            for id in slots
                .into_iter()
                .map(|it| quantity(self.model, it))
                .unique()
                .collect_vec()
            {
                self.model.call(&name.word, id);
            }
        }
    }

    /// Takes `A_1 < A_2 < … < A_N` out of a chain, as an order of `A`.
    fn without_runs(&mut self, chain: &Chain, slots: &mut Vec<Id>) -> Option<Chain> {
        let Some(dots) = chain.groups.iter().position(|it| it[..] == [Expr::Dots]) else {
            return Some(chain.clone());
        };
        let name_at = |position: usize| {
            Some(
                self.model
                    .unflattened(chain.groups.get(position)?[0].as_name()?),
            )
        };
        let word = name_at(dots.checked_sub(1)?)?.word;
        let is_of_run = |position: &usize| name_at(*position).is_some_and(|it| it.word == word);
        let first = (0..dots).rev().take_while(is_of_run).last()?;
        let last = (dots + 1..).take_while(is_of_run).last()?;
        let each = Expr::named(&word);
        slots.extend(self.order(each.as_name()?, chain.links[first])?);
        let mut shorter = chain.clone();
        for (link, end, beside) in [
            (last, last, last + 1),
            (first.wrapping_sub(1), first, first.wrapping_sub(1)),
        ] {
            if chain.links.get(link) == Some(&Comparison::Equal) {
                self.compare(
                    &chain.groups[end][0],
                    Comparison::Equal,
                    &chain.groups[beside][0],
                )?;
                shorter.links[link] = Comparison::AtMost;
            }
        }
        shorter.groups.splice(first..=last, [vec![each]]);
        shorter.links.drain(first..last);
        Some(shorter)
    }

    /// Each element stands in this relation to the next.
    fn order(&mut self, name: &Name, link: Comparison) -> Option<Vec<Id>> {
        let traits: &[Trait] = match link {
            Comparison::Less => &[Trait::StrictlyAscending],
            Comparison::AtMost => &[Trait::Ascending],
            Comparison::AtLeast => &[Trait::Descending],
            Comparison::Greater => &[Trait::Descending, Trait::Distinct],
            _ => return None,
        };
        let id = self.model.slots_of(name).pop()?;
        let value = self
            .model
            .values(id)
            .pop()
            .filter(|&it| self.model.is_many(it))?;
        self.model[value].traits.extend(traits);
        Some(vec![value])
    }

    fn compare(&mut self, left: &Expr, link: Comparison, right: &Expr) -> Option<Vec<Id>> {
        let is_each = |name: &Name| self.model.position(name) == Position::Each;
        match (left, link, right) {
            (Expr::Tuple(left), Comparison::Differs, Expr::Tuple(right)) => {
                self.tuples_differ(left, right)
            }
            (Expr::Name(row), Comparison::Equal, Expr::Tuple(fields)) => {
                let row = self
                    .model
                    .slots_of(row)
                    .pop()
                    .filter(|&it| self.model[it].form == Form::Row)?;
                (self.model[row].children.len() == fields.len()).then(Vec::new)
            }
            (Expr::Name(name), Comparison::In, Expr::Tuple(options)) => {
                self.allow_all(name, options)
            }
            (Expr::Name(name), Comparison::Equal, Expr::Quoted(_)) if is_each(name) => {
                self.allow_all(name, std::slice::from_ref(right))
            }
            (Expr::Name(one), _, Expr::Name(other)) if self.are_two_elements(one, other) => {
                self.elements(one, link, other)
            }
            (_, Comparison::In, _) => None,
            _ => {
                for (left, right) in pairs(self.model.terms(left)?, self.model.terms(right)?) {
                    self.relate(left, link, right, false)?;
                }
                Some(Vec::new())
            }
        }
    }

    fn allow_all(&mut self, name: &Name, options: &[Expr]) -> Option<Vec<Id>> {
        let words = options
            .iter()
            .map(Expr::as_word)
            .collect::<Option<Vec<_>>>()?;
        let slots = self
            .model
            .slots_of(name)
            .into_iter()
            .flat_map(|it| self.model.values(it))
            .collect_vec();
        slots.iter().try_for_each(|&id| self.allow(id, &words))?;
        (!slots.is_empty()).then_some(slots)
    }

    fn are_two_elements(&self, one: &Name, other: &Name) -> bool {
        let is_running = |name| self.model.position(name) != Position::Fixed && !name.is_length;
        let slots = self.model.slots_of(one);
        one != other
            && slots
                .iter()
                .all(|&it| self.model.is_many(it) || !self.model.is_number(it))
            && is_running(one)
            && is_running(other)
            && !slots.is_empty()
            && slots == self.model.slots_of(other)
    }

    fn elements(&mut self, one: &Name, link: Comparison, other: &Name) -> Option<Vec<Id>> {
        let distance = |name| match self.model.position(name) {
            Position::Beside(distance) => distance,
            _ => 0,
        };
        let values = self.model.values(self.model.slots_of(one).pop()?);
        match (distance(other) - distance(one), link) {
            (1, _) => return self.order(one, link),
            (-1, _) => return self.order(one, link.mirrored()),
            (0, Comparison::Differs) => self.distinct_rows(&values)?,
            (0, Comparison::Equal) => {
                self.model[*values.first()?].traits.insert(Trait::Symmetric);
            }
            _ => return None,
        }
        Some(values)
    }

    fn tuples_differ(&mut self, left: &[Expr], right: &[Expr]) -> Option<Vec<Id>> {
        let slots = |members: &[Expr]| {
            let slot = |it: &Expr| self.model.slots_of(it.as_name()?).pop();
            members.iter().map(slot).collect::<Option<Vec<Id>>>()
        };
        match slots(left).zip(slots(right)) {
            Some((one, other)) if one == other => return self.distinct_rows(&one).map(|()| one),
            Some((one, other)) if one.iter().eq(other.iter().rev()) => {
                let row = self.model[one[0]].parent;
                self.model[row].traits.remove(&Trait::Directed);
                self.model[row].traits.insert(Trait::Simple);
                return Some(one);
            }
            _ => {}
        }
        let distance = |(left, right): (&Expr, &Expr)| {
            let difference = self
                .model
                .terms(left)?
                .pop()?
                .join(Op::Subtract, self.model.terms(right)?.pop()?);
            Some(Term::Magnitude(difference.into()))
        };
        let distances = left
            .iter()
            .zip(right)
            .map(distance)
            .collect::<Option<Vec<_>>>()?;
        let sum = distances
            .into_iter()
            .reduce(|sum, it| sum.join(Op::Add, it))?;
        self.relate(sum, Comparison::Differs, Term::integer(0), false)
            .map(|()| Vec::new())
    }
}

/// The exponent of a power of ten that 64 bits cannot hold.
fn digits_below(bound: &Expr) -> Option<i128> {
    match bound {
        Expr::Binary(Op::Power, sides) if sides[0] == Expr::integer(10) => sides[1].as_integer(),
        _ => bound
            .as_integer()
            .filter(|it| *it > i64::MAX.into())
            .map(|it| it.ilog10().into()),
    }
}
