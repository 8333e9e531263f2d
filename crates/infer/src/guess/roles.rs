//! Which values count or bound others.

use std::collections::BTreeSet;

use super::columns::{Column, Survey};
use super::outline::{Count, Id, Part, Row};

/// Which values are taken to be bounded by an earlier one, as vertices are by their number.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    None,
    /// Pairs that look like edges or ranges, permutations, and single values beside those.
    Likely,
    /// Every value that could be.
    All,
}

pub struct Roles<'a> {
    survey: &'a Survey,
    ties: Ties,
    /// The values that count lines or elements.
    pub counts: BTreeSet<Id>,
    /// Those of them that count cases.
    pub case_counts: BTreeSet<Id>,
    /// The values that bound the ends of edges.
    pub vertex_counts: BTreeSet<Id>,
}

impl<'a> Roles<'a> {
    pub fn of(outline: &[Part], survey: &'a Survey, ties: Ties) -> Self {
        let [counts, case_counts, vertex_counts] = Default::default();
        let mut roles = Self {
            survey,
            ties,
            counts,
            case_counts,
            vertex_counts,
        };
        roles.find_counts(outline, false);
        roles
    }

    fn find_counts(&mut self, parts: &[Part], is_repeated: bool) {
        for part in parts {
            if let Part::Line(_, Row::Values(_, Some(Count::Of(id, ..))))
            | Part::Repeat(Count::Of(id, ..), _) = part
            {
                self.counts.insert(*id);
            }
            match part {
                Part::Repeat(count, body) => {
                    if let (Count::Of(id, ..), true) = (count, body.len() > 1) {
                        self.case_counts.insert(*id);
                    }
                    self.vertex_counts.extend(self.edge_bound(count, body));
                    self.find_counts(body, true);
                }
                &Part::Line(first, Row::Values(fields, _)) if is_repeated || fields == 1 => {
                    let length = self.length_of(&self.survey.column(first));
                    self.counts.extend(length);
                }
                Part::Line(..) => {}
            }
        }
    }

    /// The earlier value that is the length of every word of a column. A number has no such length, unless it
    /// is really a row of digits.
    pub fn length_of(&self, column: &Column) -> Option<Id> {
        let is_text = column.range.is_none() || (column.longest >= 3 && column.count > 1);
        let ids = || (0..128).filter(|id| is_text && column.as_long >> id & 1 == 1);
        ids()
            .rfind(|id| !self.counts.contains(id))
            .or_else(|| ids().next_back())
    }

    /// Of the earlier values that bound a column, the one that does so most closely.
    pub fn bound_of(&self, columns: &[&Column]) -> Option<Id> {
        let low = columns
            .iter()
            .map(|column| Some(column.integers?.0))
            .min()?
            .filter(|&low| low >= 0)?;
        let bounds = columns.iter().fold(u128::MAX, |bounds, column| {
            bounds
                & if low == 0 {
                    column.below
                } else {
                    column.within
                }
        });
        let ids = (0..128).filter(|id| bounds >> id & 1 == 1 && !self.case_counts.contains(id));
        let is_header = |id: &Id| {
            self.survey.column(*id).count < columns[0].count
                || columns[0].count == 1
                || self.counts.contains(id)
        };
        ids.filter(is_header).min_by_key(|&id| {
            (
                !self.vertex_counts.contains(&id),
                self.survey.column(id).integers.map(|range| range.1),
            )
        })
    }

    /// The number of vertices, if the first two values of a repeated row look like the ends of edges.
    pub fn edge_bound(&self, count: &Count, body: &[Part]) -> Option<Id> {
        let &[Part::Line(first, Row::Values(2..=4, None))] = body else {
            return None;
        };
        // The count of the edges themselves bounds them only by chance, unless they are those of a tree.
        let own = if let (&Count::Of(id, _, 0), Ties::Likely) = (count, self.ties) {
            1 << id
        } else {
            0
        };
        let allowed = ((1 << first) - 1) & !own;
        let [from, to] = [first, first + 1].map(|id| self.survey.column(id));
        let [from, to] = [from, to].map(|end| Column {
            within: end.within & allowed,
            below: end.below & allowed,
            ..end
        });
        self.bound_of(&[&from, &to])
            .filter(|_| self.ties != Ties::None)
    }
}
