//! Reads the line of a crash from what a runtime prints.

use regex_lite::Regex;

/// The innermost line of the source called `name` in a run's standard error.
pub fn crash_line(errors: &str, name: &str) -> Option<usize> {
    let file = regex_lite::escape(name.rsplit(['/', '\\']).next()?);
    let pattern = |text: String| Regex::new(&text).expect("the pattern is valid");
    // Python's trace ends with the innermost call, and every other starts with it.
    let in_python = pattern(format!(r#"{file}", line (\d+)"#));
    let found = in_python.captures_iter(errors).last();
    let cause = errors.rsplit("\nCaused by: ").next()?;
    let found = found.or_else(|| pattern(format!(r"{file}:(\d+)")).captures(cause))?;
    found[1].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_source_is_found_in_every_kind_of_trace() {
        for (name, errors) in [
            (
                "a.py",
                "File \"a.py\", line 9\nFile \"a.py\", line 4\nFile \"heapq.py\", line 7",
            ),
            (
                "d/A.java",
                "at java.util.List.get(List.java:7)\nat A.f(d/A.java:4)\nat A.main(d/A.java:9)",
            ),
            ("A.kt", "at A.main(A.kt:9)\nCaused by: E\nat A.f(A.kt:4)"),
            (
                "a.js",
                "a.js:4\n  x.y\nTypeError\n    at f (a.js:4:5)\n    at a.js:9:1",
            ),
            ("a.rs", "thread 'main' panicked at a.rs:4:5:"),
            (
                "a.cpp",
                "#5 in at /usr/vector:7\n#6 in f() a.cpp:4\n#7 in main a.cpp:9",
            ),
        ] {
            assert_eq!(crash_line(errors, name), Some(4), "{name}");
        }
        assert_eq!(crash_line("Killed", "a.py"), None);
    }
}
