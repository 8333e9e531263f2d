//! Converting Brackets: makes the brackets of a string match, by the statement's procedure.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    p: String,
}

impl Model for Input {
    const NUMBER: u32 = 60058;
    type Answer = String;

    /// What the procedure writes after its recursive call waits on a stack instead. A piece that
    /// cannot be split is correct exactly when it starts with an opening bracket. O(N).
    fn answer(&self) -> String {
        let mut converted = String::new();
        let mut endings = Vec::new();
        for piece in self.pieces() {
            if piece.starts_with('(') {
                converted.push_str(piece);
            } else {
                converted.push('(');
                endings.push(format!("){}", flipped(&piece[1..piece.len() - 1])));
            }
        }
        converted.extend(endings.into_iter().rev());
        converted
    }

    fn broken_promise(&self) -> Option<Words> {
        (2 * self.p.matches('(').count() != self.p.len()).then_some(Words::new(
            "there are as many opening brackets as closing ones",
            "여는 괄호와 닫는 괄호의 개수가 같습니다",
        ))
    }

    /// Shuffles pairs of brackets within blocks. Short blocks make the procedure go deep.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let pairs = draw.count(1, 500);
        let mut brackets = ['(', ')'].repeat(pairs);
        let pairs_in_block = draw.pick(&[1, 4, pairs, pairs]);
        for block in brackets.chunks_mut(2 * pairs_in_block) {
            draw.shuffle(block);
        }
        let p = brackets.into_iter().collect();
        Some(Self { p })
    }
}

impl Input {
    /// The shortest pieces that have as many of each bracket.
    fn pieces(&self) -> Vec<&str> {
        let mut pieces = Vec::new();
        let (mut start, mut depth) = (0, 0);
        for (end, bracket) in self.p.char_indices() {
            depth += if bracket == '(' { 1 } else { -1 };
            if depth == 0 {
                pieces.push(&self.p[start..=end]);
                start = end + 1;
            }
        }
        pieces
    }
}

fn flipped(brackets: &str) -> String {
    let flip = |bracket| if bracket == '(' { ')' } else { '(' };
    brackets.chars().map(flip).collect()
}
