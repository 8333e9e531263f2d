//! The `main` that calls a C++ function.

use banrye_syntax::{Syntax, c};
use banrye_text::signature::{Kind, Signature, Type};

/// Goes before the source, to put a `main` of the learner's own aside.
pub const PROLOGUE: &str = "#define main banrye_unused_main\n";
/// Is linked with it.
pub const STREAMS: (&str, &str) = ("streams.cpp", include_str!("../../../harness/streams.cpp"));

const GLUE: &str = include_str!("../../../harness/call.hpp");

/// Goes after the source, so it undoes the source's macros first.
pub fn epilogue(syntax: &Syntax, function: &Signature) -> String {
    let mut text = String::from("#line 1 \"the call of the function\"\n#undef main\n");
    for name in c::macros(syntax) {
        text += &format!("#undef {name}\n");
    }
    text += GLUE;
    text += "int main() {\n";
    let names: Vec<String> = (0..function.arguments.len())
        .map(|position| format!("banrye_{position}"))
        .collect();
    for (name, &(_, of_type)) in names.iter().zip(&function.arguments) {
        text += &format!("    {} {name}; banrye::get({name});\n", type_name(of_type));
    }
    text + &format!(
        "    banrye::put({}({}));\n    banrye::finish();\n}}\n",
        function.name,
        names.join(", ")
    )
}

fn type_name(Type { kind, dimensions }: Type) -> String {
    let scalar = match kind {
        Kind::Int => "int",
        Kind::Long => "long long",
        Kind::Double => "double",
        Kind::Bool => "bool",
        Kind::String => "std::string",
        Kind::Char => "char",
        Kind::ListNode => "ListNode*",
        Kind::TreeNode => "TreeNode*",
        Kind::Void => "void",
    };
    format!(
        "{}{scalar}{}",
        "std::vector<".repeat(dimensions),
        ">".repeat(dimensions)
    )
}
