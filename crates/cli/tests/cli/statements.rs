//! A statement in a file as the problem.

use crate::desk::{Desk, edited, has};
use crate::support::{contains_all, finish, has_hangul};

pub const TALLEST: &str = "\
Tallest Tree
Time Limit: 3 sec / Memory Limit: 256 MB

Problem Statement
Print the height of the tallest tree.

Constraints
1 ≤ N ≤ 50
-20 ≤ H_i ≤ 20

Input
The input is given from Standard Input in the following format:
N
H_1 H_2 ... H_N

Output
Print the answer.

Sample Input 1
3
4 9 2

Sample Output 1
9
";
pub const RIGHT: &str = "input()\nprint(max(map(int, input().split())))";
/// It is wrong where every height is below 0.
pub const WRONG: &str = "input()\nprint(max(0, *map(int, input().split())))";
const UNREAD: &str = "The heights are <b>pleasing</b> to a squirrel.";

pub const REVERSAL: &str = "\
Turn the Train

Given the head of a linked list, turn it round, and return its new head.

Example 1:
Input: head = [1,2,3]
Output: [3,2,1]

Constraints:
The number of nodes in the list is in the range [1, 30].
0 <= Node.val <= 9
";
pub const TURN: &str = "\
class Solution:
    def turn(self, head: Optional[ListNode]) -> Optional[ListNode]:
        last = None
        while head:
            last, head = ListNode(head.val, last), head.next
        return last
";

pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("tree.txt", TALLEST)
        .put("right.py", RIGHT)
        .put("wrong.py", WRONG);
    desk.put("unread.txt", with_unread());
    desk
}

pub fn with_unread() -> String {
    edited(TALLEST, "\n\nInput", &format!("\n{UNREAD}\n\nInput"))
}

#[test]
fn a_statement_gives_the_samples_the_bounds_and_the_limits() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let report = desk.expect("tree.txt wrong.py --against right.py", "wrong-answer");
    let found = report.counterexample();
    assert_eq!((&*found.input, found.conditional), ("1\n-1\n", false));
    assert_eq!((report.samples, report.unread.len()), (1, 0));
    let passed = |flags: &str| {
        desk.run(&format!(
            "check tree.txt right.py --against right.py --cases 5 {flags}"
        ))
        .ok()
    };
    contains_all(&passed(""), &["of 3 s", "of 272 MB"]);
    contains_all(&passed("--time-limit 1 --judge baekjoon"), &["of 5 s"]);
    desk.run("check tree.txt wrong.py --html tree.txt")
        .refused(&["tree.txt"]);
}

#[test]
fn gen_and_validate_take_a_statement_in_any_encoding() {
    let desk = desk();
    let wide = TALLEST.replace('\n', "\r\n");
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes);
    desk.put(
        "WIDE.TXT",
        Vec::from_iter([0xFF, 0xFE].into_iter().chain(wide)),
    );
    let input = desk.run("gen tree.txt --seed 4 --size max").ok();
    assert_eq!(input.split_whitespace().count(), 51);
    assert_eq!(desk.run("gen WIDE.TXT --seed 4 --size max").ok(), input);
    let validate =
        |file: &str, input| finish(&mut desk.command(&format!("validate {file}")), input);
    assert_eq!(validate("tree.txt", &*input).err, "");
    assert_eq!(validate("tree.txt", "1\n21\n").status, 1);
    contains_all(
        &validate("unread.txt", &*input).err,
        &["did not understand", UNREAD],
    );
}

#[test]
fn a_failure_under_an_unread_sentence_is_conditional_in_every_form() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let report = desk.expect("unread.txt wrong.py --against right.py", "wrong-answer");
    assert_eq!(
        (&report.unread[..], report.counterexample().conditional),
        (&[UNREAD.to_owned()][..], true)
    );
    assert_eq!(report.note_codes, ["unread-sentences"]);

    let wording = "fails on this input, if it keeps these";
    contains_all(&report.notes[0], &[wording, UNREAD]);
    let shown = |rest: &str| {
        desk.run(&format!(
            "check unread.txt --against right.py --budget 1 wrong.py {rest}"
        ))
    };
    let alone = shown("--html page.html");
    contains_all(&alone.out, &[wording, UNREAD]);
    contains_all(&alone.err, &["--statement unread.txt"]);
    contains_all(&desk.read("page.html"), &[wording, "&#60;b&#62;pleasing"]);
    contains_all(&shown("right.py").out, &["wrong-answer *", wording, UNREAD]);
    contains_all(&shown("--lang ko").out, &["지킨다면", UNREAD]);

    let class = desk.run("check unread.txt right.py right.py --against right.py --cases 5");
    assert_eq!(class.err.matches(UNREAD).count(), 1);

    desk.put("wrong.py", "print(0)");
    assert!(!shown("").out.contains(wording));
}

