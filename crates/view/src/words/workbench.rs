//! Words for the page of `banrye serve`. Where the terminal's advice names a flag, this names a control.

use banrye_infer::Unreadable;
use banrye_judge::editors::Editor;
use banrye_judge::engine::ENOUGH;
use banrye_judge::error::{CheckError, Shortfall};
use banrye_judge::problem::ProblemError;
use banrye_judge::report::{Note, Origin};
use banrye_runner::{BuildError, Remark};

use super::{caveats, check_error, report};
use crate::lang::{grouped, plural};
use crate::{Checked, Diagnostic, Lang};

/// What messages call the texts that are in no file.
pub struct Names {
    /// The statement.
    pub statement: &'static str,
    /// The description beside it.
    pub description: &'static str,
    /// An input of one's own.
    pub input: &'static str,
}

/// In a language.
pub fn names(lang: Lang) -> Names {
    Names {
        statement: lang.pick("the statement", "지문"),
        description: lang.pick("description", "입력 설명"),
        input: lang.pick("input", "입력"),
    }
}

/// What messages call a sample of a pasted statement.
pub fn sample(lang: Lang, name: &str) -> String {
    report::origin(lang, &Origin::Sample(name.into()))
}

/// What a check still needs.
#[derive(Clone, Copy, Debug)]
pub enum Missing {
    /// No problem is chosen.
    Problem,
    /// No statement is pasted.
    Statement,
    /// No code is pasted.
    Code,
    /// No file is chosen.
    File,
    /// A folder is chosen, where one program is needed.
    OneProgram,
}

/// Asks for it.
pub fn missing(lang: Lang, what: Missing) -> Diagnostic {
    let (english, korean) = match what {
        Missing::Problem => ("choose a problem first", "먼저 문제를 고르세요"),
        Missing::Statement => ("paste the statement first", "먼저 지문을 붙여 넣으세요"),
        Missing::Code => ("paste your code first", "먼저 코드를 붙여 넣으세요"),
        Missing::File => (
            "choose a file or a folder first",
            "먼저 파일이나 폴더를 고르세요",
        ),
        Missing::OneProgram => (
            "choose one file to run, and not a folder",
            "폴더가 아니라 실행할 파일 하나를 고르세요",
        ),
    };
    Diagnostic::error(lang.pick(english, korean).into())
}

/// A pasted text, with this name, that shows no sign of any language.
pub fn undetected(lang: Lang, name: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "the language of `{name}` could not be told",
        "`{name}`의 언어를 알아내지 못했습니다"
    ))
    .advise(say!(
        lang,
        "choose it in the list beside that code",
        "코드 옆의 목록에서 언어를 고르세요"
    ))
}

/// The progress of a check that has not begun.
pub fn waiting(lang: Lang, is_queued: bool) -> &'static str {
    match is_queued {
        true => lang.pick(
            "waiting for other checks to end",
            "다른 검사가 끝나기를 기다리는 중",
        ),
        false => lang.pick("getting the problem ready", "문제를 준비하는 중"),
    }
}

/// A statement has been saved under this name.
pub fn saved(lang: Lang, name: &str) -> Diagnostic {
    Diagnostic::note(say!(
        lang,
        "saved as the folder `{name}`, which the search now finds",
        "`{name}` 폴더로 저장했습니다. 이제 문제 검색에 나옵니다"
    ))
}

/// A counterexample is now the editor's test with this number.
pub fn added(lang: Lang, editor: Editor, number: usize) -> Diagnostic {
    let editor = editor.name();
    Diagnostic::note(say!(
        lang,
        "it is now {editor}'s test {number}; open the source again there to see it",
        "{editor}의 {number}번 테스트가 되었습니다. 편집기에서 소스를 다시 열면 보입니다"
    ))
}

