//! The user's own modules and headers that a source draws on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use banrye_syntax::{Grammar, Syntax, c, javascript};

use crate::language::{Language, python};
use crate::source::Source;

/// The files that the source at `path` imports or includes, and those that they do. It needs no
/// toolchain, so it also lists a `queue.py` that a build would pass over for the standard module.
pub fn own_files(path: &Path) -> BTreeSet<PathBuf> {
    let mut found = BTreeSet::new();
    let (Some(language), Ok(path)) = (Language::of(path), path.canonicalize()) else {
        return found;
    };
    let root = path.parent().unwrap_or(&path);
    let mut pending = vec![path.clone()];
    while let Some(file) = pending.pop() {
        let named = named_in(&file, language.facts().grammar, root);
        let existing = named.iter().filter_map(|it| it.canonicalize().ok());
        pending.extend(existing.filter(|it| it.is_file() && found.insert(it.clone())));
    }
    found
}

/// The paths that one file's imports may stand for. `root` is the folder of the first source.
fn named_in(file: &Path, grammar: Grammar, root: &Path) -> Vec<PathBuf> {
    let (Ok(source), Some(folder)) = (Source::read(file), file.parent()) else {
        return Vec::new();
    };
    let syntax = Syntax::parse_until(&source.text, grammar, &|| false);
    match grammar {
        Grammar::C | Grammar::Cpp => c::includes(&syntax)
            .filter(|include| include.is_quoted)
            .flat_map(|include| [folder, root].map(|it| it.join(include.name)))
            .collect(),
        Grammar::JavaScript => javascript::specifiers(&syntax)
            .map(|specifier| specifier.text().to_owned())
            .filter(|name| name.starts_with('.'))
            .flat_map(|name| {
                ["", ".js", ".json", "/index.js"].map(|end| folder.join(format!("{name}{end}")))
            })
            .collect(),
        Grammar::Python => {
            let inside = file.strip_prefix(root).unwrap_or(file);
            let name = inside.to_string_lossy().replace('\\', "/");
            let modules = python::imported_files(&syntax, &name, root);
            modules.iter().map(|module| root.join(module)).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn imports_are_followed_through_cycles_and_nothing_else_is_listed() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        fs::create_dir(root.join("lib")).unwrap();
        for (name, text) in [
            ("a.py", "import sys, lib.b"),
            ("lib/b.py", "from . import c"),
            ("lib/c.py", "import lib.b"),
            ("a.js", "require('fs'); require('./lib/b')"),
            ("lib/b.js", "require('../data.json')"),
            ("data.json", "1"),
            ("a.cpp", "#include <other.py>\n#include \"lib/b.h\""),
            ("lib/b.h", "#include \"b.h\""),
            ("other.py", ""),
        ] {
            fs::write(root.join(name), text).unwrap();
        }
        for (source, files) in [
            ("a.py", &["lib/b.py", "lib/c.py"][..]),
            ("a.js", &["lib/b.js", "data.json"]),
            ("a.cpp", &["lib/b.h"]),
        ] {
            let expected = files.iter().map(|name| root.join(name)).collect();
            assert_eq!(own_files(&root.join(source)), expected);
        }
    }
}
