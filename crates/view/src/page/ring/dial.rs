//! The shapes of the two rings: their zones, and the lines that join them.

use banrye_judge::replay::Working;
use banrye_solvers::ring::twin::{self, Way};

use crate::page::svg::{Point, draw, label};

/// The radii of the hole, of the line between the rings, and of the rim.
pub const RADII: [f64; 3] = [108.0, 162.0, 216.0];

/// Where the columns lie. Column 1 starts at the top, just after the seam.
pub struct Dial<'a> {
    pub working: &'a Working,
    pub window: Vec<Option<usize>>,
}

impl Dial<'_> {
    fn turns(&self, slot: f64) -> f64 {
        slot / self.window.len() as f64
    }

    /// A zone's ring and slot, if it is shown.
    fn find(&self, zone: usize) -> Option<(usize, usize)> {
        let columns = self.working.ring.columns();
        Some((
            (zone - 1) / columns,
            self.window
                .iter()
                .position(|&column| column == Some((zone - 1) % columns))?,
        ))
    }

    fn middle(&self, side: usize, slot: f64) -> Point {
        Point::polar(
            RADII[side].midpoint(RADII[side + 1]),
            self.turns(slot + 0.5),
        )
    }

    /// The line from one zone's middle to another's, less `trim` of its length at each end. A zone that is
    /// not shown is taken to lie in the gap.
    pub fn link(&self, [a, b]: [usize; 2], crosses_seam: bool, trim: f64) -> Option<String> {
        let gap = self.window.iter().position(Option::is_none);
        let ((side, from), (other_side, to)) = match (self.find(a), self.find(b)) {
            (Some(a), Some(b)) => (a, b),
            (Some(shown), None) | (None, Some(shown)) => (shown, (shown.0, gap?)),
            (None, None) => return None,
        };
        if side != other_side || from == to {
            let (inner, outer) = (
                self.middle(side, from as f64),
                self.middle(other_side, to as f64),
            );
            return Some(format!(
                "M{}L{}",
                inner + (outer - inner) * trim,
                outer + (inner - outer) * trim
            ));
        }
        let start = if crosses_seam {
            from.max(to)
        } else {
            from.min(to)
        } as f64;
        let radius = RADII[side].midpoint(RADII[side + 1]);
        Some(format!(
            "M{}A{radius} {radius} 0 0 1 {}",
            self.middle(side, start + trim),
            self.middle(side, start + 1.0 - trim)
        ))
    }

    /// Whether a pair along a ring lies over the seam. With two columns, it may or may not.
    pub fn is_over_seam(&self, [a, b]: [usize; 2]) -> bool {
        a.abs_diff(b) > 1
    }

    pub fn squad(&self, zones: [usize; 2], crosses_seam: bool) -> String {
        self.link(zones, crosses_seam, 0.0)
            .map(|path| {
                format!(
                    r#"<path class="squad" d="{path}"/><path class="squad inside" d="{path}"/>"#
                )
            })
            .unwrap_or_default()
    }

    pub fn wedge(&self, slot: usize) -> String {
        let edge = |radius: f64, part: f64| Point::polar(radius, self.turns(slot as f64 + part));
        let ([hole, _, rim], halves) = (RADII, [0.0, 0.5, 1.0]);
        let ([a, b, c], [d, e, f]) = (
            halves.map(|part| edge(rim, part)),
            halves.map(|part| edge(hole, part)),
        );
        format!(
            "M{a}A{rim} {rim} 0 0 1 {b}A{rim} {rim} 0 0 1 {c}L{f}A{hole} {hole} 0 0 0 {e}A{hole} {hole} 0 0 0 {d}Z"
        )
    }

    pub fn ground(&self) -> String {
        let mut markup: String = (0..self.window.len())
            .map(|slot| format!(r#"<path class="ground" d="{}"/>"#, self.wedge(slot)))
            .collect();
        draw!(markup, r#"<circle class="rule" r="{}"/>"#, RADII[1]);
        markup
    }

    pub fn numbers(&self) -> String {
        let mut markup = String::new();
        for (side, (slot, column)) in
            (0..2).flat_map(|side| self.window.iter().enumerate().map(move |slot| (side, slot)))
        {
            let place = self.middle(side, slot as f64);
            let Some(zone) = column.map(|column| twin::zone(&self.working.ring, side, column))
            else {
                markup += &label("axis", place, "…");
                continue;
            };
            let count = self.working.ring.enemies(zone).unwrap_or(0);
            markup += &label(
                if count > 999 { "count long" } else { "count" },
                place,
                count,
            );
            markup += &zone_number(zone, side, self.turns(slot as f64 + 0.5));
        }
        markup
    }

    /// The squads by which a way fills a column.
    pub fn way(&self, column: usize, way: Way) -> String {
        let [inner, outer] = [0, 1].map(|side| twin::zone(&self.working.ring, side, column));
        let squads = match way {
            Way::InnerPair => vec![[inner - 1, inner], [outer; 2]],
            Way::OuterPair => vec![[inner; 2], [outer - 1, outer]],
            Way::BothPairs => vec![[inner - 1, inner], [outer - 1, outer]],
            Way::Singles => vec![[inner; 2], [outer; 2]],
            Way::Across => vec![[inner, outer]],
        };
        squads
            .into_iter()
            .map(|zones| self.squad(zones, false))
            .collect()
    }
}

/// A zone's number at the edge of its ring. A long one is turned, to run along the rim or into the hole.
fn zone_number(zone: usize, side: usize, turns: f64) -> String {
    let is_long = zone > 99;
    let (radius, degrees) = match side {
        0 if is_long => (RADII[0] - 26.0, 360.0 * turns + 90.0),
        0 => (RADII[0] - 15.0, 0.0),
        _ => (RADII[2] + 12.0, if is_long { 360.0 * turns } else { 0.0 }),
    };
    let upright = (degrees + 90.0) % 180.0 - 90.0;
    let place = Point::polar(radius, turns);
    let number = label("axis", Point::default(), zone);
    format!(r#"<g transform="translate({place}) rotate({upright:.1})">{number}</g>"#)
}
