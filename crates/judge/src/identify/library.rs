//! Other people's solutions, found by their problem: by its number where that is known, and else
//! by its title.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use banrye_runner::{Judge, Language};
use unicode_normalization::UnicodeNormalization;

use super::clues::{self, NAMES, Strength};
use super::names::Name;
use super::{Originals, Unfound, addresses, identify, readme};
use crate::problem::files::read;
use crate::problem::{Id, Problem, Site};
use crate::sources::files_under;

/// Enough to fill a panel though some do not build or fail a sample.
const MOST_OFFERED: usize = 6;
/// The quick to run and to build come first.
const LANGUAGES: [Language; 7] = [
    Language::Cpp,
    Language::Python,
    Language::Java,
    Language::JavaScript,
    Language::C,
    Language::Rust,
    Language::Kotlin,
];

/// Sources that are taken to be right. Each index is made when it is first needed.
pub struct Library {
    sources: Vec<PathBuf>,
    by_number: OnceLock<HashMap<u32, Vec<usize>>>,
    by_title: OnceLock<HashMap<String, Vec<usize>>>,
}

impl Library {
    /// No file is read yet.
    pub fn in_folders(folders: &[PathBuf]) -> Self {
        let files = folders.iter().flat_map(|it| files_under(it).flatten());
        Self {
            sources: files.filter(|path| Language::of(path).is_some()).collect(),
            by_number: OnceLock::new(),
            by_title: OnceLock::new(),
        }
    }

    /// A few solutions to a problem, in as many languages as there are. None is a copy of one of
    /// the `originals`, which are the sources under test, or of another.
    pub fn solutions(&self, problem: &Problem, mut originals: Originals) -> Vec<PathBuf> {
        let found = match problem.id().or_else(|| named_for(problem)) {
            Some(id) => self.numbered(id, problem),
            None => self.titled(problem),
        };
        let others = found.into_iter().filter(|path| originals.admit(path));
        let mut counts = [0; LANGUAGES.len()];
        let mut ranked = Vec::from_iter(others.filter_map(|path| {
            let language = rank(path)?;
            counts[language] += 1;
            Some((counts[language], language, path))
        }));
        ranked.sort();
        ranked.truncate(MOST_OFFERED);
        ranked.into_iter().map(|(.., path)| path.into()).collect()
    }

    fn numbered(&self, id: Id, problem: &Problem) -> Vec<&Path> {
        let index = self.by_number.get_or_init(|| self.index_numbers());
        let solves = |path: &&Path| match identify(path) {
            Ok(found) => found.id == id,
            // A bare number is taken only for the catalogue, whose functions are known.
            Err(Unfound::NoClue(_)) => id.site == Site::Programmers && is_numbered(path, id),
            Err(_) => false,
        };
        let fits = |path: &&Path| problem.signature().is_none() || readme::fits(path, problem);
        self.at(index.get(&id.number))
            .filter(solves)
            .filter(fits)
            .collect()
    }

    /// A title may be that of several problems, so only one that is numbered alike everywhere counts.
    fn titled(&self, problem: &Problem) -> Vec<&Path> {
        let titles = [&problem.title.main, &problem.title.korean]
            .into_iter()
            .flatten();
        let titles = titles.map(|it| folded(it)).chain(folder_title(problem));
        let titles = BTreeSet::from_iter(titles.filter(|it| !it.is_empty())).into_iter();
        let index = || self.by_title.get_or_init(|| self.index_titles());
        let has_answers = problem.samples.iter().any(|it| it.output.is_some());
        let may_solve = |path: &&Path| match identify(path) {
            Ok(found) if problem.judge.is_some() => site(problem) == Some(found.id.site),
            Ok(_) | Err(Unfound::NoClue(_)) => has_answers,
            Err(_) => false,
        };
        let named = titles.flat_map(|title| self.at(index().get(&title)));
        let found = Vec::from_iter(
            named
                .filter(|it| readme::fits(it, problem))
                .filter(may_solve),
        );
        let number = |path: &&Path| names(path).find_map(|name| split_number(&name).0);
        let numbers: HashSet<u32> = found.iter().filter_map(number).collect();
        if numbers.len() > 1 { Vec::new() } else { found }
    }

    fn at<'a>(&'a self, places: Option<&'a Vec<usize>>) -> impl Iterator<Item = &'a Path> {
        places
            .into_iter()
            .flatten()
            .map(|&place| &*self.sources[place])
    }

