//! Files of settings: TOML, with a key `format` that says which version of its layout a file has.

use banrye_text::Place;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::problem::ProblemError;

#[derive(Deserialize)]
struct Version {
    format: i64,
}

/// Reads a file once its format is known to be `known`, so that a newer one is not blamed for its keys.
pub fn read<T: DeserializeOwned>(file: &str, text: &str, known: i64) -> Result<T, ProblemError> {
    let Version { format } = parse(file, text)?;
    if format == known {
        parse(file, text)
    } else {
        Err(ProblemError::NewerFormat {
            file: file.into(),
            format,
        })
    }
}

fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, ProblemError> {
    toml::from_str(text).map_err(|error| ProblemError::Settings {
        file: file.into(),
        place: error.span().map(|span| Box::new(Place::find(text, span))),
        reason: error.message().into(),
    })
}
