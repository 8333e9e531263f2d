//! A function's arguments as the C++ and Java harnesses read them, which have no JSON.
//!
//! Every token ends with a space. An array is its length and then its elements, a string is its length in
//! bytes and then those bytes, and a truth value is 0 or 1. A character is a string. A linked list is
//! the array of its values, and a tree the array of its levels, in which a missing node is `null`.

use std::io::{self, Write};

use banrye_text::signature::Signature;
use serde_json::{Map, Value};

pub fn tokens(signature: &Signature, json: &[u8]) -> io::Result<Vec<u8>> {
    let arguments: Map<String, Value> = serde_json::from_slice(json)?;
    let mut out = Vec::with_capacity(json.len());
    for (name, _) in &signature.arguments {
        write_value(
            &mut out,
            arguments
                .get(name)
                .ok_or_else(|| io::Error::other(format!("no argument {name}")))?,
        )?;
    }
    Ok(out)
}

fn write_value(out: &mut Vec<u8>, value: &Value) -> io::Result<()> {
    match value {
        Value::Array(elements) => {
            write!(out, "{} ", elements.len())?;
            elements
                .iter()
                .try_for_each(|element| write_value(out, element))
        }
        Value::String(text) => write!(out, "{} {text} ", text.len()),
        Value::Bool(truth) => write!(out, "{} ", u8::from(*truth)),
        Value::Null => write!(out, "null "),
        Value::Number(number) => write!(out, "{number} "),
        Value::Object(_) => Err(io::Error::other("an argument is an object")),
    }
}
