//! Where the files of a problem folder that is being started go.

use std::path::{Path, PathBuf};

use super::files::{Files, OUTPUTS};
use super::folder::{DESCRIPTION, REFERENCE, SAMPLES, SETTINGS};
use super::{ProblemError, Text, oj};
use crate::paths;

/// A folder that is to become a problem. It need not exist yet.
pub struct NewFolder<'a>(pub &'a Path);

impl NewFolder<'_> {
    /// The place of its settings.
    pub fn settings(&self) -> PathBuf {
        self.0.join(SETTINGS)
    }

    /// The place of its description.
    pub fn description(&self) -> PathBuf {
        self.0.join(DESCRIPTION)
    }

    /// The folder of its samples.
    pub fn samples(&self) -> PathBuf {
        self.0.join(SAMPLES)
    }

    /// The place for a copy of a right solution.
    pub fn reference(&self, source: &Path) -> PathBuf {
        self.0
            .join(REFERENCE)
            .with_extension(source.extension().unwrap_or_default())
    }

    /// The inputs that the user, or oj, has already put in it.
    pub fn inputs(&self) -> Result<Vec<PathBuf>, ProblemError> {
        let mut inputs = Vec::new();
        for inner in [SAMPLES, oj::TESTS, ""] {
            for sample in Files::on_disk(self.0).samples(inner)? {
                if let Text::File(path) = sample.input {
                    inputs.push(path);
                }
            }
        }
        Ok(inputs)
    }

    /// Whether an input is among its samples already.
    pub fn holds(&self, input: &Path) -> bool {
        input
            .parent()
            .is_some_and(|folder| paths::is_same(folder, &self.samples()))
    }

    /// The files that make it a problem, in the order to write them in. The settings go last, as
    /// they are what makes it one.
    pub fn contents(
        &self,
        settings: &str,
        description: &str,
        samples: &[(String, Option<String>)],
    ) -> Vec<(PathBuf, Vec<u8>)> {
        let mut contents = Vec::new();
        for ((input, output), [for_input, for_output]) in samples.iter().zip(self.free_places()) {
            contents.extend(output.as_deref().map(|it| (for_output, it.into())));
            contents.push((for_input, input.as_str().into()));
        }
        contents.push((self.description(), description.into()));
        contents.push((self.settings(), settings.into()));
        contents
    }

    /// Places for the input and the output of further samples, where neither is taken.
    fn free_places(&self) -> impl Iterator<Item = [PathBuf; 2]> {
        let pair = |number: u64| {
            ["in", OUTPUTS[0]].map(|extension| self.samples().join(format!("{number}.{extension}")))
        };
        (1..)
            .map(pair)
            .filter(|pair| !pair.iter().any(|path| path.exists()))
    }

    /// The output that lies beside an input.
    pub fn output_of(input: &Path) -> Option<PathBuf> {
        OUTPUTS
            .map(|extension| input.with_extension(extension))
            .into_iter()
            .find(|other| other != input && other.is_file())
    }
}
