//! What a statement says of its problem, apart from the input.

use itertools::Itertools;

use crate::Unreadable;
use crate::document::{Document, Section, Style, shown};
use crate::math;

/// Each judge's name in `problem.toml`, and what only its statements have. The first that fits counts.
const JUDGES: [(&str, &str); 6] = [
    (
        "programmers",
        r"programmers\.co\.kr|입출력 ?예\s|solution 함수",
    ),
    ("swea", r"swexpertacademy\.com"),
    ("baekjoon", r"acmicpc\.net|예제 입력 1|맞힌 사람"),
    ("leetcode", r"leetcode\.c|Example 1:"),
    ("codeforces", r"codeforces\.com|time limit per test"),
    ("atcoder", r"atcoder\.jp|from Standard Input|Sample Input 1"),
];

/// A problem's name, limits and way of judging.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The judge, by its name in `problem.toml`.
    pub judge: Option<&'static str>,
    /// The title.
    pub title: Option<String>,
    /// The time limit.
    pub seconds: Option<f64>,
    /// The memory limit.
    pub megabytes: Option<f64>,
    /// The error that a decimal answer may have.
    pub tolerance: Option<f64>,
    /// Whether an input may have right answers that differ in more than their order.
    pub has_several_answers: bool,
    /// Whether the parts of an answer may come in any order.
    pub is_order_free: bool,
}

impl About {
    pub(crate) fn of(document: &Document, raw: &str) -> Result<Self, Unreadable> {
        let text = |sections: &[Section]| {
            let lines = sections.iter().flat_map(|&it| document.lines(it));
            lines.map(|line| math::plain(&shown(&line.text))).join("\n")
        };
        let head = text(&[Section::Head]);
        let task = text(&[Section::Story, Section::Output, Section::Constraints]);
        refuse_other_kinds(document, &format!("{head}\n{task}"))?;

        let number = |found: regex_lite::Captures| found[1].parse().ok();
        let seconds = regex!(r"(?is)(?:time limit|시간 ?제한).{0,120}?(\d+(?:\.\d+)?) ?(?:sec|초)");
        let memory = regex!(r"(?is)(?:memory limit|메모리 ?제한).{0,120}?(\d+) ?(?:mi?b|megabyte)");
        let tolerance = tolerance(&task);
        let is_special = head.contains("스페셜 저지") && tolerance.is_none();
        let any_answer = regex!(
            r"(?i)아무 ?(거|것이|거나|[^.\n]{1,8}이?나 (하나를? )?(출력|return))|(그 ?중|가운데) (임의의 |어느 )?(하나|한 ?가지)[를만]? (출력|return)|(print|output|return)(ing)? any( one)?( of| valid| such| possible| answer| solution|\.)|any (one )?of (them|these|those)[^.\n]*(accept|print|correct)|(multiple|several|more than one) (valid |possible |correct |such )?(answers?|solutions?)[^.\n]*\bany\b|\bany [^.\n]{0,80}(will be|is) (accepted|considered correct)"
        );
        let is_in_example = regex!(r"(?i)is also (accepted|a valid answer|correct)|also (be )?(accepted|correct)|other (valid|accepted|possible) (answers|outputs|solutions)")
            .is_match(&text(&[Section::Examples, Section::SampleOutput]))
            && tolerance.is_none();
        let any_order = regex!(
            r"(?i)(return|print|output|answer)[^.\n]* in any order|order of [^.\n]*(answer|output|result)[^.\n]* not matter|순서는 (상관 ?없|무관)|순서에 (상관|관계) ?없이 출력|(임의의|아무) 순서로 출력"
        );
        let is_order_free = any_order.is_match(&task);
        let is_judge = |(_, sign): &&(&str, &str)| {
            regex_lite::Regex::new(sign).is_ok_and(|sign| sign.is_match(raw))
        };
        Ok(Self {
            judge: JUDGES.iter().find(is_judge).map(|judge| judge.0),
            title: title(document),
            seconds: seconds.captures(&head).and_then(number),
            megabytes: memory.captures(&head).and_then(number),
            tolerance,
            has_several_answers: is_special
                || is_in_example && !is_order_free
                || tolerance.is_none() && any_answer.is_match(&task),
            is_order_free,
        })
    }
}

fn refuse_other_kinds(document: &Document, text: &str) -> Result<(), Unreadable> {
    let sql = regex!(r"SQL ?문|SQL Schema|Column [Nn]ame[\s|]+Type|(?m)^Table: ");
    let interactive =
        regex!(r"(?i)interactive (task|problem)|(problem|task) is interactive|인터랙티브");
    if sql.is_match(text) {
        Err(Unreadable::Sql)
    } else if interactive.is_match(text) || document.has(Section::Interaction) {
        Err(Unreadable::Interactive)
    } else {
        Ok(())
    }
}

/// The first heading, or a short first line.
fn title(document: &Document) -> Option<String> {
    let head = || {
        document
            .lines(Section::Head)
            .filter(|it| !it.text.is_empty())
    };
    let is_title = |text: &str| !regex!(r"^(Score|\d+번$)|[.:다]$|\t").is_match(text);
    let heading = head().find(|it| it.style == Style::Heading && is_title(&it.text));
    // On Programmers' page, the path to the problem comes before its title.
    let has_path = head().next().is_some_and(|it| it.text == "코딩테스트 연습");
    let heading = heading.or(head().take(3).last().filter(|_| has_path));
    let line = heading.or(head().take(2).find(|it| is_title(&it.text)))?;
    // BaekjoonHub writes `[Gold IV] 연구소 - 14502`.
    let labels = regex!(r"^\[[^\]]*\] |^(\d+|[A-Z]\d?)(\.| -) | - \d+$| Editorial$");
    let title = labels
        .replace_all(shown(&line.text).trim(), "")
        .into_owned();
    (title.chars().count() <= 80).then_some(title)
}

fn tolerance(text: &str) -> Option<f64> {
    let sentences = text.split('\n').flat_map(|line| line.split(". "));
    let mut about_errors =
        sentences.filter(|it| regex!(r"(?i)error|오차|within .*(actual|answer)").is_match(it));
    about_errors.find_map(|sentence| {
        // Pasting flattens a negative power too.
        let power =
            regex!(r"(?:10 ?\^? ?[{(]?|1[eE]) ?- ?(\d{1,2})|(0\.0+\d)").captures(sentence)?;
        match power.get(1) {
            Some(digits) => format!("1e-{}", digits.as_str()).parse().ok(),
            None => power[2].parse().ok(),
        }
    })
}