    /// Every number in a source's names, and in the addresses within it and beside it.
    fn index_numbers(&self) -> HashMap<u32, Vec<usize>> {
        let mut index: HashMap<u32, Vec<usize>> = HashMap::new();
        let mut beside: HashMap<Option<&Path>, Option<Id>> = HashMap::new();
        for (place, path) in self
            .sources
            .iter()
            .enumerate()
            .filter(|it| !is_leetcodes(it.1))
        {
            let in_readme = *beside
                .entry(path.parent())
                .or_insert_with(|| addresses::of_statement(&read(&readme::beside(path)?).ok()?));
            let addressed = addresses::within(&read(path).unwrap_or_default());
            let names = path.iter().rev().take(NAMES).map(Name::new);
            let numbers = (addressed.into_iter().chain(in_readme).map(|id| id.number))
                .chain(names.flat_map(|name| name.numbers()));
            for number in numbers.collect::<HashSet<u32>>() {
                index.entry(number).or_default().push(place);
            }
        }
        index
    }

    fn index_titles(&self) -> HashMap<String, Vec<usize>> {
        let mut index: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, path) in self.sources.iter().enumerate() {
            let titles = names(path).map(|name| folded(split_number(&name).1));
            for title in titles.collect::<HashSet<String>>() {
                index.entry(title).or_default().push(place);
            }
        }
        index
    }
}

fn rank(path: &Path) -> Option<usize> {
    let language = Language::of(path)?;
    LANGUAGES.iter().position(|it| *it == language)
}

fn site(problem: &Problem) -> Option<Site> {
    match problem.judge? {
        Judge::Baekjoon => Some(Site::Baekjoon),
        Judge::Programmers => Some(Site::Programmers),
        _ => None,
    }
}

/// The problem that a statement's file or a problem's folder is named for, as in `boj_1000.txt`.
fn named_for(problem: &Problem) -> Option<Id> {
    let mut hints = clues::in_names(problem.name.as_ref()).into_iter();
    let hint = hints.find(|hint| match hint.strength {
        Strength::Own | Strength::Shared => true,
        Strength::Number => hint.distance == 0 && site(problem) == Some(hint.id.site),
        Strength::Faint => false,
    });
    hint.map(|hint| hint.id)
}

/// A README's folder may be named as `0001.Two Sum` and `0001-two-sum` are.
fn folder_title(problem: &Problem) -> Option<String> {
    let statement = problem.statement.as_ref()?.canonicalize().ok()?;
    let is_readme = statement
        .file_stem()?
        .to_str()?
        .to_lowercase()
        .starts_with("readme");
    let name = names(&statement).next().filter(|_| is_readme)?;
    let (number, title) = split_number(&name);
    number.map(|_| folded(title))
}

fn is_numbered(path: &Path, id: Id) -> bool {
    let mut hints = clues::in_names(path).into_iter();
    hints.any(|hint| hint.id == id && hint.strength == Strength::Number)
}

/// doocs/leetcode has `solution/0000-0099/0001.Two Sum/`, and tens of thousands of sources that
/// need not be read for an address.
fn is_leetcodes(path: &Path) -> bool {
    let hundred = path
        .iter()
        .rev()
        .nth(2)
        .and_then(|name| name.to_str()?.split_once('-'));
    hundred.is_some_and(|(first, last)| first.ends_with("00") && last.ends_with("99"))
}

/// The name of a source's folder, and its own.
fn names(path: &Path) -> impl Iterator<Item = String> {
    let names = [path.parent().and_then(Path::file_name), path.file_stem()];
    names
        .into_iter()
        .flatten()
        .map(|name| name.to_string_lossy().nfkc().collect())
}

/// The number that a name such as `0001.Two Sum` or `1-two-sum` starts with, and the rest.
fn split_number(name: &str) -> (Option<u32>, &str) {
    let split = name.split_once(['.', '-', '_', ' ']);
    let numbered = split.and_then(|(number, rest)| Some((Some(number.parse().ok()?), rest)));
    numbered.unwrap_or((None, name))
}

/// A title without its labels in brackets, and without what the name of a file may lose or gain.
fn folded(title: &str) -> String {
    let title = title.nfkc().collect::<String>().to_lowercase();
    let unlabelled = title
        .split('[')
        .map(|part| part.rsplit(']').next().unwrap_or(part));
    let letters = unlabelled.flat_map(str::chars);
    letters
        .filter(|c| c.is_alphanumeric() || "+×".contains(*c))
        .collect()
}
