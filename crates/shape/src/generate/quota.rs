//! Steers a sum or a count into its bounds while its terms are being chosen.
//!
//! Each term must leave the later ones a way to meet the bounds. Within that, it should take a fair share,
//! or else the first term would use up a sum and the last cell would always be a grid's one exit.

use super::Generator;
use crate::model::{Fold, Slot};
use crate::state::State;

/// The least and the greatest that a term may be.
type Window = (i128, i128);

const ANY: Window = (i128::MIN, i128::MAX);

#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// For a count, the figure that is aimed at. For a sum, how many fair shares one term may take.
    plan: Option<i128>,
    needed: Window,
    wanted: Window,
}

impl Default for Quota {
    fn default() -> Self {
        Self {
            plan: None,
            needed: ANY,
            wanted: ANY,
        }
    }
}

impl Quota {
    /// Whether the term is within its window, with the value that is set in `slot`.
    pub fn admits(&self, state: &mut State, total: usize, slot: Slot) -> bool {
        self.wanted == ANY
            || (self.wanted.0..=self.wanted.1).contains(&term(state, total, slot + 1))
    }

    /// Gives up the fair share, and keeps only what is needed.
    pub fn relax(&mut self) {
        self.wanted = self.needed;
    }

    /// Its lower and its upper demand, apart.
    pub fn halves(self) -> [Self; 2] {
        [(self.wanted.0, ANY.1), (ANY.0, self.wanted.1)].map(|wanted| Self { wanted, ..self })
    }
}

/// A total's term, with its inputs from slot `from` on at their least.
fn term(state: &mut State, total: usize, from: Slot) -> i128 {
    let total = &state.shape.totals[total];
    for &input in total.inputs.iter().filter(|&&input| input >= from) {
        state.slots[input] = state.range(input).0.into();
    }
    state.eval(&total.term)
}

impl Generator<'_> {
    /// Sets the windows of the totals that the next value of `slot` feeds.
    pub(super) fn aim(&mut self, slot: Slot, (low, high): (i64, i64)) {
        let mut is_claimed = false;
        for &number in &self.shape.variables[slot].feeds {
            let total = &self.shape.totals[number];
            let is_last_input = total.inputs.last() == Some(&slot);
            let (so_far, lists) = (
                self.state.slots[total.slot],
                &self.lists[total.depth.min(self.lists.len())..],
            );
            let least = total
                .at_least
                .iter()
                .map(|limit| self.state.eval(limit))
                .max()
                .filter(|_| is_last_input);
            let most = total
                .at_most
                .iter()
                .map(|limit| self.state.eval(limit))
                .min();
            if (least.is_none() && most.is_none()) || (total.fold == Fold::Count && !is_last_input)
            {
                self.quotas[number] = Quota {
                    plan: self.quotas[number].plan,
                    ..Quota::default()
                };
                continue;
            }
            let later = lists.iter().fold(0i128, |later, &(length, following)| {
                later
                    .saturating_mul(length.into())
                    .saturating_add(following.into())
            });
            let (smallest, largest) = match total.fold {
                Fold::Count => (0, 1),
                _ => {
                    self.sketch.slots.copy_from_slice(&self.state.slots);
                    self.sketch.slots[slot] = high.into();
                    let top = term(&mut self.sketch, number, slot + 1);
                    self.sketch.slots[slot] = low.into();
                    let bottom = term(&mut self.sketch, number, slot + 1).min(term(
                        &mut self.sketch,
                        number,
                        0,
                    ));
                    (bottom.min(top), bottom.max(top))
                }
            };
            let left = |limit: i128, each: i128| {
                limit
                    .saturating_sub(so_far)
                    .saturating_sub(later.saturating_mul(each))
            };
            // A later term may reach higher than this one, where its bound depends on the state.
            let reach = if later > 0 { largest } else { ANY.1 };
            let needed = (
                least.map_or(ANY.0, |it| left(it, largest).min(reach)),
                most.map_or(ANY.1, |it| left(it, smallest)),
            );
            let (quota, random) = (&mut self.quotas[number], &mut self.random);
            let wish = if total.fold == Fold::Count {
                let least = least.unwrap_or(0).clamp(0, later.saturating_add(1));
                let most = most.map(|most| most.clamp(least, later.saturating_add(1)));
                let goal = *quota.plan.get_or_insert_with(|| {
                    random
                        .between(least as i64, most.unwrap_or(least) as i64)
                        .into()
                });
                let is_due =
                    !is_claimed && i128::from(random.between(0, later as i64)) < goal - so_far;
                is_claimed |= is_due;
                (i128::from(is_due), i128::from(is_due || most.is_none()))
            } else {
                let shares = *quota
                    .plan
                    .get_or_insert_with(|| random.pick(&[1, 1, 2, 1 << 40]));
                let spare = needed.1.saturating_sub(smallest);
                (
                    ANY.0,
                    most.map_or(ANY.1, |_| {
                        (spare / later.saturating_add(1))
                            .saturating_mul(shares)
                            .saturating_add(smallest)
                    }),
                )
            };
            let wanted = (wish.0.max(needed.0), wish.1.min(needed.1));
            *quota = Quota {
                needed,
                wanted: if wanted.0 <= wanted.1 { wanted } else { needed },
                ..*quota
            };
        }
    }
}
