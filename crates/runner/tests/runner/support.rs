//! What the tests share.

use std::sync::LazyLock;
use std::time::Duration;

use banrye_runner::{Builder, Cancel, Language, Limits, Program, Recipe, Source};
use libtest_mimic::Trial;

pub static BUILDER: LazyLock<Builder> = LazyLock::new(Builder::default);

/// A test that needs a toolchain. Without that it is ignored, but CI lets it run and fail.
pub fn trial(name: &str, language: Language, test: impl FnOnce() + Send + 'static) -> Trial {
    let is_required = std::env::var_os("BANRYE_REQUIRE_TOOLS").is_some();
    let trial = Trial::test(name, || {
        test();
        Ok(())
    });
    let is_missing = || BUILDER.toolchain(language, &Cancel::default()).is_err();
    trial.with_ignored_flag(!is_required && is_missing())
}

/// Whether the system can fork, as Python's host does.
pub const HAS_PYTHON_HOST: bool = cfg!(unix);

pub fn build(name: &str, text: &str, recipe: &Recipe) -> Program {
    let source = Source::from_text(name, text);
    BUILDER.build(&source, recipe, &Cancel::default()).unwrap()
}

/// Limits that a program reaches only by trying to.
pub fn ample_limits(program: &Program) -> Limits {
    program.profile().limits(Duration::from_secs(60), 1 << 20)
}
