//! The headers of a C or C++ source: the user's own, on which its build depends, and the two that
//! are so large that they are precompiled.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use banrye_syntax::{Syntax, c};

use super::is_clang;
use crate::build::{BuildError, Job, Purpose};
use crate::cache::Entry;
use crate::language::{Language, between};

/// Is found only by a compiler that has no such header of its own.
pub const STAND_IN: (&str, &str) = (
    "last/bits/stdc++.h",
    include_str!("../../../harness/stdc++.h"),
);

pub const EVERY_HEADER: &str = "bits/stdc++.h";
const TESTLIB: &str = "testlib.h";
/// Headers that a judge may have and this machine not, although they look like standard ones.
const LIBRARY_HEADERS: [&str; 9] = [
    "bits/extc++.h",
    "gmp.h",
    "gmpxx.h",
    "immintrin.h",
    "x86intrin.h",
    "sys/mman.h",
    "sys/resource.h",
    "malloc.h",
    "uthash.h",
];

pub struct Headers<'a> {
    job: &'a Job<'a>,
    /// The user's own, by their full paths.
    own: BTreeMap<PathBuf, Vec<u8>>,
    /// The same, but for testlib, which is long and includes none of the user's.
    sources: Vec<Syntax>,
    testlib: Option<PathBuf>,
}

impl<'a> Headers<'a> {
    pub fn of(job: &'a Job) -> Result<Self, BuildError> {
        let mut headers = Self {
            job,
            own: BTreeMap::new(),
            sources: Vec::new(),
            testlib: None,
        };
        let mut pending = headers.included_by(job.syntax, None);
        while let Some(path) = pending.pop() {
            if headers.own.contains_key(&path) {
                continue;
            }
            // The compiler will say so if it cannot read one.
            let bytes = fs::read(&path).unwrap_or_default();
            if path.ends_with(TESTLIB) {
                headers.testlib = Some(path.clone());
            } else {
                let syntax = job.parse(&String::from_utf8_lossy(&bytes));
                pending.extend(headers.included_by(&syntax, path.parent()));
                headers.sources.push(syntax);
            }
            headers.own.insert(path, bytes);
        }
        job.cancel.check()?;
        let needs_testlib = c::includes(job.syntax).any(|include| include.name == TESTLIB);
        match needs_testlib && headers.testlib.is_none() {
            true => Err(BuildError::NoTestlib),
            false => Ok(headers),
        }
    }

    /// The user's own headers that a file includes. `folder` is that of a header.
    fn included_by(&self, syntax: &Syntax, folder: Option<&Path>) -> Vec<PathBuf> {
        let job = self.job;
        let folders = [
            folder,
            job.source.folder.as_deref(),
            job.recipe.testlib.as_deref(),
        ];
        let find = |name: &str| {
            let mut paths = folders.iter().flatten().map(|folder| folder.join(name));
            let path = paths.find(|path| path.is_file())?;
            // A header has one path however it is reached, and a link to one keeps its own name.
            Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        c::includes(syntax)
            .filter(|include| include.is_quoted || include.name == TESTLIB)
            .filter_map(|include| find(include.name))
            .collect()
    }

    /// The bytes of the user's own.
    pub fn contents(&self) -> impl Iterator<Item = &[u8]> {
        self.own.values().map(Vec::as_slice)
    }

    pub fn sources(&self) -> &[Syntax] {
        &self.sources
    }

    /// Tells the compiler where to look.
    pub fn search_flags(&self, precompiled: Option<&Entry>) -> Vec<OsString> {
        // The source's own folder is for quoted names only: a file there called `queue` is not
        // <queue>.
        let for_own = if self.job.recipe.purpose == Purpose::Tool {
            "-I"
        } else {
            "-iquote"
        };
        let folders = [
            ("-I", precompiled.map(|entry| &entry.folder)),
            (for_own, self.job.source.folder.as_ref()),
            ("-I", self.job.recipe.testlib.as_ref()),
        ];
        let flags = folders
            .into_iter()
            .filter_map(|(flag, folder)| Some([flag.into(), folder?.into()]));
        flags
            .flatten()
            .chain(["-idirafter".into(), "last".into()])
            .collect()
    }

    /// A folder in which GCC finds the source's first header precompiled, if that is a large one.
    /// Where it does not fit, GCC goes on to the real one.
    pub fn precompiled(&self, flags: &[&str], are_implied: bool) -> Option<Entry> {
        let job = self.job;
        let first = match are_implied {
            true => EVERY_HEADER,
            false => c::includes(job.syntax).next()?.name,
        };
        let is_gxx = job.language == Language::Cpp && !is_clang(job.toolchain);
        if !is_gxx || ![EVERY_HEADER, TESTLIB].contains(&first) {
            return None;
        }
        let text = match &self.testlib {
            Some(path) if first == TESTLIB => String::from_utf8_lossy(&self.own[path]).into_owned(),
            _ => format!("#include <{first}>\n"),
        };
        let arguments = [
            flags,
            &[
                "-pthread",
                "-x",
                "c++-header",
                "header.h",
                "-o",
                "header.gch",
            ],
        ]
        .concat();
        let entry = job.cache.entry(
            &[&job.toolchain.identity(), &flags.join(" "), first, &text],
            job.cancel,
            |folder| {
                job.compile(
                    &[("header.h", &text)],
                    job.toolchain.command(&arguments),
                    folder,
                )?;
                fs::create_dir(folder.join("bits"))?;
                fs::rename(
                    folder.join("header.gch"),
                    folder.join(format!("{first}.gch")),
                )
                .map_err(BuildError::from)
            },
        );
        entry.ok()
    }
}

/// The header of a library, such as `boost/rational.hpp`, that the compiler says it cannot find.
/// One with no folder, or one that is nearly `bits/stdc++.h`, is a standard header misspelt.
pub fn missing_library(messages: &str) -> Option<String> {
    let header = messages.lines().find_map(|line| {
        between(line, "fatal error: '", "' file not found").or(between(
            line,
            "fatal error: ",
            ": No such file",
        ))
    })?;
    let is_standard = ["bits/", "bit/", "sys/", ".", "/"]
        .iter()
        .any(|start| header.starts_with(start));
    let is_in_library = header.contains('/') && !is_standard && !header.contains("stdc");
    (is_in_library || LIBRARY_HEADERS.contains(&header)).then(|| header.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_can_be_missing_and_a_misspelt_header_cannot() {
        let libraries = ["boost/rational.hpp", "atcoder/all", "ext/rope", "gmpxx.h"];
        let misspelt = [
            "iostrem",
            "bits/stdc+.h",
            "btis/stdc++.h",
            "conio.h",
            "../mine.h",
        ];
        for header in libraries.into_iter().chain(misspelt) {
            let gcc = format!("a.c:1:10: fatal error: {header}: No such file or directory");
            let clang = format!("a.c:1:10: fatal error: '{header}' file not found");
            let expected = libraries.contains(&header).then(|| header.to_owned());
            assert_eq!(missing_library(&gcc), expected);
            assert_eq!(missing_library(&clang), expected);
        }
    }
}
