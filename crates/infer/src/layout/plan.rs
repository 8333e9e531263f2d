//! The layouts that a statement may mean, the likeliest first, and the search for one that the samples
//! fit.

use super::{Layout, counts};
use crate::math::Expr;
use crate::model::{End, Form, Id, Model, ROOT, Term};
use crate::phrases::{Trait, nouns};

const MOST_TRIES: usize = 300;
pub const MOST_SLOTS: usize = 300;

#[derive(Clone, Debug)]
pub enum Part {
    Line(Line),
    Repeat(Count, Vec<Part>),
    Cases(Count, Vec<Part>),
    /// Lines that each start with a literal of their own.
    Choice(Vec<Line>),
    /// The samples must tell which of these is meant.
    Either(Vec<Part>),
    Nothing,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub fields: Vec<Field>,
    /// The sentence that presents it, and the byte there.
    pub origin: Option<(usize, usize)>,
    /// Whether the words leave room for another reading.
    pub is_unsure: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Empty where the statement gives none.
    pub name: String,
    pub label: Vec<String>,
    pub extent: Extent,
    /// The subscript of its first element.
    pub first_index: Option<i128>,
    /// How many subscripts its name has, in prose.
    pub subscripts: usize,
}

#[derive(Clone, Debug, Default)]
pub enum Extent {
    #[default]
    One,
    Array(Count),
    /// So many letters with no space between them.
    Glued(Count),
    /// Text that may have spaces.
    WholeLine,
    /// Its name is the very word.
    Literal,
}

#[derive(Clone, Debug)]
pub enum Count {
    Of(Expr),
    /// One of the numbers before it, by how likely it is to be a count; and what is added to that.
    Earlier(usize, i128),
    Before(String),
    Open,
}

impl Field {
    pub fn new(name: &str, extent: Extent) -> Self {
        Self {
            name: name.into(),
            extent,
            ..Self::default()
        }
    }

    pub fn with(&self, extent: Extent) -> Self {
        Self {
            extent,
            ..self.clone()
        }
    }
}

/// The first layout that fits. After a misfit, only a choice that had a part in it is changed.
pub fn settle(plan: &[Part], samples: &[Vec<&str>]) -> Option<Layout> {
    let mut choices = Vec::new();
    for _ in 0..MOST_TRIES {
        let mut builder = Builder {
            model: Model::new(),
            unsure: Vec::new(),
            wanted: choices,
            made: Vec::new(),
        };
        let built = builder.parts(plan, ROOT).ok_or(Id::MAX);
        let Builder {
            mut model,
            unsure,
            mut made,
            ..
        } = builder;
        let Err(furthest) = built.and_then(|()| model.observe_lines(samples)) else {
            return (!model.values(ROOT).is_empty()).then(|| Layout {
                model,
                read: Vec::new(),
                unsure: if samples.is_empty() {
                    unsure
                } else {
                    Vec::new()
                },
            });
        };
        let changeable = |it: &Choice| it.first_slot <= furthest && it.taken + 1 < it.among;
        made.truncate(made.iter().rposition(changeable)? + 1);
        made.last_mut()?.taken += 1;
        choices = made.iter().map(|it| it.taken).collect();
    }
    None
}

fn first_line(part: &Part) -> Option<&Line> {
    match part {
        Part::Nothing => None,
        Part::Line(line) => Some(line),
        Part::Choice(lines) => lines.first(),
        Part::Repeat(_, parts) | Part::Cases(_, parts) | Part::Either(parts) => {
            first_line(parts.first()?)
        }
    }
}

struct Choice {
    taken: usize,
    among: usize,
    first_slot: Id,
}

struct Builder {
    model: Model,
    unsure: Vec<usize>,
    wanted: Vec<usize>,
    made: Vec<Choice>,
}

impl Builder {
    fn parts(&mut self, parts: &[Part], block: Id) -> Option<()> {
        parts.iter().try_for_each(|part| self.part(part, block))
    }

