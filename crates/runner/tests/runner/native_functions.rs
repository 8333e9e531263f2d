//! Functions in LeetCode's form, in C, C++ and JavaScript.

use std::fs;

use banrye_runner::{
    BuildError, Call, Cancel, Ending, Form, Judge, Language, Outcome, Program, Recipe, Remark,
    RunError, Runner, Source,
};
use banrye_text::signature::{Kind, Signature, Type};
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{BUILDER, ample_limits, build, trial};

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, Language, fn()); 13] = [
        ("cpp_nodes", Language::Cpp, cpp_nodes),
        ("cpp_own_nodes", Language::Cpp, cpp_own_nodes),
        ("cpp_forms", Language::Cpp, cpp_forms),
        (
            "cpp_of_a_recent_clang",
            Language::Cpp,
            cpp_of_a_recent_clang,
        ),
        ("c_nodes", Language::C, c_nodes),
        ("c_arrays", Language::C, c_arrays),
        ("c_prototypes", Language::C, c_prototypes),
        ("javascript_nodes", Language::JavaScript, javascript_nodes),
        ("javascript_forms", Language::JavaScript, javascript_forms),
        ("javascript_libraries", Language::JavaScript, libraries),
        ("javascript_conversions", Language::JavaScript, conversions),
        ("javascript_traces", Language::JavaScript, traces),
        ("javascript_packages", Language::JavaScript, packages),
    ];
    let named = |(name, language, test)| trial(&format!("functions::{name}"), language, test);
    tests.map(named).into()
}

/// A recipe for `f`, from types such as `int[][]`. Its arguments are called `a`, `b` and so on.
pub fn recipe(result: &str, arguments: &[&str], judge: Option<Judge>) -> Recipe {
    let of_name = |name: &str| Type {
        kind: match name.trim_end_matches("[]") {
            "int" => Kind::Int,
            "bool" => Kind::Bool,
            "char" => Kind::Char,
            "string" => Kind::String,
            "ListNode" => Kind::ListNode,
            "TreeNode" => Kind::TreeNode,
            "void" => Kind::Void,
            other => panic!("{other} is no type"),
        },
        dimensions: name.matches("[]").count(),
    };
    let names = ('a'..).map(String::from);
    let function = Signature {
        name: "f".into(),
        arguments: names.zip(arguments.iter().map(|it| of_name(it))).collect(),
        result: of_name(result),
    };
    Recipe {
        function: Some(function),
        judge,
        ..Recipe::default()
    }
}

/// Runs it in a fresh process, and holds its host to the same.
fn run(program: &Program, arguments: &Value) -> Result<Outcome, RunError> {
    let input = arguments.to_string();
    let mut limits = ample_limits(program);
    limits.output = 8 << 20;
    let mut runner = Runner::default();
    let fresh = runner.run(program, Call::new(input.as_bytes(), limits))?;
    if let Some(warm) = runner.run_warm(program, input.as_bytes(), limits)? {
        assert_eq!((warm.ending, warm.text()), (fresh.ending, fresh.text()));
    }
    Ok(fresh)
}

fn answer(program: &Program, arguments: &Value) -> Value {
    let outcome = run(program, arguments).unwrap();
    assert_eq!(outcome.ending, Ending::Exited(0), "{}", outcome.errors);
    serde_json::from_slice(&outcome.output).unwrap()
}

fn refusal(name: &str, text: &str, recipe: &Recipe) -> BuildError {
    let source = Source::from_text(name, text);
    let built = BUILDER.build(&source, recipe, &Cancel::default());
    built.err().expect("it is refused")
}

/// `lists` gives back its array of lists, and on `b` leads the last node of the first to its second.
/// `tree` leaves its tree alone if `b` is 0. On 1 the root's right subtree becomes its left one as
/// well, and on 2 its left child leads back to it.
fn check_nodes(name: &str, lists: &str, tree: &str) {
    let judge = Some(Judge::Leetcode);
    let fails = |program: &Program, arguments: Value, reason: &str| {
        let outcome = run(program, &arguments).unwrap();
        assert_eq!(outcome.ending, Ending::Exited(1));
        assert_eq!(outcome.errors.trim(), reason);
    };
    let long = Vec::from_iter(0..100_000);

    let program = build(
        name,
        lists,
        &recipe("ListNode[]", &["ListNode[]", "bool"], judge),
    );
    assert_eq!(program.profile().remarks, []);
    for a in [json!([]), json!([[], [-1], [1, 2, 3]]), json!([long])] {
        assert_eq!(answer(&program, &json!({"a": a, "b": false})), a);
    }
    for a in [json!([[1, 2]]), json!([[1, 2, 3, 4]]), json!([long])] {
        fails(&program, json!({"a": a, "b": true}), "the list has a cycle");
    }

    let program = build(name, tree, &recipe("void", &["TreeNode", "int"], judge));
    let deep = Vec::from_iter(long.iter().flat_map(|&it| [None, Some(it)]).skip(1));
    for a in [json!([]), json!([0, -1, 2, null, 3, 4]), json!(deep)] {
        assert_eq!(answer(&program, &json!({"a": a, "b": 0})), a);
    }
    let shared = answer(&program, &json!({"a": [1, null, 2, 3], "b": 1}));
    assert_eq!(shared, json!([1, 2, 2, 3, null, 3]));
    let arguments = json!({"a": [1, 2, 3, 4], "b": 2});
    fails(&program, arguments, "the tree has a cycle");
}

