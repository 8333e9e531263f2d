//! Writes an outline and its columns as a description.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::{Column, Survey};
use super::outline::{Count, Id, MOST_FIELDS, Part, Row, integer};
use super::roles::{Roles, Ties};
use super::spelling::{alphabet, quoted, rounded};
use crate::GUESS;

#[derive(Clone, Copy)]
pub struct Manner {
    pub ties: Ties,
    /// Whether bounds are rounded up and marked, for a person to correct.
    pub is_draft: bool,
    /// Whether values that were all positive may be 0.
    pub may_be_zero: bool,
}

struct Writer<'a> {
    survey: &'a Survey,
    manner: Manner,
    roles: Roles<'a>,
    names: BTreeMap<Id, String>,
    taken: BTreeSet<String>,
    text: String,
}

pub fn description(outline: &[Part], survey: &Survey, manner: Manner) -> String {
    let mut writer = Writer {
        survey,
        manner,
        roles: Roles::of(outline, survey, manner.ties),
        names: BTreeMap::new(),
        taken: BTreeSet::new(),
        text: String::new(),
    };

    writer.parts(outline, "");
    writer.text
}

impl Writer<'_> {
    fn name(&mut self, id: Option<Id>, wishes: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{}{number}", wishes[0]));
        let name = wishes
            .iter()
            .map(|&wish| wish.to_owned())
            .chain(numbered)
            .find(|name| !self.taken.contains(name))
            .unwrap_or_default();
        self.taken.insert(name.clone());
        self.names.extend(id.map(|id| (id, name.clone())));
        name
    }

    fn count(&self, count: &Count, longest: usize) -> String {
        match *count {
            Count::Of(id, times, plus) => {
                let (times, plus) = (
                    if times == 1 {
                        String::new()
                    } else {
                        format!("{times}*")
                    },
                    if plus == 0 {
                        String::new()
                    } else {
                        format!("{plus:+}")
                    },
                );
                format!("{times}{}{plus}", self.names[&id])
            }
            Count::Index => "index".into(),
            Count::Open | Count::Until(_) => format!("1..{}", self.top(longest as i64)),
        }
    }

    fn top(&self, seen: i64) -> i64 {
        if self.manner.is_draft {
            rounded(seen)
        } else {
            seen.max(1)
        }
    }

    /// A string of any length up to that of the column's longest.
    fn text(&self, column: &Column) -> String {
        format!(
            "1..{} of {}",
            self.top(column.longest as i64),
            alphabet(&column.letters, self.manner.is_draft)
        )
    }

    fn line(&mut self, indent: &str, text: &str) {
        let mark = if self.manner.is_draft && (text.contains("..") || text.contains(" as ")) {
            format!("  {GUESS}")
        } else {
            String::new()
        };
        self.text += &format!("{indent}{text}{mark}\n");
    }

    fn parts(&mut self, parts: &[Part], indent: &str) {
        for part in parts {
            match part {
                Part::Line(first, row) => self.row(*first, row, indent, None),
                Part::Repeat(count, body) => self.repeat(count, body, indent),
            }
        }
    }

    fn repeat(&mut self, count: &Count, body: &[Part], indent: &str) {
        let lines = if let Some(Part::Line(first, _)) = body.first() {
            self.survey.lines.get(first).copied().unwrap_or(0)
        } else {
            0
        };
        let ending = match count {
            Count::Until(last) => format!(" until {}", quoted(last)),
            Count::Open => " until end".into(),
            _ => String::new(),
        };
        let (opening, inner) = (
            format!("repeat {}{ending}", self.count(count, lines)),
            format!("{indent}  "),
        );
        match (body, self.roles.edge_bound(count, body)) {
            ([Part::Line(first, row)], Some(vertices)) => {
                let is_tree = *count == Count::Of(vertices, 1, -1);
                let kind = match self.survey.has_twins.contains(first) {
                    false if is_tree && self.manner.is_draft => "tree",
                    false => "simple graph",
                    true => "graph",
                };
                let [u, v] = [(0, "u"), (1, "v")]
                    .map(|(field, wish)| self.name(Some(first + field), &[wish]));
                self.line(indent, &format!("{opening} as {kind}({u}, {v}):"));
                self.row(*first, row, &inner, Some(vertices));
            }
            _ => {
                self.line(indent, &format!("{opening}:"));
                self.parts(body, &inner);
            }
        }
    }

    /// `vertices` bounds the first two values, which have their names already.
    fn row(&mut self, first: Id, row: &Row, indent: &str, vertices: Option<Id>) {
        let mut items = Vec::new();
        match row {
            Row::Values(0, None) => {
                items.push(format!("{}[0] in 0..0", self.name(None, &["blank"])))
            }
            Row::Values(fields, array) => {
                for id in first..first + fields {
                    let column = self.survey.column(id);
                    items.push(match vertices.filter(|_| id < first + 2) {
                        Some(count) => format!(
                            "{} in {}",
                            self.names[&id],
                            self.labels(
                                count,
                                &[first, first + 1].map(|end| self.survey.column(end))
                            )
                        ),
                        None => self.scalar(Some(id), &column),
                    });
                }
                items.extend(
                    array
                        .as_ref()
                        .map(|count| self.array(count, &self.survey.column(first + MOST_FIELDS))),
                );
            }
            Row::Text => {
                let name = self.name(None, &["line"]);
                items.push(format!(
                    "{name} in {}",
                    self.text(&self.survey.column(first))
                ));
            }
            Row::Tagged => {
                self.line(indent, "one of:");
                for (tag, columns) in self.survey.tagged.get(&first).into_iter().flatten() {
                    let tag = integer(tag).map_or_else(|| quoted(tag), |number| number.to_string());
                    let items: Vec<String> = [tag]
                        .into_iter()
                        .chain(columns.iter().map(|column| self.scalar(None, column)))
                        .collect();
                    self.line(&format!("{indent}  "), &items.join(", "));
                }
                return;
            }
        }
        self.line(indent, &items.join(", "));
    }

    fn scalar(&mut self, id: Option<Id>, column: &Column) -> String {
        let is_count = id.is_some_and(|id| {
            self.roles.counts.contains(&id) || self.roles.vertex_counts.contains(&id)
        });
        let wishes: &[&str] = match id {
            Some(id) if self.roles.case_counts.contains(&id) => &["T"],
            _ if is_count => &["N", "M", "K", "Q"],
            _ if column.range.is_none() => &["s", "t"],
            _ => &["x", "y", "z", "w"],
        };
        let is_likely = |bound: Id| match id {
            Some(_) => {
                self.roles.vertex_counts.contains(&bound)
                    && column.count == self.survey.column(bound).count
            }
            None => self.roles.counts.contains(&bound) && column.count > 2,
        };
        let domain = self.domain(
            column,
            |bound| !is_count && (self.manner.ties == Ties::All || is_likely(bound)),
            is_count,
        );
        format!("{} in {domain}", self.name(id, wishes))
    }

    fn array(&mut self, count: &Count, column: &Column) -> String {
        let is_permutation =
            |bound: Id| column.is_distinct && column.widest > 3 && *count == Count::Of(bound, 1, 0);
        let domain = self.domain(
            column,
            |bound| {
                self.manner.ties == Ties::All
                    || is_permutation(bound)
                    || self.roles.vertex_counts.contains(&bound) && !self.manner.is_draft
            },
            false,
        );
        let is_tied = self.manner.ties != Ties::None && column.integers.is_some();
        let distinct = if is_tied && self.roles.bound_of(&[column]).is_some_and(is_permutation) {
            " distinct"
        } else {
            ""
        };
        let sorted = if is_tied && column.is_sorted && column.widest > 5 && !self.manner.is_draft {
            " sorted"
        } else {
            ""
        };
        format!(
            "{}[{}] in {domain}{distinct}{sorted}",
            self.name(None, &["a", "b", "c"]),
            self.count(count, column.widest)
        )
    }

    fn labels(&self, count: Id, columns: &[Column]) -> String {
        let name = &self.names[&count];
        if columns
            .iter()
            .any(|column| column.integers.is_some_and(|range| range.0 == 0))
        {
            format!("0..{name}-1")
        } else {
            format!("1..{name}")
        }
    }

    fn domain(&self, column: &Column, may_tie: impl Fn(Id) -> bool, is_count: bool) -> String {
        let length = self
            .roles
            .length_of(column)
            .filter(|id| self.roles.counts.contains(id) && !is_count);
        let bound = self
            .roles
            .bound_of(&[column])
            .filter(|&bound| self.manner.ties != Ties::None && may_tie(bound));
        match (column.integers, column.range, length, bound) {
            _ if column.count == 0 => "0..9".into(),
            (_, _, Some(length), _) => {
                format!(
                    "{} of {}",
                    self.names[&length],
                    alphabet(&column.letters, self.manner.is_draft)
                )
            }
            (_, _, _, Some(bound)) => self.labels(bound, std::slice::from_ref(column)),
            (Some((0, 1)), ..) if column.count > 3 && !is_count => "0..1".into(),
            (Some((low, high)), ..) => {
                let top = self.top(high.max(low.saturating_abs()));
                format!(
                    "{}..{top}",
                    if low < 0 {
                        low.min(-top)
                    } else {
                        low.min(i64::from(!self.manner.may_be_zero))
                    }
                )
            }
            (_, Some((low, high)), ..) => {
                let (top, places) = (self.top(high.max(-low).ceil() as i64) as f64, column.places);
                format!(
                    "{:.places$}..{top:.places$}",
                    if low < 0.0 { -top } else { 0.0 }
                )
            }
            _ if column.has_few_words()
                && column.count > 2 * column.words.len()
                && self.manner.ties != Ties::None =>
            {
                format!(
                    "{{{}}}",
                    column
                        .words
                        .iter()
                        .map(|word| quoted(word))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            _ => self.text(column),
        }
    }
}
