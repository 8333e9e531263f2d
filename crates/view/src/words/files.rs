//! Words for files and streams that cannot be read or written.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::lang::plural;
use crate::{Diagnostic, Lang};

/// What messages call an input: its path, or standard input.
pub fn name(lang: Lang, path: Option<&Path>) -> String {
    path.map_or_else(
        || say!(lang, "standard input", "표준 입력"),
        |path| path.display().to_string(),
    )
}

pub(crate) fn reason(lang: Lang, kind: ErrorKind) -> String {
    match kind {
        ErrorKind::NotFound => say!(lang, "it does not exist", "없는 경로입니다"),
        ErrorKind::PermissionDenied => say!(lang, "permission is denied", "권한이 없습니다"),
        ErrorKind::IsADirectory => say!(
            lang,
            "it is a folder, not a file",
            "파일이 아니라 폴더입니다"
        ),
        ErrorKind::AlreadyExists => {
            say!(
                lang,
                "another file has that name already",
                "같은 이름의 다른 파일이 이미 있습니다"
            )
        }
        ErrorKind::NotADirectory => {
            say!(
                lang,
                "a file stands where a folder should be",
                "폴더가 있어야 할 자리에 파일이 있습니다"
            )
        }
        ErrorKind::FileTooLarge => say!(lang, "it is too large", "너무 큽니다"),
        ErrorKind::StorageFull => say!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        ErrorKind::ReadOnlyFilesystem => {
            say!(lang, "the disk is read-only", "읽기 전용 디스크입니다")
        }
        _ => say!(lang, "the system reports: {kind}", "시스템 오류({kind})"),
    }
}

/// A file that could not be opened.
pub fn unreadable(lang: Lang, path: &Path, kind: ErrorKind) -> Diagnostic {
    let (path, reason) = (path.display(), reason(lang, kind));
    Diagnostic::error(say!(
        lang,
        "cannot read {path}: {reason}",
        "{path}을(를) 읽을 수 없습니다: {reason}"
    ))
    .advise(match kind {
        ErrorKind::NotFound => say!(
            lang,
            "check the spelling, and which folder you are in",
            "이름의 철자와 현재 폴더를 확인하세요"
        ),
        ErrorKind::IsADirectory => {
            say!(lang, "name a file inside it", "폴더 안의 파일을 지정하세요")
        }
        ErrorKind::PermissionDenied => say!(
            lang,
            "allow reading it, or use a copy that you can read",
            "읽기 권한을 주거나, 읽을 수 있는 사본을 지정하세요"
        ),
        _ => say!(
            lang,
            "check that this is the file that you meant",
            "원하는 파일이 맞는지 확인하세요"
        ),
    })
}

/// Standard output that could not be written.
pub fn output_failed(lang: Lang, error: &io::Error) -> Diagnostic {
    let reason = reason(lang, error.kind());
    Diagnostic::error(say!(
        lang,
        "cannot write the output: {reason}",
        "결과를 쓸 수 없습니다: {reason}"
    ))
}

/// Tells someone at a terminal that banrye is waiting for them.
pub fn waiting_for_input(lang: Lang) -> Diagnostic {
    let keys = if cfg!(windows) {
        "Ctrl-Z, Enter"
    } else {
        "Ctrl-D"
    };
    Diagnostic::note(say!(
        lang,
        "no file was named, so type or paste the input, then press {keys} on a new line",
        "파일을 지정하지 않았습니다. 입력을 붙여 넣은 뒤 새 줄에서 {keys}를 누르세요",
    ))
}

/// A file or a folder that could not be written.
pub fn unwritable(lang: Lang, path: &Path, kind: ErrorKind) -> Diagnostic {
    let (path, reason) = (path.display(), reason(lang, kind));
    Diagnostic::error(say!(
        lang,
        "cannot write {path}: {reason}",
        "{path}에 쓸 수 없습니다: {reason}"
    ))
    .advise(say!(
        lang,
        "name another place, in a folder that you can write to",
        "쓸 수 있는 폴더의 다른 경로를 지정하세요"
    ))
}

/// What `gen --out` has done.
pub fn wrote_inputs(lang: Lang, folder: &Path, count: u64, has_answers: bool) -> Diagnostic {
    let (folder, inputs) = (folder.display(), plural(count, "input"));
    Diagnostic::note(match has_answers {
        true => say!(
            lang,
            "wrote {inputs} with answers to {folder}",
            "{folder}에 입력과 정답 {count}쌍을 썼습니다"
        ),
        false => say!(
            lang,
            "wrote {inputs} to {folder}, with no answers: the problem has no reference",
            "{folder}에 입력 {count}개를 썼습니다. 정답 코드가 없는 문제여서 .out 파일은 없습니다",
        ),
    })
}

/// A counterexample that could not be saved beside its source.
pub fn unsaved(lang: Lang, path: &Path, kind: ErrorKind) -> Diagnostic {
    let (path, reason) = (path.display(), reason(lang, kind));
    Diagnostic::note(say!(
        lang,
        "could not save the counterexample as {path}: {reason}",
        "반례를 {path}에 저장하지 못했습니다: {reason}"
    ))
    .advise(say!(
        lang,
        "copy it from the report, or move the source to a folder that you can write to",
        "결과에서 복사하거나, 소스를 쓸 수 있는 폴더로 옮기세요"
    ))
}

/// A page that would take the place of one of the command's own inputs.
pub fn would_replace_input(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::error(say!(
        lang,
        "--html would replace {path}, which is a source, an input or a part of the problem",
        "--html이 소스, 입력 또는 문제의 파일인 {path}을(를) 덮어쓰게 됩니다"
    ))
    .advise(say!(
        lang,
        "give the page a name of its own, as in --html report.html",
        "--html report.html처럼 페이지 이름을 따로 지정하세요"
    ))
}

/// A file that has been written.
pub fn wrote(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::note(say!(lang, "wrote {path}", "{path}에 저장했습니다"))
}
