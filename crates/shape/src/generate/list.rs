//! Builds a list: its length, its elements one by one, and their order.

use foldhash::{HashMap, HashSet};

use super::style::Style;
use super::weight::{weigh_items, weigh_list};
use super::{Generator, MOST_VALUES, PATIENCE, Size, Stuck, edges};
use crate::graph::Graph;
use crate::model::{End, Item, Layout, List, Node, Order, Slot};
use crate::random::Random;
use crate::value::Value;

/// What a list has decided about its elements beforehand.
enum Plan {
    Free,
    Edges(Vec<[i64; 2]>),
    Distinct(Slot, Deck),
    /// Distinct rows or strings, which are drawn until a new one comes.
    Unseen(HashSet<Value>),
}

/// The numbers of a range in a random order, shuffled as they are dealt.
struct Deck {
    next: i64,
    last: i64,
    moved: HashMap<i64, i64>,
}

impl Deck {
    fn deal(&mut self, random: &mut Random) -> Option<i64> {
        let (top, chosen) = (
            self.next,
            (self.next <= self.last).then(|| random.between(self.next, self.last))?,
        );
        self.next = top.checked_add(1)?;
        let on_top = self.moved.remove(&top).unwrap_or(top);
        Some(if chosen == top {
            on_top
        } else {
            self.moved.insert(chosen, on_top).unwrap_or(chosen)
        })
    }
}

impl<'a> Generator<'a> {
    pub(super) fn list(
        &mut self,
        list: &'a List,
        later: &'a [Item],
        room: u64,
    ) -> Result<Value, Stuck> {
        let span = &self.shape.variables[list.length].span;
        let length = self.count(list.length, &|sketch| {
            let length = sketch.slots[list.length] as i64;
            weigh_list(sketch, list, length).saturating_add(weigh_items(sketch, later)) <= room
        })? as u64;
        self.sketch.slots.copy_from_slice(&self.state.slots);
        if weigh_list(&mut self.sketch, list, length as i64).saturating_add(self.made) > MOST_VALUES
        {
            return Err(Stuck {
                span: span.clone(),
                is_too_large: true,
            });
        }
        let end = self.made + room.saturating_sub(weigh_items(&mut self.sketch, later));
        self.made += u64::from(length == 0);

        let mut plan = self.plan(list, length)?;
        let is_plain = matches!(plan, Plan::Free)
            && list.layout != Layout::Text
            && !matches!(list.end, End::Sentinel(_));
        let free_scalar = match list.element {
            Node::Scalar(slot) if is_plain && self.shape.variables[slot].conditions.is_empty() => {
                Some(slot)
            }
            _ => None,
        };
        let mut elements = Vec::with_capacity(length as usize);
        let depth = self.lists.len();
        self.lists.push((length, length));
        for position in 0..length {
            self.lists[depth].1 -= 1;
            self.state.slots[list.index] = (position + 1).into();
            elements.push(match free_scalar {
                Some(slot) => Value::Number(self.scalar(slot)?),
                None => self.element(
                    list,
                    &mut plan,
                    end.saturating_sub(self.made) / (length - position),
                )?,
            });
        }
        self.lists.pop();
        self.made += free_scalar.map_or(0, |_| length);

        self.arrange(list, &mut elements);
        let is_sorted = list.first_unsorted(&elements).is_none();
        let is_graph = list
            .graph
            .is_none_or(|graph| graph.check(graph.vertices(&self.state), &elements).is_ok());
        if is_graph && is_sorted {
            Ok(elements.into())
        } else {
            Err(Stuck::at(span))
        }
    }

    fn plan(&mut self, list: &List, length: u64) -> Result<Plan, Stuck> {
        Ok(match (&list.graph, list.distinct, &list.element) {
            (Some(graph), distinct, _) => {
                let graph = Graph {
                    simple: graph.simple || distinct.is_some(),
                    ..*graph
                };
                let edges = edges::plan(
                    &mut self.random,
                    &graph,
                    graph.vertices(&self.state),
                    length as usize,
                );
                Plan::Edges(
                    edges.ok_or_else(|| Stuck::at(&self.shape.variables[list.length].span))?,
                )
            }
            (None, None, _) => Plan::Free,
            (None, Some(_), &Node::Scalar(slot)) if self.can_deal(list, slot) && length > 0 => {
                let (low, high) = self.bounds(slot)?;
                // A few spare numbers, for those that conditions refuse.
                let reach = |spread: u64| {
                    length + spread + 2 * self.shape.variables[slot].conditions.len() as u64 - 1
                };
                let (next, last) = match self.style(slot, (low, high)) {
                    _ if self.strain > 0 || self.size == Size::Max => (low, high),
                    Style::Low(spread) => {
                        (low, high.min(low.saturating_add_unsigned(reach(spread))))
                    }
                    Style::High(spread) => {
                        (low.max(high.saturating_sub_unsigned(reach(spread))), high)
                    }
                    _ => (low, high),
                };
                Plan::Distinct(
                    slot,
                    Deck {
                        next,
                        last,
                        moved: HashMap::default(),
                    },
                )
            }
            (None, Some(_), _) => Plan::Unseen(HashSet::default()),
        })
    }

