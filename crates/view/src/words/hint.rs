//! What `--hint` says.

use banrye_judge::hint::SEARCH_TIME;
use banrye_judge::report::{Fix, Hint, Search, Verdict};
use banrye_runner::Language;
use similar::{ChangeTag, TextDiff};

use crate::lang::{grouped, plural};
use crate::{Checked, Lang, Medium};

/// The mention of the flag after a plain check, where it could find a line.
pub(crate) fn offer(lang: Lang, checked: &Checked) -> Option<&'static str> {
    let report = &checked.report;
    let has_changes = report
        .language
        .is_some_and(|it| !matches!(it, Language::Kotlin | Language::Rust));
    (has_changes && report.hint.is_none() && report.verdict != Verdict::Pass).then(|| {
        lang.pick(
            "To look for the guilty line, add --hint.",
            "잘못된 줄을 찾으려면 --hint를 붙이세요.",
        )
    })
}

/// All that a hint says in words. `shows_fix` tells whether the change will follow.
pub(crate) fn sentences(lang: Lang, medium: Medium, hint: &Hint, shows_fix: bool) -> Vec<String> {
    let mut all = vec![outcome(lang, medium, &hint.search, shows_fix)];
    if let Some(fix) = hint.fix() {
        all.extend(other_lines(lang, fix));
        all.push(say!(
            lang,
            "This is evidence, not proof: the real mistake may be elsewhere.",
            "실험으로 얻은 단서일 뿐 증명은 아닙니다. 진짜 실수는 다른 곳에 있을 수도 있습니다."
        ));
        return all;
    }
    all.extend(hint.crash_line.map(|line| {
        say!(
            lang,
            "It crashes on line {line}.",
            "{line}번째 줄에서 비정상 종료합니다."
        )
    }));
    if !hint.slow_lines.is_empty() {
        let part = |(line, share): &(usize, u64)| {
            say!(
                lang,
                "line {line} (about {share}%)",
                "{line}번째 줄(약 {share}%)"
            )
        };
        let lines = Vec::from_iter(hint.slow_lines.iter().map(part)).join(", ");
        all.push(say!(
            lang,
            "The time goes to {lines}.",
            "시간이 많이 드는 곳: {lines}."
        ));
    }
    all
}

/// What came of the search.
pub(crate) fn outcome(lang: Lang, medium: Medium, search: &Search, shows_fix: bool) -> String {
    match search {
        Search::Mended(Fix {
            line,
            inputs_passed,
            ..
        }) => {
            let others = inputs_passed.saturating_sub(1);
            let (count, others) = (grouped(others), plural(others, "other"));
            let rest = match shows_fix {
                true => ".",
                false => lang.pick(
                    "; --hint=fix shows it.",
                    ". 수정 내용은 --hint=fix로 볼 수 있습니다.",
                ),
            };
            say!(
                lang,
                "Look at line {line}. One small change there passes this input and {others}{rest}",
                "{line}번째 줄을 보세요. 그 줄을 조금 고치면 이 입력과 다른 입력 {count}개를 통과합니다{rest}"
            )
        }
        Search::Fruitless(tried) => {
            let tried = grouped(*tried);
            say!(
                lang,
                "No small change mends it ({tried} tried). It may have several mistakes, or need another idea.",
                "작은 수정으로는 고쳐지지 않습니다({tried}개 시도). 실수가 여러 개이거나 다른 접근이 필요할 수 있습니다."
            )
        }
        Search::CutShort(tried) => {
            let (tried, seconds) = (grouped(*tried), SEARCH_TIME.as_secs());
            say!(
                lang,
                "No small change was found to mend it before the search's {seconds} s were up ({tried} tried).",
                "탐색 시간 {seconds}초 안에는 이를 고치는 작은 수정을 찾지 못했습니다({tried}개 시도)."
            )
        }
        Search::NotUnderstood => say!(
            lang,
            "banrye cannot follow this source's syntax, so it tried no changes.",
            "이 소스의 문법을 해석하지 못해 수정을 시도하지 않았습니다."
        ),
        Search::Unsupported if medium == Medium::Workbench => say!(
            lang,
            "Changes are tried only in sources in Python, Java, C, C++ and JavaScript.",
            "수정은 Python, Java, C, C++, JavaScript 소스에서만 시도합니다."
        ),
        Search::Unsupported => say!(
            lang,
            "Changes are tried only in sources in Python, Java, C, C++ and JavaScript, without --run.",
            "수정은 --run 없이 검사하는 Python, Java, C, C++, JavaScript 소스에서만 시도합니다."
        ),
        Search::Untestable => {
            let flag = medium.pick(lang.pick(" (--against)", "(--against)"), "");
            say!(
                lang,
                "No changes were tried: testing one needs a right solution{flag} and a way to make inputs.",
                "수정을 시도하지 않았습니다. 수정을 검증하려면 정답 코드{flag}와 입력을 만들 방법이 필요합니다."
            )
        }
    }
}

pub(crate) fn other_lines(lang: Lang, fix: &Fix) -> Option<String> {
    let lines = Vec::from_iter(fix.other_lines.iter().map(usize::to_string));
    let lines = lines.join(lang.pick(" or ", ", "));
    (!lines.is_empty()).then(|| {
        say!(
            lang,
            "A change on line {lines} passes them too.",
            "{lines}번째 줄을 고쳐도 모두 통과합니다."
        )
    })
}

/// Inputs that show what the failure depends on, each under its title.
pub(crate) fn inputs(lang: Lang, hint: &Hint) -> Vec<(&'static str, String)> {
    let free = hint.free_values.as_ref().map(|(input, values)| {
        let mut text = input.clone();
        values
            .iter()
            .rev()
            .for_each(|it| text.replace_range(it.clone(), "?"));
        let title = lang.pick(
            "It failed with every value tried in the place of any one ?",
            "? 자리 하나를 어떤 값으로 바꿔 보아도 틀렸습니다",
        );
        (title, text)
    });
    let title = lang.pick(
        "The nearest input that it passes",
        "통과하는 가장 비슷한 입력",
    );
    free.into_iter()
        .chain(hint.nearest_pass.clone().map(|it| (title, it)))
        .collect()
}

/// The lines of a change, each after `-`, `+` or a space.
pub(crate) fn difference(fix: &Fix) -> Vec<(ChangeTag, String)> {
    let whole = |text: &str| match text.trim() {
        "" => String::new(),
        _ => format!("{text}\n"),
    };
    let (before, after) = (whole(&fix.before), whole(&fix.after));
    let lines = TextDiff::from_lines(&before, &after);
    let signed =
        |it: similar::Change<&str>| (it.tag(), format!("{} {}", it.tag(), it.value().trim_end()));
    lines.iter_all_changes().map(signed).collect()
}

/// Sources that fail on the same inputs.
pub(crate) fn group(lang: Lang, sources: &[String]) -> String {
    let (count, names) = (sources.len(), sources.join(", "));
    say!(
        lang,
        "These {count} fail on the same inputs, and may share a mistake: {names}",
        "다음 {count}개는 같은 입력에서 틀리므로 같은 실수일 수 있습니다: {names}"
    )
}