    fn part(&mut self, part: &Part, parent: Id) -> Option<()> {
        if self.model.slots.len() > MOST_SLOTS {
            return None;
        }
        match part {
            Part::Nothing => Some(()),
            Part::Line(line) => self.line(line, parent),
            Part::Choice(lines) => {
                let choice = self.model.add(parent, Form::Choice, "");
                lines.iter().try_for_each(|line| self.line(line, choice))
            }
            Part::Either(parts) => {
                let taken = self.wanted.get(self.made.len()).copied().unwrap_or(0);
                self.made.push(Choice {
                    taken,
                    among: parts.len(),
                    first_slot: self.model.slots.len(),
                });
                self.part(parts.get(taken)?, parent)
            }
            Part::Repeat(count, body) | Part::Cases(count, body) => {
                let end = match count {
                    Count::Before(line) => End::Before(line.clone()),
                    Count::Open => End::Input,
                    Count::Of(_) | Count::Earlier(..) => End::Counted,
                };
                let list = self.model.add(parent, Form::List(end), "");
                self.count(list, count, body.first().and_then(first_line))?;
                if matches!(part, Part::Cases(..)) {
                    self.model.cases = Some(list);
                }
                match &body[..] {
                    [only] if !self.is_repeat(only) => self.part(only, list),
                    _ => {
                        let block = self.model.add(list, Form::Block, "");
                        self.parts(body, block)
                    }
                }
            }
        }
    }

    fn is_repeat(&self, part: &Part) -> bool {
        match part {
            Part::Either(parts) => parts.iter().any(|it| self.is_repeat(it)),
            other => matches!(other, Part::Repeat(..) | Part::Cases(..) | Part::Nothing),
        }
    }

    fn line(&mut self, line: &Line, parent: Id) -> Option<()> {
        let row = self.model.add(parent, Form::Row, "");
        self.unsure
            .extend(line.origin.filter(|_| line.is_unsure).map(|it| it.0));
        for field in &line.fields {
            let holder = match &field.extent {
                Extent::Literal => {
                    self.model.add(row, Form::Literal(field.name.clone()), "");
                    continue;
                }
                Extent::Array(count) => {
                    let list = self.model.add(row, Form::List(End::Counted), &field.name);
                    self.count(list, count, Some(line))?;
                    list
                }
                _ => row,
            };
            let value = self.model.add(holder, Form::Value, &field.name);
            if let Extent::Glued(count) = &field.extent {
                self.count(value, count, Some(line))?;
                self.model[value].traits.insert(Trait::Glued);
            }
            if let Extent::WholeLine = field.extent {
                self.model[value].letters.insert(" ".into());
                self.model[value].traits.insert(Trait::Glued);
            }
            if let Some(first) = field.first_index {
                let lists = Vec::from_iter(self.model.lists_around(value));
                for id in lists.into_iter().chain([value]) {
                    self.model[id].first_index = first;
                }
            }
            let slot = &mut self.model[value];
            slot.label.clone_from(&field.label);
            slot.traits.extend(nouns::kind(&field.label));
            slot.origin = line.origin;
            slot.sentences.extend(line.origin.map(|it| it.0));
            if !field.name.is_empty() {
                self.model.call(&field.name, value);
            }
        }
        Some(())
    }

    /// `line` is the one that presents what is counted.
    fn count(&mut self, id: Id, count: &Count, line: Option<&Line>) -> Option<()> {
        let model = &self.model;
        let is_in_sight = |&it: &Id| {
            it < id
                && model
                    .lists_around(it)
                    .all(|list| model.ancestors(id).any(|it| it == list))
        };
        let term = match *count {
            Count::Of(ref expr) => {
                let mut terms = model.terms(expr)?.into_iter();
                terms.rfind(|term| term.slots().iter().all(is_in_sight))?
            }
            Count::Earlier(rank, plus) => {
                let is_number = |&it: &Id| !model[it].traits.contains(&Trait::Text);
                let numbers = model
                    .values(ROOT)
                    .into_iter()
                    .filter(is_in_sight)
                    .filter(is_number);
                let fields = line.iter().flat_map(|it| &it.fields);
                let label = Vec::from_iter(fields.flat_map(|it| it.label.clone()));
                let (numbers, is_clear) = counts::ranked(model, id, &label, numbers.collect());
                let origin = line.and_then(|it| it.origin).filter(|_| !is_clear);
                self.unsure.extend(origin.map(|it| it.0));
                Term::Slot(*numbers.get(rank)?).plus(plus)
            }
            Count::Before(_) | Count::Open => return Some(()),
        };
        for counter in term.slots() {
            self.model[counter].traits.insert(Trait::Integer);
        }
        self.model.fix(self.model.length(id), term);
        Some(())
    }
}