/// Why a check gave no verdict.
pub fn error(lang: Lang, error: &CheckError) -> Diagnostic {
    let (english, korean) = match error {
        CheckError::NoReference { .. } => (
            "paste one under “Right solutions”",
            "‘정답 코드’ 칸에 맞는 풀이를 붙여 넣으세요",
        ),
        CheckError::WrongReference { .. } => (
            "paste another under “Right solutions”; nothing is known yet about your program",
            "‘정답 코드’ 칸에 다른 풀이를 붙여 넣으세요. 내 코드에 대해서는 아직 아무 판정도 내리지 않았습니다",
        ),
        CheckError::Problem(ProblemError::Statement {
            why: Unreadable::NoStatement | Unreadable::NoLayout,
            ..
        }) => (
            "paste the whole statement, from its title to its samples, in Korean or English",
            "한국어나 영어 지문을 제목부터 예제까지 통째로 붙여 넣으세요",
        ),
        CheckError::Problem(ProblemError::NoChecker { .. }) => (
            "save it as a folder, and put a checker in that",
            "폴더로 저장한 뒤 그 안에 채점 프로그램(checker)을 넣으세요",
        ),
        CheckError::TooLittleEvidence(why) if matches!(**why, Shortfall::SlowProgram) => (
            "choose a longer search time; nothing was found wrong so far",
            "탐색 시간을 늘리세요. 지금까지는 틀린 곳을 찾지 못했습니다",
        ),
        CheckError::Build { error, .. } if matches!(**error, BuildError::NoHarness(_)) => {
            ("write it in another language", "다른 언어로 작성하세요")
        }
        CheckError::Build { error, .. } if matches!(**error, BuildError::NoTestlib) => {
            ("put it beside that file", "그 파일 옆에 두세요")
        }
        _ => return check_error::message(lang, error),
    };
    Diagnostic {
        advice: vec![lang.pick(english, korean).into()],
        ..check_error::message(lang, error)
    }
}

/// A note whose advice differs here.
pub(crate) fn note(lang: Lang, checked: &Checked, note: &Note) -> Option<String> {
    let problem = checked.problem;
    let is_pasted = problem.statement.is_some() && problem.read_from.is_empty();
    Some(match note {
        Note::Guesses | Note::Unread if is_pasted && checked.is_conditional() => say!(
            lang,
            "banrye could not hold the input to those conditions; if it breaks one, state that rule in the description, and remove the marked comment",
            "입력이 그 조건을 지키는지는 banrye가 확인하지 못했습니다. 어긴다면 입력 설명에 그 규칙을 적고 표시된 주석을 지우세요"
        ),
        Note::Guesses | Note::Unread if problem.statement.is_some() && checked.is_conditional() => {
            say!(
                lang,
                "banrye could not hold the input to those conditions; if it breaks one, paste the statement, and state that rule in the description beside it",
                "입력이 그 조건을 지키는지는 banrye가 확인하지 못했습니다. 어긴다면 지문을 붙여 넣고 그 옆의 입력 설명에 규칙을 적으세요"
            )
        }
        Note::Raised => raised(lang, &problem.raised),
        Note::Source(Remark::ImpliedImports(names)) => {
            let names = names.join("`, `");
            say!(
                lang,
                "only LeetCode supplies `{names}` without an import; add the import for any other judge",
                "`{names}`: 임포트 없이 쓸 수 있는 곳은 LeetCode뿐입니다. 다른 채점기에 내려면 임포트하세요"
            )
        }
        Note::SamplesOnly => say!(
            lang,
            "only the samples were tried; for other inputs, paste the statement and a right solution",
            "예제만 시도했습니다. 다른 입력도 시도하려면 지문과 정답 코드를 붙여 넣으세요"
        ),
        Note::NotCompared(count) => {
            let (inputs, count) = (plural(*count, "input"), grouped(*count));
            say!(
                lang,
                "answers were not compared on {inputs}, as nothing knows them: those could show only a crash or a limit; paste a solution under “Right solutions”",
                "입력 {count}개는 정답을 알 수 없어 답을 비교하지 않고 런타임 에러와 제한 초과만 살폈습니다. ‘정답 코드’ 칸에 맞는 풀이를 붙여 넣으세요"
            )
        }
        Note::UnshrunkWithoutReference => say!(
            lang,
            "the input was not shrunk: a smaller one has no known answer; paste a solution under “Right solutions”",
            "더 작은 입력의 정답을 알 수 없어 반례를 줄이지 않았습니다. ‘정답 코드’ 칸에 맞는 풀이를 붙여 넣으세요"
        ),
        Note::TryPyPy => say!(
            lang,
            "if you submit this as PyPy, tick “PyPy”",
            "PyPy로 제출한다면 ‘PyPy’를 켜세요"
        ),
        Note::FewInputs(count) => {
            let inputs = plural(*count, "random input");
            say!(
                lang,
                "this pass rests on only {inputs}, not the usual {ENOUGH} or more: the runs were too slow for more; a longer search gives them time",
                "실행이 느려서 무작위 입력을 {count}개만 시도했습니다. 보통은 {ENOUGH}개 이상 시도합니다. 탐색 시간을 늘리면 더 시도합니다"
            )
        }
        Note::AssumedLimit => say!(
            lang,
            "the statement does not give this limit, so the judge's usual one was taken; paste the statement with its limits",
            "지문에 이 제한이 없어 채점 사이트의 일반적인 값을 썼습니다. 제한까지 함께 붙여 넣으세요"
        ),
        _ => return None,
    })
}

