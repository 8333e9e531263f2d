//! A warm run ends and prints as a fresh one does, or else it is not served.

use std::time::Duration;

use banrye_runner::{Allowance, Call, Cancel, Ending, Language, Limits, Program, Recipe, Runner};
use banrye_text::signature::{Kind, Signature, Type};
use libtest_mimic::Trial;

use self::Host::{MayDecline, Serves};
use crate::support::{BUILDER, HAS_PYTHON_HOST, ample_limits, build, trial};

/// What a host must do with a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Serves,
    MayDecline,
}

/// A name, what the host must do, and the statements to run.
pub type Case = (&'static str, Host, &'static str);

const PYTHON_PRELUDE: &str = "import atexit, io, math, os, sys, threading, time
def depth():
    try: return depth() + 1
    except RecursionError: return 0
";

#[rustfmt::skip]
const PYTHON: &[Case] = &[
    ("reads_descriptor_0", Serves, "print(open(0).read())"),
    ("reads_by_its_size", Serves, "print(os.read(0, os.fstat(0).st_size))"),
    ("opens_the_devices", Serves, "with open('/dev/stdout', 'w') as out: out.write(open('/dev/stdin').read())"),
    ("starts_clean", Serves, "print(hasattr(math, 'seen'), __name__, type(__builtins__))\nmath.seen = 1"),
    ("runs_atexit", Serves, "atexit.register(print, input())"),
    ("waits_for_threads", Serves, "threading.Thread(target=lambda: (time.sleep(0.01), print(1))).start()"),
    ("exits_early", Serves, "print(1)\nexit()\nprint(2)"),
    ("exits_below_zero", Serves, "sys.exit(-1)"),
    ("exits_with_words", Serves, "sys.exit('no')"),
    ("exits_without_flushing", Serves, "print(1, flush=True)\nprint(2)\nos._exit(0)"),
    ("raises", Serves, "print(1)\n[][0]"),
    ("wraps_its_output", Serves, "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(1)"),
    ("exits_with_a_huge_status", MayDecline, "sys.exit(1 << 70)"),
    ("aborts", MayDecline, "os.abort()"),
    ("cannot_flush", MayDecline, "print(1)\nos.close(1)"),
    ("leaves_a_file_open", MayDecline, "out = open(1, 'w')\nout.write('1')"),
    ("leaves_a_file_in_a_cycle", MayDecline, "out = [open(1, 'w')]\nout.append(out)\nout[0].write('1')"),
    ("prints_as_it_is_freed", MayDecline, "class Last:\n    def __del__(self): print(2)\nlast = Last()\nprint(1)"),
];

/// With only these imports, CPython runs every input in one process.
const RESIDENT_PRELUDE: &str = "import collections, decimal, heapq, io, math, os, random, sys\n";

#[rustfmt::skip]
const RESIDENT: &[Case] = &[
    ("has_new_globals", Serves, "print('seen' in globals(), __name__)\nseen = 1"),
    ("changes_a_module", Serves, "print(math.pi)\nmath.pi = 3"),
    ("changes_a_class", Serves, "print(hasattr(collections.Counter, 'seen'))\ncollections.Counter.seen = 1"),
    ("changes_a_function", Serves, "print(hasattr(heapq.merge, 'seen'))\nheapq.merge.seen = 1"),
    ("changes_a_builtin", Serves, "print(abs(-1))\n__builtins__.abs = str"),
    ("deepens_the_stack", Serves, "print(sys.getrecursionlimit() < 5000)\nsys.setrecursionlimit(9000)"),
    ("sets_a_precision", Serves, "print(decimal.Decimal(1) / 3)\ndecimal.getcontext().prec = 3"),
    ("sets_a_seed", Serves, "print(random.random() == random.Random(1).random())\nrandom.seed(1)"),
    ("reads_by_its_size", Serves, "os.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).read())"),
    ("wraps_its_output", Serves, "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(1)"),
    ("leaves_input_unread", Serves, "print(sys.stdin.buffer.peek(1))"),
    ("closes_descriptor_0", Serves, "with open(0) as file: print(repr(file.read()))"),
    ("closes_its_streams", Serves, "print(1, file=sys.stderr)\nprint(2)\nsys.stdout.close()\nsys.stderr.close()"),
    ("replaces_its_output", Serves, "print(1)\nsys.stdout = sys.stderr\nprint(2)"),
    ("exits_early", Serves, "print(1)\nexit(3)"),
    ("raises", Serves, "print(1)\n[][0]"),
    ("recurses_for_ever", MayDecline, "print(1)\ndef down(): down()\ndown()"),
    ("leaves_a_file_open", MayDecline, "out = open(1, 'w')\nout.write('1')"),
    ("leaves_a_generator", MayDecline, "def steps():\n    try: yield\n    finally: print(2)\nit = steps()\nnext(it)"),
    ("follows_all_of_that", Serves, "print(1)"),
];

