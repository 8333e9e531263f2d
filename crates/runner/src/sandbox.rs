//! A scratch folder and the supervisor that is confined to it, as banrye sees them.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdin, ChildStdout, Stdio};
use std::sync::Mutex;

use tempfile::TempDir;

use crate::cancel::Cancel;
use crate::error::RunError;
use crate::machine::{Evidence, Machine};
use crate::protocol::{
    self, Command, Containment, ERRORS, Ending, INPUT, Limits, Measured, OUTPUT, Reply, Request,
    SCRATCH, TOOL_CACHE,
};
use crate::{lock, os, supervisor};

/// How much of each end of a run's messages is searched for a limit of the machine.
const MESSAGES_SEARCHED: u64 = 8 << 10;
/// Every file system's blocks are a multiple of this, so a full disk cuts a file at such a length.
const SECTOR: u64 = 512;

/// Every supervisor that has not been waited for, with its folder. An interrupt takes this lock and keeps it.
static SUPERVISORS: Mutex<Vec<(Child, PathBuf)>> = Mutex::new(Vec::new());

/// Makes Ctrl-C end every run and remove every scratch folder, and then call `exit`, which must
/// end the process. Only the first call has an effect.
pub fn stop_on_interrupt(exit: impl Fn() + Send + 'static) {
    // Without a handler the supervisors still notice, within a tick, that banrye has gone.
    let _ = ctrlc::set_handler(move || {
        let mut supervisors = lock(&SUPERVISORS);
        supervisors
            .iter_mut()
            .for_each(|(supervisor, _)| os::stop(supervisor));
        supervisors
            .iter_mut()
            .for_each(|(supervisor, folder)| drop((supervisor.wait(), fs::remove_dir_all(folder))));
        exit()
    });
}

/// Ends a supervisor, and with it whatever it runs.
pub fn stop(supervisor: u32) {
    let mut supervisors = lock(&SUPERVISORS);
    if let Some((child, _)) = supervisors
        .iter_mut()
        .find(|(child, _)| child.id() == supervisor)
    {
        os::stop(child);
    }
}

pub struct Sandbox {
    cancel: Cancel,
    supervisor: u32,
    requests: Option<ChildStdin>,
    replies: BufReader<ChildStdout>,
    // These stay open: ext4 writes a truncated file to disk when it is closed.
    input: File,
    output: File,
    errors: File,
    pub containment: Containment,
    pub folder: TempDir,
}

