//! Finds the outlines that fit some inputs, the shortest first.
//!
//! It is a best-first search over parts. A number that counts something explains many words at little cost,
//! and a row that takes anything is dear, so the cheapest outline is the one that a statement would give.

use std::collections::BTreeMap;

use super::outline::{Count, Id, Line, MOST_FIELDS, MOST_ROWS, Part, ROW_IDS, Row, Walk, integer};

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

/// A count, a row or a part that could come next, with what it adds to a draft.
struct Priced<T> {
    choice: T,
    cost: u32,
    used: u128,
}

/// One that needs no earlier value.
fn priced<T>(choice: T, cost: u32) -> Priced<T> {
    Priced {
        choice,
        cost,
        used: 0,
    }
}

impl Priced<Count> {
    /// A repeat with this count, whose body has its own cost and uses its own values.
    fn repeating(&self, body: Vec<Part>, cost: u32, used: u128) -> Priced<Part> {
        Priced {
            choice: Part::Repeat(self.choice.clone(), body),
            cost: self.cost + cost,
            used: self.used | used,
        }
    }
}

/// One more part, and how many rows it has.
struct Step(Priced<Part>, usize);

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
        for (steps, work) in [
            (draft.case_steps(&mut case_work), &mut case_work),
            (draft.steps(true), &mut work),
        ] {
            for step in steps {
                if let Some(next) = draft.take(step, work) {
                    made += 1;
                    queue.insert((next.cost, made), next);
                }
            }
        }
    }
    found.extend(
        queue
            .into_values()
            .filter(|draft| draft.walks.iter().all(Walk::is_done))
            .map(|draft| draft.parts),
    );
    found.truncate(most);
    found.push(vec![anything]);
    found
}

