//! Builds valid inputs, value by value in the order of reading.
//!
//! Structure is built directly. Where a condition still fails, another alternative is tried, then the
//! element around it, and then the whole input, under more and more strain: sizes back away from their ends and values spread
//! out. Wasted work is counted, not timed, so the outcome is the same on every machine.

mod arrange;
mod edges;
mod guide;
mod largest;
mod list;
mod pinned;
mod pool;
mod quota;
mod scalar;
mod search;
mod style;
mod walk;
mod weight;

use banrye_text::Span;

use self::quota::Quota;
use self::style::Style;
use self::weight::weigh_items;
use crate::corner::{Corner, Pin};
use crate::error::{Fault, ShapeError};
use crate::model::{Block, Item, Node, Role, Shape, Slot, Source, Step};
use crate::random::Random;
use crate::state::State;
use crate::value::Value;

/// No generated input has more numbers, words and characters than this.
pub const MOST_VALUES: u64 = 10_000_000;
const PATIENCE: u64 = 2_000_000;
const MOST_ATTEMPTS: u32 = 2000;
/// Under more strain than this, large sizes back away from their upper bounds.
const FULL_SIZE_STRAIN: u32 = 2;

/// How large an input to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Each size is within 8 of its least.
    Small,
    /// Each size is within 100 of its least.
    Medium,
    /// Each size is within this much of its least.
    Within(u64),
    /// The input has about this many values at most.
    Below(u64),
    /// Each size is as large as it can be, and the other values vary.
    Large,
    /// Like `Large`, and each other variable also reaches its upper bound.
    Max,
}

/// The part of the description that an attempt could not meet.
struct Stuck {
    span: Span,
    is_too_large: bool,
}

impl Stuck {
    fn at(span: &Span) -> Self {
        Self {
            span: span.clone(),
            is_too_large: false,
        }
    }
}

struct Generator<'a> {
    shape: &'a Shape,
    state: State<'a>,
    /// A copy of the state in which sizes are tried out.
    sketch: State<'a>,
    random: Random,
    size: Size,
    /// How far above its least a size may be.
    spread: u64,
    /// How far above its least a size may be however much the strain, and whether one has met that.
    ceiling: u64,
    has_met_ceiling: bool,
    /// Steps that may be wasted before a condition is declared out of reach.
    patience: u64,
    /// The number of failed attempts around the present value.
    strain: u32,
    steps: u64,
    wasted: u64,
    /// Values and lists made so far.
    made: u64,
    /// For each open list, its length and how many elements follow the present one.
    lists: Vec<(u64, u64)>,
    /// The style that all variables share in this input, if they do.
    mood: Option<Style>,
    styles: Vec<Option<Style>>,
    /// Empty unless the input is a corner.
    pins: Vec<Option<Pin>>,
    /// Decides the details of the pins' patterns.
    salt: u64,
    /// Values that a list has chosen for its next element.
    presets: Vec<Option<i64>>,
    /// For each row of a symmetric square, the cells that it must start with.
    row_start: Option<Vec<i64>>,
    /// For each variable with an echo, how often in a hundred it goes back to an earlier value.
    echoes: Vec<Option<usize>>,
    /// The greatest value that each variable has had.
    peaks: Vec<i64>,
    quotas: Vec<Quota>,
    /// The first size that could not reach its upper bound.
    curtailed: Option<Slot>,
    /// Sizes before this slot stay small, to leave it room.
    favoured: Slot,
}

impl Shape {
    /// A valid input, the same for a seed on every platform. Where the conditions cannot be met at
    /// that size, it is the largest input that was found. O(its size).
    pub fn generate(&self, seed: u64, size: Size) -> Result<Value, ShapeError> {
        self.generate_at(&Corner::default(), seed, size)
    }

