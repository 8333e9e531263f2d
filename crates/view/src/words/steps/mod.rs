//! The sentences that explain a solution step by step, in the terminal and in a page alike.

pub(crate) mod castle;
pub(crate) mod maze;
pub(crate) mod ring;

use banrye_judge::replay::Explanation;

use crate::Lang;
use crate::lang::grouped;

pub(crate) fn case(lang: Lang, instance: usize) -> String {
    say!(lang, "Case {instance}", "{instance}번째 케이스")
}

/// The heading of a replay that stands alone.
pub(crate) fn right_alone(lang: Lang) -> &'static str {
    lang.pick("A right solution, step by step", "올바른 풀이의 진행 과정")
}

/// The heading of a replay beside that of a mistake.
pub(crate) fn beside_mistake(lang: Lang) -> &'static str {
    lang.pick(
        "The right rules beside the likely mistake",
        "올바른 규칙과 의심되는 실수의 비교",
    )
}

/// Keeps a replay in a report from passing for the program's own run.
pub(crate) fn not_the_program(lang: Lang) -> &'static str {
    lang.pick(
        "banrye works through the input above by itself. This is not a run of your program.",
        "위 입력을 banrye가 직접 풀어 보인 것입니다. 내 코드를 실행한 과정이 아닙니다.",
    )
}

pub(crate) fn left_out(lang: Lang, explanation: &Explanation) -> Option<String> {
    let more = grouped(explanation.left_out);
    (explanation.left_out > 0).then(|| {
        say!(
            lang,
            "Further cases left out: {more}. `banrye solve` answers them all.",
            "나머지 케이스 {more}개는 생략했습니다. `banrye solve`로 모든 답을 볼 수 있습니다."
        )
    })
}

/// `a, b, c`, or the first few and how many more.
pub(crate) fn some_of(
    lang: Lang,
    items: impl ExactSizeIterator<Item = String>,
    most: usize,
) -> String {
    let (more, shown) = (
        items.len().saturating_sub(most),
        items.take(most).collect::<Vec<_>>().join(", "),
    );
    let count = grouped(more);
    if more == 0 {
        shown
    } else {
        say!(lang, "{shown} and {count} more", "{shown} 외 {count}개")
    }
}
