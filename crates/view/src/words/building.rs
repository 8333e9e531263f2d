//! Words for why a source could not be built, and for how to get what is missing.

use std::path::Path;

use banrye_runner::{BuildError, Language};

use crate::terminal::excerpt::{self, indented};
use crate::words::{files, running};
use crate::{Diagnostic, Lang};

pub(crate) fn languages(lang: Lang) -> String {
    let mut endings = Language::ALL
        .map(|it| format!(".{}", it.extension()))
        .to_vec();
    endings.dedup();
    let endings = listed(lang, &endings);
    say!(
        lang,
        "sources end in {endings}; for anything else, use --run 'COMMAND'",
        "소스의 확장자는 {endings}입니다. 그 밖의 언어는 --run '명령'을 쓰세요",
    )
}

/// Alternatives, as in "a, b or c".
fn listed(lang: Lang, items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            let others = others.join(", ");
            say!(lang, "{others} or {last}", "{others}, {last}")
        }
        _ => items.concat(),
    }
}

pub(crate) fn unknown_language(lang: Lang, who: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "the language of {who} is unknown",
        "{who}의 언어를 알 수 없습니다"
    ))
}

pub(crate) fn unfinished(lang: Lang) -> String {
    say!(
        lang,
        "the compiler ran out of time or memory",
        "컴파일러가 시간이나 메모리 한도를 넘었습니다"
    )
}

pub(crate) fn unresponsive(lang: Lang, tool: &Path) -> String {
    let tool = tool.display();
    say!(
        lang,
        "{tool} did not answer when it was asked for its version",
        "{tool}에 버전을 물었지만 응답이 없습니다"
    )
}

