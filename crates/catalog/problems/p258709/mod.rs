//! Choosing dice: the half of the dice that most often beats the other half.

use itertools::Itertools;

use crate::prelude::*;

const HIGHEST_FACE: usize = 100;

type Die = [usize; 6];

#[derive(Deserialize, Serialize)]
pub struct Input {
    dice: Vec<Die>,
}

impl Input {
    /// In how many ways the dice of these numbers roll each total.
    fn ways_by_total(&self, numbers: &[usize]) -> Vec<u64> {
        let mut ways = vec![1];
        for number in numbers {
            let mut next = vec![0; ways.len() + HIGHEST_FACE];
            for face in self.dice[number - 1] {
                for (total, count) in ways.iter().enumerate() {
                    next[total + face] += count;
                }
            }
            ways = next;
        }
        ways
    }

    /// In how many rolls of all the dice the chosen ones have the higher total.
    fn wins(&self, chosen: &[usize]) -> u64 {
        let others = (1..=self.dice.len())
            .filter(|it| !chosen.contains(it))
            .collect_vec();
        let (mine, theirs) = (self.ways_by_total(chosen), self.ways_by_total(&others));
        let (mut wins, mut their_lower_rolls) = (0, 0);
        for (my_rolls, their_rolls) in mine.into_iter().zip(theirs) {
            wins += my_rolls * their_lower_rolls;
            their_lower_rolls += their_rolls;
        }
        wins
    }

    fn best_choices(&self) -> Vec<Vec<usize>> {
        let choices = (1..=self.dice.len()).combinations(self.dice.len() / 2);
        choices.max_set_by_key(|chosen| self.wins(chosen))
    }
}

impl Model for Input {
    const NUMBER: u32 = 258709;
    type Answer = Vec<usize>;

    /// Tries each half, counting rolls by their totals. O(C(N, N/2) × N × the highest total).
    fn answer(&self) -> Vec<usize> {
        self.best_choices().remove(0)
    }

    fn broken_promise(&self) -> Option<Words> {
        let mut numbers = self
            .dice
            .iter()
            .map(|die| die.iter().sorted().collect_vec());
        if !numbers.all_unique() {
            return Some(Words::new(
                "no two dice have the same six numbers",
                "주사위에 쓰인 수의 구성은 모두 다릅니다",
            ));
        }
        (self.best_choices().len() > 1).then_some(Words::new(
            "only one choice of dice has the best chance to win",
            "승리할 확률이 가장 높은 주사위 조합은 하나뿐입니다",
        ))
    }

    /// Dice with nearly equal sums, so that draws and the spread of the faces decide.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let highest = draw.pick(&[4, 6, 12, HIGHEST_FACE]);
        let dice = (0..draw.count(2, 10) / 2 * 2).map(|_| {
            let mut die = [highest / 2; 6];
            for _ in 0..6 {
                let (from, to) = (draw.below(6), draw.below(6));
                let moved = draw.below(die[from].min(highest + 1 - die[to]));
                die[from] -= moved;
                die[to] += moved;
            }
            die[0] = highest.min(die[0] + draw.below(2));
            die
        });
        Some(Self {
            dice: dice.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_roll() {
        crate::twin::agrees(|input: &Input| {
            let count = input.dice.len();
            if count > 4 {
                return None;
            }
            (1..=count).combinations(count / 2).max_by_key(|chosen| {
                let rolls = input.dice.iter().copied().multi_cartesian_product();
                let won = rolls.filter(|roll| {
                    let mine: usize = chosen.iter().map(|number| roll[number - 1]).sum();
                    2 * mine > roll.iter().sum()
                });
                won.count()
            })
        });
    }
}
