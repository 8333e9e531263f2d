//! From a suspect input to a counterexample: confirming, shrinking, and finding what is at fault.

mod confirm;
mod doubt;
mod mistake;
mod probes;
pub mod sanitize;
mod shrink;

pub use self::confirm::{Diagnosis, Failure, Inquiry, Ruling};
pub use self::doubt::doubt;
pub use self::probes::ProbePool;
