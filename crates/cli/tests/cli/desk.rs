//! A learner's folder, for the tests that build and run programs.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use banrye_runner::Language;
use tempfile::TempDir;

use crate::report::Report;
use crate::support::{Run, command, finish};

/// Says so past the test harness's capture.
pub fn say_skipped(missing: &str) {
    std::io::stderr()
        .write_all(format!("skipped a test: {missing} is missing\n").as_bytes())
        .unwrap();
}

/// Whether a test can run here. CI makes it a failure if not.
fn can_run(what: &str, is_present: bool) -> bool {
    if !is_present {
        assert!(
            std::env::var_os("BANRYE_REQUIRE_TOOLS").is_none(),
            "{what} is missing"
        );
        say_skipped(what);
    }
    is_present
}

/// Whether the toolchain for a file of this name is installed.
pub fn has(name: &str) -> bool {
    has_tool(Language::of(Path::new(name)).unwrap())
}

pub fn has_tool(language: Language) -> bool {
    const COUNT: usize = Language::ALL.len();
    static FOUND: [std::sync::OnceLock<bool>; COUNT] =
        [const { std::sync::OnceLock::new() }; COUNT];
    let is_found = FOUND[language as usize].get_or_init(|| language.find_toolchain().is_some());
    can_run(language.command(), *is_found)
}

pub fn program(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/programs")
            .join(name),
    )
    .unwrap()
}

#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "`{old}` is not in the program");
    text.replace(old, new)
}

/// An entry of `wrong.toml`.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wrong {
    pub from: String,
    edit: Vec<[String; 2]>,
    pub verdict: String,
    pub mistake: Option<String>,
    pub numbers: Option<u64>,
    #[serde(default)]
    pub large: bool,
}

impl Wrong {
    pub fn all() -> BTreeMap<String, Self> {
        toml::from_str(&program("wrong.toml")).unwrap()
    }

    pub fn text(&self) -> String {
        self.edit
            .iter()
            .fold(program(&self.from), |text, [old, new]| {
                edited(&text, old, new)
            })
    }

    pub fn problem(&self) -> &str {
        self.from.split('.').next().unwrap()
    }
}

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with the description of two numbers, their sum for a reference, and one sample.
    pub fn with_sum() -> Self {
        let desk = Self::new();
        desk.put(
            "sum/problem.toml",
            "format = 1\ntime-limit = 0.4\nmemory-limit = 64\nreference = \"sum.c\"\n",
        );
        desk.put("sum/input.shape", "a in 1..99, b in 1..99\n")
            .put("sum/samples/1.in", "20 30\n")
            .put("sum/samples/1.out", "50\n");
        desk.put("sum/sum.c", c_main(""));
        desk
    }

    /// The sum with its sample as its only input, so that a slow run is not repeated to shrink it.
    pub fn with_one_sum() -> Self {
        let desk = Self::with_sum();
        desk.put("sum/input.shape", "a in 20..20, b in 30..30\n");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command, in this folder. `~` in an argument stands for a space.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command();
        command.current_dir(self.0.path()).args(
            arguments
                .split_whitespace()
                .map(|word| word.replace('~', " ")),
        );
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments), "")
    }

    /// The JSON line of `banrye check` on one source, whose exit status must suit its verdict.
    #[track_caller]
    pub fn check(&self, arguments: &str) -> Report {
        let seed = if arguments.contains("--seed") {
            ""
        } else {
            "--seed 1"
        };
        let run = self.run(&format!("check {arguments} --json {seed}"));
        assert!(!run.out.is_empty(), "{arguments}: {}", run.err);
        let report = Report::parse(&run.out);
        let status = i32::from(report.verdict() != "pass");
        assert_eq!(run.status, status, "{report}");
        report
    }

    /// Like `check`, for a program that must get `verdict`.
    #[track_caller]
    pub fn expect(&self, arguments: &str, verdict: &str) -> Report {
        let report = self.check(arguments);
        assert_eq!(report.verdict(), verdict, "{arguments}: {report}");
        report
    }
}

/// A C or C++ program that reads `a` and `b`, does `statements`, and prints the sum.
pub fn c_main(statements: &str) -> String {
    let headers = ["assert", "stdio", "stdlib", "string", "time", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    format!(
        "{headers}int main() {{\n  int a, b; scanf(\"%d %d\", &a, &b);\n  {statements}\n  printf(\"%d\\n\", a + b);\n}}\n"
    )
}

pub fn notes(report: &Report) -> String {
    report.notes.join("\n")
}
