//! A model as a description, with each sentence as a comment above the line that it went into.

mod conditions;
mod domain;
mod ranges;
mod spelling;

use std::collections::BTreeSet;

use banrye_text::signature::{Kind, Type};
use itertools::Itertools;

pub use self::ranges::Ranges;
pub use self::spelling::identifier;
use self::spelling::{number, sign};
use crate::GUESS;
use crate::guess::spelling::quoted;

use crate::model::{End, Form, Id, Model, ROOT, Relation, Term};
use crate::phrases::{Sentence, Trait};

struct Writer<'a> {
    model: &'a Model,
    statement: &'a [Sentence],
    ranges: Ranges<'a>,
    names: Vec<String>,
    /// Where each slot stands in the description.
    ranks: Vec<usize>,
    /// The relations that have been written.
    used: BTreeSet<usize>,
    quoted: BTreeSet<usize>,
    /// The sentences of the line that is being made, and whether it is a guess.
    sentences: BTreeSet<usize>,
    is_guess: bool,
    /// The conditions on generated inputs that follow it.
    generated: Vec<String>,
    text: String,
}

/// With no `statement`, it has no comments but the marks of its guesses.
pub fn description(model: &Model, statement: &[Sentence]) -> String {
    let order = order(model);
    let mut ranks = vec![0; model.slots.len()];
    for (rank, id) in order
        .iter()
        .flat_map(|&it| model.descendants(it))
        .enumerate()
    {
        ranks[id] = rank;
    }
    let mut writer = Writer {
        model,
        statement,
        ranges: Ranges::completed(model),
        names: spelling::names(model),
        ranks,
        used: BTreeSet::new(),
        quoted: BTreeSet::new(),
        sentences: BTreeSet::new(),
        is_guess: false,
        generated: Vec::new(),
        text: String::new(),
    };
    writer.signature();
    for id in order {
        writer.part(id, "");
    }
    writer.conditions(ROOT, "");
    for &(link, bound, sentence) in &model.promises {
        writer.sentences.insert(sentence);
        writer.line(
            "",
            &format!("promise answer {} {}", sign(link), number(bound, 0)),
        );
    }
    writer.text
}

/// Lines keep their order. Of arguments, those that bound an array's length or elements come first.
fn order(model: &Model) -> Vec<Id> {
    let mut order = model[ROOT].children.clone();
    let bounds_a_part = |id: Id| {
        let mut related = model
            .relations
            .iter()
            .map(Relation::slots)
            .filter(|it| it.contains(&id));
        model.is_count(id)
            || related.any(|slots| {
                slots.iter().any(|&it| {
                    model[it].parent != ROOT
                        && (model.is_many(it) || model[it].form != Form::Length)
                })
            })
    };
    let is_pool = |id: Id| {
        model.slots.iter().any(|it| {
            it.pool
                .is_some_and(|it| model.ancestors(it).any(|it| it == id))
        })
    };
    if model.signature.is_some() {
        order.sort_by_key(|&id| match model.is_number(id) {
            true if bounds_a_part(id) && model[id].pool.is_none() => 0,
            false if is_pool(id) => 1,
            false => 2,
            true => 3,
        });
    }
    order
}

