//! Carpet: the width and the height of a yellow rectangle with a brown border.

use crate::prelude::*;

/// The width and the height add up to this when the border is at its longest.
const MOST_SIDES: usize = 2502;

#[derive(Deserialize, Serialize)]
pub struct Input {
    brown: usize,
    yellow: usize,
}

impl Input {
    fn of_size(width: usize, height: usize) -> Self {
        let yellow = (width - 2) * (height - 2);
        let brown = width * height - yellow;
        Self { brown, yellow }
    }

    /// The border fixes the sum of the two sides, so only the height has to be tried. O(brown).
    fn size(&self) -> Option<[usize; 2]> {
        let sides = self.brown / 2 + 2;
        let mut sizes = (3..=sides / 2).map(|height| [sides - height, height]);
        sizes.find(|&[width, height]| {
            let carpet = Self::of_size(width, height);
            carpet.brown == self.brown && carpet.yellow == self.yellow
        })
    }
}

impl Model for Input {
    const NUMBER: u32 = 42842;
    type Answer = [usize; 2];

    fn answer(&self) -> [usize; 2] {
        self.size().expect("the carpet exists")
    }

    fn broken_promise(&self) -> Option<Words> {
        self.size().is_none().then_some(Words::new(
            "some carpet has these numbers of brown and yellow squares",
            "갈색과 노란색 격자의 수가 이와 같은 카펫이 있습니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let sides = (draw.count(3, MOST_SIDES) + draw.count(3, MOST_SIDES)).min(MOST_SIDES);
        let height = match draw.below(8) {
            0 => 3,
            1 => sides / 2,
            _ => 3 + draw.below(sides / 2 - 2),
        };
        Some(Self::of_size(sides - height, height))
    }
}
