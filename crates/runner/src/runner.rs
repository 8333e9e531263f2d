//! Runs programs, one at a time.

use std::borrow::Cow;
use std::collections::hash_map::{Entry, HashMap};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use banrye_syntax::is_device;

use crate::arguments;
use crate::cancel::Cancel;
use crate::error::RunError;
use crate::program::Program;
use crate::protocol::{Containment, Ending, INPUT, Limits, Measured, Reply, Request};
use crate::remark::Remark;
use crate::sandbox::Sandbox;
use crate::seat::Seat;

/// How much of the end of standard error is kept.
const ERRORS_KEPT: u64 = 32 << 10;
/// How much of an output that was over its limit is kept.
const FLOOD_KEPT: u64 = 4 << 10;
/// Larger inputs are not worth a warm host.
const LARGEST_WARM_INPUT: usize = 256 << 10;

/// What to run a program on.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// Its standard input, or a function's arguments as a JSON object.
    pub input: &'a [u8],
    /// Its command-line arguments.
    pub arguments: &'a [&'a str],
    /// Files, by name and content, that it finds in its scratch folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// A file in its scratch folder to read once it has ended.
    pub collect: Option<&'a str>,
    /// What it may use.
    pub limits: Limits,
    /// Whether its memory figure will be shown.
    pub is_measured: bool,
    /// Whether to withhold the files that it may use for its input and output, as the judge does.
    pub is_strict: bool,
}

impl<'a> Call<'a> {
    /// Only an input.
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            arguments: &[],
            files: &[],
            collect: None,
            limits,
            is_measured: false,
            is_strict: false,
        }
    }
}

/// What a run did.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: String,
    /// Its CPU time. A warm run has none of its own.
    pub cpu: Duration,
    /// Its peak resident bytes. A warm run has none of its own.
    pub memory: u64,
    /// The start of the file that was to be collected, if it left one.
    pub collected: Option<String>,
    /// What the real judge would take otherwise, as far as this run showed it.
    pub remarks: Vec<Remark>,
}

impl Outcome {
    /// Its standard output as text, with U+FFFD for bytes that are not UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }
}

/// One thread's place to run programs. Its supervisors start when they are first needed.
#[derive(Default)]
pub struct Runner {
    cancel: Cancel,
    cold: Option<Sandbox>,
    /// A sandbox for each host, by its command line and its stack. A source may be the very text of
    /// its reference, whose stack is larger, and one host for both would start again at each turn.
    warm: HashMap<(Vec<OsString>, u64), Sandbox>,
}

