//! One input, with what is known of it.

use banrye_shape::{Reading, Value};

use crate::error::CheckError;
use crate::execute::Worker;
use crate::prepared::PreparedProblem;
use crate::problem::{Flags, Objection, Problem, Sample, Words};
use crate::report::Origin;

/// An input of up to so many bytes is no excuse for taking long.
const SMALL_INPUT: usize = 400;
/// A variable with an open bound may go this far from its other end and still be no excuse either.
/// In an input that is not small, a size may not go beyond its least.
pub const OPEN_REACH: u64 = 8;
/// The corner of any input that breaks a `generate` line of the catalogue.
const UNSTATED: Words = Words::new(
    "the input goes beyond what banrye generates",
    "banrye가 만드는 입력의 범위를 벗어난 경우",
);

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub input: String,
    /// Its values, for a problem with a description.
    pub value: Option<Value>,
    pub expected: Expected,
    pub standing: Standing,
    pub flags: Flags,
    /// Whether it breaks a bound that holds for generation only.
    pub is_unusual: bool,
    pub(super) numbers: usize,
}

/// Where its right output is to come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// It came with the input.
    Stored(String),
    ToBeAsked,
    /// The reference could not finish it, and need not be asked.
    BeyondReference,
}

impl From<Option<String>> for Expected {
    fn from(stored: Option<String>) -> Self {
        stored.map_or(Self::ToBeAsked, Self::Stored)
    }
}

/// How far it is trusted to be valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The statement shows it, so no validator can overrule it.
    Published,
    /// It came with the problem, and is shown to the validators only if something fails on it.
    Packaged,
    /// The validators must accept it before any program sees it.
    Unproven,
}

impl Case {
    fn new(problem: &Problem, origin: Origin, input: String, reading: Option<Reading>) -> Self {
        Self {
            origin,
            numbers: numbers(problem, &input, reading.as_ref().map(|it| &it.input)),
            input,
            is_unusual: reading.as_ref().is_some_and(|it| !it.unusual.is_empty()),
            value: reading.map(|reading| reading.input),
            expected: Expected::ToBeAsked,
            standing: Standing::Unproven,
            flags: problem.flags.clone(),
        }
    }

    /// Values that were made under the problem's description.
    pub fn of_value(problem: &Problem, origin: Origin, value: Value) -> Self {
        let shape = problem.description.as_ref().map(|it| &it.shape);
        Self {
            input: shape.map(|it| it.print(&value)).unwrap_or_default(),
            numbers: numbers(problem, "", Some(&value)),
            value: Some(value),
            ..Self::new(problem, origin, String::new(), None)
        }
    }

    /// A file of the problem's. One that the statement shows may have been pasted from it, so it and
    /// its answer are cleaned.
    pub fn of_sample(problem: &Problem, sample: &Sample) -> Result<Self, CheckError> {
        let origin = Origin::Sample(sample.name.clone());
        let (input, answer) = sample.load()?;
        let (case, answer, standing) = if sample.is_public {
            let (input, reading) = problem.clean_input(&input).map_err(invalid(&sample.file))?;
            let answer = answer.as_deref().map(banrye_text::unpasted);
            (
                Self::new(problem, origin, input, reading),
                answer,
                Standing::Published,
            )
        } else {
            (
                Self::verbatim(problem, origin, &sample.file, input)?,
                answer,
                Standing::Packaged,
            )
        };
        Ok(Self {
            expected: answer.into(),
            standing,
            flags: sample.flags.clone(),
            ..case
        })
    }

    /// Test data, which stays as it is unless a description says how to print it.
    pub fn verbatim(
        problem: &Problem,
        origin: Origin,
        name: &str,
        text: String,
    ) -> Result<Self, CheckError> {
        let (input, reading) = match problem.description {
            Some(_) => problem.clean_input(&text).map_err(invalid(name))?,
            None => (text, None),
        };
        Ok(Self::new(problem, origin, input, reading))
    }

    /// An input from the user, which must be valid.
    pub fn admitted(
        prepared: &PreparedProblem,
        worker: &mut Worker,
        origin: Origin,
        name: &str,
        text: &str,
    ) -> Result<Self, CheckError> {
        let (input, reading) = prepared.admit(worker, text)?.map_err(invalid(name))?;
        Ok(Self::new(&prepared.problem, origin, input, reading))
    }

    /// Another input in its place, as a shrinker proposes.
    pub fn with_input(&self, problem: &Problem, input: &str, value: Option<&Value>) -> Self {
        Self {
            origin: self.origin.clone(),
            input: input.into(),
            value: value.cloned(),
            expected: match self.expected {
                Expected::BeyondReference => Expected::BeyondReference,
                _ => Expected::ToBeAsked,
            },
            standing: Standing::Unproven,
            flags: self.flags.clone(),
            is_unusual: self.is_unusual,
            numbers: numbers(problem, input, value),
        }
    }

    /// The right output, if the problem has native code.
    pub fn native_answer(&self, problem: &Problem) -> Option<String> {
        problem.native_answer(&self.input, self.value.as_ref()?)
    }

    /// The corner that it lies in, if a native problem's statement leaves that open.
    pub fn open_corner(&self, problem: &Problem) -> Option<Words> {
        let named = problem.native_validity(&self.input, self.value.as_ref()?);
        let is_unstated = self.is_unusual && problem.catalogued.is_some();
        named.ok()?.or(is_unstated.then_some(UNSTATED))
    }

    /// Whether a program may be failed on it, as far as the problem's native code knows.
    pub fn is_fair(&self, problem: &Problem) -> bool {
        let mut values = self.value.iter();
        values.all(|value| problem.native_validity(&self.input, value) == Ok(None))
    }

    pub fn numbers(&self) -> usize {
        self.numbers
    }

    pub fn is_beyond_reference(&self) -> bool {
        self.expected == Expected::BeyondReference
    }

    pub fn is_small(&self) -> bool {
        self.input.len() <= SMALL_INPUT
    }

    /// Whether it goes where no stated bound promises that a right program is fast enough.
    pub fn is_beyond_stated_bounds(&self, problem: &Problem) -> bool {
        let shape = problem.description.as_ref().map(|it| &it.shape);
        let open = shape
            .filter(|shape| self.standing == Standing::Unproven && !shape.open_lines().is_empty());
        let sizes = if self.is_small() { OPEN_REACH } else { 0 };
        self.is_unusual
            || open.is_some_and(|shape| shape.closed(sizes, OPEN_REACH).read(&self.input).is_err())
    }
}

fn invalid(name: &str) -> impl FnOnce(Objection) -> CheckError {
    move |objection| CheckError::Invalid {
        name: name.into(),
        objection,
    }
}

fn numbers(problem: &Problem, input: &str, value: Option<&Value>) -> usize {
    match problem.description.as_ref().zip(value) {
        Some((description, value)) => description.shape.numbers(value),
        None => input.split_ascii_whitespace().count(),
    }
}
