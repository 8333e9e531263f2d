//! An ICPC problem package, in its `legacy` and `2025-09` versions.

mod data;
mod programs;

use std::path::Path;

use banrye_runner::Judge;
use serde_json::Value;

use super::files::{self, Files};
use super::{Helper, Helpers, Problem, ProblemError, StatedLimits, Title};
use crate::compare::{Comparison, Words};

pub const SETTINGS: &str = "problem.yaml";
/// The folder of test cases.
pub const DATA: &str = "data";

/// A string of words, or a sequence of strings.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(Into::into).collect(),
        Value::Array(items) => items
            .iter()
            .map(|item| item.as_str().map_or_else(|| item.to_string(), Into::into))
            .collect(),
        _ => Vec::new(),
    }
}

fn unsupported(path: &Path, kind: &str) -> ProblemError {
    ProblemError::Unsupported {
        file: path.display().to_string(),
        kind: kind.into(),
    }
}

pub fn open(files: &Files) -> Result<Problem, ProblemError> {
    let settings: Value = files.yaml(SETTINGS)?.unwrap_or_default();
    let kinds = kinds(&settings);
    refuse_other_kinds(files, &kinds)?;
    let is_legacy = is_legacy(files, &settings)?;
    let data = data::read(files, words(&settings["validator_flags"]))?;

    // `legacy` declares an output validator, and later versions only need to hold one.
    let has_checker =
        kinds.iter().any(|kind| kind == "custom") || !is_legacy && programs::has_checker(files)?;
    let checker = has_checker.then(|| programs::checker(files)).transpose()?;
    if checker.is_none() {
        for case in &data.cases {
            Words::icpc(&case.flags.checker)
                .map_err(|flag| unsupported(&files.path(SETTINGS), flag))?;
        }
    }
    let validators = programs::validators(files)?;
    let references = programs::references(files)?;
    refuse_constants(
        &settings["constants"],
        validators.iter().chain(&checker).chain(references.first()),
    )?;

    let name = &settings["name"];
    let usual_megabytes = Judge::Icpc.usual_limits().megabytes as f64;
    let megabytes = limit(files, &settings, "memory")?;
    let stated = StatedLimits::new(
        time_limit(files, &settings)?,
        megabytes.or(Some(usual_megabytes)),
    );
    Ok(Problem {
        title: Title {
            main: name.as_str().or(name["en"].as_str()).map(Into::into),
            korean: name["ko"].as_str().map(Into::into),
            ..Title::default()
        },
        stated,
        // A contest derives a limit that is not stated from its slowest accepted submission. The
        // usual limit is only a guess at that, so slow languages keep their allowances on top.
        judge: stated.time.map(|_| Judge::Icpc),
        comparison: Comparison::Icpc,
        samples: data.cases,
        flags: data.flags,
        helpers: Helpers {
            references,
            validators,
            checker,
            ..Helpers::default()
        },
        foreign_folder: Some(files.root().into()),
        ..Problem::default()
    })
}

fn is_legacy(files: &Files, settings: &Value) -> Result<bool, ProblemError> {
    match settings["problem_format_version"].as_str() {
        None | Some("legacy" | "legacy-icpc") => Ok(true),
        Some(version) if version.starts_with("2025-09") || version.starts_with("2023-07") => {
            Ok(false)
        }
        Some(version) => Err(unsupported(
            &files.path(SETTINGS),
            &format!("problem_format_version: {version}"),
        )),
    }
}

/// A number under `limits`, quoted or not. Anything else there must not pass for no limit.
fn limit(files: &Files, settings: &Value, key: &str) -> Result<Option<f64>, ProblemError> {
    let stated = &settings["limits"][key];
    if stated.is_null() {
        return Ok(None);
    }
    let number = stated
        .as_f64()
        .or_else(|| stated.as_str()?.trim().parse().ok());
    number.map(Some).ok_or_else(|| ProblemError::Settings {
        file: files.path(SETTINGS).display().to_string(),
        place: None,
        reason: format!("{key}: {stated}, expected a number"),
    })
}

/// Seconds, from the settings or from either of the files in which contest systems keep them.
fn time_limit(files: &Files, settings: &Value) -> Result<Option<f64>, ProblemError> {
    let seconds = |text: &str| text.trim().trim_matches(['"', '\'']).parse().ok();
    let alone = files.text(".timelimit")?.unwrap_or_default();
    let ini = files.text("domjudge-problem.ini")?.unwrap_or_default();
    let in_ini = ini.lines().find_map(|line| {
        let (key, value) = line.split(';').next()?.split_once('=')?;
        seconds(value).filter(|_| key.trim() == "timelimit")
    });
    let own = limit(files, settings, "time_limit")?;
    Ok(own.or(seconds(&alone)).or(in_ini))
}

/// What kind of problem it is, in words such as `custom` and `interactive`.
fn kinds(settings: &Value) -> Vec<String> {
    let mut kinds = [words(&settings["type"]), words(&settings["validation"])].concat();
    // Drafts of `2025-09` have a switch for each.
    let switches = settings["validation"].as_object().into_iter().flatten();
    kinds.extend(
        switches
            .filter(|(_, is_on)| **is_on == true)
            .map(|(kind, _)| kind.clone()),
    );
    kinds
}

fn refuse_other_kinds(files: &Files, kinds: &[String]) -> Result<(), ProblemError> {
    let other = kinds
        .iter()
        .find(|kind| ["interactive", "multi-pass", "submit-answer"].contains(&kind.as_str()));
    match other {
        Some(kind) => Err(unsupported(&files.path(SETTINGS), kind)),
        None if files.path("include").is_dir() => {
            Err(unsupported(&files.path("include"), "include/"))
        }
        None => Ok(()),
    }
}

/// A constant would have to be put into the text of each program that mentions it as `{{name}}`.
fn refuse_constants<'h>(
    constants: &Value,
    helpers: impl Iterator<Item = &'h Helper>,
) -> Result<(), ProblemError> {
    let Some(constants) = constants.as_object() else {
        return Ok(());
    };
    for helper in helpers {
        let text = files::read(&helper.path)?;
        if constants
            .keys()
            .any(|name| text.contains(&format!("{{{{{name}")))
        {
            return Err(unsupported(&helper.path, "constants"));
        }
    }
    Ok(())
}
