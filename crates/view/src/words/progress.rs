//! What a check is doing.

use banrye_judge::engine::Event;

use super::report::tried;
use crate::terminal::text::visible;
use crate::{Diagnostic, Lang};

/// The status line.
pub fn status(lang: Lang, source: &str, event: Event) -> String {
    let doing = match event {
        Event::Building => say!(lang, "building", "빌드 중"),
        Event::Trying(so_far) => tried(lang, so_far),
        Event::Shrinking { numbers } => {
            say!(
                lang,
                "shrinking: {numbers} numbers",
                "반례를 줄이는 중: 수 {numbers}개"
            )
        }
        Event::Confirming => say!(
            lang,
            "confirming in a fresh process",
            "새 프로세스에서 확인하는 중"
        ),
        Event::Timing => say!(
            lang,
            "timing it at several sizes",
            "크기별 실행 시간을 재는 중"
        ),
        Event::Naming => say!(
            lang,
            "comparing with known mistakes",
            "알려진 실수와 비교하는 중"
        ),
        Event::Sanitizing => say!(
            lang,
            "looking for undefined behaviour",
            "정의되지 않은 동작을 찾는 중"
        ),
        Event::Surveying => say!(
            lang,
            "trying inputs near the counterexample",
            "반례와 비슷한 입력을 시도하는 중"
        ),
        Event::Changing { tried, planned } => say!(
            lang,
            "trying small changes: {tried} of {planned}",
            "작은 수정을 시도하는 중: {planned}개 중 {tried}개"
        ),
        Event::Proving => say!(
            lang,
            "checking a change afresh",
            "수정한 코드를 새로 검사하는 중"
        ),
    };
    format!("{}: {doing}", visible(source))
}

/// Says that `--watch` is waiting.
pub fn watching(lang: Lang) -> Diagnostic {
    Diagnostic::note(say!(
        lang,
        "waiting for the next save; Ctrl-C stops",
        "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요"
    ))
}
