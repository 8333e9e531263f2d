//! Writes files so that a failure half way loses nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file that could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot write {}: {kind}", path.display())]
pub struct Unwritable {
    /// The file.
    pub path: PathBuf,
    /// Why not.
    pub kind: ErrorKind,
}

impl Unwritable {
    /// For `map_err`.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self {
            path: path.into(),
            kind: error.kind(),
        }
    }
}

/// Replaces a file in one step, so that a failure leaves the old one whole. A link is replaced, not
/// followed.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let file = draft(path, content)?;
    // Otherwise a power cut can leave the new name on an empty file.
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// Writes files that belong together. None gets its name until all are whole, and then they do in
/// order. It never replaces one that says something else.
pub fn create(contents: &[(PathBuf, Vec<u8>)]) -> Result<(), Unwritable> {
    let mut drafts = Vec::new();
    for (path, content) in contents {
        if path.symlink_metadata().is_err() {
            let file = draft(path, content).map_err(Unwritable::at(path))?;
            drafts.push((path, file.into_temp_path()));
        } else if !fs::read(path).is_ok_and(|old| old == *content) {
            return Err(Unwritable::at(path)(ErrorKind::AlreadyExists.into()));
        }
    }
    for (path, file) in drafts {
        let named = match file.persist_noclobber(path) {
            // Some file systems, such as FAT, can rename only in the way that replaces.
            Err(refused) if !path.exists() => refused.path.persist(path),
            named => named,
        };
        named.map_err(|refused| Unwritable::at(path)(refused.error))?;
    }
    Ok(())
}

/// Fails if no file could be written at `path`. It leaves nothing there.
pub fn try_place(path: &Path) -> io::Result<()> {
    draft(path, b"").map(drop)
}

/// A temporary file with this content, beside `path` so that it can take that name in one step.
fn draft(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    let mut file = tempfile::Builder::new()
        .prefix(".banrye-")
        .make_in(folder, |path| File::create_new(path))?;
    file.write_all(content)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_belong_together_are_written_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str, text: &str| (folder.path().join(name), Vec::from(text));
        let count = || folder.path().read_dir().unwrap().count();
        assert!(create(&[file("1.out", "3")]).is_ok());
        for bad in [file("1.out", "4"), file("nowhere/1.out", "3")] {
            assert!(create(&[file("1.in", "1 2"), bad]).is_err());
            assert_eq!(count(), 1);
        }
        assert!(create(&[file("1.in", "1 2"), file("1.out", "3")]).is_ok());
        assert_eq!(count(), 2);
        assert_eq!(fs::read(folder.path().join("1.in")).unwrap(), b"1 2");
    }
}
