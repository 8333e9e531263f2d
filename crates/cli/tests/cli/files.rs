//! Nothing of the user's is lost, and what is saved can be used again.

use crate::desk::{Desk, has};
use crate::support::{contains_all, finish};

#[test]
fn a_page_replaces_nothing_that_the_command_reads() {
    let desk = Desk::with_sum();
    let own = [
        "a.c",
        "a.fail.in",
        "right",
        "judge",
        "given.txt",
        "my script",
        "util.hpp",
        "testlib.h",
    ];
    for name in own {
        desk.put(name, "mine");
    }
    desk.put("config.toml", "format = 1");
    let others = [
        "config.toml",
        "sum/problem.toml",
        "sum/input.shape",
        "sum/samples/1.in",
        "sum/samples/1.out",
        "sum/sum.c",
    ];
    #[cfg_attr(not(unix), allow(unused_mut, reason = "only Unix adds links"))]
    let mut pages = [&own[..], &others].concat();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("sum/input.shape", desk.path("link.html")).unwrap();
        std::os::unix::fs::symlink("sum", desk.path("linked")).unwrap();
        pages.extend(["link.html", "linked/samples/1.out"]);
    }
    for page in pages {
        let before = desk.read(page);
        let mut check =
            desk.command("check sum a.c --against right --checker judge --input given.txt");
        check.args(["--run", "sh 'my script'", "--html", page]);
        finish(check.env("BANRYE_CONFIG", "config.toml"), "").refused(&["--html would replace"]);
        assert_eq!(desk.read(page), before);
    }
    desk.run("check sum a.c --html later.fail.in")
        .refused(&["--html would replace"]);
    desk.run("explain ring given.txt --html ./given.txt")
        .refused(&["--html would replace"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_page_does_not_replace_the_file_behind_standard_input() {
    let desk = Desk::new();
    let ring = "1\n1 5\n1\n1\n";
    let input = std::fs::File::open(desk.put("ring.in", ring).path("ring.in")).unwrap();
    let run = desk
        .command("explain ring --html ring.in")
        .stdin(input)
        .output();
    assert_eq!(run.unwrap().status.code(), Some(2));
    assert_eq!(desk.read("ring.in"), ring);
}

#[test]
fn the_command_to_run_again_names_the_judge() {
    if has("a.py") {
        let desk = Desk::new();
        let run = desk
            .put("a.py", "print(-1)")
            .run("check ring a.py --cases 1 --judge atcoder");
        contains_all(
            &run.out,
            &["banrye check ring a.py --judge atcoder --input a.fail.in"],
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_command_to_run_again_works_for_a_name_that_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;

    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    let name = std::ffi::OsStr::from_bytes(b"\xc7\xae\xc0\xcc.py");
    std::fs::write(desk.path("").join(name), "print(-1)").unwrap();
    let mut check = desk.command("check ring --cases 1");
    let first = finish(check.arg(name), "");
    let (_, line) = first.out.split_once("Run it again: banrye").unwrap();

    let mut shell = std::process::Command::new("sh");
    shell
        .arg("-c")
        .arg(format!("\"$0\"{line}"))
        .arg(check.get_program());
    shell.envs(
        check
            .get_envs()
            .filter_map(|(key, value)| Some((key, value?))),
    );
    let again = finish(shell.current_dir(desk.path("")), "");
    contains_all(&again.out, &["Wrong answer on the given input"]);
}
