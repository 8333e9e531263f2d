//! Trucks on a Bridge: when the last of a line of trucks is across a bridge that bears only so much.

use std::collections::VecDeque;

use crate::prelude::*;

/// The limits allow 10⁸ seconds, but the judge accepts programs that step through every second,
/// which in a slow language manage only about this many.
const LONGEST_JUDGED_CROSSING: usize = 500_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    bridge_length: usize,
    weight: i64,
    truck_weights: Vec<i64>,
}

impl Model for Input {
    const NUMBER: u32 = 42583;
    type Answer = usize;

    /// A truck enters a second after the one before it, or once enough weight has left. One entry
    /// to a second already keeps the number of trucks within the length. O(N).
    fn answer(&self) -> usize {
        let mut crossing = VecDeque::new();
        let mut load = 0;
        let mut now = 0;
        for &truck in &self.truck_weights {
            now += 1;
            load += truck;
            while load > self.weight {
                let (leaves_at, front) = crossing.pop_front().expect("one truck alone is borne");
                now = now.max(leaves_at);
                load -= front;
            }
            crossing.push_back((now + self.bridge_length, truck));
        }
        now + self.bridge_length
    }

    fn open_corner(&self) -> Option<Words> {
        (self.answer() > LONGEST_JUDGED_CROSSING).then_some(Words::new(
            "the trucks take more than 500,000 seconds",
            "트럭이 모두 건너는 데 500,000초가 넘게 걸리는 경우",
        ))
    }

    /// Lighter trucks, so that several share the bridge, and a crossing that is not too long.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        if draw.chance(60) {
            let heaviest = (input.weight / draw.pick(&[1, 2, 3, 50])).max(1);
            input.truck_weights.fill_with(|| draw.between(1, heaviest));
            input.bridge_length = draw.count(1, 10_000);
        }
        let keeps_the_bridge = draw.chance(50);
        while input.open_corner().is_some() {
            if keeps_the_bridge {
                input
                    .truck_weights
                    .truncate(input.truck_weights.len() * 3 / 4);
            } else {
                input.bridge_length /= 2;
            }
        }
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_stepping_through_every_second() {
        crate::twin::agrees(|input: &Input| {
            if input.bridge_length > 100 {
                return None;
            }
            let mut bridge = VecDeque::from(vec![0; input.bridge_length]);
            let mut waiting = input.truck_weights.iter().copied().peekable();
            (1..).find(|_| {
                bridge.pop_front();
                let load: i64 = bridge.iter().sum();
                let entering = waiting.next_if(|truck| load + truck <= input.weight);
                bridge.push_back(entering.unwrap_or(0));
                load == 0 && entering.is_none()
            })
        });
    }
}
