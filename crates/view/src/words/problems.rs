//! Words for problems: the list of them, and why one cannot be used.

use std::path::Path;

use banrye_judge::problem::{Problem, ProblemError, Title};

use crate::terminal::table::Table;
use crate::terminal::text::{columns, visible, wrapped};
use crate::words::usage::{did_you_mean, install_newer};
use crate::words::{description, files, statements};
use crate::{Diagnostic, Lang};

/// A problem's title, in the user's language where it has one.
pub(crate) fn title(lang: Lang, problem: &Problem) -> &str {
    local_title(lang, &problem.title).unwrap_or(&problem.name)
}

pub(crate) fn local_title(lang: Lang, title: &Title) -> Option<&str> {
    let titles = lang.pick([&title.main, &title.korean], [&title.korean, &title.main]);
    titles.into_iter().find_map(Option::as_deref)
}

/// The table that `list` prints. A problem that is alone in it has its method told.
pub fn list(lang: Lang, problems: &[Problem]) -> String {
    let mut table = Table::new(&lang.pick(
        ["name", "title", "from", "time", "memory", "set"],
        ["이름", "제목", "출처", "시간", "메모리", "분류"],
    ));
    for problem in problems {
        table.row([
            problem.name.clone(),
            title(lang, problem).into(),
            problem.title.source.clone().unwrap_or_default(),
            format!("{} s", problem.limits().time.as_secs_f64()),
            format!("{} MB", problem.limits().megabytes),
            problem.title.set.clone().unwrap_or_default(),
        ]);
    }
    let method = match problems {
        [only] => lang.pick(&only.method.main, &only.method.korean).as_deref(),
        _ => None,
    };
    let method = method.map(|text| format!("\n{}", wrapped("", text, columns())));
    format!("{table}{}", method.unwrap_or_default())
}

/// A search that has found nothing.
pub fn none_listed(lang: Lang, words: &[String]) -> Diagnostic {
    let words = words.join(" ");
    Diagnostic::error(say!(
        lang,
        "no built-in problem matches `{words}`",
        "`{words}`에 맞는 내장 문제가 없습니다"
    ))
    .advise(say!(
        lang,
        "`banrye list` shows them all",
        "`banrye list`는 내장 문제를 모두 보여 줍니다"
    ))
    .advise(start_own(lang, "my-problem"))
}

/// Where a problem was set, and its title.
pub(crate) fn heading(lang: Lang, problem: &Problem) -> String {
    let source = problem.title.source.as_ref().unwrap_or(&problem.name);
    match title(lang, problem) {
        title if title == source => visible(source),
        title => visible(&format!("{source}, {title}")),
    }
}

/// Why a problem cannot be used.
pub fn error(lang: Lang, error: &ProblemError) -> Diagnostic {
    let kinds = say!(
        lang,
        "the problem comes first, and is a name from `banrye list`, a statement (.md, .txt, .html), a problem folder or a .shape file",
        "문제를 먼저 적습니다. `banrye list`에 나오는 이름, 지문 파일(.md, .txt, .html), 문제 폴더, .shape 파일 중 하나입니다",
    );
    match error {
        ProblemError::Unknown { name, nearest } => Diagnostic::error(say!(
            lang,
            "there is no problem called `{name}`",
            "`{name}` 문제는 없습니다"
        ))
        .advise(nearest.map(|name| did_you_mean(lang, name)))
        .advise(kinds),
        ProblemError::NotAProblem { path } => {
            let path = path.display();
            Diagnostic::error(say!(
                lang,
                "{path} is not a problem",
                "{path}은(는) 문제가 아닙니다"
            ))
            .advise(kinds)
        }
        ProblemError::Unreadable { path, kind } => files::unreadable(lang, path, *kind),
        ProblemError::Settings {
            file,
            place,
            reason,
        } => {
            let message = say!(
                lang,
                "these settings cannot be read: {reason}",
                "설정을 읽을 수 없습니다: {reason}"
            );
            match place {
                Some(place) => Diagnostic::error(message).at(file, place),
                None => Diagnostic::error(format!("{file}: {message}")),
            }
            .advise(say!(lang, "correct that file", "이 파일을 고치세요"))
        }
        ProblemError::NewerFormat { file, format } => Diagnostic::error(say!(
            lang,
            "{file}: format {format} is unknown to this banrye",
            "{file}: 이 banrye는 형식 {format}을(를) 모릅니다"
        ))
        .advise(install_newer(lang)),
        ProblemError::Description { file, error } => description::error(lang, file, error),
        ProblemError::Statement { path, why } => statements::unreadable(lang, path, *why),
        ProblemError::Unsupported { file, kind } => unsupported(lang, file, kind),
        ProblemError::NoChecker { problem } => no_checker(lang, problem),
        ProblemError::NotInClone { name, clone } => not_in_clone(lang, name, clone.as_deref()),
        ProblemError::NotInCatalogue { number } => Diagnostic::error(say!(
            lang,
            "Programmers {number} is not in the catalogue",
            "프로그래머스 {number}번은 내장 문제가 아닙니다"
        ))
        .advise(search_by_title(lang))
        .advise(start_own(lang, &number.to_string())),
        ProblemError::Undescribed { problem } => Diagnostic::error(say!(
            lang,
            "{problem} has no description of its input",
            "{problem}에는 입력 설명이 없습니다"
        ))
        .advise(say!(
            lang,
            "write one in input.shape, in that folder",
            "그 폴더의 input.shape에 적으세요"
        )),
    }
}

