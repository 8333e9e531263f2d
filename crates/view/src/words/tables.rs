//! The table of a class, in the terminal and in a page alike.

use banrye_judge::builtin::Mistake;
use banrye_judge::report::Verdict;

use super::report;
use crate::{Lang, Row};

pub(crate) fn headings(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["source", "verdict", "time", "memory", "likely mistake"],
        ["소스", "결과", "시간", "메모리", "의심되는 실수"],
    )
}

/// A verdict in a word or two, or that there is none. In English it is the name that JSON has.
pub(crate) fn verdict(lang: Lang, verdict: Option<Verdict>) -> &'static str {
    match verdict {
        None => lang.pick("not checked", "검사 못 함"),
        Some(Verdict::Pass) => lang.pick(Verdict::Pass.name(), "통과"),
        Some(failure) => lang.pick(failure.name(), report::verdict(lang, failure)),
    }
}

/// A row as plain text.
pub(crate) fn cells(lang: Lang, row: &Row) -> [String; 5] {
    let checked = match row {
        Ok(checked) => checked,
        Err((source, _)) => {
            let verdict = format!("? {}", verdict(lang, None));
            return [source, &verdict, "", "", ""].map(String::from);
        }
    };
    let found = &checked.report;
    let sign = if found.verdict == Verdict::Pass {
        '✓'
    } else {
        '✗'
    };
    let star = if checked.is_conditional() { " *" } else { "" };
    [
        checked.source.clone(),
        format!("{sign} {}{star}", verdict(lang, Some(found.verdict))),
        String::from_iter(found.used.map(|it| report::seconds(it.time))),
        String::from_iter(found.used.map(|it| report::megabytes(it.memory))),
        found.mistake.map_or("", Mistake::name).into(),
    ]
}

/// How the class did as a whole.
pub(crate) fn total(lang: Lang, rows: &[Row]) -> String {
    let all = rows.len();
    let verdicts = Vec::from_iter(rows.iter().flatten().map(|it| it.report.verdict));
    let passed = verdicts.iter().filter(|&&it| it == Verdict::Pass).count();
    let failed = verdicts.len() - passed;
    let rest = match all - verdicts.len() {
        0 => String::new(),
        unchecked => format!(", 검사 못 함 {unchecked}개"),
    };
    say!(
        lang,
        "No counterexample was found for {passed} of {all}.",
        "전체 {all}개 중 통과 {passed}개, 실패 {failed}개{rest}."
    )
}

/// What the star after a verdict means, in a page.
pub(crate) fn footnote(lang: Lang) -> &'static str {
    lang.pick(
        "* It holds if the input keeps the conditions that are listed with that source.",
        "* 입력이 그 소스 아래에 적힌 조건을 지킬 때의 결과입니다.",
    )
}

#[cfg(test)]
mod tests {
    use banrye_judge::problem::Problem;
    use banrye_judge::report::Report;

    use super::*;
    use crate::{Checked, Diagnostic, page, terminal};

    #[test]
    fn korean_tables_have_korean_verdicts_and_plain_counts() {
        let problem = Problem::default();
        let checked = |verdict| {
            Ok(Checked {
                problem: &problem,
                source: "a.py".into(),
                report: Report {
                    verdict,
                    ..Report::default()
                },
                saved: None,
                medium: crate::Medium::CommandLine,
            })
        };
        let unchecked = Err(("b.py".into(), Diagnostic::note(String::new())));
        let rows = [
            checked(Verdict::Pass),
            checked(Verdict::TimeLimit),
            unchecked,
        ];
        let both = |lang| {
            let page = page::results(lang, crate::Medium::CommandLine, &problem, &rows, &[], None);
            [terminal::report::table(lang, &rows), page]
        };
        let korean = [
            "✓ 통과",
            "✗ 시간 초과",
            "전체 3개 중 통과 1개, 실패 1개, 검사 못 함 1개.",
        ];
        let english = [
            "✓ pass",
            "✗ time-limit",
            "No counterexample was found for 1 of 3.",
        ];
        for (lang, parts) in [(Lang::Ko, korean), (Lang::En, english)] {
            for text in both(lang) {
                assert!(parts.iter().all(|part| text.contains(part)), "{text}");
            }
        }
    }
}
