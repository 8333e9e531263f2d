//! Processes: in which turn one process runs, when the urgent ones go first.

use std::collections::VecDeque;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    priorities: Vec<u8>,
    location: usize,
}

impl Model for Input {
    const NUMBER: u32 = 42587;
    type Answer = usize;

    /// Follows the rules on a queue of first positions. O(N²) turns of O(N) each, at most.
    fn answer(&self) -> usize {
        let mut queue: VecDeque<usize> = (0..self.priorities.len()).collect();
        let mut earlier = 0;
        while let Some(process) = queue.pop_front() {
            let priority = self.priorities[process];
            if queue.iter().any(|&other| self.priorities[other] > priority) {
                queue.push_back(process);
            } else if process == self.location {
                break;
            } else {
                earlier += 1;
            }
        }
        earlier + 1
    }
}
