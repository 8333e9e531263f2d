use banrye_syntax::Grammar::*;
use banrye_syntax::Syntax;

#[test]
fn parameters_are_found_in_each_languages_way_of_defining_a_function() {
    for (grammar, text) in [
        (
            Python,
            "def solution(a: list[int], b=2): pass\nprint(solution([], 1))",
        ),
        (Python, "solution = lambda a, b: 1"),
        (JavaScript, "function solution(a, b = 2) {}"),
        (
            JavaScript,
            "const solution = (a, b) => 1; const x = solution(1, 2)",
        ),
        (
            Java,
            "class Solution { int solution(final int[] a, String b[]) { return 1; } }",
        ),
        (
            Cpp,
            "vector<int> solution(const vector<vector<int>> &a, long long b) { return {}; }",
        ),
        (
            C,
            "int* solution(const char* a[], size_t a_len, int b) { return 0; }",
        ),
        (
            Kotlin,
            "class Solution {\n fun solution(a: IntArray, b: Array<String>): Int = 1\n}",
        ),
    ] {
        let syntax = Syntax::parse(text, grammar);
        assert_eq!(syntax.parameters_of("solution"), [["a", "b"]], "{text}");
        assert!(!syntax.may_read_input(), "{text}");
    }
    let bare = Syntax::parse("const solution = s => s", JavaScript);
    assert_eq!(bare.parameters_of("solution"), [["s"]]);
}

#[test]
fn a_program_reads_input_and_a_variable_is_no_function() {
    for (grammar, text) in [
        (Python, "solution = int(input())  # def solution(a):"),
        (JavaScript, "const solution = require('fs').readFileSync(0)"),
        (
            Java,
            "class Main { Object solution = new Scanner(System.in); }",
        ),
        (Cpp, "int main() { int solution; std::cin >> solution; }"),
        (Kotlin, "fun main() { val solution = readln() }"),
    ] {
        let syntax = Syntax::parse(text, grammar);
        assert!(syntax.parameters_of("solution").is_empty(), "{text}");
        assert!(syntax.may_read_input(), "{text}");
    }
}
