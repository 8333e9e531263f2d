//! Names, imports and declarations.

use banrye_syntax::{Grammar, Syntax, c, java, javascript, kotlin, python, rust};

#[test]
fn names_are_in_code_and_in_macros_but_not_in_comments_or_strings() {
    let text = "// a\n#define b(c) d(\"e\")\nint 풀이 = 'f'; /* g */";
    let syntax = Syntax::parse(text, Grammar::Cpp);
    assert_eq!(Vec::from_iter(syntax.names()), ["b", "c", "d", "풀이"]);
    assert!(syntax.may_mention("풀이") && !syntax.may_mention("a"));
    let edited = syntax.edited(syntax.rename("d", "dd"));
    assert_eq!(edited, text.replace(" d(", " dd("));
}

#[test]
fn only_a_long_by_itself_is_narrow() {
    for (text, is_narrow) in [
        ("long sum;", true),
        ("vector<long> a;", true),
        ("#define L long\n", true),
        ("#define L long long\n", false),
        (
            "unsigned long long a; long double b; int longest; // long",
            false,
        ),
    ] {
        let syntax = Syntax::parse(text, Grammar::Cpp);
        assert_eq!(c::uses_long(&syntax), is_narrow, "{text}");
    }
}

#[test]
fn directives_are_found_wherever_they_stand() {
    let text = "/*\n#include <no>\n*/\n# include<a/b.h>\nint v[] = {\n#include \"c\"\n#define M(x) x\n};\n#define N\n";
    let syntax = Syntax::parse(text, Grammar::Cpp);
    let includes: Vec<_> = c::includes(&syntax)
        .map(|it| (it.name, it.is_quoted))
        .collect();
    assert_eq!(includes, [("a/b.h", false), ("c", true)]);
    assert_eq!(Vec::from_iter(c::macros(&syntax)), ["M", "N"]);
}

#[test]
fn only_an_outermost_definition_defines_a_type() {
    for (text, is_defined) in [
        ("struct Node { Node* next; };", true),
        ("typedef struct Node { int val; } N;", true),
        ("class Node final : Base {};", true),
        ("using Node = Own; int f() {}", true),
        ("typedef Own Node;", true),
        ("char c = '{'; auto s = \"{\"; struct Node {};", true),
        ("/* struct Node { int val; }; */ Node* f();", false),
        ("struct Node; struct Node* f(struct Node* a) {}", false),
        ("class Solution { struct Node {}; };", false),
    ] {
        let syntax = Syntax::parse(text, Grammar::Cpp);
        assert_eq!(c::defines_type(&syntax, "Node"), is_defined, "{text}");
    }
}

#[test]
fn a_function_is_told_from_a_method() {
    for (text, is_method, pointers) in [
        ("class A { int f(int n) { rep(i, n) {} } };", true, None),
        ("struct A { int f(); }; int A::f() {}", true, None),
        ("class A {}; int* f(int a[], int n) {}", false, Some(1)),
        ("int f(void) {} class A { int f() {} };", true, Some(0)),
        ("int g() { return f(1); }", false, None),
    ] {
        let syntax = Syntax::parse(text, Grammar::Cpp);
        assert_eq!(c::may_have_member(&syntax, "A", "f"), is_method, "{text}");
        let parameters = c::parameters(&syntax, "f");
        let count = parameters.map(|all| all.iter().filter(|it| it.is_pointer).count());
        assert_eq!(count, pointers, "{text}");
    }
}

#[test]
fn only_the_arrays_on_the_given_lines_are_filled_by_a_call() {
    let text = "void f() { int a[N] = {0};\nint b = {0}, v[2][n] = {1,}; }";
    let syntax = Syntax::parse(text, Grammar::Cpp);
    let call = "fill(&v[0][0], sizeof v / sizeof v[0][0], {1,})";
    assert_eq!(
        syntax.edited(c::fill_arrays_by_call(&syntax, &[2], "fill")),
        text.replace(" = {1,}", &format!(", *v_is_filled = ({call}, nullptr)"))
    );
}

#[test]
fn javas_classes_are_found_even_where_the_grammar_lags() {
    let classes = r#"class A { String s = "class X {"; char c = '{'; public class B { int f() { g(); } } }
        @Deprecated public final class 풀이<T> { static void main(String[] a) { NEW } }"#;
    for (new, is_understood) in [("", true), ("match a with { case -> -> }", false)] {
        let syntax = Syntax::parse(classes.replace("NEW", new), Grammar::Java);
        assert_eq!(syntax.is_understood(), is_understood);
        let outline: Vec<_> = (java::classes(&syntax).iter())
            .map(|class| (class.name.unwrap(), class.is_public, class.methods[0]))
            .collect();
        assert_eq!(outline, [("A", false, "f"), ("풀이", true, "main")]);
    }
    let compact = "import module java.base;\nrecord P(int x) {}\nvoid main() {}";
    let syntax = Syntax::parse(compact, Grammar::Java);
    assert_eq!(java::classes(&syntax)[0].name, None);
}

