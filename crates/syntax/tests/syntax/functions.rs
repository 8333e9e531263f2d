use banrye_syntax::Grammar::{self, *};
use banrye_syntax::{Function, Syntax};

fn functions(grammar: Grammar, text: &str) -> Vec<String> {
    let spelt = |function: Function| {
        let parameters = function.parameters.iter();
        let parameters = Vec::from_iter(parameters.map(|(name, kind)| format!("{name}:{kind}")));
        let Function { name, result, .. } = &function;
        format!("{name}({}){result}", parameters.join(", "))
    };
    let found = Syntax::parse(text, grammar).functions();
    found.into_iter().map(spelt).collect()
}

#[test]
fn types_are_given_as_each_language_writes_them() {
    for (grammar, text, expected) in [
        (Python, "def f(a, b=2): pass", "f(a:, b:)"),
        (
            Python,
            "class Solution:\n  @cache\n  def f(self, a: List[int], b: int = 1) -> None: pass",
            "f(a:List[int], b:int)None",
        ),
        (
            Python,
            "class Solution:\n  def f(self, a):\n    \"\"\"\n    :type a: TreeNode\n    :rtype: int\n    \"\"\"",
            "f(a:TreeNode)int",
        ),
        (
            JavaScript,
            "/** @return {void} */\nlet x;\nfunction f(a) {}",
            "f(a:)",
        ),
        (
            JavaScript,
            "/**\n * @param {ListNode} a\n * @return {void} Do not return.\n */\nvar f = function(a, b) {};",
            "f(a:ListNode, b:)void",
        ),
        (
            Java,
            "class Solution { public List<Long> f(int[][] a, String b[]) { return null; } }",
            "f(a:int[][], b:String [])List<Long>",
        ),
        (
            Cpp,
            "class Solution { public: ListNode* f(vector<int>& a, long long b) { return 0; } };",
            "f(a:vector<int>&, b:long long)ListNode*",
        ),
        (
            C,
            "int** f(char** a, int aSize, int* aColSize, int boxSize, int* returnSize, int** returnColumnSizes) {}",
            "f(a:char**, boxSize:int)int**",
        ),
        (
            C,
            "long long f(int a[], size_t a_len) {}",
            "f(a:int [])long long",
        ),
        (
            Kotlin,
            "class Solution {\n fun f(a: IntArray, b: TreeNode?): Long {\n return 1 }\n}",
            "f(a:IntArray, b:TreeNode?)Long",
        ),
        (Kotlin, "fun f(a: CharArray) {\n}", "f(a:CharArray)Unit"),
    ] {
        assert_eq!(functions(grammar, text), [expected], "{text}");
    }
}

#[test]
fn helpers_come_last_and_what_no_judge_could_call_is_left_out() {
    for (grammar, text) in [
        (
            Python,
            "def c(): pass\nclass Heap:\n  def push(self): pass\nclass Solution:\n  def b(self): pass\n  def a(self):\n    def inner(): pass\n    self.b()",
        ),
        (
            Cpp,
            "int c();\nint c() { auto inner = [](int x) {}; }\nstruct Heap { void push() {} };\nclass Solution { int b() {} int a() { b(); } };\nint main() { Solution().a(); }",
        ),
        (
            Java,
            "class Solution { class Heap { void push() {} } int b() { return c(); } int c() {} int a() { return b(); } void main() { a(); } }",
        ),
        (
            JavaScript,
            "class Heap { push() {} }\nconst b = () => c();\nfunction c() { const inner = x => x; }\nfunction a() { b(); }",
        ),
    ] {
        let found = Syntax::parse(text, grammar).functions();
        let names = Vec::from_iter(found.iter().map(|it| &it.name));
        assert_eq!(names, ["a", "b", "c"], "{text}");
    }
}
