//! Makes a newer GCC, or clang, accept what the judges' GCC accepts.

use std::collections::BTreeSet;

use banrye_syntax::{Edit, Syntax, c};

use super::is_clang;
use crate::build::Job;
use crate::language::Language;

/// What is only a warning at the judge, and an error in clang.
const CLANG: [&str; 11] = [
    "-Wno-c++11-narrowing",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-non-pod-varargs",
    "-Wno-parentheses",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-return-type",
];

const REPAIRS: &str = include_str!("../../../harness/repairs.hpp");
const VARIABLE_ARRAY: &str = "variable-sized object may not be initialized";
/// Words in an error, and the macro that switches on their remedy in `repairs.hpp`.
const SYMPTOMS: [(&str, &str); 8] = [
    ("__gcd", "BANRYE_GCD"),
    ("__lg", "BANRYE_LG"),
    ("'println' is ambiguous", "BANRYE_PRINTLN"),
    ("int8_t", "BANRYE_INTEGERS"),
    ("int16_t", "BANRYE_INTEGERS"),
    ("int32_t", "BANRYE_INTEGERS"),
    ("int64_t", "BANRYE_INTEGERS"),
    (VARIABLE_ARRAY, "BANRYE_FILL"),
];

/// Both compilers ignore a `-Wno-` that they do not know.
pub fn flags(job: &Job) -> &'static [&'static str] {
    match job.language {
        _ if is_clang(job.toolchain) => &CLANG,
        // In C++ this flag would accept much that the judge refuses.
        Language::C => &["-fpermissive"],
        _ => &["-Wno-template-body"],
    }
}

/// A refusal, without the last words in which GCC wonders at such a flag.
pub fn without_note_on_flags(messages: &str) -> &str {
    let Some((before, _)) = messages.split_once("cc1plus: note: unrecognized command-line option")
    else {
        return messages;
    };
    before.strip_suffix("At global scope:\n").unwrap_or(before)
}

/// What no flag can do for C++. Each is applied only once an error has called for it, because a
/// further header could clash with a name in a source that compiles without it.
#[derive(Default)]
pub struct Repairs {
    macros: BTreeSet<&'static str>,
    /// The lines that initialise an array of variable length.
    array_lines: BTreeSet<usize>,
    /// What rids lambdas of their `this` parameters.
    lambdas: Vec<Edit>,
}

impl Repairs {
    /// Adds those that a compiler's messages call for. Tells whether any is new.
    pub fn learn(&mut self, messages: &str) -> bool {
        let mut is_new = false;
        for (place, error) in messages.lines().filter_map(|it| it.split_once(": error: ")) {
            for (_, remedy) in SYMPTOMS.iter().filter(|(words, _)| error.contains(words)) {
                is_new |= self.macros.insert(remedy);
            }
            let line = place.rsplit(':').nth(1).and_then(|line| line.parse().ok());
            if let Some(line) = line.filter(|_| error.contains(VARIABLE_ARRAY)) {
                is_new |= self.array_lines.insert(line);
            }
        }
        is_new
    }

    /// Rewrites the lambdas that only a compiler with all of C++23 takes. Tells whether there are
    /// any, the first time.
    pub fn rewrite_lambdas(&mut self, syntax: &Syntax) -> bool {
        let was_done = !self.lambdas.is_empty();
        self.lambdas = c::pass_lambdas_to_themselves(syntax);
        !was_done && !self.lambdas.is_empty()
    }

    /// Goes before the source.
    pub fn prologue(&self) -> String {
        let switches = self.macros.iter().map(|name| format!("#define {name}\n"));
        let remedies = (!self.macros.is_empty()).then(|| REPAIRS.to_owned());
        switches.chain(remedies).collect()
    }

    pub fn edits(&self, syntax: &Syntax) -> Vec<Edit> {
        let lines = Vec::from_iter(self.array_lines.iter().copied());
        let arrays = c::fill_arrays_by_call(syntax, &lines, "banrye_fill");
        [arrays, self.lambdas.clone()].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repair_is_learnt_once_and_from_errors_only() {
        let messages = format!(
            "C:/a.cpp:7:12: error: {VARIABLE_ARRAY}\n    7 | int64_t v[n] = {{__lg(n)}};\n\
             C:/a.cpp:9:3: error: use of undeclared identifier '__gcd'"
        );
        let mut repairs = Repairs::default();
        assert!(repairs.learn(&messages) && !repairs.learn(&messages));
        assert_eq!(repairs.macros, ["BANRYE_FILL", "BANRYE_GCD"].into());
        assert_eq!(repairs.array_lines, [7].into());
    }
}
