//! Samples that are kept in files beside a statement, as BaekjoonHub, oj and editors keep them.

use std::path::{Path, PathBuf};

use super::files::{self, Files};
use super::folder::SAMPLES;
use super::{NewFolder, ProblemError, oj};
use crate::editors::Suite;

/// A longer file is test data that no statement has shown.
const LARGEST: u64 = 64 << 10;
/// What a sample's name may be, apart from its number, if it does not tell whose sample it is.
const PLAIN_NAMES: [&str; 6] = ["", "sample", "example", "input", "test", "예제"];

/// The file of each input, and that of its output. Where a folder has several statements, only
/// the samples that are named for this one are taken.
pub fn beside(statement: &Path) -> Vec<(PathBuf, Option<PathBuf>)> {
    let files = Files::on_disk(
        statement
            .parent()
            .filter(|it| it.is_dir())
            .unwrap_or(".".as_ref()),
    );
    let own = stem(statement);
    let is_rival = |name: &String| {
        let other = stem(name.as_ref());
        Path::new(name).extension() == statement.extension()
            && !other.starts_with(&own)
            && !["readme", "input", "output"]
                .iter()
                .any(|it| other.starts_with(it))
    };
    let is_alone =
        own.starts_with("readme") || !files.names("").unwrap_or_default().iter().any(is_rival);
    let is_its = |input: &Path| {
        let name = stem(input);
        let is_numbered = name.strip_prefix(&own).is_some_and(|rest| {
            rest.is_empty() || rest.strip_prefix(['_', '-', '.']).is_some_and(is_number)
        });
        let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || "_-. ".contains(c));
        is_numbered || (is_alone && PLAIN_NAMES.contains(&unnumbered))
    };
    let paths = ["", SAMPLES, oj::TESTS].into_iter().flat_map(|inner| {
        let folder = files.path(inner);
        let names = files.names(inner).unwrap_or_default();
        names.into_iter().map(move |name| folder.join(name))
    });
    let is_small = |path: &Path| {
        path.metadata()
            .is_ok_and(|it| it.is_file() && it.len() <= LARGEST)
    };
    let inputs = paths.filter(|path| is_its(path) && is_small(path));
    inputs.filter_map(with_output).collect()
}

/// Their texts, without what pasting adds.
pub fn load(statement: &Path) -> Result<Vec<(String, Option<String>)>, ProblemError> {
    let text = |path: PathBuf| files::read(&path).map(|text| banrye_text::unpasted(&text));
    let texts = beside(statement).into_iter();
    let texts = texts.map(|(input, output)| Ok((text(input)?, output.map(text).transpose()?)));
    let is_blank = |it: &Result<(String, _), _>| it.as_ref().is_ok_and(|it| it.0.trim().is_empty());
    texts.filter(|it| !is_blank(it)).collect()
}

/// The tests that an editor keeps beside a source. One with no output is a scratch input.
pub fn of_editors(source: &Path) -> Vec<(String, Option<String>)> {
    let tests = Suite::beside(source).flatten().flat_map(|it| it.tests);
    let answered = tests.filter(|test| test.output.is_some());
    answered.map(|test| (test.input, test.output)).collect()
}

/// An `input.txt` with no number and no output is a scratch file, which may hold anything.
fn with_output(input: PathBuf) -> Option<(PathBuf, Option<PathBuf>)> {
    if input.extension()? == "in" {
        let output = NewFolder::output_of(&input);
        return Some((input, output));
    }
    let number = input
        .file_name()?
        .to_str()?
        .strip_prefix("input")?
        .strip_suffix(".txt")?;
    let output =
        Some(input.with_file_name(format!("output{number}.txt"))).filter(|it| it.is_file());
    (output.is_some() || !number.is_empty()).then_some((input, output))
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the inputs that are taken for the first of these files.
    fn taken(names: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("test")).unwrap();
        let paths = Vec::from_iter(names.split(' ').map(|name| folder.path().join(name)));
        paths
            .iter()
            .for_each(|path| std::fs::write(path, "1").unwrap());
        let inputs = beside(&paths[0]).into_iter();
        let name = |(input, _): (PathBuf, _)| input.file_name().unwrap().display().to_string();
        Vec::from_iter(inputs.map(name)).join(" ")
    }

    #[test]
    fn samples_are_told_from_scratch_files_and_from_those_of_other_statements() {
        for (names, inputs) in [
            (
                "README.md input10.txt input2.txt output2.txt input.txt",
                "input2.txt input10.txt",
            ),
            ("a.txt input.txt output.txt", "input.txt"),
            (
                "a.md test/sample-1.in 1.in 1.fail.in small-1.in",
                "1.in sample-1.in",
            ),
            ("a.md b.md a_1.in b_1.in ab.in input1.txt", "a_1.in"),
        ] {
            assert_eq!(taken(names), inputs);
        }
    }
}
