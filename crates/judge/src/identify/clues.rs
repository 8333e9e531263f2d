//! Everything in and around a source that names a problem.

use std::ffi::OsStr;
use std::path::Path;

use serde::Deserialize;

use super::names::Name;
use super::{Clue, addresses, fit, readme};
use crate::editors::cph;
use crate::problem::files::read;
use crate::problem::{Id, Site};

/// The names of a source and of the folders above it count this far up, as in `14502/src/Main.java`.
pub const NAMES: usize = 3;

/// A problem that a clue may stand for.
#[derive(Clone, Debug)]
pub struct Hint {
    pub id: Id,
    pub clue: Clue,
    pub strength: Strength,
    /// How many folders above the source the clue is.
    pub distance: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// The judge and the number are given for this very source.
    Own,
    /// They are given for its folder, which may hold other things too.
    Shared,
    /// The number may be anything's.
    Number,
    /// Other problems may have the same title, or another judge is named.
    Faint,
}

impl Hint {
    pub fn is_stated(&self) -> bool {
        matches!(self.strength, Strength::Own | Strength::Shared)
    }
}

pub fn strongest_first(path: &Path, text: &str) -> Vec<Hint> {
    // The source itself may be a link, whose own name is the one that counts.
    let folder = Path::new(".").join(path).with_file_name("").canonicalize();
    let path = (folder.ok().zip(path.file_name())).map_or(path.into(), |(it, name)| it.join(name));
    let comments = addressed(text, &Clue::Comment, Strength::Own);
    [
        Some(comments),
        in_cph(&path),
        in_readme(&path),
        Some(in_names(&path)),
    ]
    .into_iter()
    .flatten()
    .flatten()
    .collect()
}

fn addressed(text: &str, clue: &Clue, strength: Strength) -> Vec<Hint> {
    let hint = |id| Hint {
        id,
        clue: clue.clone(),
        strength,
        distance: 0,
    };
    addresses::within(text).into_iter().map(hint).collect()
}

fn in_cph(source: &Path) -> Option<Vec<Hint>> {
    #[derive(Deserialize)]
    struct Prob {
        url: String,
    }
    let file = cph::file_of(source)?;
    let prob: Prob = serde_json::from_str(&read(&file).ok()?).ok()?;
    Some(addressed(&prob.url, &Clue::Beside(file), Strength::Own))
}

fn in_readme(source: &Path) -> Option<Vec<Hint>> {
    let readme = readme::beside(source)?;
    Some(vec![Hint {
        id: addresses::of_statement(&read(&readme).ok()?)?,
        clue: Clue::Beside(readme),
        strength: Strength::Shared,
        distance: 0,
    }])
}

/// The source's own name comes first. The judge is the one that the nearest name speaks of alone.
pub fn in_names(source: &Path) -> Vec<Hint> {
    let written: Vec<&OsStr> = source.ancestors().filter_map(Path::file_name).collect();
    let bare = source
        .file_stem()
        .into_iter()
        .chain(written.iter().copied().skip(1));
    let names: Vec<Name> = bare.map(Name::new).collect();
    let judge = names
        .iter()
        .map(Name::judges)
        .find(|it| it.len() == 1)
        .map(|it| it[0]);
    // In `12100. 2048/2048.py`, the file is named for the title.
    let repeats_folder = matches!(&names[..], [file, folder, ..] if folder.is_numbered(file));
    let mut hints = Vec::new();
    for distance in usize::from(repeats_folder)..names.len().min(NAMES) {
        let stated = if distance == 0 {
            Strength::Own
        } else {
            Strength::Shared
        };
        hints.extend(
            in_name(&names[distance], judge, stated).map(|(id, strength)| Hint {
                id,
                clue: Clue::Name(written[distance].to_string_lossy().into()),
                strength,
                distance,
            }),
        );
    }
    hints
}

/// At most one problem of each judge.
fn in_name(
    name: &Name,
    judge: Option<Option<Site>>,
    stated: Strength,
) -> impl Iterator<Item = (Id, Strength)> {
    let numbers = name.numbers();
    let of_site = move |site: Site| {
        let id = |&number: &u32| Id { site, number };
        let is_possible = |it: &Id| site == Site::Programmers || fit::BAEKJOON.contains(&it.number);
        let ids = || numbers.iter().map(id).filter(is_possible);
        let plain = ids().find(|it| !may_be_date(it.number));
        let titled =
            (site == Site::Programmers && plain.is_none()).then(|| fit::titled(&name.title()));
        if let Some(id) = titled.flatten() {
            return Some((id, Strength::Faint));
        }
        let id = plain.or(ids().next())?;
        match judge {
            // A date can stand anywhere, even under a judge's name.
            Some(Some(it)) if it == site && (plain.is_some() || !name.judges().is_empty()) => {
                Some((id, stated))
            }
            Some(it) if it != Some(site) => {
                (site == Site::Programmers).then_some((id, Strength::Faint))
            }
            _ => Some((id, Strength::Number)),
        }
    };
    Site::ALL.into_iter().filter_map(of_site)
}

/// A year, a month and a day, or all three.
fn may_be_date(number: u32) -> bool {
    let is_day = |it: u32| (1..=12).contains(&(it / 100)) && (1..=31).contains(&(it % 100));
    let is_year = |it: u32| (15..40).contains(&it);
    is_day(number)
        || number.checked_sub(2000).is_some_and(is_year)
        || (is_year(number / 10_000) && is_day(number % 10_000))
}
