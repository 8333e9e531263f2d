//! The warm host of C and C++, which is a part of the program's own executable.

use crate::build::{Files, Job, Purpose};
use crate::protocol::Command;

const SOURCE: Files = &[
    ("host.c", include_str!("../../../harness/host.c")),
    ("snapshot.h", include_str!("../../../harness/snapshot.h")),
    ("system.h", include_str!("../../../harness/system.h")),
];

/// What to link with a program, if it is to have a host. The host makes the calls of 64-bit Linux.
/// A sanitizer is run for its messages, which a host does not keep.
pub fn source(job: &Job) -> Option<Files<'static>> {
    let is_possible = cfg!(all(target_os = "linux", target_pointer_width = "64"));
    let is_wanted = matches!(job.recipe.purpose, Purpose::Judged | Purpose::Variants);
    (is_possible && is_wanted).then_some(SOURCE)
}

/// The command that starts a program as a host.
pub fn command(program: &Command) -> Command {
    program.clone().with(&[("BANRYE_HOST", "1")])
}
