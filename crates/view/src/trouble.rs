//! Words for why programs could not be built, run or trusted. None of it is a verdict on a learner.

use std::path::Path;

use banrye_judge::kit::{Role, Trouble};
use banrye_runner::{BuildError, Ending, Tool};

use crate::check::words;
use crate::excerpt::{self, indented};
use crate::{Diagnostic, Lang, files, problems, validity};

/// What went wrong, and what to do next.
pub fn error(lang: Lang, trouble: &Trouble) -> Diagnostic {
    let block = |title: &str, text: &str| {
        if text.trim().is_empty() {
            String::new()
        } else {
            format!("\n{title}\n{}", indented(&excerpt::lines(text, 0, 12), 2).trim_end())
        }
    };
    let no_verdict = say!(
        lang,
        "nothing is known yet about the program being checked",
        "검사하려던 프로그램에 대해서는 아직 아무 판정도 내리지 않았습니다"
    );
    match trouble {
        Trouble::Problem(error) => problems::error(lang, error),
        Trouble::Build { path, role, error } => build_error(lang, path, *role, error),
        Trouble::Broke { path, role, input, outcome } => {
            let who = named(lang, Some(*role), path);
            let how = match outcome.ending {
                ending @ (Ending::Exited(_) | Ending::Signalled(_)) => words::ending(lang, ending, outcome.cpu, Default::default()).unwrap_or_else(|| say!(lang, "it exited with status 0", "종료 코드 0으로 끝났습니다")),
                _ => say!(lang, "it ran past its limits", "실행 한도를 넘었습니다"),
            };
            let given = if *role == Role::Generator { lang.pick("seed:", "시드:") } else { lang.pick("input:", "입력:") };
            let details = block(given, input) + &block(lang.pick("standard error:", "표준 오류:"), &excerpt::tail(&outcome.errors, 8));
            let mend = say!(lang, "mend it, or correct the description if this input is not valid", "이 프로그램을 고치거나, 올바르지 않은 입력이라면 입력 설명을 고치세요");
            Diagnostic::error(say!(lang, "{who} failed: {how}{details}", "{who} 실행에 실패했습니다: {how}{details}")).advise(mend).advise(no_verdict)
        }
        Trouble::WrongReference { path, name, input_expected_got } => {
            let who = named(lang, Some(Role::Reference), path);
            let on = name.as_ref().map_or_else(|| say!(lang, "this input", "이 입력"), |name| say!(lang, "sample {name}", "예제 {name}"));
            let titles = lang.pick(["input:", "expected:", "got:"], ["입력:", "정답:", "출력:"]);
            let details: String = titles.iter().zip(input_expected_got.iter()).map(|(title, text)| block(title, text)).collect();
            Diagnostic::error(say!(lang, "{who} is wrong on {on}{details}", "{who}이(가) {on}에서 틀립니다{details}"))
                .advise(say!(lang, "use another solution; if several answers are right, add --tolerance or --checker", "다른 정답 코드를 쓰세요. 정답이 여러 개라면 --tolerance나 --checker를 붙이세요"))
                .advise(no_verdict)
        }
        Trouble::NoReference { problem } => Diagnostic::error(say!(lang, "{problem} has no reference to give the right answers", "{problem}에는 정답을 알려 줄 정답 코드가 없습니다"))
            .advise(say!(lang, "give `check` a right solution with --against SOURCE, or put one in the problem's folder", "`check`에 --against SOURCE로 정답 코드를 주거나, 문제 폴더에 넣으세요")),
        Trouble::NothingToTry { problem } => Diagnostic::error(say!(lang, "{problem} gave no input that could be judged", "{problem}에서 채점할 수 있는 입력을 하나도 얻지 못했습니다")).advise(say!(
            lang,
            "it needs samples, a generator or a description, with inputs that its validator accepts and its reference can finish",
            "예제, 생성기, 입력 설명 중 하나가 필요하고, 그 입력은 검증기를 통과하며 정답 코드가 풀 수 있어야 합니다",
        )),
        Trouble::Invalid { name, objection } => validity::objection(lang, name, objection)
            .advise(say!(lang, "a program is judged on valid inputs only: correct this input, or the description", "올바른 입력으로만 채점합니다. 이 입력이나 입력 설명을 고치세요")),
        Trouble::CalledOff => Diagnostic::note(say!(lang, "a file changed, so the check starts again", "파일이 바뀌어 검사를 다시 시작합니다")),
        Trouble::System(error) => system(lang, error),
    }
}

