//! The user's own modules that a source imports from its folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use banrye_syntax::{Syntax, python};

use crate::build::{BuildError, Job};
use crate::source::Source;

const LIST_STANDARD_MODULES: &str = "import pkgutil, sys
names = [*sys.builtin_module_names, *(module[1] for module in pkgutil.iter_modules())]
with open('modules.txt', 'w') as listing:
    listing.write(' '.join(names))
";
/// Judges install these, so a file of that name is an exercise about them.
const INSTALLED_BY_JUDGES: [&str; 3] = ["numpy", "pandas", "scipy"];

/// The modules that a source imports, and that those do, by their paths from its folder.
///
/// A folder of solutions often has a `queue.py` or a `random.py`. The judge has no such file, so
/// the standard module is the one that is imported.
pub fn of(job: &Job) -> Result<BTreeMap<String, Syntax>, BuildError> {
    let mut modules = BTreeMap::new();
    let Some(folder) = &job.source.folder else {
        return Ok(modules);
    };
    let mut pending = imported_files(job.syntax, "", folder);
    if pending.is_empty() {
        return Ok(modules);
    }
    let standard = standard_modules(job)?;
    while let Some(file) = pending.pop() {
        let top = file.split(['/', '.']).next().unwrap_or_default();
        let is_shadowed = INSTALLED_BY_JUDGES.contains(&top)
            || standard.split(' ').any(|name| name == top)
            || job.source.name.file_name() == Some(file.as_ref());
        if is_shadowed || modules.contains_key(&file) {
            continue;
        }
        let source = Source::read(&folder.join(&file))?;
        let syntax = job.parse(&source.text);
        pending.extend(imported_files(&syntax, &file, folder));
        modules.insert(file, syntax);
    }
    job.cancel.check()?;
    Ok(modules)
}

/// The files under `folder` that the imports of the module in `file` would load.
pub fn imported_files(syntax: &Syntax, file: &str, folder: &Path) -> Vec<String> {
    let own_path: Vec<&str> = file.split('/').collect();
    let mut files = Vec::new();
    for import in python::imports(syntax) {
        let package = match import.level {
            0 => &[][..],
            level if level < own_path.len() => &own_path[..own_path.len() - level],
            _ => continue,
        };
        let path = [package, &import.path].concat();
        for length in 1..=path.len() {
            let module = path[..length].join("/");
            let forms = [format!("{module}/__init__.py"), format!("{module}.py")];
            files.extend(forms.into_iter().find(|it| folder.join(it).is_file()));
            if !folder.join(module).is_dir() {
                break;
            }
        }
    }
    files
}

/// The names of the interpreter's own modules, between spaces.
fn standard_modules(job: &Job) -> Result<String, BuildError> {
    let script = ("list.py", LIST_STANDARD_MODULES);
    let entry = job.cached(&[script], &["-I", "-S", script.0]);
    let entry = entry.map_err(BuildError::in_own_code)?;
    Ok(fs::read_to_string(entry.folder.join("modules.txt"))?)
}
