//! Words for what a description does not know: unread sentences, guessed lines, flattened powers.

use banrye_judge::problem::{Caveat, Problem};
use banrye_judge::report::Note;

use crate::terminal::text::visible;
use crate::{Checked, Diagnostic, Lang};

/// What stands for the verdict, where the input is valid only if it keeps some caveats.
pub(crate) fn headline(lang: Lang) -> &'static str {
    lang.pick(
        "It fails on this input, if it keeps these",
        "이 입력이 아래 조건을 지킨다면 반례입니다",
    )
}

/// What a source's counterexample must keep to be one. Nothing, where it is one for certain.
pub(crate) fn conditions(lang: Lang, checked: &Checked) -> Vec<String> {
    let found = checked.report.counterexample.iter();
    let caveats = found.flat_map(|found| found.conditions(checked.problem));
    caveats.map(|it| condition(lang, it)).collect()
}

/// A sentence as it stands, or a line with a word that it is guessed.
pub(crate) fn condition(lang: Lang, Caveat { text, is_guess, .. }: Caveat) -> String {
    visible(&match is_guess {
        true => say!(
            lang,
            "the statement's own bounds, where banrye guessed `{text}`",
            "banrye가 `{text}`(으)로 추측한 부분의 실제 제한"
        ),
        false => text.into(),
    })
}

/// The notes on a problem's description, for a command that checks no program.
pub fn notes(lang: Lang, problem: &Problem) -> Vec<Diagnostic> {
    let texts = Note::on_description(problem).filter_map(|note| match note {
        Note::Unread => Some(unread(lang, problem, false)),
        Note::Raised => Some(raised(lang, problem)),
        // Whoever has the description's file sees its marks there.
        _ => problem
            .statement
            .as_ref()
            .map(|_| guesses(lang, problem, false)),
    });
    texts.map(Diagnostic::note).collect()
}

/// The note on the powers of a statement, which a saved description has no mark for.
pub fn note_on_powers(lang: Lang, problem: &Problem) -> Option<Diagnostic> {
    (!problem.raised.is_empty()).then(|| Diagnostic::note(raised(lang, problem)))
}

/// `is_conditional` says that a failure stands or falls with them.
pub(crate) fn unread(lang: Lang, problem: &Problem, is_conditional: bool) -> String {
    let caveats = problem.caveats().into_iter().filter(|it| !it.is_guess);
    let sentences = listed(caveats.map(|it| it.text));
    match is_conditional {
        true => say!(
            lang,
            "the program fails on this input, if it keeps these sentences, which banrye did not understand:{sentences}",
            "이 입력이 아래 조건을 지킨다면 반례입니다. banrye가 이해하지 못한 문장입니다:{sentences}"
        ),
        false => say!(
            lang,
            "banrye did not understand these sentences, so an input that it makes or accepts may break them:{sentences}",
            "아래 문장은 이해하지 못했습니다. banrye가 만들거나 받아들이는 입력이 이 조건을 어길 수 있습니다:{sentences}"
        ),
    }
}

/// What to do where a counterexample breaks a sentence that is shown with it.
pub(crate) fn advice(lang: Lang, problem: &Problem) -> String {
    let file = problem.description.as_ref().map_or("", |it| &it.file);
    match problem.statement {
        Some(_) => say!(
            lang,
            "banrye could not hold the input to those conditions; if it breaks one, `banrye new DIR --statement {file}` saves a description to correct",
            "입력이 그 조건을 지키는지는 banrye가 확인하지 못했습니다. 어긴다면 `banrye new 폴더 --statement {file}`로 입력 설명을 저장해 고치세요"
        ),
        None => say!(
            lang,
            "banrye could not hold the input to those sentences; if it breaks one, state that rule in {file}, and remove its `# unread:` line",
            "입력이 그 문장을 지키는지는 banrye가 확인하지 못했습니다. 어긴다면 {file}에 그 규칙을 적고 `# unread:` 줄을 지우세요"
        ),
    }
}

pub(crate) fn guesses(lang: Lang, problem: &Problem, is_conditional: bool) -> String {
    let file = problem.description.as_ref().map_or("", |it| &it.file);
    let guessed = problem.caveats().into_iter().filter(|it| it.is_guess);
    let lines = match problem.statement {
        Some(_) => listed(guessed.map(|it| it.text)),
        None => String::from_iter(guessed.map(|it| format!("\n{file}:{}: {}", it.line, it.text))),
    };
    match (&problem.statement, is_conditional) {
        (Some(_), false) => say!(
            lang,
            "no bounds for these were found in {file}, so they are guessed, and an input may be one that the judge never gives:{lines}",
            "{file}에서 아래 값의 제한을 찾지 못해 추측했습니다. 채점기에 없는 입력이 나올 수 있습니다:{lines}"
        ),
        (Some(_), true) => say!(
            lang,
            "the program fails on this input, if it keeps these bounds as the statement has them; banrye only guessed them:{lines}",
            "이 입력이 아래 값의 실제 제한을 지킨다면 반례입니다. 아래 범위는 추측한 것입니다:{lines}"
        ),
        (None, false) => say!(
            lang,
            "{file} still has lines marked `# guess`; until they match the statement, its inputs may be ones that the judge never gives",
            "{file}에 `# guess` 표시가 남아 있습니다. 문제의 제한에 맞게 고치기 전에는 채점기에 없는 입력이 나올 수 있습니다",
        ),
        (None, true) => say!(
            lang,
            "this may be no fault: the input keeps bounds that were only guessed; correct these lines from the statement, and remove their `# guess`{lines}",
            "틀린 것이 아닐 수도 있습니다. 이 입력은 추측한 범위로 만들었습니다. 아래 줄을 문제의 제한에 맞게 고치고 `# guess`를 지우세요{lines}",
        ),
    }
}

pub(crate) fn raised(lang: Lang, problem: &Problem) -> String {
    let sentences = listed(problem.raised.iter().map(String::as_str));
    say!(
        lang,
        "pasting flattens a power, so a number such as 109 was read as 10^9 in these sentences; if it is no power, correct that in the description that `banrye new --statement` saves:{sentences}",
        "붙여 넣으면 지수가 사라지므로, 아래 문장에서 109 같은 수를 10^9으로 읽었습니다. 거듭제곱이 아니라면 `banrye new --statement`가 저장하는 입력 설명을 고치세요:{sentences}"
    )
}

pub(super) fn listed<'a>(items: impl Iterator<Item = &'a str>) -> String {
    items.map(|item| format!("\n- {item}")).collect()
}
