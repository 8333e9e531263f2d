//! Drafts the description of a function from samples that are JSON objects of its arguments.

use banrye_text::Scanner;
use serde_json::{Map, Value};

use super::spelling::{alphabet, rounded};
use crate::GUESS;

pub fn draft(samples: &[(String, Option<String>)]) -> Option<String> {
    let objects: Vec<Map<String, Value>> = samples
        .iter()
        .map(|(input, _)| serde_json::from_str(input).ok())
        .collect::<Option<_>>()?;
    let results: Vec<Value> = samples
        .iter()
        .filter_map(|(_, output)| serde_json::from_str(output.as_ref()?).ok())
        .collect();
    let (mut arguments, mut lines) = (Vec::new(), String::new());
    for name in names_in_order(&samples.first()?.0, objects.first()?)? {
        let (of_type, lengths, domain) = describe(
            objects
                .iter()
                .filter_map(|object| object.get(name))
                .collect(),
        );
        arguments.push(format!("{of_type} {name}"));
        lines += &format!("{name}{lengths} in {domain}  {GUESS}\n");
    }
    Some(format!(
        "function {} solution({})  {GUESS}\n{lines}",
        describe(results.iter().collect()).0,
        arguments.join(", ")
    ))
}

/// A map forgets the order of its keys, which is the order of the arguments.
fn names_in_order<'o>(text: &str, object: &'o Map<String, Value>) -> Option<Vec<&'o str>> {
    let (names, mut ordered): (Vec<&str>, _) =
        (object.keys().map(String::as_str).collect(), Vec::new());
    let form = banrye_text::literal::Form::Object;
    Scanner::over_text(text)
        .arguments(form, &names, |scanner, index| {
            scanner.tree().map(|_| ordered.push(names[index]))
        })
        .ok()?;
    Some(ordered)
}

/// The type of some values, the lengths of their arrays, and the domain of their elements.
fn describe(mut values: Vec<&Value>) -> (String, String, String) {
    let span = |lengths: Vec<usize>| {
        let (least, most) = (
            lengths.iter().min().copied().unwrap_or(1),
            lengths.iter().max().copied().unwrap_or(1),
        );
        if least == most && lengths.len() > 2 {
            least.to_string()
        } else {
            format!("{}..{}", least.min(1), rounded(most as i64))
        }
    };
    let (mut brackets, mut lengths) = (String::new(), String::new());
    while values.first().is_some_and(|value| value.is_array()) {
        let arrays = values.iter().filter_map(|value| value.as_array());
        lengths += &format!("[{}]", span(arrays.clone().map(Vec::len).collect()));
        brackets += "[]";
        values = arrays.flatten().collect();
    }
    let (numbers, texts) = (
        values.iter().filter_map(|value| value.as_f64()),
        values.iter().filter_map(|value| value.as_str()),
    );
    let top = rounded(
        numbers
            .clone()
            .fold(0.0, |top: f64, number| top.max(number.abs()))
            .ceil() as i64,
    );
    let least = numbers.fold(1.0, f64::min);
    let (kind, domain) = match values.first() {
        Some(Value::Bool(_)) => ("bool", "{false, true}".into()),
        Some(Value::String(_)) => {
            let letters = alphabet(&texts.clone().flat_map(str::chars).collect(), true);
            (
                "string",
                format!(
                    "{} of {letters}",
                    span(texts.map(|text| text.chars().count()).collect())
                ),
            )
        }
        _ if values.iter().any(|value| value.is_f64()) => (
            "double",
            format!("{}.000000..{top}", if least < 0.0 { -top } else { 0 }),
        ),
        _ => (
            if top > i32::MAX.into() { "long" } else { "int" },
            format!("{}..{top}", if least < 0.0 { -top } else { least as i64 }),
        ),
    };
    (format!("{kind}{brackets}"), lengths, domain)
}
