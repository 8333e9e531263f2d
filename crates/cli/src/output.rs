//! Writes files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Replaces a file in one step, so that a failure leaves the old one whole. A link is replaced, not followed.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    let mut file =
        tempfile::Builder::new().prefix(".banrye-").make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.persist(path).map(|_| ()).map_err(|error| error.error)
}

/// Never replaces a file that says something else.
pub fn create(path: &Path, text: &str) -> Result<(), io::ErrorKind> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.or_else(|error| {
        if fs::read(path).is_ok_and(|old| old == text.as_bytes()) { Ok(()) } else { Err(error.kind()) }
    })
}
