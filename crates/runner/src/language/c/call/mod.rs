//! The `main` that calls a function.

mod in_c;
mod in_cpp;

use banrye_syntax::c;
use banrye_text::signature::{Kind, Signature};

use crate::build::{BuildError, Files, Job};
use crate::form::Form;
use crate::judge::Judge;
use crate::language::Language;

/// Goes before the source, to put a `main` of the learner's own aside.
pub const PROLOGUE: &str = "#define main banrye_unused_main\n";
/// Is linked with it.
pub const RUNTIME: Files = &[
    ("call.c", include_str!("../../../../harness/call.c")),
    ("call.h", DECLARATIONS),
];

const DECLARATIONS: &str = include_str!("../../../../harness/call.h");

/// The form in which the function is called. Of a source that has both, only LeetCode would call
/// the method.
pub fn form(job: &Job, function: &Signature) -> Form {
    let has_function = c::parameters(job.syntax, &function.name).is_some();
    let has_method =
        job.language == Language::Cpp && c::may_have_member(job.syntax, "Solution", &function.name);
    match has_method && (!has_function || job.recipe.judge == Some(Judge::Leetcode)) {
        true => Form::Method,
        false => Form::Function,
    }
}

/// Goes after the source, so it undoes the source's macros first.
pub fn epilogue(job: &Job, function: &Signature) -> Result<String, BuildError> {
    let mut text = String::from("#line 1 \"the call of the function\"\n#undef main\n");
    for name in c::macros(job.syntax) {
        text += &format!("#undef {name}\n");
    }
    for (switch, is_on) in [
        ("BANRYE_LIST", has_kind(function, Kind::ListNode)),
        ("BANRYE_TREE", has_kind(function, Kind::TreeNode)),
        ("BANRYE_CHAR_ANSWER", function.answer().kind == Kind::Char),
    ] {
        if is_on {
            text += &format!("#define {switch}\n");
        }
    }
    let main = match job.language {
        Language::C => in_c::main(job.syntax, function)?,
        _ => in_cpp::main(function, form(job, function)),
    };
    Ok(text + DECLARATIONS + &main)
}

/// Whether an argument or the result is of this kind.
pub fn has_kind(function: &Signature, kind: Kind) -> bool {
    let mut types = function.arguments.iter().map(|(_, of_type)| of_type);
    function.result.kind == kind || types.any(|of_type| of_type.kind == kind)
}
