//! Writes files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banrye_runner::Language;
use banrye_view::{Diagnostic, Lang, files};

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
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<(), io::ErrorKind> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(content.as_ref()));
    written.or_else(|error| {
        if fs::read(path).is_ok_and(|old| old == content.as_ref()) { Ok(()) } else { Err(error.kind()) }
    })
}

/// Refuses, before any work is done, a page that could not be written or would replace what it is about. A
/// source's name there is nearly always a slip: `--html a.py b.py`.
pub fn check_page<'p>(
    lang: Lang,
    page: &Path,
    inputs: impl IntoIterator<Item = &'p PathBuf>,
) -> Result<(), Diagnostic> {
    let is_input = |page: PathBuf| {
        Language::of(&page).is_some()
            || inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|it| it == page))
    };
    match page.parent().map(|folder| Path::new(".").join(folder).metadata()) {
        _ if page.is_dir() => Err(files::unwritable(lang, page, io::ErrorKind::IsADirectory)),
        Some(Err(error)) => Err(files::unwritable(lang, page, error.kind())),
        _ if page.canonicalize().is_ok_and(is_input) => Err(files::would_replace_input(lang, page)),
        _ => Ok(()),
    }
}

/// Replaces a page. A device such as `/dev/stdout` is written to, and stays.
pub fn write_page(lang: Lang, page: &Path, html: &str) -> Result<(), Diagnostic> {
    let is_device = page.metadata().is_ok_and(|found| !found.is_file()) || page.starts_with("/dev");
    let written = if is_device { fs::write(page, html) } else { replace(page, html) };
    written
        .map(|()| files::wrote(lang, page).show(lang))
        .map_err(|error| files::unwritable(lang, page, error.kind()))
}
