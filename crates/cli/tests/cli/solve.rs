use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::support::{banrye, command, contains_all, finish, has_hangul, repository};

fn samples() -> Vec<(&'static str, String, String)> {
    let mut samples = Vec::new();
    for (problem, count) in [("castle", 6), ("ring", 1), ("maze", 2)] {
        let folder = repository()
            .join("crates/judge/problems")
            .join(problem)
            .join("samples");
        let read = |number: u32, kind: &str| {
            fs::read_to_string(folder.join(format!("{number}.{kind}"))).unwrap()
        };
        samples
            .extend((1..=count).map(|number| (problem, read(number, "in"), read(number, "out"))));
    }
    samples
}

#[test]
fn samples_give_the_same_answer_however_they_were_saved() {
    for (problem, input, output) in samples() {
        let titled = format!("예제 입력 1\u{A0}\n{input}");
        let mut variants: Vec<Vec<u8>> = vec![
            input.trim_end().into(),
            format!("\u{FEFF}{input}").into(),
            format!("\u{FEFF}{titled}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            [b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n", input.as_bytes()].concat(),
        ];
        variants.extend(["\n", "\r\n", "\r", " \n\n"].map(|end| input.replace('\n', end).into()));
        variants.extend(
            ["\t", "\u{A0}", "\u{3000}", "\u{200B} "].map(|space| input.replace(' ', space).into()),
        );
        for variant in variants {
            assert_eq!(banrye(&format!("solve {problem}"), variant).ok(), output);
        }
        contains_all(
            &banrye(&format!("solve {problem} -"), titled).err,
            &["note", "예제 입력 1"],
        );
    }
}

#[test]
fn json_has_the_witness() {
    assert_eq!(
        banrye("solve 17135 --json --archers 2", "1 4 1\n0 1 0 1").ok(),
        "{\"answer\":2,\"archers\":[2,4]}\n"
    );
    assert_eq!(
        banrye("solve 1006 --json", "1\n2 3\n1 2\n3 3").ok(),
        "{\"answer\":3,\"squads\":[[1,2],[3],[4]]}\n"
    );
    let table = "3 1 3 [[1,2,2],[3,2,3]] [2] 5\n2 1 2 [] []";
    let json = "{\"answer\":5,\"route\":[1,2,3]}\n{\"answer\":null,\"route\":null}\n";
    assert_eq!(banrye("solve 81304 --json", table).ok(), json);
    let run = banrye("solve maze", table);
    contains_all(&run.err, &["maze 2 has no route"]);
    assert_eq!(run.ok(), "5\n-1\n");
}

#[test]
fn a_long_batch_keeps_its_order_and_stops_at_bad_input() {
    let costs = 1..=30_000;
    let input: String = costs
        .clone()
        .map(|cost| format!("2 1 2 1 0\n1 2 {cost}\n"))
        .collect();
    let run = banrye(
        "solve maze --batch",
        input + "2 1 2 1 0\n1 3 1\n2 1 2 0 0\n",
    );
    assert_eq!(
        (run.status, run.out),
        (2, costs.map(|cost| format!("{cost}\n")).collect())
    );
    contains_all(&run.err, &[":60002", "room 3 does not exist"]);
}

