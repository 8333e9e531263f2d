//! Words for what the real judge would take otherwise in a source.

use banrye_runner::Remark;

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
        Remark::NarrowLong => say!(
            lang,
            "`long` has 32 bits on Windows and 64 at the judge, so this failure may not happen there; write `long long`, and check again",
            "`long`은 Windows에서 32비트, 채점기에서는 64비트여서 채점기에서는 틀리지 않을 수도 있습니다. `long long`으로 바꾸고 다시 검사하세요",
        ),
    }
}