/// The sentences in which a number was read as a power.
pub(crate) fn raised(lang: Lang, sentences: &[String]) -> String {
    let sentences = caveats::listed(sentences.iter().map(String::as_str));
    say!(
        lang,
        "pasting flattens a power, so a number such as 109 was read as 10^9 in these sentences; if it is no power, correct the description:{sentences}",
        "붙여 넣으면 지수가 사라지므로, 아래 문장에서 109 같은 수를 10^9으로 읽었습니다. 거듭제곱이 아니라면 입력 설명을 고치세요:{sentences}"
    )
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use banrye_judge::problem::Problem;
    use banrye_judge::report::{Doubt, Fault, Report, Search, Tried};
    use banrye_runner::Language;

    use super::*;
    use crate::Medium;
    use crate::words::{hint, notes, poll};

    fn notes_with_advice(lang: Lang, medium: Medium) -> Vec<String> {
        let notes = vec![
            Note::AssumedLimit,
            Note::Doubt(Doubt::Decimals),
            Note::Doubt(Doubt::Order),
            Note::Doubt(Doubt::Spacing),
            Note::FewInputs(3),
            Note::NotCompared(3),
            Note::Raised,
            Note::SamplesOnly,
            Note::SetAside("right.py".into(), Fault::CannotRun),
            Note::Source(Remark::ImpliedImports(vec!["List".into()])),
            Note::TryPyPy,
            Note::UnshrunkWithoutReference,
        ];
        let checked = Checked {
            problem: &Problem::default(),
            source: "a.py".into(),
            report: Report {
                notes,
                ..Report::default()
            },
            saved: None,
            medium,
        };
        notes::texts(lang, &checked)
    }

    fn errors_with_advice(lang: Lang, medium: Medium) -> Vec<String> {
        let unbuilt = |error| CheckError::Build {
            path: "a.rs".into(),
            role: None,
            error: Arc::new(error),
        };
        let errors = [
            unbuilt(BuildError::NoHarness(Language::Rust)),
            unbuilt(BuildError::NoTestlib),
            Shortfall::SlowProgram.into(),
            ProblemError::NoChecker {
                problem: "p".into(),
            }
            .into(),
            CheckError::NoReference {
                problem: "p".into(),
                tried: Tried::default(),
            },
        ];
        let advice = |it| {
            medium
                .pick(check_error::message(lang, it), error(lang, it))
                .advice
                .concat()
        };
        errors.iter().map(advice).collect()
    }

    #[test]
    fn advice_names_a_flag_or_a_command_only_on_the_command_line() {
        for lang in [Lang::En, Lang::Ko] {
            for medium in [Medium::CommandLine, Medium::Workbench] {
                let others = vec![
                    poll::caution(lang, medium),
                    hint::outcome(lang, medium, &Search::Unsupported, true),
                    hint::outcome(lang, medium, &Search::Untestable, true),
                ];
                let texts = [
                    notes_with_advice(lang, medium),
                    errors_with_advice(lang, medium),
                    others,
                ];
                for text in texts.concat() {
                    let needs_terminal = text.contains("--") || text.contains("`banrye ");
                    assert_eq!(needs_terminal, medium == Medium::CommandLine, "{text}");
                }
            }
        }
    }
}
