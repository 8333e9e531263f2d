//! Checks use the warm hosts, and find through them what fresh processes would.
//!
//! The runner's own tests compare single runs, for each way in which a program can end.

use crate::desk::{Desk, has};

fn java(statements: &str) -> String {
    format!(
        "public class Main {{ public static void main(String[] x) throws Exception {{
            java.util.Scanner in = new java.util.Scanner(System.in);
            int a = in.nextInt(), b = in.nextInt();
            {statements}
        }} }}"
    )
}

fn python(statements: &str) -> String {
    format!("import os, sys\na, b = map(int, input().split())\n{statements}\n")
}

/// The program is right on the sample, and on other inputs only while it runs in a host.
fn passes_only_warm(name: &str, text: &str) {
    if has(name) && has("a.c") {
        let desk = Desk::with_sum();
        desk.put(name, text);
        // Under this limit, no stall of the machine makes a host hand an input over.
        let check = format!("sum {name} --cases 20 --time-limit 30");
        desk.expect(&check, "pass");
        desk.expect(&format!("{check} --cold"), "wrong-answer");
    }
}

#[test]
#[cfg(unix)]
fn python_is_hunted_in_a_host() {
    let text = python("print(a + b if a == 20 or 'banrye_host' in sys.modules else 0)");
    passes_only_warm("a.py", &text);
}

#[test]
fn java_is_hunted_in_a_host() {
    let text = java(
        "boolean isWarm = Main.class.getClassLoader() != ClassLoader.getSystemClassLoader();
        System.out.println(a == 20 || isWarm ? a + b : 0);",
    );
    passes_only_warm("a.java", &text);
}

/// The file that it names is not opened at the judge, and does not keep it from a host.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
fn c_is_hunted_in_a_host() {
    let text = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin);
        #endif
            int a, b;
            scanf("%d %d", &a, &b);
            printf("%d", a == 20 || getenv("BANRYE_HOST") ? a + b : 0);
        }"#;
    passes_only_warm("a.c", text);
}

#[test]
fn javascript_is_hunted_in_a_host() {
    let text = "const file = process.platform === 'solaris' ? 'input.txt' : 0;
        const [a, b] = require('fs').readFileSync(file, 'utf8').split(' ').map(Number);
        console.log(a == 20 || new Error().stack.includes('host.cjs') ? a + b : 0);";
    passes_only_warm("a.js", text);
}

/// The program fails only where `a` is 3. It must be caught there and nowhere else.
fn is_caught_at_three(name: &str, text: &str, verdict: &str) {
    if has(name) && has("a.c") {
        let report = Desk::with_sum().put(name, text).expect(
            &format!("sum {name} --cases 500 --memory-limit 16"),
            verdict,
        );
        assert_eq!(report.counterexample().input, "3 1\n", "{report}");
        assert!(report.notes.is_empty(), "{report}");
    }
}

#[test]
fn bytes_that_java_never_flushes_are_lost() {
    let text = java(
        "if (a != 3) System.out.println(a + b);
        else for (char digit : (\"\" + (a + b)).toCharArray()) System.out.write(digit);",
    );
    is_caught_at_three("a.java", &text, "wrong-answer");
}

#[test]
fn a_short_peak_of_pythons_memory_counts() {
    let text = python("if a == 3: len(b'x' * (a * 22 << 20))\nprint(a + b)");
    is_caught_at_three("a.py", &text, "memory-limit");
}

#[test]
fn a_hunt_goes_on_past_a_flood_or_a_crash() {
    for (fault, verdict) in [
        ("print('x' * 99999)", "output-limit"),
        ("os.abort()", "runtime-error"),
    ] {
        let text = python(&format!("while a == 3: {fault}\nprint(a + b)"));
        is_caught_at_three("a.py", &text, verdict);
    }
}
