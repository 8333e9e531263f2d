//! Generating, validating and cleaning a problem's inputs.

use banrye_shape::{Reading, Size, Value};

use super::{Description, Objection, Problem, ProblemError};

impl Problem {
    /// A valid input, the same for a seed everywhere.
    pub fn generate(&self, seed: u64, size: Size) -> Result<Value, ProblemError> {
        let Description { file, shape, .. } = self.described()?;
        let input = match (self.builtin, self.catalogued) {
            (Some(builtin), _) => builtin.generate(shape, seed, size),
            (None, Some(entry)) => entry.generate(shape, seed, size),
            (None, None) => shape.generate(seed, size),
        };
        input.map_err(|error| ProblemError::Description {
            file: file.clone(),
            error,
        })
    }

    /// Holds an input to the description, and to the problem's native rules.
    pub fn validate(&self, description: &Description, text: &str) -> Result<Reading, Objection> {
        let shape = &description.shape;
        let reading = shape.read(text).or_else(|invalid| {
            match self.builtin.and_then(|it| it.restate(text)) {
                Some(restated) => shape.read(&restated),
                None => Err(invalid),
            }
        })?;
        if self.is_native() {
            self.native_validity(&shape.print(&reading.input), &reading.input)?;
        }
        Ok(reading)
    }

    /// An input as a person would write it: a function's arguments as a call.
    pub fn readable(&self, input: &str, value: Option<&Value>) -> String {
        let described = self.description.as_ref().zip(value);
        let call = described.and_then(|(description, value)| description.shape.print_call(value));
        call.unwrap_or_else(|| input.into())
    }

    /// An input that may have been pasted, as programs should see it: printed afresh from what the
    /// description reads in it, or else without what pasting adds.
    pub(crate) fn clean_input(&self, text: &str) -> Result<(String, Option<Reading>), Objection> {
        let Some(description) = &self.description else {
            let mut input = banrye_text::unpasted(text);
            if !input.is_empty() && !input.ends_with('\n') {
                input.push('\n');
            }
            return Ok((input, None));
        };
        // The description's own reader skips a heading only where the data starts with a number.
        let reading = self.validate(description, text).or_else(|objection| {
            self.validate(description, &banrye_text::unpasted(text))
                .or(Err(objection))
        })?;
        Ok((description.shape.print(&reading.input), Some(reading)))
    }
}
