//! Deliveries and Pickups: the shortest distance for one truck to serve a line of houses.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    cap: u64,
    n: usize,
    deliveries: Vec<u64>,
    pickups: Vec<u64>,
}

impl Model for Input {
    const NUMBER: u32 = 150_369;
    type Answer = u64;

    /// Every box of a house, and of the houses beyond it, crosses the stretch of road just before
    /// it. A round trip carries `cap` boxes each way, and serving the farthest houses first wastes
    /// no trip on any stretch. O(n).
    fn answer(&self) -> u64 {
        let (mut outward, mut homeward) = (0, 0);
        let mut distance = 0;
        for house in (0..self.n).rev() {
            outward += self.deliveries[house];
            homeward += self.pickups[house];
            let round_trips = outward.max(homeward).div_ceil(self.cap);
            distance += 2 * round_trips;
        }
        distance
    }

    /// Houses with nothing to do, and loads that fill the truck exactly, are otherwise rare.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(50) {
            return None;
        }
        let cap = 1 + draw.bits() % 6;
        let n = draw.count(1, 100_000);
        let [deliveries, pickups] = [(); 2].map(|()| {
            let busy = draw.pick(&[10, 50, 80]);
            let boxes = |_| {
                if draw.chance(busy) {
                    1 + draw.bits() % (2 * cap)
                } else {
                    0
                }
            };
            (0..n).map(boxes).collect()
        });
        Some(Self {
            cap,
            n,
            deliveries,
            pickups,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The house of each box, the nearest first.
    fn houses(boxes: &[u64]) -> Vec<u64> {
        let counts = (1..).zip(boxes);
        counts
            .flat_map(|(house, &count)| (0..count).map(move |_| house))
            .collect()
    }

    #[test]
    fn agrees_with_driving_each_trip() {
        crate::twin::agrees(|input: &Input| {
            let (mut full, mut empty) = (houses(&input.deliveries), houses(&input.pickups));
            let mut distance = 0;
            while let Some(&farthest) = full.last().max(empty.last()) {
                distance += 2 * farthest;
                for _ in 0..input.cap {
                    full.pop();
                    empty.pop();
                }
            }
            Some(distance)
        });
    }
}
