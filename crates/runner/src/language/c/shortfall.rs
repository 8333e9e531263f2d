//! What the judges of functions accept, and the compiler here may not. They build with a recent
//! clang, so a refusal of these things is no verdict.

/// How GCC refuses what it knows to be valid, such as a lambda that captures `int f[m][n]`.
const UNIMPLEMENTED: &str = "sorry, unimplemented";
/// It gives a generic lambda that captures `int f[n]` a destructor that cannot be used.
const BROKEN_LAMBDA: &str = "::~<lambda>()'";
/// How it refuses a `this` parameter before version 14.
const THIS_PARAMETER: &str = "expected identifier before 'this'";
/// What C++23 has added to `std`, `std::ranges` and `std::views`, and `format`, which came late.
const RECENT_NAMES: &str = "adjacent cartesian_product chunk chunk_by contains contains_subrange \
    ends_with enumerate find_last find_last_if flat_map flat_set fold_left fold_left_first \
    fold_right format generator iota join_with pairwise print println repeat slide starts_with \
    stride to zip zip_transform";

/// The first of a compiler's messages that tells of its own shortfall. `is_recent` is whether the
/// standard is C++23.
pub fn in_messages(messages: &str, is_recent: bool) -> Option<&str> {
    messages.lines().find(|line| {
        let line = line.replace(['‘', '’'], "'");
        line.contains(UNIMPLEMENTED)
            || line.contains(BROKEN_LAMBDA)
            || (is_recent && (line.contains(THIS_PARAMETER) || lacks_recent_name(&line)))
    })
}

fn lacks_recent_name(line: &str) -> bool {
    let Some((_, error)) = line.split_once(": error: ") else {
        return false;
    };
    let name = error.split('\'').nth(1).unwrap_or_default();
    let is_in_std =
        error.contains("is not a member of 'std") || error.contains("in namespace 'std");
    let is_bare = error.contains("was not declared") || error.contains("undeclared identifier");
    // Any other bare name is far likelier a slip of the learner's.
    (is_in_std && RECENT_NAMES.split(' ').any(|recent| recent == name))
        || (is_bare && name == "format")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_newer_compiler_has_is_a_shortfall() {
        for (error, under_17, under_23) in [
            (
                "sorry, unimplemented: capture of variably-modified type",
                true,
                true,
            ),
            ("error: expected identifier before ‘this’", false, true),
            (
                "error: ‘contains’ is not a member of ‘std::ranges’",
                false,
                true,
            ),
            (
                "error: no member named 'zip' in namespace 'std::ranges::views'",
                false,
                true,
            ),
            (
                "error: ‘format’ was not declared in this scope",
                false,
                true,
            ),
            (
                "error: ‘srot’ is not a member of ‘std::ranges’",
                false,
                false,
            ),
            ("error: ‘to’ was not declared in this scope", false, false),
        ] {
            let messages = format!("a.cpp: In function f:\na.cpp:1:2: {error}\n");
            let found = [false, true].map(|it| in_messages(&messages, it).is_some());
            assert_eq!(found, [under_17, under_23], "{error}");
        }
    }
}