#[rustfmt::skip]
const JAVA: &[Case] = &[
    ("starts_clean", Serves, "out.println(calls++); out.close();"),
    ("flushes_each_line", Serves, "out.write('1'); out.write('\\n');"),
    ("flushes_each_print", Serves, "out.write('1'); out.print(2);"),
    ("forgets_its_writer", Serves, "new PrintWriter(out).println(1);"),
    ("exits_early", Serves, "try { out.print(1); System.exit(0); } finally { out.print(2); }"),
    ("exits_with_a_status", Serves, "System.exit(259);"),
    ("waits_for_threads", Serves, "new Thread(null, () -> out.print(1), \"deep\", 1 << 26).start();"),
    ("waits_for_a_timer", Serves, "java.util.Timer t = new java.util.Timer(); t.schedule(new java.util.TimerTask() { public void run() { out.print(1); t.cancel(); } }, 20);"),
    ("throws", Serves, "out.print(1); throw new AssertionError();"),
    ("throws_in_a_thread", Serves, "new Thread(() -> out.print(1 / calls)).start();"),
    ("leaves_bytes_in_the_buffer", MayDecline, "out.print(1); out.write('2');"),
    ("flushes_after_its_exit", MayDecline, "try { out.write('1'); System.exit(0); } finally { out.flush(); }"),
    ("recurses_deeply", MayDecline, "out.print(down(3_000_000));"),
    // A fresh JVM keeps a third of its 144 MB for young objects.
    ("outgrows_the_old_generation", MayDecline, "out.print(new byte[104 << 20].length);"),
];

