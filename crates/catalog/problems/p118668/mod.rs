//! Studying for a Coding Test: the least time to gain the two skills that every problem needs.

use itertools::{Itertools, iproduct};

use crate::prelude::*;

/// The two skills that it needs, the two that it gives, and its time.
type Problem = [usize; 5];

/// Studying is like a problem that needs nothing.
const STUDIES: [Problem; 2] = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]];

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The skill in algorithms at the start.
    alp: usize,
    /// The skill in coding at the start.
    cop: usize,
    problems: Vec<Problem>,
}

impl Input {
    /// The skills that are enough for every problem, and no lower than at the start.
    fn goal(&self) -> (usize, usize) {
        let raise = |(alp, cop): (usize, usize), &[alp_req, cop_req, ..]: &Problem| {
            (alp.max(alp_req), cop.max(cop_req))
        };
        self.problems.iter().fold((self.alp, self.cop), raise)
    }
}

impl Model for Input {
    const NUMBER: u32 = 118668;
    type Answer = usize;

    /// Skills never fall, so the pairs can be settled in rising order. Skill beyond the goal is of
    /// no use and is cut off. O(A · C · problems).
    fn answer(&self) -> usize {
        let (alp_goal, cop_goal) = self.goal();
        let mut time = vec![vec![usize::MAX; cop_goal + 1]; alp_goal + 1];
        time[self.alp][self.cop] = 0;
        for (alp, cop) in iproduct!(self.alp..=alp_goal, self.cop..=cop_goal) {
            let now = time[alp][cop];
            for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in self.problems.iter().chain(&STUDIES)
            {
                if alp >= alp_req && cop >= cop_req {
                    let best = &mut time[alp_goal.min(alp + alp_rwd)][cop_goal.min(cop + cop_rwd)];
                    *best = (now + cost).min(*best);
                }
            }
        }
        time[alp_goal][cop_goal]
    }

    /// A low start, and problems that are about as quick as studying.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let highest = (2 * draw.count(1, 150)).min(150);
        let reward = draw.pick(&[3, 6, 30]);
        let problems = (0..draw.count(1, 100))
            .map(|_| {
                let hardest = draw.pick(&[highest / 3, highest]);
                let [alp_req, cop_req] = [(); 2].map(|()| draw.below(hardest + 1));
                let [alp_rwd, cop_rwd] = [(); 2].map(|()| draw.below(reward + 1));
                [alp_req, cop_req, alp_rwd, cop_rwd, 1 + draw.below(reward)]
            })
            .collect_vec();
        let [alp, cop] = [(); 2].map(|()| draw.below(highest.min(10) + 1));
        Some(Self { alp, cop, problems })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;

    #[test]
    fn agrees_with_a_search_that_cuts_nothing_off() {
        crate::twin::agrees(|input: &Input| {
            let mut seen = HashSet::new();
            let mut waiting = BTreeSet::from([(0, input.alp, input.cop)]);
            while seen.len() < 2000 {
                let (time, alp, cop) = waiting.pop_first()?;
                let can_solve = |problem: &&Problem| alp >= problem[0] && cop >= problem[1];
                if input.problems.iter().all(|problem| can_solve(&problem)) {
                    return Some(time);
                }
                if seen.insert((alp, cop)) {
                    let open = input.problems.iter().chain(&STUDIES).filter(can_solve);
                    waiting.extend(open.map(|it| (time + it[4], alp + it[2], cop + it[3])));
                }
            }
            None
        });
    }
}
