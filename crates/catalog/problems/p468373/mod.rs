//! Virus Pipes: how many cultures in a tree can be infected by opening one kind of pipe at a time.

use itertools::Itertools;

use crate::prelude::*;

const KINDS: [usize; 3] = [1, 2, 3];

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    infection: usize,
    /// The two ends and the kind of each pipe.
    edges: Vec<[usize; 3]>,
    k: usize,
}

/// The far end and the kind of each pipe of each culture.
struct Pipes(Vec<Vec<(usize, usize)>>);

impl Pipes {
    /// The cultures that are infected once this kind of pipe has been open.
    fn spread(&self, infected: &[bool], open: usize) -> Vec<bool> {
        let mut infected = infected.to_vec();
        let mut waiting = infected
            .iter()
            .positions(|&is_infected| is_infected)
            .collect_vec();
        while let Some(culture) = waiting.pop() {
            for &(next, kind) in &self.0[culture] {
                if kind == open && !infected[next] {
                    infected[next] = true;
                    waiting.push(next);
                }
            }
        }
        infected
    }

    /// An opening that infects nothing is wasted, so it is not followed further.
    fn most_infected(&self, infected: &[bool], openings: usize) -> usize {
        let already = infected.iter().filter(|&&is_infected| is_infected).count();
        if openings == 0 {
            return already;
        }
        let outcomes = KINDS.into_iter().map(|kind| self.spread(infected, kind));
        let useful = outcomes.filter(|after| after != infected);
        let totals = useful.map(|after| self.most_infected(&after, openings - 1));
        totals.max().unwrap_or(already)
    }
}

impl Model for Input {
    const NUMBER: u32 = 468373;
    type Answer = usize;

    /// Tries every order of openings. The kind that was just open adds nothing, so it is O(2^k × n).
    fn answer(&self) -> usize {
        let mut pipes = vec![Vec::new(); self.n + 1];
        for &[x, y, kind] in &self.edges {
            pipes[x].push((y, kind));
            pipes[y].push((x, kind));
        }
        let mut infected = vec![false; self.n + 1];
        infected[self.infection] = true;
        Pipes(pipes).most_infected(&infected, self.k)
    }

    /// A shallow tree is wholly infected after a few openings. This one is deep, or has few of them.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let n = draw.count(2, 100);
        let mut cultures = (1..=n).collect_vec();
        draw.shuffle(&mut cultures);
        let reach = draw.pick(&[1, 2, 3, 6]);
        let pipes = (1..n).map(|place| {
            let x = cultures[place];
            let y = cultures[place - 1 - draw.below(reach.min(place))];
            [x.min(y), x.max(y), draw.pick(&KINDS)]
        });
        let mut edges = pipes.collect_vec();
        draw.shuffle(&mut edges);
        let infection = draw.pick(&cultures);
        let k = (1 + draw.below(n / 2)).min(10);
        Some(Self {
            n,
            infection,
            edges,
            k,
        })
    }
}
