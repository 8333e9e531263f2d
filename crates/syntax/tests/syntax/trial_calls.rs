//! Trial calls. In each text, the lines that must be dropped start with `-`.

use banrye_syntax::{Grammar, Syntax};

#[track_caller]
fn drops(grammar: Grammar, marked: &str) {
    let lines: Vec<&str> = marked
        .lines()
        .map(|it| it.trim_start_matches('-'))
        .collect();
    let syntax = Syntax::parse(lines.join("\n") + "\n", grammar);
    assert!(syntax.is_understood(), "{marked}");
    let edited = syntax.edited(syntax.drop_trial_calls("f"));
    assert!(Syntax::parse(&edited, grammar).is_understood(), "{edited}");
    let remarked: Vec<String> = (lines.iter().zip(edited.lines()))
        .map(|(&old, new)| match new {
            _ if new == old => old.into(),
            "" | "pass" | "(" | ")" | ";" => format!("-{old}"),
            _ => new.into(),
        })
        .collect();
    assert_eq!(remarked.join("\n"), marked);
}

#[test]
fn every_statement_that_depends_on_the_function_is_dropped() {
    for text in [
        "f = lambda: f(1)\n-print(f(\n-2))\n-if x:\n-  f(3)\nprint(4)\n-f(5)",
        "def f(a): return a\ntests = [1]\n-for t in tests:\n-  assert f(t)\n-print(*map(f, tests))",
        "import sys\ndef f(): sys.stdout.write('')\n-sys.stdout.write(f())",
    ] {
        drops(Grammar::Python, text);
    }
    for text in [
        "function f(a) { return a }\n-f([1, 2])\n-  .forEach(x => console.log(x));",
        "-console.log(f(1));\nconst g = 1;\nfunction f() { console.log(g) }\n-f.apply(null, [1])",
        "const f = () => 1;\n-(function () { f() })();\n-module.exports = f;",
    ] {
        drops(Grammar::JavaScript, text);
    }
}

#[test]
fn dependence_passes_through_names() {
    for text in [
        "def f(a):\n  result = a\n  return result\n-result = f(1)\n-first, _ = result\n-print(first)",
        "-def test(): show(f(1))\ndef f(a): return a\n-test()",
        "def f(a): return a\n-def show(): print(r)\n-r = f(1)\n-show()",
    ] {
        drops(Grammar::Python, text);
    }
    let text = "function f() { let r = 1; return r }\n-const r = f();\n-console.log({ r });";
    drops(Grammar::JavaScript, text);
}

#[test]
fn what_the_function_needs_is_kept() {
    for text in [
        "def f(a): return a\nf = cache(f)\n-f(1)",
        "def f(a): return fast(a)\nfast = cache(f)",
        "def f(a): return f.memo\nf.memo = {}\nf.memo.update({})\nsetattr(f, 'b', 1)",
        "table = []\ndef f(a): return table\nfor i in range(9): table.append(f(i))",
        "def f(a): return t\ndef fill():\n  global t\n  t = 1\n  f(0)\ndef go(): fill()\ngo()",
        "def f(a): return a\n-for i in x: f(i)\nfor i in x: prepare(i)",
        "def f(a): return a\nn = 1\nprepare(n)\n-n = f(n)",
        "from tools import f\nx.f(f=1)",
        "class S:\n  def f(self): pass\nf = S().f",
    ] {
        drops(Grammar::Python, text);
    }
    for text in [
        "let f = a => a;\nf = memoize(f);\nObject.assign(f, { memo: 1 });",
        "export function f() { return n }\nconst n = 1, r = f();",
        "const t = [];\nfunction f() { return t }\nt[0] = f();",
    ] {
        drops(Grammar::JavaScript, text);
    }
}

#[test]
fn statements_that_share_a_line_stay_apart() {
    let dropped = |grammar, text| {
        let syntax = Syntax::parse(text, grammar);
        syntax.edited(syntax.drop_trial_calls("f"))
    };
    assert_eq!(
        dropped(Grammar::Python, "a(); f(\n1); b()"),
        "a(); (\n); b()"
    );
    assert_eq!(
        dropped(Grammar::JavaScript, "a\nf();[b] = c"),
        "a\n;[b] = c"
    );
}

#[test]
fn nothing_is_dropped_from_a_source_that_is_not_understood() {
    let syntax = Syntax::parse("def f(): return $\nf()", Grammar::Python);
    assert_eq!(syntax.drop_trial_calls("f"), []);
}
