//! Personality Test: the type that scores more on each of four indicators.

use crate::prelude::*;

/// The two types of each indicator, in alphabetical order.
const INDICATORS: [(char, char); 4] = [('R', 'T'), ('C', 'F'), ('J', 'M'), ('A', 'N')];
const UNDECIDED: u32 = 4;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// For each question, the type that disagrees and the type that agrees.
    survey: Vec<String>,
    choices: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 118666;
    type Answer = String;

    /// Adds up the points of each type. A tie goes to the earlier letter. O(N).
    fn answer(&self) -> String {
        let winner = |(earlier, later)| {
            if self.points(earlier) >= self.points(later) {
                earlier
            } else {
                later
            }
        };
        INDICATORS.into_iter().map(winner).collect()
    }
}

impl Input {
    fn points(&self, personality: char) -> u32 {
        let mut points = 0;
        for (question, &choice) in self.survey.iter().zip(&self.choices) {
            if choice < UNDECIDED && question.starts_with(personality) {
                points += UNDECIDED - choice;
            } else if choice > UNDECIDED && question.ends_with(personality) {
                points += choice - UNDECIDED;
            }
        }
        points
    }
}
