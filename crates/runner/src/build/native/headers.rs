//! The headers of a C or C++ source: the user's own, on which its build depends, and the two that are so
//! large that they are precompiled.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use crate::build::{BuildError, Job, Purpose};
use crate::cache::Entry;
use crate::language::Language;
use crate::scan::pattern;

/// Is found only by a compiler that has no such header of its own.
pub const STAND_IN: (&str, &str) = (
    "last/bits/stdc++.h",
    include_str!("../../../harness/stdc++.h"),
);

const EVERY_HEADER: &str = "bits/stdc++.h";
const TESTLIB: &str = "testlib.h";

pub struct Headers<'a> {
    job: &'a Job<'a>,
    /// The source's own folder.
    folder: Option<PathBuf>,
    /// The user's own, by the name under which each is included.
    own: BTreeMap<String, Vec<u8>>,
}

impl<'a> Headers<'a> {
    pub fn of(job: &'a Job) -> Result<Self, BuildError> {
        let folder = job.folder.map(PathBuf::from);
        let mut headers = Self {
            job,
            folder,
            own: BTreeMap::new(),
        };
        headers.read_those_of(&job.source.text);
        let needs_testlib =
            pattern(r#"(?m)^\s*#\s*include\s*[<"]testlib\.h"#).is_match(&job.source.text);
        if needs_testlib && !headers.own.contains_key(TESTLIB) {
            Err(BuildError::NoTestlib)
        } else {
            Ok(headers)
        }
    }

    fn read_those_of(&mut self, text: &str) {
        for include in
            pattern(r#"(?m)^\s*#\s*include\s*(?:"([^"]+)"|<(testlib\.h)>)"#).captures_iter(text)
        {
            let name: String = include
                .iter()
                .skip(1)
                .flatten()
                .map(|name| name.as_str())
                .collect();
            let folders = self.folder.iter().chain(&self.job.recipe.testlib);
            let path = folders
                .map(|folder| folder.join(&name))
                .find(|path| path.is_file());
            if let Some(bytes) = path
                .filter(|_| !self.own.contains_key(&name))
                .and_then(|path| fs::read(path).ok())
            {
                let inner = if name == TESTLIB {
                    String::new()
                } else {
                    String::from_utf8_lossy(&bytes).into_owned()
                };
                self.own.insert(name, bytes);
                self.read_those_of(&inner);
            }
        }
    }

    /// The bytes of the user's own.
    pub fn contents(&self) -> impl Iterator<Item = &[u8]> {
        self.own.values().map(Vec::as_slice)
    }

    /// Tells the compiler where to look.
    pub fn search_flags(&self, precompiled: Option<&Entry>) -> Vec<OsString> {
        // The source's own folder is for quoted names only: a file there called `queue` is not <queue>.
        let for_own = if self.job.recipe.purpose == Purpose::Tool {
            "-I"
        } else {
            "-iquote"
        };
        let folders = [
            ("-I", precompiled.map(|entry| &entry.folder)),
            (for_own, self.folder.as_ref()),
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

    /// A folder in which GCC finds the source's first header precompiled, if that is a large one. Where it
    /// does not fit, GCC goes on to the real one.
    pub fn precompiled(&self, flags: &[&str]) -> Option<Entry> {
        let job = self.job;
        let first = &pattern(r#"#\s*include\s*[<"]([^>"]+)"#).captures(&job.source.text)?[1];
        let is_gxx = job.language == Language::Cpp && !job.toolchain.version.contains("clang");
        if !is_gxx || ![EVERY_HEADER, TESTLIB].contains(&first) {
            return None;
        }
        let text = match self.own.get(first) {
            Some(bytes) => String::from_utf8_lossy(bytes).into_owned(),
            None => format!("#include <{first}>\n"),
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
