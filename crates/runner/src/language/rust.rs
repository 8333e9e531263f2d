//! Rust.

use std::path::Path;

use banrye_syntax::{Grammar, Syntax, rust};

use super::{Facts, Installation, Support, native};
use crate::build::{BuildError, Job};
use crate::program::Program;
use crate::toolchain::{Probe, Silence, Toolchain, executable};

const MAIN: &str = "banrye_main.rs";
const RUSTUP: &str = "https://rustup.rs";

pub struct Rust;

impl Support for Rust {
    fn facts(&self) -> &Facts {
        &Facts {
            name: "Rust",
            extensions: &["rs"],
            grammar: Grammar::Rust,
            commands: &["rustc"],
            installation: Installation {
                debian: RUSTUP,
                macos: RUSTUP,
                windows: RUSTUP,
            },
            tiny_program: r#"fn main() { print!("42") }"#,
            footprint: 0,
            has_harness: false,
            has_sanitizers: false,
        }
    }

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        let sysroot = probe.first_line(&["--print", "sysroot"])?;
        let real = Path::new(&sysroot).join("bin").join(executable("rustc"));
        Ok(Toolchain {
            path: if real.exists() {
                real
            } else {
                probe.path.into()
            },
            version: probe.first_line(&["--version"])?,
        })
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        let is_msvc = job.toolchain.path.to_string_lossy().contains("msvc");
        let stack = native::stack_flag(job.megabytes, is_msvc);
        let stack = stack.map(|flag| format!("-Clink-arg={flag}"));
        let output = native::output_name();
        let mut arguments = vec!["--edition", "2021", "-O", "-Awarnings", MAIN, "-o", &output];
        arguments.extend(stack.as_deref());
        let entry = job
            .cached(&[(MAIN, &job.text([]))], &arguments)
            .map_err(|error| error.or_missing_package(|it| missing_crate(job.syntax, it)))?;
        Ok(Program {
            alias: Some((MAIN.into(), job.name())),
            ..native::program(entry, &[])
        })
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        errors.starts_with("memory allocation of ")
    }
}

/// A crate that the source imports, and that the compiler says it cannot resolve.
fn missing_crate(syntax: &Syntax, messages: &str) -> Option<String> {
    let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
    let is_unresolved = |line: &&str| codes.iter().any(|code| line.starts_with(code));
    let unresolved: Vec<&str> = messages.lines().filter(is_unresolved).collect();
    let is_named = |root: &&str| {
        unresolved
            .iter()
            .any(|it| it.contains(&format!("`{root}`")))
    };
    rust::imported_roots(syntax).find(is_named).map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_root_of_an_import_can_be_a_missing_crate() {
        let syntax = Syntax::parse(
            "use std::colections::X; use proconio::input;",
            Grammar::Rust,
        );
        let missing = |message| missing_crate(&syntax, message);
        let unresolved = "error[E0432]: unresolved import `proconio`";
        assert_eq!(missing(unresolved).as_deref(), Some("proconio"));
        assert_eq!(
            missing("error[E0432]: unresolved import `std::colections`"),
            None
        );
        assert_eq!(missing("error[E0433]: use of unlinked crate `io`"), None);
    }
}
