//! Writes files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banrye_judge::paths;
use banrye_runner::Language;
use banrye_view::words::files;
use banrye_view::{Diagnostic, Lang};
use tempfile::NamedTempFile;

use crate::interrupt;

/// Replaces a file in one step, so that a failure leaves the old one whole. A link is replaced, not followed.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    interrupt::postponed(|| {
        let mut file = temporary_beside(path)?;
        file.write_all(text.as_bytes())?;
        file.persist(path).map(|_| ()).map_err(|error| error.error)
    })
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    tempfile::Builder::new()
        .prefix(".banrye-")
        .make_in(folder, |path| File::create_new(path))
}

/// Writes files that belong together, in order. It never replaces one that says something else.
pub fn create(lang: Lang, contents: &[(PathBuf, Vec<u8>)]) -> Result<(), Diagnostic> {
    interrupt::postponed(|| {
        for (path, content) in contents {
            if let Err(error) = File::create_new(path).and_then(|mut file| file.write_all(content))
                && !fs::read(path).is_ok_and(|old| old == *content)
            {
                return Err(files::unwritable(lang, path, error.kind()));
            }
        }
        Ok(())
    })
}

/// Refuses, before any work is done, a page that could not be written or would replace what it is about. A
/// source's name there is nearly always a slip: `--html a.py b.py`.
pub fn check_page<'p>(
    lang: Lang,
    page: &Path,
    inputs: impl IntoIterator<Item = &'p PathBuf>,
) -> Result<(), Diagnostic> {
    let is_source = page
        .canonicalize()
        .is_ok_and(|real| Language::of(&real).is_some());
    let is_input = inputs.into_iter().any(|input| paths::is_same(input, page));
    if page.is_dir() {
        Err(files::unwritable(lang, page, io::ErrorKind::IsADirectory))
    } else if is_source || is_input {
        Err(files::would_replace_input(lang, page))
    } else if is_device(page) {
        Ok(())
    } else {
        temporary_beside(page)
            .map(drop)
            .map_err(|error| files::unwritable(lang, page, error.kind()))
    }
}

fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file())
        || path.starts_with("/dev/fd")
        || path.parent() == Some(Path::new("/dev"))
}

/// Replaces a page. A device such as `/dev/stdout` is added to, as it may stand for a file of the user's.
pub fn write_page(lang: Lang, page: &Path, html: &str) -> Result<(), Diagnostic> {
    let written = match is_device(page) {
        true => File::options()
            .append(true)
            .open(page)
            .and_then(|mut device| device.write_all(html.as_bytes())),
        false => replace(page, html),
    };
    written
        .map(|()| files::wrote(lang, page).show(lang))
        .map_err(|error| files::unwritable(lang, page, error.kind()))
}