impl Sandbox {
    pub fn open(cancel: &Cancel) -> Result<Self, RunError> {
        cancel.check()?;
        let mut supervisors = lock(&SUPERVISORS);
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir()?;
        [SCRATCH, TOOL_CACHE]
            .iter()
            .try_for_each(|name| fs::create_dir(folder.path().join(name)))?;
        let create = |name: &str| File::create_new(folder.path().join(name));
        let (input, output, errors) = (create(INPUT)?, create(OUTPUT)?, create(ERRORS)?);
        // A compiler that finds the disk full says so, and then frees the room that it took.
        os::reserve(&errors, MESSAGES_SEARCHED);
        let mut command = process::Command::new(os::own_executable()?);
        command
            .arg(supervisor::FLAG)
            .arg(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        supervisor::set_environment(&mut command, folder.path());
        let mut child = os::apart_from_terminal(&mut command).spawn()?;
        let (supervisor, requests) = (child.id(), child.stdin.take());
        let replies = BufReader::new(child.stdout.take().expect("it was piped"));
        supervisors.push((child, folder.path().into()));
        drop(supervisors);
        let mut sandbox = Self {
            cancel: cancel.clone(),
            supervisor,
            requests,
            replies,
            input,
            output,
            errors,
            containment: Containment::default(),
            folder,
        };
        cancel.enrol(supervisor)?;
        if let Reply::Ready(containment) = sandbox.reply()? {
            sandbox.containment = containment;
        }
        Ok(sandbox)
    }

    pub fn scratch(&self) -> PathBuf {
        self.folder.path().join(SCRATCH)
    }

    /// Empties the scratch folder.
    pub fn sweep(&self) -> io::Result<()> {
        for entry in self.scratch().read_dir()? {
            let entry = entry?;
            let removed = if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())
            } else {
                fs::remove_file(entry.path())
            };
            // A folder that the program has locked against itself stays; a file cannot.
            removed.or_else(|error| {
                if entry.path().is_dir() {
                    Ok(())
                } else {
                    Err(error)
                }
            })?;
        }
        Ok(())
    }

    pub fn set_input(&mut self, input: &[u8]) -> io::Result<()> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)
    }

    pub fn ask(&mut self, request: &Request) -> Result<Reply, RunError> {
        Machine::this().check_own_time()?;
        // A failure shows itself in the reply.
        let _ = protocol::send(
            self.requests.as_mut().expect("only dropping closes it"),
            request,
        );
        self.reply()
    }

    /// Runs a command on the sandbox's input. A run that a limit of the machine may have changed
    /// is an error.
    pub fn run(
        &mut self,
        command: Command,
        limits: Limits,
        exact: bool,
    ) -> Result<Measured, RunError> {
        let executable = PathBuf::from(&command.words[0]);
        let request = Request::Run {
            command,
            limits,
            exact,
        };
        match self.ask(&request)? {
            Reply::Ran(measured) => {
                self.rule_out_machine(&executable, limits, measured)?;
                Ok(measured)
            }
            other => {
                Err(io::Error::other(format!("the supervising process answered {other:?}")).into())
            }
        }
    }

    fn rule_out_machine(
        &mut self,
        executable: &Path,
        limits: Limits,
        measured: Measured,
    ) -> Result<(), RunError> {
        let output_length = self.output.metadata()?.len();
        let errors_length = self.errors.metadata()?.len();
        let has_failed = measured.ending != Ending::Exited(0);
        let mut messages = Vec::new();
        if errors_length > 0 {
            messages.extend(self.first_errors(MESSAGES_SEARCHED)?);
            messages.extend(self.last_errors(MESSAGES_SEARCHED)?);
        }
        if has_failed {
            // A JVM that cannot start says so on standard output.
            messages.extend(self.output(MESSAGES_SEARCHED)?);
        }
        let evidence = Evidence {
            executable,
            limits,
            measured,
            messages: &String::from_utf8_lossy(&messages).to_ascii_lowercase(),
            longest_stream: output_length.max(errors_length),
        };
        if let Some(limit) = Machine::this().blame_run(&evidence) {
            return Err(limit.into());
        }
        // Few programs notice that a write has failed, so see whether one more would.
        if measured.ending != Ending::Flooded {
            for (file, length, is_suspect) in [
                (&mut self.output, output_length, true),
                (&mut self.errors, errors_length, has_failed),
            ] {
                if is_suspect && length.is_multiple_of(SECTOR) {
                    try_growing(file, length)?;
                }
            }
        }
        Ok(())
    }

    fn reply(&mut self) -> Result<Reply, RunError> {
        let reply = protocol::receive(&mut self.replies);
        // A run that a cancel has cut short may still be reported, and proves nothing.
        self.cancel.check()?;
        match reply {
            Ok(Reply::Failed(failure)) => Err(io::Error::from(failure).into()),
            Ok(reply) => Ok(reply),
            Err(_) => {
                // If an interrupt ended the supervisor, this waits here for the process to exit.
                drop(lock(&SUPERVISORS));
                Err(io::Error::other("the supervising process was ended").into())
            }
        }
    }

    /// The start of the last run's standard output.
    pub fn output(&mut self, most: u64) -> io::Result<Vec<u8>> {
        part(&mut self.output, |_| 0, most)
    }

    /// The end of the last run's standard error.
    pub fn last_errors(&mut self, most: u64) -> io::Result<Vec<u8>> {
        part(&mut self.errors, |length| length.saturating_sub(most), most)
    }

    /// The start of the last run's standard error.
    pub fn first_errors(&mut self, most: u64) -> io::Result<Vec<u8>> {
        part(&mut self.errors, |_| 0, most)
    }
}

/// Adds a byte to a file of this length, and takes it away again.
fn try_growing(file: &mut File, length: u64) -> io::Result<()> {
    file.seek(SeekFrom::Start(length))?;
    file.write_all(b" ")?;
    file.set_len(length)
}

fn part(file: &mut File, start: impl Fn(u64) -> u64, most: u64) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(length.min(most) as usize);
    if length > 0 {
        file.seek(SeekFrom::Start(start(length)))?;
        file.take(length.min(most)).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.requests = None;
        self.cancel.release(self.supervisor);
        let mut supervisors = lock(&SUPERVISORS);
        if let Some(position) = supervisors
            .iter()
            .position(|(child, _)| child.id() == self.supervisor)
        {
            let _ = supervisors.swap_remove(position).0.wait();
        }
    }
}
