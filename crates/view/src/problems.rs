//! Words for problems: the list of them, and why one cannot be used.

use banrye_judge::problem::{Problem, ProblemError};

use crate::table::Table;
use crate::usage::did_you_mean;
use crate::{Diagnostic, Lang, description, files};

/// A problem's title, in the user's language where it has one.
pub(crate) fn title(lang: Lang, problem: &Problem) -> &str {
    let title = &problem.title;
    lang.pick([&title.main, &title.korean], [&title.korean, &title.main])
        .into_iter()
        .flatten()
        .next()
        .unwrap_or(&problem.name)
}

/// The table that `list` prints.
pub fn list(lang: Lang, problems: &[Problem]) -> String {
    let mut table = Table::new(
        &lang.pick(["name", "title", "from", "time", "memory"], ["이름", "제목", "출처", "시간", "메모리"]),
    );
    for problem in problems {
        table.row([
            problem.name.clone(),
            title(lang, problem).into(),
            problem.title.source.clone().unwrap_or_default(),
            format!("{} s", problem.limits.time.as_secs_f64()),
            format!("{} MB", problem.limits.megabytes),
        ]);
    }
    table.to_string()
}

/// Why a problem cannot be used.
pub fn error(lang: Lang, error: &ProblemError) -> Diagnostic {
    let kinds = say!(
        lang,
        "the problem comes first, and is a name from `banrye list`, a problem folder or a .shape file",
        "문제를 먼저 적습니다. `banrye list`에 나오는 이름, 문제 폴더, .shape 파일 중 하나입니다",
    );
    match error {
        ProblemError::Unknown { name, nearest } => {
            Diagnostic::error(say!(lang, "there is no problem called `{name}`", "`{name}` 문제는 없습니다"))
                .advise(nearest.map(|name| did_you_mean(lang, name)))
                .advise(kinds)
        }
        ProblemError::NotAProblem { path } => {
            let path = path.display();
            Diagnostic::error(say!(lang, "{path} is not a problem", "{path}은(는) 문제가 아닙니다"))
                .advise(kinds)
        }
        ProblemError::Unreadable { path, kind } => files::unreadable(lang, path, *kind),
        ProblemError::Settings { file, place, reason } => {
            let message =
                say!(lang, "these settings cannot be read: {reason}", "설정을 읽을 수 없습니다: {reason}");
            match place {
                Some(place) => Diagnostic::error(message).at(file, place),
                None => Diagnostic::error(format!("{file}: {message}")),
            }
        }
        ProblemError::NewerFormat { file, format } => Diagnostic::error(say!(
            lang,
            "{file}: format {format} is unknown to this banrye",
            "{file}: 이 banrye는 형식 {format}을(를) 모릅니다"
        ))
        .advise(say!(lang, "install a newer banrye", "더 새로운 banrye를 설치하세요")),
        ProblemError::Description { file, error } => description::error(lang, file, error),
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
