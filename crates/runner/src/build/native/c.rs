//! C and C++.

use std::path::Path;

use super::headers::{Headers, STAND_IN};
use super::{NAME, call, stack_flag};
use crate::build::{BuildError, Job, Purpose};
use crate::language::Language;
use crate::program::Program;
use crate::remark::Remark;
use crate::scan::pattern;
use crate::toolchain::executable;

const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-sanitize=nonnull-attribute",
    "-D_GLIBCXX_ASSERTIONS",
];
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:allocator_may_return_null=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub fn build(job: &Job) -> Result<Program, BuildError> {
    let (purpose, dialect) = (job.recipe.purpose, dialect(job));
    let mut flags = vec![dialect.as_str(), "-w", "-DONLINE_JUDGE", "-DBOJ"];
    flags.extend(match purpose {
        Purpose::Judged => &["-O2"][..],
        // On Windows, testlib would otherwise refuse every input whose lines do not end in CRLF.
        Purpose::Tool => &["-O1", "-DFOR_LINUX"],
        Purpose::Sanitized => &SANITIZERS,
    });
    let (headers, text, stack) = (
        Headers::of(job)?,
        text(job),
        stack_flag(job.megabytes, false),
    );

    let (identity, joined) = (job.toolchain.identity(), flags.join(" "));
    let mut key = [&identity, &joined, &text, call::STREAMS.1]
        .map(str::as_bytes)
        .to_vec();
    key.extend(
        headers
            .contents()
            .chain(stack.as_deref().map(str::as_bytes)),
    );
    let entry = job.cache.entry(&key, job.cancel, |folder| {
        match compile(job, &flags, &headers, &text, stack.as_deref(), folder) {
            Err(BuildError::Refused(messages))
                if banrye_text::first_line(&messages).contains(&dialect) =>
            {
                Err(BuildError::UnknownStandard(standard(job).into()))
            }
            result => result,
        }
    })?;
    let environment = if purpose == Purpose::Sanitized {
        &SANITIZER_OPTIONS[..]
    } else {
        &[]
    };
    let remarks = Vec::from_iter(
        (cfg!(windows) && uses_long(&job.source.code())).then_some(Remark::NarrowLong),
    );
    Ok(Program {
        tokens: job.recipe.function.clone(),
        remarks,
        ..super::program(entry, environment)
    })
}

fn standard<'a>(job: &Job<'a>) -> &'a str {
    let is_cpp = job.language == Language::Cpp;
    let chosen = job
        .recipe
        .standard
        .as_deref()
        .filter(|standard| standard.contains("++") == is_cpp);
    chosen.unwrap_or(if is_cpp { "c++17" } else { "c11" })
}

/// Judges allow GNU's extensions. Compilers that predate the name c++23 know it as c++2b, and later ones
/// still do.
fn dialect(job: &Job) -> String {
    format!(
        "-std={}",
        standard(job)
            .replace("c++23", "c++2b")
            .replacen('c', "gnu", 1)
    )
}

/// The source under the user's own name for it, with what calls its function.
fn text(job: &Job) -> String {
    let name = job
        .name()
        .replace('\\', "/")
        .replace(|c: char| c == '"' || c.is_control(), "?");
    let own = format!("#line 1 \"{name}\"\n{}\n", job.source.text);
    match &job.recipe.function {
        Some(function) => [call::PROLOGUE, &own, &call::epilogue(&job.source, function)].concat(),
        None => own,
    }
}

fn compile(
    job: &Job,
    flags: &[&str],
    headers: &Headers,
    text: &str,
    stack: Option<&str>,
    folder: &Path,
) -> Result<(), BuildError> {
    let main = if job.language == Language::Cpp {
        "main.cpp"
    } else {
        "main.c"
    };
    let (precompiled, output) = (headers.precompiled(flags), executable(NAME));
    let mut words = job.toolchain.command(flags);
    words.extend(headers.search_flags(precompiled.as_ref()));
    words.extend(job.recipe.function.as_ref().map(|_| call::STREAMS.0.into()));
    words.extend(
        [main, "-o", &output, "-lm", "-pthread"]
            .into_iter()
            .chain(stack)
            .map(Into::into),
    );

    let files = [(main, text), call::STREAMS, STAND_IN];
    // A static program, which is what the judge builds, starts in a third of the time.
    if job.recipe.purpose != Purpose::Sanitized && !cfg!(target_os = "macos") {
        match job.compile(&files, [&words[..], &["-static".into()]].concat(), folder) {
            Err(BuildError::Refused(messages)) if messages.contains("cannot find -l") => {}
            result => return result,
        }
    }
    job.compile(&files, words, folder)
}

/// Whether `long` stands anywhere but in `long long` or `long double`.
fn uses_long(code: &str) -> bool {
    pattern(r"\blong(\s+(?:long|double))?\b")
        .captures_iter(code)
        .any(|found| found.get(1).is_none())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_long_by_itself_is_narrow() {
        let sources = [
            "long sum;",
            "vector<long> a;",
            "unsigned long long a; long double b; int longest;",
        ];
        assert_eq!(sources.map(super::uses_long), [true, true, false]);
    }
}
