//! Report Results: how many of the users that each user has reported are banned.

use itertools::Itertools;

use crate::common::fields;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    id_list: Vec<String>,
    /// Who reports, and whom.
    report: Vec<String>,
    /// So many reporters get a user banned.
    k: usize,
}

impl Input {
    fn different_reports(&self) -> Vec<[&str; 2]> {
        self.report
            .iter()
            .unique()
            .map(|line| fields(line))
            .collect()
    }
}

impl Model for Input {
    const NUMBER: u32 = 92334;
    type Answer = Vec<usize>;

    /// One pass counts each user's reporters, and another the mails. O(users + reports).
    fn answer(&self) -> Vec<usize> {
        let reports = self.different_reports();
        let reporters = reports.iter().counts_by(|&[_, reported]| reported);
        let upheld = reports
            .iter()
            .filter(|[_, reported]| reporters[reported] >= self.k);
        let mails = upheld.counts_by(|&[reporter, _]| reporter);
        let mails_to = |id: &String| mails.get(id.as_str()).copied().unwrap_or(0);
        self.id_list.iter().map(mails_to).collect()
    }

    /// Puts the threshold where one user is just banned, or just spared.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        let reports = input.different_reports();
        let [_, target] = draw.pick(&reports);
        let against = reports.iter().filter(|[_, reported]| *reported == target);
        input.k = (against.count() + usize::from(draw.chance(25))).min(200);
        Some(input)
    }
}
