//! A function's arguments, with the names that a statement gives to their lengths and their fields.

use banrye_text::signature::Kind;
use itertools::Itertools;
use serde_json::Value;

use super::plan::MOST_SLOTS;
use super::{Declaration, Layout, types};
use crate::document::Section;
use crate::math::{Comparison, Expr, Name, Op};
use crate::model::{End, Form, Id, Model, ROOT, Relation, Term};
use crate::phrases::{Mark, Meaning, Sentence, Trait, nouns};
use crate::samples::Calls;
use crate::write::identifier;

/// A longer row is an array, and no tuple.
const MOST_FIELDS: usize = 6;

/// Also gives the arguments of `calls` the names that a description can use.
pub fn of_function(
    calls: &mut Calls,
    sentences: &[Sentence],
    declarations: &[Declaration],
) -> Layout {
    let (mut signature, is_typed) = types::signature(calls, declarations);
    let mut model = Model::new();
    model.signature = Some(signature.clone());
    model.is_typed = is_typed;
    for (name, of_type) in &mut signature.arguments {
        let is_node = matches!(of_type.kind, Kind::ListNode | Kind::TreeNode);
        let stated = std::mem::replace(name, identifier(name));
        let depth = of_type.dimensions + usize::from(is_node);
        let first = model.slots.len();
        let holder = (0..depth).fold(ROOT, |parent, _| {
            model.add(parent, Form::List(End::Counted), name)
        });
        let value = model.add(holder, Form::Value, name);
        model[value].kind = Some(if is_node { Kind::Int } else { of_type.kind });
        model.call(&stated, first);
        if is_node {
            model.call("Node", if depth == 1 { first } else { holder });
        }
    }
    calls.names = signature.names().into_iter().map(Into::into).collect();
    model.signature = Some(signature);

    let mut reader = Reader {
        arguments: model[ROOT].children.clone(),
        model,
        calls,
    };
    reader.observe();
    for read in [Reader::rows, Reader::lengths] {
        // The constraints say it more exactly than the story does.
        for sentence in sentences.iter().rev() {
            if reader.model.slots.len() < MOST_SLOTS {
                read(&mut reader, sentence);
            }
        }
    }
    let marks = sentences
        .iter()
        .flat_map(|it| it.marks.iter().map(move |mark| (it, mark)));
    marks.for_each(|(sentence, mark)| reader.own_length(sentence, mark));
    reader.rectangles(sentences);
    Layout {
        model: reader.model,
        read: Vec::new(),
        unsure: Vec::new(),
    }
}

struct Reader<'a> {
    model: Model,
    arguments: Vec<Id>,
    calls: &'a Calls,
}

