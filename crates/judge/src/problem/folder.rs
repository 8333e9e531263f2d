//! banrye's own problem folder: `problem.toml`, `input.shape` and `samples/`.

use std::path::Path;

use banrye_runner::{Judge, Language};
use serde::Deserialize;
use serde::de::Error;

use super::files::{Files, unreadable};
use super::{
    Convention, Description, Helper, Helpers, Method, Problem, ProblemError, StatedLimits, Title,
};
use crate::compare::Comparison;
use crate::settings;

/// The file of settings.
pub const SETTINGS: &str = "problem.toml";
/// The file that describes the input.
pub const DESCRIPTION: &str = "input.shape";
/// The version of this layout.
pub const FORMAT: i64 = 1;
pub(super) const SAMPLES: &str = "samples";
pub(super) const REFERENCE: &str = "reference";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Settings {
    #[serde(rename = "format")]
    _format: i64,
    title: Option<String>,
    title_ko: Option<String>,
    former_title: Option<String>,
    source: Option<String>,
    set: Option<String>,
    method: Option<String>,
    method_ko: Option<String>,
    judge: Option<Judge>,
    time_limit: Option<Positive>,
    memory_limit: Option<Positive>,
    #[serde(default)]
    compare: Comparison,
    tolerance: Option<Positive>,
    #[serde(default)]
    several_answers: bool,
    reference: Option<String>,
    validator: Option<String>,
    generator: Option<String>,
    checker: Option<String>,
    #[serde(default)]
    checker_convention: Convention,
}

/// A limit in seconds or megabytes, or a tolerance.
struct Positive(f64);

impl<'de> Deserialize<'de> for Positive {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value =
            Some(f64::deserialize(deserializer)?).filter(|value| *value > 0.0 && *value <= 1e6);
        value
            .map(Self)
            .ok_or_else(|| D::Error::custom("expected a number above 0, and at most 1000000"))
    }
}

pub(super) fn open(files: &Files) -> Result<Problem, ProblemError> {
    let file = files.path(SETTINGS).display().to_string();
    let text = files.text(SETTINGS)?.unwrap_or_default();
    let settings: Settings = settings::read(&file, &text, FORMAT)?;
    let names = files.names("")?;
    // With no setting, a source that is named for its job has that job.
    let helper = |named: Option<String>, job: &str| {
        let is_for_job = |name: &&String| {
            Path::new(name).file_stem().is_some_and(|stem| stem == job)
                && Language::of(Path::new(name)).is_some()
        };
        let path = named
            .as_ref()
            .or_else(|| names.iter().find(is_for_job))
            .map(|name| files.path(name));
        path.map(|path| {
            path.metadata()
                .map(|_| Helper::at(&path))
                .map_err(unreadable(&path))
        })
        .transpose()
    };
    let description_file = files.path(DESCRIPTION).display().to_string();
    let checker = helper(settings.checker, "checker")?.map(|it| Helper {
        convention: settings.checker_convention,
        ..it
    });
    Ok(Problem {
        lacks_checker: settings.several_answers && checker.is_none(),
        title: Title {
            main: settings.title,
            korean: settings.title_ko,
            former: settings.former_title,
            source: settings.source,
            set: settings.set,
        },
        method: Method {
            main: settings.method,
            korean: settings.method_ko,
        },
        stated: StatedLimits::new(
            settings.time_limit.map(|seconds| seconds.0),
            settings.memory_limit.map(|megabytes| megabytes.0),
        ),
        judge: settings.judge,
        comparison: settings
            .tolerance
            .map_or(settings.compare, |error| Comparison::Tolerance(error.0)),
        helpers: Helpers {
            references: helper(settings.reference, REFERENCE)?.into_iter().collect(),
            validators: helper(settings.validator, "validator")?
                .into_iter()
                .collect(),
            checker,
            sized_generator: helper(settings.generator, "generator")?,
            ..Helpers::default()
        },
        description: files
            .text(DESCRIPTION)?
            .map(|text| Description::parse(&description_file, &text))
            .transpose()?,
        samples: files.samples(SAMPLES)?,
        corners: files.samples("corners")?,
        ..Problem::default()
    })
}
