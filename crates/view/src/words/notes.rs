//! Words for what is worth knowing and changes no verdict.

use std::collections::HashSet;

use banrye_judge::engine::ENOUGH;
use banrye_judge::report::{Note, Origin};

use super::{caveats, doubts, growth, panel, remarks, report, workbench};
use crate::Checked;
use crate::lang::{grouped, plural};
use crate::terminal::excerpt;
use crate::{Diagnostic, Lang, Medium};

/// Gives the notes of one source after another, for standard error.
pub struct Notes {
    lang: Lang,
    is_class: bool,
    /// What has been said of the problem, which a class is told only once.
    said: HashSet<String>,
}

impl Notes {
    /// In a class, a note on a source starts with its name.
    pub fn new(lang: Lang, is_class: bool) -> Self {
        Self {
            lang,
            is_class,
            said: HashSet::new(),
        }
    }

    /// Those of the next source.
    pub fn of(&mut self, checked: &Checked) -> Vec<Diagnostic> {
        let lang = self.lang;
        let worded = |note: &Note| {
            let text = apart(lang, checked, note)?;
            match note {
                Note::Unread
                | Note::Guesses
                | Note::Raised
                | Note::Library(_)
                | Note::SetAside(..) => self.said.insert(text.clone()).then_some(text),
                _ if self.is_class => Some(format!("{}: {text}", checked.source)),
                _ => Some(text),
            }
        };
        let texts = checked.report.notes.iter().filter_map(worded);
        texts.map(Diagnostic::note).collect()
    }
}

/// A source's notes, for its page.
pub(crate) fn texts(lang: Lang, checked: &Checked) -> Vec<String> {
    let notes = checked.report.notes.iter();
    let mut texts = Vec::from_iter(notes.filter_map(|note| apart(lang, checked, note)));
    texts.dedup();
    texts
}

/// What is left of a note beside the report. What sanitizers found on a counterexample is shown with
/// it instead, and so are its conditions.
fn apart(lang: Lang, checked: &Checked, note: &Note) -> Option<String> {
    let problem = checked.problem;
    match note {
        Note::Undefined(_) => None,
        _ if checked.medium == Medium::Workbench
            && let Some(text) = workbench::note(lang, checked, note) =>
        {
            Some(text)
        }
        Note::Guesses if problem.statement.is_none() => Some(text(lang, checked, note)),
        Note::Guesses | Note::Unread if checked.is_conditional() => {
            Some(caveats::advice(lang, problem))
        }
        _ => Some(text(lang, checked, note)),
    }
}

