//! Assigning hotel rooms: each guest gets the first free room from the one that they ask for.

use std::collections::HashMap;

use crate::prelude::*;

const MOST_ROOMS: i64 = 1_000_000_000_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    k: i64,
    room_number: Vec<i64>,
}

impl Model for Input {
    const NUMBER: u32 = 64063;
    type Answer = Vec<i64>;

    /// A taken room points to a later one, with no free room between them. Each search makes the
    /// rooms that it passed point beyond its end, as in union-find. O(N log N).
    fn answer(&self) -> Vec<i64> {
        let mut next_to_try = HashMap::new();
        let mut assigned = Vec::new();
        for &wanted in &self.room_number {
            let mut room = wanted;
            let mut visited = vec![room];
            while let Some(&next) = next_to_try.get(&room) {
                room = next;
                visited.push(room);
            }
            next_to_try.extend(visited.into_iter().map(|taken| (taken, room + 1)));
            assigned.push(room);
        }
        assigned
    }

    fn broken_promise(&self) -> Option<Words> {
        let runs_out = self.answer().iter().any(|&room| room > self.k);
        runs_out.then_some(Words::new(
            "every guest gets a room",
            "모든 고객이 방을 배정받을 수 있습니다",
        ))
    }

    /// Crowds the guests at one end of the hotel, at times after a long run of rooms is taken.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let guests = draw.count(1, 200_000) as i64;
        let first = draw.pick(&[1, 1, MOST_ROOMS - 2 * guests + 1]);
        let spread = draw.pick(&[0, guests / 2, guests]);
        let in_a_row = draw.pick(&[0, 0, guests / 2]);
        let mut room_number: Vec<i64> = (first..first + in_a_row).collect();
        room_number.resize_with(guests as usize, || first + draw.between(0, spread));
        let mut input = Self {
            k: MOST_ROOMS,
            room_number,
        };
        if draw.chance(50) {
            input.k = input.answer().into_iter().max()?;
        }
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_each_room_in_turn() {
        crate::twin::agrees(|input: &Input| {
            let mut assigned = Vec::new();
            for &wanted in &input.room_number {
                let room = (wanted..).find(|room| !assigned.contains(room))?;
                assigned.push(room);
            }
            Some(assigned)
        });
    }
}
