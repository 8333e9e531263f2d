//! Words for why a program could not be run. The machine is at fault, and not any source.

use banrye_runner::RunError;

use crate::{Diagnostic, Lang};

pub(crate) fn cancelled(lang: Lang) -> Diagnostic {
    Diagnostic::note(say!(lang, "the check was stopped", "검사를 중단했습니다"))
}

/// `who` is what to call the program.
pub(crate) fn error(lang: Lang, who: &str, error: &RunError) -> Diagnostic {
    match error {
        RunError::Cancelled(_) => cancelled(lang),
        RunError::System(error) => Diagnostic::error(say!(
            lang,
            "cannot run {who}: {error}",
            "{who}을(를) 실행할 수 없습니다: {error}"
        ))
        .advise(say!(
            lang,
            "`banrye doctor` checks the toolchains, the cache and the temporary folder",
            "`banrye doctor`로 컴파일러, 캐시, 임시 폴더를 점검하세요"
        )),
    }
}