pub(crate) fn text(lang: Lang, checked: &Checked, note: &Note) -> String {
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
            let corner = lang.pick(corner.english, corner.korean);
            let [input, expected] = [input, expected].map(|text| excerpt::lines(text, 0, 1));
            let got = got.as_ref().map_or_else(
                || say!(lang, "no answer", "없음"),
                |got| excerpt::lines(got, 0, 1),
            );
            say!(
                lang,
                "where {corner}, which the statement or the judge leaves open, the answer is {expected} and the program gives {got}; this fails nobody: {input}",
                "문제나 채점기가 정해 두지 않은 경우({corner})의 답은 {expected}인데 프로그램의 답은 {got}입니다. 오답으로 치지는 않습니다: {input}",
            )
        }
        Note::Doubt(doubt) => doubts::text(lang, checked.medium, *doubt),
        Note::BeyondStatedBounds => doubts::beyond_stated_bounds(lang, checked.problem),
        Note::OnlyAtBounds => say!(
            lang,
            "this input keeps every limit of the statement, but the judge's own tests may be milder, so the judge may still accept the program",
            "이 입력은 문제의 제한을 모두 지킵니다. 다만 채점기의 테스트는 이보다 약할 수 있어, 제출하면 통과할 수도 있습니다",
        ),
        Note::Guesses => caveats::guesses(lang, checked.problem, checked.is_conditional()),
        Note::Unread => caveats::unread(lang, checked.problem, checked.is_conditional()),
        Note::Raised => caveats::raised(lang, checked.problem),
        Note::AssumedLimit => say!(
            lang,
            "the statement does not give this limit, so the judge's usual one was taken; give the real one with --time-limit or --memory-limit",
            "지문에 이 제한이 없어 채점 사이트의 일반적인 값을 썼습니다. 실제 제한은 --time-limit이나 --memory-limit으로 지정하세요",
        ),
        Note::FasterGrowth => (checked.report.growth.as_ref())
            .and_then(|it| growth::faster(lang, it))
            .unwrap_or_default(),
        Note::TryPyPy => say!(
            lang,
            "if you submit this as PyPy, add --pypy",
            "PyPy로 제출한다면 --pypy를 붙이세요"
        ),
        Note::FailedOnce(verdict, input) => {
            let verdict = report::verdict(lang, *verdict);
            let input = excerpt::lines(input, 0, 6);
            say!(
                lang,
                "its result varies between runs: one run on this input failed ({verdict}) and the others did not; look for randomness or a race\n{input}",
                "실행할 때마다 결과가 다릅니다. 이 입력에서 한 번 실패했고({verdict}) 다른 실행에서는 맞았습니다. 난수나 스레드 경쟁을 찾아보세요\n{input}"
            )
        }
        Note::Undefined(finding) => report::finding(lang, &checked.source, finding),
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
        Note::UndefinedButRight(finding, origin) => {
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
        Note::OnlyGenerated => say!(
            lang,
            "this is the shortest failing input that the generator gave; with a validator in the folder, it would be shrunk further",
            "생성기가 만든 입력 중 가장 짧은 반례입니다. 폴더에 검증기를 넣으면 더 줄일 수 있습니다",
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
        Note::SlowReference { numbers, cause } => {
            let numbers = grouped(*numbers);
            let place = match cause {
                Some(cause) => say!(lang, "where {cause}", "{cause}인 입력을"),
                None => say!(
                    lang,
                    "for an input of {numbers} numbers",
                    "수 {numbers}개짜리 입력을"
                ),
            };
            say!(
                lang,
                "the reference was too slow {place}, so answers were compared only on inputs that it can finish",
                "정답 코드가 {place} 제시간에 풀지 못해, 풀 수 있는 입력에서만 답을 비교했습니다",
            )
        }
        Note::NotCompared(count) => {
            let inputs = plural(*count, "input");
            let count = grouped(*count);
            say!(
                lang,
                "answers were not compared on {inputs}, as nothing knows them: those could show only a crash or a limit; give a right solution with --against, or a folder of them with `banrye config --library`",
                "입력 {count}개는 정답을 알 수 없어 답을 비교하지 않고 런타임 에러와 제한 초과만 살폈습니다. --against로 정답 코드를, 또는 `banrye config --library`로 풀이 폴더를 지정하세요",
            )
        }
        Note::FewInputs(count) => {
            let inputs = plural(*count, "random input");
            say!(
                lang,
                "this pass rests on only {inputs}, not the usual {ENOUGH} or more: the runs were too slow for more; a larger --budget gives them time",
                "실행이 느려서 무작위 입력을 {count}개만 시도했습니다. 보통은 {ENOUGH}개 이상 시도합니다. --budget을 늘리면 더 시도합니다",
            )
        }
        Note::UntrustedValidator => say!(
            lang,
            "the problem's validator cannot be run or refuses a sample, so the problem's own data was taken as valid, and was not shrunk",
            "문제의 검증기가 실행되지 않거나 예제를 거부합니다. 문제에 딸린 데이터는 올바른 입력으로 보았고, 줄이지는 않았습니다",
        ),
        Note::BothUnfinished(verdict) => {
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
        Note::ReferenceCrashed(count) => {
            let inputs = plural(*count, "input");
            say!(
                lang,
                "the reference crashed on {inputs}, which were taken to break a promise of the problem and failed nobody",
                "정답 코드가 비정상 종료한 입력 {count}개는 문제의 보장에 어긋나는 것으로 보고 채점에서 뺐습니다"
            )
        }
        Note::ReferenceOverflows => say!(
            lang,
            "the reference overflows where the answer is larger than the problem promises, so inputs on which the program's answer is that large failed nobody",
            "답이 문제에서 보장한 범위보다 크면 정답 코드에서 오버플로가 일어납니다. 그래서 프로그램의 답이 그만큼 큰 입력은 채점에서 뺐습니다"
        ),
        Note::Dropped(count) => panel::dropped(lang, *count),
        Note::SetAside(path, fault) => panel::set_aside(lang, checked.medium, path, fault),
        Note::Library(paths) => panel::from_library(lang, paths, checked.report.verdict),
        Note::EditorFile(path) => {
            let path = path.display();
            say!(
                lang,
                "the editor's tests were left out: {path} cannot be read",
                "{path} 파일을 읽을 수 없어 편집기의 테스트는 건너뛰었습니다"
            )
        }
        Note::EditorTest(editor, number) => {
            let test = report::origin(lang, &Origin::Editor(*editor, *number));
            say!(
                lang,
                "{test} was left out: it is not a valid input of this problem",
                "{test}는 이 문제의 올바른 입력이 아니어서 건너뛰었습니다"
            )
        }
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
