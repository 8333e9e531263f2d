//! What a list decides about its elements beforehand, so that its traits hold without trial and error.

use foldhash::{HashMap, HashSet};

use super::style::Style;
use super::{Generator, Size, Stuck, edges, walk};
use crate::corner::Pin;
use crate::forms::{brackets, parents, symmetric, tree};
use crate::graph::{Graph, Root};
use crate::model::{Column, Form, List, MapId, Node, Order, Slot};
use crate::random::Random;
use crate::value::Value;

pub enum Guide<'a> {
    /// The ends of each edge, which may be tried the other way round.
    Edges([Slot; 2], Vec<[i64; 2]>),
    /// A variable's value in each of the first elements.
    Given(Slot, Vec<i64>),
    /// Distinct values for a part of each element.
    Dealt(&'a Node, Deck, Cards),
    /// A column whose values are drawn until a new one comes.
    Unseen(Column, HashSet<Value>),
    /// Each row starts as the mirror image of its column.
    Mirror,
}

/// What the numbers of a deck stand for.
pub enum Cards {
    Values,
    /// Positions among the keys of a map.
    Keys(MapId),
    /// Positions among all the values of a node.
    Ranks,
}

/// The numbers of a range in a random order, shuffled as they are dealt.
pub struct Deck {
    next: i64,
    last: i64,
    moved: HashMap<i64, i64>,
}

impl Deck {
    pub fn new(first: i64, last: i64) -> Self {
        Self {
            next: first,
            last,
            moved: HashMap::default(),
        }
    }

    pub fn deal(&mut self, random: &mut Random) -> Option<i64> {
        let top = self.next;
        let chosen = (top <= self.last).then(|| random.between(top, self.last))?;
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
    pub(super) fn guides(
        &mut self,
        list: &'a List,
        length: usize,
    ) -> Result<Vec<Guide<'a>>, Stuck> {
        let mut guides = Vec::new();
        let row_start = self
            .row_start
            .take_if(|_| matches!(list.element, Node::Scalar(_)));
        guides.extend(row_start.map(|cells| Guide::Given(list.element.head(), cells)));
        if length == 0 {
            return Ok(guides);
        }
        self.state.slots[list.index] = 1;
        guides.extend(self.form(list, length)?);
        guides.extend(
            list.graph
                .as_ref()
                .map(|graph| self.edges(list, graph, length))
                .transpose()?,
        );
        let is_free = guides
            .iter()
            .all(|guide| !matches!(guide, Guide::Edges(..)))
            && (guides.is_empty() || list.form == Form::Tree);
        let ordered = list
            .sorted()
            .filter(|_| is_free && self.shape.is_positional(list));
        let ordered = ordered
            .and_then(|(column, order)| Some((column, self.ordered(list, column, order, length)?)));
        for column in list.distinct() {
            let is_decided = ordered
                .as_ref()
                .is_some_and(|(sorted, _)| column.item.is_none_or(|_| sorted.item == column.item));
            let deck = (is_free && !is_decided)
                .then(|| self.deck(list, list.part(column), length))
                .flatten();
            guides.push(match deck {
                Some((deck, cards)) => Guide::Dealt(list.part(column), deck, cards),
                None => Guide::Unseen(column, HashSet::default()),
            });
        }
        guides.extend(ordered.map(|(_, guide)| guide));
        Ok(guides)
    }

