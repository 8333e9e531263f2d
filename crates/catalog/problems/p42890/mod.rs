//! Candidate Keys: how many sets of columns tell all rows apart, with no column to spare.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    relation: Vec<Vec<String>>,
}

impl Input {
    fn width(&self) -> usize {
        self.relation[0].len()
    }

    fn is_told_apart_by(&self, columns: &[usize]) -> bool {
        let rows = self.relation.iter();
        rows.map(|row| columns.iter().map(|&column| &row[column]).collect_vec())
            .all_unique()
    }
}

impl Model for Input {
    const NUMBER: u32 = 42890;
    type Answer = usize;

    /// Smaller sets come first, so a set is minimal unless it holds a key that is already known.
    /// There are at most 255 sets.
    fn answer(&self) -> usize {
        let mut keys: Vec<Vec<usize>> = Vec::new();
        for columns in (0..self.width()).powerset().filter(|set| !set.is_empty()) {
            let holds = |key: &Vec<usize>| key.iter().all(|column| columns.contains(column));
            if !keys.iter().any(holds) && self.is_told_apart_by(&columns) {
                keys.push(columns);
            }
        }
        keys.len()
    }

    /// The statement does not say whether no columns at all can identify a lone row.
    fn open_corner(&self) -> Option<Words> {
        (self.relation.len() == 1 && self.width() > 1).then_some(Words::new(
            "there is only one row, so that even an empty set of columns identifies it",
            "행이 하나뿐이어서 속성이 하나도 없어도 식별되는 경우",
        ))
    }

    /// Few values, so that a key takes several columns. Some run together when they are joined.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let words = draw.pick(&[["a", "b", "c", "d"], ["1", "11", "2", "12"]]);
        let width = draw.count(1, 8);
        let choices = (0..width)
            .map(|_| &words[..draw.pick(&[1, 2, 2, 2, 3, 3, 4])])
            .collect_vec();
        let rows = (0..draw.count(2, 20)).map(|_| {
            choices
                .iter()
                .map(|values| draw.pick(values).to_owned())
                .collect_vec()
        });
        let relation = rows.unique().collect();
        Some(Self { relation })
    }
}
