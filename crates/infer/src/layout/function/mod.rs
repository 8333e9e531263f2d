//! A function's arguments, with the names that a statement gives to their lengths and their fields.

mod lengths;
mod records;
mod rows;
mod ties;

use banrye_text::signature::Kind;

use super::plan::MOST_SLOTS;
use super::{Declaration, Layout, types};
use crate::model::{End, Form, Id, Model, ROOT};
use crate::phrases::Sentence;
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
    for read in [Reader::rows, Reader::records, Reader::lengths] {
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
    reader.counted(sentences);
    reader.rectangles(sentences);
    reader.columns(sentences);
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
}
