//! The phrases that every form of a report shares.

use std::time::Duration;

use banrye_judge::problem::Problem;
use banrye_judge::report::{CompileError, Counterexample, Origin, Report, Tried, Usage, Verdict};
use banrye_runner::{Allowance, Ending, Finding, Offence, Outcome};
use banrye_text::signature::Kind;

use crate::lang::{grouped, plural};
use crate::terminal::text::visible;
use crate::words::building;
use crate::{Diagnostic, Lang};

pub(crate) fn verdict(lang: Lang, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => lang.pick("No counterexample found", "반례를 찾지 못했습니다"),
        Verdict::WrongAnswer => lang.pick("Wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => lang.pick("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => lang.pick("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => lang.pick("Output limit exceeded", "출력 초과"),
        Verdict::RuntimeError => lang.pick("Runtime error", "런타임 에러"),
        Verdict::CompileError => lang.pick("Compile error", "컴파일 에러"),
    }
}

pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

pub(crate) fn origin(lang: Lang, origin: &Origin) -> String {
    visible(&match origin {
        Origin::Given => say!(lang, "the given input", "지정한 입력"),
        Origin::Previous { is_last: true } => say!(lang, "the last counterexample", "지난번 반례"),
        Origin::Previous { is_last: false } => say!(lang, "an earlier counterexample", "예전 반례"),
        Origin::Editor(editor, number) => {
            let editor = editor.name();
            say!(
                lang,
                "{editor}'s test {number}",
                "{editor}의 {number}번 테스트"
            )
        }
        Origin::Sample(name) => say!(lang, "sample {name}", "예제 {name}"),
        Origin::Corner(name) => say!(lang, "corner case {name}", "경계 입력 {name}"),
        Origin::Random(number) => say!(lang, "random input {number}", "{number}번째 무작위 입력"),
        Origin::Near(name) => say!(
            lang,
            "an input near sample {name}",
            "예제 {name}에 가까운 입력"
        ),
        Origin::Worst(name) => say!(lang, "worst case {name}", "최악의 입력 {name}"),
        Origin::Generator(name, Some(seed)) => {
            say!(lang, "{name} with seed {seed}", "{name}의 시드 {seed}")
        }
        Origin::Generator(name, None) => say!(lang, "the output of {name}", "{name}의 출력"),
        Origin::Sized(name, seed, size) => {
            let call = format!("`{name} {seed} {}`", size.name());
            say!(lang, "the output of {call}", "{call}의 출력")
        }
    })
}

/// `6 samples, 11 corner cases, 9,000 random inputs`
pub(crate) fn tried(lang: Lang, tried: Tried) -> String {
    let kinds = [
        (tried.given, "given input", "지정한 입력"),
        (tried.samples, "sample", "예제"),
        (tried.corners, "corner case", "경계 입력"),
        (tried.random, "random input", "무작위 입력"),
        (tried.worst, "worst case", "최악의 입력"),
    ];
    let phrase = |(count, english, korean)| {
        lang.pick(
            plural(count, english),
            format!("{korean} {}개", grouped(count)),
        )
    };
    kinds
        .into_iter()
        .filter(|kind| kind.0 > 0)
        .map(phrase)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The verdict, with where it was found and how far it was shrunk.
pub(crate) fn headline(lang: Lang, report: &Report) -> String {
    let verdict = verdict(lang, report.verdict);
    let Some(Counterexample {
        origin,
        numbers_before: before,
        numbers: after,
        is_shrunk,
        ..
    }) = &report.counterexample
    else {
        return verdict.into();
    };
    let (origin, from, to) = (
        self::origin(lang, origin),
        grouped(*before),
        grouped(*after),
    );
    match is_shrunk {
        true if after < before => say!(
            lang,
            "{verdict} on {origin}, shrunk from {from} numbers to {to}",
            "{verdict}: {origin} (수 {from}개를 {to}개로 줄임)"
        ),
        true => say!(
            lang,
            "{verdict} on {origin}, made simpler",
            "{verdict}: {origin} (더 단순하게 줄임)"
        ),
        false => say!(lang, "{verdict} on {origin}", "{verdict}: {origin}"),
    }
}

/// What a pass means.
pub(crate) fn usage(lang: Lang, report: &Report) -> String {
    let (seed, limit, allowed) = (
        report.seed,
        report.allowed.time.as_secs_f64(),
        report.allowed.megabytes,
    );
    let used = report.used.map(|Usage { time, memory }| {
        let (time, memory) = (seconds(time), megabytes(memory));
        say!(
            lang,
            "At most {time} of {limit} s, and {memory} of {allowed} MB. ",
            "최대 {time} (제한 {limit} s), {memory} (제한 {allowed} MB). "
        )
    });
    used.unwrap_or_default()
        + &say!(
            lang,
            "Seed {seed}. This is evidence, not proof.",
            "시드 {seed}. 정답이라는 증명은 아닙니다."
        )
}

/// How a run ended, unless that was well.
pub(crate) fn ending(lang: Lang, outcome: &Outcome, allowed: Allowance) -> Option<String> {
    let (cpu, time, memory) = (
        seconds(outcome.cpu),
        allowed.time.as_secs_f64(),
        allowed.megabytes,
    );
    Some(match outcome.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(status) => status_of(lang, status),
        Ending::Signalled(signal) => signal_of(lang, signal),
        Ending::OutOfTime => say!(
            lang,
            "it was stopped after {cpu} of CPU time; the limit is {time} s",
            "CPU 시간 {cpu}에서 중단했습니다. 제한은 {time} s입니다"
        ),
        Ending::Stalled => say!(
            lang,
            "it was still waiting when the clock ran out, after {cpu} of CPU time; the limit is {time} s",
            "CPU 시간 {cpu}만 쓰고 멈춘 채 제한 시간 {time} s가 지났습니다",
        ),
        Ending::OutOfMemory => say!(
            lang,
            "it needed more than {memory} MB, its stack included",
            "스택을 포함해 {memory} MB보다 많은 메모리를 썼습니다"
        ),
        Ending::Flooded => {
            say!(
                lang,
                "it printed far more than the answer holds",
                "정답보다 훨씬 많이 출력했습니다"
            )
        }
    })
}

/// Windows reports a crash as a status that is known by its hexadecimal form.
pub(crate) fn status_of(lang: Lang, status: i32) -> String {
    match status.cast_unsigned() {
        0xC000_0005 => say!(
            lang,
            "it touched memory that is not its own (access violation)",
            "잘못된 메모리에 접근했습니다 (access violation)"
        ),
        0xC000_0094 => say!(lang, "it divided by zero", "0으로 나누었습니다"),
        0xC000_00FD => say!(lang, "its stack ran out", "스택이 바닥났습니다"),
        0x8000_0000.. => {
            say!(
                lang,
                "it crashed with status {status:#X}",
                "상태 코드 {status:#X}로 비정상 종료했습니다"
            )
        }
        _ => say!(
            lang,
            "it exited with status {status}",
            "종료 코드 {status}(으)로 끝났습니다"
        ),
    }
}

pub(crate) fn signal_of(lang: Lang, signal: i32) -> String {
    match signal {
        6 => say!(
            lang,
            "it aborted: a failed assertion or an uncaught exception",
            "assert 실패나 처리되지 않은 예외로 중단되었습니다"
        ),
        8 => say!(
            lang,
            "it divided by zero (SIGFPE)",
            "0으로 나누었습니다 (SIGFPE)"
        ),
        11 => say!(
            lang,
            "it touched memory that is not its own (segmentation fault)",
            "잘못된 메모리에 접근했습니다 (segmentation fault)"
        ),
        _ => say!(
            lang,
            "it was ended by signal {signal}",
            "시그널 {signal}(으)로 종료되었습니다"
        ),
    }
}

pub(crate) fn finding(
    lang: Lang,
    source: &str,
    Finding {
        line,
        offence,
        detail,
    }: &Finding,
) -> String {
    let what = match offence {
        Offence::OutOfBounds => lang.pick("goes out of bounds", "배열 범위를 벗어납니다"),
        Offence::Overflow => lang.pick("overflows", "오버플로가 납니다"),
        Offence::DivisionByZero => lang.pick("divides by zero", "0으로 나눕니다"),
        Offence::StackOverflow => lang.pick(
            "recurses until the stack runs out",
            "스택이 바닥날 때까지 재귀합니다",
        ),
        Offence::Undefined => lang.pick("does something undefined", "정의되지 않은 동작을 합니다"),
    };
    visible(&say!(
        lang,
        "{source}:{line} {what} ({detail})",
        "{source}:{line}에서 {what} ({detail})"
    ))
}

pub(crate) fn compile_error(lang: Lang, problem: &Problem, error: &CompileError) -> String {
    match error {
        CompileError::Messages(messages) => messages.clone(),
        CompileError::Unfinished => building::unfinished(lang),
        CompileError::NoFunction(name) => {
            let call = problem
                .signature()
                .map(|function| format!("{name}({})", function.names().join(", ")));
            let advice = call.map(|call| {
                say!(
                    lang,
                    "\nthis problem calls {call}, and gives nothing on standard input",
                    "\n이 문제는 표준 입력을 주지 않고 {call} 함수를 호출합니다"
                )
            });
            say!(
                lang,
                "the source has no `{name}` to call",
                "소스에 호출할 `{name}`이(가) 없습니다"
            ) + &advice.unwrap_or_default()
        }
    }
}

/// The last sentence under a table of sources.
pub(crate) fn saved_beside(lang: Lang) -> &'static str {
    lang.pick(
        " Each counterexample is saved beside its source, as NAME.fail.in.",
        " 반례는 각 소스 옆의 NAME.fail.in에 있습니다.",
    )
}

