//! A maze between its tree of values and its model.

use banrye_shape::{Random, Value};
use banrye_solvers::maze::{self, Maze, Road};

use crate::builtin::{WITHIN_LIMITS, numbers};

/// A maze's arguments, in a form that can be edited.
pub struct Draft {
    pub rooms: usize,
    pub start: usize,
    pub end: usize,
    pub roads: Vec<Road>,
    pub traps: Vec<usize>,
}

impl Draft {
    pub fn of(input: &Value) -> Self {
        let [rooms, start, end] = numbers(input);
        let roads = input.items()[3]
            .items()
            .iter()
            .map(numbers)
            .map(|[from, to, cost]| Road::new(from, to, cost as u64));
        let traps = input.items()[4]
            .items()
            .iter()
            .map(|trap| trap.number() as usize);
        Self {
            rooms,
            start,
            end,
            roads: roads.collect(),
            traps: traps.collect(),
        }
    }

    pub fn value(&self) -> Value {
        let number = |value: usize| Value::Number(value as i64);
        let roads = self
            .roads
            .iter()
            .map(|road| Value::from_iter([road.from, road.to, road.cost as usize].map(number)));
        let lists = [
            roads.collect(),
            self.traps.iter().copied().map(number).collect(),
        ];
        [self.rooms, self.start, self.end]
            .map(number)
            .into_iter()
            .chain(lists)
            .collect()
    }

    pub fn maze(&self) -> Maze {
        self.with_traps(self.traps.clone())
    }

    fn with_traps(&self, traps: Vec<usize>) -> Maze {
        Maze::new(self.rooms, self.start, self.end, self.roads.clone(), traps).expect(WITHIN_LIMITS)
    }

    pub fn cost(&self) -> Option<u64> {
        cost(&self.maze())
    }

    pub fn cost_without_traps(&self) -> Option<u64> {
        cost(&self.with_traps(Vec::new()))
    }

    /// Moves some roads so that they form a walk to the exit. It favours traps, and goes back over its own
    /// roads, so that traps are sprung and reset.
    pub fn plant_route(&mut self, random: &mut Random) {
        let mut spare: Vec<usize> = (0..self.roads.len()).collect();
        random.shuffle(&mut spare);
        spare.truncate(1 + random.below(2 * self.traps.len() + 3));
        let (mut room, mut sprung, mut laid) =
            (self.start, vec![false; self.rooms + 1], Vec::<usize>::new());
        while room != self.end {
            let way_on = |road: Road| {
                let (from, to) = if sprung[road.from] == sprung[road.to] {
                    (road.from, road.to)
                } else {
                    (road.to, road.from)
                };
                (from == room).then_some(to)
            };
            let open: Vec<usize> = laid
                .iter()
                .filter_map(|&road| way_on(self.roads[road]))
                .collect();
            let next = match spare.len() {
                _ if !open.is_empty() && random.chance(50) => random.pick(&open),
                left => {
                    let next = match left {
                        1 => self.end,
                        _ if !self.traps.is_empty() && random.chance(65) => {
                            random.pick(&self.traps)
                        }
                        _ => 1 + random.below(self.rooms),
                    };
                    let Some(index) = spare.pop_if(|_| next != room) else {
                        continue;
                    };
                    let road = &mut self.roads[index];
                    (road.from, road.to) = if sprung[room] == sprung[next] {
                        (room, next)
                    } else {
                        (next, room)
                    };
                    laid.push(index);
                    next
                }
            };
            room = next;
            sprung[room] ^= self.traps.contains(&room);
        }
    }
}

fn cost(maze: &Maze) -> Option<u64> {
    maze::solve(maze)
        .expect(WITHIN_LIMITS)
        .map(|best| best.cost())
}
