use std::time::Duration;

use super::Ending::{Exited, OutOfMemory, OutOfTime, Signalled, Stalled};
use super::Resource::{AddressSpace, CpuTime, Data, OpenFiles, Processes, Stack};
use super::*;

const SIGABRT: i32 = 6;

/// Whether a limit is blamed for a run that may use 2 s and 512 MB, and took `millis`.
fn is_blamed(resource: Resource, most: u64, ending: Ending, millis: u64, says: &str) -> bool {
    let mut machine = Machine::default();
    machine.0[resource as usize] = Some(most);
    let evidence = Evidence {
        executable: Path::new("program"),
        limits: Limits {
            cpu: Duration::from_secs(2),
            wall: Duration::from_secs(4),
            memory: 512 << 20,
            stack: 512 << 20,
            output: 1 << 20,
        },
        measured: Measured {
            ending,
            cpu: Duration::from_millis(millis),
            memory: 1 << 20,
        },
        messages: &says.to_ascii_lowercase(),
        longest_stream: 0,
    };
    machine.blame_run(&evidence) == Some(MachineLimit::Ulimit(resource, most))
}

#[test]
#[rustfmt::skip]
fn a_limit_is_blamed_for_the_failures_that_it_causes() {
    for (resource, most, ending, millis, says) in [
        (AddressSpace, 300 << 20, Signalled(SIGSEGV), 1, ""),
        (AddressSpace, 4 << 30, Exited(1), 1, "Could not reserve enough space"),
        (AddressSpace, 1 << 30, Stalled, 9, ""),
        (Data, 200 << 20, Exited(0), 1, "Exception in thread\nMemoryError"),
        (Stack, 8 << 20, Signalled(SIGABRT), 1, "thread 'main' has overflowed its stack"),
        (CpuTime, 1, Signalled(SIGKILL), 990, ""),
        (CpuTime, 1, Signalled(SIGKILL), 600, ""),
        (OpenFiles, 9, Exited(1), 1, "Too many open files"),
        (Processes, 40, Exited(0), 1, "unable to create native thread"),
        (Processes, 40, Stalled, 9, ""),
    ] {
        assert!(is_blamed(resource, most, ending, millis, says), "{resource:?} {ending:?}");
    }
}

#[test]
#[rustfmt::skip]
fn other_failures_and_ample_limits_are_left_to_the_program() {
    for (resource, most, ending, millis, says) in [
        (AddressSpace, 300 << 20, Signalled(SIGABRT), 1, "Assertion `b < 7' failed"),
        (AddressSpace, 300 << 20, Signalled(SIGFPE), 1, ""),
        (AddressSpace, 300 << 20, Exited(1), 1, "IndexError: list index out of range"),
        (AddressSpace, 300 << 20, OutOfTime, 2100, ""),
        (AddressSpace, 4 << 30, Signalled(SIGSEGV), 1, ""),
        (AddressSpace, 4 << 30, OutOfMemory, 1, "std::bad_alloc"),
        (AddressSpace, 4 << 30, Exited(1), 1, "java.lang.OutOfMemoryError: Java heap space"),
        (Stack, 8 << 20, Exited(1), 1, "RecursionError: maximum recursion depth exceeded"),
        (Stack, 512 << 20, Signalled(SIGSEGV), 1, ""),
        (CpuTime, 1, Exited(1), 10, ""),
        (CpuTime, 3, OutOfTime, 2900, ""),
        (CpuTime, 60, Signalled(SIGKILL), 600, ""),
        (Processes, 4096, Stalled, 9, ""),
        (Processes, 90_000, Exited(1), 1, "can't start new thread"),
    ] {
        assert!(!is_blamed(resource, most, ending, millis, says), "{resource:?} {ending:?}");
    }
}