/// The heading of a counterexample's row for Programmers.
pub(crate) fn test_case(lang: Lang) -> &'static str {
    lang.pick(
        "To add it as a test case at Programmers",
        "프로그래머스의 '테스트 케이스 추가하기'에 넣을 값",
    )
}

/// How to read a problem's answers, where that is not plain.
pub(crate) fn legend(lang: Lang, problem: &Problem) -> Option<String> {
    let function = problem.signature();
    let changed = function.and_then(|it| Some(visible(it.names()[it.changed_argument()?])));
    let is_tree = function.is_some_and(|it| it.answer().kind == Kind::TreeNode);
    let parts = [
        changed.map(|name| {
            say!(
                lang,
                "the answer is {name} after the call",
                "답은 호출이 끝난 뒤의 {name}입니다"
            )
        }),
        is_tree.then(|| {
            say!(
                lang,
                "a tree is written level by level, with null for a missing child",
                "트리는 레벨 순서로 적고, 없는 자식은 null로 적습니다"
            )
        }),
        (problem.free_depth() > 0).then(|| {
            say!(
                lang,
                "the answer may come in any order",
                "답의 순서는 상관없습니다"
            )
        }),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(lang.pick("; ", ". ")))
}

/// A folder in which there is nothing to check.
pub fn no_sources(lang: Lang, folder: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{folder} holds no source files",
        "{folder}에 소스 파일이 없습니다"
    ))
    .advise(building::languages(lang))
}