fn system(lang: Lang, error: &std::io::Error) -> Diagnostic {
    Diagnostic::error(say!(lang, "cannot run programs: {error}", "프로그램을 실행할 수 없습니다: {error}"))
        .advise(say!(
            lang,
            "`banrye doctor` checks the toolchains, the cache and the temporary folder",
            "`banrye doctor`로 컴파일러, 캐시, 임시 폴더를 점검하세요"
        ))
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

pub(crate) fn languages(lang: Lang) -> String {
    say!(
        lang,
        "sources end in .c, .cpp, .java, .py, .js or .rs; for anything else, use --run 'COMMAND'",
        "소스의 확장자는 .c, .cpp, .java, .py, .js, .rs입니다. 그 밖의 언어는 --run '명령'을 쓰세요",
    )
}

pub(crate) fn build_error(lang: Lang, path: &Path, role: Option<Role>, error: &BuildError) -> Diagnostic {
    let who = named(lang, role, path);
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
        BuildError::NoFunction(name) => Diagnostic::error(say!(
            lang,
            "{who} has no `{name}` to call",
            "{who}에 호출할 `{name}`이(가) 없습니다"
        )),
        BuildError::Unreadable(kind) => files::unreadable(lang, path, *kind),
        BuildError::UnknownLanguage => {
            Diagnostic::error(say!(lang, "the language of {who} is unknown", "{who}의 언어를 알 수 없습니다"))
                .advise(languages(lang))
        }
        BuildError::Missing(tool) => {
            let command = tool.commands()[0];
            Diagnostic::error(say!(
                lang,
                "{who} needs {command}, which was not found",
                "{who}에 필요한 {command}을(를) 찾지 못했습니다"
            ))
            .advise(install(lang, *tool))
        }
        BuildError::NoHarness(language) => {
            let language = language.name();
            Diagnostic::error(say!(lang, "{who}: a function cannot be checked in {language}", "{who}: {language}(으)로는 함수형 문제를 검사할 수 없습니다")).advise(say!(
                lang,
                "use C++, Java, Python or JavaScript; or --run a program that reads the arguments as JSON and prints the result",
                "C++, Java, Python, JavaScript를 쓰거나, 인자를 JSON으로 읽고 결과를 출력하는 프로그램을 --run으로 실행하세요",
            ))
        }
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
        BuildError::System(error) => system(lang, error),
    }
}

/// How to install a tool on this system.
pub(crate) fn install(lang: Lang, tool: Tool) -> String {
    let [debian, macos, windows] = match tool {
        Tool::Gcc | Tool::Gxx => [
            "sudo apt install g++",
            "xcode-select --install",
            "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        ],
        Tool::Jdk => [
            "sudo apt install default-jdk",
            "brew install --cask temurin",
            "winget install EclipseAdoptium.Temurin.21.JDK",
        ],
        Tool::Python => {
            ["sudo apt install python3", "brew install python", "winget install Python.Python.3.13"]
        }
        Tool::PyPy => ["sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"],
        Tool::Node => ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
        Tool::Rustc => ["https://rustup.rs"; 3],
    };
    let how = if cfg!(windows) {
        windows
    } else if cfg!(target_os = "macos") {
        macos
    } else {
        debian
    };
    say!(lang, "to install it: {how}", "설치 방법: {how}")
}
