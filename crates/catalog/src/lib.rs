//! The Programmers problems that ship with banrye. Each is an ordinary problem folder under
//! `problems/`, with a native reference in its `mod.rs`.
//!
//! This crate is internal to banrye and may change in any release. It starts no process.
//!
//! ```
//! let clothes = banrye_catalog::numbered(42578).unwrap();
//! let input = r#"{"clothes": [["cap", "head"], ["hat", "head"], ["tie", "neck"]]}"#;
//! assert_eq!(clothes.answer(input), "5\n");
//! ```

mod common;
mod draw;
mod entry;
mod model;
#[path = "../problems/mod.rs"]
mod problems;
#[cfg(test)]
mod twin;

pub use crate::entry::{Entry, OPEN_CORNERS, Validity};
pub use crate::model::Words;
pub use crate::problems::ALL;

/// The problem that has this number at Programmers.
pub fn numbered(number: u32) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.number == number)
}

/// What a problem's `mod.rs` starts from.
mod prelude {
    pub(crate) use serde::{Deserialize, Serialize};

    pub(crate) use crate::draw::Draw;
    pub(crate) use crate::model::{Model, Words};
}
