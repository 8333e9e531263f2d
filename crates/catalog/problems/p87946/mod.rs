//! Fatigue: the most dungeons that can be explored, in the best order.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The stamina at the start.
    k: i64,
    /// The stamina that each needs, and the stamina that it takes.
    dungeons: Vec<(i64, i64)>,
}

impl Input {
    /// How many more dungeons can follow those in the bit set `explored`.
    fn most_dungeons(&self, stamina: i64, explored: u32) -> usize {
        let mut most = 0;
        for (dungeon, &(needed, spent)) in self.dungeons.iter().enumerate() {
            let bit = 1 << dungeon;
            if explored & bit == 0 && stamina >= needed {
                most = most.max(1 + self.most_dungeons(stamina - spent, explored | bit));
            }
        }
        most
    }
}

impl Model for Input {
    const NUMBER: u32 = 87946;
    type Answer = usize;

    /// Tries every order. O(N!).
    fn answer(&self) -> usize {
        self.most_dungeons(self.k, 0)
    }

    /// Gives about the stamina that some of the dungeons take, so that their order matters.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let mut input: Self = draw.described()?;
        let (last_needed, _) = draw.pick(&input.dungeons);
        let earlier = input.dungeons.iter().filter(|_| draw.chance(40));
        let spent: i64 = earlier.map(|(_, spent)| spent).sum();
        input.k = (spent + last_needed - draw.between(0, 1)).clamp(1, 5000);
        Some(input)
    }
}
