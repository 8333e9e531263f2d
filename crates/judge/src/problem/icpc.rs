//! An ICPC problem package, in its `legacy` and `2025-09` versions.

use std::path::Path;

use banrye_runner::Language;
use serde_json::Value;

use super::files::{self, Files};
use super::{
    Convention, Flags, Helper, Helpers, Problem, ProblemError, Sample, StatedLimits, Title,
};
use crate::compare::{Comparison, Words};

pub const SETTINGS: &str = "problem.yaml";
/// The folder of test cases.
pub const DATA: &str = "data";
const DEEPEST: usize = 8;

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
    let (kinds, here) = (
        [words(&settings["type"]), words(&settings["validation"])].concat(),
        files.path(SETTINGS),
    );
    refuse_other_kinds(files, &kinds)?;
    let is_legacy = match settings["problem_format_version"].as_str() {
        None | Some("legacy" | "legacy-icpc") => true,
        Some(version) if version.starts_with("2025-09") || version.starts_with("2023-07") => false,
        Some(version) => {
            return Err(unsupported(
                &here,
                &format!("problem_format_version: {version}"),
            ));
        }
    };

    let mut samples = Vec::new();
    let flags = Flags {
        checker: words(&settings["validator_flags"]),
        validators: Vec::new(),
    };
    let group = Group {
        files,
        common: flags.checker.clone(),
    };
    let flags = group.configured("data/testdata.yaml", flags)?;
    ["data/sample", "data/secret"]
        .iter()
        .try_for_each(|folder| group.collect(folder, flags.clone(), &mut samples))?;

    let checker = checker(files, is_legacy, kinds.iter().any(|kind| kind == "custom"))?;
    if let Some(flag) = samples
        .iter()
        .find_map(|sample| Words::icpc(&sample.flags.checker).err())
        .filter(|_| checker.is_none())
    {
        return Err(unsupported(&here, flag));
    }
    // One that cannot be run might refuse what the others accept, so then none is trusted.
    let validators = [
        programs(files, "input_validators")?,
        programs(files, "input_format_validators")?,
    ]
    .concat();
    let validators: Vec<Helper> = validators
        .into_iter()
        .collect::<Option<_>>()
        .unwrap_or_default();
    let mut references: Vec<Helper> = programs(files, "submissions/accepted")?
        .into_iter()
        .flatten()
        .collect();
    references
        .sort_by_key(|reference| Language::of(&reference.path).map(|language| language as u8));
    refuse_constants(
        &settings["constants"],
        validators.iter().chain(&checker).chain(references.first()),
    )?;

    let name = &settings["name"];
    let seconds = settings["limits"]["time_limit"].as_f64().or(files
        .text(".timelimit")?
        .and_then(|text| text.trim().parse().ok()));
    Ok(Problem {
        title: Title {
            main: name.as_str().or(name["en"].as_str()).map(Into::into),
            korean: name["ko"].as_str().map(Into::into),
            source: None,
        },
        stated: StatedLimits::new(seconds, settings["limits"]["memory"].as_f64()),
        comparison: Comparison::Icpc,
        samples,
        flags,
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

fn checker(
    files: &Files,
    is_legacy: bool,
    is_custom: bool,
) -> Result<Option<Helper>, ProblemError> {
    let folder = files.path(if is_legacy {
        "output_validators"
    } else {
        "output_validator"
    });
    let found = match is_legacy {
        true if is_custom => programs(files, "output_validators")?,
        false if folder.is_dir() => vec![program(&folder)],
        _ => return Ok(None),
    };
    match &found[..] {
        [] => Err(files::missing(folder)),
        [Some(only)] => Ok(Some(only.clone())),
        _ => Err(unsupported(
            &folder,
            "an output validator of several sources, or with a build script",
        )),
    }
}

/// The programs of a folder, with None for each that banrye cannot build.
fn programs(files: &Files, folder: &str) -> Result<Vec<Option<Helper>>, ProblemError> {
    let is_aside =
        |name: &String| name.ends_with(".h") || name.ends_with(".md") || name.starts_with("README");
    Ok(files
        .names(folder)?
        .iter()
        .filter(|name| !is_aside(name))
        .map(|name| program(&files.path(folder).join(name)))
        .collect())
}

/// A source, or a folder with just one.
fn program(path: &Path) -> Option<Helper> {
    let inside = path
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let sources: Vec<_> = inside
        .chain([path.into()])
        .filter(|path| path.is_file() && Language::of(path).is_some())
        .collect();
    let [source] = &sources[..] else { return None };
    let name = path.file_stem()?.to_string_lossy().into();
    Some(Helper {
        name,
        convention: Convention::Icpc,
        standard: Some("c++20".into()),
        ..Helper::at(source)
    })
}

/// Reads groups of test cases, whose settings pass down to the groups and cases within them.
struct Group<'f> {
    files: &'f Files<'f>,
    /// The flags of `problem.yaml`, which come before a group's.
    common: Vec<String>,
}

impl Group<'_> {
    fn configured(&self, file: &str, mut flags: Flags) -> Result<Flags, ProblemError> {
        let settings: Value = self.files.yaml(file)?.unwrap_or_default();
        if !words(&settings["args"]).is_empty() {
            return Err(unsupported(&self.files.path(file), "args"));
        }
        let either = |new: &str, old: &str| settings.get(new).or(settings.get(old));
        if let Some(own) = either("output_validator_args", "output_validator_flags") {
            flags.checker = [self.common.clone(), words(own.get("flags").unwrap_or(own))].concat();
        }
        flags.validators = match either("input_validator_args", "input_validator_flags") {
            Some(named) if named.get("flags").is_some() => {
                vec![(
                    named["name"].as_str().map(Into::into),
                    words(&named["flags"]),
                )]
            }
            Some(Value::Object(each)) => each
                .iter()
                .map(|(name, own)| (name.split('.').next().map(Into::into), words(own)))
                .collect(),
            Some(all) => vec![(None, words(all))],
            None => flags.validators,
        };
        Ok(flags)
    }

    fn collect(
        &self,
        folder: &str,
        flags: Flags,
        samples: &mut Vec<Sample>,
    ) -> Result<(), ProblemError> {
        let flags = self.configured(&format!("{folder}/testdata.yaml"), flags)?;
        let flags = self.configured(&format!("{folder}/test_group.yaml"), flags)?;
        for sample in self.files.samples(folder)? {
            let stem = format!("{folder}/{}", sample.name);
            let answer = format!("{stem}.ans");
            let missing = || files::missing(self.files.path(&answer));
            let is_public = folder.starts_with("data/sample");
            samples.push(Sample {
                name: stem
                    .trim_start_matches(if is_public { "data/sample/" } else { "data/" })
                    .into(),
                is_public,
                output: Some(self.files.file(&answer).ok_or_else(missing)?),
                flags: self.configured(&format!("{stem}.yaml"), flags.clone())?,
                ..sample
            });
        }
        for inner in self
            .files
            .names(folder)?
            .iter()
            .map(|name| format!("{folder}/{name}"))
            .filter(|inner| self.files.path(inner).is_dir())
        {
            if inner.ends_with(".files") {
                return Err(unsupported(&self.files.path(&inner), ".files"));
            }
            if inner.matches('/').count() < DEEPEST {
                self.collect(&inner, flags.clone(), samples)?;
            }
        }
        Ok(())
    }
}
