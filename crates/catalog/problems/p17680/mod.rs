//! Cache: how long a list of searches takes with a least-recently-used cache.

use std::collections::VecDeque;

use crate::prelude::*;

const HIT_TIME: usize = 1;
const MISS_TIME: usize = 5;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    cache_size: usize,
    cities: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 17680;
    type Answer = usize;

    /// The cache is a queue with the latest use at its back. O(N × the cache's size).
    fn answer(&self) -> usize {
        let mut cache = VecDeque::new();
        let mut time = 0;
        for city in self.cities.iter().map(|city| city.to_lowercase()) {
            if let Some(place) = cache.iter().position(|cached| *cached == city) {
                cache.remove(place);
                time += HIT_TIME;
            } else {
                time += MISS_TIME;
            }
            cache.push_back(city);
            if cache.len() > self.cache_size {
                cache.pop_front();
            }
        }
        time
    }

    /// Asks for a few more cities than the cache holds, again and again, in either case.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let mut input: Self = draw.described()?;
        input.cache_size = draw.count(0, 30).min(input.cities.len() / 2);
        let kinds = input.cache_size + 1 + draw.below(3);
        let names: Vec<String> = input.cities.iter().take(kinds).cloned().collect();
        for city in &mut input.cities {
            city.clone_from(&names[draw.below(names.len())]);
            if draw.chance(25) {
                city.make_ascii_uppercase();
            }
        }
        Some(input)
    }
}
