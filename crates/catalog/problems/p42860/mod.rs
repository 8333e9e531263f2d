//! Joystick: the fewest pushes that turn a row of A into a name.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    name: String,
}

impl Model for Input {
    const NUMBER: u32 = 42860;
    type Answer = usize;

    /// Changing the letters and moving the cursor are independent costs. O(N).
    fn answer(&self) -> usize {
        self.name.bytes().map(letter_pushes).sum::<usize>() + self.cursor_pushes()
    }

    /// Names with runs of A, which are what the cursor can skip.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let Self { name } = draw.described()?;
        let share = draw.pick(&[0, 40, 60, 80]);
        let blank = |letter| if draw.chance(share) { 'A' } else { letter };
        let name = name.chars().map(blank).collect();
        Some(Self { name })
    }
}

impl Input {
    /// The cursor leaves out the gap between two neighbouring stops. It covers the stops before the
    /// gap rightwards and the others leftwards, and walks the shorter of these sides twice.
    fn cursor_pushes(&self) -> usize {
        let length = self.name.len();
        let changed = self.name.bytes().positions(|letter| letter != b'A');
        let stops = [0].into_iter().chain(changed).chain([length]);
        let routes = stops.tuple_windows().map(|(before_gap, after_gap)| {
            let (right, left) = (before_gap, length - after_gap);
            right + left + right.min(left)
        });
        routes.min().expect("the two ends make a gap")
    }
}

fn letter_pushes(letter: u8) -> usize {
    let upwards = usize::from(letter - b'A');
    upwards.min(26 - upwards)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    #[test]
    fn agrees_with_trying_every_cursor_move() {
        crate::twin::agrees(|input: &Input| {
            let length = input.name.len();
            let letters: usize = input.name.bytes().map(letter_pushes).sum();
            let mut seen = HashSet::new();
            let mut waiting = VecDeque::from([(input.name.clone().into_bytes(), 0, 0)]);
            loop {
                let (mut to_do, cursor, moves) = waiting.pop_front()?;
                to_do[cursor] = b'A';
                if to_do.iter().all(|&letter| letter == b'A') {
                    return Some(letters + moves);
                }
                if seen.insert((to_do.clone(), cursor)) {
                    for step in [1, length - 1] {
                        waiting.push_back((to_do.clone(), (cursor + step) % length, moves + 1));
                    }
                }
            }
        });
    }
}
