//! Lets the copy of a source find the files and packages that the source would find where it lies.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use banrye_syntax::Edit;
use banrye_syntax::javascript::{self, Specifier};
use serde_json::Value;

use crate::build::{BuildError, Job};

const RESOLVER: (&str, &str) = ("resolve.mjs", include_str!("../../../harness/resolve.mjs"));
/// The file that it writes.
const URLS: &str = "urls.json";

/// For a relative specifier that leads to a file: its text, and the edit that makes it absolute.
/// The file is loaded from where it lies, so Node finds what it needs in turn by its own rules.
pub fn neighbour(folder: &Path, specifier: &Specifier) -> Option<(String, Edit)> {
    let name = specifier.text();
    let is_relative = name.starts_with("./") || name.starts_with("../");
    let exists = |ending| folder.join(format!("{name}{ending}")).exists();
    if !is_relative || !["", ".js", ".json"].into_iter().any(exists) {
        return None;
    }
    let absolute = match specifier.is_required {
        true => format!("{}/{name}", folder.to_str()?),
        false => format!("{}/{name}", file_url(folder.to_str()?)),
    };
    let literal = Value::from(absolute).to_string();
    let name = name.trim_start_matches("./");
    Some((name.into(), specifier.replaced_by(&literal)))
}

fn file_url(path: &str) -> String {
    let escapes = [("%", "%25"), ("#", "%23"), ("?", "%3F")];
    let escaped = (escapes.iter()).fold(path.to_owned(), |path, (old, new)| path.replace(old, new));
    format!("file:///{}", escaped.trim_start_matches('/'))
}

/// Where `require` would look for packages if the source were run where it lies.
pub fn package_path(folder: &Path) -> Option<OsString> {
    let mut folders: Vec<PathBuf> = package_folders(folder).collect();
    folders.extend(env::var_os("NODE_PATH").iter().flat_map(env::split_paths));
    env::join_paths(folders).ok()
}

fn package_folders(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let beside = folder.ancestors().map(|it| it.join("node_modules"));
    beside.filter(|it| it.is_dir())
}

/// The edits that lead each `import` of a package to its file. `import` heeds no search path, and
/// only Node knows which of a package's files it would take.
pub fn imported_packages(job: &Job) -> Result<Vec<Edit>, BuildError> {
    let Some(folder) = job.source.folder.as_deref() else {
        return Ok(Vec::new());
    };
    let is_installed = |specifier: &Specifier| {
        let package = specifier.text().split('/').next().unwrap_or_default();
        !matches!(package, "" | "." | "..")
            && package_folders(folder).any(|it| it.join(package).exists())
    };
    let specifiers: Vec<Specifier> = javascript::specifiers(job.syntax)
        .filter(|specifier| !specifier.is_required && is_installed(specifier))
        .collect();
    if specifiers.is_empty() {
        return Ok(Vec::new());
    }

    let base = file_url(&folder.to_string_lossy()) + "/";
    let mut arguments = vec![
        "--experimental-import-meta-resolve",
        RESOLVER.0,
        URLS,
        &base,
    ];
    arguments.extend(specifiers.iter().map(Specifier::text));
    let results = tempfile::tempdir()?;
    job.compile(
        &[RESOLVER],
        job.toolchain.command(&arguments),
        results.path(),
    )
    .map_err(BuildError::in_own_code)?;
    let urls: Value =
        serde_json::from_slice(&fs::read(results.path().join(URLS))?).map_err(io::Error::from)?;
    let redirect = |it: &Specifier| Some(it.replaced_by(&urls.get(it.text())?.to_string()));
    Ok(specifiers.iter().filter_map(redirect).collect())
}
