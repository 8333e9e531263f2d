//! The textbook method: cut the ring at the seam in each of four ways, and fill the strip column by column.
//!
//! After a column the held zones end in one of three shapes: the inner zone sticks out, the outer zone
//! sticks out, or the edge is flat. Columns count from 0, and the seam lies before column 0.

use super::{Ring, Squad};

/// The right rules, or the rules with one known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Right,
    NoWrap,
    NoDoubleWrap,
    StrictLimit,
    NoStaggeredPairs,
}

/// Something that each of the two rings has: the inner ring's, then the outer ring's.
pub type Sides<T> = [T; 2];

/// For each ring, whether one squad holds both its first and its last zone.
pub type Seam = Sides<bool>;

/// The pairs that a column can be part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fits {
    /// Each ring's zone with its left neighbour.
    pub along: Sides<bool>,
    /// The column's two zones with each other.
    pub across: bool,
}

/// The five ways to fill a column flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The inner zone pairs with its left neighbour, and the outer zone is alone.
    InnerPair = 1,
    /// The outer zone pairs with its left neighbour, and the inner zone is alone.
    OuterPair,
    /// Both zones pair with their left neighbours.
    BothPairs,
    /// Both zones are alone.
    Singles,
    /// One squad holds the column.
    Across,
}

/// The fewest squads for each shape that ends in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// With only this ring's zone of the column held.
    pub sticking_out: Sides<usize>,
    /// Whether that zone is then paired with its left neighbour.
    pub paired: Sides<bool>,
    /// With both zones held.
    pub flat: usize,
    /// The way that gave `flat`.
    pub way: Way,
}

/// One way to cut the ring, worked through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub seam: Seam,
    pub columns: Vec<Column>,
    pub total: usize,
}

/// The four ways to cut the ring, in the order in which ties are settled.
pub const SEAMS: [Seam; 4] = [[false, false], [true, false], [false, true], [true, true]];

/// The first of the cases with the fewest squads. O(N).
pub fn solve(ring: &Ring, rules: Rules) -> Case {
    let cases = SEAMS.into_iter().filter_map(|seam| case(ring, rules, seam));
    cases
        .min_by_key(|case| case.total)
        .expect("a seam that no squad crosses is always possible")
}

/// The zone of a ring in a column.
pub fn zone(ring: &Ring, side: usize, column: usize) -> usize {
    side * ring.columns() + column + 1
}

/// The pairs of a column that one squad can hold.
pub fn fits(ring: &Ring, rules: Rules, column: usize) -> Fits {
    let fit = |a: usize, b: usize| {
        let (enemies, squad_size) = (ring.enemies_in_both(a, b), ring.squad_size().into());
        a != b
            && if rules == Rules::StrictLimit {
                enemies < squad_size
            } else {
                enemies <= squad_size
            }
    };
    let left = column.checked_sub(1).unwrap_or(ring.columns() - 1);
    Fits {
        along: [0, 1].map(|side| fit(zone(ring, side, left), zone(ring, side, column))),
        across: fit(zone(ring, 0, column), zone(ring, 1, column)),
    }
}

/// Works through one seam, if its squads fit. A squad that crosses the seam is counted in column 0, as a
/// zone that pairs with nothing, and its zone in the last column is left out.
pub fn case(ring: &Ring, rules: Rules, seam: Seam) -> Option<Case> {
    let crossings = seam.iter().filter(|&&crossed| crossed).count();
    let most_crossings = match rules {
        Rules::NoWrap => 0,
        Rules::NoDoubleWrap => 1,
        _ => 2,
    };
    let wraps = fits(ring, rules, 0).along;
    if crossings > most_crossings || (0..2).any(|side| seam[side] && !wraps[side]) {
        return None;
    }
    let last = ring.columns() - 1;
    let mut columns: Vec<Column> = Vec::with_capacity(ring.columns());
    for index in 0..=last {
        let Fits { along, across } = fits(ring, rules, index);
        let staggers_seam =
            rules == Rules::NoStaggeredPairs && crossings == 1 && (index == 1 || index == last);
        let is_free = |side: usize| index > 1 || (index == 1 && !seam[side]);
        let along = [0, 1].map(|side| along[side] && is_free(side) && !staggers_seam);
        let across = across && (index > 0 || crossings == 0);
        columns.push(fill(&columns, Fits { along, across }, rules));
    }
    let total = match seam {
        [false, false] => columns[last].flat,
        [true, false] => columns[last].sticking_out[1],
        [false, true] => columns[last].sticking_out[0],
        [true, true] => columns[last - 1].flat,
    };
    Some(Case {
        seam,
        columns,
        total,
    })
}

