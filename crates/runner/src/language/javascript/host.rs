//! The warm host of JavaScript.

use banrye_syntax::javascript;

use crate::build::{Files, Job};

/// The first is the one to run.
pub const FILES: Files = &[
    ("host.cjs", include_str!("../../../harness/host.cjs")),
    ("run.cjs", include_str!("../../../harness/run.cjs")),
    (
        "imitation.cjs",
        include_str!("../../../harness/imitation.cjs"),
    ),
];

/// Finished runs pile up until the heap is collected, and a small one is collected soon.
const LARGEST_HEAP: u64 = 128;

/// The megabytes of a host's heap. What fits there fits a fresh process with room to spare.
pub fn heap(job: &Job) -> u64 {
    (job.megabytes / 2).min(LARGEST_HEAP)
}

/// A host can stand between a script and `require`, but not between it and `import()`.
pub fn can_run(job: &Job) -> bool {
    job.syntax.is_understood() && !javascript::imports(job.syntax)
}
