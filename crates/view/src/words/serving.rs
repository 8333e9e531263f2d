//! Words for the server: how it starts, and why it refuses a request.

use std::io::ErrorKind;
use std::path::Path;

use super::files;
use crate::lang::grouped;
use crate::{Diagnostic, Lang};

/// What follows the address in the terminal.
pub fn started(lang: Lang, folder: &Path) -> Diagnostic {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let folder = folder.display();
    Diagnostic::note(say!(
        lang,
        "the page is at the address above, with the sources under {folder}",
        "위 주소에서 페이지가 열렸습니다. {folder} 아래의 소스를 고를 수 있습니다"
    ))
    .advise(say!(
        lang,
        "keep the address to yourself: whoever has it can run programs as you",
        "이 주소를 아는 사람은 내 계정으로 프로그램을 실행할 수 있으니 남에게 알려 주지 마세요"
    ))
    .advise(say!(
        lang,
        "leave this window open; Ctrl-C stops",
        "이 창은 열어 두세요. 끝내려면 Ctrl-C를 누르세요"
    ))
}

/// The browser could not be started.
pub fn no_browser(lang: Lang) -> Diagnostic {
    Diagnostic::note(say!(
        lang,
        "no browser could be opened; copy the address into one",
        "브라우저를 열지 못했습니다. 주소를 브라우저에 직접 붙여 넣으세요"
    ))
}

/// The port cannot be had, or the server cannot go on.
pub fn cannot_listen(lang: Lang, port: u16, kind: ErrorKind) -> Diagnostic {
    let reason = match kind {
        ErrorKind::AddrInUse => say!(
            lang,
            "another program has it",
            "다른 프로그램이 쓰고 있습니다"
        ),
        _ => files::reason(lang, kind),
    };
    Diagnostic::error(say!(
        lang,
        "cannot listen on port {port}: {reason}",
        "{port}번 포트를 열 수 없습니다: {reason}"
    ))
    .advise((port != 0).then(|| {
        say!(
            lang,
            "leave out --port to take any free one",
            "--port를 빼면 비어 있는 포트를 씁니다"
        )
    }))
}

/// A request without the key, or from another site. The language of its sender is not known.
pub fn not_admitted() -> &'static str {
    "Open the whole address that `banrye serve` printed. It is new at each start.\n\
     `banrye serve`가 출력한 주소 전체를 여세요. 주소는 실행할 때마다 바뀝니다.\n"
}

/// A request over the limit of so many bytes.
pub fn too_large(lang: Lang, most: usize) -> Diagnostic {
    let megabytes = most >> 20;
    Diagnostic::error(say!(
        lang,
        "the page takes at most {megabytes} MB of code, statement and input together",
        "코드, 지문, 입력을 합쳐 {megabytes} MB까지만 받습니다"
    ))
    .advise(say!(
        lang,
        "shorten the text; `banrye check --input FILE` takes a larger input",
        "내용을 줄이세요. 더 큰 입력은 `banrye check --input 파일`로 검사할 수 있습니다"
    ))
}

/// A request that the page would never send.
pub fn malformed(lang: Lang, reason: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "the request cannot be read: {reason}",
        "요청을 읽을 수 없습니다: {reason}"
    ))
}

/// The queue, of so many checks, is full.
pub fn busy(lang: Lang, most: usize) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{most} checks are running or waiting already",
        "이미 검사 {most}개가 실행 중이거나 기다리고 있습니다"
    ))
    .advise(say!(
        lang,
        "stop one in another tab, or try again in a moment",
        "다른 탭의 검사를 중단하거나 잠시 뒤에 다시 시도하세요"
    ))
}

/// A path that leads out of the served folder, or to nothing that the page may open.
pub fn outside(lang: Lang, path: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "`{path}` is not among the sources and problems of the served folder",
        "`{path}`은(는) 이 폴더 안의 소스나 문제가 아닙니다"
    ))
    .advise(say!(
        lang,
        "choose again from the list; `banrye serve FOLDER` serves another folder",
        "목록에서 다시 고르세요. 다른 폴더는 `banrye serve 폴더`로 엽니다"
    ))
}

/// A folder to check that has more than the `most` files that the server looks at.
pub fn too_many_files(lang: Lang, folder: &str, most: usize) -> Diagnostic {
    let most = grouped(most);
    Diagnostic::error(say!(
        lang,
        "`{folder}` holds more than {most} files",
        "`{folder}` 폴더의 파일이 {most}개를 넘습니다"
    ))
    .advise(say!(
        lang,
        "choose a folder inside it",
        "그 안의 폴더를 고르세요"
    ))
}

/// A name for a new folder that is a path, or hidden.
pub fn not_a_name(lang: Lang, name: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "`{name}` cannot be the name of a folder",
        "`{name}`은(는) 폴더 이름으로 쓸 수 없습니다"
    ))
    .advise(say!(
        lang,
        "give a name with no slash, and no dot at its start",
        "빗금이 없고 점으로 시작하지 않는 이름을 적으세요"
    ))
}

/// A file of the store that this release cannot read.
pub fn store_unreadable(lang: Lang, path: &Path) -> Diagnostic {
    let path = path.display();
    Diagnostic::error(say!(
        lang,
        "the saved work in {path} is damaged, or is from a newer banrye",
        "{path}에 저장된 작업이 손상되었거나 더 새로운 banrye의 것입니다"
    ))
    .advise(say!(
        lang,
        "it is left as it is, and nothing is saved in its place until you clear the saved work",
        "파일은 그대로 두었습니다. 저장된 작업을 지우기 전에는 그 자리에 새로 저장하지 않습니다"
    ))
}

/// The system names no folder for a user's data.
pub fn no_store(lang: Lang) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "your work is not being saved, as there is no home folder",
        "홈 폴더가 없어 작업이 저장되지 않습니다"
    ))
    .advise(say!(
        lang,
        "name a folder for it in BANRYE_DATA",
        "BANRYE_DATA에 저장할 폴더를 지정하세요"
    ))
}

/// A request that has ended in a panic.
pub fn own_fault(lang: Lang) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "banrye itself has failed, which says nothing about your program; its terminal has the details",
        "banrye 자체의 오류입니다. 검사한 프로그램과는 상관없습니다. 자세한 내용은 터미널에 있습니다"
    ))
}
