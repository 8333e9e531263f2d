use banrye_infer::{Evidence, Statement, caveats};
use itertools::Itertools;

#[track_caller]
pub fn read(text: &str) -> Statement {
    Statement::read(text, &Evidence::default()).unwrap()
}

/// The lines of a description without its sentences, joined by `; `. A guess ends with `?`, and
/// `unread` stands for each sentence that is.
pub fn brief(statement: &Statement) -> String {
    let lines = statement.description.lines().map(str::trim);
    let lines = lines.map(|it| {
        if it.starts_with("# unread:") {
            "unread"
        } else {
            it
        }
    });
    let mut lines = lines.filter(|it| !it.starts_with('#') && !it.starts_with("function"));
    lines.join("; ").replace("  # guess", "?")
}

pub fn unread(statement: &Statement) -> Vec<&str> {
    let all = caveats(&statement.description).into_iter();
    all.filter(|it| !it.is_guess).map(|it| it.text).collect()
}

/// Reports every row that differs, and not only the first.
#[track_caller]
pub fn assert_rows<'a>(rows: impl IntoIterator<Item = (String, &'a str)>) {
    let difference = |(text, expected): (String, &str)| {
        let statement = Statement::read(&text, &Evidence::default());
        let actual = statement.map_or_else(|error| error.to_string(), |it| brief(&it));
        (actual != expected).then(|| format!("{text}\n  expected {expected}\n       got {actual}"))
    };
    let differences = rows.into_iter().filter_map(difference).join("\n\n");
    assert!(differences.is_empty(), "{differences}");
}

pub fn baekjoon(input: &str, sample: &str) -> String {
    match sample {
        "" => format!("입력\n{input}\n출력\n답을 출력한다.\n"),
        _ => {
            format!("입력\n{input}\n출력\n답을 출력한다.\n예제 입력 1\n{sample}\n예제 출력 1\n0\n")
        }
    }
}

pub fn codeforces(input: &str, sample: &str) -> String {
    format!("Input\n{input}\nOutput\nPrint the answer.\nExample\nInput\n{sample}\nOutput\n0\n")
}

pub fn atcoder(constraints: &str, format: &str, sample: &str) -> String {
    format!(
        "Constraints\n{constraints}\nInput\nThe input is given from Standard Input in the following format:\n\
         {format}\nOutput\nPrint the answer.\nSample Input 1\n{sample}\nSample Output 1\n0\n"
    )
}

pub fn leetcode(call: &str, constraints: &str) -> String {
    format!("Example 1:\nInput: {call}\nOutput: 0\nConstraints:\n{constraints}\n")
}

/// `table` has the names, a line feed and the values, with tabs between its cells.
pub fn programmers(story: &str, limits: &str, table: &str) -> String {
    let (names, values) = table.split_once('\n').unwrap();
    format!("문제 설명\n{story}\n제한사항\n{limits}\n입출력 예\n{names}\tresult\n{values}\t0\n")
}
