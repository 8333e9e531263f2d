//! Sources that are deep, wide, broken or too long. A search that recursed would overflow the stack
//! on them, and one that took quadratic time would run for minutes.

use std::time::{Duration, Instant};

use banrye_syntax::Grammar::{self, C, Cpp, Java, JavaScript, Kotlin, Python, Rust};
use banrye_syntax::{Syntax, c, java, javascript, kotlin, python, rust};

const MANY: usize = 20_000;

/// Asks every question of a source, and gives it with every edit made.
fn read_in_every_way(syntax: &Syntax) -> String {
    let _ = (
        c::includes(syntax).count(),
        c::macros(syntax).count(),
        c::uses_long(syntax),
    );
    let _ = (java::import_packages(syntax, &["a"]), java::classes(syntax));
    let _ = (kotlin::package(syntax), kotlin::imports(syntax).count());
    let _ = (
        python::imports(syntax),
        rust::imported_roots(syntax).count(),
    );
    let _ = javascript::specifiers(syntax).count();
    let _ = syntax.functions();
    let edits = [
        syntax.leftovers("windows").edits,
        syntax.drop_trial_calls("f"),
        c::fill_arrays_by_call(syntax, &[1, 4], "fill"),
        java::unpackage(syntax, "own").map_or(Vec::new(), |it| it.edits),
    ];
    syntax.edited(edits.concat())
}

#[test]
fn depth_and_width_cost_time_in_proportion() {
    let nested =
        |open: &str, core: &str, close: &str| open.repeat(MANY) + core + &close.repeat(MANY);
    let numbered = |line: fn(usize) -> String| (0..MANY / 2).map(line).collect::<String>();
    let sources: [(Grammar, String); 10] = [
        (Python, format!("open({})", nested("(", "'d/a'", ")"))),
        (Python, format!("open({})", nested("", "'a'", " + 'b'"))),
        (Python, format!("{} = f", nested("[", "a", "]"))),
        (Python, nested("", "f", ".a()")),
        (Python, numbered(|n| format!("a{} = f(a{n})\n", n + 1))),
        (Python, numbered(|n| format!("p = p + 'd/{n}'\nopen(p)\n"))),
        (JavaScript, nested("a => ", "f(a, b)", "")),
        (JavaScript, nested("readFileSync(", "'d/a'", ")")),
        (Cpp, format!("void f() {}", nested("{", "long a;", "}"))),
        (Java, nested("class A {", "", "}")),
    ];
    for (grammar, text) in sources {
        let syntax = Syntax::parse(&text, grammar);
        assert!(syntax.is_understood(), "{:.40}", text);
        let start = Instant::now();
        read_in_every_way(&syntax);
        assert!(start.elapsed() < Duration::from_secs(10), "{:.40}", text);
    }
}

#[test]
fn a_source_that_is_cut_anywhere_keeps_its_lines() {
    let text = "package 가.b; import static 가.b.M.*;\n#define F(x) freopen(x \\\n \"/가\", \"r\")\n\
        class M { void f() { int v[n] = {\n0}; open('a/' +\n `${b}/나`); } }\nf(\n1)\n";
    for grammar in [C, Cpp, Java, Kotlin, Python, JavaScript, Rust] {
        for (cut, _) in text.char_indices() {
            for part in [&text[..cut], &text[cut..]] {
                let edited = read_in_every_way(&Syntax::parse(part, grammar));
                assert_eq!(edited.matches('\n').count(), part.matches('\n').count());
            }
        }
    }
}

#[test]
fn a_source_that_is_not_parsed_may_mention_whatever_its_text_holds() {
    let long = Syntax::parse("f()\n".repeat(1 << 19), Python);
    let stopped = Syntax::parse_until("f()", Python, &|| true);
    for syntax in [long, stopped] {
        assert!(!syntax.is_understood() && syntax.may_mention("f"));
        assert_eq!(read_in_every_way(&syntax), syntax.text());
    }
}

#[test]
fn a_source_that_is_not_parsed_still_has_its_includes() {
    let syntax = Syntax::parse_until("int a;\n #include \"b.h\"", Cpp, &|| true);
    let names: Vec<&str> = c::includes(&syntax).map(|it| it.name).collect();
    assert_eq!(names, ["b.h"]);
}