const TIE_LIST: &str = "if (b) {
    struct ListNode* last = a[0];
    while (last->next) last = last->next;
    last->next = a[0]->next;
}";
const TIE_TREE: &str = "if (b == 1) a->left = a->right;\nif (b == 2) a->left->right = a;";

fn cpp_nodes() {
    let lists = format!(
        "/* struct ListNode {{ int val; }}; */
        class Solution {{ public:
            vector<ListNode*> f(vector<ListNode*>& a, bool b) {{ {TIE_LIST} return a; }}
        }};"
    );
    let tree = format!("struct Solution {{ void f(TreeNode* a, int b) {{ {TIE_TREE} }} }};");
    check_nodes("a.cpp", &lists, &tree);
}

fn cpp_own_nodes() {
    let recipe = recipe("TreeNode", &["ListNode"], None);
    let text = "struct ListNode { ListNode* next; long val; ListNode(int v) : val(v) {} };
        #ifdef LOCAL
        struct TreeNode { int val; };
        #endif
        struct Solution { TreeNode* f(ListNode* a) { return new TreeNode(a->next->val); } };";
    let program = build("a.cpp", text, &recipe);
    assert_eq!(answer(&program, &json!({"a": [1, 2]})), json!([2]));
    assert_eq!(program.profile().remarks, []);
}

fn cpp_forms() {
    let text = "class Solution { public:
        void f(char a, vector<vector<vector<vector<char>>>>& b) {
            b[0][0][0].push_back(a);
            ranges::reverse(b[0][0][0]);
        }
    };";
    let under = |judge| recipe("void", &["char", "char[][][][]"], judge);
    // The second build comes from the cache.
    for _ in 0..2 {
        let program = build("a.cpp", text, &under(None));
        let reversed = answer(&program, &json!({"a": " ", "b": [[[["\"", "7"], []]]]}));
        assert_eq!(reversed, json!([[[[" ", "7", "\""], []]]]));
        let implied = Remark::ImpliedImports(vec!["bits/stdc++.h".into()]);
        assert_eq!(program.profile().remarks, [implied]);
    }
    let error = refusal("a.cpp", text, &under(Some(Judge::Programmers)));
    assert!(matches!(error, BuildError::Refused(_)), "{error}");
    let error = refusal(
        "a.cpp",
        "int f() { return b; }",
        &recipe("int", &[], Some(Judge::Programmers)),
    );
    assert!(!error.to_string().contains("-Wno"), "{error}");

    let text = "struct Solution { int f() { return 1; } };";
    let program = build("a.cpp", text, &recipe("int", &[], Some(Judge::Programmers)));
    assert_eq!(answer(&program, &json!({})), 1);
    assert_eq!(program.profile().remarks, [Remark::Form(Form::Function)]);
}

/// LeetCode takes all of these, so none may be called a compile error.
fn cpp_of_a_recent_clang() {
    let recipe = recipe("int", &["int"], Some(Judge::Leetcode));
    let method = |body| format!("struct Solution {{ int f(int a) {{ {body} }} }};");
    let recursive = method(
        "int sum = 0;
        auto add = [&](this auto&& self, int n) { if (n == 0) return; sum += n; self(n - 1); };
        add(a);
        return sum;",
    );
    assert_eq!(
        answer(&build("a.cpp", &recursive, &recipe), &json!({"a": 4})),
        10
    );

    for capturing in [
        "int g[a][a]; return [&] { return g[1][1] = a; }();",
        "int g[a]; auto set = [&](auto at) { return g[at] = a; }; return set(1);",
    ] {
        let source = Source::from_text("a.cpp", method(capturing));
        match BUILDER.build(&source, &recipe, &Cancel::default()) {
            Ok(program) => assert_eq!(answer(&program, &json!({"a": 4})), 4),
            Err(error) => assert!(matches!(error, BuildError::Shortfall(_)), "{error}"),
        }
    }
}

fn c_nodes() {
    let lists = format!(
        "struct ListNode** f(struct ListNode** a, int n, bool b, int* returnSize) {{
            {TIE_LIST} *returnSize = n; return a;
        }}"
    );
    let tree = format!("void f(struct TreeNode* a, int b) {{ {TIE_TREE} }}");
    check_nodes("a.c", &lists, &tree);
}

fn c_arrays() {
    let text = "char*** f(char*** a, int n, int* lengths, char b, int* size, int** sizes) {
        a[0][0] = strdup(a[n - 1][1]);
        a[0][0][0] = b;
        *size = n;
        *sizes = lengths;
        return a;
    }";
    let recipe = recipe("string[][]", &["string[][]", "char"], None);
    let arguments = json!({"a": [["x"], [], ["", "a b"]], "b": "c"});
    let changed = answer(&build("a.c", text, &recipe), &arguments);
    assert_eq!(changed, json!([["c b"], [], ["", "a b"]]));
}

