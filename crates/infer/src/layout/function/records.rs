//! Strings that are made of fields, as in `the elements of routes have the form "op n"`.

use banrye_text::signature::Kind;
use itertools::Itertools;

use super::{MOST_FIELDS, Reader};
use crate::math::Expr;
use crate::model::Id;
use crate::phrases::{Mark, Meaning, Sentence};

impl Reader<'_> {
    pub fn records(&mut self, sentence: &Sentence) {
        let formats = sentence.marks.iter();
        for mark in formats.filter(|it| it.meaning == Meaning::Format) {
            let format = mark.operands[0].as_word().unwrap_or_default();
            let words = format.split(' ').map(Expr::named).collect_vec();
            let Some((list, width)) = self.subject(sentence, mark).filter(|_| words.len() > 1)
            else {
                continue;
            };
            let row = self.model.element(list);
            self.make_row(row, width, Some(Kind::String));
            let are_names = format.chars().all(|it| it.is_alphanumeric() || it == ' ');
            if are_names && mark.operands.len() == 1 && words.len() == width {
                self.name_fields(row, &words);
            }
        }
    }

    /// The list of records that is named before the mark, or else the only one, with its width.
    fn subject(&self, sentence: &Sentence, mark: &Mark) -> Option<(Id, usize)> {
        let lists = (self.arguments.iter().enumerate())
            .filter_map(|(position, &id)| Some((id, self.width(position)?)));
        let before = sentence
            .marks
            .iter()
            .take_while(|it| it.bytes != mark.bytes);
        let names = before.flat_map(|it| &it.operands).flat_map(Expr::names);
        let named = names
            .filter_map(|it| self.model.names.get(&it.word)?.first())
            .find(|it| self.arguments.contains(it));
        let lists = lists.filter(|(id, _)| named.is_none_or(|it| it == id));
        lists.exactly_one().ok()
    }

    /// How many words an argument has in each of its strings, if that is a few and always the same.
    fn width(&self, position: usize) -> Option<usize> {
        let (model, list) = (&self.model, self.arguments[position]);
        (model.is_list(list) && model.is_text(model.element(list))).then_some(())?;
        let width = |text: &str| {
            let mut words = text.split(' ');
            words.try_fold(0, |count, it| (!it.is_empty()).then_some(count + 1))
        };
        let samples = self.calls.arrays(position);
        let mut widths = samples.flatten().map(|it| width(it.as_str()?));
        let width = widths.all_equal_value().ok()??;
        (2..=MOST_FIELDS).contains(&width).then_some(width)
    }
}
