//! The test cases of a package, in groups whose settings pass down to all that they hold.

use serde_json::Value;

use super::{DATA, unsupported, words};
use crate::problem::files::{self, Files};
use crate::problem::{Flags, ProblemError, Sample};

const DEEPEST: usize = 8;

/// A package's test cases.
pub struct Data {
    pub cases: Vec<Sample>,
    /// For an input that is none of the cases.
    pub flags: Flags,
}

/// Reads them. `common` holds the flags of `problem.yaml`, which come before a group's.
pub fn read(files: &Files, common: Vec<String>) -> Result<Data, ProblemError> {
    let mut reader = Reader {
        files,
        common: common.clone(),
        cases: Vec::new(),
        last_group: None,
    };
    let inherited = Flags {
        checker: common,
        validators: Vec::new(),
    };
    let top = reader.of_group(DATA, inherited)?;
    reader.collect("data/sample", top.clone())?;
    reader.collect("data/secret", top.clone())?;

    // Where groups are subtasks, the last is by custom the one with no further constraint.
    let mut flags = reader.last_group.unwrap_or(top);
    let mut checker_flags: Vec<_> = reader.cases.iter().map(|it| &it.flags.checker).collect();
    checker_flags.sort();
    if let Some(commonest) = checker_flags
        .chunk_by(|a, b| a == b)
        .max_by_key(|it| it.len())
    {
        flags.checker = commonest[0].clone();
    }
    Ok(Data {
        cases: reader.cases,
        flags,
    })
}

struct Reader<'f> {
    files: &'f Files<'f>,
    common: Vec<String>,
    cases: Vec<Sample>,
    /// The flags of the last group that had a case.
    last_group: Option<Flags>,
}

impl Reader<'_> {
    fn collect(&mut self, folder: &str, inherited: Flags) -> Result<(), ProblemError> {
        let flags = self.of_group(folder, inherited)?;
        let is_public = folder.starts_with("data/sample");
        let prefix = if is_public { "data/sample/" } else { "data/" };
        for sample in self.files.samples(folder)? {
            let stem = format!("{folder}/{}", sample.name);
            let answer = format!("{stem}.ans");
            let missing = || files::missing(self.files.path(&answer));
            self.cases.push(Sample {
                name: stem.trim_start_matches(prefix).into(),
                is_public,
                output: Some(self.files.file(&answer).ok_or_else(missing)?),
                flags: self.configured(&format!("{stem}.yaml"), flags.clone())?,
                ..sample
            });
            self.last_group = Some(flags.clone());
        }
        for name in self.files.names(folder)? {
            let inner = format!("{folder}/{name}");
            if !self.files.path(&inner).is_dir() {
                continue;
            }
            if inner.ends_with(".files") {
                return Err(unsupported(&self.files.path(&inner), ".files"));
            }
            if inner.matches('/').count() < DEEPEST {
                self.collect(&inner, flags.clone())?;
            }
        }
        Ok(())
    }

    /// A group's flags. Its file of settings has one name in `legacy` and another in `2025-09`.
    fn of_group(&self, folder: &str, inherited: Flags) -> Result<Flags, ProblemError> {
        let flags = self.configured(&format!("{folder}/testdata.yaml"), inherited)?;
        self.configured(&format!("{folder}/test_group.yaml"), flags)
    }

    /// Inherited flags, with what a file of settings changes in them.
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
}
