//! Generating and validating a problem's inputs.

use banrye_shape::{Reading, Size, Value};

use super::{Description, Objection, Problem, ProblemError};

impl Problem {
    /// A valid input, the same for a seed everywhere.
    pub fn generate(&self, seed: u64, size: Size) -> Result<Value, ProblemError> {
        let Description { file, shape, .. } = self.described()?;
        let input = match self.builtin {
            Some(builtin) => builtin.generate(shape, seed, size),
            None => shape.generate(seed, size),
        };
        input.map_err(|error| ProblemError::Description {
            file: file.clone(),
            error,
        })
    }

    /// Holds an input to the description, and to a built-in problem's native rules.
    pub fn validate(&self, description: &Description, text: &str) -> Result<Reading, Objection> {
        let shape = &description.shape;
        let reading = shape.read(text).or_else(|invalid| {
            match self.builtin.and_then(|it| it.restate(text)) {
                Some(restated) => shape.read(&restated),
                None => Err(invalid),
            }
        })?;
        self.builtin
            .and_then(|builtin| builtin.objection(&reading.input))
            .map_or(Ok(reading), Err)
    }
}
