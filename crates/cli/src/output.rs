//! Writes files so that nothing of the user's is lost.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use banrye_judge::config::Config;
use banrye_judge::paths;
use banrye_judge::saving::{self, Unwritable};
use banrye_runner::Language;
use banrye_view::words::files;
use banrye_view::{Diagnostic, Lang};

use crate::interrupt;

/// The extensions of files that C and C++ include.
const HEADERS: [&str; 9] = ["h", "h++", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tcc"];

/// [`saving::replace`], which an interrupt waits for.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    interrupt::postponed(|| saving::replace(path, text.as_bytes()))
}

/// [`saving::create`], which an interrupt waits for.
pub fn create(lang: Lang, contents: &[(PathBuf, Vec<u8>)]) -> Result<(), Diagnostic> {
    interrupt::postponed(|| saving::create(contents))
        .map_err(|Unwritable { path, kind }| files::unwritable(lang, &path, kind))
}

/// Refuses, before any work is done, a page that could not be written, or that would replace one of
/// the files that the command `reads`.
pub fn check_page(lang: Lang, page: &Path, reads: &[PathBuf]) -> Result<(), Diagnostic> {
    if page.is_dir() {
        Err(files::unwritable(lang, page, ErrorKind::IsADirectory))
    } else if is_precious(page, reads) {
        Err(files::would_replace_input(lang, page))
    } else if is_device(page) {
        Ok(())
    } else {
        saving::try_place(page).map_err(|error| files::unwritable(lang, page, error.kind()))
    }
}

/// Any source or header counts as read: a program may import it, and its name there is nearly
/// always a slip, as in `--html a.py b.py`. A counterexample may be saved before the page is.
fn is_precious(page: &Path, reads: &[PathBuf]) -> bool {
    let is_counterexample = |path: &Path| paths::is_counterexample(&path.to_string_lossy());
    let is_code = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        Language::of(path).is_some() || HEADERS.iter().any(|it| extension.eq_ignore_ascii_case(it))
    };
    let Some(real) = page.canonicalize().ok().filter(|real| real.is_file()) else {
        return is_counterexample(page);
    };
    // Standard input may be a file that the shell has opened.
    let always = [Config::path().unwrap_or_default(), "/dev/stdin".into()];
    [page, &real]
        .into_iter()
        .any(|name| is_code(name) || is_counterexample(name))
        || (reads.iter().chain(&always)).any(|read| read.canonicalize().is_ok_and(|it| it == real))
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
