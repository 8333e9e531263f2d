//! Bounds that a description leaves open, as in `T in 1..`.

use crate::expr::{Expr, Op};
use crate::model::{Bound, Origin, Role, Shape, Slot, Spelling, Strength, Variable};

/// The two ends of a range, as positions in the sides of `a <= b`.
const UPPER: usize = 0;
const LOWER: usize = 1;

impl Shape {
    /// The numbers of its lines that leave a bound open, ascending.
    pub fn open_lines(&self) -> Vec<usize> {
        let is_open = |&(slot, variable): &(Slot, &Variable)| {
            variable.is_open(slot, UPPER) || variable.is_open(slot, LOWER)
        };
        let open = self.variables.iter().enumerate().filter(is_open);
        let mut lines: Vec<usize> = open
            .map(|(_, variable)| self.place(&variable.span).line)
            .collect();
        lines.dedup();
        lines
    }

    /// The same description with every open bound closed: a size within `sizes` of its least or of
    /// 1, and any other value within `values` of its other bound or of 0.
    pub fn closed(&self, sizes: u64, values: u64) -> Self {
        let mut closed = self.clone();
        for (slot, variable) in closed.variables.iter_mut().enumerate() {
            let (start, reach) = match (variable.role, &variable.spelling) {
                (Role::Size, _) => (1, i128::from(sizes)),
                (_, &Spelling::Number(places)) => (0, i128::from(values) * 10_i128.pow(places)),
                _ => continue,
            };
            let span = Some(variable.span.clone());
            if variable.is_open(slot, UPPER) {
                let least = variable
                    .low
                    .value
                    .clone()
                    .join(Op::Max, Expr::Constant(start));
                variable.high = Bound {
                    value: least.plus(reach),
                    span: span.clone(),
                };
            }
            if variable.is_open(slot, LOWER) {
                let most = variable.high.value.clone().join(Op::Min, Expr::Constant(0));
                variable.low = Bound {
                    value: most.plus(-reach),
                    span,
                };
            }
        }
        closed
    }
}

impl Variable {
    /// Whether neither its range nor a condition such as `N * M <= 100` bounds it at this end.
    fn is_open(&self, slot: Slot, end: usize) -> bool {
        let is_unwritten = match (self.origin, end) {
            (Origin::Value | Origin::Length, UPPER) => self.high.span.is_none(),
            (Origin::Value, _) => self.low.span.is_none(),
            _ => false,
        };
        let bounds_it = |test: &Expr| match test {
            Expr::Binary(Op::Less | Op::AtMost, sides) => sides[end].mentions(slot),
            Expr::Binary(Op::Equal, _) => true,
            _ => false,
        };
        let mut stated = self
            .conditions
            .iter()
            .filter(|it| it.strength != Strength::Implied);
        is_unwritten && !stated.any(|condition| bounds_it(&condition.test))
    }
}

#[cfg(test)]
mod tests {
    use crate::Shape;

    #[test]
    fn a_bound_is_open_unless_a_range_or_a_condition_states_it() {
        let open = |text: &str| Shape::parse(text).unwrap().open_lines();
        assert_eq!(
            open("T in 1..\nx in ..5\na[T] in 1..9\ns in 1.. of \"ab\""),
            [1, 2, 4]
        );
        assert_eq!(open("N in 1..\nM in 1..\nrequire N != 3, N * M <= 99"), [1]);
        assert!(open("T in 1..\ngenerate T <= 10\nrepeat T:\n  \"add\", k in {1, 5}").is_empty());
    }

    #[test]
    fn closing_keeps_sizes_and_values_near_their_other_ends() {
        let closed = Shape::parse("T in 0.., x in ..5\na[T] in 100..")
            .unwrap()
            .closed(0, 8);
        let accepts = |text: &str| closed.read(text).is_ok();
        assert!(accepts("1 -8\n108"));
        assert!(!accepts("2 0\n100 100") && !accepts("1 -9\n100") && !accepts("1 0\n109"));
    }
}
