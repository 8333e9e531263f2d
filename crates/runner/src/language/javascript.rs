//! JavaScript, on Node. Its build is a check of its syntax.

use std::path::{Path, PathBuf};

use banrye_syntax::javascript::{self, Specifier};
use banrye_syntax::{Edit, Grammar};

use super::{Facts, Installation, Memory, Support, between};
use crate::build::{BuildError, Job};
use crate::program::Program;
use crate::protocol::Command;
use crate::remark::Remark;
use crate::toolchain::Toolchain;

const CALL: (&str, &str) = ("call.cjs", include_str!("../../harness/call.cjs"));

/// Node's own stack on Windows is fixed at 8 MB, and V8 must not be told that it has more.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7000"
} else if cfg!(target_os = "macos") {
    "--stack-size=60000"
} else {
    "--stack-size=65536"
};

pub struct JavaScript;

impl Support for JavaScript {
    fn facts(&self) -> &Facts {
        &Facts {
            name: "JavaScript",
            extensions: &["js", "cjs", "mjs"],
            grammar: Grammar::JavaScript,
            commands: &["node", "nodejs"],
            installation: Installation {
                debian: "sudo apt install nodejs",
                macos: "brew install node",
                windows: "winget install OpenJS.NodeJS.LTS",
            },
            tiny_program: "console.log(42)",
            footprint: 16,
            has_harness: true,
            has_sanitizers: false,
        }
    }

    fn probe(&self, found: &Path) -> Option<Toolchain> {
        Toolchain::as_it_reports(found, &["-p", r"process.execPath + '\n' + process.version"])
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        job.require_function([])?;
        let is_module = javascript::is_module(job.syntax)
            || job.source.name.extension().is_some_and(|it| it == "mjs");
        let (written, main) = match is_module {
            true => ("Written.mjs", "Main.mjs"),
            false => ("Written.cjs", "Main.cjs"),
        };
        let (neighbours, edits): (Vec<String>, Vec<Edit>) = javascript::specifiers(job.syntax)
            .filter_map(|specifier| neighbour(job.source.folder.as_ref()?, &specifier))
            .unzip();
        let mut text = job.text(edits);
        if let Some(function) = &job.recipe.function {
            text += &format!("\n;globalThis.banryeCall({});\n", function.name);
        }
        // It is the source as written that is checked, since an edit may have taken out an error.
        let files = [(written, job.source.text.as_str()), (main, &text), CALL];
        let entry = job.cached(&files, &["--check", written])?;

        let heap = format!("--max-old-space-size={}", job.megabytes);
        let mut words = job.toolchain.command(&[STACK, &heap]);
        if job.recipe.function.is_some() {
            words.extend(["--require".into(), entry.folder.join(CALL.0).into()]);
        }
        words.push(entry.folder.join(main).into());
        let mut command = Command::new(words);
        let packages = job.source.folder.as_deref().and_then(package_folders);
        (command.environment).extend(packages.map(|folders| ("NODE_PATH".into(), folders)));
        Ok(Program {
            command,
            alias: Some((entry.folder.join(main), job.name())),
            remarks: Vec::from_iter(Remark::of_neighbours(neighbours)),
            _entries: vec![entry],
            ..Program::default()
        })
    }

    /// It is held to its heap. A collector that is in no hurry is not the program's fault.
    fn memory(&self, megabytes: u64) -> Memory {
        Memory {
            resident: megabytes * 5 / 4 + 128,
            stack: megabytes.max(128),
        }
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        errors.contains("JavaScript heap out of memory")
    }

    fn missing_package<'a>(&self, errors: &'a str) -> Option<&'a str> {
        let name = |line| {
            between(line, "Error: Cannot find module '", "'").or(between(
                line,
                "[ERR_MODULE_NOT_FOUND]: Cannot find package '",
                "'",
            ))
        };
        let name = errors.lines().find_map(name)?;
        // A path names a file of the user's own, which the judge would lack as well.
        let is_path = name.starts_with(['.', '/']) || Path::new(name).is_absolute();
        (!is_path).then_some(name)
    }
}

/// For a relative specifier that leads to a file: its text, and the edit that makes it absolute.
/// The file is loaded from where it lies, so Node finds what it needs in turn by its own rules.
fn neighbour(folder: &Path, specifier: &Specifier) -> Option<(String, Edit)> {
    let name = specifier.text();
    let is_relative = name.starts_with("./") || name.starts_with("../");
    let exists = |ending| folder.join(format!("{name}{ending}")).exists();
    if !is_relative || !["", ".js", ".json"].into_iter().any(exists) {
        return None;
    }
    let absolute = match specifier.is_required {
        true => format!("{}/{name}", folder.to_str()?),
        false => format!("{}/{name}", file_url(folder.to_str()?)),
    };
    let literal = serde_json::Value::from(absolute).to_string();
    let name = name.trim_start_matches("./");
    Some((name.into(), specifier.replaced_by(&literal)))
}

fn file_url(path: &str) -> String {
    let escapes = [("%", "%25"), ("#", "%23"), ("?", "%3F")];
    let escaped = (escapes.iter()).fold(path.to_owned(), |path, (old, new)| path.replace(old, new));
    format!("file:///{}", escaped.trim_start_matches('/'))
}

/// Where `require` would look for packages if the source were run where it lies.
fn package_folders(folder: &Path) -> Option<std::ffi::OsString> {
    let beside = folder.ancestors().map(|it| it.join("node_modules"));
    let mut folders: Vec<PathBuf> = beside.filter(|it| it.is_dir()).collect();
    folders.extend(
        std::env::var_os("NODE_PATH")
            .iter()
            .flat_map(std::env::split_paths),
    );
    std::env::join_paths(folders).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_can_be_missing_and_a_path_cannot() {
        for (errors, missing) in [
            ("\nError: Cannot find module 'lodash'\n", Some("lodash")),
            (
                "Error [ERR_MODULE_NOT_FOUND]: Cannot find package '@a/b' imported from c",
                Some("@a/b"),
            ),
            ("Error: Cannot find module './tools'", None),
            (
                "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/a'",
                None,
            ),
        ] {
            assert_eq!(JavaScript.missing_package(errors), missing, "{errors}");
        }
    }
}
