//! Programs that are built once and run as any of many variants of a source.
//!
//! Before each run a file in the scratch folder says how long the run may take, and which variant it
//! is: a number in a compiled language, and the whole text in a script's. A run that is out of time
//! says on standard error where the time went, if its source has line marks, and fails. That costs a
//! warm host nothing, where a limit would end it.

use std::time::Duration;

use regex_lite::Regex;

/// The name of that file.
pub const VARIANT_FILE: &str = "banrye-variant";

/// Its content.
pub fn variant_file(time: Duration, variant: &str) -> String {
    format!("{}\n{variant}", time.as_millis())
}

/// The lines that a run has reported, each with a measure of the time spent there.
pub fn time_by_line(errors: &str) -> Vec<(usize, u64)> {
    let entry = |text: &str| {
        let (line, time) = text.strip_prefix("banrye-time ")?.split_once(' ')?;
        Some((line.parse().ok()?, time.parse().ok()?))
    };
    errors.lines().filter_map(entry).collect()
}

/// The lines of the source called `name` that a compiler's errors are about.
pub fn refused_lines(messages: &str, name: &str) -> Vec<usize> {
    let file = regex_lite::escape(name.rsplit(['/', '\\']).next().unwrap_or(name));
    let place = format!(r"{file}:(\d+):(?:\d+:)? +(?:error|required from here|note: in )");
    let place = Regex::new(&place).expect("the pattern is valid");
    let found = place.captures_iter(messages);
    found.filter_map(|it| it[1].parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_traced_to_their_lines() {
        let messages = "dir/a.cpp:3:9: error: no\n/usr/b.h:8:1: error: no\n\
            dir/a.cpp:5:2:   required from here\ndir/a.cpp:6:1: note: declared here\n";
        assert_eq!(refused_lines(messages, "dir/a.cpp"), [3, 5]);
        assert_eq!(refused_lines("A.java:12: error: no", "A.java"), [12]);
    }
}
