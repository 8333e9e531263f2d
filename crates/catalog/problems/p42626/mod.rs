//! Spicier: how many mixes make every food at least as hot as K.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    scoville: Vec<i64>,
    #[serde(rename = "K")]
    wanted: i64,
}

impl Input {
    /// The heat of each new food, until all are hot enough or only one is left.
    fn mixes(&self) -> Vec<i64> {
        let mut foods: BinaryHeap<_> = self.scoville.iter().copied().map(Reverse).collect();
        let mut mixes = Vec::new();
        while let (Some(Reverse(mildest)), Some(Reverse(second))) = (foods.pop(), foods.pop()) {
            if mildest >= self.wanted {
                break;
            }
            let mix = mildest + 2 * second;
            foods.push(Reverse(mix));
            mixes.push(mix);
        }
        mixes
    }
}

impl Model for Input {
    const NUMBER: u32 = 42626;
    type Answer = i64;

    /// A heap gives the two mildest foods. Only a last food can stay too mild. O(N log N).
    fn answer(&self) -> i64 {
        let mixes = self.mixes();
        let one_is_left = mixes.len() == self.scoville.len() - 1;
        if one_is_left && mixes[mixes.len() - 1] < self.wanted {
            return -1;
        }
        mixes.len() as i64
    }

    /// The statement's types are 32 bits wide, and it does not say whether every mix fits them.
    fn open_corner(&self) -> Option<Words> {
        let overflows = self.mixes().iter().any(|&mix| mix > i32::MAX.into());
        overflows.then_some(Words::new(
            "a mixed food's heat does not fit a 32-bit integer",
            "섞은 음식의 스코빌 지수가 32비트 정수의 범위를 넘는 경우",
        ))
    }

    /// Sets K at or beside the heat of a food or of a mix, the last mix above all.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let mut input: Self = draw.described()?;
        // Low enough that the mixes seldom overflow.
        input.wanted = 200_000_000;
        let mixes = input.mixes();
        let heats = [
            draw.pick(&input.scoville),
            draw.pick(&mixes),
            *mixes.last()?,
        ];
        input.wanted = (draw.pick(&heats) + draw.between(-1, 1)).clamp(0, 1_000_000_000);
        Some(input)
    }
}