#[rustfmt::skip]
const KOTLIN: &[Case] = &[
    ("starts_clean", Serves, "println(calls++)"),
    ("reads_lines", Serves, "println(listOf(readln(), readlnOrNull()).sortedBy { it })"),
    ("exits_early", Serves, "try { print(1); kotlin.system.exitProcess(3) } finally { print(2) }"),
    ("waits_for_threads", Serves, "kotlin.concurrent.thread { Thread.sleep(10); print(1) }"),
    ("forgets_its_writer", Serves, r#"System.out.bufferedWriter().write("1")"#),
    ("throws", Serves, "print(1); listOf(1)[1]"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("warm::java", Language::Java, java),
        trial("warm::java_classes", Language::Java, java_classes),
        trial("warm::java_25", Language::Java, java_25),
        trial("warm::kotlin", Language::Kotlin, kotlin),
        trial("warm::java_limits", Language::Java, java_limits),
        trial(
            "warm::java_that_needs_a_process",
            Language::Java,
            java_that_needs_a_process,
        ),
    ];
    if HAS_PYTHON_HOST {
        trials.extend([
            trial("warm::python", Language::Python, || python(false)),
            trial("warm::python_resident", Language::Python, resident),
            trial("warm::pypy", Language::PyPy, || python(true)),
            trial("warm::python_limits", Language::Python, || {
                python_limits(false)
            }),
            trial("warm::pypy_limits", Language::PyPy, || python_limits(true)),
            trial("warm::python_remarks", Language::Python, remarks),
            trial("warm::python_recursion", Language::Python, recursion),
        ]);
    }
    trials
}

fn recipe(pypy: bool) -> Recipe {
    Recipe {
        pypy,
        limits: Allowance {
            megabytes: 64,
            ..Allowance::default()
        },
        ..Recipe::default()
    }
}

/// Runs each case of a program that takes the case's number from its first byte of input.
pub fn compare(program: &Program, cases: &[Case]) {
    let limits = ample_limits(program);
    let mut runner = Runner::default();
    for (number, &(name, host, _)) in (b'A'..).zip(cases) {
        let input = [number, b'\n'];
        let fresh = runner.run(program, Call::new(&input, limits)).unwrap();
        // The second run would see what the first has left.
        for _ in 0..2 {
            let Some(warm) = runner.run_warm(program, &input, limits).unwrap() else {
                assert!(host == MayDecline, "{name} was not served");
                break;
            };
            assert_eq!(
                (warm.ending, warm.text()),
                (fresh.ending, fresh.text()),
                "{name}"
            );
        }
    }
}

fn python(pypy: bool) {
    compare_python(PYTHON_PRELUDE, PYTHON, pypy);
}

fn resident() {
    compare_python(RESIDENT_PRELUDE, RESIDENT, false);
    if cfg!(target_os = "linux") {
        let text = format!("{RESIDENT_PRELUDE}print(open('/proc/self/stat').read().split()[0])");
        let program = build("a.py", &text, &recipe(false));
        let mut runner = Runner::default();
        let mut process = |stack| {
            let limits = Limits {
                stack,
                ..ample_limits(&program)
            };
            runner
                .run_warm(&program, b"", limits)
                .unwrap()
                .unwrap()
                .text()
        };
        // The same text may take turns as a source and as its reference, each with its own stack.
        let processes = [8, 16, 8, 16].map(|megabytes| process(megabytes << 20));
        assert_eq!(processes[..2], processes[2..]);
    }
}

fn compare_python(prelude: &str, cases: &[Case], pypy: bool) {
    let mut text = format!("{prelude}case = sys.stdin.buffer.raw.read(1)[0]\n");
    for (number, (_, _, statements)) in (b'A'..).zip(cases) {
        text += &format!(
            "if case == {number}:\n    {}\n",
            statements.replace('\n', "\n    ")
        );
    }
    compare(&build("a.py", &text, &recipe(pypy)), cases);
}

/// A program that never names threads runs on the host's own.
fn java() {
    compare_java(JAVA);
    let is_plain = |case: &&Case| !case.2.contains("Thread");
    compare_java(&Vec::from_iter(JAVA.iter().filter(is_plain).copied()));
}

fn compare_java(cases: &[Case]) {
    let branch =
        |(number, case): (u8, &Case)| format!("if (choice == {number}) {{ {} }}\n", case.2);
    let branches: String = (b'A'..).zip(cases).map(branch).collect();
    let text = format!(
        "import java.io.*;
        public class Main {{
            static int calls;
            static int down(int n) {{ return n == 0 ? 0 : down(n - 1) + 1; }}
            public static void main(String[] x) throws Exception {{
                PrintStream out = System.out;
                int choice = System.in.read();
                {branches}
            }}
        }}"
    );
    compare(&build("a.java", &text, &recipe(false)), cases);
}

/// Classes are used again only if they have neither a static variable nor an initialiser.
fn java_classes() {
    for (member, is_kept) in [
        ("static final int LIMIT = 9; int own;", true),
        ("static class Inner { static int calls; }", false),
        ("static final int[] CALLS = {0};", false),
    ] {
        let text = format!(
            "class Main {{ {member}
                public static void main(String[] x) {{ System.out.print(Main.class.hashCode()); }}
            }}"
        );
        let program = build("a.java", &text, &Recipe::default());
        let mut runner = Runner::default();
        let mut class = || {
            let warm = runner.run_warm(&program, b"", ample_limits(&program));
            warm.unwrap().unwrap().text()
        };
        assert_eq!(class() == class(), is_kept, "{member}");
    }
}

