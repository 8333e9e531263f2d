//! Scales an input down and keeps its character, so that a program can be timed at several sizes.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::HashMap;

use super::{Kept, Shrinker};
use crate::edit::{Dimension, Orphans, Survey};
use crate::model::{Role, Shape, Slot, Spelling};
use crate::value::Value;

/// Each instance of a count is cut in a pass of its own, so a count with more is no axis.
const MOST_INSTANCES: usize = 16;

/// A count or a whole number along which an input can be scaled.
#[derive(Clone, Debug)]
pub struct Axis {
    /// What a condition calls it, unless it has no name.
    pub name: Option<String>,
    /// The greatest value that it has in the input.
    pub extent: u64,
    /// How many values it has.
    pub instances: usize,
    /// Whether it decides how long the input is.
    pub is_count: bool,
    /// Its position among [`Shape::peaks`].
    pub position: usize,
}

impl Shape {
    /// The axes of an input, in the order of the description. O(the input's size).
    pub fn axes(&self, input: &Value) -> Vec<Axis> {
        let survey = Survey::of(self, input);
        let is_count = |slot: Slot| self.variables[slot].role == Role::Size;
        let is_value = |slot: Slot| {
            let variable = &self.variables[slot];
            !is_count(slot) && !variable.is_fixed() && variable.spelling == Spelling::Number(0)
        };
        let counts = (survey.dimensions.iter())
            .filter(|it| is_count(it.slot) && it.spare > 0)
            .map(|it| (it.slot, it.extent));
        let values = (survey.sites.iter())
            .filter(|it| is_value(it.slot))
            .map(|it| (it.slot, it.value));
        let mut axes = BTreeMap::new();
        for (slot, value) in counts.chain(values) {
            let variable = &self.variables[slot];
            let axis = axes.entry(slot).or_insert_with(|| Axis {
                name: (!variable.name.is_empty()).then(|| variable.label()),
                extent: 0,
                instances: 0,
                is_count: is_count(slot),
                position: slot,
            });
            axis.extent = axis.extent.max(value.unsigned_abs());
            axis.instances += 1;
        }
        axes.into_values()
            .filter(|axis| !axis.is_count || axis.instances <= MOST_INSTANCES)
            .collect()
    }

    /// A valid input with each of `axes` multiplied by `factor`, which is below 1. An axis that
    /// its conditions hold in place stays as it is.
    pub fn scaled(&self, input: &Value, axes: &[Axis], factor: f64) -> Value {
        let mut take_any = |_: &Value, _: &str| true;
        let mut shrinker = Shrinker::new(self, input.clone(), &mut take_any);
        let scale = |value: i64| (value as f64 * factor).round() as i64;
        let has = |slot: Slot, is_count: bool| {
            (axes.iter()).any(|axis| axis.position == slot && axis.is_count == is_count)
        };
        let mut counts = shrinker.survey.dimensions.clone();
        counts.retain(|it| has(it.slot, true));
        // With no deadline, no edit is late.
        for count in counts {
            let _ = shrinker.cut_to(count, scale(count.extent).max(1));
        }
        let sites = &shrinker.survey.sites;
        let values: Vec<usize> = (0..sites.len())
            .filter(|&at| has(sites[at].slot, false))
            .collect();
        let _ = shrinker.change(&values, |_, site| scale(site.value));
        shrinker.best
    }
}

impl Shrinker<'_> {
    /// Cuts what is left of a dimension down to `extent`. One that has labels is thinned evenly if it
    /// can be, so that a range of them keeps its share of the whole.
    fn cut_to(&mut self, original: Dimension, extent: i64) -> Kept {
        let is_it = |it: &&Dimension| (it.slot, it.instance) == (original.slot, original.instance);
        let Some(&dimension) = self.survey.dimensions.iter().find(is_it) else {
            return Ok(false);
        };
        let extent = extent.max(dimension.extent - dimension.spare);
        if extent >= dimension.extent {
            return Ok(false);
        }
        if self.survey.has_labels(dimension.slot) && extent <= self.survey.sites.len() as i64 {
            for orphans in [Orphans::Moved(HashMap::default()), Orphans::Dropped] {
                let gaps = even_gaps(dimension.extent, extent);
                if self.offer(self.without(dimension, gaps, orphans))? {
                    return Ok(true);
                }
            }
        }
        let tail = extent..dimension.extent;
        self.cut_positions(dimension, vec![tail])
    }
}

/// What goes from `all` positions, where `kept` of them stay at even distances.
fn even_gaps(all: i64, kept: i64) -> Vec<Range<i64>> {
    let start = |part: i64| (i128::from(all) * i128::from(part) / i128::from(kept)) as i64;
    (0..kept)
        .map(|part| start(part)..start(part + 1) - 1)
        .filter(|gap| !gap.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::Shape;

    /// The input at half of its size, along its counts or else along its values.
    fn halved(description: &str, input: &str, are_counts: bool) -> String {
        let shape = Shape::parse(description).unwrap();
        let input = shape.read(input).unwrap().input;
        let mut axes = shape.axes(&input);
        axes.retain(|axis| axis.is_count == are_counts);
        shape.print(&shape.scaled(&input, &axes, 0.5))
    }

    #[test]
    fn an_input_keeps_its_character() {
        let list = "N in 1..9\na[N] in 1..99";
        assert_eq!(halved(list, "4\n90 70 50 30", true), "2\n90 70\n");
        assert_eq!(halved(list, "2\n90 70", false), "2\n45 35\n");
        let ranges = "N in 1..9, Q in 1..9\ns in N of \"ab\"\nrepeat Q:\n  l in 1..N, r in l..N";
        assert_eq!(
            halved(ranges, "8 4\naaaabbbb\n1 8\n4 6\n7 7\n2 2", true),
            "4 2\naabb\n1 4\n2 3\n"
        );
    }
}
