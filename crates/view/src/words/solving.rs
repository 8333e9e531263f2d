//! Words for what happens while a built-in problem is solved or explained.

use banrye_judge::solving::{Answer, Halt, Measure, Unanswered};
use banrye_solvers::castle::PlacementError;
use banrye_solvers::{Progress, Refusal};
use indicatif::DecimalBytes;

use crate::lang::grouped;
use crate::words::input;
use crate::{Diagnostic, Lang};

/// Why an instance of the input in `file` got no answer.
pub fn halt(lang: Lang, file: &str, Halt { instance, cause }: &Halt) -> Diagnostic {
    match *cause {
        Unanswered::Unreadable(ref error) => input::read_error(lang, file, error),
        Unanswered::Refused(why) => refusal(lang, *instance, why),
        Unanswered::Placement(error) => placement(lang, error),
        Unanswered::TooLarge(measure, most) => too_large(lang, file, measure, most),
    }
}

fn refusal(lang: Lang, instance: usize, refusal: Refusal) -> Diagnostic {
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
            say!(
                lang,
                "the cheapest route's cost overflows 64 bits",
                "최소 비용이 64비트 범위를 넘습니다"
            ),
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

fn placement(lang: Lang, error: PlacementError) -> Diagnostic {
    let message = match error {
        PlacementError::Count { expected, found } => say!(
            lang,
            "--place needs {expected} columns, and has {found}",
            "--place에는 열 {expected}개가 필요한데 {found}개입니다"
        ),
        PlacementError::NoSuchColumn { column, columns } => say!(
            lang,
            "--place names column {column}, but the columns are 1 to {columns}",
            "--place에 {column}열이 있지만 열은 1부터 {columns}까지입니다"
        ),
        PlacementError::SharedColumn { column } => {
            say!(
                lang,
                "--place names column {column} twice",
                "--place에 {column}열이 두 번 나옵니다"
            )
        }
        other => other.to_string(),
    };
    Diagnostic::error(message).advise(say!(
        lang,
        "give each archer its own column, counting from 1, as in --place 1,3,5",
        "--place 1,3,5처럼 궁수마다 다른 열을 1부터 세어 적으세요"
    ))
}

fn too_large(lang: Lang, file: &str, measure: Measure, most: usize) -> Diagnostic {
    let what = match measure {
        Measure::Rows => lang.pick("rows", "행"),
        Measure::Columns => lang.pick("columns", "열"),
        Measure::Archers => lang.pick("archers", "궁수"),
        Measure::Roads => lang.pick("roads", "길"),
    };
    let most = grouped(most);
    Diagnostic::error(say!(
        lang,
        "{file} is too large to explain: the limit is {most} {what}",
        "{file}은(는) 너무 커서 설명할 수 없습니다. {what}의 한도는 {most}입니다"
    ))
    .advise(say!(
        lang,
        "`banrye solve --json` gives its answer and its witness",
        "`banrye solve --json`으로 답과 근거를 볼 수 있습니다"
    ))
}

/// What the plain answer to instance number `instance` does not say for itself.
pub fn remark(lang: Lang, instance: usize, answer: &Answer) -> Option<Diagnostic> {
    let Answer::Maze(None) = answer else {
        return None;
    };
    Some(Diagnostic::note(say!(
        lang,
        "maze {instance} has no route from start to end, which is printed as -1",
        "{instance}번째 미로에는 도착 방으로 가는 경로가 없어 -1을 출력합니다"
    )))
}

/// A status line for a long input.
pub fn read_so_far(lang: Lang, bytes: u64) -> String {
    let bytes = DecimalBytes(bytes);
    say!(lang, "solving: {bytes} read", "푸는 중: {bytes} 읽음")
}

/// A status line for a long search.
pub fn searching(lang: Lang, progress: Progress) -> String {
    let (explored, percent) = (
        grouped(progress.explored),
        (100.0 * progress.budget_spent) as u32,
    );
    say!(
        lang,
        "searching: {explored} tried, {percent}% of the budget spent",
        "탐색 중: {explored}개 확인, 한도의 {percent}% 사용"
    )
}
