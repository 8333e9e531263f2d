//! Finds people's sources among the files of a folder.

use std::path::{Path, PathBuf};

use banrye_runner::Language;
use walkdir::{DirEntry, WalkDir};

/// Sources in these languages are listed as not checked, so that nobody in a class goes missing.
const OTHER_LANGUAGES: [&str; 9] = ["cs", "go", "hs", "kt", "php", "rb", "scala", "swift", "ts"];
/// Folders that only tools fill.
const TOOL_FOLDERS: [&str; 6] = [
    "CMakeFiles",
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
];
/// What only an environment, a cache or a build folder holds, whatever its own name.
const TOOL_MARKS: [&str; 3] = ["CACHEDIR.TAG", "conda-meta", "meson-private"];
/// The parts of a Python environment, which may have been made among the sources.
const PYTHON_PARTS: [&str; 7] = ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];

/// The files under a folder, other than those of tools. No `.gitignore` is read, since one could
/// hide a student's work.
pub fn files_under(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> + use<> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry));
    let is_file = |entry: &DirEntry| entry.file_type().is_file() || entry.path().is_file();
    let files = entries.filter(move |entry| entry.as_ref().map_or(true, is_file));
    files.map(|entry| entry.map(DirEntry::into_path))
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || (entry.file_type().is_dir() && is_tool_folder(entry.path(), &name))
}

fn is_tool_folder(folder: &Path, name: &str) -> bool {
    let has = |mark: &str| folder.join(mark).exists();
    // CMake can also build among the sources, where their list is.
    let is_cmake_build = has("CMakeCache.txt") && !has("CMakeLists.txt");
    let is_python_part = PYTHON_PARTS
        .iter()
        .any(|part| name.eq_ignore_ascii_case(part))
        && folder.with_file_name("pyvenv.cfg").exists();
    TOOL_FOLDERS.contains(&name)
        || TOOL_MARKS.into_iter().any(has)
        || is_cmake_build
        || is_python_part
}

/// Whether a file is a query.
pub fn is_sql(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("sql"))
}

/// Whether a file is a program, though perhaps in a language that cannot be checked.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
        || path
            .extension()
            .is_some_and(|extension| OTHER_LANGUAGES.iter().any(|other| extension == *other))
}
