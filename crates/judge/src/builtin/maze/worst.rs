//! Mazes at the limits, each named for what it breaks.

use banrye_shape::{Shape, Value};
use banrye_solvers::maze::Road;

use super::draft::Draft;
use crate::builtin::limit;

struct Most {
    rooms: usize,
    roads: usize,
    traps: usize,
    cost: u64,
}

pub fn all(shape: &Shape) -> Vec<(&'static str, Value)> {
    let [rooms, roads, traps, cost] = [
        shape.highest("n"),
        shape.longest("roads"),
        shape.longest("traps"),
        shape.highest("cost"),
    ]
    .map(limit);
    let most = Most {
        rooms,
        roads,
        traps,
        cost: cost as u64,
    };
    let drafts = [
        ("longest-route", longest_route(&most)),
        ("last-room", last_room(&most)),
        ("parallel-roads", parallel_roads(&most)),
        ("tied-distances", tied_distances(&most)),
        ("repeated-relaxation", repeated_relaxation(&most)),
        ("every-trap-state", every_trap_state(&most)),
    ];
    drafts.map(|(name, draft)| (name, draft.value())).into()
}

fn both_ways(a: usize, b: usize, cost: u64) -> [Road; 2] {
    [Road::new(a, b, cost), Road::new(b, a, cost)]
}

/// A corridor through every room, at the highest cost. Each trap on the way must be sprung and reset before
/// it lets a walker on, so the route has more steps than the maze has rooms.
fn longest_route(most: &Most) -> Draft {
    let end = most.rooms - most.traps;
    let traps: Vec<usize> = (end + 1..=most.rooms).collect();
    let link = |room: usize| match traps.get(room - 1) {
        Some(&trap) => [
            both_ways(room, trap, most.cost).as_slice(),
            &[Road::new(trap, room + 1, most.cost)],
        ]
        .concat(),
        None => vec![Road::new(room, room + 1, most.cost)],
    };
    Draft {
        rooms: most.rooms,
        start: 1,
        end,
        roads: (1..end).flat_map(link).collect(),
        traps,
    }
}

/// The exit is the last room, and the roads point against the order of the rooms' numbers.
fn last_room(most: &Most) -> Draft {
    let roads = (2..most.rooms)
        .map(|room| Road::new(room, room - 1, most.cost))
        .chain([Road::new(1, most.rooms, 1)]);
    Draft {
        rooms: most.rooms,
        start: most.rooms - 1,
        end: most.rooms,
        roads: roads.collect(),
        traps: Vec::new(),
    }
}

fn parallel_roads(most: &Most) -> Draft {
    let roads =
        (0..most.roads).map(|road| Road::new(1, 2, 1 + road.abs_diff(most.roads / 2) as u64));
    Draft {
        rooms: 2,
        start: 1,
        end: 2,
        roads: roads.collect(),
        traps: Vec::new(),
    }
}

/// Layers of two rooms with four equal roads between them: a search that expands a room again on a tie
/// doubles its work with each layer.
fn tied_distances(most: &Most) -> Draft {
    let layer = |room: usize| {
        [0, 1].map(|side| Road::new(room, (room / 2 * 2 + 2 + side).min(most.rooms), 1))
    };
    Draft {
        rooms: most.rooms,
        start: 1,
        end: most.rooms,
        roads: (1..most.rooms).flat_map(layer).collect(),
        traps: Vec::new(),
    }
}

/// Traps joined both ways to room 1, so that every set of them can be sprung, and the roads among the
/// other rooms.
fn with_free_traps(most: &Most, roads_from: impl Fn(usize) -> Vec<(usize, u64)>) -> Draft {
    let end = most.rooms - most.traps;
    let traps: Vec<usize> = (end + 1..=most.rooms).collect();
    let own = (1..end).flat_map(|from| {
        roads_from(from)
            .into_iter()
            .filter(|&(to, _)| to <= end)
            .map(move |(to, cost)| Road::new(from, to, cost))
    });
    let roads = own
        .chain(traps.iter().flat_map(|&trap| both_ways(1, trap, 1)))
        .collect();
    Draft {
        rooms: most.rooms,
        start: 1,
        end,
        roads,
        traps,
    }
}

/// Long strides are dear and short ones cheap, so a plain queue improves each room hundreds of times.
fn repeated_relaxation(most: &Most) -> Draft {
    with_free_traps(most, |room| {
        vec![
            (room + 1, 1),
            (room + 2, most.cost / 2),
            (room + 3, most.cost),
        ]
    })
}

/// The last step costs more than all the others, so every room is reached in every state before the exit.
fn every_trap_state(most: &Most) -> Draft {
    let last = most.rooms - most.traps - 1;
    with_free_traps(most, |room| {
        if room == last {
            vec![(room + 1, most.cost)]
        } else {
            vec![
                (room + 1, 1),
                (room.div_ceil(2) + usize::from(room == 1), 1),
            ]
        }
    })
}
