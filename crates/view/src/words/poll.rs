//! Words for programs that are compared with each other. None calls any of them wrong.

use banrye_judge::problem::Problem;
use banrye_judge::report::Poll;

use super::caveats;
use crate::lang::{grouped, plural};
use crate::{Lang, Medium};

/// What the status line calls the work.
pub fn label(lang: Lang) -> &'static str {
    lang.pick("comparing the programs", "풀이끼리 비교")
}

pub(crate) fn headline(lang: Lang, problem: &Problem, poll: &Poll) -> String {
    let programs = poll.programs;
    let (inputs, count) = (plural(poll.inputs, "input"), grouped(poll.inputs));
    match poll.split {
        None => say!(
            lang,
            "The {programs} programs that were compared agree on {inputs}. They may share a mistake.",
            "비교한 풀이 {programs}개는 입력 {count}개에서 답이 모두 같습니다. 같은 실수를 했을 수도 있습니다."
        ),
        Some(_) if problem.caveats().is_empty() => say!(
            lang,
            "The programs split on this input",
            "이 입력에서 풀이들의 답이 갈립니다"
        ),
        Some(_) => say!(
            lang,
            "The programs split on this input, which is valid if it keeps these",
            "이 입력에서 풀이들의 답이 갈립니다. 아래 조건을 지킨다면 올바른 입력입니다"
        ),
    }
}

/// What the input of a split must keep to be valid.
pub(crate) fn conditions(lang: Lang, problem: &Problem) -> Vec<String> {
    let caveats = problem.caveats().into_iter();
    caveats.map(|it| caveats::condition(lang, it)).collect()
}

pub(crate) fn caution(lang: Lang, medium: Medium) -> String {
    let how = medium.pick(
        lang.pick(
            "give a right solution (--against)",
            "맞는 풀이를 --against로 지정하세요",
        ),
        lang.pick(
            "paste a solution under “Right solutions”",
            "‘정답 코드’ 칸에 맞는 풀이를 붙여 넣으세요",
        ),
    );
    say!(
        lang,
        "Nothing knows the right answer, and the majority may be wrong. Work it out by hand, and then {how}.",
        "정답은 알 수 없고, 다수가 틀렸을 수도 있습니다. 손으로 풀어 본 뒤 {how}.",
    )
}
