use std::fs;

use banrye_judge::identify::{Found, Unfound, identify};
use banrye_judge::problem::Id;

const CLOTHES: &str = "def solution(clothes):\n    return 0\n";
const RENAMED: &str = "def solution(items):\n    return 0\n";
const PROGRAM: &str = "print(input())\n";
const LINK: &str = "https://school.programmers.co.kr/learn/courses/30/lessons/";

/// What is found for the first of these files. A guess ends in `?`.
fn found(files: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join("home/study").join(name);
    for (name, text) in files {
        fs::create_dir_all(path(name).parent().unwrap()).unwrap();
        fs::write(path(name), text).unwrap();
    }
    let listed = |ids: Vec<Id>| ids.iter().map(|id| format!(" {id}")).collect::<String>();
    match identify(&path(files[0].0)) {
        Ok(Found { id, is_guess, .. }) => format!("{id}{}", if is_guess { "?" } else { "" }),
        Err(Unfound::NoClue(_)) => "none".into(),
        Err(Unfound::Several(ids)) => format!("several{}", listed(ids)),
        Err(Unfound::Misfit(id)) => format!("unfit for {id}"),
    }
}

#[test]
fn a_name_counts_as_far_as_the_source_fits_it() {
    let both = "def solution(s):\n    return s\nprint(solution(input()))\n";
    for (name, text, expected) in [
        ("pg_42578.py", RENAMED, "programmers/42578"),
        ("42578.py", RENAMED, "programmers/42578"),
        ("42578/src/main.py", RENAMED, "programmers/42578"),
        (
            "프로그래머스/2/42578.\u{2005}의상/의상.py",
            RENAMED,
            "programmers/42578",
        ),
        ("ＰＧ＿４２５７８.py", RENAMED, "programmers/42578"),
        ("programmers/12345.py", RENAMED, "programmers/12345"),
        (
            "programmers/42578.py",
            PROGRAM,
            "unfit for programmers/42578",
        ),
        ("42578.py", "def solution(a, b): pass", "none"),
        ("42578.py", PROGRAM, "none"),
        ("[Lv2] 의상.py", CLOTHES, "programmers/42578"),
        (
            "\u{110b}\u{1171}\u{110c}\u{1161}\u{11bc}.py",
            CLOTHES,
            "programmers/42578",
        ),
        ("의상.py", RENAMED, "none"),
        ("소수 찾기.py", "def solution(n): pass", "none"),
        ("mine.py", CLOTHES, "none"),
        ("BOJ_14502_연구소.py", PROGRAM, "boj/14502"),
        ("백준/Gold/12100. 2048/2048.py", PROGRAM, "boj/12100"),
        ("BOJ-Programmers/14502/main.py", PROGRAM, "boj/14502?"),
        ("백준/1225/main.py", PROGRAM, "boj/1225?"),
        ("백준/1225/14502.py", PROGRAM, "boj/14502"),
        ("14502.py", "print(1)", "none"),
        ("boj_2557.py", "print(1)", "boj/2557"),
        ("boj_1006/__init__.py", "", "unfit for boj/1006"),
        ("프로그래머스/240115_42578.py", RENAMED, "programmers/42578"),
        ("프로그래머스_2024_의상.py", CLOTHES, "programmers/42578"),
        ("baekjoon/week1/42578.py", CLOTHES, "programmers/42578"),
        ("programmers/42578/../mine.py", RENAMED, "none"),
        ("20240101/main.py", PROGRAM, "none"),
        ("SWEA/D3/1006. 제목/main.py", PROGRAM, "none"),
        ("12909.py", PROGRAM, "boj/12909?"),
        ("12909.py", RENAMED, "programmers/12909"),
        ("12909.py", both, "several programmers/12909 boj/12909"),
    ] {
        assert_eq!(found(&[(name, text)]), expected, "{name}");
    }
}

#[test]
fn an_address_comes_before_a_folders_name() {
    let readme = format!("[문제 링크]({LINK}42578)\n### 문제 설명\n{LINK}1845");
    let commented = format!("# {LINK}1845?language=python3\n{RENAMED}");
    let beside = |name, text| found(&[("1843/a.py", RENAMED), (name, text)]);
    assert_eq!(beside("1843/README.md", &readme), "programmers/42578");
    assert_eq!(found(&[("a.py", &commented)]), "programmers/1845");

    let list = format!("{LINK}42578 {LINK}1845");
    assert_eq!(beside("1843/README.md", &list), "programmers/1843");
    let prob = format!(r#"{{"name": "", "url": "{LINK}1845", "tests": []}}"#);
    assert_eq!(
        beside("1843/.cph/.a.py_0123abcd.prob", &prob),
        "programmers/1845"
    );
    assert_eq!(
        beside("1843/.cph/.b.py_0123abcd.prob", &prob),
        "programmers/1843"
    );
    assert_eq!(
        beside("1843/.cph/.a.py_0123abcd.prob", "{"),
        "programmers/1843"
    );

    for address in [
        "https://www.acmicpc.net/problem/1000",
        "acmicpc.net/problem/1000",
        "boj.kr/1000",
    ] {
        assert_eq!(
            found(&[("a.py", &format!("# {address}\nprint(1)"))]),
            "boj/1000"
        );
    }
}

#[test]
fn a_name_chooses_among_several_addresses() {
    let text = format!("# {LINK}42578, like {LINK}1845\n{RENAMED}");
    assert_eq!(
        found(&[("a.py", &text)]),
        "several programmers/1845 programmers/42578"
    );
    assert_eq!(found(&[("42578.py", &text)]), "programmers/42578");
}

#[test]
fn clues_that_disagree_are_settled_by_their_number_and_by_the_form_or_not_at_all() {
    let readme = format!("{LINK}42578");
    let beside = |name, text| found(&[(name, text), ("README.md", &readme)]);
    let carpet = "def solution(brown, yellow): pass";
    assert_eq!(beside("42842.py", carpet), "programmers/42842");
    assert_eq!(beside("카펫.py", carpet), "programmers/42842");
    assert_eq!(beside("a.py", carpet), "unfit for programmers/42578");
    assert_eq!(
        beside("pg_1845.py", "def solution(nums): pass"),
        "programmers/1845"
    );
    assert_eq!(
        beside("pg_1845.py", RENAMED),
        "several programmers/1845 programmers/42578"
    );

    let see_also = format!("# like {LINK}1845 and boj.kr/1006\n{RENAMED}");
    let files = [
        ("42578. 의상/의상.py", &*see_also),
        ("42578. 의상/README.md", &readme),
    ];
    assert_eq!(found(&files), "programmers/42578");
}
