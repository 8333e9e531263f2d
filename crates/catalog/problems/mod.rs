//! The list of problems. Each is the folder of its name.

mod p42578;

use crate::entry::Entry;

/// Every problem, by number.
pub static ALL: &[Entry] = &[Entry::of::<p42578::Input>()];
