//! Words for why programs could not be run or trusted. None of it is a verdict on a learner.

use std::path::Path;

use banrye_judge::error::{Breach, CheckError, Mismatch, Refusal, Role, Shortfall};
use banrye_judge::report::Tried;
use banrye_runner::{Ending, Outcome};

use super::{panel, report, running};
use crate::lang::{grouped, plural};
use crate::terminal::excerpt::{self, indented};
use crate::words::{building, problems, validity};
use crate::{Diagnostic, Lang};

/// What went wrong, and what to do next.
pub fn message(lang: Lang, error: &CheckError) -> Diagnostic {
    match error {
        CheckError::Problem(error) => problems::error(lang, error),
        CheckError::Build { path, role, error } => {
            building::error(lang, path, &named(lang, *role, path), error)
        }
        CheckError::Run { path, role, error } => {
            running::error(lang, &named(lang, *role, path), error)
        }
        CheckError::Crashed {
            path,
            role,
            input,
            outcome,
        } => crashed(lang, path, *role, input, outcome),
        CheckError::WrongReference { path, mismatch } => wrong_reference(lang, path, mismatch),
        CheckError::NoReference { problem, tried } => no_reference(lang, problem, *tried),
        CheckError::TooLittleEvidence(shortfall) => too_little_evidence(lang, shortfall),
        CheckError::NothingToTry { problem } => nothing_to_try(lang, problem),
        CheckError::Invalid { name, objection } => validity::objection(lang, name, objection)
            .advise(say!(
                lang,
                "a program is judged on valid inputs only: correct this input, or the description",
                "올바른 입력으로만 채점합니다. 이 입력이나 입력 설명을 고치세요"
            )),
        CheckError::Cancelled(_) => running::cancelled(lang),
    }
}

fn crashed(lang: Lang, path: &Path, role: Role, input: &str, outcome: &Outcome) -> Diagnostic {
    let who = named(lang, Some(role), path);
    let how = match outcome.ending {
        Ending::Exited(status) => report::status_of(lang, status),
        Ending::Signalled(signal) => report::signal_of(lang, signal),
        _ => say!(lang, "it ran past its limits", "실행 한도를 넘었습니다"),
    };
    let given = if role == Role::Generator {
        lang.pick("arguments:", "인자:")
    } else {
        lang.pick("input:", "입력:")
    };
    let details = block(given, input)
        + &block(
            lang.pick("standard error:", "표준 오류:"),
            &excerpt::tail(&outcome.errors, 8),
        );
    let mend = say!(
        lang,
        "mend it, or correct the description if this input is not valid",
        "이 프로그램을 고치거나, 올바르지 않은 입력이라면 입력 설명을 고치세요"
    );
    Diagnostic::error(say!(
        lang,
        "{who} failed: {how}{details}",
        "{who} 실행에 실패했습니다: {how}{details}"
    ))
    .advise(mend)
    .advise(no_verdict(lang))
}

fn wrong_reference(
    lang: Lang,
    path: &Path,
    Mismatch {
        sample,
        input,
        expected,
        got,
    }: &Mismatch,
) -> Diagnostic {
    let who = named(lang, Some(Role::Reference), path);
    let on = match sample {
        Some(name) => say!(lang, "sample {name}", "예제 {name}"),
        None => say!(lang, "this input", "이 입력"),
    };
    let details = block(lang.pick("input:", "입력:"), input)
        + &block(lang.pick("expected:", "정답:"), expected)
        + &block(lang.pick("got:", "출력:"), got);
    let advice = say!(
        lang,
        "use another solution; if several answers are right, add --tolerance or --checker",
        "다른 정답 코드를 쓰세요. 정답이 여러 개라면 --tolerance나 --checker를 붙이세요"
    );
    Diagnostic::error(say!(
        lang,
        "{who} is wrong on {on}{details}",
        "{who}이(가) {on}에서 틀립니다{details}"
    ))
    .advise(advice)
    .advise(no_verdict(lang))
}

fn no_reference(lang: Lang, problem: &str, tried: Tried) -> Diagnostic {
    let mut message = say!(
        lang,
        "{problem} has no reference to give the right answers",
        "{problem}에는 정답을 알려 줄 정답 코드가 없습니다"
    );
    if tried != Tried::default() {
        let tried = report::tried(lang, tried);
        message += &say!(
            lang,
            "\nthe program did not crash or pass a limit on {tried}, but its answers were not compared",
            "\n{tried}에서 런타임 에러나 제한 초과는 없었지만, 답은 비교하지 않았습니다"
        );
    }
    Diagnostic::error(message).advise(say!(
        lang,
        "give `check` a right solution with --against SOURCE, put one in the problem's folder, or name a folder of other people's with `banrye config --library PATH`",
        "`check`에 --against SOURCE로 정답 코드를 주거나, 문제 폴더에 넣거나, `banrye config --library 경로`로 다른 사람들의 풀이 폴더를 지정하세요"
    ))
}

