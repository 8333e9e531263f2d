//! Python and JavaScript, whose build is a check of their syntax.

use std::ffi::OsString;

use super::{BuildError, Job};
use crate::program::Program;
use crate::protocol::Command;
use crate::scan::pattern;

const PYTHON_CALL: &str = include_str!("../../harness/banrye_call.py");
const PYTHON_HOST: &str = include_str!("../../harness/banrye_host.py");
const NODE_CALL: &str = include_str!("../../harness/call.cjs");

const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')";
/// A fixed hash seed gives sets of strings one order, so that a run can be repeated.
const PYTHON_ENVIRONMENT: [(&str, &str); 4] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];
/// What starts other processes, or can tell a forked interpreter from a fresh one.
const NEEDS_A_PROCESS: &str = r"\b(multiprocessing|subprocess|concurrent|fork|system|popen|getppid|process_time|resource|ctypes)\b";

pub fn python(mut job: Job) -> Result<Program, BuildError> {
    // The copy is UTF-8, whatever the original declares.
    let declaration = pattern(r"^((?:.*\n)?[ \t]*#.*?)coding[:=]");
    job.source.text = declaration
        .replace(&job.source.text, "${1}was in")
        .into_owned();
    let files = [
        ("Main.py", job.source.text.as_str()),
        ("banrye_call.py", PYTHON_CALL),
        ("banrye_host.py", PYTHON_HOST),
    ];
    let entry = job.cached(&files, &["-I", "-W", "ignore", "-c", CHECK_SYNTAX])?;
    let python = |script: &str, arguments: &[OsString]| {
        let words = [
            &job.toolchain.command(&["-W", "ignore"]),
            &[entry.folder.join(script).into()][..],
            arguments,
        ];
        Command::new(words.concat()).with(&PYTHON_ENVIRONMENT)
    };
    let main = entry.folder.join("Main.py");
    let function = job
        .recipe
        .function
        .as_ref()
        .map_or("", |function| &function.name);
    let call: Vec<OsString> = vec![main.clone().into(), function.into()];
    let in_host = [&call[..], &imported_modules(&job.source.code())].concat();
    let can_fork = cfg!(unix) && !job.mentions(NEEDS_A_PROCESS);
    Ok(Program {
        command: if job.recipe.function.is_some() {
            python("banrye_call.py", &call)
        } else {
            python("Main.py", &[])
        },
        host: can_fork.then(|| python("banrye_host.py", &in_host)),
        alias: Some((main, job.name())),
        _entries: vec![entry],
        ..Program::default()
    })
}

fn imported_modules(code: &str) -> Vec<OsString> {
    let imports = pattern(r"(?m)^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, \t]+))");
    let lists = imports
        .captures_iter(code)
        .filter_map(|found| found.get(1).or(found.get(2)));
    let clauses = lists.flat_map(|list| list.as_str().split(','));
    clauses
        .filter_map(|clause| clause.split_whitespace().next())
        .map(Into::into)
        .collect()
}

pub fn javascript(job: &Job) -> Result<Program, BuildError> {
    let is_module = job.mentions(r#"(?m)^\s*(import\s[^(]*["']|export\s)"#)
        || job.path.extension().is_some_and(|it| it == "mjs");
    let file = if is_module { "Main.mjs" } else { "Main.cjs" };
    let text = match &job.recipe.function {
        Some(function) => format!(
            "{}\n;globalThis.banryeCall({});\n",
            job.source.text, function.name
        ),
        None => job.source.text.clone(),
    };
    let entry = job.cached(
        &[(file, &text), ("call.cjs", NODE_CALL)],
        &["--check", file],
    )?;
    // Node's own stack on Windows is fixed at 8 MB, and V8 must not be told that it has more.
    let stack = if cfg!(windows) {
        "--stack-size=7000"
    } else if cfg!(target_os = "macos") {
        "--stack-size=60000"
    } else {
        "--stack-size=65536"
    };
    let mut words = job
        .toolchain
        .command(&[stack, &format!("--max-old-space-size={}", job.megabytes)]);
    if job.recipe.function.is_some() {
        words.extend(["--require".into(), entry.folder.join("call.cjs").into()]);
    }
    words.push(entry.folder.join(file).into());
    Ok(Program {
        command: Command::new(words),
        alias: Some((entry.folder.join(file), job.name())),
        _entries: vec![entry],
        ..Program::default()
    })
}
