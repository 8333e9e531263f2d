//! Open Chat Room: the messages about entries and exits, under each user's last nickname.

use std::collections::HashMap;

use itertools::Itertools;

use crate::common::fields;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    record: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 42888;
    type Answer = Vec<String>;

    /// A new nickname rewrites all earlier messages, so only each user's last one matters. O(N).
    fn answer(&self) -> Vec<String> {
        let mut nicknames = HashMap::new();
        for line in &self.record {
            if let Some((_, id, nickname)) = line.split(' ').collect_tuple() {
                nicknames.insert(id, nickname);
            }
        }
        let message = |line: &String| match fields(line) {
            ["Enter", id] => Some(format!("{}님이 들어왔습니다.", nicknames[id])),
            ["Leave", id] => Some(format!("{}님이 나갔습니다.", nicknames[id])),
            _ => None,
        };
        self.record.iter().filter_map(message).collect()
    }

    /// Users who come back, with ids and nicknames that look alike.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let length = draw.count(1, 100_000);
        let users = 1 + draw.below(length.div_ceil(2));
        let mut is_inside = vec![false; users];
        let mut record = Vec::new();
        for _ in 0..length {
            let user = draw.below(users);
            let id = name(user);
            let nickname = name(draw.below(users + 4));
            if !is_inside[user] {
                is_inside[user] = true;
                record.push(format!("Enter {id} {nickname}"));
            } else if draw.chance(60) {
                is_inside[user] = false;
                record.push(format!("Leave {id}"));
            } else {
                record.push(format!("Change {id} {nickname}"));
            }
        }
        Some(Self { record })
    }
}

/// A different name for each number. They come in pairs that differ only in case.
fn name(number: usize) -> String {
    format!("{}{}", ["u", "U"][number % 2], number / 2)
}
