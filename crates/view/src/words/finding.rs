//! Words for finding a source's problem, and for skipping a source.

use std::path::PathBuf;

use banrye_judge::error::CheckError;
use banrye_judge::identify::{Clue, Unfound};
use banrye_judge::problem::{Id, Problem, Site};

use super::{check_error, problems};
use crate::terminal::paint::{FAINT, STRONG, paint};
use crate::terminal::text::visible;
use crate::{Diagnostic, Lang};

/// Why a source that was given with no problem is not checked.
#[derive(Clone, Debug)]
pub enum Skip {
    /// It is a query.
    Sql,
    /// Its problem is not known.
    Unfound(Unfound),
    /// Only a number suggested this problem, and it fails the first sample.
    Doubtful(Id),
    /// This README may be about another source of its folder, and it fails the first sample.
    OtherReadme(PathBuf),
    /// banrye lacks its problem, or this machine the tools for its language.
    Unavailable(Box<CheckError>),
}

impl Skip {
    /// Its stable name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Sql => "sql",
            Self::Unfound(Unfound::NoClue(_)) => "no-problem-found",
            Self::Unfound(Unfound::Several(_)) => "several-problems",
            Self::Unfound(Unfound::Misfit(_)) | Self::Doubtful(_) | Self::OtherReadme(_) => {
                "does-not-fit"
            }
            Self::Unavailable(error) => match **error {
                CheckError::Build { role: None, .. } | CheckError::Run { role: None, .. } => {
                    "no-toolchain"
                }
                _ => "problem-unavailable",
            },
        }
    }
}

/// The line that says which problem was taken, and from which clue if it was found.
pub fn taken(lang: Lang, problem: &Problem, clue: Option<&Clue>) -> String {
    let heading = paint(STRONG, problems::heading(lang, problem));
    let name = match clue {
        None => return heading,
        Some(Clue::Comment) => say!(lang, "the address in the source", "소스에 적힌 주소"),
        Some(Clue::Beside(file)) => {
            visible(&file.file_name().unwrap_or_default().to_string_lossy())
        }
        Some(Clue::Name(name)) => format!("`{}`", visible(name)),
    };
    let found = say!(lang, "(found from {name})", "({name}에서 찾음)");
    format!("{heading} {}", paint(FAINT, found))
}

/// Why a source is skipped, and what to do about it.
pub fn skipped(lang: Lang, skip: &Skip) -> Diagnostic {
    let listed = |ids: &[Id]| ids.iter().map(Id::to_string).collect::<Vec<_>>().join(", ");
    let name_it = |id: Option<&Id>| {
        let problem = id.map_or(lang.pick("PROBLEM", "문제").into(), Id::to_string);
        say!(
            lang,
            "name the problem first, as in `banrye check {problem} SOURCE`",
            "`banrye check {problem} 소스`처럼 문제를 먼저 적으세요"
        )
    };
    match skip {
        Skip::Sql => Diagnostic::error(say!(
            lang,
            "banrye does not check SQL",
            "banrye는 SQL을 검사하지 않습니다"
        )),
        Skip::Unfound(Unfound::NoClue(namesakes)) => {
            let alike = listed(namesakes);
            Diagnostic::error(say!(
                lang,
                "no problem was found in its name, its folders, its comments or a README beside it",
                "파일과 폴더의 이름, 주석, 옆의 README에서 문제를 찾지 못했습니다"
            ))
            .advise((!namesakes.is_empty()).then(|| {
                say!(
                    lang,
                    "its parameters are named as those of {alike}",
                    "매개변수의 이름은 {alike}와(과) 같습니다"
                )
            }))
            .advise(name_it(namesakes.first()))
            .advise(say!(
                lang,
                "or put the problem's address in a comment; `banrye list WORD` finds a number, and a statement that is saved in a file is a problem too",
                "문제의 주소를 주석에 적어도 됩니다. 번호는 `banrye list 검색어`로 찾고, 지문을 저장한 파일도 문제로 쓸 수 있습니다"
            ))
        }
        Skip::Unfound(Unfound::Several(ids)) => {
            let all = listed(ids);
            Diagnostic::error(say!(
                lang,
                "it may be for any of {all}; which is it?",
                "{all} 중 어느 문제의 풀이인지 알 수 없습니다"
            ))
            .advise(name_it(ids.first()))
        }
        Skip::Unfound(Unfound::Misfit(id)) => Diagnostic::error(match id.site {
            Site::Programmers => say!(
                lang,
                "it is kept with {id}, and has no `solution` that fits that problem",
                "{id}의 풀이로 보이지만 그 문제에 맞는 `solution` 함수가 없습니다"
            ),
            Site::Baekjoon => say!(
                lang,
                "it is kept with {id}, and does not seem to read standard input",
                "{id}의 풀이로 보이지만 표준 입력을 읽지 않는 것 같습니다"
            ),
        })
        .advise(name_it(Some(id))),
        Skip::Doubtful(id) => Diagnostic::error(say!(
            lang,
            "a number in its path suggests {id}, but it fails the first sample, so it may be for another problem",
            "경로의 번호로는 {id} 같지만 첫 예제부터 틀려서, 다른 문제의 풀이일 수 있습니다"
        ))
        .advise(name_it(Some(id))),
        Skip::OtherReadme(path) => {
            let path = path.display();
            Diagnostic::error(say!(
                lang,
                "it fails the first sample of {path}, which may be about another source of that folder",
                "{path}의 첫 예제부터 틀립니다. 그 폴더에 있는 다른 소스의 문제일 수 있습니다"
            ))
            .advise(say!(
                lang,
                "if that is its statement, name it first, as in `banrye check {path} SOURCE`",
                "이 소스의 지문이 맞다면 `banrye check {path} 소스`처럼 먼저 적으세요"
            ))
        }
        Skip::Unavailable(error) => check_error::message(lang, error),
    }
}

/// [`skipped`], for the only source that was given.
pub fn not_checked(lang: Lang, source: &str, skip: &Skip) -> Diagnostic {
    skipped(lang, skip).about(source)
}

/// A flag that speaks of one problem, given with sources for several.
pub fn needs_one_problem(lang: Lang, flag: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{flag} is for one problem, and these sources are for several",
        "{flag} 옵션은 한 문제에만 쓸 수 있는데, 이 소스들은 여러 문제의 풀이입니다"
    ))
    .advise(say!(
        lang,
        "give the sources of one problem",
        "한 문제의 소스만 지정하세요"
    ))
}
