//! How a program's time grows with its input.

/// What timing a program on one input at several sizes showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// The variable that sizes are given in, unless it has no name.
    pub variable: Option<String>,
    /// Other variables that were scaled in proportion.
    pub along: Vec<String>,
    /// The law that fits the timings.
    pub law: Law,
    /// What was measured, from the smallest size up.
    pub timings: Vec<Timing>,
    /// What the law gives at the problem's limit, for a program that does not finish there. The
    /// reference's time is measured.
    pub estimate: Option<Timing>,
}

/// CPU times at one size, in seconds: an estimate may be more than a `Duration` holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The variable's value.
    pub size: u64,
    /// The program's time.
    pub seconds: f64,
    /// The reference's, if there is one and it finished.
    pub reference: Option<f64>,
}

/// How time depends on a size N.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// As N to this power, which is a multiple of a half.
    Power(f64),
    /// As this base to the power of N.
    Exponential(f64),
}
