//! Short arrays whose elements each mean something else, as in `edges[i] = [u, v]`.

use banrye_text::signature::Kind;
use itertools::Itertools;

use super::{MOST_FIELDS, Reader};
use crate::math::{Expr, Name};
use crate::model::{Form, Id};
use crate::phrases::{Meaning, Sentence, nouns};

impl Reader<'_> {
    /// `edges[i] = [u, v]`, `edges[i].length = 2` or `edges[i][0]`.
    pub fn rows(&mut self, sentence: &Sentence) {
        for mark in &sentence.marks {
            if let (Meaning::Fields, [Expr::Name(row), fields @ ..]) =
                (mark.meaning, &mark.operands[..])
            {
                // A row that is no argument's may still be given the form of one.
                let is_form = self.model.slots_of(row).is_empty()
                    && regex!("형태|형식|구조|꼴").is_match(&sentence.text[mark.bytes.clone()]);
                let table = self.only_table(fields.len()).filter(|_| is_form);
                self.split(table.as_ref().unwrap_or(row), Some(fields));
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
            for name in mark.names() {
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
            self.make_row(row, width, kind);
        }
        let slot = &self.model[row];
        let fits = |fields: &&[Expr]| slot.form == Form::Row && fields.len() == slot.children.len();
        if let Some(fields) = fields.filter(fits) {
            self.name_fields(row, fields);
        }
    }

    /// A field of strings that is always a number is described as one.
    pub fn make_row(&mut self, row: Id, width: usize, kind: Option<Kind>) {
        let model = &mut self.model;
        model[row].is_record = model[row].form == Form::Value;
        model[row].form = Form::Row;
        model[row].children.clear();
        let fields = Vec::from_iter((0..width).map(|_| model.add(row, Form::Value, "")));
        self.observe();
        for id in fields {
            let field = &mut self.model[id];
            let is_integer = field.seen.has_only_numbers() && field.seen.places == 0;
            field.kind = match kind {
                Some(Kind::String) if is_integer => Some(Kind::Int),
                _ => kind,
            };
        }
    }

    pub fn name_fields(&mut self, row: Id, fields: &[Expr]) {
        let model = &mut self.model;
        for (field, id) in fields.iter().zip(model[row].children.clone()) {
            let word = match field {
                Expr::Name(name) => name.key(),
                other => other.as_word().unwrap_or_default(),
            };
            if !model.names.contains_key(&word) && field.as_integer().is_none() {
                model[id].name.clone_from(&word);
                model[id].label = nouns::stems(&word).rev().map(Into::into).collect();
                model.call(&word, id);
            }
        }
    }
}
