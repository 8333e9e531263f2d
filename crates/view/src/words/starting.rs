//! What `new` writes into a problem folder, and what it and `config` say.

use std::path::Path;

use banrye_infer::{GUESS, UNREAD};
use banrye_judge::compare::Comparison;
use banrye_judge::problem::folder::FORMAT;
use banrye_judge::problem::{NewFolder, Problem};
use banrye_runner::Allowance;

use crate::words::building;
use crate::{Diagnostic, Lang};

/// The text of `problem.toml`.
pub fn settings(lang: Lang) -> String {
    let limits = say!(
        lang,
        "Seconds and MB for C++, from the statement",
        "문제에 적힌 C++ 기준 시간(초)과 메모리(MB)"
    );
    let others = say!(
        lang,
        "A source here called reference, validator or checker has that job. For decimals:",
        "이 폴더에서 이름이 reference, validator, checker인 소스는 그 역할을 맡습니다. 소수 출력이라면:",
    );
    let Allowance { time, megabytes } = Allowance::default();
    let seconds = time.as_secs_f64();
    format!(
        "format = {FORMAT}\n\n# {limits}\ntime-limit = {seconds}\nmemory-limit = {megabytes}\n\n# {others}\n# tolerance = 1e-6\n"
    )
}

/// The text of `problem.toml` for a problem that was read from a statement.
pub fn stated_settings(lang: Lang, problem: &Problem) -> String {
    // TOML reads a string of JSON, but for this one character.
    let quoted = |text: &str| serde_json::Value::from(text.replace('\x7F', "")).to_string();
    let tolerance = match problem.comparison {
        Comparison::Tolerance(error) => Some(format!("{error:e}")),
        _ => None,
    };
    let stated = problem.stated;
    let settings = [
        ("title", problem.title.main.as_deref().map(quoted)),
        ("source", problem.title.source.as_deref().map(quoted)),
        ("judge", problem.judge.map(|judge| quoted(judge.name()))),
        (
            "time-limit",
            stated.time.map(|it| it.as_secs_f64().to_string()),
        ),
        ("memory-limit", stated.megabytes.map(|it| it.to_string())),
        ("tolerance", tolerance),
        (
            "several-answers",
            problem.lacks_checker.then(|| "true".into()),
        ),
    ];
    let lines = settings.map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    let lines = String::from_iter(lines.into_iter().flatten());
    let others = say!(
        lang,
        "A source here called reference, validator or checker has that job.",
        "이 폴더에서 이름이 reference, validator, checker인 소스는 그 역할을 맡습니다.",
    );
    format!("format = {FORMAT}\n{lines}\n# {others}\n")
}

/// The text of `input.shape`: a draft from the samples, or else an example.
pub fn description(lang: Lang, draft: Option<&str>) -> String {
    let advice = say!(
        lang,
        "A line here for each line of the input. Correct each marked line to match the statement, and remove its mark.",
        "입력의 한 줄이 여기의 한 줄입니다. 표시된 줄을 문제의 제한에 맞게 고치고 표시를 지우세요.",
    );
    format!(
        "# {advice}\n{}",
        draft.unwrap_or(&format!("N in 1..100  {GUESS}\na[N] in 1..100  {GUESS}\n"))
    )
}

/// What to do with a new folder, which may hold what was `read` from a statement.
pub fn next_steps(
    lang: Lang,
    folder: &Path,
    has_reference: bool,
    read: Option<&Problem>,
) -> Diagnostic {
    let (description, folder) = (NewFolder(folder).description(), folder.display());
    let (description, against) = (
        description.display(),
        if has_reference {
            ""
        } else {
            " --against RIGHT.cpp"
        },
    );
    let correct = match read.map(|problem| problem.caveats().is_empty()) {
        None => say!(
            lang,
            "correct the guessed bounds in {description}",
            "{description}에서 추측한 범위를 고치세요"
        ),
        Some(false) => say!(
            lang,
            "in {description}, correct each line that ends in `{GUESS}`, state the rule of each `{UNREAD}` sentence, and remove those marks",
            "{description}에서 `{GUESS}`로 끝나는 줄을 고치고 `{UNREAD}` 문장의 규칙을 적은 뒤, 그 표시를 지우세요"
        ),
        Some(true) => say!(
            lang,
            "each line of {description} has its sentence above it, to compare it with",
            "{description}의 각 줄 위에 근거가 된 문장이 있으니 비교해 보세요"
        ),
    };
    Diagnostic::note(say!(
        lang,
        "started {folder}",
        "{folder} 폴더를 만들었습니다"
    ))
    .advise(correct)
    .advise(say!(
        lang,
        "then: banrye check {folder} MINE.py{against}",
        "그다음: banrye check {folder} MINE.py{against}"
    ))
}

/// Samples for which no description was found.
pub fn no_draft(lang: Lang) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "found no description that accepts all of these samples",
        "이 예제를 모두 받아들이는 입력 설명을 찾지 못했습니다"
    ))
    .advise(say!(
        lang,
        "check that each is an input of the one problem, or give none and write input.shape yourself",
        "모두 같은 문제의 입력인지 확인하거나, 예제 없이 만든 뒤 input.shape를 직접 쓰세요"
    ))
}

/// A file that was given as the folder to start.
pub fn not_a_folder(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::error(say!(
        lang,
        "{path} is a file, not a folder",
        "{path}은(는) 폴더가 아니라 파일입니다"
    ))
    .advise(say!(
        lang,
        "the new folder comes first, and then the samples",
        "만들 폴더를 먼저 적고, 그 뒤에 예제를 적으세요"
    ))
}

/// A source that was given as a sample.
pub fn not_a_sample(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::error(say!(
        lang,
        "{path} is a program, not a sample input",
        "{path}은(는) 예제 입력이 아니라 프로그램입니다"
    ))
    .advise(say!(
        lang,
        "a right solution goes after --reference",
        "정답 코드는 --reference 뒤에 적으세요"
    ))
}

/// A statement, or its table of examples, that was given as a sample.
pub fn is_statement(lang: Lang, path: &Path, folder: &Path) -> Diagnostic {
    let (path, folder) = (path.display(), folder.display());
    Diagnostic::error(say!(
        lang,
        "{path} is a statement or a part of one, not a sample input",
        "{path}은(는) 예제 입력이 아니라 지문이나 그 일부입니다"
    ))
    .advise(say!(
        lang,
        "paste the whole statement into it, and run: banrye new {folder} --statement {path}",
        "지문 전체를 붙여 넣은 뒤 실행하세요: banrye new {folder} --statement {path}"
    ))
}

/// A reference that is in no language that banrye runs.
pub fn not_a_reference(lang: Lang, path: &Path) -> Diagnostic {
    building::unknown_language(lang, &path.display().to_string()).advise(say!(
        lang,
        "--reference takes a .c, .cpp, .java, .kt, .py, .js or .rs file",
        "--reference에는 .c, .cpp, .java, .kt, .py, .js, .rs 파일을 지정하세요"
    ))
}

/// A folder that was given as a clone of testcase.ac, and is none.
pub fn not_a_clone(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::error(say!(
        lang,
        "{path} has no folder `testcase`, so it is not a clone of testcase.ac",
        "{path}에 `testcase` 폴더가 없어 testcase.ac의 클론이 아닙니다"
    ))
    .advise(say!(
        lang,
        "name the folder that `git clone` made",
        "`git clone`이 만든 폴더를 지정하세요"
    ))
}
