//! Whether a warm host can run a program as a fresh process would.
//!
//! The class files are asked, not the source. They are the same for every language, hold what the
//! compiler has inlined, and do not depend on a grammar that may be behind its language.

use super::ClassFile;

/// What reaches past a class loader, so that one input's run could affect the next, or past
/// `System.in`. A name that ends in `*` stands for all that start so.
const NEEDS_A_PROCESS: [&str; 15] = [
    "FileDescriptor",
    "Runtime",
    "ProcessBuilder",
    "ProcessHandle",
    "setProperty",
    "setProperties",
    "setDefault*",
    "setSecurityManager",
    "console",
    "inheritedChannel",
    "Unsafe",
    "setDaemon",
    "ForkJoinPool",
    "parallel*",
    "CompletableFuture",
];

pub fn can_share_a_process(classes: &[ClassFile]) -> bool {
    let mut texts = classes.iter().flat_map(|class| &class.texts);
    !texts.any(|text| text.contains("/dev/") || text.split(['/', ';']).any(is_risky))
}

fn is_risky(name: &str) -> bool {
    let matches = |risk: &&str| match risk.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == *risk,
    };
    NEEDS_A_PROCESS.iter().any(matches)
}
