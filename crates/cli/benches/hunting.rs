//! Small inputs a second in `banrye check --cases`, beside a bare loop that starts a process for each input,
//! two at a time. The loop's inputs are made beforehand, and its outputs are not compared.
//!
//! If `BANRYE_BASELINE` is the path of another build of banrye, that runs in the place of the loop.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use banrye_judge::problem::Problem;
use banrye_runner::Language;
use banrye_shape::Size;

const ROUNDS: usize = 3;

const THIS_BUILD: &str = env!("CARGO_BIN_EXE_banrye");

/// A program, its compiler's and its own command lines, and the inputs for the loop and for
/// banrye. A function has no command line, and races only against another build.
struct Race(&'static str, &'static str, &'static str, [u64; 2]);

const RACES: [Race; 8] = [
    Race(
        "castle.cpp",
        "g++ -O2 -std=gnu++17 Main.cpp -o main",
        "./main",
        [6000, 30_000],
    ),
    Race("ring.c", "gcc -O2 Main.c -o main", "./main", [6000, 30_000]),
    Race("castle.js", "", "node Main.js", [200, 5000]),
    Race("maze.js", "", "", [200, 5000]),
    Race("ring.py", "", "python3 Main.py", [200, 8000]),
    Race("castle.py", "", "python3 Main.py", [200, 5000]),
    Race(
        "ring.java",
        "javac Main.java",
        "java -XX:+UseSerialGC Main",
        [100, 20_000],
    ),
    Race(
        "castle.java",
        "javac Main.java",
        "java -XX:+UseSerialGC Main",
        [100, 10_000],
    ),
];

fn command(line: &str, folder: &Path) -> Command {
    let mut words = line.split(' ');
    // The interpreter itself: a version manager's shim would make the loop several times slower.
    let mut command = match words.next().unwrap() {
        "python3" => Command::new(Language::Python.find_toolchain().unwrap().path),
        program => Command::new(program),
    };
    command.args(words).current_dir(folder);
    command
}

fn bare_loop(line: &str, folder: &Path, inputs: &[String]) -> f64 {
    let commands = [(); 2].map(|()| command(line, folder));
    let started = Instant::now();
    std::thread::scope(|scope| {
        for (mut command, half) in commands.into_iter().zip(inputs.chunks(inputs.len() / 2)) {
            scope.spawn(move || {
                for input in half {
                    let mut child = command
                        .stdin(Stdio::piped())
                        .stdout(Stdio::piped())
                        .spawn()
                        .unwrap();
                    child
                        .stdin
                        .take()
                        .unwrap()
                        .write_all(input.as_bytes())
                        .unwrap();
                    assert!(!child.wait_with_output().unwrap().stdout.is_empty());
                }
            });
        }
    });
    inputs.len() as f64 / started.elapsed().as_secs_f64()
}

/// The whole process is timed, its start and its samples included.
fn banrye(build: &Path, problem: &str, source: &Path, cases: u64) -> f64 {
    let started = Instant::now();
    let mut check = Command::new(build);
    assert!(
        check
            .args(["check", problem, "--cases", &cases.to_string()])
            .arg(source)
            .output()
            .unwrap()
            .status
            .success()
    );
    cases as f64 / started.elapsed().as_secs_f64()
}

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let baseline = std::env::var_os("BANRYE_BASELINE").map(PathBuf::from);
    let has_rival = |race: &Race| baseline.is_some() || !race.2.is_empty();
    for Race(name, build, run, [few, many]) in RACES
        .into_iter()
        .filter(|race| race.0.contains(&wanted) && has_rival(race))
    {
        let (folder, (stem, extension)) =
            (tempfile::tempdir().unwrap(), name.split_once('.').unwrap());
        let source = folder.path().join("Main").with_extension(extension);
        fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/programs")
                .join(name),
            &source,
        )
        .unwrap();
        assert!(build.is_empty() || command(build, folder.path()).status().unwrap().success());
        let problem = Problem::find(Path::new(stem)).unwrap();
        let print = |seed| {
            problem
                .described()
                .unwrap()
                .shape
                .print(&problem.generate(seed, Size::Small).unwrap())
        };
        let inputs: Vec<String> = (0..few).map(print).collect();
        let ours = |cases| banrye(Path::new(THIS_BUILD), stem, &source, cases);
        let rival = |cases| match &baseline {
            Some(build) => banrye(build, stem, &source, cases),
            None => bare_loop(run, folder.path(), &inputs[..cases as usize]),
        };
        // These fill the caches.
        ours(2);
        rival(2);
        // Another build must spread its start over as many inputs as this one does.
        let few = if baseline.is_some() { many } else { few };
        let mut rounds = [(); ROUNDS].map(|()| (rival(few), ours(many)));
        rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
        let (rival, ours) = rounds[ROUNDS / 2];
        println!(
            "{name:12} rival {rival:6.0}/s   banrye {ours:6.0}/s   {:5.1}x",
            ours / rival
        );
    }
}
