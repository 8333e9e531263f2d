//! The call of a C function, as LeetCode makes it.
//!
//! An array is followed by its length, and an array of arrays then by the length of each row. For
//! an array that is returned, the last parameters are the places to leave the same.

use banrye_syntax::{Syntax, c};
use banrye_text::signature::{Kind, Signature, Type};

use crate::build::BuildError;

const GLUE: &str = include_str!("../../../../harness/values.h");
/// The name of the variable that holds what the function returns.
const RESULT: &str = "banrye_result";

pub fn main(syntax: &Syntax, function: &Signature) -> Result<String, BuildError> {
    check_prototype(syntax, function)?;
    let mut text = format!("{GLUE}int main(void) {{\n");
    let mut values = Vec::new();
    for (position, &(_, of_type)) in function.arguments.iter().enumerate() {
        let name = format!("banrye_{position}");
        text += &reading(&name, of_type);
        values.extend(with_lengths(&name, of_type));
    }
    let lengths = with_lengths(RESULT, function.result).skip(1);
    values.extend(lengths.map(|length| format!("&{length}")));
    let call = format!("{}({});\n", function.name, values.join(", "));
    text += &match function.changed_argument() {
        Some(position) => call + &writing(&format!("banrye_{position}"), function.answer()),
        None => format!(
            "int {RESULT}_size = 0, *{RESULT}_sizes = 0;\n__auto_type {RESULT} = {call}{}",
            writing(RESULT, function.result)
        ),
    };
    Ok(text + "banrye_finish();\nreturn 0;\n}\n")
}

/// The compiler would let a number stand for a pointer, and the program would then crash through no
/// fault of its own.
fn check_prototype(syntax: &Syntax, function: &Signature) -> Result<(), BuildError> {
    let mut types = function.arguments.iter().map(|&(_, of_type)| of_type);
    if function.result.dimensions > 2 || types.any(|it| it.dimensions > 2) {
        return Err(BuildError::Prototype(None));
    }
    let mut wanted = Vec::new();
    for (name, of_type) in &function.arguments {
        wanted.push(format!("{} {name}", type_name(*of_type)));
        let lengths = [format!("int {name}Size"), format!("int* {name}ColSize")];
        wanted.extend(lengths.into_iter().take(of_type.dimensions));
    }
    let lengths = ["int* returnSize", "int** returnColumnSizes"].map(String::from);
    wanted.extend(lengths.into_iter().take(function.result.dimensions));

    let Some(found) = c::parameters(syntax, &function.name) else {
        return Ok(());
    };
    let is_misfit = |(wanted, found): (&String, &c::Parameter)| {
        // A typedef may hide a pointer to a node.
        wanted.contains('*') != found.is_pointer && !wanted.starts_with("struct")
    };
    if found.len() == wanted.len() && !wanted.iter().zip(&found).any(is_misfit) {
        return Ok(());
    }
    let result = type_name(function.result);
    let prototype = format!("{result} {}({})", function.name, wanted.join(", "));
    Err(BuildError::Prototype(Some(prototype)))
}

/// The names of a variable and of those that hold its lengths.
fn with_lengths(name: &str, of_type: Type) -> impl Iterator<Item = String> {
    let names = ["", "_size", "_sizes"].map(|suffix| format!("{name}{suffix}"));
    names.into_iter().take(1 + of_type.dimensions)
}

/// Declares a variable with its lengths, and reads it.
fn reading(name: &str, of_type: Type) -> String {
    let value = match of_type.kind {
        Kind::Int | Kind::Long | Kind::Bool | Kind::Void => "banrye_get_integer()",
        Kind::Double => "banrye_get_decimal()",
        Kind::String => "banrye_get_string()",
        Kind::Char => "banrye_get_char()",
        Kind::ListNode => "banrye_get_list(&banrye_lists)",
        Kind::TreeNode => "banrye_get_tree(&banrye_trees)",
    };
    let array = |array: &str, length: &str, index: &str| {
        format!(
            "{length} = banrye_get_integer();\n\
             {array} = __builtin_malloc({length} * sizeof *{array});\n\
             for (int {index} = 0; {index} < {length}; ++{index})"
        )
    };
    let outer = array(name, &format!("{name}_size"), "i");
    let statements = match of_type.dimensions {
        0 => format!("{name} = {value};"),
        1 => format!("{outer} {name}[i] = {value};"),
        _ => format!(
            "{outer} {{\n\
             if (i == 0) {name}_sizes = __builtin_malloc({name}_size * sizeof(int));\n\
             {} {name}[i][j] = {value};\n}}",
            array(&format!("{name}[i]"), &format!("{name}_sizes[i]"), "j")
        ),
    };
    let declared = type_name(of_type).replace("bool", "_Bool");
    format!("{declared} {name};\nint {name}_size, *{name}_sizes = 0;\n{statements}\n")
}

/// Prints a variable that has its lengths.
fn writing(name: &str, of_type: Type) -> String {
    let value = format!("{name}{}", &"[i][j]"[..3 * of_type.dimensions]);
    let mut text = match of_type.kind {
        Kind::Int | Kind::Long | Kind::Void => format!("banrye_put_integer({value});\n"),
        Kind::Double => format!("banrye_put_decimal({value});\n"),
        Kind::Bool => format!("banrye_put_truth({value});\n"),
        Kind::String => format!("banrye_put_string({value});\n"),
        Kind::Char => format!("banrye_put_char({value});\n"),
        Kind::ListNode => format!("banrye_put_list({value}, &banrye_lists);\n"),
        Kind::TreeNode => format!("banrye_put_tree({value}, &banrye_trees);\n"),
    };
    let loops = [("i", "size"), ("j", "sizes[i]")];
    for (index, length) in loops[..of_type.dimensions].iter().rev() {
        text = format!(
            "banrye_emit(\"[\");\n\
             for (int {index} = 0; {index} < {name}_{length}; ++{index}) {{\n\
             if ({index} > 0) banrye_emit(\", \");\n{text}}}\n\
             banrye_emit(\"]\");\n"
        );
    }
    text
}

fn type_name(Type { kind, dimensions }: Type) -> String {
    let scalar = match kind {
        Kind::Int => "int",
        Kind::Long => "long long",
        Kind::Double => "double",
        Kind::Bool => "bool",
        Kind::String => "char*",
        Kind::Char => "char",
        Kind::ListNode => "struct ListNode*",
        Kind::TreeNode => "struct TreeNode*",
        Kind::Void => "void",
    };
    scalar.to_owned() + &"*".repeat(dimensions)
}
