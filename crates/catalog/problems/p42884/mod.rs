//! Speed Cameras: the fewest points on a road such that every route has one.

use itertools::Itertools;

use crate::prelude::*;

const FARTHEST: i64 = 30_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// Where each car enters and exits.
    routes: Vec<(i64, i64)>,
}

impl Model for Input {
    const NUMBER: u32 = 42884;
    type Answer = usize;

    /// The route that ends first needs a camera, and one at its very end sees the most other
    /// routes. O(N log N).
    fn answer(&self) -> usize {
        let stretches = self
            .routes
            .iter()
            .map(|&(entry, exit)| (entry.min(exit), entry.max(exit)));
        let mut cameras = Vec::new();
        for (start, end) in stretches.sorted_by_key(|&(_, end)| end) {
            if cameras.last().is_none_or(|&camera| camera < start) {
                cameras.push(end);
            }
        }
        cameras.len()
    }

    fn open_corner(&self) -> Option<Words> {
        let drives_back = self.routes.iter().any(|(entry, exit)| exit < entry);
        drives_back.then_some(Words::new(
            "a car exits at a lower point than it enters",
            "진출 지점이 진입 지점보다 작은 차량이 있는 경우",
        ))
    }

    /// Short routes on one stretch of the road, so that they touch and need many cameras.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let cars = draw.count(1, 10_000);
        let reach = cars as i64 * draw.between(1, 3);
        let longest = draw.pick(&[2, 5, 20]);
        let route = |_| {
            let entry = draw.between(-reach, reach);
            (entry, FARTHEST.min(entry + draw.between(1, longest)))
        };
        let routes = (0..cars).map(route).collect();
        Some(Self { routes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_set_of_entries() {
        crate::twin::agrees(|input: &Input| {
            let entries = input.routes.iter().map(|(entry, _)| entry);
            let sees_all = |cameras: &Vec<&i64>| {
                let mut routes = input.routes.iter();
                routes.all(|&(entry, exit)| cameras.iter().any(|at| (entry..=exit).contains(at)))
            };
            entries
                .powerset()
                .filter(sees_all)
                .map(|cameras| cameras.len())
                .min()
        });
    }
}
