//! The call of a C++ function, or of a method of `Solution`.

use banrye_text::signature::{Kind, Signature, Type};

use crate::form::Form;

const GLUE: &str = include_str!("../../../../harness/call.hpp");

/// Every argument is a variable, so a parameter may be a reference.
pub fn main(function: &Signature, form: Form) -> String {
    let mut text = format!("{GLUE}int main() {{\n");
    let names: Vec<String> = (0..function.arguments.len())
        .map(|position| format!("banrye_{position}"))
        .collect();
    for (name, &(_, of_type)) in names.iter().zip(&function.arguments) {
        text += &format!("    {} {name}; banrye::get({name});\n", type_name(of_type));
    }
    let receiver = match form {
        Form::Function => "",
        Form::Method => "Solution().",
    };
    let call = format!("{receiver}{}({})", function.name, names.join(", "));
    text += &match function.changed_argument() {
        Some(position) => format!("    {call};\n    banrye::put({});\n", names[position]),
        None => format!("    banrye::put({call});\n"),
    };
    text + "    banrye_finish();\n}\n"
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