impl Runner {
    /// A runner whose runs end when `cancel` says so.
    pub fn new(cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..Self::default()
        }
    }

    fn sandbox(&mut self) -> Result<&mut Sandbox, RunError> {
        Ok(match &mut self.cold {
            Some(sandbox) => sandbox,
            none => none.insert(Sandbox::open(&self.cancel)?),
        })
    }

    /// What the system keeps programs from doing.
    pub fn containment(&mut self) -> Result<Containment, RunError> {
        Ok(self.sandbox()?.containment)
    }

    /// Runs a program in a fresh process. An error is the runner's failure, never the program's.
    pub fn run(&mut self, program: &Program, call: Call) -> Result<Outcome, RunError> {
        let outcome = match self.run_fresh(program, call) {
            // Sanitizers need far more room than the program, and only add to a verdict. Where the
            // machine has too little, they find nothing.
            Err(RunError::Machine(_)) if program.command.is_sanitized() => Ok(Outcome::default()),
            outcome => outcome,
        };
        self.settle(outcome)
    }

    /// A cancel removes the sandbox's files, and what fails for that is no fault of the machine.
    /// After any failure the sandboxes are closed, since their supervisors may have gone.
    fn settle<T>(&mut self, result: Result<T, RunError>) -> Result<T, RunError> {
        let result = self.cancel.check().map_err(RunError::from).and(result);
        if result.is_err() {
            self.cold = None;
            self.warm.clear();
        }
        result
    }

    fn run_fresh(&mut self, program: &Program, call: Call) -> Result<Outcome, RunError> {
        let sandbox = self.sandbox()?;
        sandbox.sweep()?;
        sandbox.set_input(&encoded(program, call.input)?)?;
        for (name, content) in call.files {
            let path = sandbox.scratch().join(name);
            if name.ends_with('/') {
                fs::create_dir(path)
            } else {
                fs::write(path, content)
            }?;
        }
        let is_given = |name: &&String| !call.is_strict || is_device(name);
        for name in program.input_files.iter().filter(is_given) {
            fs::copy(
                sandbox.folder.path().join(INPUT),
                sandbox.scratch().join(name),
            )?;
        }
        let mut command = program.command.clone();
        command.words.extend(call.arguments.iter().map(Into::into));
        let Measured {
            ending,
            cpu,
            memory,
        } = sandbox.run(command, call.limits, call.is_measured)?;

        let mut output = sandbox.output(if ending == Ending::Flooded {
            FLOOD_KEPT
        } else {
            call.limits.output
        })?;
        let mut written = program
            .output_files
            .iter()
            .filter(is_given)
            .filter_map(|name| File::open(sandbox.scratch().join(name)).ok());
        if output.is_empty()
            && let Some(file) = written.next()
        {
            file.take(call.limits.output).read_to_end(&mut output)?;
        }
        let errors = program.readable(&sandbox.last_errors(ERRORS_KEPT)?);
        let ending = program.real_ending(ending, &errors)?;
        Ok(Outcome {
            ending,
            output: as_on_the_judge(output),
            errors,
            cpu,
            memory,
            collected: call
                .collect
                .and_then(|name| start_of(&sandbox.scratch().join(name))),
            remarks: program.remarks_of_run(&sandbox.scratch()),
        })
    }

    /// Runs a program in its warm host, with its files withheld as in a strict call. None where
    /// there is no host, or where anything odd happened: the input must then be run cold.
    pub fn run_warm(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> Result<Option<Outcome>, RunError> {
        self.call_warm(program, Call::new(input, limits))
    }

    /// [`Self::run_warm`], for the input, the limits and the plain files of a call.
    pub fn call_warm(
        &mut self,
        program: &Program,
        call: Call,
    ) -> Result<Option<Outcome>, RunError> {
        let outcome = self.run_in_host(program, call);
        self.settle(outcome)
    }

    fn run_in_host(&mut self, program: &Program, call: Call) -> Result<Option<Outcome>, RunError> {
        let Call { input, limits, .. } = call;
        let Some(command) = program
            .host
            .as_ref()
            .filter(|_| input.len() <= LARGEST_WARM_INPUT)
        else {
            return Ok(None);
        };
        let sandbox = match self.warm.entry((command.words.clone(), limits.stack)) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => place.insert(Sandbox::open(&self.cancel)?),
        };
        sandbox.sweep()?;
        for (name, content) in call.files {
            fs::write(sandbox.scratch().join(name), content)?;
        }
        let seat = program.has_one_thread().then(Seat::take).flatten();
        let request = Request::Warm {
            core: seat.as_ref().map(|seat| seat.core),
            command: command.clone(),
            limits,
            input: encoded(program, input)?.into_owned(),
        };
        let Reply::Served(status, output) = sandbox.ask(&request)? else {
            return Ok(None);
        };
        Ok(Some(Outcome {
            ending: Ending::Exited(status),
            output: as_on_the_judge(output),
            remarks: program.remarks_of_run(&sandbox.scratch()),
            ..Outcome::default()
        }))
    }
}

fn start_of(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(file)
        .ok()?
        .take(ERRORS_KEPT)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn encoded<'a>(program: &Program, input: &'a [u8]) -> io::Result<Cow<'a, [u8]>> {
    Ok(match &program.tokens {
        Some(signature) => arguments::tokens(signature, input)?.into(),
        None => input.into(),
    })
}

/// On Windows, a line feed that a program prints arrives with a carriage return before it.
fn as_on_the_judge(mut output: Vec<u8>) -> Vec<u8> {
    if cfg!(windows) {
        output.dedup_by(|byte, before| {
            let is_line_end = (*before, *byte) == (b'\r', b'\n');
            *before = if is_line_end { b'\n' } else { *before };
            is_line_end
        });
    }
    output
}
