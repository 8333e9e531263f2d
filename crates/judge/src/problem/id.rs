//! A problem by its judge and its number there.

use std::fmt;

use crate::identify::addresses;

/// A judge whose problems banrye finds by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Site {
    /// Its problems are in the catalogue.
    Programmers,
    /// Its problems are in a clone of testcase.ac.
    Baekjoon,
}

impl Site {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Programmers, Self::Baekjoon];

    fn prefix(self) -> &'static str {
        match self {
            Self::Programmers => "programmers",
            Self::Baekjoon => "boj",
        }
    }
}

/// `programmers/N` or `boj/N`. banrye need not have that problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    /// The judge.
    pub site: Site,
    /// The number there.
    pub number: u32,
}

impl Id {
    pub(crate) fn programmers(number: u32) -> Self {
        let site = Site::Programmers;
        Self { site, number }
    }

    /// Reads what it is displayed as, or the problem's address.
    pub fn parse(name: &str) -> Option<Self> {
        if let [addressed] = addresses::within(name)[..] {
            return Some(addressed);
        }
        let (prefix, digits) = name.split_once('/')?;
        let is_meant = |site: &Site| prefix.eq_ignore_ascii_case(site.prefix());
        Some(Self {
            site: Site::ALL.into_iter().find(is_meant)?,
            number: digits.parse().ok()?,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.site.prefix(), self.number)
    }
}
