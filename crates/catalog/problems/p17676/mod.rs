//! Chuseok Traffic: the most requests that are in progress during any one second.

use itertools::Itertools;

use crate::common::{clock, fields, number};
use crate::prelude::*;

/// Times are in milliseconds.
const SECOND: i64 = 1000;
const MINUTE: i64 = 60 * SECOND;
const TIMEOUT: i64 = 3 * SECOND;
const DAY: i64 = 24 * 60 * MINUTE;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The day and the time at which each request ended, and its duration.
    lines: Vec<String>,
}

/// The first and the last millisecond of a request.
struct Request {
    start: i64,
    end: i64,
}

impl Request {
    fn read(line: &str) -> Option<Self> {
        let [_, time, duration] = fields(line);
        let (seconds, milliseconds) = time.split_once('.')?;
        let end = clock::read(seconds) as i64 * SECOND + number::<i64>(milliseconds);
        let start = end - read_duration(duration)? + 1;
        Some(Self { start, end })
    }

    /// The request with its ends moved, if floats do not give back one of its times exactly.
    fn misread(self, start_error: i64, end_error: i64) -> Self {
        let through_float = |time: i64| time as f64 / 1000.0 * 1000.0;
        let is_cut = |time: i64| through_float(time) < time as f64;
        let duration = self.end - self.start + 1;
        let is_exact = !is_cut(self.end)
            && !is_cut(self.end % MINUTE)
            && through_float(duration) == duration as f64;
        if is_exact {
            return self;
        }
        Self {
            start: self.start + start_error,
            end: self.end + end_error,
        }
    }
}

impl Input {
    fn requests(&self) -> impl Iterator<Item = Request> {
        self.lines.iter().filter_map(|line| Request::read(line))
    }
}

/// A second can slide later and lose nothing until it starts where a request ends, so only those
/// seconds are tried. O(N²).
fn peak(requests: &[Request]) -> usize {
    let busy_from = |from: i64| {
        let overlaps = |it: &&Request| it.end >= from && it.start < from + SECOND;
        requests.iter().filter(overlaps).count()
    };
    requests
        .iter()
        .map(|it| busy_from(it.end))
        .max()
        .unwrap_or(0)
}

/// The milliseconds in `"2s"` or `"0.35s"`, if it is well written and within the limits.
fn read_duration(text: &str) -> Option<i64> {
    let seconds = text.strip_suffix('s')?;
    let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
    let is_well_written = whole.len() == 1 && !fraction.is_empty();
    let duration = format!("{whole}{fraction:0<3}").parse().ok()?;
    (is_well_written && (1..=TIMEOUT).contains(&duration)).then_some(duration)
}

fn write_line(end: i64, duration: i64) -> String {
    let time = clock::from_seconds((end / SECOND) as usize);
    let seconds = duration as f64 / SECOND as f64;
    format!("2016-09-15 {time}.{:03} {seconds}s", end % SECOND)
}

impl Model for Input {
    const NUMBER: u32 = 17676;
    type Answer = usize;

    fn answer(&self) -> usize {
        peak(&self.requests().collect_vec())
    }

    /// The judge accepts solutions that read seconds as floats and then cut off the fraction.
    fn open_corner(&self) -> Option<Words> {
        let shortest = self.requests().map(|it| it.misread(1, -1)).collect_vec();
        let longest = self.requests().map(|it| it.misread(-2, 0)).collect_vec();
        (peak(&shortest) != peak(&longest)).then_some(Words::new(
            "the answer turns on a millisecond that floating-point numbers lose",
            "부동소수점 오차로 생기는 1밀리초 차이가 답을 바꾸는 경우",
        ))
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_unreadable = |line: &String| Request::read(line).is_none();
        self.lines.iter().any(is_unreadable).then_some(Words::new(
            "each duration is a number of seconds from 0.001 to 3",
            "처리시간은 0.001초 이상 3초 이하입니다",
        ))
    }

    /// Requests that are close together, and often start just as a second after another runs out.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, 2000);
        let pace = draw.pick(&[1, 500, 2000]);
        let span = (count as i64 * pace).min(DAY / 2);
        let (anywhere, hour) = (draw.between(0, DAY - 1), draw.between(1, 23) * DAY / 24);
        let first = draw
            .pick(&[0, anywhere, hour - span / 2, DAY])
            .clamp(0, DAY - 1 - span);
        let ends = (0..count)
            .map(|_| first + draw.between(0, span))
            .sorted()
            .collect_vec();
        let line = |(place, &end): (usize, &i64)| {
            let earlier = ends[place.saturating_sub(1 + draw.below(4))];
            let borderline = end - (earlier + SECOND) + draw.between(1, 2);
            let duration = if (1..=TIMEOUT).contains(&borderline) && draw.chance(70) {
                borderline
            } else {
                let unit = draw.pick(&[1, 10, 100, SECOND]);
                unit * draw.between(1, TIMEOUT / unit)
            };
            write_line(end, duration)
        };
        let lines = ends.iter().enumerate().map(line).collect();
        Some(Self { lines })
    }
}