#[test]
fn imports_are_added_after_the_package_and_move_no_line() {
    let syntax = Syntax::parse("package a.b;\nclass A {}", Grammar::Java);
    let edited = syntax.edited([java::import_packages(&syntax, &["c"])]);
    assert_eq!(edited, "package a.b;import c.*; \nclass A {}");

    let text = "@file:JvmName(\"A\")\npackage a.b\nimport c.*\nimport d.E as F\nobject A\n";
    let syntax = Syntax::parse(text, Grammar::Kotlin);
    assert_eq!(kotlin::package(&syntax), Some("a.b"));
    assert_eq!(Vec::from_iter(kotlin::imports(&syntax)), ["c.*", "d.E"]);
    assert!(syntax.declares_class("A") && !syntax.declares_class("F"));
    let edited = syntax.edited([kotlin::add_imports(&syntax, &["g.*".into()])]);
    assert_eq!(edited, text.replace("import c", "import g.*; import c"));
}

#[test]
fn a_package_is_removed_unless_the_source_reaches_itself_through_it() {
    let unpackaged = |text: &str| {
        let syntax = Syntax::parse(text, Grammar::Java);
        java::unpackage(&syntax, "own").map(|it| (syntax.edited(it.edits), it.is_renamed))
    };
    assert_eq!(unpackaged("// package a;\nclass M {}"), None);
    assert_eq!(
        unpackaged("package 백준.\n골드;import 백준.골드.Other;import java.util.*;class M {}"),
        Some(("\nimport java.util.*;class M {}".into(), false))
    );
    assert_eq!(
        unpackaged(
            "package a.b;import static a.b.M.U.*;import a.b.*;class M { a.b.M m = x.a.b.M; }"
        ),
        Some((
            "package own;import static own.M.U.*;class M { own.M m = x.a.b.M; }".into(),
            true
        ))
    );
}

#[test]
fn pythons_imports_are_found_at_any_depth() {
    let text =
        "import a.b as c, d\ndef f():\n  from ..e import g as h\n'import no'\nfrom . import i";
    let syntax = Syntax::parse(text, Grammar::Python);
    let imports: Vec<_> = (python::imports(&syntax).iter())
        .map(|import| ".".repeat(import.level) + &import.path.join("."))
        .collect();
    assert_eq!(imports, ["a.b", "d", "..e", "..e.g", ".", ".i"]);
}

#[test]
fn only_a_declaration_of_the_encoding_is_emptied() {
    for (text, edited) in [
        (
            "#!/bin/python\n# -*- coding: cp949 -*-\na",
            "#!/bin/python\n#\na",
        ),
        ("'''\n# coding: a'''", "'''\n# coding: a'''"),
    ] {
        let syntax = Syntax::parse(text, Grammar::Python);
        assert_eq!(
            syntax.edited(python::drop_encoding_declaration(&syntax)),
            edited
        );
    }
}

#[test]
fn javascripts_modules_are_told_from_its_scripts() {
    let script = Syntax::parse(
        "require('./a'); import('b'); x.require('c'); `\nexport d`",
        Grammar::JavaScript,
    );
    let module = Syntax::parse("import{e}from'./e'", Grammar::JavaScript);
    assert_eq!([&script, &module].map(javascript::is_module), [false, true]);
    let specifiers: Vec<_> = (javascript::specifiers(&script)
        .chain(javascript::specifiers(&module)))
    .map(|it| (it.text(), it.is_required))
    .collect();
    assert_eq!(specifiers, [("./a", true), ("b", false), ("./e", false)]);
}

#[test]
fn rusts_crates_are_the_roots_of_its_imports() {
    let text = "use a::{b, c}; use ::d::e as f; use crate::g; extern crate h;";
    let syntax = Syntax::parse(text, Grammar::Rust);
    assert_eq!(
        Vec::from_iter(rust::imported_roots(&syntax)),
        ["a", "d", "h"]
    );
}

#[test]
fn a_lambda_that_is_only_called_is_passed_to_itself() {
    let rewritten = |body: &str| {
        let syntax = Syntax::parse(format!("int m() {{ {body} }} int n = f();"), Grammar::Cpp);
        syntax.edited(c::pass_lambdas_to_themselves(&syntax))
    };
    assert_eq!(
        rewritten("f(); auto f = [&](this auto&& g) -> int { return g() + x.g(); }; { f(); }"),
        "int m() { f(); auto f = [&]( auto&& g) -> int { return g(g) + x.g(); }; { f(f); } } int n = f();"
    );
    assert_eq!(
        rewritten("auto f = [](this auto f, int n) { f(f(n)); }; f({});"),
        "int m() { auto f = []( auto f, int n) { f(f, f(f, n)); }; f(f, {}); } int n = f();"
    );
    for body in [
        "auto f = [](this auto f) {}; sort(f);",
        "auto f = [](this auto g) { h(g); };",
        "auto f = [](this auto g) { g(); }();",
        "function<void()> f = [](this auto g) { g(); };",
        "auto f = [](this auto g) { { { g(",
    ] {
        assert!(rewritten(body).contains(body), "{body}");
    }
}
