//! Points, and the attributes by which the page's script knows what belongs to which step.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// Appends formatted markup to a string.
macro_rules! draw {
    ($markup:expr, $($format:tt)+) => {
        $markup.push_str(&format!($($format)+))
    };
}
pub(super) use draw;

#[derive(Clone, Copy, Debug, Default)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The point at a distance from the origin, a fraction of a turn clockwise from straight up.
    pub fn polar(radius: f64, turns: f64) -> Self {
        let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
        Self(radius * sine, -radius * cosine)
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn degrees(self) -> f64 {
        self.1.atan2(self.0).to_degrees()
    }

    /// A step of 1 at a right angle to this.
    pub fn sideways(self) -> Self {
        Self(-self.1, self.0) * (1.0 / self.length())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} {:.1}", self.0, self.1)
    }
}

/// The attributes of an element that has the class `now` during some ascending steps.
pub fn during(class: &str, steps: impl IntoIterator<Item = usize>) -> String {
    let steps: Vec<usize> = steps.into_iter().collect();
    let ranges: Vec<String> = steps
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| format!("{}-{}", run[0], run[run.len() - 1]))
        .collect();
    let now = if steps.first() == Some(&0) {
        " now"
    } else {
        ""
    };
    format!(r#"class="{class}{now}" data-when="{}""#, ranges.join(" "))
}

/// The attributes of a group that is at one point in each step.
pub fn moving(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<Point> = points.into_iter().collect();
    let place = |Point(x, y): &Point| format!("{x:.1}px,{y:.1}px");
    let places = Vec::from_iter(points.iter().map(place)).join(" ");
    let first = points[0];
    format!(r#"class="moving" transform="translate({first})" data-at="{places}""#)
}

/// Text that is centred on a point.
pub fn label(class: &str, Point(x, y): Point, text: impl fmt::Display) -> String {
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#)
}

/// A cross on a disc, at the origin: a hit, or a move that is forbidden.
pub fn cross(radius: u32) -> String {
    format!(r#"<circle class="struck" r="{radius}"/><path class="cross" d="M-5-5L5 5M5-5L-5 5"/>"#)
}

/// The first row of a table that stands beside a figure.
pub fn headings<const N: usize>(names: [&str; N]) -> String {
    format!(
        "<tr>{}</tr>",
        names.map(|name| format!("<th>{name}</th>")).concat()
    )
}

/// A whole figure, shown between two multiples of its own size. Where the least is too wide, it scrolls.
pub fn figure(corner: Point, size: Point, zoom: [f64; 2], name: &str, content: &str) -> String {
    let width = (size.0 * zoom[1]).round();
    format!(
        r#"<svg viewBox="{corner} {size}" width="{width}" role="img" aria-label="{name}">{content}</svg>"#
    )
}