/// An older JDK must be as strict in a host as it is by itself.
fn java_25() {
    let jdk = BUILDER.toolchain(Language::Java, &Cancel::default());
    let release = jdk.unwrap().version.split(['.', '-']).next().unwrap();
    let compact = "import module java.base;
        int calls;
        void main() { IO.println(IO.readln(\"?\") + calls++); }";
    let refused = "class Main { void main() { System.out.print(1); } }";
    let (text, host) = match release.parse::<u32>().unwrap() {
        25.. => (compact, Serves),
        _ => (refused, MayDecline),
    };
    compare(
        &build("a.java", text, &recipe(false)),
        &[("first", host, ""), ("second", host, "")],
    );
}

fn kotlin() {
    let branch = |(number, case): (u8, &Case)| format!("{number} -> {{ {} }}\n", case.2);
    let branches: String = (b'A'..).zip(KOTLIN).map(branch).collect();
    let text = format!(
        "package a.b\nvar calls = 0\nfun main() {{ when (System.`in`.read()) {{ {branches} }} }}"
    );
    compare(&build("a.kt", &text, &recipe(false)), KOTLIN);
}

/// A host that hangs or floods is replaced, and one that only ran late goes on.
fn java_limits() {
    let text = "public class Main { public static void main(String[] x) throws Exception {
        int choice = System.in.read();
        while (choice == 'h') {}
        while (choice == 'f') System.out.print(new char[9999]);
        if (choice == 'l') Thread.sleep(300);
    } }";
    let program = build("a.java", text, &Recipe::default());
    let ample = ample_limits(&program);
    let brief = program
        .profile()
        .limits(Duration::from_millis(200), 1 << 20);
    let mut runner = Runner::default();
    let mut is_served = |case: &str, limits| {
        let warm = runner.run_warm(&program, case.as_bytes(), limits);
        warm.unwrap().is_some()
    };
    assert!(is_served("plain", ample));
    for case in ["hangs", "floods", "late"] {
        assert!(!is_served(case, brief), "{case}");
        assert!(is_served("plain", ample), "after {case}");
    }
}

/// A class loader cannot keep these from the host's own process.
fn java_that_needs_a_process() {
    for statement in [
        "Runtime.getRuntime().addShutdownHook(new Thread());",
        "new java.io.FileInputStream(java.io.FileDescriptor.in);",
    ] {
        let text =
            format!("class Main {{ public static void main(String[] x) {{ {statement} }} }}");
        assert!(
            !build("a.java", &text, &Recipe::default())
                .profile()
                .can_run_warm,
            "{statement}"
        );
    }
}

/// A run that passes a limit, however briefly, is not served, and the host goes on.
fn python_limits(pypy: bool) {
    let text = "import time
case = input()
if case == 'memory': len(case[0] * (100 << 20))
if case == 'output': print('x' * 2000)
while case == 'time' and time.thread_time() < 0.25: pass";
    let program = build("a.py", text, &recipe(pypy));
    let ample = ample_limits(&program);
    let cases = [
        (
            "memory",
            Limits {
                memory: 100 << 20,
                ..ample
            },
            Ending::OutOfMemory,
        ),
        (
            "output",
            Limits {
                output: 1000,
                ..ample
            },
            Ending::Flooded,
        ),
        (
            "time",
            Limits {
                cpu: Duration::from_millis(200),
                ..ample
            },
            Ending::OutOfTime,
        ),
    ];
    let mut runner = Runner::default();
    for (case, limits, ending) in cases {
        let input = case.as_bytes();
        assert!(
            runner
                .run_warm(&program, b"plain", ample)
                .unwrap()
                .is_some()
        );
        assert!(
            runner.run_warm(&program, input, limits).unwrap().is_none(),
            "{case}"
        );
        let fresh = runner.run(&program, Call::new(input, limits)).unwrap();
        assert_eq!(fresh.ending, ending);
    }
}

/// Neither a function nor a thread may go deeper than it could in a fresh process.
fn recursion() {
    let text = format!(
        "{PYTHON_PRELUDE}def solution(is_in_thread):
    depths = []
    thread = threading.Thread(target=lambda: depths.append(depth()))
    thread.start()
    thread.join()
    return depths[0] if is_in_thread else depth()"
    );
    let program = function(&text);
    let limits = ample_limits(&program);
    let mut runner = Runner::default();
    for input in [r#"{"flag": false}"#, r#"{"flag": true}"#].map(str::as_bytes) {
        let fresh = runner.run(&program, Call::new(input, limits)).unwrap();
        let warm = runner.run_warm(&program, input, limits).unwrap().unwrap();
        let [fresh, warm] = [fresh, warm].map(|run| run.text().trim().parse::<u32>().unwrap());
        assert!(warm <= fresh, "{warm} frames warm, and {fresh} fresh");
    }
}

/// Only some inputs may lead to a result that the judge could not serialise.
fn remarks() {
    let program = function("def solution(flag):\n    return {1}");
    let input = br#"{"flag": false}"#;
    let limits = ample_limits(&program);
    let mut runner = Runner::default();
    let fresh = runner.run(&program, Call::new(input, limits)).unwrap();
    let warm = runner.run_warm(&program, input, limits).unwrap().unwrap();
    assert_eq!(fresh.remarks.len(), 1);
    assert_eq!(warm.remarks, fresh.remarks);
}

/// Builds a Python function of one flag.
fn function(text: &str) -> Program {
    let scalar = |kind| Type {
        kind,
        dimensions: 0,
    };
    let function = Signature {
        name: "solution".into(),
        arguments: vec![("flag".into(), scalar(Kind::Bool))],
        result: scalar(Kind::Int),
    };
    let recipe = Recipe {
        function: Some(function),
        ..Recipe::default()
    };
    build("a.py", text, &recipe)
}
