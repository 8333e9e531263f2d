//! Tells the language of a text that has no file name.
//!
//! Parsing alone cannot: `print(1)` is valid in four of them, and a text with a slip in none. So
//! each language gets a point for each of its telltale phrases, and more if it can parse the text.

use std::cmp::Reverse;

use crate::{Grammar, Syntax};

/// What a clean parse is worth, in phrases.
const PARSES: usize = 3;
/// The phrases are looked for in so many bytes, and a longer text is not parsed.
const LONGEST: usize = 32 << 10;

/// In a tie, the earlier language wins.
#[rustfmt::skip]
const PHRASES: [(Grammar, &[&str]); 7] = [
    (Grammar::Python, &["def ", "print(", "input()", "elif ", "range(", "len(", "import ", "):\n", "self", "sys."]),
    (Grammar::Cpp, &["#include", "std::", "using namespace", "vector<", "cout", "cin", "public:", "int main", "<iostream>", "<bits/", "<c", "auto ", "nullptr"]),
    (Grammar::C, &["#include", "<stdio.h>", "<stdlib.h>", "<stdbool.h>", "scanf(", "printf(", "malloc(", "int main", "returnSize"]),
    (Grammar::Java, &["import java", "public ", "class ", "System.", "String", "new ", "static ", "int[]"]),
    (Grammar::JavaScript, &["function", "const ", "let ", "var ", "=>", "===", "console.", "require("]),
    (Grammar::Kotlin, &["fun ", "val ", "IntArray", "readLine()", "readln", ": Int", ".toInt()"]),
    (Grammar::Rust, &["fn ", "let mut ", "use std", "println!", "Vec<", "impl "]),
];

impl Grammar {
    /// The likeliest language of a source, unless it shows no sign of any.
    pub fn detect(text: &str) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(LONGEST)];
        let parses =
            |grammar| text.len() <= LONGEST && Syntax::parse(text, grammar).is_understood();
        let scored = |(grammar, phrases): (Self, &[&str])| {
            let found = phrases.iter().filter(|it| start.contains(*it)).count();
            // The grammar of C takes much of C++ for something else.
            let is_possible = grammar != Self::C || !is_surely_cpp(start);
            (found > 0 && is_possible)
                .then(|| (grammar, found + PARSES * usize::from(parses(grammar))))
        };
        let scores = PHRASES.into_iter().filter_map(scored);
        Some(scores.min_by_key(|&(_, score)| Reverse(score))?.0)
    }
}

/// The standard headers of C++ have no extension.
fn is_surely_cpp(text: &str) -> bool {
    let is_of_cpp = |line: &str| line.starts_with("#include") && !line.contains(".h");
    text.lines().any(is_of_cpp) || text.contains("<bits/") || text.contains("using namespace")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_and_sources_with_slips_are_told_apart() {
        use Grammar::{C, Cpp, Java, JavaScript, Kotlin, Python, Rust};
        for (grammar, text) in [
            (Python, "print(1)"),
            (Python, "def solution(n)\n    return len(n)"),
            (
                Python,
                "# a function => const time\nclass Solution:\n  def f(self): pass",
            ),
            (JavaScript, "console.log(1)"),
            (
                JavaScript,
                "function solution(n) {\n  var answer = 0;\n  return answer;",
            ),
            (
                Java,
                "class Solution {\n  public int solution(int n) { return 0 }\n}",
            ),
            (
                Cpp,
                "class Solution {\npublic:\n  int f(int n) { return n; }\n};",
            ),
            (
                Cpp,
                "#include <cstdio>\nint main() { scanf(\"\"); printf(\"1\"); }",
            ),
            (
                C,
                "#include <stdio.h>\n#include <stdlib.h>\nint solution(int n) { return n; }",
            ),
            (
                Kotlin,
                "class Solution {\n  fun solution(n: Int): Int {\n    var a: Int = 0\n    return a\n  }\n}",
            ),
            (Rust, "fn main() { let mut n = 1; println!(\"{n}\"); }"),
        ] {
            assert_eq!(Grammar::detect(text), Some(grammar), "{text}");
        }
        assert_eq!(Grammar::detect("3 4\n1 2"), None);
    }
}
