//! Tuple: the tuple whose beginnings are these sets.

use std::collections::HashSet;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    s: String,
}

impl Model for Input {
    const NUMBER: u32 = 64065;
    type Answer = Vec<u32>;

    /// From the smallest set to the largest, each brings the tuple's next element. O(length of s).
    fn answer(&self) -> Vec<u32> {
        let sets = self.sets_by_size().expect("the braces are in place");
        sets.into_iter().flatten().unique().collect()
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_tuple = self
            .sets_by_size()
            .is_some_and(|sets| grow_one_by_one(&sets));
        (!is_tuple).then_some(Words::new(
            "s is the set of the beginnings of a tuple with no repeated element",
            "s는 중복되는 원소가 없는 튜플을 올바르게 표현합니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let length = draw.count(1, 500);
        let largest = draw.pick(&[length, length + 12, length + 120, 100_000]);
        let elements = std::iter::repeat_with(|| 1 + draw.below(largest));
        let tuple = elements.unique().take(length).collect_vec();
        let mut sets = (1..=length)
            .map(|size| tuple[..size].to_vec())
            .collect_vec();
        draw.shuffle(&mut sets);
        for set in &mut sets {
            draw.shuffle(set);
        }
        let inner = sets.iter().map(|set| set.iter().join(",")).join("},{");
        let s = ["{{", &inner, "}}"].concat();
        Some(Self { s })
    }
}

impl Input {
    /// None if a brace is out of place.
    fn sets_by_size(&self) -> Option<Vec<Vec<u32>>> {
        let inner = self.s.strip_prefix("{{")?.strip_suffix("}}")?;
        let members = |set: &str| set.split(',').map(|member| member.parse().ok()).collect();
        let mut sets: Vec<Vec<u32>> = inner.split("},{").map(members).collect::<Option<_>>()?;
        sets.sort_by_key(Vec::len);
        Some(sets)
    }
}

/// Whether each set is the one before it and one more member. No set repeats a member.
fn grow_one_by_one(sets: &[Vec<u32>]) -> bool {
    let mut seen: HashSet<u32> = HashSet::new();
    sets.iter().zip(1..).all(|(set, size)| {
        seen.extend(set);
        set.len() == size && seen.len() == size
    })
}
