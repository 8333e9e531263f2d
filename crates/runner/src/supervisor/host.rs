//! A warm host: an interpreter that stays up, and runs one program afresh for each input.
//!
//! It reads a length and an input. It answers with a status, a length and an output, or else it exits.
//! Numbers are four bytes, the highest first.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout};
use std::time::Duration;

use crate::protocol::{read_frame, read_number, write_frame};

/// A host is replaced after this many inputs, so that nothing which a program leaks can add up.
const LIFETIME: u32 = 20_000;
const START_UP: Duration = Duration::from_secs(3);

pub struct Host {
    pub child: Child,
    inputs: ChildStdin,
    answers: BufReader<ChildStdout>,
    served: u32,
}

impl Host {
    pub fn new(mut child: Child) -> Self {
        let (inputs, answers) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both were piped");
        Self {
            child,
            inputs,
            answers: BufReader::new(answers),
            served: 0,
        }
    }

    /// How long to wait for the next answer, where the program itself may take `wall`.
    pub fn patience(&self, wall: Duration) -> Duration {
        if self.served == 0 {
            wall + START_UP
        } else {
            wall
        }
    }

    pub fn serve(&mut self, input: &[u8]) -> io::Result<(i32, Vec<u8>)> {
        self.served += 1;
        write_frame(&mut self.inputs, input)?;
        Ok((
            read_number(&mut self.answers)? as i32,
            read_frame(&mut self.answers)?,
        ))
    }

    pub fn is_worn(&self) -> bool {
        self.served >= LIFETIME
    }
}
