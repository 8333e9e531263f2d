//! Words for Ctrl-C: what was left undone, and how to go on.

use std::io::{IsTerminal, Write, stderr};

use crate::{Diagnostic, Lang};

/// What a command was doing.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    /// Nothing that there is more to say about.
    Working,
    /// Waiting for an input to be typed.
    Listening,
    /// Checking programs.
    Checking,
    /// `check --watch`.
    Watching,
    /// `serve`.
    Serving,
    /// Writing inputs into a folder, from this seed on.
    Generating(u64),
}

/// Says the last words of a process that is about to exit. Standard error stays locked, so that no status
/// line is drawn after them.
pub fn farewell(lang: Lang, activity: Activity) {
    std::mem::forget(stderr().lock());
    if stderr().is_terminal() {
        // The message takes the place of the `^C`.
        let _ = write!(anstream::stderr(), "\r\x1B[2K");
    }
    message(lang, activity).show(lang);
}

fn message(lang: Lang, activity: Activity) -> Diagnostic {
    let (message, advice) = match activity {
        Activity::Working => (
            say!(lang, "stopped before the end", "끝나기 전에 중단했습니다"),
            say!(
                lang,
                "run the command again for the whole result",
                "전체 결과를 보려면 명령을 다시 실행하세요"
            ),
        ),
        Activity::Listening => (
            say!(lang, "stopped", "중단했습니다"),
            say!(
                lang,
                "to read the input from a file, name it after the problem",
                "입력을 파일에서 읽으려면 문제 뒤에 파일 이름을 적으세요"
            ),
        ),
        Activity::Checking => (
            say!(
                lang,
                "stopped, with no verdict on the program that was being checked",
                "검사를 중단했습니다. 검사하던 프로그램에 대한 판정은 없습니다"
            ),
            say!(
                lang,
                "for a quicker check, add --budget 2",
                "더 빨리 검사하려면 --budget 2를 붙이세요"
            ),
        ),
        Activity::Watching => (
            say!(
                lang,
                "stopped watching",
                "저장할 때마다 검사하기를 끝냈습니다"
            ),
            say!(
                lang,
                "run the command again to go on, with the last counterexample first",
                "명령을 다시 실행하면 지난번 반례부터 이어서 검사합니다"
            ),
        ),
        Activity::Serving => (
            say!(lang, "the page is closed", "페이지를 닫았습니다"),
            say!(
                lang,
                "`banrye serve` opens it again, with your work as you left it",
                "`banrye serve`를 다시 실행하면 하던 작업이 그대로 열립니다"
            ),
        ),
        Activity::Generating(seed) => (
            say!(
                lang,
                "stopped; the files that were written are whole",
                "중단했습니다. 이미 쓴 파일은 온전합니다"
            ),
            say!(
                lang,
                "to write the rest, run it again with --seed {seed}",
                "나머지를 쓰려면 --seed {seed} 옵션으로 다시 실행하세요"
            ),
        ),
    };
    Diagnostic::note(message).advise(advice)
}
