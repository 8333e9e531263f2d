//! One more or less, other constants, and remainders.

use super::parts::{Binary, Use, bracketed, is_arithmetic, is_atom, is_number, use_of};
use super::{ChangeKind, Finder, Vocabulary};
use crate::constants;
use crate::grammar::Grammar;
use crate::tree::{Node, Syntax};

/// A constant from here on may be a size or an infinity.
const LARGE: i64 = 50;
/// So many of the problem's numbers, the nearest, may stand for a constant.
const NEAREST: usize = 4;
const USUAL_MODULI: [i64; 7] = [
    10_007,
    1_000_000,
    1_234_567,
    998_244_353,
    1_000_000_000,
    1_000_000_007,
    1_000_000_009,
];

/// The source's own names for a modulus, or else the usual ones that the problem has, and what
/// the source divides by.
pub fn moduli(syntax: &Syntax, vocabulary: &Vocabulary) -> Vec<String> {
    let is_named = |name: &&str| name.eq_ignore_ascii_case("mod");
    let mut moduli = Vec::from_iter(syntax.names().find(is_named).map(String::from));
    if moduli.is_empty() {
        let usual = USUAL_MODULI.iter().rev();
        let known = usual.filter(|it| vocabulary.numbers.contains(it));
        moduli.extend(known.take(2).map(i64::to_string));
    }
    let remainders = syntax.nodes().filter_map(Binary::of);
    for binary in remainders.filter(|it| it.is(&["%"]) && is_atom(it.right)) {
        let text = binary.right.text().to_owned();
        if moduli.len() < 3 && text != "2" && !moduli.contains(&text) {
            moduli.push(text);
        }
    }
    moduli
}

/// The value of a whole number with a minus sign, which in C and C++ is part of the literal.
fn negative(node: Node) -> Option<i64> {
    let is_signed = is_number(node) || node.kind().starts_with("unary");
    let digits = node.text().strip_prefix('-').filter(|_| is_signed)?;
    digits.trim().parse::<u32>().ok().map(|it| -i64::from(it))
}

