//! Python and JavaScript, whose build is a check of their syntax.

use std::ffi::OsString;

use super::{BuildError, Job};
use crate::program::Program;
use crate::protocol::Command;
use crate::source::pattern;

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
const NEEDS_A_PROCESS: &str =
    r"\b(multiprocessing|subprocess|concurrent|fork|system|popen|getppid|process_time|resource|ctypes)\b";

pub fn python(mut job: Job) -> Result<Program, BuildError> {
    // The copy is UTF-8, whatever the original declares.
    let declaration = pattern(r"^((?:.*\n)?[ \t]*#.*?)coding[:=]");
    job.source.text = declaration.replace(&job.source.text, "${1}was in").into_owned();
    let files = [
        ("Main.py", job.source.text.as_str()),
        ("banrye_call.py", PYTHON_CALL),
        ("banrye_host.py", PYTHON_HOST),
    ];
    let identity = job.toolchain.identity();
    let key = [identity.as_str(), files[0].1, files[1].1, files[2].1].map(str::as_bytes);
    let entry = job.cache.entry(&key, |folder| {
        job.compile(&files, job.toolchain.command(["-I", "-W", "ignore", "-c", CHECK_SYNTAX]), folder)
    })?;

    let python = |script: &str, arguments: &[OsString]| {
        let mut words = job.toolchain.command(["-W", "ignore"]);
        words.extend([entry.folder.join(script).into()].into_iter().chain(arguments.iter().cloned()));
        Command {
            words,
            environment: PYTHON_ENVIRONMENT.map(|(name, value)| (name.into(), value.into())).into(),
        }
    };
    let main = entry.folder.join("Main.py");
    let call: Vec<OsString> = match &job.recipe.function {
        Some(function) => [main.clone().into(), (&function.name).into()].into(),
        None => [main.clone().into(), "".into()].into(),
    };
    let code = job.source.code();
    let imports = pattern(r"(?m)^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, \t]+))");
    let imported = imports.captures_iter(&code).filter_map(|found| found.get(1).or(found.get(2)));
    let modules = imported
        .flat_map(|names| names.as_str().split(',').filter_map(|name| name.split_whitespace().next()));
    let in_host: Vec<OsString> = call.iter().cloned().chain(modules.map(Into::into)).collect();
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

pub fn javascript(job: &Job) -> Result<Program, BuildError> {
    let is_module = job.mentions(r#"(?m)^\s*(import\s[^(]*["']|export\s)"#)
        || job.path.extension().is_some_and(|it| it == "mjs");
    let file = if is_module { "Main.mjs" } else { "Main.cjs" };
    let text = match &job.recipe.function {
        Some(function) => format!("{}\n;globalThis.banryeCall({});\n", job.source.text, function.name),
        None => job.source.text.clone(),
    };
    let identity = job.toolchain.identity();
    let key = [identity.as_str(), file, &text, NODE_CALL].map(str::as_bytes);
    let files = [(file, text.as_str()), ("call.cjs", NODE_CALL)];
    let entry = job
        .cache
        .entry(&key, |folder| job.compile(&files, job.toolchain.command(["--check", file]), folder))?;

    // Node's own stack on Windows is fixed at 8 MB, and V8 must not be told that it has more.
    let stack = if cfg!(windows) {
        "--stack-size=7000"
    } else if cfg!(target_os = "macos") {
        "--stack-size=60000"
    } else {
        "--stack-size=65536"
    };
    let mut words = job.toolchain.command([stack, &format!("--max-old-space-size={}", job.megabytes)]);
    if job.recipe.function.is_some() {
        words.extend(["--require".into(), entry.folder.join("call.cjs").into()]);
    }
    words.push(entry.folder.join(file).into());
    Ok(Program {
        command: Command { words, environment: Vec::new() },
        alias: Some((entry.folder.join(file), job.name())),
        _entries: vec![entry],
        ..Program::default()
    })
}
