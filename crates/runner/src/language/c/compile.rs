//! Calls the compiler of C or C++.

use std::path::Path;

use super::call;
use super::headers::{self, Headers, STAND_IN};
use super::leniency::{self, Repairs};
use crate::build::{BuildError, Job, Purpose};
use crate::cache::Entry;
use crate::language::{Language, native};

const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-sanitize=nonnull-attribute",
    "-D_GLIBCXX_ASSERTIONS",
];

pub struct Compilation<'a> {
    job: &'a Job<'a>,
    headers: Headers<'a>,
    dialect: String,
    stack: Option<String>,
}

impl<'a> Compilation<'a> {
    pub fn of(job: &'a Job) -> Result<Self, BuildError> {
        let headers = Headers::of(job)?;
        job.require_function(headers.sources())?;
        Ok(Self {
            job,
            headers,
            dialect: dialect(job),
            stack: native::stack_flag(job.megabytes, false),
        })
    }

    /// The executable, from the cache if it has been made before.
    pub fn cached(&self) -> Result<Entry, BuildError> {
        let job = self.job;
        let identity = job.toolchain.identity();
        let flags = self.flags().join(" ");
        let text = self.text(&Repairs::default());
        let stack = self.stack.as_deref().unwrap_or_default();
        let parts = [&identity, &flags, &text, call::STREAMS.1, stack].map(str::as_bytes);
        let key: Vec<&[u8]> = parts.into_iter().chain(self.headers.contents()).collect();
        job.cache
            .entry(&key, job.cancel, |folder| self.make(folder))
    }

    /// Compiles it, and again for as long as the errors are those that the judge would not give.
    fn make(&self, folder: &Path) -> Result<(), BuildError> {
        let mut repairs = Repairs::default();
        loop {
            let messages = match self.link(&self.text(&repairs), folder) {
                Err(BuildError::Refused(messages)) => messages,
                result => return result,
            };
            if banrye_text::first_line(&messages).contains(&self.dialect) {
                return Err(BuildError::UnknownStandard(standard(self.job).into()));
            }
            if self.job.language == Language::C || !repairs.learn(&messages) {
                let refusal = BuildError::Refused(messages);
                return Err(refusal.or_missing_package(headers::missing_library));
            }
        }
    }

    fn flags(&self) -> Vec<&str> {
        let mut flags = vec![self.dialect.as_str(), "-w", "-DONLINE_JUDGE", "-DBOJ"];
        flags.extend(match self.job.recipe.purpose {
            Purpose::Judged => &["-O2"][..],
            // On Windows, testlib would otherwise refuse every input whose lines do not end in
            // CRLF.
            Purpose::Tool => &["-O1", "-DFOR_LINUX"],
            Purpose::Sanitized => &SANITIZERS,
        });
        flags.extend(leniency::flags(self.job));
        flags
    }

    /// The source under the user's own name for it, with what calls its function.
    fn text(&self, repairs: &Repairs) -> String {
        let job = self.job;
        let name = job
            .name()
            .replace('\\', "/")
            .replace(|c: char| c == '"' || c.is_control(), "?");
        let source = job.text(repairs.edits(job.syntax));
        let own = format!("{}#line 1 \"{name}\"\n{source}\n", repairs.prologue());
        match &job.recipe.function {
            Some(function) => {
                [call::PROLOGUE, &own, &call::epilogue(job.syntax, function)].concat()
            }
            None => own,
        }
    }

    fn link(&self, text: &str, folder: &Path) -> Result<(), BuildError> {
        let job = self.job;
        let main = format!("main.{}", job.language.extension());
        let flags = self.flags();
        let precompiled = self.headers.precompiled(&flags);
        let mut words = job.toolchain.command(&flags);
        words.extend(self.headers.search_flags(precompiled.as_ref()));
        words.extend(job.recipe.function.as_ref().map(|_| call::STREAMS.0.into()));
        words.extend([&main, "-o", &native::output_name(), "-lm", "-pthread"].map(Into::into));
        words.extend(self.stack.iter().map(Into::into));

        let files = [(main.as_str(), text), call::STREAMS, STAND_IN];
        // A static program, which is what the judge builds, starts in a third of the time.
        if job.recipe.purpose != Purpose::Sanitized && !cfg!(target_os = "macos") {
            match job.compile(&files, [&words[..], &["-static".into()]].concat(), folder) {
                Err(BuildError::Refused(messages)) if messages.contains("cannot find -l") => {}
                result => return result,
            }
        }
        job.compile(&files, words, folder)
    }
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

/// Judges allow GNU's extensions. Compilers that predate the name c++23 know it as c++2b, and later
/// ones still do.
fn dialect(job: &Job) -> String {
    format!(
        "-std={}",
        standard(job)
            .replace("c++23", "c++2b")
            .replacen('c', "gnu", 1)
    )
}
