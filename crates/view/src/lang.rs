//! The two languages. A message names both of its texts, so a missing translation does not compile.

/// The language of messages. JSON keys, verdicts and the names of mistakes never depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// Korean for a locale such as `ko-KR` or `ko_KR.UTF-8`, and English for any other.
    pub fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("ko") {
            Self::Ko
        } else {
            Self::En
        }
    }

    pub(crate) fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}

/// Formats the English or the Korean text.
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english),
            $crate::Lang::Ko => format!($korean),
        }
    };
}

/// `1 row`, `2 rows`: for English nouns whose plural adds an s.
pub(crate) fn plural(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// `1,000,000`
pub(crate) fn grouped(count: impl TryInto<u64>) -> String {
    indicatif::HumanCount(count.try_into().unwrap_or(u64::MAX)).to_string()
}