impl<'a> Draft<'a> {
    /// The input with the most left to explain leads; the others only have to agree.
    fn leader(&self) -> &Walk<'a> {
        self.walks
            .iter()
            .max_by_key(|walk| walk.lines.len() - walk.at)
            .expect("there is an input")
    }

    fn take(&self, Step(step, rows): Step, work: &mut usize) -> Option<Self> {
        let mut walks = Vec::new();
        *work += WORK_OF_A_STEP;
        for mut walk in self.walks.iter().cloned() {
            walk.follow(std::slice::from_ref(&step.choice), 1, &mut |_, _, _, _| {
                *work += 1
            })?;
            walks.push(walk);
        }
        let mut next = Self {
            parts: self.parts.clone(),
            cost: self.cost + step.cost,
            rows: self.rows + rows,
            used: self.used | step.used,
            walks,
        };
        next.parts.push(step.choice);
        Some(next)
    }

    /// The counts that known values give, with their costs. A value that counts nothing yet is likelier.
    fn counts(
        &self,
        walk: &Walk,
        used: u128,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Vec<Priced<Count>> {
        let known: Vec<Id> = (0..walk.known.len())
            .filter(|&id| walk.known[id].is_some())
            .collect();
        let formulas = known
            .iter()
            .rev()
            .take(12)
            .rev()
            .flat_map(|&id| FORMULAS.map(|formula| (id, formula)));
        let wanted = formulas
            .filter(|&(id, (times, plus, _))| walk.count(id, times, plus).is_some_and(&is_wanted));
        wanted
            .map(|(id, (times, plus, cost))| Priced {
                choice: Count::Of(id, times, plus),
                cost: cost + 3 * u32::from(used >> id & 1 == 1),
                used: 1 << id,
            })
            .collect()
    }

    /// The rows that the next line might be, with their costs.
    fn rows(&self, used: u128, is_repeated: bool) -> Vec<Priced<Row>> {
        let (mut walk, first) = (self.leader().clone(), self.rows * ROW_IDS);
        let Some(line) = walk.lines.get(walk.at).filter(|_| self.rows < MOST_ROWS) else {
            return Vec::new();
        };
        let mut rows = Vec::new();
        for fields in 0..=line.len().min(3) {
            (0..fields).for_each(|field| walk.known[first + field] = integer(line[field]));
            // After single values, an array is counted by one of them.
            let counts = self.counts(&walk, used, |count| {
                count == line.len() - fields && (count > 0 || fields == 0)
            });
            let own = counts
                .into_iter()
                .filter(|count| fields == 0 || count.used >> first > 0);
            let base = 4 + 9 * fields as u32 + if line.len() - fields == 1 { 9 } else { 0 };
            rows.extend(own.map(|Priced { choice, cost, used }| Priced {
                choice: Row::Values(fields, Some(choice)),
                cost: base + cost,
                used,
            }));
        }
        let each = if is_repeated { 3 } else { 8 };
        rows.extend(
            (line.len() <= MOST_FIELDS)
                .then(|| priced(Row::Values(line.len(), None), 3 + each * line.len() as u32)),
        );
        rows.extend([
            priced(Row::Values(0, Some(Count::Open)), 20 + 5 * each),
            priced(Row::Text, 35 + 5 * each),
        ]);
        if is_repeated {
            rows.extend([
                priced(Row::Values(0, Some(Count::Index)), 12),
                priced(Row::Tagged, 22),
            ]);
        }
        rows
    }

    /// The ways to count repetitions from here. One that is counted once or never is seldom meant.
    fn repeats(&self, may_run_on: bool) -> Vec<Priced<Count>> {
        let walk = self.leader();
        let mut repeats = self.counts(walk, self.used, |count| {
            (1..=walk.lines.len() - walk.at).contains(&count)
        });
        if may_run_on {
            let last = walk
                .lines
                .last()
                .filter(|last| last.len() <= 4 && last.windows(2).all(|pair| pair[0] == pair[1]));
            let is_closing = |word: &&str| matches!(*word, "0" | "-1") || integer(word).is_none();
            repeats.extend(
                last.filter(|last| last.first().is_some_and(is_closing))
                    .map(|last| priced(Count::Until(last.join(" ")), 12)),
            );
            repeats.push(priced(Count::Open, 30));
        }
        repeats
    }

    /// One line, or one row repeated.
    fn steps(&self, may_run_on: bool) -> Vec<Step> {
        let line = |row| Part::Line(self.rows * ROW_IDS, row);
        let single = |Priced { choice, cost, used }| {
            Step(
                Priced {
                    choice: line(choice),
                    cost,
                    used,
                },
                1,
            )
        };
        let mut steps: Vec<Step> = self
            .rows(self.used, false)
            .into_iter()
            .map(single)
            .collect();
        for count in self.repeats(may_run_on) {
            let repeated = |row: Priced<Row>| {
                Step(
                    count.repeating(vec![line(row.choice)], 6 + row.cost, row.used),
                    1,
                )
            };
            steps.extend(
                self.rows(self.used | count.used, true)
                    .into_iter()
                    .map(repeated),
            );
        }
        steps
    }

    /// Several parts repeated: cases. Their outline is taken from the first case.
    fn case_steps(&self, work: &mut usize) -> Vec<Step> {
        let first_case = Self {
            parts: Vec::new(),
            cost: 0,
            walks: vec![self.leader().clone()],
            ..self.clone()
        };
        let (mut queue, mut steps, repeats) = (
            BTreeMap::from([((0, 0), first_case)]),
            Vec::new(),
            self.repeats(true),
        );
        // Cases follow at most a header and what it counts.
        for _ in 0..if self.parts.len() <= 2 && !repeats.is_empty() {
            MOST_CASE_OUTLINES
        } else {
            0
        } {
            let Some((_, body)) = queue.pop_first().filter(|_| *work < MOST_WORK) else {
                break;
            };
            if body.parts.len() > 1 {
                let step = |count: &Priced<Count>| {
                    Step(
                        count.repeating(body.parts.clone(), 8 + body.cost, body.used),
                        body.rows - self.rows,
                    )
                };
                steps.extend(repeats.iter().map(step));
            }
            for step in body
                .steps(false)
                .into_iter()
                .filter(|_| body.parts.len() < PARTS_IN_A_CASE)
            {
                if let Some(next) = body.take(step, work) {
                    queue.insert((next.cost, *work), next);
                }
            }
        }
        steps
    }
}
