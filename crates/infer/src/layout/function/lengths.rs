//! Lengths that have names of their own, as in `n = nums.length`.

use banrye_text::signature::Kind;
use itertools::Itertools;

use super::Reader;
use crate::document::Section;
use crate::math::{Chain, Expr, Name, Op};
use crate::model::{Form, Id, ROOT, Term};
use crate::phrases::{Mark, Meaning, Sentence, Trait};

impl Reader<'_> {
    /// `n = nums.length`, "an array `nums` of length `n`", or "an `m x n` grid".
    pub fn lengths(&mut self, sentence: &Sentence) {
        let mut subject = None;
        for (position, mark) in sentence.marks.iter().enumerate() {
            for run in mark.chain.iter().flat_map(Chain::equals) {
                for (one, other) in run.into_iter().tuple_combinations() {
                    self.alias(one, other);
                    self.alias(other, one);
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
    pub fn own_length(&mut self, sentence: &Sentence, mark: &Mark) {
        let beside = match mark.chain {
            Some(_) => mark.names().collect_vec(),
            None => sentence.marks.iter().flat_map(Mark::names).collect(),
        };
        for name in mark
            .names()
            .filter(|it| it.is_length && it.indexes.is_empty())
        {
            let is_whole = sentence.has(Meaning::Is(Trait::Permutation));
            let is_element = |it: &Name| {
                it.word == name.word && (is_whole || !it.indexes.is_empty()) && !it.is_length
            };
            if let [length] = self.model.slots_of(name)[..]
                && self.model[length].form == Form::Length
                && self.model.fixed(length).is_none()
                && sentence.section == Section::Constraints
                && beside.iter().copied().any(is_element)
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
            _ if !alias.is_bare()
                || !alias.word.is_ascii()
                || model.is_index(&alias.word) && alias.word != "k" => {}
            None => self.hoist(length, &alias.word, offset),
            Some(known)
                if offset == 0
                    && !self.arguments.contains(&known)
                    && model[known].seen.range == model[length].seen.range
                    && model.is_count(known) =>
            {
                model.fix(length, Term::Slot(known));
            }
            Some(_) => {}
        }
    }

    /// Makes a length a value of its own, which stands before the arguments.
    pub fn hoist(&mut self, length: Id, name: &str, offset: i128) {
        let model = &mut self.model;
        let value = model.add(ROOT, Form::Value, name);
        model[value].kind = Some(Kind::Int);
        model[value].seen.range = model[length]
            .seen
            .range
            .map(|it| (it.0 - offset, it.1 - offset));
        model.call(name, value);
        model.fix(length, Term::Slot(value).plus(offset));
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