    /// The same, as near to one of this description's corners as its conditions allow.
    pub fn generate_at(&self, corner: &Corner, seed: u64, size: Size) -> Result<Value, ShapeError> {
        let mut pins = vec![
            None;
            if corner.0.is_empty() {
                0
            } else {
                self.variables.len()
            }
        ];
        corner
            .0
            .iter()
            .for_each(|&(slot, pin)| pins[slot] = Some(pin));
        let fresh = || Generator {
            pins: pins.clone(),
            ..Generator::new(self, seed, size)
        };
        let mut generator = fresh();
        let input = match generator.input() {
            Ok(input) if generator.is_large() && generator.has_backed_away() => {
                return Ok(largest::improve(fresh, input));
            }
            Ok(input) => input,
            Err(stuck) if stuck.is_too_large => return Err(self.error(stuck)),
            Err(stuck) => {
                return largest::find(fresh, generator.spread).ok_or_else(|| self.error(stuck));
            }
        };
        // Where sizes compete, as T and N do under a bound on a sum, odd seeds favour the later one.
        let Some(slot) = generator
            .curtailed
            .filter(|_| seed % 2 == 1 && pins.is_empty())
        else {
            return Ok(input);
        };
        let mut second = Generator {
            favoured: slot,
            ..fresh()
        };
        let other = second
            .input()
            .ok()
            .filter(|_| second.peaks[slot] > generator.peaks[slot]);
        Ok(other.unwrap_or(input))
    }

    fn error(&self, Stuck { span, is_too_large }: Stuck) -> ShapeError {
        let fault = if is_too_large {
            Fault::TooLarge
        } else {
            Fault::Unmet
        };
        ShapeError {
            place: self.place(&span),
            fault,
        }
    }
}

impl<'a> Generator<'a> {
    fn new(shape: &'a Shape, seed: u64, size: Size) -> Self {
        let (mut random, slots) = (Random::new(seed), shape.variables.len());
        let spread = match size {
            Size::Small => random.pick(&[1, 2, 2, 3, 3, 4, 4, 5, 6, 8]),
            Size::Medium => random.pick(&[20, 50, 100]),
            Size::Within(spread) => spread,
            Size::Below(values) => 1 + random.below(values.min(12) as usize) as u64,
            Size::Large | Size::Max => u64::MAX,
        };
        Self {
            shape,
            state: State::new(shape),
            sketch: State::new(shape),
            random,
            size,
            spread,
            ceiling: u64::MAX,
            has_met_ceiling: false,
            patience: PATIENCE,
            strain: 0,
            steps: 0,
            wasted: 0,
            made: 0,
            lists: Vec::new(),
            mood: None,
            styles: vec![None; slots],
            pins: Vec::new(),
            salt: seed,
            presets: vec![None; slots],
            row_start: None,
            echoes: vec![None; slots],
            peaks: vec![i64::MIN; slots],
            quotas: vec![Quota::default(); shape.totals.len()],
            curtailed: None,
            favoured: 0,
        }
    }

    fn is_large(&self) -> bool {
        matches!(self.size, Size::Large | Size::Max)
    }

    fn input(&mut self) -> Result<Value, Stuck> {
        let mut room = match self.size {
            Size::Small => 400,
            Size::Medium => 20_000,
            Size::Below(values) => values,
            Size::Within(_) | Size::Large | Size::Max => MOST_VALUES,
        };
        let mut attempt = 0;
        loop {
            let (steps, wasted) = (self.steps, self.wasted);
            self.mood = self
                .random
                .chance(35)
                .then(|| Style::choose(&mut self.random, self.spread));
            let stuck = match self
                .block(&self.shape.root, room)
                .and_then(|input| self.as_read(input))
            {
                Ok(input) => return Ok(input),
                Err(stuck) => stuck,
            };
            self.wasted = wasted + (self.steps - steps);
            attempt += 1;
            if (self.wasted > self.patience && attempt > FULL_SIZE_STRAIN)
                || attempt == MOST_ATTEMPTS
            {
                return Err(stuck);
            }
            if attempt % 8 == 0 && !self.is_large() {
                self.spread = self.spread.saturating_mul(2).max(1);
                room = room.max(self.spread.min(PATIENCE / 20));
            }
            (self.strain, self.made, self.curtailed) = (attempt, 0, None);
            self.state = State::new(self.shape);
            self.lists.clear();
            self.styles.fill(None);
            self.echoes.fill(None);
            self.presets.fill(None);
            self.row_start = None;
            self.peaks.fill(i64::MIN);
        }
    }

