//! What Node prints for an error that nothing caught.

/// The function of the harness that calls the learner's.
const CALLER: &str = "at banryeCall (";

/// Leaves out the frames of Node and of the harness. They come last, and would push the error
/// itself out of what is shown.
pub fn shortened(errors: &str) -> String {
    let mut is_in_harness = false;
    let is_kept = |line: &&str| {
        let is_frame = line.starts_with("    at ");
        is_in_harness = is_frame && (is_in_harness || line.contains(CALLER));
        let is_in_node = is_frame && (line.contains("(node:") || line.contains("at node:"));
        // An error's own fields follow its last frame.
        let opens_fields = line.trim_end().ends_with(" {");
        opens_fields || !(is_in_harness || is_in_node || line.starts_with("Node.js v"))
    };
    errors.split_inclusive('\n').filter(is_kept).collect()
}
