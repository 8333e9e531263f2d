//! Words for failures that may be no fault, and for what would settle each.

use banrye_judge::problem::Problem;
use banrye_judge::report::Doubt;

use crate::{Lang, Medium};

pub(crate) fn text(lang: Lang, medium: Medium, doubt: Doubt) -> String {
    let add = |flag: &str, setting: &str| {
        medium.pick(
            say!(lang, "add {flag}", "{flag} 옵션을 붙이세요"),
            say!(
                lang,
                "put `{setting}` in a problem folder's problem.toml",
                "문제 폴더의 problem.toml에 `{setting}` 줄을 적으세요"
            ),
        )
    };
    match doubt {
        Doubt::Decimals => {
            let advice = add("--tolerance 1e-6", "tolerance = 1e-6");
            say!(
                lang,
                "the decimals agree to 6 places, so this may be no fault; if the statement allows an error, {advice}",
                "소수가 여섯째 자리까지 같아 틀린 답이 아닐 수도 있습니다. 문제에서 오차를 허용한다면 {advice}",
            )
        }
        Doubt::Spacing => {
            let advice = add("--compare tokens", "compare = \"tokens\"");
            say!(
                lang,
                "only the spacing differs, so this may be no fault; if the judge ignores it, {advice}",
                "공백만 달라 틀린 답이 아닐 수도 있습니다. 채점기가 공백을 무시한다면 {advice}",
            )
        }
        Doubt::Order => {
            let in_folder = lang.pick("a problem folder's checker", "문제 폴더의 checker");
            let checker = medium.pick("--checker SOURCE", in_folder);
            say!(
                lang,
                "the output has the right values in another order, so this may be no fault; if any order is allowed, add `answer in any order` to the description (with `at every depth` for inner lists, or the words of a line), or judge it with {checker}",
                "값은 같고 순서만 달라 틀린 답이 아닐 수도 있습니다. 순서가 상관없는 문제라면 입력 설명에 `answer in any order`를 적거나(안쪽 배열이나 한 줄의 단어까지라면 `at every depth`도) {checker}로 채점하세요",
            )
        }
    }
}

pub(crate) fn beyond_stated_bounds(lang: Lang, problem: &Problem) -> String {
    let text = say!(
        lang,
        "it was slow, or short of memory, on an input beyond the bounds on which those are judged; this fails nobody",
        "시간과 메모리를 채점하는 범위보다 큰 입력에서 느렸거나 메모리가 모자랐습니다. 오답으로 치지는 않습니다",
    );
    let Some(description) = &problem.description else {
        return text;
    };
    let lines: Vec<String> = description
        .shape
        .open_lines()
        .iter()
        .map(usize::to_string)
        .collect();
    // The lines of a description that was read from a statement are in no file.
    if lines.is_empty() || problem.statement.is_some() {
        return text;
    }
    let place = format!("{}:{}", description.file, lines.join(", "));
    text + &say!(
        lang,
        "; to have it judged, close the open bound at {place}",
        ". 채점하려면 {place}의 열린 범위를 닫으세요"
    )
}
