//! Compiles a source with what its judge would supply.
//!
//! Only the compiler knows for certain whether a source needs an implied import. So where no judge
//! is named, the source is compiled as it is, and again with the imports if names were unresolved.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use banrye_syntax::Syntax;

use crate::build::{BuildError, Job};
use crate::cache::Entry;
use crate::form;
use crate::remark::Remark;

/// Lists, in a finished build, the names for which imports were implied.
const IMPLIED: &str = "implied-names";

/// The classes that LeetCode supplies: a name and a source for each.
pub type Library = &'static [(&'static str, &'static str)];

pub struct Compiler {
    /// Its command line, less the files.
    pub command: Vec<OsString>,
    /// What its programs need on their class path.
    pub jars: Vec<PathBuf>,
    pub library: Library,
    /// The names that it could not resolve, by its messages.
    pub unresolved: fn(&str) -> Vec<&str>,
}

/// A source, ready for its compiler.
pub struct Unit<'a> {
    pub file: &'a str,
    pub text: String,
    /// The same with LeetCode's imports.
    pub text_with_imports: String,
    pub package: Option<&'a str>,
}

/// Names and texts. The first is the user's source.
type Files = Vec<(String, String)>;

impl Compiler {
    /// The classes, and the remark on any imports that were implied.
    pub fn compile(&self, job: &Job, unit: &Unit) -> Result<(Entry, Option<Remark>), BuildError> {
        let attempts = self.attempts(job, unit);
        let identity = format!("{} {:?}", job.toolchain.identity(), self.command);
        let files = attempts.iter().flatten();
        let mut key = vec![&identity];
        key.extend(files.flat_map(|(name, text)| [name, text]));
        let entry = job.cache.entry(&key, job.cancel, |folder| {
            let implied = self.make(job, &attempts, folder)?;
            Ok::<(), BuildError>(fs::write(folder.join(IMPLIED), implied)?)
        })?;
        let implied = fs::read_to_string(entry.folder.join(IMPLIED))?;
        let names = implied.lines().map(Into::into);
        let remark = job.conventions().and_then(|it| it.remark_on_imports(names));
        Ok((entry, remark))
    }

    /// One set of files, or one to try first and one with imports.
    fn attempts(&self, job: &Job, unit: &Unit) -> Vec<Files> {
        let (Some(function), Some(conventions)) = (&job.recipe.function, job.conventions()) else {
            return vec![vec![(unit.file.into(), unit.text.clone())]];
        };
        let is_node = |class: &str| form::node_classes(function).any(|node| node == class);
        let is_used = |class: &str| is_node(class) || job.syntax.may_mention(class);
        let plain = self.files(job.syntax, unit, &unit.text, is_node);
        let completed = self.files(job.syntax, unit, &unit.text_with_imports, is_used);
        if job.habits().implies_imports {
            vec![completed]
        } else if conventions.implies_imports() {
            vec![plain, completed]
        } else {
            vec![plain]
        }
    }

    /// The source, and the wanted classes of the library that it does not have itself.
    fn files(
        &self,
        syntax: &Syntax,
        unit: &Unit,
        text: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Files {
        let extension = unit.file.rsplit('.').next().unwrap_or_default();
        let package = (unit.package).map_or(String::new(), |it| format!("package {it};\n"));
        let mut files = vec![(unit.file.into(), text.into())];
        for (class, source) in self.library {
            if is_wanted(class) && !syntax.declares_class(class) {
                files.push((format!("{class}.{extension}"), format!("{package}{source}")));
            }
        }
        files
    }

    /// Fills `folder`, and gives the names that only the second attempt resolved, a line each.
    fn make(&self, job: &Job, attempts: &[Files], folder: &Path) -> Result<String, BuildError> {
        let result = self.run(job, &attempts[0], folder);
        if let (Err(BuildError::Refused(messages)), [_, completed]) = (&result, attempts) {
            let names = (self.unresolved)(messages);
            if !names.is_empty() {
                return self.run(job, completed, folder).map(|()| names.join("\n"));
            }
        }
        result.map(|()| String::new())
    }

    fn run(&self, job: &Job, files: &Files, folder: &Path) -> Result<(), BuildError> {
        let files = Vec::from_iter(files.iter().map(|(name, text)| (&name[..], &text[..])));
        let mut words = self.command.clone();
        words.extend(files.iter().map(|&(name, _)| name.into()));
        job.compile(&files, words, folder)
    }
}
