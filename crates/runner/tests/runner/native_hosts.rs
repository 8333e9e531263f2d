//! The hosts of C, C++ and JavaScript end and print as fresh processes do, or else do not serve.

use std::time::Duration;

use banrye_runner::{Allowance, Call, Ending, Language, Limits, Program, Recipe, Runner};
use libtest_mimic::Trial;

use crate::native_functions::recipe;
use crate::support::{ample_limits, build, trial};
use crate::warm::Host::{MayDecline, Serves};
use crate::warm::{Case, compare};

const CPP_PRELUDE: &str = "#include <cfenv>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <iostream>
#include <sys/mman.h>
#include <unistd.h>
using namespace std;
int calls, choice = cin.get(), zeros[30000000], given[100000] = {1};
thread_local int own = 2;
struct Last { ~Last() { cout << \"last\"; } } last;
__attribute__((noinline)) int dirt() {
    volatile char unset[1 << 20];
    int count = 0;
    for (int at = 0; at < 1000000; ++at) count += unset[at] != 0;
    return count;
}
int down(int n) { volatile int kept = n; return n == 0 ? 0 : down(n - 1) + kept % 2; }
";

#[rustfmt::skip]
const CPP: &[Case] = &[
    ("starts_clean", Serves, "cout << calls++ << rand() << open(\"/dev/null\", O_RDONLY);"),
    ("finds_its_globals_as_built", Serves, "cout << zeros[15000000]++ << given[0]++ << given[50000]++ << own++ << errno;"),
    ("finds_a_blank_heap", Serves, "for (int size : {64, 99999, 99999, 1 << 22}) cout << ((volatile int*)malloc(size))[size / 8]++;"),
    ("finds_nothing_mapped", Serves, "cout << (mmap((void*)(1L << 36), 1, PROT_READ, MAP_PRIVATE, 0, 0) == (void*)(1L << 36));"),
    ("finds_its_environment", Serves, "cout << !getenv(\"SEEN\") << ++*getenv(\"NO_COLOR\"); setenv(\"SEEN\", \"\", 1);"),
    ("finds_rounding_as_it_was", Serves, "cout << fegetround(); fesetround(FE_UPWARD);"),
    ("maps_its_input", Serves, "cout << (char*)mmap(0, 2, PROT_READ, MAP_PRIVATE, 0, 0);"),
    ("reopens_its_input", Serves, "freopen(\"/dev/stdin\", \"r\", stdin); putchar(getchar());"),
    ("mixes_its_buffers", Serves, "ios::sync_with_stdio(false); printf(\"1\"); cout << 2; puts(\"3\");"),
    ("runs_atexit", Serves, "atexit([] { puts(\"1\"); }); exit(259);"),
    ("exits_without_flushing", Serves, "puts(\"1\"); fflush(stdout); puts(\"2\"); _Exit(0);"),
    ("closes_its_output", Serves, "puts(\"1\"); fclose(stdout);"),
    ("runs_a_command", Serves, "system(\"echo 1\");"),
    ("recurses_deeply", Serves, "cout << down(1000000);"),
    ("finds_a_blank_stack", Serves, "cout << dirt();"),
    ("writes_far_past_an_array", MayDecline, "for (volatile char* at = (char*)malloc(1 << 20);; ++at) *at = 1;"),
    ("throws", MayDecline, "cout << 1 << endl; throw 1;"),
    ("leaves_a_process", MayDecline, "if (fork() == 0) { sleep(1); puts(\"late\"); }"),
    ("goes_on_after_those", Serves, "cout << calls;"),
];

const JAVASCRIPT_PRELUDE: &str = "#!/usr/bin/env node
const fs = require('fs'), readline = require('node:readline'), log = console.log;
const first = Buffer.alloc(1);
fs.readSync(0, first, 0, 1);
";

#[rustfmt::skip]
const JAVASCRIPT: &[Case] = &[
    ("starts_clean", Serves, "log(typeof leak, [].seen, process.env.SEEN); leak = Array.prototype.seen = process.env.SEEN = 1;"),
    ("is_the_main_module", Serves, "log(require.main === module, this === exports, process.argv.length, global === globalThis);"),
    ("reads_descriptor_0", Serves, "log([fs.readFileSync(0, 'utf8'), fs.readFileSync(0).length]);"),
    ("opens_the_device", Serves, "log([fs.readFileSync('/dev/stdin', { encoding: 'utf-8' })]);"),
    ("formats", Serves, "log('%d한', 1n, -0, [[1, [2, [3]]], 'a'], new Map([[1, new Set()]]), { a: null }, new (class A {})());"),
    ("reads_lines", Serves, "readline.createInterface({ input: process.stdin, output: process.stdout }).on('line', (it) => log([it])).on('close', () => { log(2); process.exit(); }); log(1);"),
    ("asks", Serves, "const lines = readline.createInterface(process.stdin, process.stdout); lines.question('?', () => lines.close());"),
    ("awaits_lines", Serves, "(async () => { for await (const it of readline.createInterface({ input: process.stdin })) log([it]); log(1); })();"),
    ("listens", Serves, "process.stdin.setEncoding('utf8').on('data', (it) => log([it])).on('end', () => log(1));"),
    ("keeps_the_order_of_tasks", Serves, "setTimeout(log, 5, 4); Promise.resolve(3).then(log); process.nextTick(log, 2); log(1);"),
    ("exits_early", Serves, "setInterval(log, 1, 3); try { log(1); process.exit(3); } finally { log(2); }"),
    ("exits_while_it_reads", Serves, "process.stdin.on('data', log); process.exit();"),
    ("sets_its_status", Serves, "process.exitCode = 4; process.stdout.write('1'); console.error(2);"),
    ("throws", Serves, "setTimeout(log, 1, 2); log(1); null.x;"),
    ("rejects", Serves, "(async () => { log(1); throw 0; })();"),
    ("writes_a_number", MayDecline, "process.stdout.write(1);"),
    ("exits_below_zero", MayDecline, "process.exit(-1);"),
    ("prints_at_its_exit", MayDecline, "try { process.on('exit', () => log(1)); } catch {}"),
    ("looks_for_a_global", MayDecline, "log(typeof structuredClone);"),
    ("looks_for_a_member", MayDecline, "log('table' in console);"),
    ("loads_another_module", MayDecline, "try { log(require('os').EOL); } catch {}"),
    ("overwrites_its_output", MayDecline, "log(123); fs.writeFileSync('/dev/stdout', '4');"),
    ("goes_on_after_those", Serves, "log(1);"),
];

pub fn trials() -> Vec<Trial> {
    let mut tests: Vec<(&str, Language, fn())> = vec![
        ("javascript", Language::JavaScript, javascript),
        ("javascript_limits", Language::JavaScript, javascript_limits),
        (
            "javascript_function",
            Language::JavaScript,
            javascript_function,
        ),
        (
            "javascript_modules",
            Language::JavaScript,
            javascript_modules,
        ),
    ];
    if cfg!(all(
        target_os = "linux",
        target_env = "gnu",
        target_pointer_width = "64"
    )) {
        tests.extend([
            ("cpp", Language::Cpp, cpp as fn()),
            ("cpp_threads", Language::Cpp, cpp_threads),
            ("c_limits", Language::C, c_limits),
            ("c_function", Language::C, c_function),
            ("hopeless_host", Language::C, hopeless_host),
        ]);
    }
    let named = |(name, language, test)| trial(&format!("warm::{name}"), language, test);
    tests.into_iter().map(named).collect()
}

fn branches(choice: &str, cases: &[Case]) -> String {
    let branch =
        |(number, case): (u8, &Case)| format!("if ({choice} == {number}) {{ {} }}\n", case.2);
    (b'A'..).zip(cases).map(branch).collect()
}

fn cpp() {
    let text = format!("{CPP_PRELUDE}int main() {{\n{}}}", branches("choice", CPP));
    compare(&build("a.cpp", &text, &Recipe::default()), CPP);
}

/// Such a program is linked dynamically.
fn cpp_threads() {
    let text = "#include <cstdio>\n#include <thread>
        int main() { std::thread([] { putchar(getchar()); }).join(); }";
    let cases = [("starts_a_thread", Serves, "")];
    compare(&build("a.cpp", text, &Recipe::default()), &cases);
}

fn javascript() {
    let text = format!("{JAVASCRIPT_PRELUDE}{}", branches("first[0]", JAVASCRIPT));
    compare(&build("a.js", &text, &Recipe::default()), JAVASCRIPT);
}

/// On the inputs `m`, `o` and `t` the program passes 100 MB, prints 2,000 bytes, and never ends.
/// None of these runs is served, and the next is.
fn check_limits(program: &Program) {
    let ample = ample_limits(program);
    let brief = program
        .profile()
        .limits(Duration::from_millis(200), ample.output);
    let mut runner = Runner::default();
    for (input, limits, ending) in [
        (
            b"m",
            Limits {
                memory: 100 << 20,
                ..ample
            },
            Ending::OutOfMemory,
        ),
        (
            b"o",
            Limits {
                output: 1000,
                ..ample
            },
            Ending::Flooded,
        ),
        (b"t", brief, Ending::OutOfTime),
    ] {
        let patient = Limits {
            cpu: ample.cpu,
            wall: ample.wall,
            ..limits
        };
        let mut is_served =
            |input, limits| runner.run_warm(program, input, limits).unwrap().is_some();
        assert!(is_served(b"p", patient), "before {ending:?}");
        assert!(!is_served(input, limits), "{ending:?}");
        assert!(is_served(b"p", patient), "after {ending:?}");
        let limits = Limits {
            wall: ample.wall,
            ..limits
        };
        let fresh = runner.run(program, Call::new(input, limits)).unwrap();
        assert_eq!(fresh.ending, ending);
    }
}

/// The program's names are those of calls that a host needs.
fn c_limits() {
    let text = "#include <stdio.h>
        volatile char fork[110 << 20];
        int read(void) { return getchar(); }
        int main(void) {
            volatile int close = read();
            if (close == 'm') for (int at = 0; at < sizeof fork; at += 4096) fork[at] = 1;
            if (close == 'o') printf(\"%2000d\", 1);
            while (close == 't') {}
        }";
    check_limits(&build("a.c", text, &Recipe::default()));
}

fn javascript_limits() {
    let text = "const choice = require('fs').readFileSync(0, 'utf8');
        if (choice == 'm') new Uint8Array(70 << 20).fill(1);
        if (choice == 'o') console.log('x'.repeat(2000));
        if (choice == 'h') Array.from({ length: 60 }, () => Array(1e5).fill(0.5));
        while (choice == 't') {}";
    check_limits(&build("a.js", text, &Recipe::default()));

    let limits = Allowance {
        megabytes: 16,
        ..Allowance::default()
    };
    let program = build(
        "a.js",
        text,
        &Recipe {
            limits,
            ..Recipe::default()
        },
    );
    let limits = ample_limits(&program);
    let mut runner = Runner::default();
    assert!(runner.run_warm(&program, b"h", limits).unwrap().is_none());
    let fresh = runner.run(&program, Call::new(b"h", limits)).unwrap();
    assert_eq!(fresh.ending, Ending::OutOfMemory);
}

/// The function prints, and adds its argument to a global.
fn check_function(name: &str, text: &str) {
    let program = build(name, text, &recipe("int", &["int"], None));
    let mut runner = Runner::default();
    for number in [100, 2] {
        let input = format!(r#"{{"a": {number}}}"#);
        let warm = runner.run_warm(&program, input.as_bytes(), ample_limits(&program));
        assert_eq!(warm.unwrap().unwrap().text(), format!("{number}\n"));
    }
}

fn c_function() {
    check_function(
        "a.c",
        "int sum; int f(int a) { puts(\"1\"); return sum += a; }",
    );
}

fn javascript_function() {
    check_function(
        "a.js",
        "let sum = 0; const f = (a) => (console.log(1), (sum += a));",
    );
}

fn javascript_modules() {
    for text in ["import 'fs';", "import('fs').catch(() => {});"] {
        let program = build("a.js", text, &Recipe::default());
        assert!(!program.profile().can_run_warm, "{text}");
    }
}

/// A host that has never been of use is given up, and one that has is not.
fn hopeless_host() {
    let text = "int main(void) { if (getchar() == 'a') abort(); }";
    let program = build("a.c", text, &Recipe::default());
    let limits = ample_limits(&program);
    for (first, is_kept) in [(b"a", false), (b"p", true)] {
        let mut runner = Runner::default();
        let mut is_served = |input| runner.run_warm(&program, input, limits).unwrap().is_some();
        assert_eq!(is_served(first), is_kept);
        assert!((0..30).all(|_| !is_served(b"a")));
        assert_eq!(is_served(b"p"), is_kept);
    }
}