/// The recurrence: one more column after `before`.
fn fill(before: &[Column], fits: Fits, rules: Rules) -> Column {
    let flat_back = |back: usize| {
        before
            .len()
            .checked_sub(back)
            .map_or(0, |index| before[index].flat)
    };
    // A pair along one ring sits on the shape in which the other ring sticks out.
    let with_pair = [0, 1].map(|side| {
        let below = match rules {
            Rules::NoStaggeredPairs => flat_back(2) + 1,
            _ => before.last()?.sticking_out[1 - side],
        };
        fits.along[side].then_some(below + 1)
    });
    let alone = flat_back(1) + 1;
    let others = [
        (fits.across.then_some(alone), Way::Across),
        (
            (fits.along == [true, true]).then_some(flat_back(2) + 2),
            Way::BothPairs,
        ),
        (with_pair[0].map(|squads| squads + 1), Way::InnerPair),
        (with_pair[1].map(|squads| squads + 1), Way::OuterPair),
    ];
    let (flat, way) = others
        .into_iter()
        .fold((alone + 1, Way::Singles), |best, (squads, way)| {
            squads
                .filter(|&squads| squads < best.0)
                .map_or(best, |squads| (squads, way))
        });
    let better = with_pair.map(|squads| squads.filter(|&squads| squads < alone));
    Column {
        sticking_out: better.map(|squads| squads.unwrap_or(alone)),
        paired: better.map(|squads| squads.is_some()),
        flat,
        way,
    }
}

/// Walks a case back from its last column, and gives its squads in the order of their lower zone.
pub fn squads(ring: &Ring, rules: Rules, case: &Case) -> Vec<Squad> {
    let last = ring.columns() - 1;
    // How many zones of each ring, from the left, are still to be given a squad.
    let mut open = case.seam.map(|crossed| last + usize::from(!crossed));
    let mut squads = Vec::new();
    let mut may_pair = true;
    while open != [0, 0] {
        let index = open[0].max(open[1]) - 1;
        let column = case.columns[index];
        let is_flat = open[0] == open[1];
        if is_flat && column.way == Way::Across {
            squads.push(Squad::Pair(zone(ring, 0, index), zone(ring, 1, index)));
            open = [index; 2];
            continue;
        }
        let pairs = match column.way {
            _ if !is_flat => column.paired.map(|paired| paired && may_pair),
            Way::InnerPair => [true, false],
            Way::OuterPair => [false, true],
            way => [way == Way::BothPairs; 2],
        };
        for side in 0..2 {
            if open[side] > index {
                let here = zone(ring, side, index);
                squads.push(match (pairs[side], index == 0 && case.seam[side]) {
                    (true, _) => Squad::Pair(here - 1, here),
                    (false, true) => Squad::Pair(here, zone(ring, side, last)),
                    (false, false) => Squad::Single(here),
                });
                open[side] = index - usize::from(pairs[side]);
            }
        }
        may_pair = rules != Rules::NoStaggeredPairs;
    }
    squads.sort_by_key(|&(Squad::Single(zone) | Squad::Pair(zone, _))| zone);
    squads
}
