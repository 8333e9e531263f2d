//! What the name of a file or a folder says: a judge, numbers, a title.

use std::ffi::OsStr;
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::problem::Site;

/// Words for judges. Those of other judges keep their numbers from being taken for Baekjoon's.
const JUDGES: [(Option<Site>, &[&str]); 3] = [
    (
        Some(Site::Programmers),
        &[
            "programmers",
            "programers",
            "프로그래머스",
            "pg",
            "pgs",
            "prg",
            "prgms",
        ],
    ),
    (
        Some(Site::Baekjoon),
        &[
            "baekjoon", "beakjoon", "backjoon", "백준", "boj", "bj", "acmicpc",
        ],
    ),
    (
        None,
        &[
            "swea",
            "swexpert",
            "swexpertacademy",
            "leetcode",
            "리트코드",
            "codeforces",
            "cf",
            "atcoder",
            "jungol",
            "정올",
            "codeup",
            "코드업",
            "softeer",
            "codetree",
            "코드트리",
            "goorm",
            "구름",
            "cses",
            "uva",
        ],
    ),
];

static PARTS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[0-9]+|[a-z]+|[가-힣]+").expect("the pattern is valid"));
/// What stands around a title: a number before it, a round or a contest in brackets, a level.
static LABELS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[[^\]]*\]|[0-9]{4,}|(lv|level)[._ ]?[0-9]").expect("the pattern is valid")
});

/// A name in lower case, with its Hangul composed and its spaces and punctuation plain.
pub struct Name(String);

impl Name {
    pub fn new(name: &OsStr) -> Self {
        Self(
            name.to_string_lossy()
                .nfkc()
                .collect::<String>()
                .to_lowercase(),
        )
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        PARTS.find_iter(&self.0).map(|part| part.as_str())
    }

    /// The judges that it names. Those whose problems banrye cannot find by number are None.
    pub fn judges(&self) -> Vec<Option<Site>> {
        let is_named = |words: &[&str]| self.parts().any(|part| words.contains(&part));
        let named = JUDGES.iter().filter(|(_, words)| is_named(words));
        named.map(|(site, _)| *site).collect()
    }

    /// Its numbers that a problem may have.
    pub fn numbers(&self) -> Vec<u32> {
        let is_long_enough = |part: &&str| (4..=6).contains(&part.len()) && !part.starts_with('0');
        let parts = self.parts().filter(is_long_enough);
        parts.filter_map(|part| part.parse().ok()).collect()
    }

    /// Whether it is a number and then this title.
    pub fn is_numbered(&self, title: &Self) -> bool {
        !self.numbers().is_empty() && self.parts().skip(1).eq(title.parts())
    }

    /// Its letters and digits, without labels and without words for judges.
    pub fn title(&self) -> String {
        let unlabelled = Self(LABELS.replace_all(&self.0, " ").into());
        let is_judge = |part: &str| JUDGES.iter().any(|(_, words)| words.contains(&part));
        unlabelled.parts().filter(|part| !is_judge(part)).collect()
    }
}
