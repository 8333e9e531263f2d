//! The Most Gifts Received: next month, one gift passes between each pair of friends that is uneven.

use std::collections::HashMap;

use crate::common::fields;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    friends: Vec<String>,
    /// `"GIVER RECEIVER"`
    gifts: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 258712;
    type Answer = usize;

    /// A pair is settled by who gave the other more, and then by the gift index. O(G + N²).
    fn answer(&self) -> usize {
        let count = self.friends.len();
        let position: HashMap<&str, usize> =
            self.friends.iter().map(String::as_str).zip(0..).collect();
        let mut given = vec![vec![0; count]; count];
        let mut gift_index = vec![0; count];
        for gift in &self.gifts {
            let [giver, receiver] = fields(gift).map(|name| position[name]);
            given[giver][receiver] += 1;
            gift_index[giver] += 1;
            gift_index[receiver] -= 1;
        }

        let claim = |friend: usize, other: usize| (given[friend][other], gift_index[friend]);
        let gifts_due = |friend| {
            let owes = |&other: &usize| claim(friend, other) > claim(other, friend);
            (0..count).filter(owes).count()
        };
        (0..count).map(gifts_due).max().unwrap_or(0)
    }
}
