//! Holds this build to what each release did, and to the files that it stored.
//!
//! A folder under `tests/releases/` has those files, and in `runs.jsonl` what the release made of
//! some commands. DEVELOPERS.md says how one is recorded.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use walkdir::WalkDir;

use crate::desk::{Desk, has};
use crate::support::{contains_all, finish};

/// The keys of a check whose values are promised. Of the others, only the types are.
const FIXED_KEYS: [&str; 5] = ["source", "seed", "verdict", "samples", "likely_mistake"];

/// One command, and what the release did.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    command: String,
    #[serde(default)]
    input: String,
    /// Whether it wrote some of the stored files, and so cannot be run among them again.
    #[serde(default)]
    stores: bool,
    status: i32,
    /// Parts of its text, which show that a stored setting was read.
    #[serde(default)]
    says: Vec<String>,
    /// Standard output, where that is meant for programs.
    output: Option<String>,
    help: Option<String>,
}

/// Repeats the recorded commands that are wanted, in a copy of each release's folder.
fn replay(is_wanted: impl Fn(&str) -> bool) {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
    let entries = releases.read_dir().unwrap().map(|it| it.unwrap().path());
    let mut replayed = 0;
    for folder in entries.filter(|path| path.is_dir()) {
        let desk = copy_of(&folder);
        for line in desk.read("runs.jsonl").lines() {
            let recorded: Recorded = serde_json::from_str(line).unwrap();
            if !recorded.stores && is_wanted(&recorded.command) {
                repeat(&desk, &recorded);
                replayed += 1;
            }
        }
    }
    assert!(replayed > 0);
}

fn copy_of(folder: &Path) -> Desk {
    let desk = Desk::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder).unwrap().to_str().unwrap();
            desk.put(name, fs::read(&path).unwrap());
        }
    }
    desk
}

fn repeat(desk: &Desk, recorded: &Recorded) {
    let Recorded { command, input, .. } = recorded;
    let mut process = desk.command(command);
    let run = finish(process.env("BANRYE_CONFIG", "config.toml"), input);
    let text = format!("{}{}", run.out, run.err);
    let context = format!("banrye {command}\n{input}{text}");
    assert_eq!(run.status, recorded.status, "{context}");
    contains_all(
        &text,
        &Vec::from_iter(recorded.says.iter().map(String::as_str)),
    );

    if let Some(help) = &recorded.help {
        let offered = Vec::from_iter(entries(&run.out));
        for entry in entries(help) {
            assert!(offered.contains(&entry), "{entry} is gone from {context}");
        }
    }
    match &recorded.output {
        Some(old) if command.contains("--json") => {
            assert_eq!(old.lines().count(), run.out.lines().count(), "{context}");
            for (old, new) in old.lines().zip(run.out.lines()) {
                let [old, new] = [old, new].map(|line| serde_json::from_str(line).unwrap());
                let is_fixed =
                    |key: &str| command.starts_with("solve") || FIXED_KEYS.contains(&key);
                let broken = broken_key(&old, &new, &is_fixed);
                assert_eq!(broken, None, "{context}the release printed {old}");
            }
        }
        Some(old) => assert_eq!(&run.out, old, "{context}"),
        None => {}
    }
}

/// The commands and flags that a page of help lists, each flag with the name of its value.
fn entries(help: &str) -> impl Iterator<Item = &str> {
    let listed = help.lines().filter_map(|line| line.strip_prefix("  "));
    let names = listed.filter_map(|line| line.trim_start().split("  ").next());
    names.filter(|name| !name.starts_with(['<', '[']))
}

/// A key of `old` that `new` lacks, or has with another type, or with another value that is fixed.
fn broken_key(old: &Value, new: &Value, is_fixed: &dyn Fn(&str) -> bool) -> Option<String> {
    let mut entries = old.as_object().unwrap().iter();
    entries.find_map(|(key, old)| {
        let is_kept = match (old, new.get(key)) {
            (_, None) => false,
            (_, Some(new)) if is_fixed(key) => old == new,
            (Value::Object(_), Some(new)) => return broken_key(old, new, is_fixed),
            // What was not known then may be now.
            (Value::Null, _) => true,
            (Value::Number(old), Some(Value::Number(new))) => old.is_u64() == new.is_u64(),
            (Value::Array(_), Some(Value::Array(new))) => new.iter().all(Value::is_string),
            (Value::String(_), Some(new)) => new.is_string(),
            _ => false,
        };
        (!is_kept).then(|| key.clone())
    })
}

/// Whether a command runs one of the stored programs, which are all in Python.
fn runs_programs(command: &str) -> bool {
    let words = Vec::from_iter(command.split(' '));
    command.contains(".py") || matches!(words[..], [_, "sum" | "call" | "full", ..])
}

#[test]
fn commands_flags_and_stored_descriptions_still_work() {
    replay(|command| !runs_programs(command));
}

#[test]
fn checks_of_stored_folders_and_counterexamples_still_work() {
    if has("a.py") {
        replay(runs_programs);
    }
}

#[test]
fn a_key_that_is_lost_or_changed_is_noticed() {
    let old = serde_json::json!({"verdict": "pass", "error": null, "inner": {"numbers": 1}});
    let changes = [
        ("/verdict", "accepted".into(), Some("verdict")),
        ("/inner/numbers", "1".into(), Some("numbers")),
        ("/inner/numbers", 1.5.into(), Some("numbers")),
        ("/inner", Value::Null, Some("numbers")),
        ("/inner/numbers", 2.into(), None),
    ];
    for (pointer, value, broken) in changes {
        let mut new = old.clone();
        *new.pointer_mut(pointer).unwrap() = value;
        let found = broken_key(&old, &new, &|key| key == "verdict");
        assert_eq!(found.as_deref(), broken);
    }
}
