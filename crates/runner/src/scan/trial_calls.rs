//! Statements that only try a function out, such as `print(solution(1))`.

use super::{Scan, pattern};

impl Scan {
    /// Empties those at the left margin, so that they leave nothing behind in the program's globals. Lines
    /// keep their numbers.
    pub fn drop_trial_calls(&mut self, function: &str) {
        let (code, name) = (self.code(), regex_lite::escape(function));
        let opening = pattern(&format!(r"(?m)^(?:print|console\.log|assert|{name})\b"));
        let call = pattern(&format!(r"\b{name}\s*\("));
        let definition = pattern(&format!(r"^{name}\s*="));
        let starts: Vec<usize> = opening
            .find_iter(&code)
            .map(|found| found.start())
            .collect();
        for start in starts.into_iter().rev() {
            let is_outermost = code[..start].chars().map(depth_change).sum::<i32>() == 0;
            let statement = first_statement(&code[start..]);
            if is_outermost && call.is_match(statement) && !definition.is_match(statement) {
                self.text.replace_range(
                    start..start + statement.len(),
                    &statement.replace(|c| c != '\n', " "),
                );
            }
        }
    }
}

fn depth_change(c: char) -> i32 {
    i32::from("([{".contains(c)) - i32::from(")]}".contains(c))
}

/// Up to the first line end that is outside all brackets.
fn first_statement(code: &str) -> &str {
    let mut depth = 0;
    let end = code.find(|c| {
        depth += depth_change(c);
        depth == 0 && c == '\n'
    });
    &code[..end.unwrap_or(code.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn only_calls_at_the_margin_are_dropped() {
        let mut source = Scan::new(
            "f = lambda: f(1)\nprint(f(\n2))\nif x:\n  f(3)\nprint(4)\nf(5)",
            Language::Python,
        );
        source.drop_trial_calls("f");
        assert_eq!(
            source.text.lines().map(str::trim).collect::<Vec<_>>(),
            ["f = lambda: f(1)", "", "", "if x:", "f(3)", "print(4)", ""]
        );
    }
}
