//! Words for what the real judge would take otherwise in a source.

use banrye_runner::{Form, Remark};

use crate::Lang;

pub(crate) fn text(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::Package => say!(
            lang,
            "remove the `package` line before you submit: the judge would refuse it",
            "제출하기 전에 `package` 줄을 지우세요. 채점기가 받아 주지 않습니다"
        ),
        Remark::ClassName(name, wanted) => {
            say!(
                lang,
                "the judge needs the public class to be `{wanted}`, and it is `{name}`",
                "채점기는 public 클래스 이름이 `{wanted}`이어야 하는데 `{name}`입니다"
            )
        }
        Remark::Neighbours(names) => {
            let names = names.join(", ");
            say!(
                lang,
                "the judge takes one file: before you submit, copy in what this one uses of {names}",
                "채점기는 파일 하나만 받습니다. 제출하기 전에 {names}에서 쓰는 코드를 이 파일로 옮기세요"
            )
        }
        Remark::ResultType(name) => say!(
            lang,
            "the result has the type `{name}` in it, which Programmers refuses because JSON cannot hold it; return plain lists, numbers and strings",
            "반환값에 `{name}` 타입이 있습니다. JSON으로 바꿀 수 없어 프로그래머스에서는 오류가 납니다. list, int, str 같은 기본 타입으로 반환하세요"
        ),
        Remark::ImpliedImports(names) => {
            let names = names.join("`, `");
            say!(
                lang,
                "only LeetCode supplies `{names}` without an import; add the import for any other judge, or say `--judge leetcode`",
                "`{names}`: 임포트 없이 쓸 수 있는 곳은 LeetCode뿐입니다. 다른 채점기에 내려면 임포트하고, LeetCode 문제라면 `--judge leetcode`를 붙이세요"
            )
        }
        Remark::Form(Form::Function) => say!(
            lang,
            "the judge calls a plain function: before you submit, move this one out of `class Solution`",
            "채점기는 클래스 밖의 함수를 호출합니다. 제출하기 전에 함수를 `class Solution` 밖으로 옮기세요"
        ),
        Remark::Form(Form::Method) => say!(
            lang,
            "the judge calls a method: before you submit, move this function into `class Solution`",
            "채점기는 메서드를 호출합니다. 제출하기 전에 함수를 `class Solution` 안으로 옮기세요"
        ),
        Remark::NarrowLong => say!(
            lang,
            "`long` has 32 bits on Windows and 64 at the judge, so this failure may not happen there; write `long long`, and check again",
            "`long`은 Windows에서 32비트, 채점기에서는 64비트여서 채점기에서는 틀리지 않을 수도 있습니다. `long long`으로 바꾸고 다시 검사하세요",
        ),
    }
}
