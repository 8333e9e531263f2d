//! Edits of single numbers and of counts.

use super::Mutator;
use super::meaning::Special;
use crate::arithmetic::narrowed;
use crate::edit::{self, Dimension, Orphans, Removal, Site, Survey};
use crate::model::{Origin, Role, Spelling};
use crate::value::Value;

/// How many values are drawn for a site until one is within its bounds.
const DRAWS: usize = 6;
/// A count is raised to a constant of this much at most.
const LONGEST: i64 = 300;

/// Where a new value comes from.
#[derive(Clone, Copy)]
enum Source {
    Lexicon,
    /// The letters of the lexicon's word at this position.
    LettersOf(usize),
    /// Other values of the input: their sums, products and the like.
    Related,
    Special(Special),
    Nearby,
    Bound,
}

impl Mutator<'_> {
    /// Changes one value of a variable, or all of them.
    pub(super) fn edit_numbers(&mut self, input: &Value, survey: &Survey) -> Option<Value> {
        let free: Vec<(usize, &Site)> = survey
            .sites
            .iter()
            .enumerate()
            .filter(|(_, site)| site.is_free(self.shape))
            .collect();
        let &(at, site) = self.pick_evenly(&free, |(_, site)| site.slot)?;
        let special = Source::Special(Special::choose(self.random));
        let letters = Source::LettersOf(self.random.below(self.lexicon.words.len()));
        let source = match self.shape.variables[site.slot].spelling {
            Spelling::Words(_) | Spelling::Letters(_) => {
                self.random
                    .pick(&[Source::Nearby, Source::Bound, Source::Related, letters])
            }
            _ => self.random.pick(&[
                Source::Lexicon,
                Source::Lexicon,
                Source::Related,
                Source::Related,
                Source::Related,
                special,
                special,
                special,
                Source::Nearby,
                Source::Bound,
            ]),
        };
        let value = self.value_for(site, source, survey);
        let alike = free.iter().filter(|(_, other)| other.slot == site.slot);
        let edits: Vec<(usize, i64)> = match self.random.below(10) {
            0 => alike.map(|&(at, _)| (at, value)).collect(),
            1 | 2 => alike
                .map(|&(at, site)| (at, self.value_for(site, source, survey)))
                .collect(),
            _ => vec![(at, value)],
        };
        Some(edit::refit(self.shape, &edit::with_values(input, &edits)))
    }

    fn value_for(&mut self, site: &Site, source: Source, survey: &Survey) -> i64 {
        let (low, high) = site.range;
        let within = (0..DRAWS).find_map(|_| {
            let value = self.draw(site, source, survey)?;
            let value = if low < 0 && self.random.chance(30) {
                -value
            } else {
                value
            };
            let step = if matches!(source, Source::LettersOf(_)) {
                0
            } else {
                self.random.pick(&[0, 0, 0, 0, 1, -1])
            };
            Some(narrowed(value + step)).filter(|value| (low..=high).contains(value))
        });
        within.unwrap_or_else(|| self.random.between(low, high.max(low)))
    }

    fn draw(&mut self, site: &Site, source: Source, survey: &Survey) -> Option<i128> {
        let (low, high) = site.range;
        Some(match source {
            Source::Lexicon => {
                let number = *self
                    .lexicon
                    .numbers
                    .get(self.random.below(self.lexicon.numbers.len()))?;
                let number =
                    i128::from(number) * 10_i128.pow(self.shape.variables[site.slot].places());
                if self.random.chance(20) {
                    self.multiple_of(number, site)?
                } else {
                    number
                }
            }
            Source::LettersOf(word) => {
                let Spelling::Letters(alphabet) = &self.shape.variables[site.slot].spelling else {
                    return None;
                };
                let word: Vec<char> = self.lexicon.words.get(word)?.chars().collect();
                let letter = word.get(self.random.below(word.len()))?;
                alphabet.iter().position(|it| it == letter)? as i128
            }
            Source::Related => self.related(site, survey)?,
            Source::Special(special) => special.near(self.magnitude(site), self.random).into(),
            Source::Nearby => i128::from(site.value) + i128::from(self.random.between(-3, 3)),
            Source::Bound => self.random.pick(&[low, high]).into(),
        })
    }

    /// A size within a site's bounds: the greatest, any, or one of any number of digits.
    fn magnitude(&mut self, site: &Site) -> u64 {
        let greatest = site
            .range
            .0
            .unsigned_abs()
            .max(site.range.1.unsigned_abs())
            .clamp(1, i64::MAX as u64);
        let limit = match self.random.below(4) {
            0 => return greatest,
            1 => greatest,
            _ => greatest >> self.random.below(greatest.ilog2() as usize + 1),
        };
        self.random.between(limit as i64 / 2, limit as i64) as u64
    }

    fn multiple_of(&mut self, number: i128, site: &Site) -> Option<i128> {
        Some(i128::from(self.magnitude(site)).checked_div(number)?.max(1) * number)
    }

    fn related(&mut self, site: &Site, survey: &Survey) -> Option<i128> {
        let is_number = |site: &Site| {
            matches!(
                self.shape.variables[site.slot].spelling,
                Spelling::Number(_) | Spelling::Pattern(_)
            )
        };
        let is_symbol = !is_number(site);
        let others: Vec<&Site> = survey
            .sites
            .iter()
            .filter(|other| is_number(other) != is_symbol && !std::ptr::eq(*other, site))
            .collect();
        let first = *self.pick_evenly(&others, |other| other.slot)?;
        let mut other = || i128::from(self.random.pick(&others).value);
        let (a, b, c) = (i128::from(first.value), other(), other());
        let column = others
            .iter()
            .filter(|other| other.slot == first.slot)
            .map(|other| i128::from(other.value));
        match if is_symbol { 0 } else { self.random.below(12) } {
            0 | 1 => Some(a),
            2 => Some(a + b),
            3 => Some(a - b),
            4 => Some(a + b - c),
            5 | 6 => Some(a * b),
            7 => (a * b)
                .checked_mul(c)
                .map(|product| narrowed(product).into()),
            8 => a.checked_div(self.random.pick(&[b, 2])),
            9 => self.multiple_of(a, site),
            10 => Some(column.sum()),
            _ => Some(column.take(1 + self.random.below(others.len())).sum()),
        }
    }

    /// Takes a position out of a count with all that it counts, or raises a count and repeats elements to fill it.
    pub(super) fn resize(&mut self, input: &Value, survey: &Survey) -> Option<Value> {
        let is_size =
            |dimension: &&Dimension| self.shape.variables[dimension.slot].role == Role::Size;
        let sizes: Vec<&Dimension> = survey.dimensions.iter().filter(is_size).collect();
        let dimension = **self.pick_evenly(&sizes, |dimension| dimension.slot)?;
        if self.shape.variables[dimension.slot].origin == Origin::Length || self.random.chance(40) {
            let position =
                (dimension.spare > 0).then(|| self.random.between(0, dimension.extent - 1))?;
            let positions = std::iter::once(position..position + 1).collect();
            return Some(edit::without(
                self.shape,
                survey,
                input,
                &Removal {
                    dimension,
                    positions,
                    orphans: Orphans::Dropped,
                },
            ));
        }
        let site = &survey.sites[dimension.site];
        let constant = self
            .draw(site, Source::Lexicon, survey)
            .map(narrowed)
            .filter(|count| (0..=LONGEST).contains(count));
        let count = constant
            .filter(|_| self.random.chance(50))
            .unwrap_or(site.value.saturating_add(1));
        Some(edit::refit(
            self.shape,
            &edit::with_values(input, &[(dimension.site, count.min(site.range.1))]),
        ))
    }
}
