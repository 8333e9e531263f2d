//! Minimising the Drop in Sales: the cheapest choice of employees that has somebody from every team.

use itertools::Itertools;

use crate::prelude::*;

const CEO: usize = 0;
/// Plain recursion in Python still gets this deep.
const MOST_LEVELS: usize = 900;

#[derive(Deserialize, Serialize)]
pub struct Input {
    sales: Vec<u64>,
    /// A leader and a member of their team, numbered from 1.
    links: Vec<(usize, usize)>,
}

impl Input {
    /// The members of the team that each employee leads, numbered from 0.
    fn teams(&self) -> Vec<Vec<usize>> {
        let mut teams = vec![Vec::new(); self.sales.len()];
        for &(leader, member) in &self.links {
            teams[leader - 1].push(member - 1);
        }
        teams
    }
}

impl Model for Input {
    const NUMBER: u32 = 72416;
    type Answer = u64;

    /// From the bottom up, finds the least loss that covers the teams of an employee and of all below
    /// them, and the least if that employee must attend. O(N).
    fn answer(&self) -> u64 {
        let teams = self.teams();
        let mut least = vec![0; teams.len()];
        let mut attending = vec![0; teams.len()];
        for &leader in levels(&teams).iter().rev().flatten() {
            let members = &teams[leader];
            let below: u64 = members.iter().map(|&member| least[member]).sum();
            let extras = members
                .iter()
                .map(|&member| attending[member] - least[member]);
            // Somebody who leads no team needs no stand-in.
            let stand_in = extras.min().unwrap_or(0);
            attending[leader] = below + self.sales[leader];
            least[leader] = attending[leader].min(below + stand_in);
        }
        least[CEO]
    }

    /// The answer cannot pass 2³¹ - 1, since the employees of every second level cover all the teams
    /// for at most half of all sales.
    fn broken_promise(&self) -> Option<Words> {
        (self.answer() == 0).then_some(Words::new(
            "the least loss of sales is at least 1",
            "최소화된 매출액의 합은 1 이상입니다",
        ))
    }

    /// The judge accepts plain recursion, which a long chain of command would overflow.
    fn open_corner(&self) -> Option<Words> {
        (levels(&self.teams()).len() > MOST_LEVELS).then_some(Words::new(
            "the company has more than 900 levels",
            "조직도의 깊이가 900단계를 넘는 경우",
        ))
    }

    /// Builds levels of one width, so that even the largest company is not too deep.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let count = draw.count(2, 300_000);
        let width = count.div_ceil(MOST_LEVELS - 1) * (1 + draw.below(3));
        let mut employees = (1..=count).collect_vec();
        draw.shuffle(&mut employees[1..]);
        let mut links = Vec::new();
        let mut leaders = &employees[..1];
        for level in employees[1..].chunks(width) {
            links.extend(level.iter().map(|&member| (draw.pick(leaders), member)));
            leaders = level;
        }
        draw.shuffle(&mut links);
        let highest = draw.pick(&[5, 20, 10_000]);
        let sales = (0..count)
            .map(|_| draw.between(0, highest) as u64)
            .collect();
        Some(Self { sales, links })
    }
}

/// The employees of each level, from the CEO down.
fn levels(teams: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut levels = Vec::new();
    let mut level = vec![CEO];
    while !level.is_empty() {
        let members = level.iter().flat_map(|&leader| &teams[leader]);
        let next = members.copied().collect();
        levels.push(level);
        level = next;
    }
    levels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_subset() {
        crate::twin::agrees(|input: &Input| {
            let teams = input.teams();
            let covering = (0..teams.len()).powerset().filter(|sent| {
                teams.iter().enumerate().all(|(leader, members)| {
                    let mut team = members.iter().chain([&leader]);
                    members.is_empty() || team.any(|employee| sent.contains(employee))
                })
            });
            covering
                .map(|sent| sent.iter().map(|&employee| input.sales[employee]).sum())
                .min()
        });
    }
}
