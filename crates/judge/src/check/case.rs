//! One input, with what is known of it.

use banrye_shape::Value;

use super::report::Origin;
use crate::builtin::Builtin;
use crate::kit::{CheckError, Kit};
use crate::problem::{Flags, Problem};

/// An input of up to so many bytes is no excuse for taking long.
const SMALL_INPUT: usize = 400;

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub input: String,
    pub value: Option<Value>,
    /// The right output, where it came with the input.
    pub expected: Option<String>,
    pub flags: Flags,
    /// Whether it breaks a bound that holds for generation only.
    pub is_unusual: bool,
}

impl Case {
    pub fn new(origin: Origin, input: String, value: Option<Value>) -> Self {
        Self {
            origin,
            input,
            value,
            expected: None,
            flags: Flags::default(),
            is_unusual: false,
        }
    }

    pub fn of(problem: &Problem, origin: Origin, value: Value) -> Self {
        let input = problem
            .description
            .as_ref()
            .map(|description| description.shape.print(&value));
        Self::new(origin, input.unwrap_or_default(), Some(value))
    }

    /// An input in the form that the description prints, if there is one.
    pub fn read(
        problem: &Problem,
        origin: Origin,
        name: &str,
        text: &str,
    ) -> Result<Self, CheckError> {
        let Some(description) = &problem.description else {
            return Ok(Self::new(origin, text.into(), None));
        };
        let reading =
            problem
                .validate(description, text)
                .map_err(|objection| CheckError::Invalid {
                    name: name.into(),
                    objection,
                })?;
        Ok(Self {
            is_unusual: !reading.unusual.is_empty(),
            ..Self::of(problem, origin, reading.input)
        })
    }

    /// An input from the user, which must be valid.
    pub fn checked(kit: &Kit, origin: Origin, name: &str, text: &str) -> Result<Self, CheckError> {
        let (input, reading) = kit.admit(text)?.map_err(|objection| CheckError::Invalid {
            name: name.into(),
            objection,
        })?;
        let is_unusual = reading
            .as_ref()
            .is_some_and(|reading| !reading.unusual.is_empty());
        let case = Self::new(origin, input, reading.map(|it| it.input));
        Ok(Self {
            is_unusual,
            flags: kit.problem.flags.clone(),
            ..case
        })
    }

    /// What a built-in problem's own code says of it.
    pub fn natively<T>(
        &self,
        problem: &Problem,
        ask: impl FnOnce(&'static dyn Builtin, &Value) -> T,
    ) -> Option<T> {
        Some(ask(problem.builtin?, self.value.as_ref()?))
    }

    pub fn numbers(&self) -> usize {
        self.value
            .as_ref()
            .map_or_else(|| self.input.split_ascii_whitespace().count(), Value::count)
    }

    pub fn is_small(&self) -> bool {
        self.input.len() <= SMALL_INPUT
    }
}
