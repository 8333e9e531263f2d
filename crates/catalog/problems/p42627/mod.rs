//! Disk Controller: the mean turnaround time, when the shortest waiting job always runs next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// When each job is requested, and how long it takes.
    jobs: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 42627;
    type Answer = usize;

    /// A heap holds the waiting jobs. Two that tie in length and in request time are alike, so
    /// their numbers do not matter. O(N log N).
    fn answer(&self) -> usize {
        let mut coming = self.jobs.iter().copied().sorted().peekable();
        let mut waiting = BinaryHeap::new();
        let (mut now, mut turnaround) = (0, 0);
        loop {
            while let Some((requested, length)) = coming.next_if(|job| job.0 <= now) {
                waiting.push(Reverse((length, requested)));
            }
            if let Some(Reverse((length, requested))) = waiting.pop() {
                now += length;
                turnaround += now - requested;
            } else if let Some(&(requested, _)) = coming.peek() {
                now = requested;
            } else {
                return turnaround / self.jobs.len();
            }
        }
    }

    /// Requests come about as fast as jobs end, so the disk both idles and has a queue, and a job
    /// often ends just as another arrives.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let count = draw.count(1, 500);
        let longest = draw.pick(&[4, 10, 30]);
        let moments = 1 + draw.below((count * longest / 2).min(1000));
        let jobs = (0..count)
            .map(|_| (draw.below(moments), 1 + draw.below(longest)))
            .collect();
        Some(Self { jobs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_searching_the_jobs_at_each_moment() {
        crate::twin::agrees(|input: &Input| {
            let mut left = input.jobs.clone();
            let (mut now, mut turnaround) = (0, 0);
            while !left.is_empty() {
                let arrived = (0..left.len()).filter(|&job| left[job].0 <= now);
                if let Some(job) = arrived.min_by_key(|&job| (left[job].1, left[job].0)) {
                    let (requested, length) = left.remove(job);
                    now += length;
                    turnaround += now - requested;
                } else {
                    now += 1;
                }
            }
            Some(turnaround / input.jobs.len())
        });
    }
}
