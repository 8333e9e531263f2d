//! `banrye serve` beside the command line: its first progress, a whole check, and its memory.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

const ROUNDS: usize = 9;
const CHECKS: usize = 500;
const SECONDS: u64 = 2;

/// A problem, a program, and an edit of it. All but the last make it wrong.
const PROGRAMS: [(&str, &str, [&str; 2]); 4] = [
    ("castle", "castle.py", ["max(", "min("]),
    ("castle", "castle.java", ["max(", "min("]),
    ("maze", "maze.py", ["sprung ^ bit", "sprung | bit"]),
    ("ring", "ring.c", ["", ""]),
];

fn banrye(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.current_dir(home).env("BANRYE_DATA", home);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

struct Server {
    process: Child,
    host: String,
    key: String,
}

impl Server {
    fn start(home: &Path) -> Self {
        let mut process = banrye(home).args(["serve", "--no-open"]).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        let parts = Vec::from_iter(address.split('/'));
        let [host, key] = [parts[2], parts[3]].map(String::from);
        Self { process, host, key }
    }

    /// The lines of the response, as they come. HTTP/1.0 has no chunks to decode.
    fn post(&self, route: &str, body: &Value) -> impl Iterator<Item = String> + use<> {
        let (Self { host, key, .. }, body) = (self, body.to_string());
        let length = body.len();
        let request = format!(
            "POST /{key}/api/{route} HTTP/1.0\r\nHost: {host}\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream).lines().map(Result::unwrap)
    }

    /// The seconds to the first event and to the last, and the verdict.
    fn check(&self, problem: &str, text: &str, seed: usize) -> ([f64; 2], Value) {
        let work = json!({ "problem": problem, "code": { "text": text }, "seconds": SECONDS });
        let started = Instant::now();
        let lines = self.post(
            "check",
            &json!({ "task": "check", "work": work, "seed": seed }),
        );
        let timed = |line: String| {
            let event: Value = serde_json::from_str(line.strip_prefix("data:")?).unwrap();
            Some((started.elapsed().as_secs_f64(), event))
        };
        let events = Vec::from_iter(lines.filter_map(timed));
        let (first, last) = (&events[0], &events[events.len() - 1]);
        ([first.0, last.0], last.1["ending"]["verdicts"][0].clone())
    }

    /// Only Linux tells it this way.
    fn resident(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        let status = status.unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        line.unwrap_or("not known").trim().into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn on_command_line(home: &Path, problem: &str, file: &str, seed: usize) -> (f64, Value) {
    let numbers = [
        "--seed".into(),
        seed.to_string(),
        "--budget".into(),
        SECONDS.to_string(),
    ];
    let started = Instant::now();
    let output = banrye(home)
        .args(["check", problem, file, "--json"])
        .args(numbers)
        .output();
    let seconds = started.elapsed().as_secs_f64();
    let line: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    (seconds, line["verdict"].clone())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path());
    let texts = PROGRAMS.map(|(problem, name, [old, new])| {
        let text = fs::read_to_string(programs.join(name)).unwrap();
        (problem, name, text.replacen(old, new, 1))
    });

    let mut alone = Vec::new();
    for (problem, name, text) in &texts {
        fs::write(home.path().join(name), text).unwrap();
        let [mut firsts, mut pages, mut commands] = [const { Vec::new() }; 3];
        for seed in 0..ROUNDS {
            // An earlier counterexample would give the page a start.
            server.post("clear", &Value::Null).for_each(drop);
            let ([first, whole], verdict) = server.check(problem, text, seed);
            let (command, expected) = on_command_line(home.path(), problem, name, seed);
            assert_eq!(verdict, expected);
            alone.extend((seed == 0).then_some(verdict));
            firsts.push(first);
            pages.push(whole);
            commands.push(command);
        }
        let first = firsts.into_iter().fold(0.0, f64::max) * 1000.0;
        let [page, command] = [pages, commands].map(median);
        let ratio = page / command;
        println!(
            "{name:12} first progress by {first:.0} ms; {page:.2} s against {command:.2} s: {ratio:.2}"
        );
    }

    server.post("clear", &Value::Null).for_each(drop);
    let together = std::thread::scope(|scope| {
        let server = &server;
        let threads = texts
            .each_ref()
            .map(|it| scope.spawn(move || server.check(it.0, &it.2, 0).1));
        threads.map(|thread| thread.join().unwrap())
    });
    println!(
        "four at once: the same verdicts as alone: {}",
        together[..] == alone
    );

    for count in 1..=CHECKS {
        // Each text is new, as a learner's is. Most fail at once, and one in ten is replayed.
        let (problem, text) = match count % 10 {
            0 => (texts[0].0, texts[0].2.as_str()),
            _ => ("programmers/42576", "def solution(a, b): return min(a)"),
        };
        server.check(problem, &format!("{text}\n# {count}\n"), count);
        if count % 100 == 0 {
            println!("after {count} checks: {}", server.resident());
        }
    }
}
