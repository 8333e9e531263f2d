//! The trap maze.

use banrye_shape::{Random, Shape, ShapeError, Size, Value};
use banrye_solvers::maze::{self, Road};
use banrye_solvers::read::read_all;

use super::{Builtin, WITHIN_LIMITS, numbers};
use crate::problem::Objection;

/// The share of generated mazes, in a hundred, that are made to depend on their traps.
const TRAPPED: usize = 85;
/// Where so many mazes do not, the size leaves no room for it.
const TRIES: usize = 40;

/// The trap maze.
pub struct Maze;

/// A maze's arguments, in a form that can be edited.
struct Draft {
    rooms: usize,
    start: usize,
    end: usize,
    roads: Vec<Road>,
    traps: Vec<usize>,
}

impl Draft {
    fn of(input: &Value) -> Self {
        let [rooms, start, end] = numbers(input);
        let roads = input.items()[3]
            .items()
            .iter()
            .map(numbers)
            .map(|[from, to, cost]| Road::new(from, to, cost as u64));
        let traps = input.items()[4].items().iter().map(|trap| trap.number() as usize);
        Self { rooms, start, end, roads: roads.collect(), traps: traps.collect() }
    }

    fn value(&self) -> Value {
        let number = |value: usize| Value::Number(value as i64);
        let roads = self
            .roads
            .iter()
            .map(|road| Value::from_iter([road.from, road.to, road.cost as usize].map(number)));
        let lists = [roads.collect(), self.traps.iter().copied().map(number).collect()];
        [self.rooms, self.start, self.end].map(number).into_iter().chain(lists).collect()
    }

    fn maze(&self, traps: &[usize]) -> maze::Maze {
        maze::Maze::new(self.rooms, self.start, self.end, self.roads.clone(), traps.to_vec())
            .expect(WITHIN_LIMITS)
    }

    fn cost(&self, traps: &[usize]) -> Option<u64> {
        maze::solve(&self.maze(traps)).expect(WITHIN_LIMITS).map(|best| best.cost())
    }

    /// Moves some roads so that they form a walk to the exit. It favours traps, and goes back over its own
    /// roads, so that traps are sprung and reset.
    fn plant_route(&mut self, random: &mut Random) {
        let mut spare: Vec<usize> = (0..self.roads.len()).collect();
        random.shuffle(&mut spare);
        spare.truncate(1 + random.below(2 * self.traps.len() + 3));
        let (mut room, mut sprung, mut laid) = (self.start, vec![false; self.rooms + 1], Vec::<usize>::new());
        while room != self.end {
            let way_on = |road: Road| {
                let (from, to) = if sprung[road.from] == sprung[road.to] {
                    (road.from, road.to)
                } else {
                    (road.to, road.from)
                };
                (from == room).then_some(to)
            };
            let open: Vec<usize> = laid.iter().filter_map(|&road| way_on(self.roads[road])).collect();
            let next = match spare.len() {
                _ if !open.is_empty() && random.chance(50) => random.pick(&open),
                left => {
                    let next = match left {
                        1 => self.end,
                        _ if !self.traps.is_empty() && random.chance(65) => random.pick(&self.traps),
                        _ => 1 + random.below(self.rooms),
                    };
                    let Some(index) = spare.pop_if(|_| next != room) else { continue };
                    let road = &mut self.roads[index];
                    (road.from, road.to) =
                        if sprung[room] == sprung[next] { (room, next) } else { (next, room) };
                    laid.push(index);
                    next
                }
            };
            room = next;
            sprung[room] ^= self.traps.contains(&room);
        }
    }
}

impl Builtin for Maze {
    fn names(&self) -> [&'static str; 2] {
        ["maze", "81304"]
    }

    fn answer(&self, input: &Value) -> String {
        let draft = Draft::of(input);
        draft.cost(&draft.traps).map_or_else(|| "-1\n".into(), |cost| format!("{cost}\n"))
    }

    fn generate(&self, shape: &Shape, seed: u64, size: Size) -> Result<Value, ShapeError> {
        let mut random = Random::new(seed);
        let mut tries = if random.chance(TRAPPED) { TRIES } else { 0 };
        loop {
            let mut draft = Draft::of(&shape.generate(random.bits(), size)?);
            if random.chance(50) || draft.cost(&draft.traps).is_none() {
                draft.plant_route(&mut random);
            }
            if tries == 0 || (!draft.traps.is_empty() && draft.cost(&draft.traps) != draft.cost(&[])) {
                return Ok(draft.value());
            }
            tries -= 1;
        }
    }

    fn objection(&self, input: &Value) -> Option<Objection> {
        let draft = Draft::of(input);
        draft.cost(&draft.traps).is_none().then_some(Objection::NoRoute)
    }

    fn restate(&self, text: &str) -> Option<String> {
        let mazes = read_all(text.as_bytes(), maze::read::Mazes { batch: false })
            .ok()
            .filter(|_| !text.contains(['[', '{']))?;
        let [maze] = &mazes[..] else { return None };
        let roads: Vec<_> =
            maze.roads().iter().map(|road| [road.from as u64, road.to as u64, road.cost]).collect();
        Some(format!(
            "solution({}, {}, {}, {roads:?}, {:?})",
            maze.rooms(),
            maze.start(),
            maze.end(),
            maze.traps()
        ))
    }
}
