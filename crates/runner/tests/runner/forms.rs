//! Functions in LeetCode's form, in the languages whose harnesses find their way by reflection.

use banrye_runner::{
    BuildError, Call, Cancel, Ending, Form, Judge, Language, Outcome, Program, Recipe, Remark,
    Runner, Source,
};
use banrye_text::signature::{Kind, Signature, Type};
use libtest_mimic::Trial;

use crate::support::{BUILDER, HAS_PYTHON_HOST, ample_limits, build, trial};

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

const JAVA: &str = "
class Solution {
    public int distinct(int[] a) { return Arrays.stream(a).boxed().collect(Collectors.toSet()).size(); }
    public int distinct(String other) { return new Pair<>(1, 2).getKey(); }
    public ListNode reverse(ListNode head) {
        ListNode done = null;
        for (; head != null; head = head.next) done = new ListNode(head.val, done);
        return done;
    }
    public List<ListNode> last(ListNode[] lists) {
        return Stream.of(lists).map(it -> it == null || it.next == null ? it : it.next).collect(Collectors.toList());
    }
    public TreeNode mirror(TreeNode n) { return n == null ? n : new TreeNode(n.val, mirror(n.right), mirror(n.left)); }
    public TreeNode share(TreeNode root) { return new TreeNode(root.val, root.left, root.left); }
    public void fill(char letter, char[][] grid) { grid[0][0] = letter; }
    public List<List<Long>[]> first(List<ArrayList<List<Long>[]>> a) { return a.get(0); }
    public ListNode knot(ListNode head) { return head.next.next = head; }
    public void graft(TreeNode root) { root.left.right = root; }
}";

const KOTLIN: &str = "
class Solution {
    fun distinct(a: IntArray) = TreeSet(ArrayDeque(a.toList()).asReversed()).size
    fun reverse(head: ListNode?) = generateSequence(head) { it.next }
        .fold(null as ListNode?) { done, node -> ListNode(node.`val`).apply { next = done } }
    fun last(lists: Array<ListNode?>) = lists.map { it?.next ?: it }
    fun mirror(n: TreeNode?): TreeNode? = n?.let { TreeNode(it.`val`, mirror(it.right), mirror(it.left)) }
    fun share(root: TreeNode) = TreeNode(root.`val`, root.left, root.left)
    fun fill(letter: Char, grid: Array<CharArray>) { grid[0][0] = letter }
    fun first(a: List<List<Array<List<Long>>>>) = a[0]
    fun knot(head: ListNode) = head.also { it.next!!.next = it }
    fun graft(root: TreeNode) { root.left!!.right = root }
}";

pub fn trials() -> Vec<Trial> {
    vec![
        trial("forms::python", Language::Python, || {
            every_case("a.py", PYTHON)
        }),
        trial("forms::python_remarks", Language::Python, python_remarks),
        trial("forms::python_nodes", Language::Python, python_nodes),
        trial("forms::java", Language::Java, || every_case("a.java", JAVA)),
        trial("forms::java_remarks", Language::Java, java_remarks),
        trial("forms::java_nodes", Language::Java, java_nodes),
        trial("forms::kotlin", Language::Kotlin, || {
            every_case("a.kt", KOTLIN)
        }),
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

fn recipe(signature: &str, judge: Option<Judge>) -> Recipe {
    Recipe {
        function: Some(parse_signature(signature)),
        judge,
        ..Recipe::default()
    }
}

fn function(name: &str, text: &str, signature: &str, judge: Option<Judge>) -> Program {
    build(name, text, &recipe(signature, judge))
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

fn java_remarks() {
    let text = "class Solution {
        int solution(List<Integer> a) { Map.Entry<?, ?> none; return Collections.max(a); }
    }";
    let signature = "int solution(int[])";
    let anywhere = function("a.java", text, signature, None);
    assert_answers(&anywhere, "[[1, 2]]", Ok("2"));
    let remarks = [implied(&["Collections", "List", "Map"])];
    assert_eq!(anywhere.profile().remarks, remarks);

    let misdescribed = function("a.java", text, "int solution(char[])", None);
    let error = "NoSuchMethodException: Solution.solution(char[])";
    assert_answers(&misdescribed, r#"[["1"]]"#, Err(error));

    let refusal = |text: &str, judge| {
        let source = Source::from_text("a.java", text);
        match BUILDER.build(&source, &recipe(signature, judge), &Cancel::default()) {
            Err(BuildError::Refused(messages)) => messages,
            other => panic!("{:?}", other.map(drop)),
        }
    };
    assert!(refusal(text, Some(Judge::Programmers)).contains("class List"));
    let slip = refusal(&text.replace("max(a)", "max(b)"), None);
    assert!(
        slip.starts_with("a.java:2:") && slip.contains("1 error"),
        "{slip}"
    );
}

/// One class of nodes is the source's own, and the other is supplied in the source's package.
fn java_nodes() {
    let text = "package a.b;
        import a.b.Solution.ListNode;
        class Solution {
            static class ListNode { private int val; ListNode next; ListNode(int x, ListNode rest) {} }
            TreeNode second(ListNode head) { return new TreeNode(head.next.val); }
        }";
    let program = function("a.java", text, "TreeNode second(ListNode)", None);
    assert_eq!(program.profile().remarks, [Remark::Package]);
    assert_answers(&program, "[[1, 2, 3]]", Ok("[2]"));
}
