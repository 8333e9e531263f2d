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

/// All that tells one judge from another.
pub(crate) struct Habits {
    name: &'static str,
    usual_limits: Allowance,
    /// A language that is not listed gets the limits as they are stated.
    bonuses: &'static [Bonus],
    /// The class that must hold a Java program's `main`, unless any will do.
    pub main_class: Option<&'static str>,
    /// Whether a Python function fails if JSON cannot hold its result.
    pub needs_json_result: bool,
    /// How deep a Python function may recurse, where that is not Python's own limit.
    pub recursion_limit: Option<u32>,
    /// Whether a function may use the standard library without importing it.
    pub implies_imports: bool,
    /// The languages in which a function is a method of `Solution`, if the judge calls functions.
    pub method_languages: Option<&'static [Language]>,
}

/// What a language gets beyond the stated limits: for each a factor, and then an addition.
struct Bonus {
    language: Language,
    seconds: (u32, u64),
    megabytes: (u64, u64),
}

const BAEKJOON: Habits = Habits {
    name: "baekjoon",
    usual_limits: limits(2, 512),
    bonuses: &[
        bonus(Language::Java, (2, 1), (2, 16)),
        bonus(Language::Kotlin, (2, 1), (2, 16)),
        bonus(Language::Python, (3, 2), (2, 32)),
        bonus(Language::PyPy, (3, 2), (2, 128)),
        bonus(Language::JavaScript, (3, 2), (2, 0)),
        bonus(Language::Rust, (1, 0), (1, 16)),
    ],
    main_class: Some("Main"),
    needs_json_result: false,
    recursion_limit: None,
    implies_imports: false,
    method_languages: None,
};

const PROGRAMMERS: Habits = Habits {
    name: "programmers",
    usual_limits: limits(10, 1024),
    bonuses: &[],
    main_class: Some("Solution"),
    needs_json_result: true,
    recursion_limit: None,
    implies_imports: false,
    method_languages: Some(&[Language::Java, Language::Kotlin]),
};

/// It states a limit for each language, so the one that a problem gives is taken as it is.
const SWEA: Habits = Habits {
    name: "swea",
    usual_limits: limits(2, 512),
    bonuses: &[],
    main_class: Some("Solution"),
    needs_json_result: false,
    recursion_limit: None,
    implies_imports: false,
    method_languages: None,
};

/// It publishes no limits, so these err on the side of the program.
const LEETCODE: Habits = Habits {
    name: "leetcode",
    usual_limits: limits(10, 1024),
    bonuses: &[],
    main_class: Some("Solution"),
    needs_json_result: false,
    recursion_limit: Some(550_000),
    implies_imports: true,
    method_languages: Some(&[
        Language::Cpp,
        Language::Java,
        Language::Kotlin,
        Language::Python,
        Language::PyPy,
        Language::Rust,
    ]),
};

const CODEFORCES: Habits = Habits {
    name: "codeforces",
    usual_limits: limits(2, 512),
    bonuses: &[],
    main_class: None,
    needs_json_result: false,
    recursion_limit: None,
    implies_imports: false,
    method_languages: None,
};

const ATCODER: Habits = Habits {
    name: "atcoder",
    usual_limits: limits(2, 1024),
    bonuses: &[],
    main_class: Some("Main"),
    needs_json_result: false,
    recursion_limit: None,
    implies_imports: false,
    method_languages: None,
};

const ICPC: Habits = Habits {
    name: "icpc",
    usual_limits: limits(2, 2048),
    bonuses: &[],
    main_class: None,
    needs_json_result: false,
    recursion_limit: None,
    implies_imports: false,
    method_languages: None,
};

impl Judge {
    /// Every judge.
    pub const ALL: [Self; 7] = [
        Self::Baekjoon,
        Self::Programmers,
        Self::Swea,
        Self::Leetcode,
        Self::Codeforces,
        Self::Atcoder,
        Self::Icpc,
    ];

    pub(crate) fn habits(self) -> &'static Habits {
        match self {
            Self::Baekjoon => &BAEKJOON,
            Self::Programmers => &PROGRAMMERS,
            Self::Swea => &SWEA,
            Self::Leetcode => &LEETCODE,
            Self::Codeforces => &CODEFORCES,
            Self::Atcoder => &ATCODER,
            Self::Icpc => &ICPC,
        }
    }

    /// Its name on the command line and in `problem.toml`.
    pub fn name(self) -> &'static str {
        self.habits().name
    }

    /// The limits of a problem that states none.
    pub fn usual_limits(self) -> Allowance {
        self.habits().usual_limits
    }

    /// What a language gets on a problem with these limits.
    ///
    /// The memory that a runtime takes for itself differs between this machine and the judge's, and
    /// is not the program's doing. So on every judge, the stated memory is left for the program.
    pub fn allowance(self, language: Language, stated: Allowance) -> Allowance {
        let mut bonuses = self.habits().bonuses.iter();
        let granted = bonuses
            .find(|bonus| bonus.language == language)
            .map_or(stated, |bonus| bonus.applied_to(stated));
        let least = stated.megabytes + language.facts().footprint;
        Allowance {
            megabytes: granted.megabytes.max(least),
            ..granted
        }
    }
}

impl Bonus {
    fn applied_to(&self, stated: Allowance) -> Allowance {
        let (time_factor, more_seconds) = self.seconds;
        let (memory_factor, more_megabytes) = self.megabytes;
        Allowance {
            time: time_factor * stated.time + Duration::from_secs(more_seconds),
            megabytes: memory_factor * stated.megabytes + more_megabytes,
        }
    }
}

impl Default for Allowance {
    fn default() -> Self {
        Judge::default().usual_limits()
    }
}

const fn limits(seconds: u64, megabytes: u64) -> Allowance {
    Allowance {
        time: Duration::from_secs(seconds),
        megabytes,
    }
}

const fn bonus(language: Language, seconds: (u32, u64), megabytes: (u64, u64)) -> Bonus {
    Bonus {
        language,
        seconds,
        megabytes,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_has_one_name_in_flags_and_in_files() {
        for judge in Judge::ALL {
            let read: Judge = serde_json::from_value(judge.name().into()).unwrap();
            assert_eq!(read, judge);
        }
    }

    #[test]
    fn baekjoon_gives_slower_languages_more() {
        for (language, allowed) in [
            (Language::C, limits(2, 128)),
            (Language::Cpp, limits(2, 128)),
            (Language::Rust, limits(2, 144)),
            (Language::Java, limits(5, 272)),
            (Language::Kotlin, limits(5, 272)),
            (Language::Python, limits(8, 288)),
            (Language::PyPy, limits(8, 384)),
            (Language::JavaScript, limits(8, 256)),
        ] {
            assert_eq!(Judge::Baekjoon.allowance(language, limits(2, 128)), allowed);
        }
    }

    #[test]
    fn programmers_gives_every_language_ten_seconds() {
        let judge = Judge::Programmers;
        for language in Language::ALL {
            let allowed = judge.allowance(language, judge.usual_limits());
            assert_eq!(allowed.time, Duration::from_secs(10));
        }
    }

    #[test]
    fn a_runtimes_own_memory_is_not_taken_from_the_program() {
        let allowed = |language| Judge::Codeforces.allowance(language, limits(1, 8));
        assert_eq!(allowed(Language::Cpp), limits(1, 8));
        assert_eq!(allowed(Language::Python), limits(1, 24));
        assert_eq!(allowed(Language::PyPy), limits(1, 136));
    }
}
