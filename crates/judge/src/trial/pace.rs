//! How much care a run gets.

use std::time::Duration;

use crate::execute::Mode;
use crate::inputs::Case;
use crate::oracle::Patience;

/// How a program is run, and for how long. The probe is a short limit, past which a run is only
/// suspected of taking too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Warm where that is possible, and cut short at the probe.
    Quick,
    /// Like `Quick`, and cut short after this long.
    Hurried(Duration),
    /// In a fresh process that is measured, and cut short at the probe.
    Measured,
    /// For a package's test data: `Quick` if it is small, and else measured, with the full limit.
    Standing,
    /// In a fresh process that is measured, alone, and cut short after this long.
    Timed(Duration),
    /// In a fresh process that is measured, alone, with the full limit.
    Full,
}

impl Pace {
    /// What it comes to on one input.
    pub(super) fn on(self, case: &Case) -> Self {
        match self {
            Self::Standing if case.is_small() => Self::Quick,
            pace => pace,
        }
    }

    pub(super) fn mode(self, may_run_warm: bool) -> Mode {
        match self {
            Self::Quick | Self::Hurried(_) if may_run_warm => Mode::Warm,
            Self::Quick | Self::Hurried(_) => Mode::Fresh,
            Self::Measured | Self::Standing => Mode::Measured,
            Self::Timed(_) | Self::Full => Mode::Alone,
        }
    }

    /// How long the reference is waited for.
    pub(super) fn patience(self) -> Patience {
        match self {
            Self::Quick | Self::Hurried(_) | Self::Timed(_) => Patience::Brief,
            Self::Measured | Self::Standing | Self::Full => Patience::Full,
        }
    }
}
