//! Finds the outlines that fit some inputs, the shortest first.
//!
//! It is a best-first search over parts. A number that counts something explains many words at little cost,
//! and a row that takes anything is dear, so the cheapest outline is the one that a statement would give.

use std::collections::BTreeMap;

use super::outline::{Count, Id, Line, MOST_FIELDS, MOST_ROWS, Part, ROW_IDS, Row, Walk};

/// The multiples and offsets by which a number may give a count, each with its cost.
const FORMULAS: [(i64, i64, u32); 5] = [(1, 0, 0), (1, -1, 4), (2, 0, 8), (1, 1, 9), (3, 0, 12)];
/// The search for outlines, and that for the outlines of cases, each stop after this much work. Passing over
/// a line is one unit.
const MOST_WORK: usize = 8_000_000;
/// The work of trying a part at all.
const WORK_OF_A_STEP: usize = 700;
const PARTS_IN_A_CASE: usize = 5;
const MOST_CASE_OUTLINES: usize = 60;

/// An outline so far.
#[derive(Clone)]
struct Draft<'a> {
    parts: Vec<Part>,
    cost: u32,
    rows: usize,
    /// A bit for each value that counts something.
    used: u128,
    /// One for each input.
    walks: Vec<Walk<'a>>,
}

/// One more part, with what it adds to a draft.
struct Step {
    part: Part,
    cost: u32,
    rows: usize,
    used: u128,
}

pub fn outlines(samples: &[Vec<Line>], most: usize) -> Vec<Vec<Part>> {
    let start = Draft {
        parts: Vec::new(),
        cost: 0,
        rows: 0,
        used: 0,
        walks: samples.iter().map(|lines| Walk::new(lines)).collect(),
    };
    // A last resort that needs no search, which a long input might not reach.
    let anything = Part::Repeat(Count::Open, vec![Part::Line(0, Row::Text)]);
    let (mut queue, mut found) = (BTreeMap::from([((0, 0), start)]), Vec::new());
    let (mut work, mut case_work, mut made) = (0, 0, 0);
    while found.len() < most
        && work < MOST_WORK
        && let Some((_, draft)) = queue.pop_first()
    {
        if draft.walks.iter().all(Walk::is_done) {
            found.push(draft.parts);
            continue;
        }
        for (steps, work) in
            [(draft.case_steps(&mut case_work), &mut case_work), (draft.steps(true), &mut work)]
        {
            for step in steps {
                if let Some(next) = draft.take(step, work) {
                    made += 1;
                    queue.insert((next.cost, made), next);
                }
            }
        }
    }
    found.extend(
        queue.into_values().filter(|draft| draft.walks.iter().all(Walk::is_done)).map(|draft| draft.parts),
    );
    found.truncate(most);
    found.push(vec![anything]);
    found
}

