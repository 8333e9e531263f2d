//! Everything in and around a source that names a problem.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::names::Name;
use super::{Clue, addresses, fit};
use crate::problem::files::{inside, read};
use crate::problem::{Id, Site};

/// The names of a source and of the folders above it count this far up, as in `14502/src/Main.java`.
const NAMES: usize = 3;
/// A longer file is no problem's README.
const LARGEST_README: u64 = 1 << 20;

/// A problem that a clue may stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub id: Id,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Both the judge and the number are given.
    Stated,
    /// The number may be anything's.
    Number,
    /// Other problems may have the same title.
    Title,
}

impl Hint {
    pub fn is_stated(self) -> bool {
        self.strength == Strength::Stated
    }
}

type Clues = Vec<(Clue, Vec<Hint>)>;

/// What speaks of the source alone comes before what speaks of its folder. Each is looked at only
/// when it is asked for.
pub fn strongest_first(path: &Path, text: &str) -> impl Iterator<Item = (Clue, Vec<Hint>)> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut names = in_names(&path);
    let is_stated = |(_, hints): &(Clue, Vec<Hint>)| hints.iter().any(|it| it.is_stated());
    let own_name = names
        .first()
        .is_some_and(is_stated)
        .then(|| names.remove(0));
    let for_readme = path.clone();
    std::iter::once((Clue::Comment, stated(text)))
        .chain(std::iter::once_with(move || in_cph(&path)).flatten())
        .chain(own_name)
        .chain(std::iter::once_with(move || in_readme(&for_readme)).flatten())
        .chain(names)
}

fn stated(text: &str) -> Vec<Hint> {
    let strength = Strength::Stated;
    let ids = addresses::within(text).into_iter();
    ids.map(|id| Hint { id, strength }).collect()
}

/// CPH keeps `.cph/.NAME_HASH.prob`. The hash goes stale when a folder moves, so any counts.
fn in_cph(source: &Path) -> Option<(Clue, Vec<Hint>)> {
    #[derive(Deserialize)]
    struct Prob {
        url: String,
    }
    let is_its = |file: &PathBuf| {
        let stem = file.file_stem().map(OsStr::to_string_lossy);
        let name = stem
            .as_ref()
            .and_then(|it| it.strip_prefix('.')?.rsplit_once('_'));
        name.is_some_and(|(name, _)| source.file_name() == Some(name.as_ref()))
    };
    let files = inside(&source.with_file_name(".cph")).filter(is_its);
    let newest = files.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok())?;
    let prob: Prob = serde_json::from_str(&read(&newest).ok()?).ok()?;
    Some((Clue::Beside(newest), stated(&prob.url)))
}

/// BaekjoonHub's README starts with its problem's address, and the statement below that may have
/// others. Any other README with several addresses is a list, and says nothing of one source.
fn in_readme(source: &Path) -> Option<(Clue, Vec<Hint>)> {
    let names = ["README.md", "readme.md", "Readme.md", "README.MD"];
    let is_readme = |file: &PathBuf| file.metadata().is_ok_and(|it| it.len() <= LARGEST_README);
    let readme = names
        .map(|it| source.with_file_name(it))
        .into_iter()
        .find(is_readme)?;
    let text = read(&readme).ok()?;
    let head = text
        .split_once("### 문제 설명")
        .map_or(&*text, |(head, _)| head);
    Some((Clue::Beside(readme), stated(head))).filter(|(_, hints)| hints.len() == 1)
}

/// The source's own name comes first. The judge is the one that the nearest name speaks of alone.
fn in_names(source: &Path) -> Clues {
    let folders = source.ancestors().skip(1).filter_map(Path::file_name);
    let written: Vec<&OsStr> = source.file_stem().into_iter().chain(folders).collect();
    let names: Vec<Name> = written.iter().map(|name| Name::new(name)).collect();
    let judge = names
        .iter()
        .map(Name::judges)
        .find(|it| it.len() == 1)
        .map(|it| it[0]);
    let clue = |at: usize| {
        let written = if at == 0 {
            source.file_name().unwrap_or_default()
        } else {
            written[at]
        };
        // In `12100. 2048/2048.py`, the file is named for the title.
        let repeats_folder = at == 0 && names.get(1).is_some_and(|it| it.is_numbered(&names[0]));
        let hints = if repeats_folder {
            Vec::new()
        } else {
            in_name(&names[at], judge)
        };
        (Clue::Name(written.to_string_lossy().into()), hints)
    };
    (0..names.len().min(NAMES)).map(clue).collect()
}

fn in_name(name: &Name, judge: Option<Option<Site>>) -> Vec<Hint> {
    let sites = Site::ALL.into_iter();
    let sites = sites.filter(|&site| judge.is_none_or(|it| it == Some(site)));
    let hints = |site: Site| -> Vec<Hint> {
        let Some(number) = name.number() else {
            let titled = (site == Site::Programmers).then(|| fit::titled(&name.title()));
            let strength = Strength::Title;
            return titled
                .into_iter()
                .flatten()
                .map(|id| Hint { id, strength })
                .collect();
        };
        // A year or a date can stand anywhere, even under a judge's name.
        let may_be_date = (1000..=1231).contains(&number) || (2000..2040).contains(&number);
        let is_stated = judge.is_some() && (!may_be_date || !name.judges().is_empty());
        let strength = if is_stated {
            Strength::Stated
        } else {
            Strength::Number
        };
        vec![Hint {
            id: Id { site, number },
            strength,
        }]
    };
    sites.flat_map(hints).collect()
}
