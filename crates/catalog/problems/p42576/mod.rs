//! The Runner Who Did Not Finish: the one name that the list of finishers lacks.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    participant: Vec<String>,
    completion: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 42576;
    type Answer = String;

    /// Runners may share a name, so it is the name that starts more often than it finishes. O(N).
    fn answer(&self) -> String {
        let started = self.participant.iter().counts();
        let finished = self.completion.iter().counts();
        let is_short = |name: &&String| started.get(name) != finished.get(name);
        let missing = self.participant.iter().find(is_short);
        missing.expect("one runner does not finish").clone()
    }
}
