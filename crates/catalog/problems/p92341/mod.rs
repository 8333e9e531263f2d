//! Parking Fees: what each car pays for a day at a car park.

use std::collections::BTreeMap;

use crate::common::{clock, fields};
use crate::prelude::*;

const LAST_MINUTE: usize = 23 * 60 + 59;

#[derive(Deserialize, Serialize)]
pub struct Input {
    fees: [usize; 4],
    records: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 92341;
    type Answer = Vec<usize>;

    /// An entry counts the whole rest of the day, and an exit gives the rest of the day back. So a
    /// car that never leaves needs no case of its own. O(N log N).
    fn answer(&self) -> Vec<usize> {
        let mut minutes_by_car = BTreeMap::new();
        for record in &self.records {
            let [time, car, action] = fields(record);
            let rest_of_day = LAST_MINUTE - clock::read(time);
            let minutes = minutes_by_car.entry(car).or_insert(0);
            if action == "IN" {
                *minutes += rest_of_day;
            } else {
                *minutes -= rest_of_day;
            }
        }
        let totals = minutes_by_car.into_values();
        totals.map(|minutes| self.fee(minutes)).collect()
    }

    /// Cars that come back, with stays that are often a whole number of units.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let Self { mut fees, records } = draw.described()?;
        let tick = draw.pick(&[1, 10, 60]);
        fees[0] = tick * (1 + draw.below(6));
        fees[2] = tick * (1 + draw.below(4));

        let mut visits = Vec::new();
        let mut car = draw.below(20);
        while visits.len() < records.len() {
            let mut time = tick * draw.below(LAST_MINUTE / tick);
            for action in ["IN", "OUT"].iter().cycle().take(1 + draw.below(6)) {
                visits.push((time.min(LAST_MINUTE), car, action));
                if time >= LAST_MINUTE {
                    break;
                }
                time += tick * (1 + draw.below(5));
            }
            visits.pop_if(|&mut (time, _, &action)| time == LAST_MINUTE && action == "IN");
            car += 1 + draw.below(9);
        }
        visits.truncate(records.len());
        visits.sort_unstable();
        let written =
            |(time, car, action)| format!("{} {car:04} {action}", clock::from_minutes(time));
        let records = visits.into_iter().map(written).collect();
        Some(Self { fees, records })
    }
}

impl Input {
    fn fee(&self, minutes: usize) -> usize {
        let [base_time, base_fee, unit_time, unit_fee] = self.fees;
        let extra_time = minutes.saturating_sub(base_time);
        base_fee + extra_time.div_ceil(unit_time) * unit_fee
    }
}