    fn form(&mut self, list: &List, length: usize) -> Result<Option<Guide<'a>>, Stuck> {
        let (first, pin) = (list.element.head(), self.pin(list.index));
        Ok(Some(match list.form {
            Form::Plain => return Ok(None),
            Form::Symmetric => Guide::Mirror,
            Form::Tree => Guide::Given(
                first + tree::DEPTH,
                tree::make(&mut self.random, length, pin == Some(Pin::Path)),
            ),
            Form::Balanced => {
                let kinds = (self.state.range(first).1 as usize).div_ceil(2);
                Guide::Given(
                    first,
                    brackets::make(&mut self.random, length / 2 * 2, kinds),
                )
            }
            Form::Parents { is_binary } => {
                let graph = Graph::rooted_tree(Root::AnyVertex, is_binary);
                let edges = edges::plan(
                    &mut self.random,
                    &graph,
                    pin,
                    (0, length as i64 - 1),
                    length - 1,
                );
                let edges = edges.ok_or_else(|| self.stuck_at(list))?;
                Guide::Given(
                    first,
                    parents::of_edges(parents::root_mark(list, &self.state), length, &edges),
                )
            }
        }))
    }

    fn edges(&mut self, list: &List, graph: &Graph, length: usize) -> Result<Guide<'a>, Stuck> {
        let is_distinct = list.distinct().any(|column| column.item.is_none());
        let graph = &Graph {
            simple: graph.simple || is_distinct,
            ..graph.clone()
        };
        let ((first, last), pin) = (graph.vertices(&self.state), self.pin(list.index));
        let echo = self.shape.variables[graph.ends[0]].echo.as_ref();
        let most = echo
            .and_then(|echo| echo.most.as_ref())
            .map_or(usize::MAX, |most| {
                self.state.eval(most).try_into().unwrap_or(0)
            });
        let edges = match graph.walk {
            _ if first > last => None,
            true => walk::plan(
                &mut self.random,
                graph,
                (first, last),
                graph.start(&self.state),
                most,
                length,
            ),
            false => edges::plan(
                &mut self.random,
                graph,
                pin,
                (
                    first,
                    last.min(first.saturating_add_unsigned(most.saturating_sub(1) as u64)),
                ),
                length,
            ),
        };
        let mut edges = edges.ok_or_else(|| self.stuck_at(list))?;
        for end in edges.iter_mut().flatten() {
            *end = graph.value(&self.state, *end);
        }
        Ok(Guide::Edges(graph.ends, edges))
    }

    /// The bounds of a variable, if they are the same in every element of a list.
    fn steady_bounds(&self, list: &List, slot: Slot) -> Option<(i64, i64)> {
        let variable = &self.shape.variables[slot];
        let is_steady = |slot: &Slot| *slot <= list.length && !self.shape.carried.contains(slot);
        let ends = [&variable.low.value, &variable.high.value];
        ends.iter()
            .all(|end| end.slots().iter().all(is_steady))
            .then(|| self.bounds(slot).ok())?
    }

    /// The values of a sorted column, where the elements cannot be sorted afterwards.
    fn ordered(
        &mut self,
        list: &'a List,
        column: Column,
        order: Order,
        length: usize,
    ) -> Option<Guide<'a>> {
        let node = match list.part(column) {
            Node::Block(row) => &row.items[0].node,
            node => node,
        };
        let &Node::Scalar(slot) = node else {
            return None;
        };
        let range = self
            .steady_bounds(list, slot)
            .filter(|_| self.shape.variables[slot].pool.is_none())?;
        let is_distinct = list.distinct().any(|other| other.item == column.item);
        let mut deck = is_distinct
            .then(|| self.deck_of_values(slot, range, length))
            .flatten();
        let next = |following: usize| match &mut deck {
            Some(deck) => deck.deal(&mut self.random),
            None => {
                self.lists.push((length as u64, following as u64));
                let value = self.draw(slot, range);
                self.lists.pop().and(Some(value))
            }
        };
        let mut values: Vec<i64> = (0..length).rev().map_while(next).collect();
        values.sort_unstable_by(|a, b| order.compare(a, b));
        Some(Guide::Given(slot, values))
    }

    fn deck(&mut self, list: &List, node: &Node, length: usize) -> Option<(Deck, Cards)> {
        let variable = &self.shape.variables[node.key().unwrap_or(node.head())];
        if let (Some(pool), Some(_)) = (&variable.pool, node.key()) {
            let keys = self.state.memory.map(pool.map).len() as i64;
            let is_steady = !pool.is_taken && !self.shape.is_positional(list);
            return is_steady.then(|| (Deck::new(0, keys - 1), Cards::Keys(pool.map)));
        }
        if let &Node::Scalar(slot) = node
            && let Some(range) = self.steady_bounds(list, slot)
            && let Some(deck) = self.deck_of_values(slot, range, length)
        {
            return Some((deck, Cards::Values));
        }
        // Values that are drawn at random have more variety, and seldom repeat while they are sparse.
        let all = self
            .shape
            .universe(node)
            .filter(|&all| all / 4 < length as u64 && length > 100)?;
        Some((Deck::new(0, all as i64 - 1), Cards::Ranks))
    }

    fn deck_of_values(
        &mut self,
        slot: Slot,
        (low, high): (i64, i64),
        length: usize,
    ) -> Option<Deck> {
        let variable = &self.shape.variables[slot];
        let looks_around = |condition: &crate::model::Condition| condition.test.slots().len() > 2;
        if !variable.members.is_empty()
            || !variable.feeds.is_empty()
            || variable.conditions.iter().any(looks_around)
        {
            return None;
        }
        // A few spare numbers, for those that conditions refuse.
        let reach = |spread: u64| {
            spread.saturating_add((length + 2 * variable.conditions.len() - 1) as u64)
        };
        let style = match self.pin(slot) {
            Some(Pin::Least | Pin::Consecutive) => Style::Low(0),
            Some(Pin::Greatest) => Style::High(0),
            _ => self.style(slot, (low, high)),
        };
        Some(match style {
            _ if self.strain > 0 || self.size == Size::Max => Deck::new(low, high),
            Style::Low(spread) => {
                Deck::new(low, high.min(low.saturating_add_unsigned(reach(spread))))
            }
            Style::High(spread) => {
                Deck::new(low.max(high.saturating_sub_unsigned(reach(spread))), high)
            }
            _ => Deck::new(low, high),
        })
    }

    /// Sets what a guide has decided for the element after these. None if it has run out of values.
    pub(super) fn follow(
        &mut self,
        guide: &mut Guide,
        list: &List,
        elements: &[Value],
        attempt: u32,
    ) -> Option<()> {
        let position = elements.len();
        match guide {
            Guide::Edges(ends, edges) => {
                for (side, &end) in ends.iter().enumerate() {
                    self.presets[end] =
                        (attempt < 2).then(|| edges[position][side ^ attempt as usize]);
                }
            }
            Guide::Given(slot, values) => self.presets[*slot] = values.get(position).copied(),
            Guide::Dealt(node, deck, cards) => {
                let card = deck.deal(&mut self.random)?;
                match *cards {
                    Cards::Values => self.presets[node.head()] = Some(card),
                    Cards::Keys(map) => {
                        self.presets[node.key()?] = self.state.memory.key_at(map, card as usize)
                    }
                    Cards::Ranks => self.preset(node, &self.shape.unrank(node, card as u64)),
                }
            }
            Guide::Mirror => self.row_start = Some(symmetric::next_row_start(list, elements)),
            Guide::Unseen(..) => {}
        }
        Some(())
    }

    fn preset(&mut self, node: &Node, value: &Value) {
        match node {
            Node::Block(row) => row
                .items
                .iter()
                .zip(value.items())
                .for_each(|(item, value)| self.preset(&item.node, value)),
            Node::List(string) => {
                self.presets[string.letter() + 1] = Some(self.state.memory.number_of(value.items()))
            }
            _ => self.presets[node.head()] = Some(value.number()),
        }
    }
}

impl Guide<'_> {
    pub fn refuses(&self, element: &Value) -> bool {
        matches!(self, Self::Unseen(column, seen) if seen.contains(column.of(element)))
    }

    pub fn note(&mut self, element: &Value) {
        if let Self::Unseen(column, seen) = self {
            seen.insert(column.of(element).clone());
        }
    }
}
