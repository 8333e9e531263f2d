//! Questions about paths that more than one command asks.

use std::path::Path;

/// What the name of a saved counterexample ends in, after a dot.
pub const FAIL_EXTENSION: &str = "fail.in";

/// Whether a file is a saved counterexample, which is never one of a problem's own inputs.
pub fn is_counterexample(name: &str) -> bool {
    name.strip_suffix(FAIL_EXTENSION)
        .is_some_and(|stem| stem.ends_with('.'))
}

/// Whether both paths exist, and lead to one place. Neither is opened, as opening a pipe can wait for ever.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize()
        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
