//! C and C++.

mod call;
mod compile;
mod headers;
mod host;
mod implied;
mod leniency;
mod shortfall;

use banrye_syntax::{Grammar, c};

use self::compile::Compilation;
use super::{Facts, Installation, Support, native};
use crate::build::{BuildError, Job, Purpose};
use crate::cache::Entry;
use crate::program::Program;
use crate::remark::Remark;
use crate::toolchain::{Probe, Silence, Toolchain};

const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:allocator_may_return_null=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// One of the two languages.
pub struct Family(Facts);

pub const C: Family = Family(Facts {
    name: "C",
    extensions: &["c"],
    grammar: Grammar::C,
    commands: &["gcc", "clang", "cc"],
    installation: Installation {
        debian: "sudo apt install g++",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    },
    tiny_program: "#include <stdio.h>\nint main(void) { puts(\"42\"); }",
    footprint: 0,
    has_harness: true,
    has_sanitizers: true,
});

pub const CPP: Family = Family(Facts {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    grammar: Grammar::Cpp,
    commands: &["g++", "clang++", "c++"],
    tiny_program: "#include <iostream>\nint main() { std::cout << 42; }",
    ..C.0
});

impl Family {
    /// What GCC falls short of is given to clang, if that is installed too.
    fn executable(&self, job: &Job) -> Result<Entry, BuildError> {
        let shortfall = match Compilation::of(job)?.cached() {
            Err(error @ BuildError::Shortfall(_)) if !is_clang(job.toolchain) => error,
            built => return built,
        };
        let found = which::which("clang++").ok();
        let clang = found.and_then(|path| self.probe(Probe::new(&path, job.cancel)).ok());
        job.cancel.check()?;
        let Some(toolchain) = &clang else {
            return Err(shortfall);
        };
        match Compilation::of(&Job { toolchain, ..*job })?.cached() {
            // It may be too old as well.
            Err(BuildError::Refused(_) | BuildError::UnknownStandard(_)) => Err(shortfall),
            built => built,
        }
    }
}

impl Support for Family {
    fn facts(&self) -> &Facts {
        &self.0
    }

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        Ok(Toolchain {
            path: probe.path.into(),
            version: probe.first_line(&["--version"])?,
        })
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        let entry = self.executable(job)?;
        let environment = match job.recipe.purpose {
            Purpose::Sanitized => &SANITIZER_OPTIONS[..],
            Purpose::Judged | Purpose::Tool | Purpose::Variants => &[],
        };
        let has_narrow_long = cfg!(windows) && c::uses_long(job.syntax);
        let mut remarks = Vec::from_iter(has_narrow_long.then_some(Remark::NarrowLong));
        if let Some((conventions, function)) = job.conventions().zip(job.recipe.function.as_ref()) {
            remarks.extend(conventions.remark_on_form(call::form(job, function)));
            remarks.extend(conventions.remark_on_imports(implied::needed_by(&entry)));
        }
        let program = native::program(entry, environment);
        Ok(Program {
            host: host::source(job).map(|_| host::command(&program.command)),
            tokens: job.recipe.function.clone(),
            remarks,
            ..program
        })
    }

    fn has_one_thread(&self) -> bool {
        true
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        errors.contains("what():  std::bad_alloc")
    }
}

/// On macOS, `gcc` is clang too.
fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.contains("clang")
}
