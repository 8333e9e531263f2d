//! A warm host: a process that stays up, and runs one program afresh for each input.
//!
//! It reads a length and an input. It answers with a status, a peak of memory in KiB, a length and
//! an output, or else it exits. Numbers are four bytes, the highest first.
//!
//! A warm run must hide nothing that a fresh process would show. So a run that comes near a limit,
//! or whose ending the host cannot imitate, is not served.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout};
use std::time::Duration;

use crate::protocol::{Limits, read_frame, read_number, write_frame};

/// A host is replaced after this many inputs, so that nothing which a program leaks can add up.
const LIFETIME: u32 = 20_000;
const START_UP: Duration = Duration::from_secs(3);
/// Processes that share their pages are each counted in full, and a host may be two.
const SHARED_PAGES: u64 = 64 << 20;
/// The status by which a host that can go on leaves one input to a fresh process.
const DECLINED: i32 = -1;

/// Hosts that have served none of so many inputs only add to the cost of each.
const CHANCES: u32 = 20;

pub struct Host {
    pub child: Child,
    /// The size of its stack, which was fixed when it started.
    stack: u64,
    inputs: ChildStdin,
    answers: BufReader<ChildStdout>,
    served: u32,
    /// The peak of memory that it last reported. Some hosts can tell only that of their whole life.
    peak: u64,
}

/// How the hosts of one program have done.
#[derive(Default)]
pub struct Record {
    has_served: bool,
    offers: u32,
}

/// What a host says of one run.
pub struct Answer {
    pub status: i32,
    /// No less than the resident bytes of a fresh process, where those are what limits it.
    memory: u64,
    pub output: Vec<u8>,
}

impl Host {
    pub fn new(mut child: Child, limits: Limits) -> Self {
        let inputs = child.stdin.take().expect("it was piped");
        let answers = child.stdout.take().expect("it was piped");
        Self {
            child,
            stack: limits.stack,
            inputs,
            answers: BufReader::new(answers),
            served: 0,
            peak: 0,
        }
    }

    /// Whether it can take another input under these limits.
    pub fn suits(&self, limits: Limits) -> bool {
        self.served < LIFETIME && self.stack == limits.stack && self.peak <= limits.memory
    }

    /// Whether it has been given only one input.
    pub fn has_just_started(&self) -> bool {
        self.served == 1
    }

    /// The limits at which the host itself is ended, where its next run has `limits`.
    pub fn own_limits(&self, limits: Limits) -> Limits {
        let start_up = match self.served {
            0 => START_UP,
            _ => Duration::ZERO,
        };
        Limits {
            cpu: limits.cpu + start_up,
            // The watchdog doubles this for a busy process.
            wall: limits.wall / 2 + start_up,
            memory: limits.memory + SHARED_PAGES,
            ..limits
        }
    }

    pub fn serve(&mut self, input: &[u8]) -> io::Result<Answer> {
        self.served += 1;
        write_frame(&mut self.inputs, input)?;
        let answer = Answer {
            status: read_number(&mut self.answers)? as i32,
            memory: u64::from(read_number(&mut self.answers)?) << 10,
            output: read_frame(&mut self.answers)?,
        };
        self.peak = answer.memory;
        Ok(answer)
    }
}

impl Record {
    pub fn note(&mut self, was_served: bool) {
        self.has_served |= was_served;
        self.offers = self.offers.saturating_add(1);
    }

    pub fn is_hopeless(&self) -> bool {
        !self.has_served && self.offers >= CHANCES
    }
}

impl Answer {
    /// Whether a fresh process would have done the same, if the warm run took `time`. Half of the
    /// time is kept for what a host saves: starting, importing and compiling.
    pub fn stands(&self, time: Duration, limits: Limits) -> bool {
        self.status != DECLINED
            && time <= limits.cpu / 2
            && self.memory <= limits.memory
            && self.output.len() as u64 <= limits.output
    }
}
