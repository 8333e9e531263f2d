//! What the languages share that are compiled to an executable.

use crate::cache::Entry;
use crate::program::Program;
use crate::protocol::Command;
use crate::toolchain::executable;

/// What every build calls its executable.
pub fn output_name() -> String {
    executable("program")
}

pub fn program(entry: Entry, environment: &[(&str, &str)]) -> Program {
    let command = Command::new(vec![entry.folder.join(output_name()).into()]).with(environment);
    Program {
        command,
        _entries: vec![entry],
        ..Program::default()
    }
}

/// Windows fixes the size of the stack when it links, and macOS lets a limit raise it to 64 MB
/// only.
pub fn stack_flag(megabytes: u64, is_msvc: bool) -> Option<String> {
    match std::env::consts::OS {
        "windows" if is_msvc => Some(format!("/STACK:{}", megabytes.min(1024) << 20)),
        "windows" => Some(format!("-Wl,--stack,{}", megabytes.min(1024) << 20)),
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", megabytes.min(512) << 20)),
        _ => None,
    }
}
