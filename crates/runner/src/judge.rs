//! The judges, and the habits of each.

use std::time::Duration;

use crate::language::Language;

/// A site or a contest whose habits a check follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names are the judges' own")]
pub enum Judge {
    #[default]
    Baekjoon,
    Programmers,
    Swea,
    Leetcode,
    Codeforces,
    Atcoder,
    Icpc,
}

/// What a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// CPU time.
    pub time: Duration,
    /// Memory, in MB of 2²⁰ bytes.
    pub megabytes: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Judge::default().usual_limits()
    }
}

impl Judge {
    /// The limits of a problem that states none.
    pub fn usual_limits(self) -> Allowance {
        let (seconds, megabytes) = match self {
            Self::Programmers => (10, 1024),
            Self::Icpc => (2, 2048),
            _ => (2, 512),
        };
        Allowance {
            time: Duration::from_secs(seconds),
            megabytes,
        }
    }

    /// What a language gets on a problem with these limits.
    pub fn allowance(self, language: Language, stated: Allowance) -> Allowance {
        match self {
            Self::Baekjoon => Allowance {
                time: language.time(stated.time),
                megabytes: language.megabytes(stated.megabytes),
            },
            _ => stated,
        }
    }
}
