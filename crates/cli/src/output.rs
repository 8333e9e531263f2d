//! Writes files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use banrye_judge::config::Config;
use banrye_judge::paths;
use banrye_runner::Language;
use banrye_view::words::files;
use banrye_view::{Diagnostic, Lang};
use tempfile::NamedTempFile;

use crate::interrupt;

/// The extensions of files that C and C++ include.
const HEADERS: [&str; 9] = ["h", "h++", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tcc"];

/// Replaces a file in one step, so that a failure leaves the old one whole. A link is replaced, not
/// followed.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    interrupt::postponed(|| {
        draft(path, text.as_bytes())?.persist(path)?;
        Ok(())
    })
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

/// Writes files that belong together. None gets its name until all are whole, and then they do in
/// order. It never replaces one that says something else.
pub fn create(lang: Lang, contents: &[(PathBuf, Vec<u8>)]) -> Result<(), Diagnostic> {
    interrupt::postponed(|| {
        let mut drafts = Vec::new();
        for (path, content) in contents {
            if path.symlink_metadata().is_err() {
                let file = draft(path, content)
                    .map_err(|error| files::unwritable(lang, path, error.kind()))?;
                drafts.push((path, file.into_temp_path()));
            } else if !fs::read(path).is_ok_and(|old| old == *content) {
                return Err(files::unwritable(lang, path, ErrorKind::AlreadyExists));
            }
        }
        for (path, file) in drafts {
            let named = match file.persist_noclobber(path) {
                // Some file systems, such as FAT, can rename only in the way that replaces.
                Err(refused) if !path.exists() => refused.path.persist(path),
                named => named,
            };
            named.map_err(|refused| files::unwritable(lang, path, refused.error.kind()))?;
        }
        Ok(())
    })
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
        draft(page, b"")
            .map(drop)
            .map_err(|error| files::unwritable(lang, page, error.kind()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_belong_together_are_written_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str, text: &str| (folder.path().join(name), Vec::from(text));
        let count = || folder.path().read_dir().unwrap().count();
        assert!(create(Lang::En, &[file("1.out", "3")]).is_ok());
        for bad in [file("1.out", "4"), file("nowhere/1.out", "3")] {
            assert!(create(Lang::En, &[file("1.in", "1 2"), bad]).is_err());
            assert_eq!(count(), 1);
        }
        assert!(create(Lang::En, &[file("1.in", "1 2"), file("1.out", "3")]).is_ok());
        assert_eq!(count(), 2);
        assert_eq!(fs::read(folder.path().join("1.in")).unwrap(), b"1 2");
    }
}
