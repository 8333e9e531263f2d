//! The tests that editors keep beside a source.

mod cp_editor;
pub(crate) mod cph;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::saving::Unwritable;

/// An editor that keeps tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Editor {
    /// Competitive Programming Helper, an extension of VS Code.
    Cph,
    /// CP Editor.
    CpEditor,
}

impl Editor {
    /// What its makers call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cph => "CPH",
            Self::CpEditor => "CP Editor",
        }
    }
}

/// One of an editor's tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// Its number in the editor, from 1.
    pub number: usize,
    /// Its input.
    pub input: String,
    /// The output that it expects, unless that is left blank.
    pub output: Option<String>,
}

impl Test {
    /// None for a test that is left blank.
    fn new(number: usize, input: &str, output: &str) -> Option<Self> {
        let filled = |text| Some(banrye_text::unpasted(text)).filter(|it| !it.trim().is_empty());
        Some(Self {
            number,
            input: filled(input)?,
            output: filled(output),
        })
    }
}

/// The file of an editor's that cannot be read.
#[derive(Debug)]
pub struct Unreadable(pub PathBuf);

/// One editor's tests for one source.
#[derive(Debug)]
pub struct Suite {
    /// The editor.
    pub editor: Editor,
    /// Those that are not blank.
    pub tests: Vec<Test>,
    place: Place,
}

/// Where a further test would go.
#[derive(Debug)]
enum Place {
    Cph(cph::Document),
    CpEditor(cp_editor::Slot),
}

impl Suite {
    /// Those of each editor that keeps any.
    pub fn beside(source: &Path) -> impl Iterator<Item = Result<Self, Unreadable>> + use<> {
        let found = [cph::suite(source), cp_editor::suite(source)];
        found.into_iter().filter_map(Result::transpose)
    }

    /// The folder that a further test would be written in.
    pub fn folder(&self) -> &Path {
        let file = match &self.place {
            Place::Cph(document) => &document.path,
            Place::CpEditor(slot) => &slot.input,
        };
        file.parent().unwrap_or(file)
    }

    /// Adds a test after the others, unless one has its input. Tells its number either way.
    pub fn add(self, input: &str, output: &str) -> Result<usize, Unwritable> {
        let is_same = |test: &&Test| test.input.trim_end() == input.trim_end();
        match (self.tests.iter().find(is_same), self.place) {
            (Some(same), _) => Ok(same.number),
            (None, Place::Cph(document)) => document.add(input, output),
            (None, Place::CpEditor(slot)) => slot.fill(input, output),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const PROB: &str = r#"{"name":"A","url":"","big":1e400,"tests":[
        {"id":7,"input":"1 2\r\n","output":"3","mine":true},{"id":9,"input":"","output":""}]}"#;

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(".cph")).unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        folder
    }

    fn only_suite(source: &Path) -> Suite {
        let mut suites = Suite::beside(source);
        let suite = suites.next().unwrap().unwrap();
        assert!(suites.next().is_none());
        suite
    }

    fn listed(source: &Path) -> Vec<String> {
        let line = |it: Test| format!("{} {} {:?}", it.number, it.input.trim(), it.output);
        only_suite(source).tests.into_iter().map(line).collect()
    }

    #[test]
    fn a_test_is_added_to_cph_once_and_all_else_stays() {
        let folder = folder(&[(".cph/.a.py_0f.prob", PROB), (".cph/.a.py.py_0f.prob", "")]);
        let source = folder.path().join("a.py");
        for _ in 0..2 {
            assert_eq!(only_suite(&source).add("4 5\n", "9"), Ok(3));
        }
        assert_eq!(
            listed(&source),
            [r#"1 1 2 Some("3")"#, r#"3 4 5 Some("9")"#]
        );
        let text = fs::read_to_string(folder.path().join(".cph/.a.py_0f.prob")).unwrap();
        for part in ["1e400", r#""mine":true"#, r#""id":10"#] {
            assert!(text.contains(part), "{text}");
        }
    }

    #[test]
    fn a_test_of_cp_editor_goes_after_the_last_file_of_either_kind() {
        let folder = folder(&[("a.b_2.in", "1"), ("a.b_3.ans", "2"), ("a_1.in", "3")]);
        let source = folder.path().join("a.b.cpp");
        assert_eq!(only_suite(&source).add("4", "5"), Ok(4));
        assert_eq!(listed(&source), ["2 1 None", r#"4 4 Some("5")"#]);
    }

    #[test]
    fn a_damaged_file_is_named() {
        let folder = folder(&[(".cph/.a.py_0f.prob", &PROB[..40])]);
        let suite = Suite::beside(&folder.path().join("a.py")).next().unwrap();
        assert!(suite.unwrap_err().0.ends_with(".a.py_0f.prob"));
    }
}