#[test]
fn bad_input_names_its_line_and_cause_in_both_languages() {
    for (problem, input, line, marked, cause) in [
        ("castle", "", 1, "", "ends early, before N"),
        (
            "castle",
            "2 3 1/0 0 0/",
            2,
            "",
            "before the cell in row 2, column 1",
        ),
        (
            "castle",
            "1 3 1/0 0 0/7",
            3,
            "7",
            "left over after the 1×3 board",
        ),
        (
            "castle",
            "2 3 1/0 0/0 0 0 0",
            2,
            "",
            "row 1 has 2 cells, but M is 3",
        ),
        ("castle", "2 3 1/0 0 0 1/0 0", 2, "1", "row 1 has 4 cells"),
        (
            "castle",
            "3 3 1/0 0 0/0 0 0 1 0 0",
            3,
            "1",
            "row 2 has 6 cells",
        ),
        ("castle", "1 3 1/0 2 0", 2, "2", "0 or 1"),
        ("castle", "1 3 1/001", 2, "001", "space between cells"),
        (
            "castle",
            "3 2 1",
            1,
            "2",
            "more archers (3) than columns (2)",
        ),
        ("castle", "3 999999999999 1", 1, "999999999999", "too large"),
        ("castle", "9999 9999 1/0", 2, "", "row 1 has 1 cell,"),
        ("castle", "3 3 1.5", 1, "1.5", "whole number"),
        (
            "ring",
            "1/2 5/1 2/3 6",
            4,
            "6",
            "zone 4 has 6 enemies, which is above W = 5",
        ),
        ("ring", "1/2 5/1 2 3/4", 3, "", "has 3 counts, but N is 2"),
        ("ring", "1/1 5/1/1/1 5", 5, "1", "left over after 1 case"),
        ("ring", "1/99999999 5/1", 3, "", "before zone 2 of case 1"),
        ("ring", "1/1 -5", 2, "-5", "cannot be negative"),
        (
            "maze",
            "2 1 2 [[1,3,1]] []",
            1,
            "3",
            "room 3 does not exist",
        ),
        (
            "maze",
            "{\"roads\":[[0,2,1]],/\"n\":2,\"start\":1,\"end\":2,\"traps\":[]}",
            1,
            "0",
            "room 0 does not",
        ),
        (
            "maze",
            "{\"n\":2,\"start\":1,\"end\":2,\"roads\":[]}",
            1,
            "}",
            "`traps` is missing",
        ),
        (
            "maze",
            "{\"n\":2,\"stat\":1}",
            1,
            "\"stat\"",
            "no such argument",
        ),
        ("maze", "2 1 2 [[1,2]] []", 1, "]", "three numbers"),
        ("maze", "2 1 2 [[1,2,1]] [] 1 7", 1, "7", "left over"),
        ("maze", "2 1 2 [[1,2,1]] [2]", 1, "2", "cannot be a trap"),
        ("maze", "2 1 2 [[1,1,1]] []", 1, "1", "to itself"),
        ("maze", "3 1 2 2 0/1 2/2 3 1 1", 2, "1", "three numbers"),
        (
            "maze",
            "2 1 2 1 0/1 2 18446744073709551616",
            2,
            "18446744073709551616",
            "64 bits",
        ),
    ] {
        let input = input.replace('/', "\n");
        let run = banrye(&format!("solve {problem}"), &input);
        let lines: Vec<&str> = run.err.lines().collect();
        let carets = lines.iter().position(|line| line.contains('^')).unwrap();
        let under = lines[carets - 1]
            .chars()
            .zip(lines[carets].chars())
            .filter(|pair| pair.1 == '^');
        assert_eq!(
            under.map(|pair| pair.0).collect::<String>().trim(),
            marked,
            "{}",
            run.err
        );
        run.refused(&[cause, &format!("standard input:{line}: ")]);
        let korean = banrye(&format!("solve {problem} --lang ko"), &input).err;
        assert!(
            has_hangul(
                korean
                    .lines()
                    .next()
                    .unwrap()
                    .strip_prefix("오류: 표준 입력")
                    .unwrap()
            ),
            "{korean}"
        );
    }
}

#[test]
fn the_language_follows_the_flag_and_then_the_locale() {
    let help =
        |locale: &str, flags: &[&str]| finish(command().env("LC_ALL", locale).args(flags), "").ok();
    assert!(help("ko_KR.UTF-8", &["solve", "--help"]).contains("사용법"));
    assert!(help("C", &["--help", "--lang=ko"]).contains("사용법"));
    assert!(!has_hangul(&help(
        "ko_KR.UTF-8",
        &["--lang", "en", "solve", "-h"]
    )));
    banrye("slove --lang ko", "").refused(&["명령은 없습니다", "`solve`"]);
    banrye("solve castle --archers 0", "").refused(&["`0` is not a valid value"]);
    banrye("solve ring --archers 2", "").refused(&["only to castle"]);
    banrye("solve ring nowhere.in", "").refused(&["nowhere.in", "does not exist"]);
    banrye("solve ring crates", "").refused(&["a folder"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let pipes = |command: &mut std::process::Command| {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let mut child = pipes(command().args(["solve", "ring"]));
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1 2 1 1").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
