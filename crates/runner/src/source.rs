//! Looks into a source's text without parsing it.

use std::ops::Range;

use regex_lite::Regex;

use crate::language::Language;

/// A source as UTF-8 with line feeds. The user's own file is only ever read.
pub struct Source {
    pub text: String,
    language: Language,
}

/// Files that a program opens where the judge gives it standard input and output.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Leftovers {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Source {
    pub fn new(bytes: &[u8], language: Language) -> Self {
        Self { text: banrye_text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n"), language }
    }

    /// The text with comments, and the insides of strings, turned to spaces. Every offset stays.
    pub fn code(&self) -> String {
        let mut code = self.text.clone().into_bytes();
        for (range, is_string) in self.comments_and_strings() {
            let inside = if is_string { range.start + 1..range.end - 1 } else { range };
            code[inside].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        String::from_utf8(code).expect("whole characters were replaced")
    }

    fn comments_and_strings(&self) -> Vec<(Range<usize>, bool)> {
        let (double, single) = (r#""(?:[^"\\\n]|\\[\s\S])*""#, r"'(?:[^'\\\n]|\\[\s\S])*'");
        let slashes = r"//.*|/\*[\s\S]*?\*/";
        let either = match self.language {
            Language::Python | Language::PyPy => {
                format!(r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|{double}|{single}"#)
            }
            Language::JavaScript => format!(r"{slashes}|{double}|{single}|`(?:[^`\\]|\\[\s\S])*`"),
            _ => format!(r#"{slashes}|"""[\s\S]*?"""|{double}|'(?:[^'\\\n]|\\.[^'\n]*)'"#),
        };
        pattern(&either)
            .find_iter(&self.text)
            .map(|found| (found.range(), !found.as_str().starts_with(['#', '/'])))
            .collect()
    }

    /// Finds the data files that it names. Each is renamed to its last part, so that it lies in the scratch folder.
    pub fn take_leftovers(&mut self) -> Leftovers {
        let opener = pattern(
            r"(?:open|File\w*|[io]?fstream(?:\s+\w+)?|(?:read|write)File\w*|read_to_string|create)\s*\(\s*r?$",
        );
        let (data_file, writer) =
            (pattern(r"(?i)^[^\s%{}]+[^\n%{}]*\.(?:txt|in|inp|dat|out)$"), pattern(r#"^\s*,\s*["'][wa]"#));
        let (code, mut leftovers) = (self.code(), Leftovers::default());
        let names_streams =
            pattern(r"\b(?:open|freopen|fopen|File\w*|[io]?fstream|readFile\w*)\b").is_match(&code);
        let writing = pattern("Writer|Output|Print|ofstream|write|create");
        for (range, _) in self.comments_and_strings().into_iter().rev().filter(|found| found.1) {
            let (path, before) = (&self.text[range.start + 1..range.end - 1], &code[..range.start]);
            let line = before.rsplit('\n').next().unwrap_or_default();
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
            let is_file = opener.is_match(line) || (names_streams && data_file.is_match(path));
            if !is_file
                || path.starts_with("/dev/")
                || name.trim_matches('.').is_empty()
                || name.contains([':', '\n', '"', '\''])
            {
                continue;
            }
            let is_written = writer.is_match(&self.text[range.end..]) || writing.is_match(line);
            let list = if is_written { &mut leftovers.outputs } else { &mut leftovers.inputs };
            if !list.contains(&name) {
                list.push(name.clone());
            }
            self.text.replace_range(range.start + 1..range.end - 1, &name);
        }
        leftovers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leftovers(text: &str, language: Language) -> (String, Vec<String>, Vec<String>) {
        let mut source = Source::new(text.as_bytes(), language);
        let Leftovers { inputs, outputs } = source.take_leftovers();
        (source.text, inputs, outputs)
    }

    #[test]
    fn opened_files_are_found_and_moved_into_the_scratch_folder() {
        let found = leftovers(
            r#"freopen("C:\\입력\\in.txt", "r", stdin); freopen("../b", "w", stdout);"#,
            Language::Cpp,
        );
        assert_eq!(
            found,
            (
                r#"freopen("in.txt", "r", stdin); freopen("b", "w", stdout);"#.into(),
                vec!["in.txt".into()],
                vec!["b".into()]
            )
        );
        assert_eq!(
            leftovers("p = linux ? '/dev/stdin' : './예제.txt'; fs.readFileSync(p)", Language::JavaScript).1,
            ["예제.txt"]
        );
    }

    #[test]
    fn comments_and_printed_text_are_left_alone() {
        for text in
            ["# open('a/input.txt')", "print('a/b.txt')", "open('/dev/stdin')", "'''\nopen('x.txt')\n'''"]
        {
            assert_eq!(leftovers(text, Language::Python), (text.into(), vec![], vec![]));
        }
    }
}
