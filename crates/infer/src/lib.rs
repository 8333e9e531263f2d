//! A description of an input from evidence: a statement, samples, or a failing input.
//!
//! This crate is internal to banrye and may change in any release. It reads no file and starts no
//! process.
//!
//! A statement goes through these modules in turn:
//!
//! | module | gives |
//! |---|---|
//! | `document` | its lines, each in its section, whatever its format |
//! | `about`, `samples` | its judge, title, limits and samples |
//! | `math`, `phrases` | each sentence as marks: formulas, names and known wordings |
//! | `layout` | a `model` of the input that fits the samples, with no bounds yet |
//! | `meaning` | each mark as a fact of that model, kept only if the samples agree |
//! | `write` | the model as a description, with each sentence above its line |
//!
//! ```
//! let text = "Input\nThe first line contains an integer n (1 ≤ n ≤ 50).";
//! let statement = banrye_infer::Statement::read(text, &Default::default())?;
//! assert!(statement.description.ends_with("n in 1..50\n"));
//! # Ok::<(), banrye_infer::Unreadable>(())
//! ```

/// A pattern that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&$pattern).expect("the pattern is valid")
        });
        &*REGEX
    }};
}

mod about;
mod document;
pub mod guess;
mod layout;
mod marks;
mod math;
mod meaning;
mod model;
mod phrases;
mod samples;
mod statement;
mod write;

pub use about::About;
pub use layout::Declaration;
pub use marks::{Caveat, GUESS, UNREAD, caveats};
pub use statement::{Evidence, LARGEST, Statement, Unreadable};
