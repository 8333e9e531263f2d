//! The known mistakes of the built-in problems.

/// A wrong reading of a built-in problem's rules, which its textbook twin can play out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the view explains each in both languages")]
pub enum Mistake {
    TieRightmost,
    TieLowestRow,
    TieHighestRow,
    ShotsNotSimultaneous,
    SharedTargetCountedTwice,
    ColumnsBoundedByRows,
    NoWrap,
    NoDoubleWrap,
    StrictLimit,
    NoStaggeredPairs,
    LastParallelRoadWins,
    AllRoadsFlip,
    EitherEndFlips,
    NoSecondVisit,
    VisitedByOwnTrap,
}

impl Mistake {
    /// Its stable name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::TieRightmost => "tie-rightmost",
            Self::TieLowestRow => "tie-lowest-row",
            Self::TieHighestRow => "tie-highest-row",
            Self::ShotsNotSimultaneous => "shots-not-simultaneous",
            Self::SharedTargetCountedTwice => "shared-target-counted-twice",
            Self::ColumnsBoundedByRows => "columns-bounded-by-rows",
            Self::NoWrap => "no-wrap",
            Self::NoDoubleWrap => "no-double-wrap",
            Self::StrictLimit => "strict-limit",
            Self::NoStaggeredPairs => "no-staggered-pairs",
            Self::LastParallelRoadWins => "last-parallel-road-wins",
            Self::AllRoadsFlip => "all-roads-flip",
            Self::EitherEndFlips => "either-end-flips",
            Self::NoSecondVisit => "no-second-visit",
            Self::VisitedByOwnTrap => "visited-by-own-trap",
        }
    }
}
