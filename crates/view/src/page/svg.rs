//! Points, figures, and the attributes by which the page's script knows what belongs to which step.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use askama::filters::{Html, escape};
use unicode_width::UnicodeWidthStr;

use crate::terminal::text::visible;

/// A figure that is no wider than this is legible when it is scaled down to a phone.
pub const PHONE_WIDTH: f64 = 440.0;
/// The pixels that a figure has on a phone.
const PHONE_PIXELS: f64 = 300.0;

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

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// A step of this length in its direction, if it has one.
    pub fn with_length(self, length: f64) -> Self {
        self * (length / self.length().max(1e-9))
    }

    pub fn degrees(self) -> f64 {
        self.1.atan2(self.0).to_degrees()
    }

    /// A step of 1 at a right angle to this.
    pub fn sideways(self) -> Self {
        Self(-self.1, self.0).with_length(1.0)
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

/// Anyone's text, made safe to stand in markup.
fn escaped(text: impl fmt::Display) -> String {
    let Ok(safe) = escape(visible(&text.to_string()), Html);
    safe.to_string()
}

/// Text that is centred on a point.
pub fn label(class: &str, Point(x, y): Point, text: impl fmt::Display) -> String {
    let text = escaped(text);
    format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#)
}

/// About how wide a text is in letters 15 high.
pub fn text_width(text: &str) -> f64 {
    let capitals = text.matches(|it: char| it.is_uppercase() || "mw".contains(it));
    9.0 * text.width() as f64 + 3.0 * capitals.count() as f64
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

/// The part of the plane that a figure shows.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub corner: Point,
    pub size: Point,
}

impl Canvas {
    /// The least that holds some points, with a margin on each side.
    pub fn around(points: impl IntoIterator<Item = Point>, margin: Point) -> Self {
        let mut least = Point(f64::MAX, f64::MAX);
        let mut most = Point(f64::MIN, f64::MIN);
        for Point(x, y) in points {
            least = Point(least.0.min(x), least.1.min(y));
            most = Point(most.0.max(x), most.1.max(y));
        }
        Self {
            corner: least - margin,
            size: most - least + margin * 2.0,
        }
    }

    /// A whole figure with an accessible name, whose letters are 15 high. A small one is enlarged.
    pub fn figure(self, name: &str, content: &str) -> String {
        let zoom = (560.0 / self.size.0).min(420.0 / self.size.1);
        self.zoomed([0.65, zoom.clamp(1.0, 1.35)], name, content)
    }

    /// A whole figure, shown between two multiples of its own size. Where the least is too wide, it scrolls.
    ///
    /// A page may forbid inline styles, so the least width is that of an empty strut. Text with no
    /// size of its own grows with the figure, and so stays legible on a phone.
    pub fn zoomed(self, zoom: [f64; 2], name: &str, content: &str) -> String {
        let Self { corner, size } = self;
        let [least, most] = zoom.map(|zoom| (size.0 * zoom).round());
        let font = (9.5 * size.0 / least.max(PHONE_PIXELS)).max(13.0);
        let name = escaped(name);
        let figure = format!(
            r#"<svg viewBox="{corner} {size}" width="{most}" font-size="{font:.1}" role="img" aria-label="{name}">{content}</svg>"#
        );
        let strut =
            format!(r#"<svg class="strut" width="{least}" height="0" aria-hidden="true"></svg>"#);
        format!(r#"<div class="canvas">{figure}{strut}</div>"#)
    }
}