/// `who` is what to call the source at `path`.
pub(crate) fn error(lang: Lang, path: &Path, who: &str, error: &BuildError) -> Diagnostic {
    match error {
        BuildError::Refused(messages) => {
            let messages = indented(&excerpt::lines(messages, 0, 20), 2);
            Diagnostic::error(say!(
                lang,
                "{who} does not compile\n{messages}",
                "{who}이(가) 컴파일되지 않습니다\n{messages}"
            ))
            .advise(say!(
                lang,
                "mend it, or install what it includes",
                "코드를 고치거나, 필요한 라이브러리를 설치하세요"
            ))
        }
        BuildError::Unfinished => Diagnostic::error(format!("{who}: {}", unfinished(lang))),
        BuildError::NoFunction(name) => Diagnostic::error(say!(
            lang,
            "{who} has no `{name}` to call",
            "{who}에 호출할 `{name}`이(가) 없습니다"
        )),
        BuildError::Unreadable(kind) => files::unreadable(lang, path, *kind),
        BuildError::UnknownLanguage => {
            let is_input = path
                .extension()
                .is_some_and(|extension| extension == "in" || extension == "txt");
            unknown_language(lang, who)
                .advise(languages(lang))
                .advise(is_input.then(|| {
                    say!(
                        lang,
                        "an input to try goes after --input",
                        "시도할 입력은 --input 뒤에 적으세요"
                    )
                }))
        }
        BuildError::Missing(language) => {
            let command = language.command();
            Diagnostic::error(say!(
                lang,
                "{who} needs {command}, which was not found",
                "{who}에 필요한 {command}을(를) 찾지 못했습니다"
            ))
            .advise(install(lang, *language))
        }
        BuildError::Unresponsive(tool) => {
            Diagnostic::error(format!("{who}: {}", unresponsive(lang, tool))).advise(say!(
                lang,
                "run it in a terminal, to see what it is waiting for",
                "터미널에서 직접 실행해 무엇을 기다리는지 확인하세요"
            ))
        }
        BuildError::MissingPackage(name) => missing_package(lang, who, name),
        BuildError::NoHarness(language) => no_harness(lang, who, *language),
        BuildError::Prototype(Some(prototype)) => Diagnostic::error(say!(
            lang,
            "{who}: its function does not take its arguments as banrye passes them in C",
            "{who}: 함수의 매개변수가 banrye가 C 함수에 넘기는 인자와 다릅니다"
        ))
        .advise(say!(
            lang,
            "declare it as `{prototype}`",
            "`{prototype}` 꼴로 선언하세요"
        )),
        BuildError::Prototype(None) => Diagnostic::error(say!(
            lang,
            "{who}: a function in C cannot take or return an array of more than two dimensions",
            "{who}: C 함수는 3차원 이상의 배열을 받거나 반환할 수 없습니다"
        )),
        BuildError::Shortfall(message) => Diagnostic::error(say!(
            lang,
            "the compiler lacks something that the judge's has: {message}",
            "채점기의 컴파일러에는 있는 기능이 이 컴파일러에는 없습니다: {message}"
        ))
        .advise(say!(
            lang,
            "install clang 19 or later, with a standard library as recent",
            "clang 19 이상과 그에 맞는 표준 라이브러리를 설치하세요"
        )),
        BuildError::UnknownStandard(standard) => Diagnostic::error(say!(
            lang,
            "the compiler does not know the standard {standard}",
            "컴파일러가 {standard} 표준을 모릅니다"
        ))
        .advise(say!(
            lang,
            "give --std an older one, or install a newer compiler",
            "--std에 더 오래된 표준을 주거나 새 컴파일러를 설치하세요"
        )),
        BuildError::NoTestlib => Diagnostic::error(say!(
            lang,
            "{who} includes testlib.h, which was not found",
            "{who}에 필요한 testlib.h를 찾지 못했습니다"
        ))
        .advise(say!(
            lang,
            "say where it is with --testlib PATH, or put it beside that file",
            "--testlib PATH로 위치를 알려 주거나 그 파일 옆에 두세요"
        )),
        BuildError::NoCommand(command) => Diagnostic::error(say!(
            lang,
            "cannot run `{command}`: no such program was found",
            "`{command}`을(를) 실행할 수 없습니다: 프로그램을 찾지 못했습니다"
        ))
        .advise(say!(
            lang,
            "install it, or give its path, as in --run './solution'",
            "설치하거나 --run './solution'처럼 경로를 적으세요"
        )),
        BuildError::Run(error) => running::error(lang, who, error),
    }
}

/// For a package that a source needs, whether its build or its run showed that.
pub(crate) fn missing_package(lang: Lang, who: &str, name: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{who} needs `{name}`, which this machine does not have",
        "{who}에 필요한 `{name}`이(가) 이 컴퓨터에 없습니다"
    ))
    .advise(say!(
        lang,
        "check its spelling; if that is right and the judge has the package, install it and check again",
        "철자를 확인하세요. 철자가 맞고 채점기에 있는 패키지라면 설치한 뒤 다시 검사하세요"
    ))
}

/// How to install the toolchain of a language on this system.
pub(crate) fn install(lang: Lang, language: Language) -> String {
    let how = language.installation();
    say!(lang, "to install it: {how}", "설치 방법: {how}")
}

fn no_harness(lang: Lang, who: &str, language: Language) -> Diagnostic {
    let language = language.name();
    let mut others = Language::ALL.to_vec();
    others.retain(|other| other.has_harness());
    others.dedup_by_key(|other| other.extension());
    let others = listed(
        lang,
        &Vec::from_iter(others.iter().map(|it| it.name().into())),
    );
    let advice = say!(
        lang,
        "use {others}; or --run a program that reads the arguments as JSON and prints the result",
        "{others} 중 하나를 쓰거나, 인자를 JSON으로 읽고 결과를 출력하는 프로그램을 --run으로 실행하세요",
    );
    Diagnostic::error(say!(
        lang,
        "{who}: a function cannot be checked in {language}",
        "{who}: {language}(으)로는 함수형 문제를 검사할 수 없습니다"
    ))
    .advise(advice)
}