    fn has_backed_away(&self) -> bool {
        self.strain > FULL_SIZE_STRAIN && self.ceiling == u64::MAX
    }

    /// An argument with no rows does not show how long they would be, so a reader takes the least length. The
    /// input must be valid, and the same, when it is read so.
    fn as_read(&self, input: Value) -> Result<Value, Stuck> {
        let sources = self
            .shape
            .function
            .as_ref()
            .map_or(&[][..], |function| &function.sources);
        let is_inner_length = |source: &Source| matches!(source, Source::Length { depth: 1.., .. });
        let has_empty_list = || input.items().contains(&Value::List(Box::default()));
        if !sources.iter().any(is_inner_length) || !has_empty_list() {
            return Ok(input);
        }
        let reading = self
            .shape
            .read(&self.shape.print(&input))
            .ok()
            .filter(|reading| reading.unusual.is_empty());
        reading
            .map(|reading| reading.input)
            .ok_or_else(|| Stuck::at(&self.shape.variables[0].span))
    }

    /// `room` is the number of values that it should stay within.
    fn block(&mut self, block: &'a Block, room: u64) -> Result<Value, Stuck> {
        self.state.enter(block);
        block
            .totals
            .iter()
            .for_each(|&total| self.quotas[total] = Quota::default());
        self.take(&block.first)?;
        let (start, mut values) = (self.made, Vec::with_capacity(block.items.len()));
        for (position, item) in block.items.iter().enumerate() {
            values.push(self.node(
                &item.node,
                &block.items[position + 1..],
                room.saturating_sub(self.made - start),
            )?);
            self.take(&item.then)?;
        }
        match self.state.first_broken(&block.conditions) {
            Some(condition) => Err(Stuck::at(&condition.span)),
            None => Ok(values.into()),
        }
    }

    #[inline]
    fn take(&mut self, steps: &[Step]) -> Result<(), Stuck> {
        self.state
            .take_all(steps)
            .map_or(Ok(()), |failed| Err(Stuck::at(&failed.span)))
    }

    /// Where the alternative that was drawn cannot be had in the present state, the next is taken.
    fn choice(&mut self, choices: &'a [Block], room: u64) -> Result<Value, Stuck> {
        let first = self.alternative(choices);
        if !self.shape.has_memory() {
            return self.block(&choices[first], room);
        }
        let (mark, made, depth) = (self.state.mark(), self.made, self.lists.len());
        let mut value = self.block(&choices[first], room);
        let others = choices.len() - 1;
        let shift = if value.is_err() && others > 1 {
            self.random.below(others)
        } else {
            0
        };
        for step in 0..others {
            if value.is_ok() {
                break;
            }
            self.state.go_back(&mark);
            self.made = made;
            self.lists.truncate(depth);
            value = self.block(
                &choices[(first + 1 + (shift + step) % others) % choices.len()],
                room,
            );
        }
        self.state.close(mark);
        value
    }

    /// `room` is for this node and for the items that come `later` in its block.
    #[inline]
    fn node(&mut self, node: &'a Node, later: &'a [Item], room: u64) -> Result<Value, Stuck> {
        match node {
            &Node::Scalar(slot) => {
                self.made += 1;
                let value = match self.shape.variables[slot].role {
                    Role::Size => self.count(slot, &|sketch| {
                        weigh_items(sketch, later).saturating_add(1) <= room
                    }),
                    _ => self.scalar(slot),
                };
                value.map(Value::Number)
            }
            Node::List(list) => self.list(list, later, room),
            Node::Block(block) => self.block(block, room),
            Node::Choice(choices) => self.choice(choices, room),
        }
    }
}
