//! What a program can and cannot do to the machine. Every process, file and port here is the test's own.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use crate::desk::{Desk, c_main, has, say_skipped};
use crate::support::{contains_all, eventually, finish};

/// The command, with a temporary folder of its own. That folder also marks every process that it starts.
fn marked(desk: &Desk, arguments: &str) -> Command {
    fs::create_dir_all(desk.path("tmp")).unwrap();
    let mut command = desk.command(arguments);
    command
        .env("TMPDIR", desk.path("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// The command lines of the processes that run in a desk's scratch folders.
fn running(desk: &Desk) -> Vec<String> {
    let processes = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    let own = processes.filter(|process| {
        process
            .join("cwd")
            .read_link()
            .is_ok_and(|folder| folder.starts_with(desk.path("tmp")))
    });
    own.filter_map(|process| fs::read_to_string(process.join("cmdline")).ok())
        .collect()
}

const DETACH: &str = "if (fork() == 0) { setsid(); if (fork() == 0) sleep(60); _exit(0); }";

#[test]
fn no_process_outlives_its_run() {
    // Java's host stays up between runs, and must go when the check ends.
    let java = "public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }";
    let stalls = "import os, time\nif os.fork() == 0: os.setsid()\ntime.sleep(60)";
    for (name, text, limit, status) in [
        ("a.c", c_main(DETACH), 5.0, 0),
        ("a.py", stalls.into(), 0.1, 1),
        ("a.java", java.into(), 5.0, 0),
    ] {
        if has(name) && has("a.c") {
            let desk = Desk::with_one_sum();
            assert_eq!(
                finish(
                    &mut marked(
                        desk.put(name, text),
                        &format!("check sum {name} --cases 9 --judge icpc --time-limit {limit}")
                    ),
                    ""
                )
                .status,
                status
            );
            assert_eq!(
                (running(&desk), desk.path("tmp").read_dir().unwrap().count()),
                (vec![], 0)
            );
        }
    }
}

#[test]
fn no_process_outlives_an_interrupt_or_a_kill() {
    for signal in ["-INT", "-KILL"].into_iter().filter(|_| has("a.c")) {
        let desk = Desk::with_sum();
        desk.put("a.c", c_main(&format!("{DETACH} sleep(60);")));
        let mut banrye = marked(&desk, "check sum a.c --time-limit 30")
            .spawn()
            .unwrap();
        eventually(|| {
            running(&desk)
                .iter()
                .filter(|line| line.ends_with("/program\0"))
                .count()
                >= 2
        });
        send(signal, banrye.id());
        if banrye.wait().unwrap().code() == Some(130) {
            assert_eq!(
                (running(&desk), desk.path("tmp").read_dir().unwrap().count()),
                (vec![], 0)
            );
        } else {
            assert_eq!(signal, "-KILL");
            eventually(|| running(&desk).is_empty());
        }
    }
}

#[test]
fn an_interrupt_leaves_whole_files_and_says_how_to_go_on() {
    let desk = Desk::new();
    let banrye = desk
        .command("gen ring --count 100000 --seed 7 --out made")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually(|| desk.path("made/small-50.out").exists());
    send("-INT", banrye.id());
    let ended = banrye.wait_with_output().unwrap();
    contains_all(
        &String::from_utf8(ended.stderr).unwrap(),
        &["stopped", "--seed 7"],
    );
    let lengths: Vec<u64> = desk
        .path("made")
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .collect();
    assert_eq!(
        (ended.status.code(), lengths.len() % 2, lengths.contains(&0)),
        (Some(130), 0, false)
    );
}

fn send(signal: &str, process: u32) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_program_writes_only_in_its_scratch_folder_and_has_no_tcp() {
    let desk = Desk::with_sum();
    if !has("a.py") || !has("a.c") {
        return;
    }
    // A kernel cannot be installed as a toolchain can, so this is no failure in CI either. With no
    // path, the doctor has no toolchains to try.
    let doctor = finish(desk.command("doctor").env("PATH", desk.path("")), "");
    if !doctor.out.contains("✓ no TCP") {
        return say_skipped("Landlock with TCP rules");
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (mine, port) = (
        desk.put("mine", "mine").path("mine").display().to_string(),
        listener.local_addr().unwrap().port(),
    );
    let program = format!(
        "import os, socket\nassert not os.listdir()\nos.mkdir('own')\npath = {mine:?}\n\
         for act in (lambda: os.truncate(path, 0), lambda: os.remove(path), lambda: os.mkdir(path + '2'), lambda: socket.create_connection(('127.0.0.1', {port}))):\n\
         \ttry: act()\n\texcept PermissionError: continue\n\tprint('escaped')\nprint(sum(map(int, input().split())))"
    );
    desk.put("a.py", program)
        .expect("sum a.py --cases 20", "pass");
    listener.set_nonblocking(true).unwrap();
    assert!(desk.read("mine") == "mine" && listener.accept().is_err());
}
