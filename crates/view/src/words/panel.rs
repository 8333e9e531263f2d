//! Words for several references, and for the library that they may come from.

use std::path::{Path, PathBuf};

use banrye_judge::report::{Fault, Side, Split, Verdict};

use crate::lang::{grouped, plural};
use crate::terminal::excerpt::{self, indented};
use crate::{Diagnostic, Lang, Medium};

pub(crate) fn dropped(lang: Lang, count: u64) -> String {
    let inputs = plural(count, "input");
    let count = grouped(count);
    say!(
        lang,
        "dropped {inputs} on which the references disagree or crash: such an input probably breaks a promise of the problem, and fails nobody",
        "정답 코드끼리 답이 다르거나 비정상 종료한 입력 {count}개는 문제의 보장에 어긋나는 것으로 보고 채점에서 뺐습니다"
    )
}

pub(crate) fn set_aside(lang: Lang, medium: Medium, path: &Path, fault: &Fault) -> String {
    let why = match fault {
        Fault::CannotRun if medium == Medium::Workbench => say!(
            lang,
            "it cannot be built or run here; paste it alone under “Right solutions” to see why",
            "빌드하거나 실행할 수 없습니다. ‘정답 코드’ 칸에 이 풀이만 넣으면 이유를 알려 줍니다"
        ),
        Fault::CannotRun => say!(
            lang,
            "it cannot be built or run here; name it alone after --against to see why",
            "빌드하거나 실행할 수 없습니다. --against에 이 파일만 주면 이유를 알려 줍니다"
        ),
        Fault::FailsSample => say!(lang, "it fails a sample", "예제에서 틀립니다"),
        Fault::Crashes => say!(
            lang,
            "it crashes on every input",
            "모든 입력에서 비정상 종료합니다"
        ),
        Fault::Outvoted(split) => {
            let details = details(lang, split);
            say!(
                lang,
                "it alone differs from the others{details}",
                "혼자만 답이 다릅니다{details}"
            )
        }
    };
    let path = path.display();
    say!(
        lang,
        "the reference {path} was set aside: {why}",
        "정답 코드 {path}은(는) 제외했습니다: {why}"
    )
}

pub(crate) fn from_library(lang: Lang, paths: &[PathBuf], verdict: Verdict) -> String {
    let is_one_word = paths.len() == 1 && verdict == Verdict::WrongAnswer;
    let paths = String::from_iter(paths.iter().map(|path| format!("\n{}", path.display())));
    match is_one_word {
        true => say!(
            lang,
            "the expected answer is that of one solution in the library, which may be the wrong one itself:{paths}",
            "정답은 라이브러리의 풀이 하나에서 얻었습니다. 그 풀이가 틀렸을 수도 있습니다:{paths}"
        ),
        false => say!(
            lang,
            "the right answers came from the library:{paths}",
            "정답은 라이브러리의 다음 풀이에서 얻었습니다:{paths}"
        ),
    }
}

/// References that leave too few inputs to judge.
pub(crate) fn divided(lang: Lang, first: &Split, dropped: u64, accepted: u64) -> Diagnostic {
    let inputs = plural(dropped, "input");
    let [dropped, accepted] = [dropped, accepted].map(grouped);
    let details = details(lang, first);
    Diagnostic::error(say!(
        lang,
        "the references disagree or crash on {inputs}, and only {accepted} could be judged{details}",
        "입력 {dropped}개에서 정답 코드끼리 답이 다르거나 비정상 종료해 {accepted}개만 채점했습니다{details}"
    ))
    .advise(say!(
        lang,
        "if this input is valid, leave out the reference that is wrong; if not, state the rule that it breaks in the description",
        "올바른 입력이라면 틀린 정답 코드를 빼고, 아니라면 이 입력이 어긴 규칙을 입력 설명에 적으세요"
    ))
}

/// The start of the input, and a line for each side.
fn details(lang: Lang, split: &Split) -> String {
    let line = |side: &Side| {
        let answer = side
            .answer
            .as_deref()
            .map_or(crash(lang).into(), |it| excerpt::lines(it, 0, 1));
        format!("\n{}: {}", programs(side), answer.replace('\n', " "))
    };
    format!(
        "\n{}\n{}{}",
        lang.pick("input:", "입력:"),
        indented(&excerpt::lines(&split.input, 0, 8), 2).trim_end(),
        String::from_iter(split.sides.iter().map(line))
    )
}

pub(crate) fn programs(side: &Side) -> String {
    let paths = side.programs.iter().map(|path| path.display().to_string());
    Vec::from_iter(paths).join(", ")
}

/// What stands for the answer of a program that crashes.
pub(crate) fn crash(lang: Lang) -> &'static str {
    lang.pick("(crashes)", "(비정상 종료)")
}

/// A folder after `--against` that holds nothing to compare with.
pub fn no_others(lang: Lang, folder: &Path) -> Diagnostic {
    let folder = folder.display();
    Diagnostic::error(say!(
        lang,
        "{folder} holds no solution but those that are being checked, and copies of them",
        "{folder}에는 검사할 소스와 그 사본 말고는 풀이가 없습니다"
    ))
    .advise(say!(
        lang,
        "name other solutions; with no --against, several sources are compared with each other",
        "다른 풀이를 지정하세요. --against 없이 소스를 여러 개 주면 서로 비교합니다"
    ))
}

/// A folder of the library that is none.
pub fn not_a_library(lang: Lang, path: &Path, is_fatal: bool) -> Diagnostic {
    let path = path.display();
    let message = say!(
        lang,
        "the library {path} is not a folder",
        "라이브러리 {path}은(는) 폴더가 아닙니다"
    );
    let diagnostic = if is_fatal {
        Diagnostic::error
    } else {
        Diagnostic::note
    };
    diagnostic(message).advise(say!(
        lang,
        "give `banrye config --library` a folder of solutions, such as a study group's repositories or a clone of doocs/leetcode",
        "스터디의 저장소들이나 doocs/leetcode의 클론처럼 풀이가 든 폴더를 `banrye config --library`에 지정하세요"
    ))
}
