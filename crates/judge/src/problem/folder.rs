//! banrye's own problem folder: `problem.toml`, `input.shape` and `samples/`.

use std::time::Duration;

use banrye_text::Place;
use serde::Deserialize;
use serde::de::{DeserializeOwned, Error};

use super::files::Files;
use super::{Description, Limits, Problem, ProblemError, Sample, Title};
use crate::compare::Comparison;

const SETTINGS: &str = "problem.toml";
const DESCRIPTION: &str = "input.shape";
const FORMAT: i64 = 1;

#[derive(Deserialize)]
struct Version {
    format: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Settings {
    #[serde(rename = "format")]
    _format: i64,
    title: Option<String>,
    title_ko: Option<String>,
    source: Option<String>,
    time_limit: Option<Positive>,
    memory_limit: Option<Positive>,
    #[serde(default)]
    compare: Comparison,
}

/// A limit, in seconds or megabytes.
struct Positive(f64);

impl<'de> Deserialize<'de> for Positive {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Some(f64::deserialize(deserializer)?).filter(|value| *value > 0.0 && *value <= 1e6);
        value.map(Self).ok_or_else(|| D::Error::custom("expected a number above 0, and at most 1000000"))
    }
}

pub fn open(files: &Files) -> Result<Problem, ProblemError> {
    let file = files.path(SETTINGS).display().to_string();
    let text =
        files.text(SETTINGS)?.ok_or_else(|| ProblemError::NotAProblem { path: files.root().into() })?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Version { format } = parse(&file, &text)?;
    if format != FORMAT {
        return Err(ProblemError::NewerFormat { file, format });
    }
    let settings: Settings = parse(&file, &text)?;
    let default = Limits::default();
    let description_file = files.path(DESCRIPTION).display().to_string();
    Ok(Problem {
        name: files.root().display().to_string(),
        title: Title { main: settings.title, korean: settings.title_ko, source: settings.source },
        limits: Limits {
            time: settings.time_limit.map_or(default.time, |seconds| Duration::from_secs_f64(seconds.0)),
            megabytes: settings.memory_limit.map_or(default.megabytes, |megabytes| megabytes.0.ceil() as u64),
        },
        comparison: settings.compare,
        description: files
            .text(DESCRIPTION)?
            .map(|text| Description::parse(&description_file, &text))
            .transpose()?,
        samples: samples(files, "samples")?,
        builtin: None,
    })
}

fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, ProblemError> {
    toml::from_str(text).map_err(|error| ProblemError::Settings {
        file: file.into(),
        place: error.span().map(|span| Box::new(Place::find(text, span))),
        reason: error.message().into(),
    })
}

/// Each `NAME.in` of a folder, with its `NAME.out` if there is one.
fn samples(files: &Files, folder: &str) -> Result<Vec<Sample>, ProblemError> {
    let sample = |stem: &str| {
        let (name, output) = (format!("{folder}/{stem}.in"), files.text(&format!("{folder}/{stem}.out"))?);
        Ok(Sample { input: files.text(&name)?.unwrap_or_default(), name, output })
    };
    files.names(folder)?.iter().filter_map(|name| name.strip_suffix(".in")).map(sample).collect()
}
