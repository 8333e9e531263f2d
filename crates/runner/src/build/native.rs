//! C, C++ and Rust.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::{self, Path, PathBuf};

use banrye_text::signature::{Kind, Signature, Type};

use super::{BuildError, Job, Purpose};
use crate::cache::Entry;
use crate::language::Language;
use crate::program::Program;
use crate::protocol::Command;
use crate::source::pattern;
use crate::toolchain::executable;

const GLUE: &str = include_str!("../../harness/call.hpp");
const STREAMS: &str = include_str!("../../harness/streams.cpp");
const EVERY_HEADER: &str = "bits/stdc++.h";
const STAND_IN: (&str, &str) = ("last/bits/stdc++.h", include_str!("../../harness/stdc++.h"));
const TESTLIB: &str = "testlib.h";

const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-sanitize=nonnull-attribute",
    "-D_GLIBCXX_ASSERTIONS",
];
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub fn c_family(job: &Job) -> Result<Program, BuildError> {
    let is_cpp = job.language == Language::Cpp;
    let chosen = job.recipe.standard.as_deref().filter(|standard| standard.contains("++") == is_cpp);
    let standard = chosen.unwrap_or(if is_cpp { "c++17" } else { "c11" });
    // Compilers that predate the name c++23 know it as c++2b, and later ones still do.
    let dialect = format!(
        "-std={}",
        standard.replacen("c++23", "c++2b", 1).replacen('c', "gnu", usize::from(standard.starts_with('c')))
    );
    let mut flags = vec![dialect.as_str(), "-w", "-DONLINE_JUDGE", "-DBOJ"];
    flags.extend(match job.recipe.purpose {
        Purpose::Judged => &["-O2"][..],
        Purpose::Tool => &["-O1"],
        Purpose::Sanitized => &SANITIZERS,
    });

    let folder = path::absolute(job.path)?.parent().map(PathBuf::from).unwrap_or_default();
    let search: Vec<&Path> = [folder.as_path()].into_iter().chain(job.recipe.testlib.as_deref()).collect();
    let mut headers = BTreeMap::new();
    find_headers(&job.source.text, &search, &mut headers);
    let first_include =
        pattern(r#"#\s*include\s*[<"]([^>"]+)"#).captures(&job.source.text).map(|found| found[1].to_owned());
    if pattern(r#"(?m)^\s*#\s*include\s*[<"]testlib\.h"#).is_match(&job.source.text)
        && !headers.contains_key(TESTLIB)
    {
        return Err(BuildError::NoTestlib);
    }

    let name = job.name().replace('\\', "/").replace(|c: char| c == '"' || c.is_control(), "?");
    let text = match &job.recipe.function {
        Some(function) => format!(
            "#define main banrye_unused_main\n#line 1 \"{name}\"\n{}\n{}",
            job.source.text,
            call(job, function)
        ),
        None => format!("#line 1 \"{name}\"\n{}\n", job.source.text),
    };
    let (identity, joined, stack) =
        (job.toolchain.identity(), flags.join(" "), stack_flag(job.megabytes, ""));
    let mut key = [identity.as_bytes(), joined.as_bytes(), text.as_bytes(), STREAMS.as_bytes()].to_vec();
    key.extend(headers.values().map(Vec::as_slice).chain(stack.iter().map(String::as_bytes)));
    let entry = job.cache.entry(&key, |built| {
        let header = first_include.filter(|header| {
            is_cpp
                && !job.toolchain.version.contains("clang")
                && [EVERY_HEADER, TESTLIB].contains(&header.as_str())
        });
        let precompiled =
            header.and_then(|header| precompile(job, &flags, &header, headers.get(&header)).ok());
        let search: Vec<&Path> =
            precompiled.iter().map(|entry| entry.folder.as_path()).chain(search).collect();
        let file = if is_cpp { "main.cpp" } else { "main.c" };
        let mut words = job.toolchain.command(flags.iter().copied());
        for (position, &path) in search.iter().enumerate() {
            // The source's own folder is for quoted names only: a file there called `queue` is not <queue>.
            let is_own =
                position == usize::from(precompiled.is_some()) && job.recipe.purpose != Purpose::Tool;
            words.extend([if is_own { "-iquote" } else { "-I" }.into(), path.into()]);
        }
        words.extend(job.recipe.function.iter().map(|_| "streams.cpp".into()));
        words.extend(
            ["-idirafter", "last", file, "-o", &executable("program"), "-lm", "-pthread"].map(OsString::from),
        );
        words.extend(stack.iter().map(Into::into));
        let compile = |words: Vec<OsString>| {
            job.compile(&[(file, &text), ("streams.cpp", STREAMS), STAND_IN], words, built)
        };
        // A static program, which is what the judge builds, starts in a third of the time.
        let is_static = job.recipe.purpose != Purpose::Sanitized && !cfg!(target_os = "macos");
        match compile(words.iter().cloned().chain(is_static.then(|| "-static".into())).collect()) {
            Err(BuildError::Refused(messages)) if messages.contains("cannot find -l") => compile(words),
            Err(BuildError::Refused(messages))
                if messages.lines().next().is_some_and(|line| line.contains(&dialect)) =>
            {
                Err(BuildError::UnknownStandard(standard.into()))
            }
            result => result,
        }
    })?;
    let mut program = binary(entry);
    if job.recipe.purpose == Purpose::Sanitized {
        program.command.environment =
            SANITIZER_OPTIONS.map(|(name, options)| (name.into(), options.into())).into();
    }
    Ok(Program { tokens: job.recipe.function.clone(), ..program })
}

pub fn rust(job: &Job) -> Result<Program, BuildError> {
    let (output, stack) = (executable("program"), stack_flag(job.megabytes, "-Clink-arg="));
    let is_msvc = job.toolchain.path.to_string_lossy().contains("msvc");
    let stack =
        if is_msvc { Some(format!("-Clink-arg=/STACK:{}", job.megabytes.min(1024) << 20)) } else { stack };
    let arguments = ["--edition", "2021", "-O", "-Awarnings", "banrye_main.rs", "-o", &output];
    let words = job.toolchain.command(arguments.into_iter().chain(stack.as_deref()));
    let (identity, text) = (job.toolchain.identity(), &job.source.text);
    let key = [identity.as_bytes(), text.as_bytes(), stack.as_deref().unwrap_or_default().as_bytes()];
    let entry = job.cache.entry(&key, |built| job.compile(&[("banrye_main.rs", text)], words, built))?;
    Ok(Program { alias: Some(("banrye_main.rs".into(), job.name())), ..binary(entry) })
}

fn binary(entry: Entry) -> Program {
    let words = vec![entry.folder.join(executable("program")).into()];
    Program {
        command: Command { words, environment: Vec::new() },
        _entries: vec![entry],
        ..Program::default()
    }
}

/// Windows fixes the size of the stack when it links, and macOS lets a limit raise it to 64 MB only.
fn stack_flag(megabytes: u64, prefix: &str) -> Option<String> {
    match std::env::consts::OS {
        "windows" => Some(format!("{prefix}-Wl,--stack,{}", megabytes.min(1024) << 20)),
        "macos" => Some(format!("{prefix}-Wl,-stack_size,{:#x}", megabytes.min(512) << 20)),
        _ => None,
    }
}

/// Reads the user's own headers that a text includes, because the build depends on them.
fn find_headers(text: &str, search: &[&Path], found: &mut BTreeMap<String, Vec<u8>>) {
    for include in pattern(r#"(?m)^\s*#\s*include\s*(?:"([^"]+)"|<(testlib\.h)>)"#).captures_iter(text) {
        let name = include.iter().skip(1).flatten().map(|name| name.as_str()).collect::<String>();
        let path = search.iter().map(|folder| folder.join(&name)).find(|path| path.is_file());
        if let Some(bytes) = path.filter(|_| !found.contains_key(&name)).and_then(|path| fs::read(path).ok())
        {
            let inner =
                if name == TESTLIB { String::new() } else { String::from_utf8_lossy(&bytes).into_owned() };
            found.insert(name, bytes);
            find_headers(&inner, search, found);
        }
    }
}

/// A folder in which GCC finds `header` precompiled. Where that does not fit, GCC goes on to the real one.
fn precompile(
    job: &Job,
    flags: &[&str],
    header: &str,
    content: Option<&Vec<u8>>,
) -> Result<Entry, BuildError> {
    let text = content.map_or_else(
        || format!("#include <{header}>\n"),
        |bytes| String::from_utf8_lossy(bytes).into_owned(),
    );
    let (identity, joined) = (job.toolchain.identity(), flags.join(" "));
    job.cache.entry(&[identity.as_bytes(), joined.as_bytes(), header.as_bytes(), text.as_bytes()], |folder| {
        let words = job.toolchain.command(flags.iter().copied().chain([
            "-pthread",
            "-x",
            "c++-header",
            "header.h",
            "-o",
            "header.gch",
        ]));
        job.compile(&[("header.h", &text)], words, folder)?;
        fs::create_dir(folder.join("bits"))?;
        Ok(fs::rename(folder.join("header.gch"), folder.join(format!("{header}.gch")))?)
    })
}

/// A `main` that calls the function. It follows the source, so the source's macros are undone first.
fn call(job: &Job, function: &Signature) -> String {
    let mut text = String::from("#line 1 \"the call of the function\"\n#undef main\n");
    for defined in pattern(r"(?m)^\s*#\s*define\s+(\w+)").captures_iter(&job.source.code()) {
        let _ = writeln!(text, "#undef {}", &defined[1]);
    }
    text += GLUE;
    text += "int main() {\n";
    for (position, (_, of_type)) in function.arguments.iter().enumerate() {
        let _ =
            writeln!(text, "    {} banrye_{position}; banrye::get(banrye_{position});", type_name(*of_type));
    }
    let arguments: Vec<String> =
        (0..function.arguments.len()).map(|position| format!("banrye_{position}")).collect();
    text + &format!(
        "    banrye::put({}({}));\n    banrye::finish();\n}}\n",
        function.name,
        arguments.join(", ")
    )
}

fn type_name(Type { kind, dimensions }: Type) -> String {
    let scalar = match kind {
        Kind::Int => "int",
        Kind::Long => "long long",
        Kind::Double => "double",
        Kind::Bool => "bool",
        Kind::String => "std::string",
    };
    format!("{}{scalar}{}", "std::vector<".repeat(dimensions), ">".repeat(dimensions))
}
