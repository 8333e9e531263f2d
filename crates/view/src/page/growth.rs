//! How a program's time grows, as a chart beside its table.
//!
//! Times are on a logarithmic scale. So are sizes, but under an exponential law, so that every law
//! is a straight line.

use askama::Template;
use banrye_judge::report::{Growth, Law, Timing};

use super::svg::{Canvas, Point, draw, label};
use crate::Lang;
use crate::lang::grouped;
use crate::words::growth as words;

/// The size of the plot, without its labels.
const PLOT: Point = Point(320.0, 220.0);
/// A shorter time is drawn as this one.
const LEAST_SECONDS: f64 = 0.001;
/// An estimate that is more times the limit would squash what was measured, and is only in the table.
const FURTHEST: f64 = 1e5;
const MOST_TIME_TICKS: usize = 6;

#[derive(Template)]
#[template(path = "growth.html")]
pub struct Chart {
    title: String,
    svg: String,
    /// A sample of each kind of mark, and what it stands for.
    legend: Vec<(String, String)>,
    /// With the headings first.
    rows: Vec<Vec<String>>,
}

impl Chart {
    /// None without timings. `limit` is in seconds.
    pub fn new(lang: Lang, growth: &Growth, limit: f64) -> Option<Self> {
        let last = *growth.timings.last()?;
        let estimate = growth.estimate.filter(|it| it.seconds <= limit * FURTHEST);
        let all = Vec::from_iter(growth.timings.iter().copied().chain(estimate));
        let mut scales = Scales::new(growth.law, &all, limit);
        if estimate != growth.estimate {
            scales.widen_to_top(last);
        }
        let own = |it: &Timing| scales.place(it.size as f64, it.seconds);
        let reference = |it: &Timing| Some(scales.place(it.size as f64, it.reference?));
        let series = [
            (Series::Limit, scales.level(limit)),
            (Series::Law, scales.line(last)),
            (
                Series::Reference,
                all.iter().filter_map(reference).collect(),
            ),
            (Series::Estimate, estimate.iter().map(own).collect()),
            (Series::Program, growth.timings.iter().map(own).collect()),
        ];
        let drawn = || series.iter().filter(|it| !it.1.is_empty());
        let markup = scales.axes(&words::variable(growth), &all)
            + &String::from_iter(drawn().map(|(series, points)| series.draw(points)));
        let title = words::title(lang, growth);
        let canvas = Canvas::around(
            [Point(-58.0, -10.0), PLOT + Point(34.0, 46.0)],
            Point::default(),
        );
        let key = |(series, _): &(Series, _)| (series.sample(), series.name(lang, growth, limit));
        Some(Self {
            svg: canvas.figure(&title, &markup),
            title,
            legend: drawn().rev().map(key).collect(),
            rows: words::rows(lang, growth),
        })
    }
}

/// Each has a shape or a stroke of its own, and not only a colour.
#[derive(Clone, Copy)]
enum Series {
    Program,
    Estimate,
    Reference,
    Law,
    Limit,
}

impl Series {
    fn name(self, lang: Lang, growth: &Growth, limit: f64) -> String {
        match self {
            Self::Program => say!(lang, "this program", "이 코드"),
            Self::Estimate => say!(lang, "estimated", "추정"),
            Self::Reference => say!(lang, "the reference", "정답 코드"),
            Self::Law => format!("∝ {}", words::formula(growth)),
            Self::Limit => say!(lang, "the limit, {limit} s", "제한 {limit} s"),
        }
    }

