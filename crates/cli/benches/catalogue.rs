//! The catalogue's speed: its references, what it adds to the start, how soon a wrong solution is
//! caught, and how a repository's time and memory grow. A word selects some of these.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use banrye_judge::problem::Problem;
use banrye_shape::Size;

/// For Programmers 42578. Each passes the samples, and forgets a third kind of clothes. They are
/// checked with no corner case, so random inputs must find that.
const WRONG: [(&str, &str); 2] = [
    (
        "pg_42578.py",
        "import collections, math
def solution(clothes):
    counts = list(collections.Counter(kind for _, kind in clothes).values())
    return math.prod(count + 1 for count in counts[:2]) - 1",
    ),
    (
        "pg_42578.java",
        "import java.util.*;
class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> counts = new HashMap<>();
        for (String[] item : clothes) counts.merge(item[1], 1, Integer::sum);
        return counts.values().stream().limit(2).reduce(1, (all, n) -> all * (n + 1)) - 1;
    }
}",
    ),
];

fn banrye(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.args(arguments.split(' ')).current_dir(folder);
    command.env("BANRYE_CACHE", folder.join(".cache"));
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn median(rounds: usize, command: &mut Command, status: i32) -> Duration {
    let time = |_| {
        let started = Instant::now();
        assert_eq!(command.status().unwrap().code(), Some(status));
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..rounds).map(time).collect();
    times.sort();
    times[rounds / 2]
}

fn references(_: &Path) {
    let mut times = Vec::new();
    for problem in Problem::shipped().map(Result::unwrap) {
        let Some(entry) = problem.catalogued else {
            continue;
        };
        let time = |(seed, size)| {
            let input = problem.generate(seed, size).unwrap();
            let input = problem.described().unwrap().shape.print(&input);
            let started = Instant::now();
            std::hint::black_box(entry.answer(&input));
            started.elapsed()
        };
        let slowest = [(0, Size::Max), (1, Size::Large)]
            .map(time)
            .into_iter()
            .max();
        times.push((slowest.unwrap(), entry.number));
    }
    times.sort();
    let (middle, last) = (times[times.len() / 2].0, &times[times.len() - 3..]);
    println!("largest inputs: median {middle:.1?}, slowest {last:.0?}");
}

/// `BANRYE_BASELINE` may be the path of a build with no catalogue.
fn start(folder: &Path) {
    let line = "gen maze --seed 1";
    if let Some(baseline) = std::env::var_os("BANRYE_BASELINE") {
        let mut command = Command::new(baseline);
        command.args(line.split(' ')).stdout(Stdio::null());
        println!("baseline {line}: {:.2?}", median(201, &mut command, 0));
    }
    for line in [line, "gen programmers/42578 --seed 1", "list"] {
        println!("{line}: {:.2?}", median(201, &mut banrye(folder, line), 0));
    }
}

/// The first round builds the source, and is not the median.
fn catching(folder: &Path) {
    for (name, text) in WRONG {
        fs::write(folder.join(name), text).unwrap();
        let mut check = banrye(folder, &format!("check {name} --cases 1000"));
        println!("{name} caught and shrunk: {:.2?}", median(7, &mut check, 1));
    }
}

/// Every source differs, so that each is built and checked, on the samples alone. One in ten fails.
fn repository(folder: &Path) {
    for count in [200, 2000] {
        let root = folder.join(format!("of-{count}"));
        for number in 0..count {
            let own = root.join(format!("s{number}"));
            fs::create_dir_all(&own).unwrap();
            let (name, text) = WRONG[0];
            let slip = u8::from(number % 10 == 0);
            fs::write(own.join(name), format!("# {number}\n{text} + {slip}")).unwrap();
        }
        for run in ["first", "second"] {
            let started = Instant::now();
            let mut check = banrye(&root, "check . --cases 0 --html page.html")
                .spawn()
                .unwrap();
            let mut peak = None;
            while check.try_wait().unwrap().is_none() {
                peak = peak_memory(check.id()).or(peak);
                std::thread::sleep(Duration::from_millis(10));
            }
            assert_eq!(check.wait().unwrap().code(), Some(1));
            let peak = peak.unwrap_or_else(|| "unknown".into());
            println!(
                "{count} sources, {run} run: {:.2?}, peak {peak}",
                started.elapsed()
            );
        }
    }
}

/// Only Linux tells it.
fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().into())
}

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts = [
        ("references", references as fn(&Path)),
        ("start", start),
        ("catching", catching),
        ("repository", repository),
    ];
    for (name, part) in parts {
        if wanted.as_ref().is_none_or(|wanted| name.contains(wanted)) {
            part(tempfile::tempdir().unwrap().path());
        }
    }
}