impl Reader<'_> {
    fn observe(&mut self) {
        for (values, _) in &self.calls.rows {
            for (&id, value) in self.arguments.iter().zip(values) {
                self.model.observe_argument(id, value);
            }
        }
    }

    /// `edges[i] = [u, v]`, `edges[i].length = 2` or `edges[i][0]`.
    fn rows(&mut self, sentence: &Sentence) {
        for mark in &sentence.marks {
            if let (Meaning::Fields, [Expr::Name(row), fields @ ..]) =
                (mark.meaning, &mark.operands[..])
            {
                self.split(row, Some(fields));
            }
            if mark.meaning == Meaning::Row
                && let Some(table) = self.only_table(mark.operands.len())
            {
                self.split(&table, Some(&mark.operands));
            }
            let groups = mark
                .chain
                .iter()
                .flat_map(|it| it.groups.iter().flatten().tuple_windows());
            for pair in groups {
                if let (Expr::Name(row), Expr::Tuple(fields)) = pair {
                    self.split(row, Some(fields));
                }
            }
            let members = mark
                .chain
                .iter()
                .flat_map(|it| it.members())
                .chain(&mark.operands);
            for name in members.flat_map(Expr::names) {
                if let [outer, last] = &name.indexes[..]
                    && last.is_constant()
                    && !outer.is_constant()
                {
                    let indexes = vec![outer.clone()];
                    self.split(
                        &Name {
                            indexes,
                            word: name.word.clone(),
                            is_length: false,
                        },
                        None,
                    );
                }
            }
        }
    }

    fn only_table(&self, width: usize) -> Option<Name> {
        let model = &self.model;
        let is_it = |&&id: &&Id| {
            let row = model
                .is_list(id)
                .then(|| model.element(id))
                .filter(|&it| model.is_list(it));
            row.is_some_and(|it| model[model.length(it)].seen.only() == Some(width as i128))
        };
        let table = self.arguments.iter().filter(is_it).exactly_one().ok()?;
        Expr::named(&model[*table].name).as_name().cloned()
    }

    /// Makes a row of an array that is as long in every sample, and names its fields.
    fn split(&mut self, name: &Name, fields: Option<&[Expr]>) {
        let model = &mut self.model;
        let Some(mut row) = model.slots_of(name).pop() else {
            return;
        };
        while model.is_list(row) && model[model.element(row)].form != Form::Value {
            row = model.element(row);
        }
        if model.is_list(row) && model.lists_around(row).count() <= 1 {
            let Some(width) = model[model.length(row)].seen.only().map(|it| it as usize) else {
                return;
            };
            if fields.is_some_and(|it| it.len() != width) || !(2..=MOST_FIELDS).contains(&width) {
                return;
            }
            let kind = model[model.element(row)].kind;
            model[row].form = Form::Row;
            model[row].children.clear();
            for _ in 0..width {
                let field = model.add(row, Form::Value, "");
                model[field].kind = kind;
            }
            self.observe();
        }
        let model = &mut self.model;
        let slots = model[row].children.clone();
        let fields = fields.filter(|it| model[row].form == Form::Row && it.len() == slots.len());
        for (field, id) in fields.into_iter().flatten().zip(slots) {
            let word = match field {
                Expr::Name(name) => name.key(),
                other => other.as_word().unwrap_or_default(),
            };
            if !model.names.contains_key(&word) && !field.as_integer().is_some() {
                model[id].name.clone_from(&word);
                model[id].label = nouns::stems(&word).rev().map(Into::into).collect();
                model.call(&word, id);
            }
        }
    }

    /// `n = nums.length`, "an array `nums` of length `n`", or "an `m x n` grid".
    fn lengths(&mut self, sentence: &Sentence) {
        let mut subject = None;
        for (position, mark) in sentence.marks.iter().enumerate() {
            if let Some(chain) = &mark.chain {
                let pairs = chain.groups.iter().tuple_windows().zip(&chain.links);
                for ((left, right), _) in pairs.filter(|it| *it.1 == Comparison::Equal) {
                    for (one, other) in left.iter().cartesian_product(right) {
                        self.alias(one, other);
                        self.alias(other, one);
                    }
                }
            }
            let later = sentence.marks[position + 1..]
                .iter()
                .filter(|it| it.meaning == Meaning::Name);
            let is_array = |it: &&Name| {
                self.model
                    .slots_of(it)
                    .iter()
                    .any(|&it| !self.model.is_number(it))
            };
            let next = later
                .filter_map(|it| it.operands[0].as_name())
                .find(is_array);
            match (mark.meaning, &mark.operands[..]) {
                (Meaning::Name, [Expr::Name(name)]) if is_array(&name) => subject = Some(name),
                (Meaning::LengthIs | Meaning::Count, [length]) => {
                    let array = if sentence.is_korean {
                        next.or(subject)
                    } else {
                        subject
                    };
                    array
                        .into_iter()
                        .for_each(|it| self.alias(length, &measure(it, 0)));
                }
                (Meaning::Name, [Expr::Binary(Op::Multiply, sides)]) if !sides[0].is_constant() => {
                    let grid = next.or(subject).cloned();
                    let grid = grid.or_else(|| {
                        self.only_array()
                            .filter(|_| !sentence.is_korean || sentence.section != Section::Story)
                    });
                    for (depth, side) in sides.iter().enumerate() {
                        grid.iter()
                            .for_each(|it| self.alias(side, &measure(it, depth)));
                    }
                }
                _ => {}
            }
        }
    }

    /// A length that bounds the array's own elements must be known before them.
    fn own_length(&mut self, sentence: &Sentence, mark: &Mark) {
        let names = |mark: &'_ Mark| {
            let members = mark
                .chain
                .iter()
                .flat_map(|it| it.members())
                .chain(&mark.operands);
            members.flat_map(Expr::names).cloned().collect_vec()
        };
        let beside = match mark.chain {
            Some(_) => names(mark),
            None => sentence.marks.iter().flat_map(names).collect(),
        };
        for name in names(mark)
            .iter()
            .filter(|it| it.is_length && it.indexes.is_empty())
        {
            let is_element = |it: &Name| it.word == name.word && !it.indexes.is_empty();
            if let [length] = self.model.slots_of(name)[..]
                && self.model[length].form == Form::Length
                && self.model.fixed(length).is_none()
                && beside.iter().any(is_element)
            {
                self.hoist(length, &format!("{}_length", name.word), 0);
            }
        }
    }

    fn only_array(&self) -> Option<Name> {
        let arrays = self
            .arguments
            .iter()
            .filter(|&&it| !self.model.is_number(it));
        Expr::named(&self.model[*arrays.exactly_one().ok()?].name)
            .as_name()
            .cloned()
    }

    /// Gives a new name to a length, or ties another length to it.
    fn alias(&mut self, alias: &Expr, length: &Expr) {
        let ([alias], Expr::Name(length), Some(offset)) =
            (&alias.names()[..], length, offset(alias))
        else {
            return;
        };
        let model = &mut self.model;
        let is_length = |it: &Id| model[*it].form == Form::Length;
        let Some(length) = model.slots_of(length).pop().filter(is_length) else {
            return;
        };
        match model.names.get(&alias.word).map(|it| it[0]) {
            _ if !alias.is_bare() || model.is_index(&alias.word) && alias.word != "k" => {}
            None => self.hoist(length, &alias.word, offset),
            Some(known)
                if offset == 0
                    && !self.arguments.contains(&known)
                    && model[known].seen.range == model[length].seen.range
                    && model.is_count(known) =>
            {
                let relation = Relation::new(
                    Term::Slot(length),
                    Comparison::Equal,
                    Term::Slot(known),
                    None,
                );
                model.relations.push(relation);
            }
            Some(_) => {}
        }
    }

    /// Makes a length a value of its own, which stands before the arguments.
    fn hoist(&mut self, length: Id, name: &str, offset: i128) {
        let model = &mut self.model;
        let value = model.add(ROOT, Form::Value, name);
        model[value].kind = Some(Kind::Int);
        model[value].seen.range = model[length]
            .seen
            .range
            .map(|it| (it.0 - offset, it.1 - offset));
        model.call(name, value);
        let relation = Relation::new(
            Term::Slot(length),
            Comparison::Equal,
            Term::Slot(value).plus(offset),
            None,
        );
        model.relations.push(relation);
    }

    /// Rows that are equally long in every sample are kept so: a grid may need that, and nothing needs
    /// the opposite. Words of a list are equally long only by design.
    fn rectangles(&mut self, sentences: &[Sentence]) {
        let is_said = sentences
            .iter()
            .any(|it| it.has(Meaning::Is(Trait::Rectangular)));
        for (position, list) in self.arguments.clone().into_iter().enumerate() {
            let model = &self.model;
            let Some(row) = model.is_list(list).then(|| model.element(list)) else {
                continue;
            };
            let width = |row: &Value| row.as_array().map(Vec::len).or(row.as_str().map(str::len));
            let samples = || {
                self.calls
                    .rows
                    .iter()
                    .filter_map(|it| it.0[position].as_array())
            };
            let is_grid = regex!("(?i)grid|board|map|matrix|park|maze|land|picture|paper")
                .is_match(&model[list].name);
            let may_be = model.is_list(row) || model.is_text(row) && (is_grid || is_said);
            if may_be
                && model.fixed(model.length(row)).is_none()
                && model[model.length(row)]
                    .seen
                    .only()
                    .is_none_or(|it| it > MOST_FIELDS as i128 || is_grid)
                && samples().all(|rows| rows.iter().map(width).all_equal())
            {
                self.hoist(model.length(row), &format!("{}_width", model[list].name), 0);
            }
        }
    }
}

fn measure(array: &Name, depth: usize) -> Expr {
    Expr::Name(Name {
        word: array.word.clone(),
        indexes: [array.indexes.clone(), vec![Expr::named("i"); depth]].concat(),
        is_length: true,
    })
}

/// What is added to the name in `n - 1`.
fn offset(expr: &Expr) -> Option<i128> {
    match expr {
        Expr::Name(_) => Some(0),
        Expr::Binary(op @ (Op::Add | Op::Subtract), sides) if sides[0].as_name().is_some() => {
            op.apply(0, sides[1].as_integer().filter(|it| it.abs() < 10)?)
        }
        _ => None,
    }
}
