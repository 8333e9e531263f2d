//! The time that `--hint` adds to a check, for a slip in a right program of each language.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 3;

/// A problem, and a right program in which the first `max` becomes `min`.
const PROGRAMS: [(&str, &str); 4] = [
    ("castle", "castle.py"),
    ("castle", "castle.js"),
    ("castle", "castle.java"),
    ("castle", "castle.cpp"),
];

/// The seconds of a check, and whether it gave a line.
fn check(problem: &str, source: &Path, flags: &[&str]) -> (f64, bool) {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_banrye"))
        .args(["check", problem, "--json", "--seed", "1"])
        .arg(source)
        .args(flags)
        .output()
        .unwrap();
    let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    (started.elapsed().as_secs_f64(), !line["hint"].is_null())
}

fn main() {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let folder = tempfile::tempdir().unwrap();
    for (problem, name) in PROGRAMS {
        let right = fs::read_to_string(programs.join(name)).unwrap();
        let source = folder.path().join(name);
        let comment = if name.ends_with(".py") { "#" } else { "//" };
        let mut times = Vec::new();
        let mut lines = 0;
        for round in 0..ROUNDS {
            // A new text keeps the changed programs out of the cache.
            let wrong = right.replacen("max(", "min(", 1);
            let mark = folder.path().file_name().unwrap().display();
            fs::write(&source, format!("{wrong}\n{comment} {mark} {round}\n")).unwrap();
            check(problem, &source, &[]);
            let (plain, _) = check(problem, &source, &[]);
            let (hinted, has_line) = check(problem, &source, &["--hint"]);
            times.push(hinted - plain);
            lines += usize::from(has_line);
        }
        times.sort_by(f64::total_cmp);
        let median = times[ROUNDS / 2];
        println!("{name:12} {median:5.1} s, a line in {lines} of {ROUNDS}");
    }
}
