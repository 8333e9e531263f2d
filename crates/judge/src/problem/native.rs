//! What a problem's native code says of an input, whether it is built in or from the catalogue.
//!
//! An input is given both as the description prints it and as its values.

use banrye_catalog::{OPEN_CORNERS, Validity, Words};
use banrye_shape::Value;

use super::files::Files;
use super::{Id, Objection, Problem};

impl Problem {
    /// Whether it ships with banrye, and so needs no reference program.
    pub fn is_native(&self) -> bool {
        self.builtin.is_some() || self.catalogued.is_some()
    }

    /// Its judge and its number, if it ships with banrye or its `source` gives them.
    pub fn id(&self) -> Option<Id> {
        let catalogued = self.catalogued.map(|entry| Id::programmers(entry.number));
        let shipped = self.builtin.map(|builtin| builtin.id()).or(catalogued);
        shipped.or_else(|| Id::parse(self.title.source.as_ref()?))
    }

    /// The right output of a valid input.
    pub(crate) fn native_answer(&self, text: &str, value: &Value) -> Option<String> {
        match self.builtin {
            Some(builtin) => Some(builtin.answer(value)),
            None => Some(self.catalogued?.answer(text)),
        }
    }

    /// The open corner that an input lies in, or the rule beyond the description that it breaks.
    pub(crate) fn native_validity(
        &self,
        text: &str,
        value: &Value,
    ) -> Result<Option<Words>, Objection> {
        if let Some(builtin) = self.builtin {
            return (builtin.objection(value)).map_or_else(|| Ok(builtin.open_corner(value)), Err);
        }
        match self.catalogued.map(|entry| entry.validity(text)) {
            None | Some(Validity::Valid) => Ok(None),
            Some(Validity::Open(corner)) => Ok(Some(corner)),
            Some(Validity::Invalid(promise)) => Err(Objection::Statement(promise)),
        }
    }

    /// Inputs on which the statement is silent.
    pub(crate) fn open_corners(&self) -> Vec<Value> {
        if let Some(builtin) = self.builtin {
            return builtin.open_corners();
        }
        let files = self.catalogued.map(Files::of_catalogue);
        let inputs = files.and_then(|files| files.samples(OPEN_CORNERS).ok());
        let read = |text: String| Some(self.description.as_ref()?.shape.read(&text).ok()?.input);
        (inputs.into_iter().flatten())
            .filter_map(|input| read(input.input.load().ok()?))
            .collect()
    }
}
