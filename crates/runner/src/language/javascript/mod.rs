//! JavaScript, on Node. Its build is a check of its syntax.

mod call;
mod host;
mod imports;
mod trace;

use std::ffi::OsString;
use std::path::Path;

use banrye_syntax::{Edit, Grammar, javascript};
use serde_json::json;

use self::call::Call;
use super::{Facts, Installation, Memory, Support, between};
use crate::build::{BuildError, Job};
use crate::program::Program;
use crate::protocol::Command;
use crate::remark::Remark;
use crate::toolchain::{Probe, Silence, Toolchain};

/// Node's own stack on Windows is fixed at 8 MB, and V8 must not be told that it has more.
const STACK: &str = if cfg!(windows) {
    "--stack-size=7000"
} else if cfg!(target_os = "macos") {
    "--stack-size=60000"
} else {
    "--stack-size=65536"
};

const VARIANT: &str = include_str!("../../../harness/variant.cjs");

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

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        Toolchain::as_it_reports(probe, &["-p", r"process.execPath + '\n' + process.version"])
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
            .filter_map(|specifier| imports::neighbour(job.source.folder.as_ref()?, &specifier))
            .unzip();
        let call = Call::of(job);
        let mut text = job.text(edits.into_iter().chain(imports::imported_packages(job)?));
        let epilogue = call.as_ref().map(Call::epilogue).unwrap_or_default();
        if job.has_variants() {
            // The source stays in the text, where a host looks for the globals that it uses.
            let (epilogue, source) = (json!(epilogue), json!(text));
            text = format!("{VARIANT}exports.run({epilogue});\n{source};\n");
        } else {
            text += &epilogue;
        }
        // It is the source as written that is checked, since an edit may have taken out an error.
        let files = [
            (written, job.source.text.as_str()),
            (main, &text),
            call::HARNESS,
        ];
        let entry = job.cached(&[&files, host::FILES].concat(), &["--check", written])?;

        let packages = job.source.folder.as_deref().and_then(imports::package_path);
        let packages = packages.map(|folders| ("NODE_PATH".into(), folders));
        let environment = Vec::from_iter(
            packages
                .into_iter()
                .chain(call.as_ref().map(Call::environment)),
        );
        let node = |megabytes: u64, words: Vec<OsString>| {
            let heap = format!("--max-old-space-size={megabytes}");
            Command {
                words: [job.toolchain.command(&[STACK, &heap]), words].concat(),
                environment: environment.clone(),
            }
        };
        let path = |name: &str| entry.folder.join(name).into_os_string();
        let (fresh, in_host) = match call {
            Some(_) => (
                vec!["--require".into(), path(call::HARNESS.0), path(main)],
                vec![path(host::FILES[0].0), path(call::HARNESS.0), path(main)],
            ),
            None => (vec![path(main)], vec![path(host::FILES[0].0), path(main)]),
        };
        let can_host = !is_module && neighbours.is_empty() && host::can_run(job);
        let mut remarks = Vec::from_iter(Remark::of_neighbours(neighbours));
        remarks.extend(call.iter().flat_map(Call::remarks));
        Ok(Program {
            command: node(job.megabytes, fresh),
            host: can_host.then(|| node(host::heap(job), in_host)),
            alias: Some((entry.folder.join(main), job.name())),
            remarks,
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

    fn shortened(&self, errors: String) -> String {
        trace::shortened(&errors)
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
