//! `check --watch`, as an editor beside it would drive it.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use crate::desk::{Desk, has};
use crate::report::Report;

struct Watcher {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watcher {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(&format!("check {arguments} --watch --json"));
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn next(&mut self) -> Report {
        Report::parse(&self.lines.next().unwrap().unwrap())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Saves as careful editors do, so that half a file is never seen.
fn save(desk: &Desk, name: &str, text: &str) {
    std::fs::rename(desk.put("draft~", text).path("draft~"), desk.path(name)).unwrap();
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", "format = 1")
        .put("p/input.shape", "a in 1..2")
        .put("p/samples/1.in", "1")
        .put("p/reference.py", "print(input())");
    desk
}

#[test]
fn each_save_is_checked_with_the_last_counterexample_first() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let mut watcher = Watcher::start(desk.put("a.py", "print(1)"), "p a.py");
    assert_eq!(watcher.next().counterexample().input, "2\n");
    save(&desk, "a.py", "print(1)  # still");
    assert_eq!(
        watcher.next().counterexample().origin,
        "the last counterexample"
    );
    save(&desk, "a.py", "print(input())");
    assert_eq!(watcher.next().verdict(), "pass");
}

#[test]
fn a_change_to_the_reference_the_validator_or_the_samples_is_checked() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let mut watcher = Watcher::start(desk.put("a.py", "print(input())"), "p a.py");
    assert_eq!(watcher.next().verdict(), "pass");
    save(&desk, "p/reference.py", "print(1)");
    assert_eq!(watcher.next().verdict(), "wrong-answer");
    save(&desk, "p/validator.py", "assert input() == '1'");
    assert_eq!(watcher.next().verdict(), "pass");
    save(&desk, "p/samples/2.in", "1");
    assert_eq!(watcher.next().samples, 2);
}

#[test]
fn a_change_to_a_module_beside_the_source_is_checked() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("a.py", "import tools").put("tools.py", "print(1)");
    let mut watcher = Watcher::start(&desk, "p a.py");
    assert_eq!(watcher.next().verdict(), "wrong-answer");
    save(&desk, "tools.py", "print(input())");
    assert_eq!(watcher.next().verdict(), "pass");
}

/// The first program would sleep for longer than any test runs.
#[test]
#[cfg(target_os = "linux")]
fn a_save_ends_the_run_that_is_under_way() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let mark = format!("asleep-{}", std::process::id());
    desk.put(
        "a.py",
        format!("import os\nos.execvp('sleep', ['{mark}', '600'])"),
    )
    .put("one.in", "1");
    let mut watcher = Watcher::start(&desk, "p a.py --input one.in --time-limit 600");
    let is_asleep = || {
        let mut processes = std::fs::read_dir("/proc").unwrap().flatten();
        processes.any(|it| {
            std::fs::read(it.path().join("cmdline"))
                .is_ok_and(|line| line.starts_with(mark.as_bytes()))
        })
    };
    crate::support::eventually(is_asleep);
    save(&desk, "a.py", "print(1)");
    assert_eq!(watcher.next().verdict(), "pass");
    assert!(!is_asleep());
}

#[test]
fn a_statement_and_a_folder_of_references_are_watched() {
    if !has("a.py") {
        return;
    }
    let desk = crate::statements::desk();
    desk.put("all/a.py", desk.read("right.py"));
    let mut watcher = Watcher::start(&desk, "tree.txt wrong.py --against all --budget 0.2");
    assert_eq!(watcher.next().verdict(), "wrong-answer");
    save(
        &desk,
        "tree.txt",
        &desk.read("tree.txt").replace("-20", "1"),
    );
    assert_eq!(watcher.next().verdict(), "pass");
    save(&desk, "all/b.py", "print(");
    assert_eq!(watcher.next().note_codes, ["reference-set-aside"]);
}
