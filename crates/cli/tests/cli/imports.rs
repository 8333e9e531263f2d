//! Sources that draw on other files, and on packages.

use crate::desk::{Desk, c_main, has, notes};
use crate::support::contains_all;

/// A problem with only a sample, so that nothing is built but the source.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("sum/1.in", "20 30\n").put("sum/1.out", "50\n");
    desk
}

#[test]
fn a_python_module_beside_the_source_is_supplied_and_remarked_on() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let text =
        "import queue, random, Main\nqueue.Queue(random.randint(1, 1))\nprint(Main.add(input()))";
    desk.put("a.py", text)
        .put("queue.py", "import unused\nraise SystemExit('shadowed')")
        .put("random.py", "raise SystemExit('shadowed')")
        .put("unused.py", "")
        .put("Main.py", "from lib.sums import add")
        .put(
            "lib/sums.py",
            "from .base import *\nadd = lambda s: sum(map(int, s.split()), START)",
        )
        .put("lib/base.py", "START = 0");
    let report = desk.expect("sum a.py", "pass");
    contains_all(
        &notes(&report),
        &["one file", "of Main.py, lib/base.py, lib/sums.py"],
    );
    assert!(!notes(&report).contains("unused"), "{report}");
    desk.put("lib/base.py", "START = 1")
        .expect("sum a.py", "wrong-answer");
}

#[test]
fn node_finds_the_files_and_packages_beside_the_source() {
    if !has("a.js") {
        return;
    }
    let desk = desk();
    desk.put("node_modules/fifty/index.js", "module.exports = 50")
        .put("100% #1/tools.js", "module.exports = require('fifty')")
        .put(
            "100% #1/a.js",
            "console.log(require('./tools') + require('fifty') - 50)",
        )
        .put(
            "100% #1/b.js",
            "import fifty from './tools.js'\nconsole.log(fifty)",
        );
    for name in ["a.js", "b.js"] {
        let report = desk.expect(&format!("sum 100%~#1/{name}"), "pass");
        contains_all(&notes(&report), &["one file", "tools"]);
    }
    desk.put("c.js", "require('./gone')")
        .expect("sum c.js", "runtime-error");
}

#[test]
fn a_package_that_this_machine_lacks_is_no_verdict() {
    let desk = desk();
    for (name, text, package) in [
        ("a.py", "import no_such.linalg", "no_such"),
        ("a.js", "require('no-such')", "no-such"),
        ("a.mjs", "import 'no-such'", "no-such"),
        ("a.cpp", "#include <no_such/all>", "no_such/all"),
        (
            "a.java",
            "import org.nosuch.Pair; class Main {}",
            "org.nosuch",
        ),
        ("a.rs", "use no_such::input; fn main() {}", "no_such"),
    ] {
        if has(name) {
            let run = desk.put(name, text).run(&format!("check sum {name}"));
            assert_eq!(run.status, 2, "{}{}", run.out, run.err);
            contains_all(&run.err, &[&format!("needs `{package}`"), "spelling"]);
        }
    }
    if has("a.c") {
        desk.put("a.c", "#include <studio.h>")
            .expect("sum a.c", "compile-error");
    }
}

#[test]
fn java_may_import_from_its_own_package() {
    let text = "package 첫째.날;
        import static 첫째.날.Main.Util.*;
        public class Main {
            static class Util { static int fifty() { return 50; } }
            public static void main(String[] x) { System.out.println(fifty()); }
        }";
    if has("a.java") {
        let report = desk().put("a.java", text).expect("sum a.java", "pass");
        contains_all(&notes(&report), &["`package`"]);
    }
}

#[test]
fn a_header_that_a_header_includes_is_part_of_the_build() {
    if !has("a.c") {
        return;
    }
    let desk = desk();
    desk.put(
        "a.c",
        format!("#include \"lib/a.h\"\n{}", c_main("a += EXTRA;")),
    )
    .put(
        "lib/a.h",
        "#pragma once\n#include \"b.h\"\n#include \"../lib/a.h\"",
    );
    for (extra, verdict) in [(0, "pass"), (1, "wrong-answer")] {
        desk.put("lib/b.h", format!("#define EXTRA {extra}"))
            .expect("sum a.c", verdict);
    }
}