impl Writer<'_> {
    /// Whether a term is one known number where a slot is described.
    fn is_in_sight(&self, id: Id, term: &Term) -> bool {
        let model = self.model;
        let is_seen = |other: Id| {
            let is_around = |it: Id| model.lists_around(id).any(|list| list == it);
            let choice = model
                .ancestors(other)
                .find(|&it| model[model[it].parent].form == Form::Choice);
            self.ranks[other] < self.ranks[id]
                && model.lists_around(other).all(is_around)
                && choice.is_none_or(|row| model.ancestors(id).any(|it| it == row))
        };
        term.parts().into_iter().all(|part| match *part {
            Term::Slot(other) => is_seen(other),
            Term::Index => model.is_many(id),
            Term::At(..) | Term::Initial(_) | Term::Sum(_) | Term::Count(..) | Term::Quoted(_) => {
                false
            }
            Term::Number(_) | Term::Binary(..) | Term::Magnitude(_) => true,
        })
    }

    fn line(&mut self, indent: &str, text: &str) {
        for number in std::mem::take(&mut self.sentences) {
            if let Some(sentence) = self
                .statement
                .get(number)
                .filter(|_| self.quoted.insert(number))
            {
                self.text += &format!("{indent}# {}\n", sentence.shown);
            }
        }
        self.text += &match std::mem::take(&mut self.is_guess) {
            true => format!("{indent}{text}  {GUESS}\n"),
            false => format!("{indent}{text}\n"),
        };
        for condition in self.generated.drain(..) {
            self.text += &format!("{indent}{condition}\n");
        }
    }

    fn signature(&mut self) {
        let Some(signature) = &self.model.signature else {
            return;
        };
        let is_wide = |id: &Id| {
            let mut ends = self.ranges.ends(*id).into_iter().flatten();
            !self.model.is_typed && ends.any(|it| i32::try_from(it).is_err())
        };
        let argument = |((name, of_type), &id): (&(String, Type), &Id)| {
            let is_long = of_type.kind == Kind::Int && self.model.values(id).iter().any(is_wide);
            let kind = if is_long { Kind::Long } else { of_type.kind };
            format!("{} {name}", type_name(Type { kind, ..*of_type }))
        };
        let arguments = signature
            .arguments
            .iter()
            .zip(&self.model[ROOT].children)
            .map(argument)
            .join(", ");
        self.line(
            "",
            &format!(
                "function {} {}({arguments})",
                type_name(signature.result),
                signature.name
            ),
        );
    }

    fn part(&mut self, id: Id, indent: &str) {
        let model = self.model;
        let slot = &model[id];
        let inner = format!("{indent}  ");
        let has_rows = model.is_list(id)
            && !matches!(model[model.element(id)].form, Form::Value | Form::List(_));
        match &slot.form {
            Form::Block => slot.children.iter().for_each(|&it| self.part(it, indent)),
            Form::Choice => {
                self.line(indent, "one of:");
                slot.children.iter().for_each(|&it| self.part(it, &inner));
            }
            Form::Row if slot.parent == ROOT && model.signature.is_some() => {
                self.line(indent, &format!("{}:", self.names[id]));
                self.row(id, &inner);
            }
            Form::Row => self.row(id, indent),
            Form::List(end) if has_rows => {
                let count = self.range(model.length(id));
                let opening = match end {
                    _ if model.signature.is_some() => format!("{}[{count}]", self.names[id]),
                    End::Counted => format!("repeat {count}"),
                    End::Before(line) => format!("repeat {count} until {}", quoted(line)),
                    End::Input => format!("repeat {count} until end"),
                };
                let traits = self.traits(model.element(id));
                self.line(indent, &format!("{opening}{traits}:"));
                self.part(model.element(id), &inner);
            }
            _ => {
                let item = self.item(id);
                self.line(indent, &item);
            }
        }
        self.conditions(id, indent);
    }

    fn row(&mut self, id: Id, indent: &str) {
        let items = self.model[id]
            .children
            .iter()
            .map(|&it| self.item(it))
            .join(", ");
        if let [from, to, ..] = self.model[id].children[..]
            && self.model[id].avoids_loops
            && !self.is_graph(id)
        {
            self.generated.push(format!(
                "generate {} != {}",
                self.names[from], self.names[to]
            ));
        }
        self.line(indent, &items);
    }

    fn item(&mut self, mut id: Id) -> String {
        let model = self.model;
        if let Form::Literal(word) = &model[id].form {
            return word
                .parse::<i64>()
                .map_or_else(|_| quoted(word), |it| it.to_string());
        }
        let mut item = self.names[id].clone();
        let is_array = model.is_list(id);
        while model.is_list(id) {
            self.sentences.extend(&model[id].sentences);
            item += &format!("[{}]", self.range(model.length(id)));
            id = model.element(id);
        }
        self.sentences.extend(&model[id].sentences);
        item += &format!(" {}", self.domain(id));
        if is_array || !model.is_many(id) {
            item += &order_of(&model[id].traits).concat();
        }
        item
    }

    /// What is said of the rows of a repeat, or of their columns.
    fn traits(&mut self, row: Id) -> String {
        let slot = &self.model[row];
        if slot.form != Form::Row {
            return String::new();
        }
        self.sentences.extend(&slot.sentences);
        let mut text = String::new();
        if self.is_graph(row) {
            let words = [
                (Trait::Directed, "directed "),
                (Trait::Simple, "simple "),
                (Trait::Connected, "connected "),
                (Trait::Acyclic, "acyclic "),
            ];
            let words = words
                .iter()
                .filter(|it| slot.traits.contains(&it.0))
                .map(|it| it.1)
                .join("");
            let kind = if slot.traits.contains(&Trait::Tree) {
                "tree".into()
            } else {
                words + "graph"
            };
            text = format!(
                " as {kind}({}, {})",
                self.names[slot.children[0]], self.names[slot.children[1]]
            );
        }
        if !slot.traits.contains(&Trait::Simple) && !slot.traits.contains(&Trait::Tree) {
            text += &order_of(&slot.traits).concat();
        }
        for &field in slot
            .children
            .iter()
            .filter(|&&it| self.model[it].form == Form::Value)
        {
            for word in order_of(&self.model[field].traits) {
                text += &match slot.children.len() {
                    1 => word.into(),
                    _ => format!("{word} by {}", self.names[field]),
                };
            }
        }
        text
    }
}

fn order_of(traits: &BTreeSet<Trait>) -> Vec<&'static str> {
    let words = [
        (" distinct", [Trait::Distinct, Trait::StrictlyAscending]),
        (" sorted", [Trait::Ascending, Trait::StrictlyAscending]),
        (" descending", [Trait::Descending; 2]),
        (" symmetric", [Trait::Symmetric; 2]),
    ];
    let held = words
        .into_iter()
        .filter(|(_, any)| any.iter().any(|it| traits.contains(it)));
    held.map(|it| it.0).collect()
}

fn type_name(of_type: Type) -> String {
    let kind = match of_type.kind {
        Kind::Int => "int",
        Kind::Long => "long",
        Kind::Double => "double",
        Kind::Bool => "bool",
        Kind::String => "string",
        Kind::Char => "char",
        Kind::ListNode => "ListNode",
        Kind::TreeNode => "TreeNode",
        Kind::Void => "void",
    };
    kind.to_owned() + &"[]".repeat(of_type.dimensions)
}
