//! How much of a process a Python program needs to itself.

use std::collections::BTreeSet;
use std::ffi::OsString;

use banrye_syntax::{Syntax, python};

use super::plan::NODES_MODULE;

pub const VARIANT_MODULE: &str = "banrye_variant";

/// What starts other processes, or can tell a forked interpreter from a fresh one.
const NEEDS_A_PROCESS: [&str; 10] = [
    "multiprocessing",
    "subprocess",
    "concurrent",
    "fork",
    "system",
    "popen",
    "getppid",
    "process_time",
    "resource",
    "ctypes",
];
/// Modules that keep nothing from one run that another could notice, save what
/// `banrye_resident.py` resets or watches.
const STATELESS: [&str; 26] = [
    "__future__",
    "array",
    "bisect",
    "cmath",
    "collections",
    "copy",
    "dataclasses",
    "datetime",
    "decimal",
    "enum",
    "fractions",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "pprint",
    "queue",
    "random",
    "re",
    "statistics",
    "string",
    "sys",
    "time",
    "typing",
];
/// What programs use of `os` to read and write quickly.
const STATELESS_IN_OS: [&str; 4] = ["fstat", "path", "read", "write"];
/// What changes the interpreter itself, tells its age, or reaches modules that are not imported by
/// name.
const NEEDS_A_FORK: [&str; 17] = [
    "DefaultContext",
    "clock_gettime",
    "process_time_ns",
    "thread_time",
    "thread_time_ns",
    "__import__",
    "__del__",
    "exec",
    "breakpoint",
    "modules",
    "argv",
    "reconfigure",
    "addaudithook",
    "set_int_max_str_digits",
    "setprofile",
    "setswitchinterval",
    "settrace",
];

/// The mode and the modules for `banrye_host.py`. None if no host can run these sources, which
/// also use the `implied` modules.
pub fn arguments<'a>(
    sources: &[&'a Syntax],
    implied: impl Iterator<Item = &'a str>,
) -> Option<Vec<OsString>> {
    let mentions = |risks: &[&str]| {
        let mut names = sources.iter().flat_map(|source| source.names());
        names.any(|name| risks.contains(&name))
    };
    if !cfg!(unix) || !sources.iter().all(|it| it.is_understood()) || mentions(&NEEDS_A_PROCESS) {
        return None;
    }
    let imports = sources.iter().flat_map(|source| python::imports(source));
    let absolute = imports.filter(|it| it.level == 0);
    let roots = absolute.filter_map(|it| it.path.first().copied());
    let modules: BTreeSet<&str> = roots.chain(implied).collect();
    let is_stateless = |&module: &&str| match module {
        "os" => python::members_used(sources[0], module)
            .is_some_and(|members| members.iter().all(|it| STATELESS_IN_OS.contains(it))),
        _ => STATELESS.contains(&module) || [NODES_MODULE, VARIANT_MODULE].contains(&module),
    };
    let can_stay =
        sources.len() == 1 && modules.iter().all(is_stateless) && !mentions(&NEEDS_A_FORK);
    let mode = if can_stay { "resident" } else { "fork" };
    Some([mode].into_iter().chain(modules).map(Into::into).collect())
}

#[cfg(all(test, unix))]
mod tests {
    use banrye_syntax::Grammar;

    use super::*;

    #[test]
    fn a_program_gets_as_much_of_a_process_as_it_could_change() {
        for (text, implied, expected) in [
            (
                "import sys, collections.abc",
                None,
                "resident collections sys",
            ),
            (
                "def f():\n    from threading import Thread",
                None,
                "fork threading",
            ),
            (
                "SortedList()",
                Some("sortedcontainers"),
                "fork sortedcontainers",
            ),
            (
                "import io, os\nos.read(0, os.fstat(0).st_size)",
                None,
                "resident io os",
            ),
            ("import os\nos.chdir('a')", None, "fork os"),
            ("import os as a\na.chdir('a')", None, "fork os"),
            ("from os import *", None, "fork os"),
            (
                "import sys\nsys.set_int_max_str_digits(0)",
                None,
                "fork sys",
            ),
            ("import os\nos.system('a')", None, ""),
        ] {
            let syntax = Syntax::parse(text, Grammar::Python);
            let words = arguments(&[&syntax], implied.into_iter()).unwrap_or_default();
            assert_eq!(words.join(" ".as_ref()), expected);
        }
    }
}
