//! Builds a list: its length, and its elements one by one.

use super::guide::Guide;
use super::weight::{weigh_items, weigh_list};
use super::{Generator, MOST_VALUES, Stuck};
use crate::forms;
use crate::model::{End, Item, Layout, List, Node, Slot};
use crate::value::Value;

/// Steps that one element may take before it is given up, where it need not be distinct.
const ELEMENT_PATIENCE: u64 = 2000;

impl<'a> Generator<'a> {
    pub(super) fn list(
        &mut self,
        list: &'a List,
        later: &'a [Item],
        room: u64,
    ) -> Result<Value, Stuck> {
        if let Some(word) = list.word()
            && let Some(string) = self.known_string(list, word)?
        {
            return Ok(string);
        }
        let length = self.length(list, later, room)?;
        let end = self.made + room.saturating_sub(weigh_items(&mut self.sketch, later));
        let mut elements = self.elements(list, length, end)?;
        self.made += u64::from(elements.is_empty());
        self.arrange(list, &mut elements);
        let has_structure = list.first_unsorted(&elements).is_none()
            && forms::check(list, &self.state, &elements).is_ok()
            && list
                .graph
                .as_ref()
                .is_none_or(|graph| graph.check(&self.state, &elements).is_ok());
        if !has_structure {
            return Err(self.stuck_at(list));
        }
        if let Some((word, number)) = self.state.word(list, &elements) {
            self.state.set(word, number);
            if let Some(condition) = self
                .state
                .first_broken(&self.shape.variables[word].conditions)
            {
                return Err(Stuck::at(&condition.span));
            }
        }
        Ok(elements.into())
    }

    pub(super) fn stuck_at(&self, list: &List) -> Stuck {
        Stuck::at(&self.shape.variables[list.length].span)
    }

    fn length(&mut self, list: &List, later: &[Item], room: u64) -> Result<usize, Stuck> {
        let length = self.count(list.length, &|sketch| {
            let length = sketch.slots[list.length] as i64;
            weigh_list(sketch, list, length).saturating_add(weigh_items(sketch, later)) <= room
        })?;
        self.sketch.slots.copy_from_slice(&self.state.slots);
        match weigh_list(&mut self.sketch, list, length).saturating_add(self.made) > MOST_VALUES {
            true => Err(Stuck {
                is_too_large: true,
                ..self.stuck_at(list)
            }),
            false => Ok(length as usize),
        }
    }

    /// `end` is how many values the input should have at most once they are made.
    fn elements(&mut self, list: &'a List, length: usize, end: u64) -> Result<Vec<Value>, Stuck> {
        let mut guides = self.guides(list, length)?;
        let free_scalar = self.free_scalar(list).filter(|_| guides.is_empty());
        let mut elements = Vec::with_capacity(length);
        let depth = self.lists.len();
        self.lists.push((length as u64, length as u64));
        for position in 0..length {
            self.lists[depth].1 -= 1;
            self.state.slots[list.index] = position as i128 + 1;
            let element = match free_scalar {
                Some(slot) => self.scalar(slot).map(Value::Number),
                None => self.element(
                    list,
                    &mut guides,
                    &elements,
                    end.saturating_sub(self.made) / (length - position) as u64,
                ),
            };
            match element {
                Ok(element) => elements.push(element),
                Err(_) if self.can_end_at(list, position) => break,
                Err(stuck) => return Err(stuck),
            }
        }
        self.lists.truncate(depth);
        self.made += free_scalar.map_or(0, |_| elements.len() as u64);
        Ok(elements)
    }

    /// The variable of a list whose elements are never tried again.
    fn free_scalar(&self, list: &List) -> Option<Slot> {
        let Node::Scalar(slot) = list.element else {
            return None;
        };
        let is_plain = list.layout != Layout::Text && !matches!(list.end, End::Sentinel(_));
        (is_plain && self.shape.variables[slot].conditions.is_empty()).then_some(slot)
    }

    /// Whether a list that states no count may stop short, where the state allows no further element.
    fn can_end_at(&mut self, list: &List, length: usize) -> bool {
        let variable = &self.shape.variables[list.length];
        let is_free =
            list.end != End::Counted && !variable.is_mentioned && variable.feeds.is_empty();
        let has_steady_bounds = variable
            .low
            .value
            .slots()
            .iter()
            .all(|slot| !self.shape.carried.contains(slot));
        let can_end = is_free && has_steady_bounds && !list.is_string() && self.shape.has_memory();
        can_end
            && self.admits(
                list.length,
                length as i64,
                (self.state.range(list.length).0, i64::MAX),
            )
    }

    /// Makes the element after these, and tries again where it breaks a condition.
    fn element(
        &mut self,
        list: &'a List,
        guides: &mut [Guide],
        elements: &[Value],
        room: u64,
    ) -> Result<Value, Stuck> {
        let (strain, made, depth, steps) = (self.strain, self.made, self.lists.len(), self.steps);
        let patience = ELEMENT_PATIENCE
            + list
                .distinct()
                .map(|_| 30 * self.lists[depth - 1].0)
                .sum::<u64>();
        let mark = self.state.mark();
        let mut attempt = 0;
        let element = loop {
            let before = self.steps;
            if !guides
                .iter_mut()
                .all(|guide| self.follow(guide, list, elements, attempt).is_some())
            {
                break Err(self.stuck_at(list));
            }
            let stuck = match self.node(&list.element, &[], room) {
                Ok(element) if self.is_refused(list, guides, &element) => self.stuck_at(list),
                Ok(element) => break Ok(element),
                Err(stuck) => stuck,
            };
            self.made = made;
            self.lists.truncate(depth);
            self.state.go_back(&mark);
            if (attempt >= 2 && self.steps - steps > patience)
                || self.wasted > self.patience + 8 * made
            {
                break Err(stuck);
            }
            attempt += 1;
            self.steps += 1;
            self.wasted += self.steps - before;
            self.strain = strain + attempt;
        };
        self.state.close(mark);
        self.strain = strain;
        element.inspect(|element| guides.iter_mut().for_each(|guide| guide.note(element)))
    }

    fn is_refused(&self, list: &List, guides: &[Guide], element: &Value) -> bool {
        let is_outer_space = || {
            let (length, following) = self.lists[self.lists.len() - 1];
            (following == 0 || following == length - 1)
                && element.number() == self.state.range(list.letter()).1
        };
        self.shape.looks_like_end(list, element)
            || (list.layout == Layout::Text && is_outer_space())
            || guides.iter().any(|guide| guide.refuses(element))
    }
}