    fn can_deal(&self, list: &List, slot: Slot) -> bool {
        let variable = &self.shape.variables[slot];
        !list.is_positional && variable.members.is_empty() && variable.feeds.is_empty()
    }

    /// Makes the next element, and tries again where it breaks a condition.
    fn element(&mut self, list: &'a List, plan: &mut Plan, room: u64) -> Result<Value, Stuck> {
        let (strain, made, depth, steps) = (self.strain, self.made, self.lists.len(), self.steps);
        let (length, following) = self.lists[depth - 1];
        let totals: Vec<i128> = self
            .shape
            .totals
            .iter()
            .map(|total| self.state.slots[total.slot])
            .collect();
        let patience = 2000
            + if list.distinct.is_some() {
                30 * length
            } else {
                0
            };
        let span = &self.shape.variables[list.length].span;
        let mut attempt = 0;
        loop {
            let before = self.steps;
            match plan {
                Plan::Edges(edges) if attempt < 2 => {
                    let (edge, ends) = (
                        edges[(length - following - 1) as usize],
                        list.graph.unwrap_or_default().ends,
                    );
                    (0..2).for_each(|side| {
                        self.presets[ends[side]] = Some(edge[side ^ attempt as usize])
                    });
                }
                Plan::Distinct(slot, deck) => {
                    self.presets[*slot] =
                        Some(deck.deal(&mut self.random).ok_or_else(|| Stuck::at(span))?)
                }
                _ => {}
            }
            let element = self.node(&list.element, &[], room).and_then(|element| {
                let is_at_edge = following == 0 || following == length - 1;
                let is_refused = self.shape.looks_like_end(list, &element)
                    || (list.layout == Layout::Text && is_at_edge && self.is_space(list, &element))
                    || matches!(plan, Plan::Unseen(seen) if seen.contains(&element));
                if is_refused {
                    Err(Stuck::at(span))
                } else {
                    Ok(element)
                }
            });
            if let (Plan::Unseen(seen), Ok(element)) = (&mut *plan, &element) {
                seen.insert(element.clone());
            }
            let is_spent = (attempt >= 2 && self.steps - steps > patience)
                || self.wasted > PATIENCE + 8 * made;
            if element.is_ok() || is_spent {
                self.strain = strain;
                return element;
            }
            attempt += 1;
            self.steps += 1;
            self.wasted += self.steps - before;
            (self.strain, self.made) = (strain + attempt, made);
            self.lists.truncate(depth);
            self.presets.fill(None);
            self.shape
                .totals
                .iter()
                .zip(&totals)
                .for_each(|(total, &value)| self.state.slots[total.slot] = value);
        }
    }

    fn is_space(&self, text: &List, letter: &Value) -> bool {
        matches!(text.element, Node::Scalar(slot) if letter.number() == self.state.range(slot).1)
    }

    /// Gives a list the order that it must have, or now and then one that it may have.
    fn arrange(&mut self, list: &List, elements: &mut [Value]) {
        if list.is_positional || list.layout == Layout::Text || elements.len() < 2 {
            return;
        }
        let can_copy = list.distinct.is_none() && self.size != Size::Max;
        match (list.order, &list.element, self.random.below(100)) {
            (Some(order), ..) => order.sort(elements),
            (None, &Node::Scalar(slot), roll) if self.shape.variables[slot].feeds.is_empty() => {
                match roll {
                    0..5 => Order::Descending.sort(elements),
                    5..12 => Order::Ascending.sort(elements),
                    12..15 if can_copy => (0..elements.len() / 2)
                        .for_each(|at| elements[elements.len() - 1 - at] = elements[at].clone()),
                    15..18 if can_copy => {
                        let period = 2 + self.random.below(2);
                        (period..elements.len())
                            .for_each(|at| elements[at] = elements[at - period].clone());
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
