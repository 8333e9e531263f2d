//! A problem of testcase.ac, as its `testcase/FORMAT.en.md` lays one out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use banrye_runner::Judge;
use serde::Deserialize;
use walkdir::{DirEntry, WalkDir};

use super::files::Files;
use super::{
    Flags, Heading, Helper, Helpers, Id, Problem, ProblemError, Sample, Site, StatedLimits, Text,
    Title,
};
use crate::paths::is_counterexample;

const METADATA: &str = "metadata.yaml";
/// The folder of a clone that holds its problems.
const PROBLEMS: &str = "testcase";
/// The folder within that for Baekjoon's problems.
const BAEKJOON: &str = "boj";
const STANDARD: &str = "c++23";
/// The site cannot hold a native program to less, and its right solutions count on that.
const LEAST_NATIVE_MEGABYTES: u64 = 64;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    is_special_judge: bool,
    output_only: bool,
    codes: BTreeMap<String, String>,
}

pub fn is_clone(root: &Path) -> bool {
    root.join(PROBLEMS).is_dir()
}

/// Whether a folder with files of these names is one of its problems.
pub fn is_problem(names: &[String]) -> bool {
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    has(METADATA) || (has("validator.cpp") && names.iter().any(|name| name.starts_with("correct")))
}

/// The folder of `testlib.h` in the clone that holds `inside`.
pub fn testlib(inside: &Path) -> Option<PathBuf> {
    let inside = std::path::absolute(inside).ok()?;
    let real = inside.canonicalize().ok()?;
    inside
        .ancestors()
        .chain(real.ancestors())
        .map(|root| root.join("third_party").join("testlib"))
        .find(|folder| folder.join("testlib.h").is_file())
}

/// The folder of a clone that holds a problem of Baekjoon by its number, or of another judge by its path.
pub fn in_clone(clone: &Path, name: &str) -> Option<PathBuf> {
    let problems = clone.join(PROBLEMS);
    [problems.join(BAEKJOON).join(name), problems.join(name)]
        .into_iter()
        .find(|folder| !name.contains('.') && folder.join(METADATA).is_file())
}

/// Every problem of a clone, with Baekjoon's first and in the order of their numbers.
pub fn headings(clone: &Path) -> Vec<Heading> {
    let problems = clone.join(PROBLEMS);
    let heading = |file: PathBuf| {
        let folder = file.parent().filter(|_| file.ends_with(METADATA))?;
        let metadata: Metadata = Files::on_disk(folder).yaml(METADATA).ok()??;
        let name = folder
            .strip_prefix(&problems)
            .ok()?
            .to_str()?
            .replace('\\', "/");
        Some(Heading {
            id: id(folder),
            title: Title {
                main: metadata.title,
                source: Some(name.clone()),
                ..Title::default()
            },
            name,
        })
    };
    let files = WalkDir::new(&problems).into_iter().flatten();
    let mut headings = Vec::from_iter(files.map(DirEntry::into_path).filter_map(heading));
    headings.sort_by_cached_key(|it| (it.id.is_none(), it.id, it.name.clone()));
    headings
}

/// Only Baekjoon gives slow languages more: the other contests of a clone hold all to the stated
/// limits, as ICPC does. A folder that is in no clone may be anyone's.
fn judge(folder: &Path) -> Option<Judge> {
    let folder = folder.canonicalize().ok()?;
    let problems = folder
        .ancestors()
        .find(|above| above.ends_with(PROBLEMS) && above.join(BAEKJOON).is_dir())?;
    if folder.starts_with(problems.join(BAEKJOON)) {
        Some(Judge::Baekjoon)
    } else {
        Some(Judge::Icpc)
    }
}

/// A folder under `boj/` is named for its number there.
fn id(folder: &Path) -> Option<Id> {
    let folder = std::path::absolute(folder).ok()?;
    let number = folder.file_name()?.to_str()?.parse().ok()?;
    let site = Site::Baekjoon;
    folder
        .parent()?
        .ends_with(BAEKJOON)
        .then_some(Id { site, number })
}

pub fn open(files: &Files) -> Result<Problem, ProblemError> {
    let (metadata, names): (Metadata, _) =
        (files.yaml(METADATA)?.unwrap_or_default(), files.names("")?);
    let helper = |name: &String| {
        let tag = metadata.codes.get(name).map_or("", String::as_str);
        let standard = match tag.strip_prefix("cpp") {
            Some(year) => format!("c++{year}"),
            None => if tag == "c99" { tag } else { STANDARD }.into(),
        };
        Helper {
            standard: Some(standard),
            pypy: tag == "pypy3",
            answer: files.file(&format!("{name}.out")),
            ..Helper::at(&files.path(name))
        }
    };
    let is_data = |name: &str| name.contains(".in") || name.contains(".out");
    let programs = |prefix: &str| {
        let mut named: Vec<&String> = names
            .iter()
            .filter(|name| name.starts_with(prefix) && !is_data(name))
            .collect();
        named.sort();
        named.into_iter().map(helper).collect::<Vec<_>>()
    };
    let sample = |name: &String, input: Text| Sample {
        name: name
            .strip_prefix("sample_")
            .and_then(|rest| rest.strip_suffix(".in"))
            .unwrap_or(name)
            .into(),
        file: files.path(name).display().to_string(),
        is_public: name.starts_with("sample"),
        input,
        output: name
            .contains(".in")
            .then(|| files.file(&name.replacen(".in", ".out", 1)))
            .flatten(),
        flags: Flags::default(),
    };
    let is_input = |name: &&String| {
        (name.starts_with("testcase") || name.contains(".in"))
            && !name.contains(".out")
            && !is_counterexample(name)
    };
    let mut samples: Vec<Sample> = names
        .iter()
        .filter(is_input)
        .map(|name| sample(name, Text::File(files.path(name))))
        .collect();
    samples.extend(
        metadata
            .output_only
            .then(|| sample(&"sample_empty.in".into(), Text::Embedded(b""))),
    );

    let exactly = |name: &str| names.iter().find(|found| *found == name).map(helper);
    let references = programs("correct");
    let (checker, solutions) = (
        exactly("checker.cpp"),
        [references.clone(), programs("rejected")].concat(),
    );
    Ok(Problem {
        title: Title {
            main: metadata.title.clone(),
            source: id(files.root()).map(|id| id.to_string()),
            ..Title::default()
        },
        stated: StatedLimits::new(
            metadata
                .time_limit_ms
                .map(|milliseconds| milliseconds / 1000.0),
            metadata.memory_limit_mb,
        ),
        least_native_megabytes: LEAST_NATIVE_MEGABYTES,
        judge: judge(files.root()),
        samples,
        lacks_checker: metadata.is_special_judge && checker.is_none(),
        standard: Some(STANDARD.into()),
        helpers: Helpers {
            references,
            solutions,
            validators: exactly("validator.cpp").into_iter().collect(),
            checker,
            generators: programs("generator"),
            fixed_generators: programs("singlegen"),
            ..Helpers::default()
        },
        foreign_folder: Some(files.root().into()),
        ..Problem::default()
    })
}
