//! Dropping 1, 2 and 3: the shortest, then earliest, list of numbers that fills a tree's leaves.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// A parent and its child, numbered from 1.
    edges: Vec<(usize, usize)>,
    target: Vec<i32>,
}

impl Model for Input {
    const NUMBER: u32 = 150364;
    type Answer = Vec<i32>;

    /// Where a drop lands does not depend on its number. So first find the fewest drops, and then
    /// make each as small as threes in its leaf's later drops allow. O(total target × height).
    fn answer(&self) -> Vec<i32> {
        let Some(landings) = self.fewest_landings() else {
            return vec![-1];
        };
        let mut drops_left = vec![0; self.target.len()];
        for &leaf in &landings {
            drops_left[leaf] += 1;
        }
        let mut missing = self.target.clone();
        let mut numbers = Vec::new();
        for leaf in landings {
            drops_left[leaf] -= 1;
            let number = (missing[leaf] - 3 * drops_left[leaf]).max(1);
            missing[leaf] -= number;
            numbers.push(number);
        }
        numbers
    }

    fn broken_promise(&self) -> Option<Words> {
        self.target
            .iter()
            .all(|&total| total == 0)
            .then_some(Words::new(
                "the targets add up to at least 1",
                "target의 원소의 합은 1 이상입니다",
            ))
    }

    /// Takes the targets from a game that was played, and sometimes lowers one of them.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let mut input: Self = draw.described()?;
        input.target.fill(0);
        let drops = draw.count(1, 4000) * draw.pick(&[1, 1, 3]);
        let choices = draw.pick(&[&[1, 2, 3][..], &[1, 2, 3], &[1], &[2, 3]]);
        for leaf in input.landings().take(drops) {
            let total = input.target[leaf] + draw.pick(choices);
            if total > 100 {
                break;
            }
            input.target[leaf] = total;
        }
        if draw.chance(20) {
            let node = draw.below(input.target.len());
            input.target[node] /= 2;
        }
        Some(input)
    }
}

impl Input {
    /// The leaf of each drop in turn, numbered from 0, without end.
    fn landings(&self) -> impl Iterator<Item = usize> + use<> {
        let mut children = vec![VecDeque::new(); self.target.len()];
        for &(parent, child) in self.edges.iter().sorted() {
            children[parent - 1].push_back(child - 1);
        }
        std::iter::repeat_with(move || {
            let mut node = 0;
            while let Some(&child) = children[node].front() {
                children[node].rotate_left(1);
                node = child;
            }
            node
        })
    }

    /// The landings until threes would fill every leaf, unless ones would overfill a leaf first.
    fn fewest_landings(&self) -> Option<Vec<usize>> {
        let mut drops = vec![0; self.target.len()];
        let mut unfilled = self.target.iter().filter(|&&total| total > 0).count();
        let mut landings = Vec::new();
        for leaf in self.landings() {
            landings.push(leaf);
            drops[leaf] += 1;
            if drops[leaf] > self.target[leaf] {
                return None;
            }
            let fewest_drops = (self.target[leaf] + 2) / 3;
            if drops[leaf] == fewest_drops {
                unfilled -= 1;
            }
            if unfilled == 0 {
                break;
            }
        }
        Some(landings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_number() {
        crate::twin::agrees(|input: &Input| {
            // What each leaf still misses, and the earliest numbers that lead there.
            let mut games = vec![(input.target.clone(), Vec::new())];
            for leaf in input.landings() {
                let longer = games.into_iter().cartesian_product(1..=3).map(
                    |((mut missing, mut numbers), number)| {
                        missing[leaf] -= number;
                        numbers.push(number);
                        (missing, numbers)
                    },
                );
                let possible = longer.filter(|(missing, _)| missing[leaf] >= 0);
                games = possible.unique_by(|game| game.0.clone()).collect();
                if let Some((_, numbers)) =
                    games.iter().find(|game| game.0.iter().all(|&it| it == 0))
                {
                    return Some(numbers.clone());
                }
                if games.is_empty() || games.len() > 1000 {
                    break;
                }
            }
            games.is_empty().then(|| vec![-1])
        });
    }
}
