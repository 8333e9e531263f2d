//! Functions in LeetCode's form, in the languages whose harnesses find their way by reflection.

use banrye_runner::{
    Call, Ending, Form, Judge, Language, Outcome, Program, Recipe, Remark, Runner,
};
use banrye_text::signature::{Kind, Signature, Type};
use libtest_mimic::Trial;

use crate::support::{HAS_PYTHON_HOST, ample_limits, build, trial};

/// A method's signature, its arguments, and its answer or else a part of its error.
type Case = (
    &'static str,
    &'static str,
    Result<&'static str, &'static str>,
);

/// Each language's `Solution` has all of these methods.
#[rustfmt::skip]
const CASES: &[Case] = &[
    ("int distinct(int[])", "[[3, 1, 3]]", Ok("2")),
    ("ListNode reverse(ListNode)", "[[1, 2, 3]]", Ok("[3, 2, 1]")),
    ("ListNode reverse(ListNode)", "[[]]", Ok("[]")),
    ("ListNode[] last(ListNode[])", "[[[1, 2], [], [3]]]", Ok("[[2], [], [3]]")),
    ("TreeNode mirror(TreeNode)", "[[1, null, 2, 3]]", Ok("[1, 2, null, null, 3]")),
    ("TreeNode mirror(TreeNode)", "[[]]", Ok("[]")),
    ("TreeNode share(TreeNode)", "[[1, 2]]", Ok("[1, 2, 2]")),
    ("void fill(char, char[][])", r#"["가", [["a", " "], ["\""]]]"#, Ok(r#"[["가", " "], ["\""]]"#)),
    ("long[][][] first(long[][][][])", "[[[[[9007199254740993], []]]]]", Ok("[[[9007199254740993], []]]")),
    ("ListNode knot(ListNode)", "[[1, 2]]", Err("the returned list has a cycle")),
    ("void graft(TreeNode)", "[[1, 2]]", Err("the returned tree has a cycle")),
];

const PYTHON: &str = "
class Solution:
    def distinct(self, a: List[int]) -> int: return len(Counter(a))
    def reverse(self, head):
        done = None
        while head: done, head = ListNode(head.val, done), head.next
        return done
    def last(self, lists): return [it and (it.next or it) for it in lists]
    def mirror(self, root): return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))
    def share(self, root): return TreeNode(root.val, root.left, root.left)
    def fill(self, letter, grid): grid[0][0] = letter
    def first(self, a): return a[0]
    def knot(self, head):
        head.next.next = head
        return head
    def graft(self, root): root.left.right = root
print(Solution().distinct(None))
";

pub fn trials() -> Vec<Trial> {
    vec![
        trial("forms::python", Language::Python, || {
            every_case("a.py", PYTHON)
        }),
        trial("forms::python_remarks", Language::Python, python_remarks),
        trial("forms::python_nodes", Language::Python, python_nodes),
    ]
}

fn parse_type(text: &str) -> Type {
    let kind = match text.trim_end_matches("[]") {
        "int" => Kind::Int,
        "long" => Kind::Long,
        "char" => Kind::Char,
        "ListNode" => Kind::ListNode,
        "TreeNode" => Kind::TreeNode,
        "void" => Kind::Void,
        other => panic!("{other} is no type"),
    };
    Type {
        kind,
        dimensions: text.matches('[').count(),
    }
}

/// The arguments are named by their positions.
fn parse_signature(text: &str) -> Signature {
    let mut words = text.split([' ', '(', ',', ')']).filter(|it| !it.is_empty());
    let result = parse_type(words.next().unwrap());
    let name = words.next().unwrap().into();
    let argument = |(position, word): (usize, &str)| (position.to_string(), parse_type(word));
    Signature {
        name,
        arguments: words.enumerate().map(argument).collect(),
        result,
    }
}

fn function(name: &str, text: &str, signature: &str, judge: Option<Judge>) -> Program {
    let recipe = Recipe {
        function: Some(parse_signature(signature)),
        judge,
        ..Recipe::default()
    };
    build(name, text, &recipe)
}

/// Calls a function fresh, and sees that its host agrees.
fn call(program: &Program, arguments: &str) -> Outcome {
    let arguments: Vec<serde_json::Value> = serde_json::from_str(arguments).unwrap();
    let members = (0..)
        .zip(arguments)
        .map(|(at, it)| format!("\"{at}\": {it}"));
    let input = format!("{{{}}}", Vec::from_iter(members).join(", ")).into_bytes();
    let limits = ample_limits(program);
    let mut runner = Runner::default();
    let fresh = runner.run(program, Call::new(&input, limits)).unwrap();
    if HAS_PYTHON_HOST || program.profile().language != Some(Language::Python) {
        let warm = runner.run_warm(program, &input, limits).unwrap().unwrap();
        assert_eq!((warm.ending, warm.text()), (fresh.ending, fresh.text()));
    }
    fresh
}

#[track_caller]
fn assert_answers(program: &Program, arguments: &str, expected: Result<&str, &str>) {
    let outcome = call(program, arguments);
    match expected {
        Ok(answer) => assert_eq!(outcome.text().trim(), answer, "{outcome:?}"),
        Err(error) => {
            assert_eq!(outcome.ending, Ending::Exited(1));
            assert!(outcome.errors.contains(error), "{outcome:?}");
        }
    }
}

fn every_case(name: &str, text: &str) {
    for &(signature, arguments, expected) in CASES {
        let program = function(name, text, signature, Some(Judge::Leetcode));
        assert_eq!(program.profile().remarks, []);
        assert_answers(&program, arguments, expected);
    }
}

fn implied(names: &[&str]) -> Remark {
    Remark::ImpliedImports(names.iter().map(|&name| name.into()).collect())
}

fn python_remarks() {
    let method = "class Solution:\n    def solution(self, a: List[int]): return len(Counter(a))";
    let signature = "int solution(int[])";
    let anywhere = function("a.py", method, signature, None);
    assert_answers(&anywhere, "[[1, 1]]", Ok("1"));
    let remarks = [Remark::Form(Form::Function), implied(&["Counter", "List"])];
    assert_eq!(anywhere.profile().remarks, remarks);
    let strict = function("a.py", method, signature, Some(Judge::Programmers));
    assert_answers(&strict, "[[1, 1]]", Err("NameError"));

    let own_names = "from math import *\ncount = 9\ndef solution(a): return gcd(count, 6)";
    let plain = function("a.py", own_names, signature, None);
    assert_answers(&plain, "[[]]", Ok("3"));
    assert_eq!(plain.profile().remarks, []);
}

/// A source's own class of nodes is used, and a chain may be longer than Python's usual stack.
fn python_nodes() {
    let text = "class ListNode:
    def __init__(self, x): self.val, self.next = x, None
    def size(self): return 1 + (self.next.size() if self.next else 0)
class Solution:
    def size(self, head): return head.size()";
    let program = function("a.py", text, "int size(ListNode)", None);
    assert_eq!(program.profile().remarks, []);
    assert_answers(&program, &format!("[{:?}]", [7; 5000]), Ok("5000"));
}
