//! The problems that the page's search finds.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use banrye_judge::problem::{Heading, Id, Problem, ProblemError, Query};

use crate::folder::Folder;

/// What the name of a problem in the served folder starts with.
pub const LOCAL: &str = "./";

#[derive(Default)]
pub struct Index {
    shipped: OnceLock<Vec<Heading>>,
    /// Thousands of files are read for these, so that waits until something is searched for.
    cloned: OnceLock<Vec<Heading>>,
    local: Mutex<Option<Arc<[Heading]>>>,
}

impl Index {
    /// Those that a query names in full come first, and the user's own before others.
    pub fn search(&self, folder: &Folder, text: &str) -> Vec<Heading> {
        let query = Query::new(text);
        let local = self.local(folder);
        let cloned = if text.trim().is_empty() {
            &[]
        } else {
            self.cloned()
        };
        let all = local.iter().chain(self.shipped()).chain(cloned);
        let mut found = Vec::from_iter(all.filter(|it| query.matches(it)).cloned());
        found.sort_by_cached_key(|it| !query.names(it));
        found
    }

    /// A problem that ships with banrye or is in the clone. No other name becomes a path.
    pub fn open(&self, name: &str) -> Result<Problem, ProblemError> {
        if let Some(id) = Id::parse(name) {
            return Problem::open(id);
        }
        let is_named = |it: &&Heading| it.name == name;
        let shipped = self.shipped().iter().find(is_named);
        match shipped.or_else(|| self.cloned().iter().find(is_named)) {
            Some(heading) => heading.open(),
            None => Err(ProblemError::Unknown {
                name: name.into(),
                nearest: None,
            }),
        }
    }

    /// Has the next search look through the served folder again.
    pub fn forget_local(&self) {
        *self.local.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn shipped(&self) -> &[Heading] {
        let headings = || {
            Problem::shipped()
                .flatten()
                .map(|it| it.heading())
                .collect()
        };
        self.shipped.get_or_init(headings)
    }

    /// A built-in problem is listed once, though the clone has it too.
    fn cloned(&self) -> &[Heading] {
        let is_new = |it: &Heading| !self.shipped().iter().any(|other| other.id == it.id);
        let headings = || Heading::in_clone().into_iter().filter(is_new).collect();
        self.cloned.get_or_init(headings)
    }

    /// One that cannot be read is listed all the same, so that choosing it tells why.
    fn local(&self, folder: &Folder) -> Arc<[Heading]> {
        let heading = |path: PathBuf| Heading {
            name: format!("{LOCAL}{}", folder.name_of(&path)),
            ..Problem::find(&path).unwrap_or_default().heading()
        };
        let mut local = self.local.lock().unwrap_or_else(PoisonError::into_inner);
        let headings = || folder.problems().into_iter().map(heading).collect();
        local.get_or_insert_with(headings).clone()
    }
}
