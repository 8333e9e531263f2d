//! Files that a program opens where the judge gives it standard input and output.

use super::{Scan, pattern};
use crate::language::Language;

/// The files that stand in for `/dev/stdin` and `/dev/stdout` on Windows, which has neither. The judge does
/// have them, so they are never withheld.
const DEVICES: [(&str, &str); 2] = [
    ("/dev/stdin", "standard-input"),
    ("/dev/stdout", "standard-output"),
];

/// What stands just before a string that is opened as a file.
const OPENER: &str =
    r"(?:open|File\w*|[io]?fstream(?:\s+\w+)?|read_to_string|create(?:\w+Stream)?)\s*\(\s*r?$";
/// In a source that opens files at all, a string that looks like a data file is taken for one.
const OPENS_FILES: &str =
    r"\b(?:f?open|freopen|File\w*|[io]?fstream|readFile\w*|createReadStream)\b";
const DATA_FILE: &str = r"(?i)^[^\s%{}]+[^\n%{}]*\.(?:txt|in|inp|dat|out)$";
/// A file is written if the last such word before its name is a writer's, or else if its mode says so.
const READER_OR_WRITER: &str =
    r"(Write|Output|Print|ofstream|write|create\b)|open|[Rr]ead|Input|ifstream|Scanner";
const WRITE_MODE: &str = r#"^\s*,\s*["'][wa][bt+]*["']"#;

/// Whether a file only stands in for a device.
pub fn is_device(name: &str) -> bool {
    DEVICES.iter().any(|&(_, file)| file == name)
}

/// The names of the files that a source opens, without their folders.
#[derive(Debug, Default)]
pub struct Leftovers {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

impl Leftovers {
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.outputs.is_empty()
    }

    fn add(&mut self, name: &str, is_written: bool) {
        let names = if is_written {
            &mut self.outputs
        } else {
            &mut self.inputs
        };
        if !names.iter().any(|known| known == name) {
            names.push(name.into());
        }
    }
}

impl Scan {
    /// Finds the data files that it names, and makes each name lead into the scratch folder. `system`
    /// is the one that it will run on, as `std::env::consts::OS` names it.
    pub fn take_leftovers(&mut self, system: &str) -> Leftovers {
        let names_device =
            self.language == Language::JavaScript && self.text.contains("/dev/stdin");
        let [opener, data_file, user, write_mode] =
            [OPENER, DATA_FILE, READER_OR_WRITER, WRITE_MODE].map(pattern);
        let (code, mut leftovers) = (self.code(), Leftovers::default());
        let opens_files = pattern(OPENS_FILES).is_match(&code);
        for (string, _) in self
            .comments_and_strings()
            .into_iter()
            .rev()
            .filter(|&(_, is_string)| is_string)
        {
            let inside = string.start + 1..string.end - 1;
            let path = &self.text[inside.clone()];
            let before =
                &code[code.floor_char_boundary(string.start.saturating_sub(60))..string.start];
            let before = before.rsplit('\n').next().unwrap_or_default();
            let after = &self.text[string.end..self.text.ceil_char_boundary(string.end + 20)];
            let is_opened = opener.is_match(before) || (opens_files && data_file.is_match(path));
            let device = DEVICES
                .iter()
                .find(|&&(device, _)| device == path && system == "windows");
            let name = match device {
                Some((_, file)) => file,
                None if is_opened && !path.starts_with("/dev/") => {
                    path.rsplit(['/', '\\']).next().unwrap_or_default()
                }
                None => continue,
            };
            if name.trim_matches('.').is_empty() || name.contains([':', '\n', '"', '\'']) {
                continue;
            }
            let last_user = user
                .captures_iter(before.rsplit(';').next().unwrap_or_default())
                .last();
            let has_writer = last_user.is_some_and(|found| found.get(1).is_some());
            leftovers.add(
                name,
                device.map_or(has_writer || write_mode.is_match(after), |&it| {
                    it == DEVICES[1]
                }),
            );
            let follows_folder = before.trim_end().ends_with('+') && path.starts_with(['/', '\\']);
            self.text.replace_range(
                inside,
                &format!("{}{name}", if follows_folder { "/" } else { "" }),
            );
        }
        if names_device && system != "linux" {
            // Such a script may read standard input only where it believes that it is on the judge.
            self.replace_in_code(r"\bprocess\.platform\b", "'linux'");
        }
        if !leftovers.is_empty() {
            // A script takes the scratch folder for the one that it lies in.
            let stand_in = if self.language == Language::JavaScript {
                "'.'"
            } else {
                "'./Main.py'"
            };
            self.replace_in_code(r"\b__(?:dirname|file__)\b", stand_in);
        }
        leftovers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leftovers(text: &str, language: Language) -> (String, Vec<String>, Vec<String>) {
        leftovers_on("linux", text, language)
    }

    fn leftovers_on(
        system: &str,
        text: &str,
        language: Language,
    ) -> (String, Vec<String>, Vec<String>) {
        let mut source = Scan::new(text, language);
        let Leftovers { inputs, outputs } = source.take_leftovers(system);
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
            leftovers(
                "p = linux ? '/dev/stdin' : './예제.txt'; fs.readFileSync(p)",
                Language::JavaScript
            )
            .1,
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
    fn a_file_is_written_only_if_its_own_call_writes() {
        for (text, language, is_written) in [
            (
                "sys.stdout.write(solve(open('a.txt').read()))",
                Language::Python,
                false,
            ),
            (
                "out.write(String(fs.readFileSync('a.txt')))",
                Language::JavaScript,
                false,
            ),
            (
                "new PrintWriter(new BufferedWriter(new FileWriter(new File(\"a.txt\"))))",
                Language::Java,
                true,
            ),
            (
                "fs.readFileSync(0) && fs.writeFileSync('a.txt', 1)",
                Language::JavaScript,
                true,
            ),
            ("read(); ofstream out(\"a.txt\");", Language::Cpp, true),
        ] {
            let (_, inputs, outputs) = leftovers(text, language);
            assert_eq!(
                (inputs.len(), outputs.len()),
                (usize::from(!is_written), usize::from(is_written)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_script_finds_the_judges_devices_on_every_system() {
        let text = "writeFileSync('/dev/stdout', readFileSync(process.platform == 'linux' ? '/dev/stdin' : 0))";
        let [linux, macos, windows] = ["linux", "macos", "windows"]
            .map(|system| leftovers_on(system, text, Language::JavaScript));
        assert_eq!(
            (&linux.0[..], macos.0),
            (text, text.replace("process.platform", "'linux'"))
        );
        assert_eq!(
            windows.0,
            "writeFileSync('standard-output', readFileSync('linux' == 'linux' ? 'standard-input' : 0))"
        );
        assert_eq!(
            (windows.1, windows.2),
            (
                vec!["standard-input".into()],
                vec!["standard-output".into()]
            )
        );
    }

    #[test]
    fn comments_and_printed_text_are_left_alone() {
        for text in [
            "# open('a/input.txt')",
            "print('a/b.txt')",
            "open('/dev/stdin')",
            "'''\nopen('x.txt')\n'''",
        ] {
            assert_eq!(
                leftovers(text, Language::Python),
                (text.into(), vec![], vec![])
            );
        }
    }
}