fn too_little_evidence(lang: Lang, shortfall: &Shortfall) -> Diagnostic {
    let cause = match shortfall {
        Shortfall::BrokenValidator(error) => message(lang, error),
        Shortfall::StrictValidator {
            refusal,
            refused,
            accepted,
        } => strict_validator(lang, refusal, *refused, *accepted),
        Shortfall::RarePromise {
            breach: Breach::Crash(error),
            ..
        } => message(lang, error),
        Shortfall::RarePromise {
            breach: Breach::Dispute(first),
            broken,
            accepted,
        } => panel::divided(lang, first, *broken, *accepted),
        Shortfall::RarePromise {
            breach: Breach::Answer(promise),
            broken,
            accepted,
        } => {
            let [broken, accepted] = [*broken, *accepted].map(grouped);
            Diagnostic::error(say!(
                lang,
                "the answers to {broken} inputs broke a promise, such as `{promise}`, and only {accepted} could be judged",
                "입력 {broken}개의 정답이 `{promise}` 같은 보장에 어긋나 {accepted}개만 채점했습니다"
            ))
            .advise(say!(
                lang,
                "narrow the inputs with `generate` lines so that more of them keep it, or put a generator in the folder",
                "`generate` 줄로 범위를 좁혀 보장을 지키는 입력이 더 나오게 하거나, 폴더에 생성기를 넣으세요"
            ))
        }
        Shortfall::ConstantGenerator(path) => {
            let who = named(lang, Some(Role::Generator), path);
            Diagnostic::error(say!(
                lang,
                "{who} prints the same input for every seed",
                "{who}이(가) 어떤 시드에도 같은 입력을 출력합니다"
            ))
            .advise(say!(
                lang,
                "seed its random numbers with its first argument",
                "첫 번째 인자를 난수의 시드로 쓰세요"
            ))
        }
        Shortfall::SlowReference => Diagnostic::error(say!(
            lang,
            "the reference was too slow for every random input",
            "정답 코드가 무작위 입력을 하나도 제시간에 풀지 못했습니다"
        ))
        .advise(say!(
            lang,
            "use a faster solution, or lower the description's least values",
            "더 빠른 정답 코드를 쓰거나, 입력 설명의 최솟값을 낮추세요"
        )),
        Shortfall::SlowProgram => Diagnostic::error(say!(
            lang,
            "the program is so slow that no random input could be judged",
            "프로그램이 너무 느려 무작위 입력을 하나도 채점하지 못했습니다"
        ))
        .advise(say!(
            lang,
            "give it more time with --budget, or close the description's open bounds",
            "--budget으로 시간을 더 주거나, 입력 설명의 열린 범위를 닫으세요"
        )),
    };
    cause.advise(say!(
        lang,
        "nothing was found wrong with the program, but too few inputs were tried to pass it",
        "프로그램에서 틀린 곳은 찾지 못했지만, 통과로 보기에는 시도한 입력이 너무 적습니다"
    ))
}

fn strict_validator(lang: Lang, refusal: &Refusal, refused: u64, accepted: u64) -> Diagnostic {
    let who = named(lang, Some(Role::Validator), &refusal.path);
    let inputs = plural(refused, "input");
    let [refused, accepted] = [refused, accepted].map(grouped);
    let details = block(
        lang.pick("the first was:", "처음 거부한 입력:"),
        &refusal.input,
    ) + &block(
        lang.pick("it said:", "메시지:"),
        &excerpt::tail(&refusal.words, 8),
    );
    Diagnostic::error(say!(
        lang,
        "{who} refused {inputs}, and only {accepted} could be judged{details}",
        "{who}이(가) 입력 {refused}개를 거부해 {accepted}개만 채점했습니다{details}"
    ))
    .advise(say!(
        lang,
        "mend the validator, or state its rule in the description, so that inputs are made to keep it",
        "검증기를 고치거나, 그 규칙을 입력 설명에 적어 규칙에 맞는 입력이 만들어지게 하세요"
    ))
}

fn nothing_to_try(lang: Lang, problem: &str) -> Diagnostic {
    let advice = say!(
        lang,
        "it needs samples, a generator or a description, with inputs that its validator accepts and its reference can finish",
        "예제, 생성기, 입력 설명 중 하나가 필요하고, 그 입력은 검증기를 통과하며 정답 코드가 풀 수 있어야 합니다",
    );
    Diagnostic::error(say!(
        lang,
        "{problem} gave no input that could be judged",
        "{problem}에서 채점할 수 있는 입력을 하나도 얻지 못했습니다"
    ))
    .advise(advice)
}

fn no_verdict(lang: Lang) -> String {
    say!(
        lang,
        "nothing is known yet about the program being checked",
        "검사하려던 프로그램에 대해서는 아직 아무 판정도 내리지 않았습니다"
    )
}

/// The start of a text under its title, on new lines, unless it is blank.
fn block(title: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    format!(
        "\n{title}\n{}",
        indented(&excerpt::lines(text, 0, 12), 2).trim_end()
    )
}

fn named(lang: Lang, role: Option<Role>, path: &Path) -> String {
    let role = role.map_or("", |role| match role {
        Role::Reference => lang.pick("the reference ", "정답 코드 "),
        Role::Validator => lang.pick("the validator ", "검증기 "),
        Role::Checker => lang.pick("the checker ", "채점 프로그램 "),
        Role::Generator => lang.pick("the generator ", "생성기 "),
    });
    format!("{role}{}", path.display())
}
