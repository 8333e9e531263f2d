//! Several references that answer together.
//!
//! Right solutions agree on every valid input. So one on which they differ or crash probably breaks
//! a promise, and has no answer. But one reference that alone differs from two or more others is
//! likelier to be wrong itself, and is set aside for the rest of the check.

use std::path::Path;
use std::sync::Mutex;

use super::sides::{self, Vote};
use super::{Answer, Patience, Reference};
use crate::error::CheckError;
use crate::execute::{Mode, Worker};
use crate::inputs::Case;
use crate::lock;
use crate::prepared::PreparedProblem;
use crate::report::{Fault, Note, Side, Split};

/// After so many brief time-outs, or one full one, a reference is spared inputs that are as long.
const TIME_OUTS: usize = 3;
/// Where no sample has shown that a reference works, it does not if it starts with so many crashes.
const CRASHES: u32 = 20;

pub struct Panel<'a> {
    prepared: &'a PreparedProblem,
    members: Vec<(&'a Reference, Mutex<Record>)>,
    /// Held while a reference may be set aside, so that two inputs cannot set aside one each.
    ruling: Mutex<()>,
}

/// What a check has learnt of a reference.
#[derive(Default)]
struct Record {
    fault: Option<Fault>,
    has_answered: bool,
    crashes: u32,
    /// The length of each input that it did not finish.
    unfinished: Vec<usize>,
}

impl Record {
    fn is_too_slow_for(&self, case: &Case) -> bool {
        let length = case.input.len() + case.input.len() / 4;
        self.unfinished.iter().filter(|it| **it <= length).count() >= TIME_OUTS
    }
}

impl<'a> Panel<'a> {
    pub fn new(prepared: &'a PreparedProblem) -> Self {
        let mut samples = prepared.problem.samples.iter();
        let has_answered = samples.any(|it| it.is_public && it.output.is_some());
        let record = || {
            Mutex::new(Record {
                has_answered,
                ..Record::default()
            })
        };
        Self {
            prepared,
            members: (prepared.references.seated.iter().map(|it| (it, record()))).collect(),
            ruling: Mutex::default(),
        }
    }

    fn sitting(&self) -> impl Iterator<Item = &(&'a Reference, Mutex<Record>)> {
        self.members
            .iter()
            .filter(|(_, record)| lock(record).fault.is_none())
    }

    /// The first that has not been set aside.
    pub fn chair(&self) -> Option<&'a Reference> {
        self.sitting().next().map(|(reference, _)| *reference)
    }

    /// Asks each in turn. One that is slow is asked only if no other can be.
    pub fn hear(
        &self,
        worker: &mut Worker,
        case: &Case,
        patience: Patience,
        mode: Mode,
    ) -> Result<Vec<Side>, CheckError> {
        let matters = patience == Patience::Full && case.is_small();
        let quick = self
            .sitting()
            .filter(|(_, record)| matters || !lock(record).is_too_slow_for(case));
        let mut asked = Vec::from_iter(quick);
        if asked.is_empty() {
            asked.extend(self.sitting().next());
        }
        let mut votes: Vec<Vote> = Vec::new();
        for (reference, record) in asked {
            match reference.answer(worker, &case.input, patience, mode) {
                Ok(Answer::Known(text)) => {
                    lock(record).has_answered = true;
                    votes.push((reference.path(), Some(text)));
                }
                Ok(_) => {
                    let count = if patience == Patience::Full {
                        TIME_OUTS
                    } else {
                        1
                    };
                    lock(record)
                        .unfinished
                        .extend([case.input.len()].repeat(count));
                }
                Err(CheckError::Crashed { .. }) => {
                    lock(record).crashes += 1;
                    votes.push((reference.path(), None));
                }
                Err(error) if error.lacks_means() && self.sitting().count() > 1 => {
                    lock(record).fault = Some(Fault::CannotRun);
                }
                Err(error) => return Err(error),
            }
        }
        sides::divide(self.prepared, worker, case, votes)
    }

    /// The answer that a hearing comes to.
    pub fn rule(&self, case: &Case, mut sides: Vec<Side>) -> Answer {
        let _ruling = lock(&self.ruling);
        if sides.iter().any(|side| side.answer.is_some()) {
            self.set_aside_broken();
        }
        for side in &mut sides {
            side.programs.retain(|path| self.record(path).is_some());
        }
        sides.retain(|side| !side.programs.is_empty());
        if let Some(record) = outvoted(&sides).and_then(|path| self.record(path)) {
            lock(record).fault = Some(Fault::Outvoted(Split::on(case, sides.clone()).into()));
            sides.truncate(1);
        }
        match &sides[..] {
            [] => Answer::TooSlow,
            [
                Side {
                    answer: Some(text), ..
                },
            ] => Answer::Known(text.clone()),
            _ => Answer::Disputed(Split::on(case, sides).into()),
        }
    }

    fn record(&self, path: &Path) -> Option<&Mutex<Record>> {
        let member = self
            .sitting()
            .find(|(reference, _)| reference.path() == path);
        member.map(|(_, record)| record)
    }

    fn set_aside_broken(&self) {
        for (_, record) in self.sitting() {
            let mut record = lock(record);
            if !record.has_answered && record.crashes >= CRASHES {
                record.fault = Some(Fault::Crashes);
            }
        }
    }

    /// One for each that has been set aside.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.members.iter().filter_map(|(reference, record)| {
            let fault = lock(record).fault.clone()?;
            Some(Note::SetAside(reference.path().into(), fault))
        })
    }
}

/// The one that answers otherwise than two or more others, which agree.
pub fn outvoted(sides: &[Side]) -> Option<&Path> {
    let have_answered = sides.iter().all(|side| side.answer.is_some());
    match sides {
        [most, rest] if have_answered && most.programs.len() >= 2 && rest.programs.len() == 1 => {
            Some(&rest.programs[0])
        }
        _ => None,
    }
}
