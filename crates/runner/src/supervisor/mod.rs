//! The process that starts, measures and ends programs for one sandbox.
//!
//! It is a process of its own for four reasons. A child's peak memory, as the kernel reports it, includes
//! its parent's, so the parent must be small. Orphans come back to it, so it knows which run they belong
//! to. Its confinement is inherited, so that is paid for once. And it outlives banrye to clean up.

mod host;
mod watchdog;

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::time::Duration;

use self::host::{Host, Record};
use self::watchdog::Watchdog;
use crate::os;
use crate::protocol::{
    self, Command, ERRORS, Ending, INPUT, Limits, Measured, OUTPUT, Reply, Request, SCRATCH,
    TOOL_CACHE,
};

pub const FLAG: &str = "--internal-supervisor";

/// Settings of the user's own that would change what a program prints, how fast it is, or its limits.
const NOT_ON_THE_JUDGE: [&str; 11] = [
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_EXTRA_CA_CERTS",
    "NODE_OPTIONS",
    "PYTHONDEVMODE",
    "PYTHONINSPECT",
    "PYTHONOPTIMIZE",
    "PYTHONTRACEMALLOC",
    "PYTHONUNBUFFERED",
];

/// If this process was started as a supervisor, does that job and exits. Any other process gets
/// as much room as the machine's limits allow, for the programs that it will run.
pub fn initialise() {
    os::survive_large_files();
    let mut arguments = std::env::args_os().skip(1);
    if let (Some(flag), Some(folder)) = (arguments.next(), arguments.next())
        && flag == FLAG
    {
        let served = Supervisor::start(folder.into()).and_then(Supervisor::serve);
        if let Err(error) = served {
            let _ = protocol::send(&mut io::stdout(), &Reply::from(error));
        }
        process::exit(0);
    }
    os::raise_soft_limits();
}

struct Supervisor {
    folder: PathBuf,
    input: File,
    output: File,
    errors: File,
    watchdog: &'static Watchdog,
    host: Option<Host>,
    record: Record,
    core: Option<usize>,
}

impl Supervisor {
    fn start(folder: PathBuf) -> io::Result<Self> {
        let writable = |name: &str| File::options().write(true).open(folder.join(name));
        let (input, output) = (File::open(folder.join(INPUT))?, writable(OUTPUT)?);
        let errors = File::options().append(true).open(folder.join(ERRORS))?;
        let containment = os::confine(&folder)?;
        let watchdog = Watchdog::start(folder.clone(), writable(OUTPUT)?, writable(ERRORS)?)?;
        protocol::send(&mut io::stdout(), &Reply::Ready(containment))?;
        Ok(Self {
            folder,
            input,
            output,
            errors,
            watchdog,
            host: None,
            record: Record::default(),
            core: None,
        })
    }

    fn serve(mut self) -> io::Result<()> {
        let (mut requests, mut replies) = (io::stdin().lock(), os::unbuffered_stdout()?);
        while let Ok(request) = protocol::receive(&mut requests) {
            let reply = match request {
                Request::Run {
                    command,
                    limits,
                    exact,
                } => self.run(&command, limits, exact).map(Reply::Ran),
                Request::Warm {
                    command,
                    limits,
                    input,
                    core,
                } => {
                    self.move_to(core);
                    self.offer(&command, limits, &input)
                }
            };
            if protocol::send(&mut replies, &reply.unwrap_or_else(Reply::from)).is_err() {
                break;
            }
        }
        self.watchdog.close()
    }

    fn command(&self, command: &Command) -> io::Result<process::Command> {
        let mut process = process::Command::new(&command.words[0]);
        process.args(&command.words[1..]).envs(
            command
                .environment
                .iter()
                .map(|(name, value)| (name, value)),
        );
        process
            .current_dir(self.folder.join(SCRATCH))
            .stderr(self.errors.try_clone()?);
        Ok(process)
    }

    fn run(&mut self, command: &Command, limits: Limits, exact: bool) -> io::Result<Measured> {
        self.input.rewind()?;
        self.output.rewind()?;
        self.watchdog.empty_files()?;
        let mut process = self.command(command)?;
        process
            .stdin(self.input.try_clone()?)
            .stdout(self.output.try_clone()?);
        let child = self.watchdog.spawn(&mut process, limits, exact)?;
        os::wait(&child)?;
        let (mut measured, cut_short) = self.watchdog.finish(child)?;
        measured.ending = match cut_short {
            Some(ending) => ending,
            None if measured.memory > limits.memory => Ending::OutOfMemory,
            None if self.output.metadata()?.len() > limits.output => Ending::Flooded,
            None if measured.cpu > limits.cpu => Ending::OutOfTime,
            None => measured.ending,
        };
        Ok(measured)
    }

    /// A host that is started later inherits the core.
    fn move_to(&mut self, core: Option<usize>) {
        let Some(core) = core.filter(|&core| self.core != Some(core)) else {
            return;
        };
        self.core = Some(core);
        os::affinity::pin(None, core);
        if let Some(host) = &self.host {
            os::affinity::pin(Some(host.child.id()), core);
        }
    }

    fn offer(&mut self, command: &Command, limits: Limits, input: &[u8]) -> io::Result<Reply> {
        if self.record.is_hopeless() {
            return Ok(Reply::Unserved);
        }
        let reply = self.warm(command, limits, input)?;
        self.record.note(matches!(reply, Reply::Served(..)));
        Ok(reply)
    }

    fn warm(&mut self, command: &Command, limits: Limits, input: &[u8]) -> io::Result<Reply> {
        if let Some(unfit) = self.host.take_if(|host| !host.suits(limits)) {
            self.watchdog.finish(unfit.child)?;
        }
        let mut host = match self.host.take() {
            Some(host) => host,
            None => {
                let mut process = self.command(command)?;
                process.stdin(Stdio::piped()).stdout(Stdio::piped());
                Host::new(self.watchdog.spawn(&mut process, limits, false)?, limits)
            }
        };
        self.watchdog.resume(host.own_limits(limits));
        let answer = host.serve(input);
        let time = self.watchdog.pause();
        let Ok(answer) = answer else {
            self.watchdog.finish(host.child)?;
            return Ok(Reply::Unserved);
        };
        let was_starting = host.has_just_started();
        self.host = Some(host);
        // On a busy machine, a host's own start can be all that made its first answer late.
        if was_starting && !answer.stands(time, limits) && answer.stands(Duration::ZERO, limits) {
            return self.warm(command, limits, input);
        }
        Ok(match answer.stands(time, limits) {
            true => Reply::Served(answer.status, answer.output),
            false => Reply::Unserved,
        })
    }
}

/// Sets what every program of a sandbox finds in its environment, on the command that starts its supervisor.
pub fn set_environment(supervisor: &mut process::Command, folder: &Path) {
    for name in NOT_ON_THE_JUDGE {
        supervisor.env_remove(name);
    }
    supervisor
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.join(SCRATCH))))
        .envs([("NO_COLOR", "1"), ("CCACHE_DISABLE", "1")])
        .env("XDG_CACHE_HOME", folder.join(TOOL_CACHE));
}