impl<'a> Draft<'a> {
    /// The input with the most left to explain leads; the others only have to agree.
    fn leader(&self) -> &Walk<'a> {
        self.walks.iter().max_by_key(|walk| walk.lines.len() - walk.at).expect("there is an input")
    }

    fn take(&self, step: Step, work: &mut usize) -> Option<Self> {
        let mut walks = Vec::new();
        *work += WORK_OF_A_STEP;
        for mut walk in self.walks.iter().cloned() {
            walk.follow(std::slice::from_ref(&step.part), 1, &mut |_, _, _, _| *work += 1)?;
            walks.push(walk);
        }
        let mut next = Self {
            parts: self.parts.clone(),
            cost: self.cost + step.cost,
            rows: self.rows + step.rows,
            used: self.used | step.used,
            walks,
        };
        next.parts.push(step.part);
        Some(next)
    }

    /// The counts that known values give, with their costs. A value that counts nothing yet is likelier.
    fn counts(&self, walk: &Walk, used: u128, is_wanted: impl Fn(usize) -> bool) -> Vec<(Count, u32, u128)> {
        let known: Vec<Id> = (0..walk.known.len()).filter(|&id| walk.known[id].is_some()).collect();
        let formulas =
            known.iter().rev().take(12).rev().flat_map(|&id| FORMULAS.map(|formula| (id, formula)));
        let wanted =
            formulas.filter(|&(id, (times, plus, _))| walk.count(id, times, plus).is_some_and(&is_wanted));
        wanted
            .map(|(id, (times, plus, cost))| {
                (Count::Of(id, times, plus), cost + 3 * u32::from(used >> id & 1 == 1), 1 << id)
            })
            .collect()
    }

    /// The rows that the next line might be, with their costs.
    fn rows(&self, used: u128, is_repeated: bool) -> Vec<(Row, u32, u128)> {
        let (mut walk, first) = (self.leader().clone(), self.rows * ROW_IDS);
        let Some(line) = walk.lines.get(walk.at).filter(|_| self.rows < MOST_ROWS) else { return Vec::new() };
        let mut rows = Vec::new();
        for fields in 0..=line.len().min(3) {
            (0..fields).for_each(|field| walk.known[first + field] = super::outline::integer(line[field]));
            // After single values, an array is counted by one of them.
            let counts =
                self.counts(&walk, used, |count| count == line.len() - fields && (count > 0 || fields == 0));
            let own = counts.into_iter().filter(|(_, _, bit)| fields == 0 || bit >> first > 0);
            let base = 4 + 9 * fields as u32 + if line.len() - fields == 1 { 9 } else { 0 };
            rows.extend(own.map(|(count, cost, bit)| (Row::Values(fields, Some(count)), base + cost, bit)));
        }
        let each = if is_repeated { 3 } else { 8 };
        rows.extend(
            (line.len() <= MOST_FIELDS)
                .then(|| (Row::Values(line.len(), None), 3 + each * line.len() as u32, 0)),
        );
        rows.extend([(Row::Values(0, Some(Count::Open)), 20 + 5 * each, 0), (Row::Text, 35 + 5 * each, 0)]);
        if is_repeated {
            rows.extend([(Row::Values(0, Some(Count::Index)), 12, 0), (Row::Tagged, 22, 0)]);
        }
        rows
    }

    /// The ways to count repetitions from here. One that is counted once or never is seldom meant.
    fn repeats(&self, may_run_on: bool) -> Vec<(Count, u32, u128)> {
        let walk = self.leader();
        let mut repeats =
            self.counts(walk, self.used, |count| (1..=walk.lines.len() - walk.at).contains(&count));
        if may_run_on {
            let last = walk
                .lines
                .last()
                .filter(|last| last.len() <= 4 && last.windows(2).all(|pair| pair[0] == pair[1]));
            let is_closing =
                |word: &&str| matches!(*word, "0" | "-1") || super::outline::integer(word).is_none();
            repeats.extend(
                last.filter(|last| last.first().is_some_and(is_closing))
                    .map(|last| (Count::Until(last.join(" ")), 12, 0)),
            );
            repeats.push((Count::Open, 30, 0));
        }
        repeats
    }

    /// One line, or one row repeated.
    fn steps(&self, may_run_on: bool) -> Vec<Step> {
        let line = |row| Part::Line(self.rows * ROW_IDS, row);
        let mut steps: Vec<Step> = self
            .rows(self.used, false)
            .into_iter()
            .map(|(row, cost, used)| Step { part: line(row), cost, rows: 1, used })
            .collect();
        for (count, base, bit) in self.repeats(may_run_on) {
            let repeated = |(row, cost, used)| Step {
                part: Part::Repeat(count.clone(), vec![line(row)]),
                cost: 6 + base + cost,
                rows: 1,
                used: used | bit,
            };
            steps.extend(self.rows(self.used | bit, true).into_iter().map(repeated));
        }
        steps
    }

    /// Several parts repeated: cases. Their outline is taken from the first case.
    fn case_steps(&self, work: &mut usize) -> Vec<Step> {
        let first_case =
            Self { parts: Vec::new(), cost: 0, walks: vec![self.leader().clone()], ..self.clone() };
        let (mut queue, mut steps, repeats) =
            (BTreeMap::from([((0, 0), first_case)]), Vec::new(), self.repeats(true));
        // Cases follow at most a header and what it counts.
        for _ in 0..if self.parts.len() <= 2 && !repeats.is_empty() { MOST_CASE_OUTLINES } else { 0 } {
            let Some((_, body)) = queue.pop_first().filter(|_| *work < MOST_WORK) else { break };
            if body.parts.len() > 1 {
                let step = |(count, base, bit): &(Count, u32, u128)| Step {
                    part: Part::Repeat(count.clone(), body.parts.clone()),
                    cost: 8 + base + body.cost,
                    rows: body.rows - self.rows,
                    used: body.used | bit,
                };
                steps.extend(repeats.iter().map(step));
            }
            for step in body.steps(false).into_iter().filter(|_| body.parts.len() < PARTS_IN_A_CASE) {
                if let Some(next) = body.take(step, work) {
                    queue.insert((next.cost, *work), next);
                }
            }
        }
        steps
    }
}
