//! What outlives the server: the page's form, and for each problem its last code and its
//! counterexamples.
//!
//! Each is a file of JSON with a `format`, and is replaced in one step. A file that this release
//! cannot read is never written over.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use banrye_judge::saving::{self, Unwritable};
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;
use crate::work::{Pasted, Work};

const FORMAT: u32 = 1;
const FORM: &str = "form.json";
const OF_PROBLEM: &str = "problem-";
const MOST_COUNTEREXAMPLES: usize = 10;
/// A larger counterexample is not kept, and is not offered to an editor.
pub const LARGEST_KEPT: usize = 1 << 20;

pub struct Store {
    folder: Option<PathBuf>,
    /// Held from reading a file until it is written again.
    writing: Mutex<()>,
}

/// What is kept of one problem.
#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct History {
    /// What was last pasted and checked.
    pub code: Pasted,
    /// The latest first.
    pub counterexamples: Vec<String>,
}

impl History {
    pub fn add(&mut self, input: &str) {
        if input.len() <= LARGEST_KEPT {
            self.counterexamples.retain(|other| other != input);
            self.counterexamples.insert(0, input.into());
            self.counterexamples.truncate(MOST_COUNTEREXAMPLES);
        }
    }
}

#[derive(Deserialize, Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

impl Store {
    /// `work` in `$BANRYE_DATA`, or else in `banrye` in the system's folder for data.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("BANRYE_DATA").filter(|path| !path.is_empty());
        let usual = || {
            Some(
                etcetera::choose_base_strategy()
                    .ok()?
                    .data_dir()
                    .join("banrye"),
            )
        };
        Self::at(
            chosen
                .map(PathBuf::from)
                .or_else(usual)
                .map(|it| it.join("work")),
        )
    }

    fn at(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            writing: Mutex::default(),
        }
    }

    pub fn form(&self) -> Result<Work, Refusal> {
        read(&self.path(FORM)?)
    }

    pub fn keep_form(&self, work: Work) -> Result<(), Refusal> {
        self.update(FORM, |kept: &mut Work| *kept = work)
    }

    /// `problem` is any text that tells one problem from all others.
    pub fn history(&self, problem: &str) -> Result<History, Refusal> {
        read(&self.path(&file_of(problem))?)
    }

    pub fn change_history(
        &self,
        problem: &str,
        change: impl FnOnce(&mut History),
    ) -> Result<(), Refusal> {
        self.update(&file_of(problem), change)
    }

    /// Removes its own files, whatever their format, and no others.
    pub fn clear(&self) -> Result<(), Refusal> {
        let _writing = self.lock();
        let entries = self.path("")?.read_dir().into_iter().flatten().flatten();
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name == FORM || (name.starts_with(OF_PROBLEM) && name.ends_with(".json")) {
                fs::remove_file(entry.path()).map_err(Unwritable::at(&entry.path()))?;
            }
        }
        Ok(())
    }

    fn update<T>(&self, name: &str, change: impl FnOnce(&mut T)) -> Result<(), Refusal>
    where
        T: Default + DeserializeOwned + Serialize,
    {
        let _writing = self.lock();
        let path = self.path(name)?;
        let mut content = read(&path)?;
        change(&mut content);
        Ok(write(&path, content).map_err(Unwritable::at(&path))?)
    }

    fn path(&self, name: &str) -> Result<PathBuf, Refusal> {
        Ok(self.folder.as_ref().ok_or(Refusal::NoStore)?.join(name))
    }

    fn lock(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn file_of(problem: &str) -> String {
    let hash = Sha256::digest(problem);
    let digits = String::from_iter(hash[..12].iter().map(|byte| format!("{byte:02x}")));
    format!("{OF_PROBLEM}{digits}.json")
}

fn read<T: Default + DeserializeOwned>(path: &Path) -> Result<T, Refusal> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(T::default());
        }
        read => read.unwrap_or_default(),
    };
    match serde_json::from_str(&banrye_text::decode(&bytes)) {
        Ok(Versioned {
            format: FORMAT,
            content,
        }) => Ok(content),
        _ => Err(Refusal::StoreUnreadable(path.into())),
    }
}

fn write(path: &Path, content: impl Serialize) -> io::Result<()> {
    let format = FORMAT;
    fs::create_dir_all(path.with_file_name(""))?;
    saving::replace(path, &serde_json::to_vec(&Versioned { format, content })?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{CodeTab, ProblemTab};

    fn store() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(Some(folder.path().into()));
        (folder, store)
    }

    #[test]
    fn the_latest_counterexamples_are_kept_once_each() {
        let (_folder, store) = store();
        let large = "1".repeat(LARGEST_KEPT + 1);
        for input in (1..=12).map(|it| it.to_string()).chain(["5".into(), large]) {
            store.change_history("ring", |it| it.add(&input)).unwrap();
        }
        let kept = store.history("ring").unwrap().counterexamples;
        assert_eq!(kept.join(" "), "5 12 11 10 9 8 7 6 4 3");
        assert_eq!(store.history("maze").unwrap(), History::default());
    }

    #[test]
    fn files_of_format_1_open_whole() {
        let (folder, store) = store();
        let form = r#"{"format":1,"problemTab":"statement","problem":"ring","statement":"S",
            "edit":{"statement":"S","description":"D"},"references":[{"text":"R","language":""}],
            "codeTab":"file","code":{"text":"C","language":"py"},"path":"a.py","pypy":true,
            "seconds":2,"input":"I"}"#;
        let history = r#"{"format":1,"code":{"text":"C","language":""},"counterexamples":["1"]}"#;
        fs::write(folder.path().join("form.json"), form).unwrap();
        fs::write(
            folder.path().join("problem-16b974583155fdcb11fb6832.json"),
            history,
        )
        .unwrap();

        let work = store.form().unwrap();
        assert_eq!(
            (work.problem_tab, work.code_tab),
            (ProblemTab::Statement, CodeTab::File)
        );
        store.keep_form(work).unwrap();
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let written = fs::read_to_string(folder.path().join("form.json")).unwrap();
        assert_eq!(json(&written), json(form));
        let kept = store.history("ring").unwrap();
        assert_eq!(
            (&*kept.code.text, kept.counterexamples),
            ("C", vec!["1".into()])
        );
    }

    #[test]
    fn a_newer_or_damaged_file_stays_until_the_store_is_cleared() {
        let (folder, store) = store();
        let [form, other] = [FORM, "mine.json"].map(|name| folder.path().join(name));
        fs::write(&other, "").unwrap();
        for text in [r#"{"format":2}"#, r#"{"format":1,"code":{"te"#] {
            fs::write(&form, text).unwrap();
            assert!(store.form().is_err() && store.keep_form(Work::default()).is_err());
            assert_eq!(fs::read_to_string(&form).unwrap(), text);
        }
        store.clear().unwrap();
        assert!(store.keep_form(Work::default()).is_ok() && other.exists());
    }
}