fn unsupported(lang: Lang, file: &str, kind: &str) -> Diagnostic {
    let advice = say!(
        lang,
        "it checks programs that read one input and print one output; use the problem's own tools for this one",
        "banrye는 입력 하나를 읽고 출력 하나를 내는 프로그램만 검사합니다. 이 문제에는 원래의 도구를 쓰세요",
    );
    Diagnostic::error(say!(
        lang,
        "{file}: banrye does not support this: {kind}",
        "{file}: banrye가 지원하지 않는 형식입니다: {kind}"
    ))
    .advise(advice)
}

fn no_checker(lang: Lang, problem: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{problem} has several right answers, and no checker to judge them",
        "{problem}은(는) 정답이 여러 개인데 채점할 채점 프로그램이 없습니다"
    ))
    .advise(say!(
        lang,
        "say how to compare with --tolerance, --checker or --compare",
        "--tolerance, --checker, --compare 중 하나로 비교 방식을 정하세요"
    ))
}

fn not_in_clone(lang: Lang, name: &str, clone: Option<&Path>) -> Diagnostic {
    let message = match clone.map(Path::display) {
        Some(clone) => {
            say!(
                lang,
                "problem {name} is not in the clone at {clone}",
                "{clone}에 {name}번 문제가 없습니다"
            )
        }
        None => say!(
            lang,
            "problem {name} is not built in, and no clone of testcase.ac is set",
            "testcase.ac 클론이 설정되어 있지 않고, {name}번은 내장 문제가 아닙니다"
        ),
    };
    let get_clone = say!(
        lang,
        "for a problem of Baekjoon, clone github.com/testcase-ac/testcase-ac, and run `banrye config --testcase-ac PATH` once",
        "백준 문제라면 github.com/testcase-ac/testcase-ac를 클론한 뒤 `banrye config --testcase-ac 경로`를 한 번 실행하세요",
    );
    Diagnostic::error(message)
        .advise(search_by_title(lang))
        .advise(clone.is_none().then_some(get_clone))
        .advise(start_own(lang, name))
}

fn search_by_title(lang: Lang) -> String {
    say!(
        lang,
        "`banrye list WORD` searches the built-in problems by title",
        "`banrye list 검색어`로 내장 문제를 제목으로 찾을 수 있습니다"
    )
}

fn start_own(lang: Lang, name: &str) -> String {
    say!(
        lang,
        "or save the statement in a file and give that as the problem; `banrye new {name} SAMPLE.in` starts a problem of your own",
        "지문을 파일로 저장해 문제 자리에 적어도 됩니다. `banrye new {name} 예제.in`으로 문제를 직접 만들 수 있습니다"
    )
}
