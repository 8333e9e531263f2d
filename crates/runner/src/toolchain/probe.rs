//! Asks a command about itself.
//!
//! It runs outside any sandbox, because a version manager's shim chooses by the current folder,
//! and may write to its own.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cancel::{Cancel, Cancelled};

/// Enough for a JVM's first start from a slow disk, with a virus scanner watching.
const PATIENCE: Duration = Duration::from_secs(30);
const CANCEL_POLL: Duration = Duration::from_millis(10);
const EXIT_POLL: Duration = Duration::from_micros(200);
const LONGEST_ANSWER: u64 = 1 << 20;

/// Why a command has said nothing of use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Silence {
    /// It is not there, ended in failure, or said something else.
    Failed,
    /// This one was still running when the time was up.
    TimedOut(PathBuf),
    Cancelled,
}

impl From<io::Error> for Silence {
    fn from(_: io::Error) -> Self {
        Self::Failed
    }
}

impl From<Cancelled> for Silence {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A command to put questions to.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub path: &'a Path,
    cancel: &'a Cancel,
    patience: Duration,
}

impl<'a> Probe<'a> {
    pub fn new(path: &'a Path, cancel: &'a Cancel) -> Self {
        Self {
            path,
            cancel,
            patience: PATIENCE,
        }
    }

    /// The same for another command.
    pub fn of(self, path: &'a Path) -> Self {
        Self { path, ..self }
    }

    /// The lines that it prints, if it succeeds: those of standard output, then of standard error.
    pub fn ask(self, arguments: &[&str]) -> Result<Vec<String>, Silence> {
        let mut child = Command::new(self.path)
            .args(arguments)
            .env("PYTHONUTF8", "1")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let answer = self.listen(&mut child);
        let _ = (child.kill(), child.wait());
        let answer = answer?;
        let text = String::from_utf8_lossy(&answer);
        Ok(text.lines().map(Into::into).collect())
    }

    pub fn first_line(self, arguments: &[&str]) -> Result<String, Silence> {
        let mut lines = self.ask(arguments)?.into_iter();
        lines.next().ok_or(Silence::Failed)
    }

    fn listen(self, child: &mut Child) -> Result<Vec<u8>, Silence> {
        let deadline = Instant::now() + self.patience;
        let may_wait = || {
            self.cancel.check()?;
            match Instant::now() < deadline {
                true => Ok(()),
                false => Err(Silence::TimedOut(self.path.into())),
            }
        };
        let output = child.stdout.take().expect("it was piped");
        let errors = child.stderr.take().expect("it was piped");
        let mut answer = Vec::new();
        for stream in [read_aside(output)?, read_aside(errors)?] {
            answer.extend(loop {
                match stream.recv_timeout(CANCEL_POLL) {
                    Ok(bytes) => break bytes?,
                    Err(RecvTimeoutError::Timeout) => may_wait()?,
                    Err(RecvTimeoutError::Disconnected) => return Err(Silence::Failed),
                }
            });
        }
        loop {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(answer),
                Some(_) => return Err(Silence::Failed),
                None => may_wait()?,
            }
            thread::sleep(EXIT_POLL);
        }
    }
}

/// Reads a pipe on a thread that nobody waits for, since a child's children may keep it open.
fn read_aside(pipe: impl Read + Send + 'static) -> io::Result<mpsc::Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let read = pipe.take(LONGEST_ANSWER).read_to_end(&mut bytes);
        let _ = sender.send(read.map(|_| bytes));
    })?;
    Ok(receiver)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SHELL: &str = "/bin/sh";

    #[test]
    fn only_a_command_that_succeeds_has_answered() {
        let cancel = Cancel::default();
        let ask = |script| Probe::new(Path::new(SHELL), &cancel).ask(&["-c", script]);
        assert_eq!(ask("echo b >&2; echo a"), Ok(vec!["a".into(), "b".into()]));
        assert_eq!(ask("echo a; exit 1"), Err(Silence::Failed));
    }

    #[test]
    fn a_command_that_hangs_is_given_up() {
        let cancel = Cancel::default();
        let patient = Probe::new(Path::new(SHELL), &cancel);
        let hasty = Probe {
            patience: Duration::from_millis(30),
            ..patient
        };
        for script in ["exec sleep 60", "exec sleep 60 >&- 2>&-"] {
            let timed_out = Err(Silence::TimedOut(SHELL.into()));
            assert_eq!(hasty.ask(&["-c", script]), timed_out);
        }
        cancel.cancel();
        let answer = patient.ask(&["-c", "exec sleep 60"]);
        assert_eq!(answer, Err(Silence::Cancelled));
    }
}
