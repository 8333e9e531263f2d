//! The Way to School: how many routes go right and down across a grid, around its puddles.

use crate::prelude::*;

const MODULUS: u32 = 1_000_000_007;

#[derive(Deserialize, Serialize)]
pub struct Input {
    m: usize,
    n: usize,
    /// The column and then the row of each, from 1.
    puddles: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 42898;
    type Answer = u32;

    /// A route enters a cell from the left or from above. O(mn), with at most ten puddles.
    fn answer(&self) -> u32 {
        // Column 0 and row 0 lie outside the grid, and have no routes.
        let mut routes = vec![vec![0; self.n + 1]; self.m + 1];
        for x in 1..=self.m {
            for y in 1..=self.n {
                if (x, y) == (1, 1) {
                    routes[x][y] = 1;
                } else if !self.puddles.contains(&(x, y)) {
                    routes[x][y] = (routes[x - 1][y] + routes[x][y - 1]) % MODULUS;
                }
            }
        }
        routes[self.m][self.n]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn routes_from(input: &Input, (x, y): (usize, usize)) -> u32 {
        if x > input.m || y > input.n || input.puddles.contains(&(x, y)) {
            0
        } else if (x, y) == (input.m, input.n) {
            1
        } else {
            routes_from(input, (x + 1, y)) + routes_from(input, (x, y + 1))
        }
    }

    #[test]
    fn agrees_with_walking_every_route() {
        crate::twin::agrees(|input: &Input| {
            (input.m + input.n <= 20).then(|| routes_from(input, (1, 1)))
        });
    }
}
