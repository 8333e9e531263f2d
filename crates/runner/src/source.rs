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

/// The file that stands in for `/dev/stdin` on Windows, which has none. The judge does have it.
pub const STANDARD_INPUT: &str = "standard-input";

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Source {
    pub fn new(bytes: &[u8], language: Language) -> Self {
        Self { text: banrye_text::with_line_feeds(banrye_text::decode(bytes)), language }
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

    /// Finds the data files that it names, and makes each name lead into the scratch folder.
    pub fn take_leftovers(&mut self) -> Leftovers {
        let opener = pattern(
            r"(?:open|File\w*|[io]?fstream(?:\s+\w+)?|read_to_string|create(?:\w+Stream)?)\s*\(\s*r?$",
        );
        let data_file = pattern(r"(?i)^[^\s%{}]+[^\n%{}]*\.(?:txt|in|inp|dat|out)$");
        let (write_mode, writer) = (
            pattern(r#"^\s*,\s*["'][wa][bt+]*["']"#),
            pattern(r"(?:Write|Output|Print|ofstream|write|create\b)[^;]*$"),
        );
        let (code, mut leftovers) = (self.code(), Leftovers::default());
        let opens_files =
            pattern(r"\b(?:f?open|freopen|File\w*|[io]?fstream|readFile\w*|createReadStream)\b")
                .is_match(&code);
        for (range, _) in self.comments_and_strings().into_iter().rev().filter(|found| found.1) {
            let path = &self.text[range.start + 1..range.end - 1];
            let before = code[code.floor_char_boundary(range.start.saturating_sub(60))..range.start]
                .rsplit('\n')
                .next()
                .unwrap_or_default();
            let name = match path {
                "/dev/stdin" if cfg!(windows) => STANDARD_INPUT,
                _ if path.starts_with("/dev/")
                    || !(opener.is_match(before) || (opens_files && data_file.is_match(path))) =>
                {
                    continue;
                }
                _ => path.rsplit(['/', '\\']).next().unwrap_or_default(),
            };
            if name.trim_matches('.').is_empty() || name.contains([':', '\n', '"', '\'']) {
                continue;
            }
            let is_written = write_mode
                .is_match(&self.text[range.end..self.text.ceil_char_boundary(range.end + 20)])
                || writer.is_match(before);
            let list = if is_written { &mut leftovers.outputs } else { &mut leftovers.inputs };
            list.extend((!list.iter().any(|known| known == name)).then(|| name.to_owned()));
            let follows_folder = before.trim_end().ends_with('+') && path.starts_with(['/', '\\']);
            self.text.replace_range(
                range.start + 1..range.end - 1,
                &format!("{}{name}", if follows_folder { "/" } else { "" }),
            );
        }
        if leftovers != Leftovers::default() {
            let own_folder = pattern(r"\b__(?:dirname|file__)\b")
                .find_iter(&self.code())
                .map(|found| found.range())
                .collect::<Vec<_>>();
            for range in own_folder.into_iter().rev() {
                let stand_in = if self.language == Language::JavaScript { "'.'" } else { "'./Main.py'" };
                self.text.replace_range(range, stand_in);
            }
        }
        leftovers
    }

    /// Empties the statements at the left margin that only try the function out, such as
    /// `print(solution(1))`, so that they leave nothing behind in the program's globals. Lines keep their numbers.
    pub fn drop_trial_calls(&mut self, function: &str) {
        let (code, name) = (self.code(), regex_lite::escape(function));
        let (opening, call) = (
            pattern(&format!(r"(?m)^(?:print|console\.log|assert|{name})\b")),
            pattern(&format!(r"\b{name}\s*\(")),
        );
        let depth_change = |c: char| i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let starts: Vec<usize> = opening.find_iter(&code).map(|found| found.start()).collect();
        for start in starts
            .into_iter()
            .rev()
            .filter(|&start| code[..start].chars().map(depth_change).sum::<i32>() == 0)
        {
            let mut depth = 0;
            let length = code[start..].find(|c| {
                depth += depth_change(c);
                depth == 0 && c == '\n'
            });
            let statement = &code[start..length.map_or(code.len(), |length| start + length)];
            if call.is_match(statement) && !pattern(&format!(r"^{name}\s*=")).is_match(statement) {
                self.text
                    .replace_range(start..start + statement.len(), &statement.replace(|c| c != '\n', " "));
            }
        }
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
    fn a_file_beside_the_script_is_looked_for_in_the_scratch_folder() {
        let found = leftovers(
            "readFileSync(__dirname + '/data/a.txt', 'ascii'); createReadStream('b')",
            Language::JavaScript,
        );
        assert_eq!(
            found,
            (
                "readFileSync('.' + '/a.txt', 'ascii'); createReadStream('b')".into(),
                vec!["b".into(), "a.txt".into()],
                vec![]
            )
        );
    }

    #[test]
    fn only_calls_at_the_margin_are_dropped() {
        let mut source =
            Source::new(b"f = lambda: f(1)\nprint(f(\n2))\nif x:\n  f(3)\nprint(4)\nf(5)", Language::Python);
        source.drop_trial_calls("f");
        assert_eq!(
            source.text.lines().map(str::trim).collect::<Vec<_>>(),
            ["f = lambda: f(1)", "", "", "if x:", "f(3)", "print(4)", ""]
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