#[test]
fn a_flattened_power_is_shown() {
    let desk = desk();
    desk.put(
        "tree.txt",
        edited(TALLEST, "-20 ≤ H_i ≤ 20", "1 ≤ H_i ≤ 109"),
    );
    let run = finish(&mut desk.command("validate tree.txt"), "1\n1000000000\n");
    contains_all(&run.err, &["read as 10^9", "≤ 109"]);
    assert_eq!(run.status, 0);
    contains_all(
        &desk.run("new p --statement tree.txt").err,
        &["read as 10^9"],
    );
}

#[test]
fn a_function_takes_its_name_and_its_types_from_the_sources() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    let untyped = TURN
        .replace(": Optional[ListNode]", "")
        .replace(" -> Optional[ListNode]", "");
    desk.put("train.txt", REVERSAL)
        .put("right.py", TURN)
        .put("wrong.py", edited(&untyped, "head.val,", "head.val or 1,"));
    let report = desk.expect("train.txt wrong.py --against right.py", "wrong-answer");
    assert_eq!(report.counterexample().input.trim(), r#"{"head": [0]}"#);
    let saved = desk
        .run("new train --statement train.txt --reference right.py")
        .ok();
    contains_all(&saved, &["function ListNode turn(ListNode head)"]);
}

#[test]
fn what_is_no_usable_statement_is_refused_with_what_was_looked_for() {
    let desk = desk();
    let class = "Example 1:\nInput\n[\"Box\", \"put\"]\n[[], [1]]\nOutput\n[null, null]\n";
    let interactive = edited(
        TALLEST,
        "Print the height",
        "This is an interactive task. Print the height",
    );
    for (text, said) in [
        ("Dear diary, I solved nothing.".into(), "Constraints"),
        (String::new(), "Sample Input"),
        (interactive, "interactive"),
        (
            "문제 설명\n이름을 조회하는 SQL문을 작성하세요.\n".into(),
            "SQL",
        ),
        (class.into(), "a class"),
        ("Constraints\nBe kind.\n".into(), "laid out"),
        (TALLEST.repeat(4000), "1 MB"),
    ] {
        desk.put("bad.md", text);
        desk.run("check bad.md right.py").refused(&["bad.md", said]);
        let korean = desk.run("new p --statement bad.md --lang ko");
        assert!(korean.status == 2 && has_hangul(&korean.err) && !desk.path("p").exists());
    }
    desk.run("gen missing.html").refused(&["missing.html"]);
}

#[test]
fn several_right_answers_need_a_checker_in_the_statement_and_in_its_folder() {
    let desk = desk();
    let any = "If there are multiple answers, print any of them.";
    desk.put("tree.txt", edited(TALLEST, "Print the answer.", any));
    desk.run("new p --statement tree.txt").ok();
    for problem in ["tree.txt", "p"] {
        let run = desk.run(&format!("check {problem} wrong.py"));
        run.refused(&["several right answers", "--checker"]);
    }
}

#[test]
fn new_saves_a_folder_that_checks_as_the_statement_does_and_replaces_nothing() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put(
        "unread.txt",
        with_unread().replace("Tallest Tree", r#"The "Tallest" \ Tree"#),
    )
    .put("p/samples/1.in", "1\n5\n");
    desk.run("new p --statement unread.txt --reference right.py")
        .ok();
    contains_all(
        &desk.read("p/problem.toml"),
        &[
            "judge = \"atcoder\"",
            "time-limit = 3",
            "memory-limit = 256",
            "Tallest",
        ],
    );
    contains_all(&desk.read("p/input.shape"), &["# 1 ≤ N ≤ 50", UNREAD]);
    assert_eq!(
        [desk.read("p/samples/1.in"), desk.read("p/samples/2.out")],
        ["1\n5\n", "9\n"]
    );
    let report = desk.expect("p wrong.py", "wrong-answer");
    assert_eq!(
        (report.samples, report.unread),
        (2, vec![UNREAD.to_owned()])
    );
    desk.run("new p --statement tree.txt")
        .refused(&["problem.toml"]);
}

#[test]
fn a_pasted_table_is_no_sample() {
    let desk = desk();
    desk.put("table.in", "trees\tk\tresult\n[1, 2]\t1\t2\n")
        .put("headed.in", "예제 입력 1\n3\n4 9 2\n");
    for file in ["table.in", "tree.txt"] {
        let run = desk.run(&format!("new p {file}"));
        run.refused(&[&format!("new p --statement {file}")]);
    }
    desk.run("new p headed.in").ok();
    desk.put("words.in", "find the answer\nin these words\n");
    desk.run("new q words.in").ok();
}
