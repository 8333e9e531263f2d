//! The addresses of problems, in any text.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::problem::{Id, Site};

const HOSTS: [&str; 4] = ["programmers.co.kr", "acmicpc.net", "boj.kr", "icpc.me"];

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let programmers = r"programmers\.co\.kr/learn/courses/30/lessons/(\d+)";
    let baekjoon = r"(?:acmicpc\.net/problem|boj\.kr|icpc\.me)/(\d+)";
    Regex::new(&format!(r"\b(?:{programmers}|{baekjoon})\b")).expect("the pattern is valid")
});

/// Each problem whose address the text has, once.
pub fn within(text: &str) -> Vec<Id> {
    // A library has thousands of sources, and the pattern is slow to find nothing.
    if !HOSTS.iter().any(|host| text.contains(host)) {
        return Vec::new();
    }
    let id = |found: regex_lite::Captures| {
        let (site, digits) = (Site::ALL.into_iter().zip([1, 2]))
            .find_map(|(site, group)| Some((site, found.get(group)?)))?;
        let number = digits.as_str().parse().ok()?;
        Some(Id { site, number })
    };
    let mut ids: Vec<Id> = ADDRESS.captures_iter(text).filter_map(id).collect();
    ids.sort();
    ids.dedup();
    ids
}

/// The problem that a statement or a README is about. BaekjoonHub's starts with its address, and the
/// text below that may have others. Any other page with several addresses is a list.
pub fn of_statement(text: &str) -> Option<Id> {
    let (head, _) = text.split_once("### 문제 설명").unwrap_or((text, ""));
    match within(head)[..] {
        [only] => Some(only),
        _ => None,
    }
}
