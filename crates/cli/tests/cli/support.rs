use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Standard output, from a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    /// Checks that the run ended with status 2 and no output, and that its message has these parts.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        contains_all(&self.err, parts);
    }
}

#[track_caller]
pub fn contains_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
        .to_owned()
}

/// The command, in English, in the repository's root.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command
        .current_dir(repository())
        .env("LC_ALL", "C.UTF-8")
        .env(
            "BANRYE_CACHE",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
        )
        .env(
            "BANRYE_CONFIG",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-config.toml"),
        )
        .env_remove("COLUMNS")
        .env_remove("LANGUAGE")
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A run that refuses its arguments never reads.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn banrye(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command().args(arguments.split_whitespace()), input)
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(|c| ('가'..='힣').contains(&c))
}

/// Waits for something that is bound to happen.
#[cfg(target_os = "linux")]
#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    let wait = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        holds()
    };
    assert!((0..3000).any(wait), "it did not happen within a minute");
}
