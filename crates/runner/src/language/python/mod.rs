//! Python, on CPython or PyPy. Its build is a check of its syntax.

mod hosting;
mod neighbours;
mod plan;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use banrye_syntax::{Grammar, Syntax, python};

pub(crate) use self::neighbours::imported_files;
use self::plan::Plan;
use super::{Facts, Installation, Support, between, harness_files};
use crate::build::{BuildError, Files, Job};
use crate::program::Program;
use crate::protocol::Command;
use crate::remark::Remark;
use crate::toolchain::{Probe, Silence, Toolchain};

const CALL: &str = "banrye_call.py";
const HOST: &str = "banrye_host.py";
const HARNESS: Files = harness_files!(
    "banrye_call.py",
    "banrye_channel.py",
    "banrye_host.py",
    "banrye_nodes.py",
    "banrye_resident.py",
    "banrye_run.py",
    "banrye_variant.py"
);
/// The copy that is run. No module of the user's own has this name.
const MAIN: &str = "banrye_main.py";
/// The copy that is checked. It is as it was written, since an edit may take out an error.
const WRITTEN: &str = "banrye_written.py";
/// What is run in the place of a source that has variants.
const RUN_VARIANT: &str = "__import__('banrye_variant').run(globals())";
/// Where the harness names the type of a result that JSON cannot hold.
const RESULT_TYPE: &str = "banrye-result-type";

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; name = sys.argv[1]; \
    compile(open(name, 'rb').read(), name, 'exec')";
const REPORT_ITSELF: &str = "import sys; assert sys.version_info[0] == 3; \
    print(sys.executable); print(sys.version.split()[0])";
/// A fixed hash seed gives sets of strings one order, so that a run can be repeated. PyPy would
/// take half the processor's cache for its young objects, which on a server is more than a program
/// may use.
const ENVIRONMENT: [(&str, &str); 5] = [
    ("PYPY_GC_NURSERY", "4MB"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// One implementation of the language.
pub struct Python(Facts);

pub const CPYTHON: Python = Python(Facts {
    name: "Python",
    extensions: &["py"],
    grammar: Grammar::Python,
    commands: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    installation: Installation {
        debian: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
    tiny_program: "print(42)",
    footprint: 16,
    has_harness: true,
    has_sanitizers: false,
});

pub const PYPY: Python = Python(Facts {
    name: "PyPy",
    commands: &["pypy3", "pypy"],
    installation: Installation {
        debian: "sudo apt install pypy3",
        macos: "brew install pypy3",
        windows: "https://pypy.org/download.html",
    },
    footprint: 128,
    ..CPYTHON.0
});

impl Support for Python {
    fn facts(&self) -> &Facts {
        &self.0
    }

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        Toolchain::as_it_reports(probe, &["-c", REPORT_ITSELF])
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        let neighbours = neighbours::of(job)?;
        job.require_function(neighbours.values())?;
        let written = in_utf8(&job.parse(&job.source.text));
        let text = job.text(python::drop_encoding_declaration(job.syntax));
        let modules: Vec<String> = neighbours.values().map(in_utf8).collect();
        let run = if job.has_variants() {
            RUN_VARIANT
        } else {
            &text
        };
        let mut files = vec![(WRITTEN, written.as_str()), (MAIN, run)];
        files.extend(HARNESS);
        files.extend(iter::zip(neighbours.keys(), &modules).map(|(a, b)| (a.as_str(), b.as_str())));
        let entry = job.cached(&files, &["-I", "-W", "ignore", "-c", CHECK_SYNTAX, WRITTEN])?;
        let plan = Plan::of(job, &text)?;

        let python = |script: &str, arguments: &[OsString]| {
            let mut words = job.toolchain.command(&["-W", "ignore"]);
            words.push(entry.folder.join(script).into());
            words.extend_from_slice(arguments);
            Command::new(words).with(&ENVIRONMENT)
        };
        let main = entry.folder.join(MAIN);
        let json = plan.as_ref().map(Plan::to_json).unwrap_or_default();
        let call = [main.clone().into(), json.into()];
        let sources = Vec::from_iter(iter::once(job.syntax).chain(neighbours.values()));
        let implied = plan.iter().flat_map(Plan::implied_modules);
        let variant = job.has_variants().then_some(hosting::VARIANT_MODULE);
        let hosting = hosting::arguments(&sources, implied.chain(variant));
        let mut remarks = Vec::from_iter(Remark::of_neighbours(neighbours.keys().cloned()));
        remarks.extend(plan.iter().flat_map(|plan| plan.remarks.clone()));
        Ok(Program {
            command: match plan {
                Some(_) => python(CALL, &call),
                None => python(MAIN, &[]),
            },
            host: hosting.map(|words| python(HOST, &[&call[..], &words].concat())),
            alias: Some((main, job.name())),
            remarks,
            _entries: vec![entry],
            ..Program::default()
        })
    }

    fn has_one_thread(&self) -> bool {
        true
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        errors.trim_end().ends_with("\nMemoryError")
    }

    fn missing_package<'a>(&self, errors: &'a str) -> Option<&'a str> {
        let mut lines = errors.lines().rev();
        let raised = lines.find(|line| line.contains("Error"))?;
        let name = between(raised, "ModuleNotFoundError: No module named '", "'")?;
        // With a dot, the package is there and has no such module.
        (!name.contains('.')).then_some(name)
    }

    fn remarks(&self, scratch: &Path) -> Vec<Remark> {
        let name = File::open(scratch.join(RESULT_TYPE))
            .and_then(|file| io::read_to_string(file.take(200)));
        Vec::from_iter(name.map(Remark::ResultType))
    }
}

/// Every copy is UTF-8, whatever the original declares.
fn in_utf8(syntax: &Syntax) -> String {
    syntax.edited(python::drop_encoding_declaration(syntax))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_missing_only_if_the_run_ended_for_lack_of_it() {
        let lacks = |name| format!("Traceback:\nModuleNotFoundError: No module named '{name}'\n");
        assert_eq!(CPYTHON.missing_package(&lacks("numpy")), Some("numpy"));
        assert_eq!(CPYTHON.missing_package(&lacks("os.pth")), None);
        let handled = lacks("numpy") + "During handling:\nIndexError: 1\n";
        assert_eq!(CPYTHON.missing_package(&handled), None);
    }
}
