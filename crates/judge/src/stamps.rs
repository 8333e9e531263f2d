//! Tells when files have been saved, by looking at them. That sees an editor that saves by renaming
//! as it sees any other, and works on shared folders that send no events.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use banrye_runner::own_files;

/// When each of some files was last written, and its length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamps(BTreeMap<PathBuf, Option<(SystemTime, u64)>>);

impl Stamps {
    /// As the files are now.
    pub fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let stamped = |path: PathBuf| {
            let file = path.metadata().ok();
            let stamp = file.and_then(|it| Some((it.modified().ok()?, it.len())));
            (path, stamp)
        };
        Self(paths.into_iter().map(stamped).collect())
    }

    /// Of a source and the files that it imports. It is read again only if those differ from its
    /// `earlier` ones.
    pub fn of_source(source: &Path, earlier: Option<&Self>) -> Self {
        let again = earlier.map(|it| Self::of(it.0.keys().cloned()));
        if let Some(unchanged) = again.filter(|now| Some(now) == earlier) {
            return unchanged;
        }
        // A save between reading the source and stamping it must show at the next look.
        let mut all = Self::of([source.into()]);
        all.0.extend(Self::of(own_files(source)).0);
        all
    }
}
