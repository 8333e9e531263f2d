//! A flat list of what can be edited in an input: its numbers, and the dimensions along which it can be cut.

use crate::model::{Block, End, Form, List, Node, Role, Shape, Slot, Spelling, Variable};
use crate::state::State;
use crate::value::Value;

/// One number of the input.
#[derive(Clone, Copy)]
pub struct Site {
    pub slot: Slot,
    pub value: i64,
    /// The value nearest to zero within its bounds.
    pub floor: i64,
    /// Its bounds, with open ones closed as the generator closes them.
    pub range: (i64, i64),
    /// Whether it is a letter of a string that is drawn from a list, and so cannot change by itself.
    pub is_copied: bool,
}

impl Site {
    /// Whether it can change by itself, and without changing the input's size.
    pub fn is_free(&self, shape: &Shape) -> bool {
        let variable = &shape.variables[self.slot];
        variable.role != Role::Size && !variable.is_fixed() && !self.is_copied
    }

    /// How far its value is from its floor.
    pub fn height(&self) -> u64 {
        self.value.abs_diff(self.floor)
    }
}

/// One instance of a count, of a bound on labels, or of the length of a list that states none.
#[derive(Clone, Copy)]
pub struct Dimension {
    pub slot: Slot,
    /// How many instances of that slot come before it.
    pub instance: usize,
    pub extent: i64,
    /// How much its own lower bound lets it lose.
    pub spare: i64,
    /// How many lists enclose it.
    pub depth: usize,
    /// The first site that it may govern.
    pub site: usize,
}

pub struct Survey<'a> {
    pub sites: Vec<Site>,
    pub dimensions: Vec<Dimension>,
    /// For each slot, the count that its values are labels of, and the first label.
    pub labels: Vec<Option<(Slot, i64)>>,
    /// The two ends of an edge, for each graph.
    pub graphs: Vec<[Slot; 2]>,
    /// The variables that are the parents of a tree's vertices.
    pub parents: Vec<Slot>,
    depth: usize,
    instances: Vec<usize>,
    state: State<'a>,
}

impl<'a> Survey<'a> {
    pub fn of(shape: &'a Shape, input: &Value) -> Self {
        let label = |variable: &Variable| {
            let (count, offset) = variable
                .high
                .value
                .as_offset()
                .filter(|_| variable.spelling == Spelling::Number(0))?;
            let first = variable
                .low
                .value
                .constant()
                .filter(|low| (0..=1).contains(low))
                .unwrap_or(offset.saturating_add(1));
            Some((count, i64::try_from(first).ok()?))
        };
        let mut survey = Self {
            sites: Vec::new(),
            dimensions: Vec::new(),
            labels: shape
                .variables
                .iter()
                .map(|variable| label(variable).filter(|_| variable.role != Role::Size))
                .collect(),
            graphs: Vec::new(),
            parents: Vec::new(),
            depth: 0,
            instances: vec![0; shape.variables.len()],
            state: State::new(shape),
        };
        survey.block(&shape.root, input);
        survey
    }

    /// The sites that a dimension governs, with their positions.
    pub fn scope(&self, dimension: &Dimension) -> impl Iterator<Item = (usize, &Site)> {
        let next = self
            .dimensions
            .iter()
            .find(|it| it.slot == dimension.slot && it.instance > dimension.instance);
        (dimension.site..)
            .zip(&self.sites[dimension.site..next.map_or(self.sites.len(), |next| next.site)])
    }

    /// The position, from 0, that a site names along a dimension, if it is one of its labels.
    pub fn position(&self, dimension: &Dimension, site: &Site) -> Option<i64> {
        self.labels[site.slot]
            .filter(|&(count, _)| count == dimension.slot)
            .and_then(|(_, first)| site.value.checked_sub(first))
    }

    pub fn has_labels(&self, slot: Slot) -> bool {
        self.labels
            .iter()
            .flatten()
            .any(|&(count, _)| count == slot)
    }

    fn dimension(&mut self, slot: Slot, extent: i64) {
        let spare = extent.saturating_sub(self.state.range(slot).0.max(0));
        self.dimensions.push(Dimension {
            slot,
            instance: self.instances[slot],
            extent,
            spare,
            depth: self.depth,
            site: self.sites.len(),
        });
        self.instances[slot] += 1;
    }

    fn block(&mut self, block: &Block, value: &Value) {
        self.state.enter(block);
        self.state.take_all(&block.first);
        for (item, value) in block.items.iter().zip(value.items()) {
            self.node(&item.node, value);
            self.state.take_all(&item.then);
        }
    }

    fn node(&mut self, node: &Node, value: &Value) {
        match node {
            &Node::Scalar(slot) => {
                let (value, (low, high)) = (value.number(), self.state.range(slot));
                if self.state.shape.variables[slot].role != Role::Plain {
                    self.dimension(slot, value);
                }
                self.sites.push(Site {
                    slot,
                    value,
                    floor: 0.min(high).max(low),
                    range: self.state.closed_range(slot),
                    is_copied: false,
                });
                self.state.set(slot, value);
            }
            Node::List(list) => self.list(list, value.items()),
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => {
                self.block(self.state.shape.alternative(choices, value), value)
            }
        }
    }

    fn list(&mut self, list: &List, elements: &[Value]) {
        let is_copied = list
            .word()
            .is_some_and(|word| self.state.shape.variables[word].pool.is_some());
        if list.end != End::Counted && !is_copied {
            self.dimension(list.length, elements.len() as i64);
        }
        self.note_structure(list);
        self.state.set(list.length, elements.len() as i64);
        let first_site = self.sites.len();
        self.depth += 1;
        for (index, element) in (1..).zip(elements) {
            self.state.slots[list.index] = index;
            self.node(&list.element, element);
        }
        self.depth -= 1;
        if is_copied {
            self.sites[first_site..]
                .iter_mut()
                .for_each(|site| site.is_copied = true);
        }
        if let Some((word, number)) = self.state.word(list, elements) {
            self.state.set(word, number);
        }
    }

    fn note_structure(&mut self, list: &List) {
        if let Some(graph) = list
            .graph
            .as_ref()
            .filter(|graph| !self.graphs.contains(&graph.ends))
        {
            self.graphs.push(graph.ends);
        }
        let slot = list.element.head();
        if matches!(list.form, Form::Parents { .. }) && !self.parents.contains(&slot) {
            self.parents.push(slot);
            let first = self.state.range(slot).0.saturating_add(1);
            let count = self.state.shape.variables[list.length]
                .low
                .value
                .as_offset()
                .filter(|_| list.end == End::Counted);
            self.labels[slot] = Some((count.map_or(list.length, |(count, _)| count), first));
        }
    }
}
