//! Valid Parentheses: whether every bracket has its partner.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    s: String,
}

impl Model for Input {
    const NUMBER: u32 = 12909;
    type Answer = bool;

    /// With one kind of bracket, the height of the stack is all that matters. O(N).
    fn answer(&self) -> bool {
        let mut open = 0;
        for bracket in self.s.chars() {
            open += if bracket == '(' { 1 } else { -1 };
            if open < 0 {
                return false;
            }
        }
        open == 0
    }

    /// A random string is seldom balanced, so these are balanced or one edit away from it.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let pairs = draw.count(1, 50_000);
        let mut brackets = balanced(draw, pairs);
        let [here, there] = [(); 2].map(|()| draw.below(brackets.len()));
        match draw.below(6) {
            0 => brackets.rotate_left(here),
            1 | 2 => brackets.swap(here, there),
            3 => _ = brackets.remove(here),
            _ => {}
        }
        let s = String::from_iter(brackets);
        Some(Self { s })
    }
}

fn balanced(draw: &mut Draw, pairs: usize) -> Vec<char> {
    let deepening = draw.pick(&[10, 50, 50, 100]);
    let mut brackets = Vec::new();
    let (mut opened, mut closed) = (0, 0);
    while closed < pairs {
        if opened == closed || (opened < pairs && draw.chance(deepening)) {
            brackets.push('(');
            opened += 1;
        } else {
            brackets.push(')');
            closed += 1;
        }
    }
    brackets
}
