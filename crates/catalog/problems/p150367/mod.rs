//! Representable Binary Trees: whether a number's bits, read in order, mark the nodes of one tree.

use crate::prelude::*;

const LARGEST: u64 = 10_u64.pow(15);

#[derive(Deserialize, Serialize)]
pub struct Input {
    numbers: Vec<u64>,
}

impl Model for Input {
    const NUMBER: u32 = 150367;
    type Answer = Vec<u8>;

    /// Only the least full tree that holds the bits will do, as a larger one has a dummy for its
    /// root. O(N log X).
    fn answer(&self) -> Vec<u8> {
        let is_representable = |&number: &u64| {
            let bits = number.ilog2() + 1;
            let nodes = (bits + 1).next_power_of_two() - 1;
            is_tree(number, nodes)
        };
        self.numbers
            .iter()
            .map(is_representable)
            .map(u8::from)
            .collect()
    }

    /// A large random number is hardly ever a tree, so this grows trees and spoils some in one bit.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let numbers = (0..draw.count(1, 10_000)).map(|_| {
            let nodes = draw.pick(&[3, 7, 15, 31, 63]);
            // The lowest 49 bits stay within the limit, and the 50th may.
            let mut number = random_tree(draw, nodes) % (1 << 50);
            if draw.chance(40) {
                number ^= 1 << draw.below(nodes.min(50) as usize);
            }
            number.clamp(1, LARGEST)
        });
        Some(Self {
            numbers: numbers.collect(),
        })
    }
}

/// Whether no real node lies under a dummy, in a full tree of so many nodes.
fn is_tree(bits: u64, nodes: u32) -> bool {
    if bits == 0 {
        return true;
    }
    let half = nodes / 2;
    let has_root = (bits >> half) & 1 == 1;
    let (left, right) = (bits >> (half + 1), bits % (1 << half));
    has_root && is_tree(left, half) && is_tree(right, half)
}

fn random_tree(draw: &mut Draw, nodes: u32) -> u64 {
    if nodes == 0 || draw.chance(20) {
        return 0;
    }
    let half = nodes / 2;
    (random_tree(draw, half) << (half + 1)) | (1 << half) | random_tree(draw, half)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With places counted from 1, a node's lowest set bit tells its height, and so its parent.
    fn has_every_parent(number: u64, root: u32) -> bool {
        let is_real = |place: u32| (number >> (place - 1)) & 1 == 1;
        let parent = |place: u32| {
            let lowest = 1 << place.trailing_zeros();
            (place - lowest) | (lowest * 2)
        };
        let mut real = (1..64).filter(|&place| is_real(place));
        real.all(|place| place == root || (place < 2 * root && is_real(parent(place))))
    }

    #[test]
    fn agrees_with_asking_each_node_for_its_parent() {
        crate::twin::agrees(|input: &Input| {
            let is_tree =
                |&number: &u64| (0..6).any(|height| has_every_parent(number, 1 << height));
            Some(input.numbers.iter().map(is_tree).map(u8::from).collect())
        });
    }
}
