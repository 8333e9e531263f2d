//! Travel Route: the alphabetically first journey from ICN that uses every ticket.

use itertools::Itertools;

use crate::prelude::*;

const HOME: &str = "ICN";
/// Backtracking gets through so many journeys in time, in any language.
const MOST_JOURNEYS: usize = 20_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// Where each flight starts and ends.
    tickets: Vec<(String, String)>,
}

impl Model for Input {
    const NUMBER: u32 = 43164;
    type Answer = Vec<String>;

    /// Hierholzer's algorithm: an airport with no ticket left must come after all that is still
    /// unflown, so the route is settled from its end. O(N log N).
    fn answer(&self) -> Vec<String> {
        let flights = self
            .tickets
            .iter()
            .map(|(from, to)| (from.as_str(), to.as_str()));
        // Each list ends with its alphabetically first airport.
        let mut destinations = flights.sorted().rev().into_group_map();
        let mut trail = vec![HOME];
        let mut route = Vec::new();
        while let Some(&airport) = trail.last() {
            match destinations.get_mut(airport).and_then(Vec::pop) {
                Some(next) => trail.push(next),
                None => route.extend(trail.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }

    fn open_corner(&self) -> Option<Words> {
        if self.tickets.iter().any(|(from, to)| from == to) {
            return Some(Words::new(
                "a ticket starts and ends at the same airport",
                "출발 공항과 도착 공항이 같은 항공권이 있는 경우",
            ));
        }
        self.has_too_many_journeys().then_some(Words::new(
            "the tickets can be flown in too many orders for backtracking, which the judge accepts",
            "항공권을 쓰는 순서가 너무 많아, 채점을 통과하는 백트래킹 풀이로는 끝나지 않는 경우",
        ))
    }

    /// A long random walk has too many orders, so this one comes back to an airport only a few times.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let flights = draw.count(2, 9_999);
        if flights <= 12 && draw.chance(30) {
            return None;
        }
        let others = std::iter::repeat_with(|| random_airport(draw));
        let airports = std::iter::once(HOME.to_owned()).chain(others);
        let mut route = airports.unique().take(flights + 1).collect_vec();
        let returns = if flights <= 200 {
            1 + draw.below(4)
        } else {
            draw.below(2)
        };
        for _ in 0..returns {
            let again = 2 + draw.below(flights - 1);
            route[again] = route[draw.below(again - 1)].clone();
        }
        let mut tickets = route.into_iter().tuple_windows().collect_vec();
        draw.shuffle(&mut tickets);
        Some(Self { tickets })
    }
}

impl Input {
    /// Backtracks through the journeys from ICN, unfinished ones included, until there are too many.
    fn has_too_many_journeys(&self) -> bool {
        let leaving = (0..self.tickets.len()).into_group_map_by(|&ticket| &*self.tickets[ticket].0);
        let tickets_from = |airport| leaving.get(airport).into_iter().flatten().copied();
        let mut is_used = vec![false; self.tickets.len()];
        let mut flown = Vec::new();
        let mut untried = vec![tickets_from(HOME)];
        let mut journeys = 0;
        while journeys <= MOST_JOURNEYS
            && let Some(choices) = untried.last_mut()
        {
            if let Some(ticket) = choices.find(|&ticket| !is_used[ticket]) {
                journeys += 1;
                is_used[ticket] = true;
                flown.push(ticket);
                untried.push(tickets_from(&self.tickets[ticket].1));
            } else {
                untried.pop();
                if let Some(ticket) = flown.pop() {
                    is_used[ticket] = false;
                }
            }
        }
        journeys > MOST_JOURNEYS
    }
}

fn random_airport(draw: &mut Draw) -> String {
    (0..3)
        .map(|_| char::from(b'A' + draw.below(26) as u8))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_order() {
        crate::twin::agrees(|Input { tickets }: &Input| {
            if tickets.len() > 6 {
                return None;
            }
            let orders = tickets.iter().permutations(tickets.len());
            let routes = orders.filter_map(|order| {
                let mut route = vec![HOME.to_owned()];
                for (from, to) in order {
                    (route.last() == Some(from)).then(|| route.push(to.clone()))?;
                }
                Some(route)
            });
            routes.min()
        });
    }
}
