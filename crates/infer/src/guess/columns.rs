//! What the words under each value of an outline have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Id, Line, MOST_FIELDS, Part, Row, Walk, integer};

const MOST_WORDS: usize = 8;

#[derive(Clone, Default)]
pub struct Column {
    pub count: usize,
    /// The least and the greatest, while every word is a number.
    pub range: Option<(f64, f64)>,
    /// The same, exactly, while every word is an integer.
    pub integers: Option<(i64, i64)>,
    pub places: usize,
    pub letters: BTreeSet<char>,
    pub longest: usize,
    /// Its different words, until there are too many.
    pub words: BTreeSet<String>,
    /// Sets of earlier values, as bits: those that each word was at most, was below, and was as long as.
    pub within: u128,
    pub below: u128,
    pub as_long: u128,
    /// For an array: whether it never fell, never repeated a word, and how long it has been.
    pub is_sorted: bool,
    pub is_distinct: bool,
    pub widest: usize,
}

impl Column {
    pub fn has_few_words(&self) -> bool {
        self.words.len() <= MOST_WORDS
    }

    fn add(&mut self, word: &str, known: &[(Id, i64)]) {
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let is_decimal = (integer(whole).is_some() || whole == "-0")
            && fraction.bytes().all(|byte| byte.is_ascii_digit())
            && word.len() < 18;
        let (value, length) = (integer(word), word.chars().count());
        let number = word
            .parse::<f64>()
            .ok()
            .filter(|_| value.is_some() || (is_decimal && !fraction.is_empty()));
        if self.count == 0 {
            let all = known.iter().fold(0, |all, (id, _)| all | 1 << id);
            (self.within, self.below, self.as_long) = (all, all, all);
            (self.range, self.integers) = (number.zip(number), value.zip(value));
        }
        self.count += 1;
        self.range = self
            .range
            .zip(number)
            .map(|((low, high), number)| (low.min(number), high.max(number)));
        self.integers = self
            .integers
            .zip(value)
            .map(|((low, high), value)| (low.min(value), high.max(value)));
        (self.places, self.longest) = (self.places.max(fraction.len()), self.longest.max(length));
        if value.is_none() || self.letters.len() < 10 || self.integers.is_none() {
            self.letters.extend(word.chars());
        }
        if self.has_few_words() && !self.words.contains(word) {
            self.words.insert(word.into());
        }
        for &(id, bound) in known {
            self.within &= !(u128::from(value.is_none_or(|value| value > bound)) << id);
            self.below &= !(u128::from(value.is_none_or(|value| value >= bound)) << id);
            self.as_long &= !(u128::from(length as i64 != bound) << id);
        }
    }

    fn add_array(&mut self, words: &[&str], known: &[(Id, i64)]) {
        let is_first = self.widest == 0;
        words.iter().for_each(|word| self.add(word, known));
        self.is_sorted =
            (is_first || self.is_sorted) && words.iter().map(|word| integer(word)).is_sorted();
        self.is_distinct = (is_first || self.is_distinct)
            && words.iter().collect::<foldhash::HashSet<_>>().len() == words.len();
        self.widest = self.widest.max(words.len());
    }
}

/// The columns of an outline. Those of a tagged row are kept apart by its tag.
#[derive(Default)]
pub struct Survey {
    columns: BTreeMap<Id, Column>,
    pub tagged: BTreeMap<Id, BTreeMap<String, Vec<Column>>>,
    /// How many lines each row has had.
    pub lines: BTreeMap<Id, usize>,
    /// The rows whose first two words are sometimes the same, or are those of an earlier line.
    pub has_twins: BTreeSet<Id>,
}

impl Survey {
    pub fn of(outline: &[Part], samples: &[Vec<Line>]) -> Self {
        let mut survey = Self::default();
        for lines in samples {
            let mut pairs = foldhash::HashSet::default();
            Walk::new(lines).follow(outline, 1, &mut |first, row, line, known| {
                let known: Vec<(Id, i64)> = known[..first + MOST_FIELDS]
                    .iter()
                    .enumerate()
                    .filter_map(|(id, value)| Some((id, (*value)?)))
                    .collect();
                survey.add(first, row, line, &known);
                if let [a, b, ..] = line[..]
                    && !survey.has_twins.contains(&first)
                    && (a == b || !pairs.insert((first, a.min(b), a.max(b))))
                {
                    survey.has_twins.insert(first);
                }
            });
        }
        survey
    }

    fn add(&mut self, first: Id, row: &Row, line: &Line, known: &[(Id, i64)]) {
        let before = |id: Id| &known[..known.partition_point(|it| it.0 < id)];
        *self.lines.entry(first).or_default() += 1;
        match row {
            Row::Values(fields, _) => {
                (first..).zip(&line[..*fields]).for_each(|(id, word)| {
                    self.columns.entry(id).or_default().add(word, before(id))
                });
                self.columns
                    .entry(first + MOST_FIELDS)
                    .or_default()
                    .add_array(&line[*fields..], known);
            }
            Row::Tagged => {
                let columns = self
                    .tagged
                    .entry(first)
                    .or_default()
                    .entry(line[0].into())
                    .or_insert_with(|| vec![Column::default(); line.len() - 1]);
                columns
                    .iter_mut()
                    .zip(&line[1..])
                    .for_each(|(column, word)| column.add(word, before(first)));
            }
            Row::Text => self
                .columns
                .entry(first)
                .or_default()
                .add(&line.join(" "), &[]),
        }
    }

    pub fn column(&self, id: Id) -> Column {
        self.columns.get(&id).cloned().unwrap_or_default()
    }
}
