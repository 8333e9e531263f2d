//! Yellow Traffic Lights: the first second at which every light is yellow.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    signals: Vec<Signal>,
}

/// The seconds of green, of yellow and of red.
type Signal = [i32; 3];

impl Model for Input {
    const NUMBER: u32 = 468371;
    type Answer = i32;

    /// Everything repeats after the least common multiple L of the cycles, about 10⁶ at most. O(L × N).
    fn answer(&self) -> i32 {
        let cycles = self.signals.iter().map(|signal| signal.iter().sum());
        let whole_cycle = cycles.fold(1, least_common_multiple);
        let all_yellow =
            |&second: &i32| self.signals.iter().all(|signal| is_yellow(signal, second));
        (1..=whole_cycle).find(all_yellow).unwrap_or(-1)
    }

    /// Long cycles with few common factors and a short yellow meet late.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(60) {
            return None;
        }
        let mut cycles = [7, 9, 11, 13, 15, 16, 17, 19, 20];
        draw.shuffle(&mut cycles);
        let signals = cycles[..draw.count(2, 5)].iter().map(|cycle| {
            let yellow = draw.pick(&[1, 1, 1, 2]);
            let green = draw.between(1, cycle - yellow - 1);
            [green, yellow, cycle - green - yellow].map(|seconds| seconds as i32)
        });
        Some(Self {
            signals: signals.collect(),
        })
    }
}

/// Seconds count from 1.
fn is_yellow(&[green, yellow, red]: &Signal, second: i32) -> bool {
    let into_cycle = (second - 1) % (green + yellow + red);
    (green..green + yellow).contains(&into_cycle)
}

fn least_common_multiple(first: i32, second: i32) -> i32 {
    let mut multiple = first;
    while multiple % second != 0 {
        multiple += first;
    }
    multiple
}
