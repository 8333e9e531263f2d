//! Warm hosts behave as fresh processes do.

use crate::desk::{Desk, Wrong, has, program};
use crate::report::Report;

const JAVA: &str = "import java.io.*; import java.util.*;\npublic class Main { static int calls; public static void main(String[] x) throws Exception {\n";
const READ: &str = "Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();";

#[test]
fn warm_and_cold_give_the_same_verdict_and_counterexample() {
    let is_warm = |name: &str| (name.ends_with(".py") || name.ends_with(".java")) && has(name);
    let right = [
        "castle.py",
        "castle.java",
        "maze.py",
        "maze.java",
        "ring.py",
        "ring.java",
    ]
    .map(|name| (name.to_owned(), program(name), "--cases 10"));
    let wrong = Wrong::all()
        .into_values()
        .map(|wrong| (wrong.from.clone(), wrong.text(), "--cases 3000"));
    for (name, text, length) in right
        .into_iter()
        .chain(wrong)
        .filter(|source| is_warm(&source.0))
    {
        let desk = Desk::new();
        let arguments = format!("{} {name} {length}", name.split('.').next().unwrap());
        let [warm, cold] =
            ["", "--cold"].map(|flag| desk.put(&name, &text).check(&format!("{arguments} {flag}")));
        let essence = |report: Report| {
            let input = report.counterexample.map(|found| found.input);
            (report.verdict, report.cases, input)
        };
        assert_eq!(essence(warm), essence(cold), "{text}");
    }
}

/// Each program is right, except that it adds 1 where `a` is 3. It must be caught there and nowhere else.
fn is_caught_only_where_wrong(name: &str, programs: &[String]) {
    for text in programs.iter().filter(|_| has(name) && has("a.c")) {
        let report = Desk::with_sum()
            .put(name, text)
            .expect(&format!("sum {name} --cases 500"), "wrong-answer");
        assert_eq!(report.counterexample().input, "3 1\n", "{text}");
        assert!(report.notes.is_empty(), "{text}: {report}");
    }
}

#[test]
fn python_starts_clean_and_ends_as_it_does_cold() {
    let answer = "lambda line: (lambda a, b: str(a + b + (a == 3)))(*map(int, line.split()))";
    let programs = [
        "print(f(open(0).read()))",
        "open('/dev/stdout', 'w').write(f(open('/dev/stdin').read()))",
        "out = open(1, 'w')\nout.write(f(input()))",
        "import math\nassert not hasattr(math, 'seen')\nmath.seen = 1\nprint(f(input()))",
        "import atexit\natexit.register(print, f(input()))",
        "import os\nprint(f(input()), flush=True)\nprint('lost')\nos._exit(0)",
        "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.001), print(f(input())))).start()",
        "if __name__ == '__main__':\n    print(f(input()))\n    exit()\nprint('unreached')",
        "import os\nprint(f(os.read(0, os.fstat(0).st_size)))",
    ];
    is_caught_only_where_wrong(
        "a.py",
        &programs.map(|text| format!("f = {answer}\n{text}\n")),
    );
}

#[test]
fn java_starts_clean_and_ends_as_it_does_cold() {
    let sum = "a + b + (a == 3 ? 1 : 0)";
    let programs = [
        format!("{READ} System.out.println({sum} + calls++); System.out.close();"),
        format!(
            "{READ} try {{ System.out.println({sum}); System.exit(0); }} finally {{ System.out.println(9); }}"
        ),
        format!(
            "{READ} new Thread(null, () -> System.out.println({sum}), \"deep\", 1 << 26).start();"
        ),
        format!(
            "{READ} Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println({sum})));"
        ),
        format!(
            "{} System.out.println({sum});",
            READ.replace("System.in", "new FileInputStream(FileDescriptor.in)")
        ),
    ];
    is_caught_only_where_wrong(
        "a.java",
        &programs.map(|text| format!("{JAVA}{text} }} }}")),
    );
}

#[test]
fn a_host_that_hangs_floods_or_dies_is_replaced() {
    let python = |fault: &str| {
        format!("import os\na, b = map(int, input().split())\nwhile a == 3: {fault}\nprint(a + b)")
    };
    let programs = [
        ("a.py", python("print('x' * 999)"), "output-limit"),
        ("a.py", python("os.abort()"), "runtime-error"),
        (
            "a.java",
            format!("{JAVA}{READ} while (a == 3) {{}} System.out.println(a + b); }} }}"),
            "time-limit",
        ),
        (
            "a.java",
            format!("{JAVA}{READ} System.out.println(a + b); System.exit(a == 3 ? 1 : 0); }} }}"),
            "runtime-error",
        ),
    ];
    for (name, text, verdict) in programs
        .into_iter()
        .filter(|source| has(source.0) && has("a.c"))
    {
        let report = Desk::with_sum()
            .put(name, text)
            .expect(&format!("sum {name} --cases 500"), verdict);
        assert!(report.counterexample().input.starts_with("3 "), "{report}");
    }
}
