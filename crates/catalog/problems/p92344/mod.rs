//! Undestroyed Buildings: how many buildings stand after attacks and repairs on rectangles.

use crate::prelude::*;

const ATTACK: u8 = 1;

/// The type, the top row, the left column, the bottom row, the right column and the degree.
type Skill = (u8, usize, usize, usize, usize, i64);

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<i64>>,
    skill: Vec<Skill>,
}

impl Model for Input {
    const NUMBER: u32 = 92344;
    type Answer = usize;

    /// A cell's change is the sum of the corner marks above it and to its left. O(K + NM).
    fn answer(&self) -> usize {
        let mut changes = vec![0; self.board[0].len()];
        let mut standing = 0;
        for (buildings, marks) in self.board.iter().zip(self.corner_marks()) {
            let mut marks_so_far = 0;
            for (column, durability) in buildings.iter().enumerate() {
                marks_so_far += marks[column];
                changes[column] += marks_so_far;
                standing += usize::from(durability + changes[column] > 0);
            }
        }
        standing
    }

    /// Weak buildings and skills of like strength, so that many end at or near zero.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let mut input: Self = draw.described()?;
        let strongest = draw.pick(&[2, 5, 500]);
        for row in &mut input.board {
            row.fill_with(|| draw.between(1, strongest));
        }
        for (kind, .., degree) in &mut input.skill {
            *kind = draw.pick(&[ATTACK, 2]);
            *degree = draw.between(1, strongest);
        }
        Some(input)
    }
}

impl Input {
    /// Each change starts at its rectangle's first cell, and is undone just past its edges.
    fn corner_marks(&self) -> Vec<Vec<i64>> {
        let mut marks = vec![vec![0; self.board[0].len() + 1]; self.board.len() + 1];
        for &(kind, top, left, bottom, right, degree) in &self.skill {
            let change = if kind == ATTACK { -degree } else { degree };
            marks[top][left] += change;
            marks[top][right + 1] -= change;
            marks[bottom + 1][left] -= change;
            marks[bottom + 1][right + 1] += change;
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_changing_every_cell() {
        crate::twin::agrees(|input: &Input| {
            let mut board = input.board.clone();
            for &(kind, top, left, bottom, right, degree) in &input.skill {
                for (row, column) in itertools::iproduct!(top..=bottom, left..=right) {
                    board[row][column] += if kind == ATTACK { -degree } else { degree };
                }
            }
            Some(board.concat().iter().filter(|&&left| left > 0).count())
        });
    }
}
