//! Ranking Search: how many applicants match each search and reach its score.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::common::{fields, number};
use crate::prelude::*;

const ANY: &str = "-";

/// A language, a job, a career and a food.
type Condition<'a> = (&'a str, &'a str, &'a str, &'a str);

#[derive(Deserialize, Serialize)]
pub struct Input {
    info: Vec<String>,
    query: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 72412;
    type Answer = Vec<usize>;

    /// With the sorted scores of each condition at hand, a query is one binary search.
    /// O((N + Q) log N).
    fn answer(&self) -> Vec<usize> {
        let scores_by_condition = self.scores_by_condition();
        let count = |query: &String| {
            let [language, _, job, _, career, _, food, least] = fields(query);
            let least: u32 = number(least);
            let scores = scores_by_condition.get(&(language, job, career, food));
            scores.map_or(0, |scores| {
                scores.len() - scores.partition_point(|&score| score < least)
            })
        };
        self.query.iter().map(count).collect()
    }

    /// Random queries seldom match anyone, or ask for just the score that someone has.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        let aimed = draw.pick(&[0, 50, 100]);
        for query in &mut input.query {
            if draw.chance(aimed) {
                let applicant = draw.below(input.info.len());
                *query = query_near(draw, &input.info[applicant]);
            }
        }
        Some(input)
    }
}

impl Input {
    /// An applicant matches 16 conditions, as each field may be named or left open.
    fn scores_by_condition(&self) -> HashMap<Condition<'_>, Vec<u32>> {
        let applicants = self.info.iter().map(|applicant| {
            let [choices @ .., score] = fields::<5>(applicant);
            (choices, number::<u32>(score))
        });
        let mut scores: HashMap<Condition, Vec<u32>> = HashMap::new();
        for ([language, job, career, food], alike) in applicants.into_group_map() {
            for condition in iproduct!([language, ANY], [job, ANY], [career, ANY], [food, ANY]) {
                scores.entry(condition).or_default().extend(&alike);
            }
        }
        for matching in scores.values_mut() {
            matching.sort_unstable();
        }
        scores
    }
}

/// A query that an applicant matches, with a score within one of theirs.
fn query_near(draw: &mut Draw, applicant: &str) -> String {
    let [choices @ .., score] = fields::<5>(applicant);
    let condition = choices
        .map(|choice| draw.pick(&[choice, ANY]))
        .join(" and ");
    let least = number::<i64>(score) + draw.between(-1, 1);
    format!("{condition} {}", least.clamp(1, 100_000))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_found(applicant: &str, query: &str) -> bool {
        let [choices @ .., score] = fields::<5>(applicant);
        let query = query.replace(" and", "");
        let [wanted @ .., least] = fields::<5>(&query);
        number::<u32>(score) >= number(least)
            && wanted
                .iter()
                .all(|word| *word == ANY || choices.contains(word))
    }

    #[test]
    fn agrees_with_asking_every_applicant() {
        crate::twin::agrees(|Input { info, query }: &Input| {
            let count = |query: &String| info.iter().filter(|it| is_found(it, query)).count();
            Some(query.iter().map(count).collect())
        });
    }
}
