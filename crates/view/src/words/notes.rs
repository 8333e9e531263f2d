//! Words for what is worth knowing and changes no verdict.

use banrye_judge::builtin::OpenCorner;
use banrye_judge::check::{Note, Verdict};
use banrye_runner::Language;

use super::{remarks, report};
use crate::Checked;
use crate::lang::{grouped, plural};
use crate::terminal::excerpt;
use crate::{Diagnostic, Lang};

/// A source's notes, for standard error.
pub fn notes(lang: Lang, checked: &Checked, names_source: bool) -> Vec<Diagnostic> {
    let prefix = if names_source {
        format!("{}: ", checked.source)
    } else {
        String::new()
    };
    texts(lang, checked)
        .into_iter()
        .map(|text| Diagnostic::note(format!("{prefix}{text}")))
        .collect()
}

pub(crate) fn texts(lang: Lang, checked: &Checked) -> Vec<String> {
    let report = &checked.report;
    let is_stdin = checked.problem.signature().is_none();
    let pypy = (report.verdict == Verdict::TimeLimit
        && report.language == Some(Language::Python)
        && is_stdin)
        .then(|| {
            say!(
                lang,
                "if you submit this as PyPy, add --pypy",
                "PyPy로 제출한다면 --pypy를 붙이세요"
            )
        });
    report
        .notes
        .iter()
        .map(|note| text(lang, checked, note))
        .chain(pypy)
        .collect()
}

fn text(lang: Lang, checked: &Checked, note: &Note) -> String {
    let (limit, allowed) = (
        checked.report.allowed.time.as_secs_f64(),
        checked.report.allowed.megabytes,
    );
    match note {
        Note::Source(remark) => remarks::text(lang, remark),
        Note::Files(names) => {
            let names = names.join(", ");
            say!(
                lang,
                "the program needs {names}, which banrye supplied; the judge has no such file and would fail it, so use standard input and output",
                "프로그램이 {names} 파일을 사용해서 banrye가 대신 넣어 주었습니다. 채점기에는 이 파일이 없어 틀리게 되니 표준 입출력을 쓰세요",
            )
        }
        Note::OtherBreaks => say!(
            lang,
            "the output has line breaks where the answer has spaces, or the reverse; most judges accept that, but not all",
            "출력의 줄바꿈과 공백이 정답과 다릅니다. 대부분의 채점기는 받아 주지만 그렇지 않은 곳도 있습니다",
        ),
        Note::OpenCorner {
            corner,
            input,
            expected,
            got,
        } => {
            let corner = match corner {
                OpenCorner::StartIsEnd => "start = end",
                OpenCorner::TrapTwice => {
                    lang.pick("a trap is listed twice", "같은 함정이 두 번 나오는 경우")
                }
            };
            let [input, expected] = [input, expected].map(|text| excerpt::lines(text, 0, 1));
            let got = got.as_ref().map_or_else(
                || say!(lang, "no answer", "없음"),
                |got| excerpt::lines(got, 0, 1),
            );
            say!(
                lang,
                "where {corner}, which the statement leaves open, the answer is {expected} and the program gives {got}; this fails nobody: {input}",
                "문제에 명시되지 않은 경우({corner})의 답은 {expected}인데 프로그램의 답은 {got}입니다. 오답으로 치지는 않습니다: {input}",
            )
        }
        Note::SlowBeyondLimits => say!(
            lang,
            "it ran out of time on an input that is larger than those on which speed is judged",
            "속도를 채점하는 범위보다 큰 입력에서 시간이 초과되었습니다",
        ),
        Note::NearTimeLimit(time) => {
            let time = report::seconds(*time);
            say!(
                lang,
                "its slowest run took {time}, near the limit of {limit} s; the judge's machine may be slower",
                "가장 느린 실행이 {time}로 제한 {limit} s에 가깝습니다. 채점기는 더 느릴 수 있습니다"
            )
        }
        Note::NearMemoryLimit(memory) => {
            let memory = report::megabytes(*memory);
            say!(
                lang,
                "it used {memory}, near the limit of {allowed} MB",
                "메모리를 {memory} 써서 제한 {allowed} MB에 가깝습니다"
            )
        }
        Note::Varies => say!(
            lang,
            "its output varies between runs on the same input: look for an uninitialised variable, randomness or a race",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 난수, 스레드 경쟁을 찾아보세요",
        ),
        Note::Undefined(finding, origin) => {
            let (finding, origin) = (
                report::finding(lang, &checked.source, finding),
                report::origin(lang, origin),
            );
            say!(
                lang,
                "the answers were right, but on {origin}, {finding}",
                "답은 맞았지만 {origin}: {finding}"
            )
        }
        Note::ShrinkCutShort(time) => {
            let time = time.as_secs();
            say!(
                lang,
                "shrinking stopped at its limit of {time} s, so a smaller input may exist",
                "반례 줄이기를 한도인 {time}초에서 멈췄으므로 더 작은 반례가 있을 수 있습니다"
            )
        }
        Note::UnshrunkWithoutValidator => say!(
            lang,
            "the input was not shrunk: with no description and no validator, a smaller one might be invalid",
            "입력 설명도 검증기도 없어 더 작은 입력이 올바른지 알 수 없으므로 반례를 줄이지 않았습니다",
        ),
        Note::UnshrunkWithoutReference => say!(
            lang,
            "the input was not shrunk: a smaller one has no known answer; give a right solution with --against",
            "더 작은 입력의 정답을 알 수 없어 반례를 줄이지 않았습니다. --against로 정답 코드를 지정하세요",
        ),
        Note::SamplesOnly => say!(
            lang,
            "only the samples were tried: other inputs need a description, which `banrye new` drafts, and a right solution",
            "예제만 시도했습니다. 다른 입력도 시도하려면 입력 설명(`banrye new`가 초안을 씁니다)과 정답 코드가 필요합니다",
        ),
        Note::CutShort => say!(
            lang,
            "the program is slow, and time ran out before every input was tried",
            "프로그램이 느려서 모든 입력을 시도하기 전에 시간이 다 되었습니다"
        ),
        Note::SlowReference(numbers) => {
            let numbers = grouped(*numbers);
            say!(
                lang,
                "the reference was too slow for an input of {numbers} numbers, so answers were compared only at the sizes that it can finish",
                "정답 코드가 수 {numbers}개짜리 입력을 제시간에 풀지 못해, 풀 수 있는 크기에서만 답을 비교했습니다",
            )
        }
        Note::Uncompared(verdict) => {
            let verdict = report::verdict(lang, *verdict);
            say!(
                lang,
                "on a largest input, which the reference could not finish either, the program got: {verdict}",
                "정답 코드도 풀지 못한 가장 큰 입력에서의 결과: {verdict}"
            )
        }
        Note::Refused(count) => {
            let inputs = plural(*count, "input");
            say!(
                lang,
                "the problem's validator refused {inputs}, which failed nobody",
                "문제의 검증기가 거부한 입력 {count}개는 채점에서 뺐습니다"
            )
        }
        Note::Guesses(file) => say!(
            lang,
            "{file} still has lines marked `# guess`; until they match the statement, its inputs may be ones that the judge never gives",
            "{file}에 `# guess` 표시가 남아 있습니다. 문제의 제한에 맞게 고치기 전에는 채점기에 없는 입력이 나올 수 있습니다",
        ),
        Note::LeftOut(path) => {
            let path = path.display();
            say!(
                lang,
                "{path} was left out: its language cannot be run here",
                "{path}은(는) 여기서 실행할 수 없는 언어여서 건너뛰었습니다"
            )
        }
    }
}
