//! What the elements of a list can make together. Each form is checked, made and mended in its own
//! module.

pub mod brackets;
pub mod parents;
pub mod symmetric;
pub mod tree;

use crate::error::Breach;
use crate::model::{Form, List};
use crate::state::State;
use crate::value::Value;

/// How a list breaks its form, with the position of the element that shows it.
pub fn check(list: &List, state: &State, elements: &[Value]) -> Result<(), (usize, Breach)> {
    let name = || state.shape.variables[list.length].name.clone();
    match list.form {
        Form::Plain | Form::Tree => Ok(()),
        Form::Balanced => match brackets::first_unmatched(elements) {
            Some(at) => Err((
                at,
                Breach::Unmatched {
                    name: name(),
                    position: at + 1,
                },
            )),
            None => Ok(()),
        },
        Form::Symmetric => match symmetric::first_difference(list, elements) {
            Some((row, column)) => Err((
                row,
                Breach::Asymmetric {
                    row: row + 1,
                    column: column + 1,
                },
            )),
            None => Ok(()),
        },
        Form::Parents { is_binary } => {
            parents::check(parents::root_mark(list, state), is_binary, elements)
        }
    }
}

/// Brings edited elements back into their form, as far as that can be done.
pub fn mend(list: &List, state: &State, elements: &mut Vec<Value>) {
    match list.form {
        Form::Plain => {}
        Form::Balanced => brackets::mend(elements),
        Form::Symmetric => symmetric::mend(list, elements),
        Form::Parents { .. } => parents::mend(parents::root_mark(list, state), elements),
        Form::Tree => tree::mend(elements),
    }
}
