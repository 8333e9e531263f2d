//! Feature Development: how many features go out in each release, when none may overtake another.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    progresses: Vec<u32>,
    speeds: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 42586;
    type Answer = Vec<usize>;

    /// A feature joins the latest release if it is ready by that day, or else opens a new one. O(N).
    fn answer(&self) -> Vec<usize> {
        let mut releases = Vec::new();
        let mut release_day = 0;
        for (progress, &speed) in self.progresses.iter().zip(&self.speeds) {
            let ready_day = (100 - progress).div_ceil(speed);
            match releases.last_mut() {
                Some(features) if ready_day <= release_day => *features += 1,
                _ => {
                    releases.push(1);
                    release_day = ready_day;
                }
            }
        }
        releases
    }
}
