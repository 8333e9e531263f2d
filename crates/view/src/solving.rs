//! Words for what happens while `solve` works.

use banrye_solvers::{Progress, Refusal};
use indicatif::DecimalBytes;

use crate::lang::grouped;
use crate::{Diagnostic, Lang};

/// Why instance number `instance` got no answer.
pub fn refusal(lang: Lang, instance: u64, refusal: Refusal) -> Diagnostic {
    let smaller = say!(
        lang,
        "banrye prints only answers that it has proved best; try fewer archers or traps, or a smaller input",
        "banrye는 최적임을 증명한 답만 출력합니다. 궁수나 함정을 줄이거나 더 작은 입력을 써 보세요",
    );
    let (reason, advice) = match refusal {
        Refusal::Memory { budget } => {
            let budget = budget >> 20;
            (
                say!(
                    lang,
                    "the search outgrew its memory budget of {budget} MiB",
                    "탐색이 메모리 한도 {budget} MiB를 넘었습니다"
                ),
                Some(smaller),
            )
        }
        Refusal::Steps { budget } => {
            let budget = grouped(budget);
            (
                say!(
                    lang,
                    "the search outran its budget of {budget} steps",
                    "탐색이 한도인 {budget}단계를 넘었습니다"
                ),
                Some(smaller),
            )
        }
        Refusal::Overflow => (
            say!(lang, "the cheapest route's cost overflows 64 bits", "최소 비용이 64비트 범위를 넘습니다"),
            None,
        ),
        other => (other.to_string(), None),
    };
    Diagnostic::error(say!(
        lang,
        "no answer for instance {instance}: {reason}",
        "{instance}번째 입력의 답을 구하지 못했습니다: {reason}"
    ))
    .advise(advice)
}

/// Why maze number `instance` has the answer -1.
pub fn no_route(lang: Lang, instance: u64) -> Diagnostic {
    Diagnostic::note(say!(
        lang,
        "maze {instance} has no route from start to end, which is printed as -1",
        "{instance}번째 미로에는 도착 방으로 가는 경로가 없어 -1을 출력합니다",
    ))
}

/// A status line for a long input.
pub fn read_so_far(lang: Lang, bytes: u64) -> String {
    let bytes = DecimalBytes(bytes);
    say!(lang, "solving: {bytes} read", "푸는 중: {bytes} 읽음")
}

/// A status line for a long search.
pub fn searching(lang: Lang, progress: Progress) -> String {
    let (explored, percent) = (grouped(progress.explored), (100.0 * progress.budget_spent) as u32);
    say!(
        lang,
        "searching: {explored} tried, {percent}% of the budget spent",
        "탐색 중: {explored}개 확인, 한도의 {percent}% 사용"
    )
}
