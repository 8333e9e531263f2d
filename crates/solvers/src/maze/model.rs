//! The checked model of a maze.

/// The most roads that a maze may have.
pub const MAX_ROADS: usize = 20_000_000;
/// The most different traps that a maze may have.
pub const MAX_TRAPS: usize = 64;
/// The highest total cost that can be reported.
pub const MAX_COST: u64 = u64::MAX - 2;

/// A one-way road, as it points before any trap is sprung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Road {
    /// The room that it leaves.
    pub from: usize,
    /// The room that it enters.
    pub to: usize,
    /// What it costs to take, in either direction.
    pub cost: u64,
}

impl Road {
    /// The road `[from, to, cost]`.
    pub fn new(from: usize, to: usize, cost: u64) -> Self {
        Self { from, to, cost }
    }
}

/// Rooms numbered from 1, the roads between them, and which of them are traps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rooms: usize,
    start: usize,
    end: usize,
    roads: Vec<Road>,
    traps: Vec<usize>,
}

impl Maze {
    /// Builds a maze from the arguments of the statement's function. O(roads + traps).
    ///
    /// Parallel roads, a cost of 0 and `start == end` are fine, and a trap listed twice is one trap.
    ///
    /// # Errors
    ///
    /// If a room is not one of 1 to `rooms`, a road leads from a room to itself, `start` or `end` is a trap,
    /// or there are more than [`MAX_ROADS`] roads or [`MAX_TRAPS`] traps.
    pub fn new(
        rooms: usize,
        start: usize,
        end: usize,
        roads: Vec<Road>,
        traps: Vec<usize>,
    ) -> Result<Self, MazeError> {
        let is_missing = |room: &usize| !(1..=rooms).contains(room);
        if is_missing(&start) {
            return Err(MazeError::NoSuchStart { room: start, rooms });
        }
        if is_missing(&end) {
            return Err(MazeError::NoSuchEnd { room: end, rooms });
        }
        if roads.len() > MAX_ROADS {
            return Err(MazeError::TooManyRoads);
        }
        for (road, &Road { from, to, .. }) in (1..).zip(&roads) {
            if let Some(room) = [from, to].into_iter().find(is_missing) {
                return Err(MazeError::RoadToNowhere { road, room, rooms });
            }
            if from == to {
                return Err(MazeError::RoadToItself { road, room: from });
            }
        }
        let mut distinct = Vec::new();
        for (trap, room) in (1..).zip(traps) {
            match room {
                _ if is_missing(&room) => return Err(MazeError::NoSuchTrap { trap, room, rooms }),
                _ if room == start || room == end => {
                    return Err(MazeError::TrapAtStartOrEnd { trap, room });
                }
                _ if distinct.contains(&room) => {}
                _ if distinct.len() == MAX_TRAPS => return Err(MazeError::TooManyTraps { trap }),
                _ => distinct.push(room),
            }
        }
        Ok(Self {
            rooms,
            start,
            end,
            roads,
            traps: distinct,
        })
    }

    /// n, the number of rooms.
    pub fn rooms(&self) -> usize {
        self.rooms
    }

    /// The room where the route begins.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The exit.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The roads, in the order given.
    pub fn roads(&self) -> &[Road] {
        &self.roads
    }

    /// The trap rooms, each once, in the order given.
    pub fn traps(&self) -> &[usize] {
        &self.traps
    }
}

/// Why values do not make a [`Maze`]. `road` and `trap` are positions in their lists, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MazeError {
    #[error("the start, room {room}, is not one of rooms 1 to {rooms}")]
    NoSuchStart { room: usize, rooms: usize },
    #[error("the exit, room {room}, is not one of rooms 1 to {rooms}")]
    NoSuchEnd { room: usize, rooms: usize },
    #[error("road {road} touches room {room}, which is not one of rooms 1 to {rooms}")]
    RoadToNowhere {
        road: usize,
        room: usize,
        rooms: usize,
    },
    #[error("road {road} leads from room {room} to itself")]
    RoadToItself { road: usize, room: usize },
    #[error("trap {trap} is room {room}, which is not one of rooms 1 to {rooms}")]
    NoSuchTrap {
        trap: usize,
        room: usize,
        rooms: usize,
    },
    #[error("trap {trap} is room {room}, which is the start or the exit")]
    TrapAtStartOrEnd { trap: usize, room: usize },
    #[error("a maze may have at most {MAX_ROADS} roads")]
    TooManyRoads,
    #[error("a maze may have at most {MAX_TRAPS} traps")]
    TooManyTraps { trap: usize },
}
