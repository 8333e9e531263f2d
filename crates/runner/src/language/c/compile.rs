//! Calls the compiler of C or C++.

use std::path::Path;

use super::headers::{self, Headers, STAND_IN};
use super::implied::Implied;
use super::leniency::{self, Repairs};
use super::{call, host, is_clang, shortfall};
use crate::build::{BuildError, Files, Job, Purpose};
use crate::cache::Entry;
use crate::form::Form;
use crate::language::{Language, native};

const OBJECT: &str = "harness.o";
const VARIANT: Files = &[("variant.c", include_str!("../../../harness/variant.c"))];
const THREADS: [&str; 3] = ["thread", "jthread", "async"];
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
    /// What follows the source, to call its function.
    epilogue: String,
    /// The parts of the harness that are linked with it. Each is compiled once for all sources.
    objects: Vec<Files<'static>>,
    dialect: String,
    stack: Option<String>,
}

impl<'a> Compilation<'a> {
    pub fn of(job: &'a Job) -> Result<Self, BuildError> {
        let headers = Headers::of(job)?;
        job.require_function(headers.sources())?;
        let function = job.recipe.function.as_ref();
        let epilogue = function.map(|function| call::epilogue(job, function));
        let objects = [
            host::source(job),
            function.map(|_| call::RUNTIME),
            job.has_variants().then_some(VARIANT),
        ];
        Ok(Self {
            job,
            headers,
            epilogue: epilogue.transpose()?.unwrap_or_default(),
            objects: objects.into_iter().flatten().collect(),
            dialect: dialect(job),
            stack: native::stack_flag(job.megabytes, false),
        })
    }

    /// The executable, from the cache if it has been made before.
    pub fn cached(&self) -> Result<Entry, BuildError> {
        let job = self.job;
        let identity = job.toolchain.identity();
        let flags = self.flags().join(" ");
        let implied = Implied::of(job, self.headers.sources());
        let text = self.text(&implied, &Repairs::default());
        let stack = self.stack.as_deref().unwrap_or_default();
        let harness = self.objects.iter().copied().flatten().map(|file| file.1);
        let parts = [&identity, &flags, &text, implied.latitude(), stack];
        let parts = parts.into_iter().chain(harness).map(str::as_bytes);
        let key: Vec<&[u8]> = parts.chain(self.headers.contents()).collect();
        job.cache
            .entry(&key, job.cancel, |folder| self.make(implied, folder))
    }

    /// Compiles it, and again for as long as the errors are those that the judge would not give.
    fn make(&self, mut implied: Implied, folder: &Path) -> Result<(), BuildError> {
        let mut repairs = Repairs::default();
        loop {
            let messages = match self.link(&implied, &repairs, folder) {
                Ok(()) => return Ok(implied.record(folder)?),
                Err(BuildError::Refused(messages)) => messages,
                Err(error) => return Err(error),
            };
            if banrye_text::first_line(&messages).contains(&self.dialect) {
                return Err(BuildError::UnknownStandard(standard(self.job).into()));
            }
            let may_differ = self.job.language == Language::Cpp
                && ((self.is_recent() && repairs.rewrite_lambdas(self.job.syntax))
                    || repairs.learn(&messages)
                    || implied.learn(&messages));
            if !may_differ {
                return Err(self.refusal(leniency::without_note_on_flags(&messages)));
            }
        }
    }

    fn is_recent(&self) -> bool {
        standard(self.job) == "c++23"
    }

    fn refusal(&self, messages: &str) -> BuildError {
        match shortfall::in_messages(messages, self.is_recent()) {
            Some(message) if self.job.recipe.function.is_some() => {
                BuildError::Shortfall(message.into())
            }
            _ => BuildError::Refused(messages.into()).or_missing_package(headers::missing_library),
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
            Purpose::Variants if is_clang(self.job.toolchain) => &["-O0", "-ferror-limit=0"],
            Purpose::Variants => &["-O0", "-fno-diagnostics-show-caret"],
        });
        // Most of testlib is then never optimised, which halves the time of a build.
        if self.job.recipe.purpose == Purpose::Tool && !is_clang(self.job.toolchain) {
            flags.push("-fwhole-program");
        }
        flags.extend(leniency::flags(self.job));
        flags
    }

    /// The source under the user's own name for it, with what calls its function.
    fn text(&self, implied: &Implied, repairs: &Repairs) -> String {
        let job = self.job;
        let name = job
            .name()
            .replace('\\', "/")
            .replace(|c: char| c == '"' || c.is_control(), "?");
        let source = job.text(repairs.edits(job.syntax));
        let own = format!("{}#line 1 \"{name}\"\n{source}\n", repairs.prologue());
        match job.recipe.function {
            Some(_) => [&implied.prologue(), call::PROLOGUE, &own, &self.epilogue].concat(),
            None => own,
        }
    }

    /// A static program, which is what the judge builds, starts in a third of the time. But before
    /// glibc 2.34, one that starts a thread of C++ crashes.
    fn may_be_static(&self) -> bool {
        let syntax = self.job.syntax;
        self.job.recipe.purpose != Purpose::Sanitized
            && !cfg!(target_os = "macos")
            && !(cfg!(target_os = "linux") && THREADS.iter().any(|name| syntax.may_mention(name)))
    }

    fn object(&self, files: Files) -> Result<Entry, BuildError> {
        let arguments = ["-O2", "-fPIC", "-c", "-x", "c", files[0].0, "-o", OBJECT];
        let object = self.job.cached(files, &arguments);
        object.map_err(BuildError::in_own_code)
    }

    fn link(&self, implied: &Implied, repairs: &Repairs, folder: &Path) -> Result<(), BuildError> {
        let job = self.job;
        let main = format!("main.{}", job.language.extension());
        let flags = self.flags();
        let precompiled = self.headers.precompiled(&flags, implied.has_headers());
        let objects = self.objects.iter().map(|files| self.object(files));
        let objects: Vec<Entry> = objects.collect::<Result<_, _>>()?;
        let mut words = job.toolchain.command(&flags);
        words.extend(self.headers.search_flags(precompiled.as_ref()));
        words.extend(objects.iter().map(|it| it.folder.join(OBJECT).into()));
        words.extend([&main, "-o", &native::output_name(), "-lm", "-pthread"].map(Into::into));
        words.extend(self.stack.iter().map(Into::into));

        let text = self.text(implied, repairs);
        let files = [(main.as_str(), text.as_str()), STAND_IN];
        if self.may_be_static() {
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
    let function = job.recipe.function.as_ref();
    let is_for_leetcode = function.is_some_and(|it| call::form(job, it) == Form::Method);
    chosen.unwrap_or(match is_cpp {
        true if is_for_leetcode => "c++23",
        true => "c++17",
        false => "c11",
    })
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
