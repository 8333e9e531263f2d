//! What banrye and a supervisor say to each other. Input and output go through files, not through here.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The names in a sandbox's folder.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";
/// Where programs run. It is emptied before each.
pub const SCRATCH: &str = "scratch";
/// For tools that keep a cache of their own between runs.
pub const TOOL_CACHE: &str = "cache";

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, of all its threads and processes.
    pub cpu: Duration,
    /// Time on the clock. A program that is busy, but short of a processor, gets up to twice this.
    pub wall: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of stack.
    pub stack: u64,
    /// Bytes of standard output.
    pub output: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// By this signal.
    Signalled(i32),
    /// Over its CPU time.
    OutOfTime,
    /// Over its wall time.
    Stalled,
    /// Over its memory.
    OutOfMemory,
    /// Over its output.
    Flooded,
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(0)
    }
}

/// What the system keeps a program from doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Containment {
    /// It can write only in its scratch folder.
    pub writes: bool,
    /// It has no TCP.
    pub network: bool,
    /// Processes that detach from it are ended too.
    pub detached: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Command {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
}

impl Command {
    pub fn new(words: Vec<OsString>) -> Self {
        Self {
            words,
            environment: Vec::new(),
        }
    }

    pub fn with(mut self, environment: &[(&str, &str)]) -> Self {
        self.environment.extend(
            environment
                .iter()
                .map(|&(name, value)| (name.into(), value.into())),
        );
        self
    }

    /// Whether it runs a program that was built with sanitizers.
    pub fn is_sanitized(&self) -> bool {
        self.environment
            .iter()
            .any(|(name, _)| name == "ASAN_OPTIONS")
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Runs a command on the files of the sandbox. `exact` costs time, and makes small memory figures true.
    Run {
        command: Command,
        limits: Limits,
        exact: bool,
    },
    /// Gives an input to a warm host, which is started if it is not running.
    Warm {
        command: Command,
        limits: Limits,
        input: Vec<u8>,
        /// The core to which the supervisor and the host are to keep.
        core: Option<usize>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Ready(Containment),
    Ran(Measured),
    /// The program's status and output.
    Served(i32, Vec<u8>),
    /// Only a fresh process can tell what the program does on this input.
    Unserved,
    Failed(Failure),
}

/// An `io::Error` on its way from a supervisor.
#[derive(Debug, Serialize, Deserialize)]
pub enum Failure {
    /// The system's own number for it.
    System(i32),
    Other(String),
}

impl From<io::Error> for Reply {
    fn from(error: io::Error) -> Self {
        Self::Failed(match error.raw_os_error() {
            Some(number) => Failure::System(number),
            None => Failure::Other(error.to_string()),
        })
    }
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::System(number) => Self::from_raw_os_error(number),
            Failure::Other(reason) => Self::other(reason),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Measured {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory: u64,
}

/// Writes bytes after their length, as hosts and supervisors read them.
pub fn write_frame(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    out.write_all(&[&(bytes.len() as u32).to_be_bytes(), bytes].concat())?;
    out.flush()
}

pub fn read_number(source: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    source
        .read_exact(&mut bytes)
        .map(|()| u32::from_be_bytes(bytes))
}

pub fn read_frame(source: &mut impl Read) -> io::Result<Vec<u8>> {
    const LONGEST: u32 = 4 << 20;
    let length = Some(read_number(source)?)
        .filter(|&length| length <= LONGEST)
        .ok_or(io::ErrorKind::InvalidData)?;
    let mut bytes = vec![0; length as usize];
    source.read_exact(&mut bytes).map(|()| bytes)
}

pub fn send(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    write_frame(
        out,
        &postcard::to_stdvec(message).map_err(io::Error::other)?,
    )
}

pub fn receive<T: DeserializeOwned>(source: &mut impl Read) -> io::Result<T> {
    postcard::from_bytes(&read_frame(source)?).map_err(io::Error::other)
}
