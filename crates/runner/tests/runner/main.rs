//! The runner on real programs. A supervisor is a copy of this executable, which therefore needs a
//! `main` of its own.

mod cancel;
mod forms;
mod judges;
mod native_functions;
mod native_hosts;
mod support;
mod warm;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::Arguments;

fn main() -> ExitCode {
    banrye_runner::initialise();
    let temporary = tempfile::tempdir().unwrap();
    tempfile::env::override_temp_dir(temporary.path()).unwrap();
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    #[allow(unsafe_code, reason = "the cache is chosen by a variable")]
    // SAFETY: no other thread has been started.
    unsafe {
        std::env::set_var("BANRYE_CACHE", cache);
    }
    let arguments = Arguments {
        // What is left in the temporary folder must be the work of one test.
        test_threads: Some(1),
        ..Arguments::from_args()
    };
    let trials = cancel::trials()
        .into_iter()
        .chain(forms::trials())
        .chain(judges::trials())
        .chain(native_functions::trials())
        .chain(native_hosts::trials())
        .chain(warm::trials());
    libtest_mimic::run(&arguments, trials.collect()).exit_code()
}
