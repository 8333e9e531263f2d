//! Making Two Queues' Sums Equal: the fewest moves from the front of one to the back of the other.

use std::cmp::Ordering;
use std::collections::VecDeque;

use crate::prelude::*;

const LARGEST: i64 = 1_000_000_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    queue1: Vec<i64>,
    queue2: Vec<i64>,
}

impl Model for Input {
    const NUMBER: u32 = 118667;
    type Answer = i64;

    /// The heavier queue must give up its front sooner or later, so it may as well do so now. The
    /// 2N numbers keep their order on a ring, and neither front need go round it twice. O(N).
    fn answer(&self) -> i64 {
        let mut first = VecDeque::from(self.queue1.clone());
        let mut second = VecDeque::from(self.queue2.clone());
        let mut lead = first.iter().sum::<i64>() - second.iter().sum::<i64>();
        for moves in 0..4 * self.queue1.len() as i64 {
            match lead.cmp(&0) {
                Ordering::Equal => return moves,
                Ordering::Greater => lead -= 2 * move_front(&mut first, &mut second),
                Ordering::Less => lead += 2 * move_front(&mut second, &mut first),
            }
        }
        -1
    }

    /// Plants a stretch of the ring that holds half of the total. Short ones take the most moves.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let length = draw.count(1, 300_000);
        let inside = if draw.chance(30) {
            1
        } else {
            1 + draw.below(length)
        };
        let outside = 2 * length - inside;
        let largest = draw.pick(&[1, 3, 10, 1000, LARGEST]);
        let largest = largest.min(LARGEST * inside as i64 / outside as i64);
        let mut ring: Vec<i64> = (0..outside).map(|_| draw.between(1, largest)).collect();

        let mut owed: i64 = ring.iter().sum();
        for later in (0..inside as i64).rev() {
            let least = (owed - later * LARGEST).max(1);
            let most = (owed - later).min(LARGEST).min(2 * owed / (later + 1));
            let number = draw.between(least, most);
            ring.push(number);
            owed -= number;
        }
        let turn = if draw.chance(20) {
            1
        } else {
            draw.below(2 * length)
        };
        ring.rotate_left(turn);
        let queue2 = ring.split_off(length);
        Some(Self {
            queue1: ring,
            queue2,
        })
    }
}

/// Returns the number that was moved.
fn move_front(heavier: &mut VecDeque<i64>, lighter: &mut VecDeque<i64>) -> i64 {
    let number = heavier.pop_front().expect("the heavier queue is not empty");
    lighter.push_back(number);
    number
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn agrees_with_trying_both_moves() {
        crate::twin::agrees(|input: &Input| {
            let start = [&input.queue1, &input.queue2].map(|queue| VecDeque::from(queue.clone()));
            let mut seen = HashSet::new();
            let mut waiting = VecDeque::from([(start, 0)]);
            while let Some((queues, moves)) = waiting.pop_front() {
                if queues[0].iter().sum::<i64>() == queues[1].iter().sum::<i64>() {
                    return Some(moves);
                }
                for from in 0..2 {
                    let mut next = queues.clone();
                    let front = next[from].pop_front();
                    next[1 - from].extend(front);
                    if seen.insert(next.clone()) {
                        waiting.push_back((next, moves + 1));
                    }
                }
            }
            Some(-1)
        });
    }
}
