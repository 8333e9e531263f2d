//! A cancel ends any work at once, and leaves nothing behind.

use std::fmt::Debug;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use banrye_runner::{
    BuildError, Call, Cancel, Language, Program, Recipe, RunError, Runner, Source,
};
use libtest_mimic::Trial;

use crate::support::{BUILDER, HAS_PYTHON_HOST, ample_limits, build, trial};

/// Far less than the minute that each program here would take.
const PROMPTLY: Duration = Duration::from_secs(20);

// Each makes the folder that its input names, and waits.
const PYTHON: &str = "import os, time\nos.mkdir(input())\ntime.sleep(60)";
const JAVA: &str = "public class Main { public static void main(String[] x) throws Exception {
    new java.io.File(new java.util.Scanner(System.in).next()).mkdir();
    Thread.sleep(60_000);
} }";
const STARTED: &str = "started";

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("cancel::a_fresh_run", Language::Python, a_fresh_run),
        trial(
            "cancel::a_supervisor_as_it_starts",
            Language::Python,
            a_supervisor_as_it_starts,
        ),
        trial(
            "cancel::a_build_at_any_moment",
            Language::Python,
            a_build_at_any_moment,
        ),
        trial("cancel::a_java_host", Language::Java, || {
            a_host("a.java", JAVA)
        }),
    ];
    if HAS_PYTHON_HOST {
        trials.push(trial("cancel::a_python_host", Language::Python, || {
            a_host("a.py", PYTHON)
        }));
    }
    if cfg!(unix) {
        trials.push(trial("cancel::a_compiler", Language::C, a_compiler));
    }
    trials
}

fn a_fresh_run() {
    let program = build("a.py", PYTHON, &Recipe::default());
    let call = Call::new(STARTED.as_bytes(), ample_limits(&program));
    let cancel = Cancel::default();
    let mut runner = Runner::new(&cancel);
    assert_cancelled(cancel_after(&cancel, a_program_starts, || {
        runner.run(&program, call)
    }));
    assert_cancelled(runner.run(&program, call));
}

fn a_host(name: &str, text: &str) {
    let program = build(name, text, &Recipe::default());
    let limits = ample_limits(&program);
    let cancel = Cancel::default();
    let mut runner = Runner::new(&cancel);
    // This leaves the runner with an idle supervisor as well.
    runner.containment().unwrap();
    assert_cancelled(cancel_after(&cancel, a_program_starts, || {
        runner.run_warm(&program, STARTED.as_bytes(), limits)
    }));
}

fn a_supervisor_as_it_starts() {
    let program = build("a.py", PYTHON, &Recipe::default());
    let call = Call::new(STARTED.as_bytes(), ample_limits(&program));
    for step in 0..60 {
        let cancel = Cancel::default();
        let mut runner = Runner::new(&cancel);
        let delay = || thread::sleep(Duration::from_micros(2 * step * step));
        assert_cancelled(cancel_after(&cancel, delay, || runner.run(&program, call)));
    }
}

/// The compiler is kept waiting by a header that is a named pipe.
fn a_compiler() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let header = folder.path().join("answer.h");
    assert!(
        Command::new("mkfifo")
            .arg(&header)
            .status()
            .unwrap()
            .success()
    );
    let text = format!("#include {header:?}\nint main(void) {{ puts(\"42\"); }}");
    let source = Source::from_text("a.c", &text);
    let cancel = Cancel::default();
    let mut pipe = None;
    // Opening one end of a pipe waits until the other is open.
    let it_reads = || pipe = Some(File::options().write(true).open(&header).unwrap());
    let built = cancel_after(&cancel, it_reads, || {
        BUILDER
            .build(&source, &Recipe::default(), &cancel)
            .map(drop)
    });
    assert!(
        matches!(built, Err(BuildError::Run(RunError::Cancelled(_)))),
        "{built:?}"
    );

    fs::remove_file(&header).unwrap();
    fs::write(&header, "#include <stdio.h>\n").unwrap();
    assert_prints_42(&build("a.c", &text, &Recipe::default()));
}

fn a_build_at_any_moment() {
    // The temporary folder's name keeps each text out of the cache of earlier tests.
    let text = |step| format!("print(42) # {step} {:?}", tempfile::env::temp_dir());
    let started = Instant::now();
    build("a.py", &text(0), &Recipe::default());
    let whole = started.elapsed();
    for step in 1..=12 {
        let source = Source::from_text("a.py", text(step));
        let cancel = Cancel::default();
        let delay = || thread::sleep(whole * step / 10);
        let built = cancel_after(&cancel, delay, || {
            BUILDER
                .build(&source, &Recipe::default(), &cancel)
                .map(drop)
        });
        assert!(
            matches!(built, Ok(()) | Err(BuildError::Run(RunError::Cancelled(_)))),
            "{built:?}"
        );
        assert_prints_42(&build("a.py", &text(step), &Recipe::default()));
    }
}

/// Cancels `work` once `wait` has returned. It must end promptly, with nothing left behind.
fn cancel_after<T>(cancel: &Cancel, wait: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let cancelled_at = scope.spawn(|| {
            wait();
            cancel.cancel();
            Instant::now()
        });
        let result = work();
        assert!(cancelled_at.join().unwrap().elapsed() < PROMPTLY);
        assert_eq!(sandboxes(), Vec::<PathBuf>::new());
        assert_eq!(processes(), Vec::<PathBuf>::new());
        result
    })
}

#[track_caller]
fn assert_cancelled<T: Debug>(result: Result<T, RunError>) {
    assert!(matches!(result, Err(RunError::Cancelled(_))), "{result:?}");
}

fn assert_prints_42(program: &Program) {
    let call = Call::new(b"", ample_limits(program));
    assert_eq!(Runner::default().run(program, call).unwrap().text(), "42\n");
}

fn a_program_starts() {
    let since = Instant::now();
    let has_started = |sandbox: &PathBuf| sandbox.join("scratch").join(STARTED).exists();
    while !sandboxes().iter().any(has_started) {
        assert!(since.elapsed() < PROMPTLY, "no program has started");
        thread::sleep(Duration::from_millis(5));
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn sandboxes() -> Vec<PathBuf> {
    entries(&tempfile::env::temp_dir())
}

/// On Linux, the programs that work in these tests' sandboxes, and the supervisors that name one.
fn processes() -> Vec<PathBuf> {
    let own = tempfile::env::temp_dir();
    let is_own = |process: &PathBuf| {
        let folder = process.join("cwd").read_link().unwrap_or_default();
        let words = fs::read_to_string(process.join("cmdline")).unwrap_or_default();
        folder.starts_with(&own) || words.contains(own.to_str().unwrap())
    };
    entries(Path::new("/proc"))
        .into_iter()
        .filter(is_own)
        .collect()
}