impl Finder<'_> {
    pub(super) fn numbers(&mut self, node: Node) {
        if let Some(value) = negative(node) {
            for (new, cost) in [(value + 1, 13), (value - 1, 14), (-value, 22), (0, 27)] {
                self.replace(node, self.literal(node, new), ChangeKind::Number, cost);
            }
        }
        let value = constants::of(node);
        if let Some(value) = value {
            self.other_constants(node, value);
        }
        let is_computed = (is_atom(node) || is_arithmetic(node)) && !is_number(node);
        if let Some(used) = use_of(node).filter(|_| is_computed)
            && self.variables.may_be_number(node)
        {
            self.off_by_one(node, used);
            if value.is_none() {
                self.remainders(node, used);
                self.factors(node, used);
            }
        }
        if let Some(update) = Binary::assignment(node).filter(|it| it.is(&["+=", "-=", "*="])) {
            let (target, operator) = (update.left.text(), &update.operator.text()[..1]);
            for modulus in self.moduli.clone() {
                let operand = bracketed(update.right);
                let text = format!("{target} = ({target} {operator} {operand}) % {modulus}");
                self.replace(node, text, ChangeKind::Modulo, 21);
            }
        }
    }

    fn other_constants(&mut self, node: Node, value: i64) {
        let is_negated = negative(node.parent()).is_some();
        let put = |finder: &mut Self, new: Option<i64>, kind, cost| {
            if let Some(new) = new.filter(|&new| new != value && (new != 0 || !is_negated)) {
                finder.replace(node, finder.literal(node, new), kind, cost);
            }
        };
        if !is_number(node) {
            put(self, Some(0), ChangeKind::Number, 30);
        }
        if is_number(node) {
            put(self, value.checked_add(1), ChangeKind::OffByOne, 14);
            put(self, value.checked_sub(1), ChangeKind::OffByOne, 14);
            let near = [value.checked_add(2), value.checked_sub(2), Some(0), Some(1)];
            for new in near.into_iter().filter(|it| it.is_some_and(|it| it >= 0)) {
                put(self, new, ChangeKind::Number, 27);
            }
            if value >= LARGE {
                put(self, Some(value / 10), ChangeKind::Number, 27);
            }
        }
        if constants::of(node.parent()).is_some() && node.parent().index > 0 {
            return;
        }
        let mut known = self.vocabulary.numbers.clone();
        known.retain(|it| it.abs_diff(value) > 1);
        known.sort_by_key(|it| it.abs_diff(value));
        for new in known.into_iter().take(NEAREST) {
            put(self, Some(new), ChangeKind::Number, 32);
        }
        let is_result = use_of(node) == Some(Use::Result);
        if value >= LARGE {
            for (factor, cost) in [(10, 16), (2, 18), (1000, 19)] {
                put(self, value.checked_mul(factor), ChangeKind::Larger, cost);
            }
        }
        if value >= LARGE || is_result {
            let cost = if value >= LARGE { 17 } else { 36 };
            for huge in [2 * 10_i64.pow(9), 10_i64.pow(18), 4 * 10_i64.pow(18)] {
                let fits = huge <= i32::MAX.into() || self.variables.may_be_wide(node);
                put(self, Some(huge).filter(|_| fits), ChangeKind::Larger, cost);
            }
        }
        if is_result && value <= 1 {
            put(self, Some(-1), ChangeKind::Number, 24);
            put(self, Some(-2 * 10_i64.pow(9)), ChangeKind::Larger, 30);
            if self.variables.may_be_wide(node) {
                put(self, Some(-(10_i64.pow(18))), ChangeKind::Larger, 31);
            }
        }
    }

    /// A number as it must be written in the place of `node`.
    fn literal(&self, node: Node, value: i64) -> String {
        let old = node.text();
        let is_long = i32::try_from(value).is_err() || old.contains(['l', 'L']);
        let suffix = match self.grammar {
            Grammar::JavaScript if old.ends_with('n') => "n",
            Grammar::Java if is_long => "L",
            Grammar::C | Grammar::Cpp if is_long => "LL",
            _ if old.contains('.') => ".0",
            _ => "",
        };
        let follows_sign = self.source[..node.bytes().start].ends_with('-');
        match value < 0 && follows_sign {
            true => format!("({value}{suffix})"),
            false => format!("{value}{suffix}"),
        }
    }

    fn off_by_one(&mut self, node: Node, used: Use) {
        let binary = Binary::of(node);
        // The change of that number does the same.
        if binary.is_some_and(|it| it.is(&["+", "-"]) && is_number(it.right)) {
            return;
        }
        let is_in_sum = Binary::of(node.parent()).is_some_and(|it| it.is(&["+", "-"]));
        let operand = match binary.is_some_and(|it| it.is(&["<<", ">>"])) {
            true => bracketed(node),
            false => node.text().into(),
        };
        for step in ["+ 1", "- 1"] {
            let (text, cost) = match used {
                Use::Bound => (format!("{operand} {step}"), 15),
                Use::Compared | Use::Result => (format!("{operand} {step}"), 20),
                Use::Argument => (format!("{operand} {step}"), 21),
                Use::Operand if is_in_sum => continue,
                Use::Operand => (format!("({operand} {step})"), 25),
            };
            self.replace(node, text, ChangeKind::OffByOne, cost);
        }
    }

    /// A sign or a factor of two that was left out.
    fn factors(&mut self, node: Node, used: Use) {
        if used == Use::Operand || self.variables.is_never_number(node) {
            return;
        }
        let operand = bracketed(node);
        let slash = if self.is_python() { "//" } else { "/" };
        for text in [
            format!("-{operand}"),
            format!("{operand} * 2"),
            format!("{operand} {slash} 2"),
        ] {
            self.replace(node, text, ChangeKind::Operator, 43);
        }
    }

    fn remainders(&mut self, node: Node, used: Use) {
        let whole = node.text();
        if let Some(Binary { right, .. }) = Binary::of(node).filter(|it| it.is(&["%"])) {
            let modulus = right.text();
            let text = format!("({whole} + {modulus}) % {modulus}");
            return self.replace(node, text, ChangeKind::Modulo, 22);
        }
        let cost = match used {
            Use::Result | Use::Argument if is_arithmetic(node) => 20,
            Use::Result | Use::Argument => 24,
            _ if is_arithmetic(node) => 28,
            _ => return,
        };
        for (rank, modulus) in (0..).zip(self.moduli.clone()) {
            let text = format!("{} % {modulus}", bracketed(node));
            self.replace(node, text, ChangeKind::Modulo, cost + 6 * rank);
        }
    }
}
