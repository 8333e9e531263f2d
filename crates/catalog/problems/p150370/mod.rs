//! Retention period of personal data: which records have expired by today.

use std::collections::HashMap;

use itertools::Itertools;

use crate::common::{fields, number};
use crate::prelude::*;

const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;

#[derive(Deserialize, Serialize)]
pub struct Input {
    today: String,
    /// Each kind of terms, and the months for which it lets a record be kept.
    terms: Vec<String>,
    /// The date and the kind of terms of each record.
    privacies: Vec<String>,
}

/// The days from the start of the year 0.
fn day_of(date: &str) -> i64 {
    let [year, month, day] = [&date[..4], &date[5..7], &date[8..]].map(number::<i64>);
    year * YEAR + (month - 1) * MONTH + (day - 1)
}

fn date_of(day: i64) -> String {
    let (year, month, day) = (day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1);
    format!("{year}.{month:02}.{day:02}")
}

impl Input {
    fn days_kept_by_kind(&self) -> HashMap<&str, i64> {
        let terms = self.terms.iter().map(|term| fields(term));
        terms
            .map(|[kind, months]| (kind, number::<i64>(months) * MONTH))
            .collect()
    }
}

impl Model for Input {
    const NUMBER: u32 = 150370;
    type Answer = Vec<usize>;

    /// All months are equally long, so a date is a count of days and a term is added to it. O(N).
    fn answer(&self) -> Vec<usize> {
        let days_kept = self.days_kept_by_kind();
        let today = day_of(&self.today);
        let records = self.privacies.iter().map(|record| fields(record));
        let expired = records.positions(|[date, kind]| day_of(date) + days_kept[kind] <= today);
        expired.map(|position| position + 1).collect()
    }

    fn broken_promise(&self) -> Option<Words> {
        self.answer().is_empty().then_some(Words::new(
            "at least one record must be destroyed",
            "파기해야 할 개인정보가 하나 이상 있습니다",
        ))
    }

    /// Moves most records to where they expire within a day, a month or a year of today.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let input: Self = draw.described()?;
        let days_kept = input.days_kept_by_kind();
        let first_day = day_of("2000.01.01");
        let today = day_of(&input.today).max(first_day + MONTH);
        let records = input.privacies.iter().map(|record| {
            let [_, kind] = fields(record);
            let reach = draw.pick(&[1, 1, MONTH, YEAR, 10 * YEAR]);
            let day = today - days_kept[kind] + draw.between(-reach, reach);
            format!("{} {kind}", date_of(day.clamp(first_day, today - 1)))
        });
        let privacies = records.collect();
        let today = date_of(today);
        Some(Self {
            today,
            privacies,
            ..input
        })
    }
}
