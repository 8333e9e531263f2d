//! Rust.

use super::{NAME, stack_flag};
use crate::build::{BuildError, Job};
use crate::program::Program;
use crate::toolchain::executable;

const MAIN: &str = "banrye_main.rs";

pub fn build(job: &Job) -> Result<Program, BuildError> {
    let is_msvc = job.toolchain.path.to_string_lossy().contains("msvc");
    let stack = stack_flag(job.megabytes, is_msvc).map(|flag| format!("-Clink-arg={flag}"));
    let output = executable(NAME);
    let mut arguments = vec!["--edition", "2021", "-O", "-Awarnings", MAIN, "-o", &output];
    arguments.extend(stack.as_deref());
    let entry = job.cached(&[(MAIN, &job.source.text)], &arguments)?;
    Ok(Program {
        alias: Some((MAIN.into(), job.name())),
        ..super::program(entry, &[])
    })
}