    fn draw(self, points: &[Point]) -> String {
        let (class, shape) = match self {
            Self::Program => ("program", DISC),
            Self::Estimate => ("estimate", DISC),
            Self::Reference => ("reference", "m-4.5-4.5h9v9h-9z"),
            Self::Law => ("law", ""),
            Self::Limit => ("limit", ""),
        };
        let line = Vec::from_iter(points.iter().map(Point::to_string)).join(" ");
        let marks = String::from_iter(points.iter().map(|point| format!("M{point}{shape}")));
        format!(r#"<g class="{class}"><polyline points="{line}"/><path d="{marks}"/></g>"#)
    }

    fn sample(self) -> String {
        let marks = match self {
            Self::Law | Self::Limit => self.draw(&[Point(0.0, 7.0), Point(26.0, 7.0)]),
            _ => self.draw(&[Point(13.0, 7.0)]),
        };
        format!(r#"<svg viewBox="0 0 26 14" width="26" aria-hidden="true">{marks}</svg>"#)
    }
}

const DISC: &str = "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z";

/// Where a size and a time lie in the plot.
struct Scales {
    law: Law,
    sizes: [f64; 2],
    /// The powers of ten at the foot and at the top.
    decades: [f64; 2],
}

impl Scales {
    /// They hold every timing, and the limit.
    fn new(law: Law, timings: &[Timing], limit: f64) -> Self {
        let times = timings
            .iter()
            .flat_map(|it| [it.seconds].into_iter().chain(it.reference));
        let times = times
            .chain([limit * 1.5])
            .map(|it| it.max(LEAST_SECONDS).log10());
        let least = times.clone().fold(f64::MAX, f64::min).floor();
        let most = times.fold(least + 1.0, f64::max).ceil();
        let first = timings[0].size.max(1) as f64;
        let sizes = timings.iter().map(|it| it.size as f64);
        Self {
            law,
            sizes: [first, sizes.fold(first + 1.0, f64::max)],
            decades: [least, most],
        }
    }

    /// Makes room for the law's line through a timing to pass the limit, and reach the top.
    fn widen_to_top(&mut self, through: Timing) {
        let size = size_for(self.law, through, 10_f64.powf(self.decades[1]));
        self.sizes[1] = self.sizes[1].max(size);
    }

    fn place(&self, size: f64, seconds: f64) -> Point {
        let [first, last, own] = [self.sizes[0], self.sizes[1], size].map(|size| match self.law {
            Law::Power(_) => size.max(1.0).ln(),
            Law::Exponential(_) => size,
        });
        let [least, most] = self.decades;
        let height = (seconds.max(LEAST_SECONDS).log10() - least) / (most - least);
        let across = 0.05 + 0.9 * (own - first) / (last - first);
        Point(PLOT.0 * across, PLOT.1 * (1.0 - height))
    }

    fn level(&self, seconds: f64) -> Vec<Point> {
        let y = self.place(self.sizes[0], seconds).1;
        vec![Point(0.0, y), Point(PLOT.0, y)]
    }

    /// The ends of the law's line through a timing, within the plot.
    fn line(&self, through: Timing) -> Vec<Point> {
        let end = |decade: f64| {
            let size = size_for(self.law, through, 10_f64.powf(decade));
            let size = size.clamp(self.sizes[0], self.sizes[1]);
            self.place(size, seconds_at(self.law, through, size))
        };
        self.decades.map(end).into()
    }

    /// A rule at powers of ten seconds, and a tick at each size that has room for its number.
    fn axes(&self, variable: &str, timings: &[Timing]) -> String {
        let mut markup = String::new();
        let [least, most] = self.decades.map(|it| it as i32);
        let decades = Vec::from_iter(least..=most);
        for &decade in decades
            .iter()
            .step_by(decades.len().div_ceil(MOST_TIME_TICKS))
        {
            let y = self.level(10_f64.powi(decade))[0].1;
            draw!(markup, r#"<path class="rule" d="M0 {y:.1}h{}"/>"#, PLOT.0);
            markup += &label("axis time", Point(-6.0, y), power_of_ten(decade));
        }
        let mut free = f64::MAX;
        for timing in timings.iter().rev() {
            let text = grouped(timing.size);
            let x = self.place(timing.size as f64, 1.0).0;
            let half = 4.0 * text.len() as f64 + 3.0;
            draw!(
                markup,
                r#"<path class="rule" d="M{x:.1} 0v{}"/>"#,
                PLOT.1 + 5.0
            );
            if x + half < free {
                markup += &label("axis", Point(x, PLOT.1 + 16.0), text);
                free = x - half;
            }
        }
        markup + &label("axis", Point(PLOT.0 / 2.0, PLOT.1 + 36.0), variable)
    }
}

/// `10 ms`, `1 s`, `10⁴ s`
fn power_of_ten(decade: i32) -> String {
    match decade {
        ..0 => format!("{} ms", 10_u32.pow((decade + 3).unsigned_abs())),
        0..4 => format!("{} s", 10_u32.pow(decade.unsigned_abs())),
        _ => format!(
            "10{} s",
            "⁴⁵⁶⁷⁸⁹".chars().nth(decade as usize - 4).unwrap_or('⁺')
        ),
    }
}

/// What a law through a timing gives at a size.
fn seconds_at(law: Law, through: Timing, size: f64) -> f64 {
    let from = through.size as f64;
    through.seconds
        * match law {
            Law::Power(power) => (size / from).powf(power),
            Law::Exponential(base) => base.powf(size - from),
        }
}

/// And the size at which it gives so many seconds.
fn size_for(law: Law, through: Timing, seconds: f64) -> f64 {
    let factor = seconds / through.seconds.max(LEAST_SECONDS);
    match law {
        Law::Power(power) => through.size as f64 * factor.powf(power.recip()),
        Law::Exponential(base) => through.size as f64 + factor.log(base),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(law: Law, timings: [(u64, f64); 3], estimate: (u64, f64)) -> Chart {
        let timing = |(size, seconds)| Timing {
            size,
            seconds,
            reference: Some(0.0),
        };
        let growth = Growth {
            variable: Some("<N>".into()),
            along: Vec::new(),
            law,
            timings: timings.map(timing).into(),
            estimate: Some(timing(estimate)),
        };
        Chart::new(Lang::En, &growth, 2.0).unwrap()
    }

    fn names(chart: &Chart) -> Vec<&str> {
        chart.legend.iter().map(|it| it.1.as_str()).collect()
    }

    #[test]
    fn it_has_the_program_the_reference_the_law_and_the_limit() {
        let chart = chart(
            Law::Power(2.0),
            [(1000, 0.1), (2000, 0.4), (4000, 1.6)],
            (100_000, 1000.0),
        );
        let expected = [
            "this program",
            "estimated",
            "the reference",
            "∝ <N>²",
            "the limit, 2 s",
        ];
        assert_eq!(names(&chart), expected);
        assert!(chart.svg.contains(">100,000<") && !chart.to_string().contains("<N>"));
    }

    #[test]
    fn an_estimate_of_ages_is_only_in_the_table() {
        let chart = chart(
            Law::Exponential(2.0),
            [(20, 0.1), (21, 0.2), (23, 0.8)],
            (1000, f64::MAX),
        );
        assert!(!names(&chart).contains(&"estimated"));
        assert!(!chart.svg.contains("NaN") && !chart.svg.contains("inf"));
        assert_eq!(chart.rows[4][1], "years (estimated)");
    }
}