fn c_prototypes() {
    let text = "int f(int** a, size_t rows, size_t columns) { return 0; }";
    let error = refusal("a.c", text, &recipe("int", &["int[][]"], None));
    let wanted = "int f(int** a, int aSize, int* aColSize)";
    assert!(matches!(&error, BuildError::Prototype(Some(it)) if it == wanted));
    let error = refusal("a.c", text, &recipe("int", &["int[][][]"], None));
    assert!(matches!(error, BuildError::Prototype(None)));
}

fn javascript_nodes() {
    let scripted = |text: &str| text.replace("->", ".").replace("struct ListNode*", "let");
    let lists = format!(
        "var f = function (a, b) {{ {} return a; }};",
        scripted(TIE_LIST)
    );
    let tree = format!(
        "class TreeNode {{ isOwn = true; }}
        const f = (a, b) => {{ if (a && !a.isOwn) throw 0; {} }};",
        scripted(TIE_TREE)
    );
    check_nodes("a.js", &lists, &tree);
}

fn javascript_forms() {
    let recipe = recipe("ListNode", &["int"], Some(Judge::Leetcode));
    for text in [
        "class Solution { f(a) { return this.g(a); } g(a) { return new ListNode(a); } }",
        "class Solution { static f(a) { return new ListNode(a); } }",
    ] {
        let program = build("a.js", text, &recipe);
        assert_eq!(answer(&program, &json!({"a": 7})), json!([7]));
        assert_eq!(program.profile().remarks, [Remark::Form(Form::Function)]);
    }
    let program = build("a.js", "const f = (a) => [a];", &recipe);
    let outcome = run(&program, &json!({"a": 7})).unwrap();
    assert!(outcome.errors.contains("not a node"), "{outcome:?}");
}

fn traces() {
    let text = "const g = () => null.x;\nconst f = () => g();";
    let program = build("a.js", text, &recipe("int", &[], None));
    let errors = run(&program, &json!({})).unwrap().errors;
    let (_, trace) = errors.split_once("TypeError").unwrap();
    let frames = Vec::from_iter(trace.trim_end().lines().skip(1).map(str::trim));
    assert_eq!(frames, ["at g (a.js:1:22)", "at f (a.js:2:17)"]);
}

fn conversions() {
    let text = "const f = () => [1, 2, '-3', '03'];";
    for (result, judge, written) in [
        ("bool[]", Judge::Leetcode, json!([true, 2, "-3", "03"])),
        ("int[]", Judge::Leetcode, json!([1, 2, -3, "03"])),
        ("int[]", Judge::Programmers, json!([1, 2, "-3", "03"])),
    ] {
        let program = build("a.js", text, &recipe(result, &[], Some(judge)));
        assert_eq!(answer(&program, &json!({})), written);
    }
}

/// A library that LeetCode has and this machine lacks gives no verdict.
fn libraries() {
    let text = "const f = () => [1].map((_) => _.valueOf() + new MinPriorityQueue().size())[0];";
    let program = build("a.js", text, &recipe("int", &[], None));
    let implied = Remark::ImpliedImports(vec!["MinPriorityQueue".into()]);
    assert_eq!(program.profile().remarks, [implied]);
    let error = run(&program, &json!({})).unwrap_err();
    assert!(matches!(&error, RunError::MissingPackage(it) if it.ends_with("/priority-queue")));

    let program = build(
        "a.js",
        "const f = () => [0].fill(_).length;",
        &recipe("int", &[], None),
    );
    let error = run(&program, &json!({})).unwrap_err();
    assert!(matches!(&error, RunError::MissingPackage(it) if it == "lodash"));

    let program = build("a.js", text, &recipe("int", &[], Some(Judge::Programmers)));
    assert_eq!(run(&program, &json!({})).unwrap().ending, Ending::Exited(1));
}

/// `import` and `require` each take their own file of a package above the source.
fn packages() {
    let folder = tempfile::Builder::new()
        .prefix("풀이 #%")
        .tempdir()
        .unwrap();
    let exports = r#"{"exports": {"import": "./one.mjs", "require": "./two.cjs"}}"#;
    for (name, text) in [
        ("node_modules/@a/b/package.json", exports),
        ("node_modules/@a/b/one.mjs", "export default 1;"),
        ("node_modules/@a/b/two.cjs", "module.exports = 2;"),
        (
            "day/imports.js",
            "import n from '@a/b';\nconst f = () => n;",
        ),
        ("day/requires.js", "const f = () => require('@a/b');"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    for (name, number) in [("day/imports.js", 1), ("day/requires.js", 2)] {
        let source = Source::read(&folder.path().join(name)).unwrap();
        let built = BUILDER.build(&source, &recipe("int", &[], None), &Cancel::default());
        assert_eq!(answer(&built.unwrap(), &json!({})), number);
    }
}
