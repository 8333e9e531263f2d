//! Banned Users: how many sets of users a list of partly hidden IDs can stand for.

use std::collections::HashSet;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    user_id: Vec<String>,
    banned_id: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 64064;
    type Answer = usize;

    /// Sets of users are bit masks, so the order in which they were matched is lost. O(2^U × U).
    fn answer(&self) -> usize {
        let mut sets = HashSet::from([0_u32]);
        for pattern in &self.banned_id {
            let users = self.user_id.iter().positions(|id| fits(id, pattern));
            let choices = users.map(|user| 1 << user).cartesian_product(&sets);
            let unused = choices.filter(|&(user, set)| set & user == 0);
            sets = unused.map(|(user, set)| set | user).collect();
        }
        sets.len()
    }

    fn broken_promise(&self) -> Option<Words> {
        if !self.banned_id.iter().all(|id| id.contains('*')) {
            return Some(Words::new(
                "each banned ID has at least one *",
                "불량 사용자 아이디에는 *가 하나 이상 있습니다",
            ));
        }
        (self.answer() == 0).then_some(Words::new(
            "each banned ID stands for a user of its own",
            "불량 사용자 아이디는 각각 서로 다른 응모자 아이디에 해당합니다",
        ))
    }

    /// The IDs look alike, and some of them are hidden to make the patterns.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, 8);
        let length = draw.count(1, 8);
        let odd_lengths = draw.pick(&[0, 20, 50]);
        let mut user_id = Vec::new();
        while user_id.len() < count {
            let length = if draw.chance(odd_lengths) {
                1 + draw.below(8)
            } else {
                length
            };
            let id = (0..length).map(|_| draw.pick(b"aaaaaabbbbcdz019") as char);
            let id: String = id.collect();
            if !user_id.contains(&id) {
                user_id.push(id);
            }
        }
        let banned = draw.count(1, count).saturating_sub(draw.below(4)).max(1);
        let stars = draw.pick(&[40, 70, 90, 100]);
        let banned_id = user_id[..banned]
            .iter()
            .map(|id| hide(draw, id, stars))
            .collect();
        draw.shuffle(&mut user_id);
        Some(Self { user_id, banned_id })
    }
}

fn fits(id: &str, pattern: &str) -> bool {
    let mut pairs = id.chars().zip(pattern.chars());
    id.len() == pattern.len() && pairs.all(|(letter, shown)| shown == '*' || shown == letter)
}

/// Stars cover about this percentage of an ID, and at least one letter.
fn hide(draw: &mut Draw, id: &str, percent: usize) -> String {
    let surely_hidden = draw.below(id.len());
    let shown = id.char_indices().map(|(place, letter)| {
        let is_hidden = place == surely_hidden || draw.chance(percent);
        if is_hidden { '*' } else { letter }
    });
    shown.collect()
}
