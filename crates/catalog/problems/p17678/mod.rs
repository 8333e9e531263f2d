//! Shuttle Bus: the latest time to join the queue and still get a seat.

use itertools::Itertools;

use crate::common::clock;
use crate::prelude::*;

const FIRST_DEPARTURE: usize = 9 * 60;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The number of shuttles.
    n: usize,
    /// The minutes between them.
    t: usize,
    /// The seats of each.
    m: usize,
    timetable: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 17678;
    type Answer = String;

    /// Only the last shuttle matters: Con takes a free seat on it, or else gets ahead of its last
    /// passenger. O(N log N).
    fn answer(&self) -> String {
        let arrivals = self.timetable.iter().map(|time| clock::read(time));
        let mut queue = arrivals.sorted().peekable();
        let mut latest = 0;
        for shuttle in 0..self.n {
            let departure = FIRST_DEPARTURE + shuttle * self.t;
            let waiting = queue.peeking_take_while(|&arrival| arrival <= departure);
            let passengers = waiting.take(self.m).collect_vec();
            let is_full = passengers.len() == self.m;
            latest = if is_full {
                passengers[self.m - 1] - 1
            } else {
                departure
            };
        }
        clock::from_minutes(latest)
    }

    /// About as many people as seats, who come while the shuttles run, often just as one leaves.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let people = draw.count(1, 2000);
        let n = 1 + draw.below(people.min(10));
        let t = draw.pick(&[1, 2, 10, 25, 59, 60]);
        let m = (1 + draw.below(people / n + 1)).min(45);
        let timetable = (0..people).map(|_| {
            let departure = FIRST_DEPARTURE + draw.below(n) * t;
            let earlier = departure - draw.below(t + 2);
            clock::from_minutes(draw.pick(&[departure, departure + 1, earlier, earlier]))
        });
        let timetable = timetable.collect();
        Some(Self { n, t, m, timetable })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gets_a_seat(input: &Input, arrivals: &[usize], con: usize) -> bool {
        let mut ahead = &arrivals[..arrivals.partition_point(|&arrival| arrival <= con)];
        (0..input.n).any(|shuttle| {
            let departure = FIRST_DEPARTURE + shuttle * input.t;
            let boarding = ahead
                .partition_point(|&arrival| arrival <= departure)
                .min(input.m);
            ahead = &ahead[boarding..];
            con <= departure && boarding < input.m
        })
    }

    #[test]
    fn agrees_with_trying_every_minute() {
        crate::twin::agrees(|input: &Input| {
            let arrivals = input.timetable.iter().map(|time| clock::read(time));
            let arrivals = arrivals.sorted().collect_vec();
            let latest = (0..24 * 60).rfind(|&con| gets_a_seat(input, &arrivals, con));
            latest.map(clock::from_minutes)
        });
    }
}
