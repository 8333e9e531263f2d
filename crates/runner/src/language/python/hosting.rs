//! How much of a process a Python program needs to itself.

use std::collections::BTreeSet;
use std::ffi::OsString;

use banrye_syntax::{Syntax, python};

use super::plan::NODES_MODULE;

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
/// Modules that keep nothing from one run that another could notice, save in their namespaces.
/// `random` and `decimal` do.
const STATELESS: [&str; 20] = [
    "__future__",
    "array",
    "bisect",
    "cmath",
    "collections",
    "copy",
    "dataclasses",
    "datetime",
    "enum",
    "fractions",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "queue",
    "re",
    "string",
    "sys",
    "typing",
];
/// What changes the interpreter itself, or reaches modules that are not imported by name.
const NEEDS_A_FORK: [&str; 12] = [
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
    let is_stateless = |module: &&str| STATELESS.contains(module) || *module == NODES_MODULE;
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
                "def f():\n    from decimal import Decimal",
                None,
                "fork decimal",
            ),
            ("randint(1, 2)", Some("random"), "fork random"),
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
