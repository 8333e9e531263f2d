//! A limit of the machine is status 2, and never a verdict.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::desk::{Desk, c_main, has};
use crate::report::Report;
use crate::support::{Run, finish};

const TAKES_MEMORY: &str = "volatile char *room = malloc(400 << 20); room[0] = 1;";
const TAKES_STACK: &str = "volatile char room[20 << 20]; room[0] = 1;";

/// Checks `name` on the sum's sample, in a shell that has first run `ulimit`. Unless it is given
/// `-S`, that sets the hard limit too.
fn under(ulimit: &str, desk: &Desk, name: &str) -> Run {
    let check = desk.command(&format!(
        "check sum {name} --cases 0 --time-limit 5 --memory-limit 512 --json"
    ));
    let mut shell = Command::new("sh");
    shell
        .current_dir(desk.path(""))
        .envs(
            check
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        )
        .args(["-c", &format!("ulimit {ulimit} && exec \"$0\" \"$@\"")])
        .arg(check.get_program())
        .args(check.get_args());
    finish(&mut shell, "")
}

fn c_under(ulimit: &str, statements: &str) -> Run {
    under(
        ulimit,
        Desk::with_sum().put("a.c", c_main(statements)),
        "a.c",
    )
}

#[test]
fn a_run_that_a_hard_limit_stops_names_it() {
    if !has("a.c") {
        return;
    }
    c_under("-v 400000", TAKES_MEMORY).refused(&["virtual memory to 390 MB", "`ulimit -v`"]);
    c_under("-s 4096", TAKES_STACK).refused(&["the stack to 4,096 KB", "`ulimit -s`"]);
    c_under("-t 1", "while (clock() < 2 * CLOCKS_PER_SEC) {}").refused(&["CPU time to 1 s"]);
    // This program does not notice that its answer was never written.
    let pads = "signal(SIGXFSZ, SIG_IGN); printf(\"%3000000s\", \"\");";
    let desk = Desk::with_sum();
    desk.put("a.c", format!("#include <signal.h>\n{}", c_main(pads)));
    under("-f 4096", &desk, "a.c --compare tokens").refused(&["`ulimit -f`"]);
}

#[test]
fn a_compiler_that_a_hard_limit_stops_gives_no_compile_error() {
    if has("a.c") {
        // No other test builds this text, so it is never in the cache.
        let desk = Desk::with_sum();
        desk.put("a.c", c_main("/* too large for its machine */"));
        under("-f 100", &desk, "a.c").refused(&["the size of a file", "`ulimit -f`"]);
        let korean = under("-f 100", &desk, "a.c --lang ko");
        korean.refused(&["파일 크기", "`ulimit -f`"]);
    }
}

#[test]
fn a_runtime_that_cannot_start_is_not_called_missing() {
    if has("a.java") && has("a.c") {
        let desk = Desk::with_sum();
        under("-v 900000", desk.put("a.java", "class Main {}"), "a.java").refused(&["`ulimit -v`"]);
    }
}

#[test]
fn soft_limits_are_raised() {
    if has("a.c") {
        c_under("-S -v 400000", TAKES_MEMORY).ok();
        c_under("-S -s 4096", TAKES_STACK).ok();
        c_under("-S -f 0", "").ok();
        c_under("-S -n 12", "").ok();
    }
}

/// Sanitizers cannot start under `-v` at all, and would call this use of the stack an overflow.
#[test]
fn a_tight_machine_keeps_the_verdicts_that_it_cannot_have_caused() {
    for (ulimit, statements, verdict) in [
        ("-v 400000", "", "pass"),
        ("-v 400000", "a++;", "wrong-answer"),
        ("-v 400000", "assert(b < 7);", "runtime-error"),
        ("-v 400000", "oops;", "compile-error"),
        ("-s 4096", "char unused[20 << 20]; unused[0] = 1;", "pass"),
    ] {
        if has("a.c") {
            let run = c_under(ulimit, statements);
            assert!(run.status < 2, "{statements}: {}", run.err);
            let report = Report::parse(&run.out);
            assert_eq!(report.verdict(), verdict, "{report}");
            assert!(verdict != "pass" || report.notes.is_empty(), "{report}");
        }
    }
}
