//! A function's types, from its sources or else from its samples.

use banrye_text::signature::{Kind, MOST_DIMENSIONS, Signature, Type};
use serde_json::Value;

use crate::samples::Calls;

/// A function as a source declares it. A type that the source leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Declaration {
    /// Its name.
    pub name: String,
    /// The name and the type of each parameter.
    pub parameters: Vec<(String, String)>,
    /// The type of its result.
    pub result: String,
    /// Whether its types only hint, as Python's `int` and `str` do.
    pub is_loose: bool,
}

/// The first word of each that a type has tells its kind.
const KINDS: [(Kind, &str); 9] = [
    (Kind::ListNode, "listnode"),
    (Kind::TreeNode, "treenode"),
    (Kind::Void, "void none unit"),
    (Kind::Bool, "bool"),
    (Kind::String, "str"),
    (Kind::Char, "char"),
    (Kind::Double, "double float"),
    (Kind::Long, "long int64"),
    (Kind::Int, "int"),
];

/// The signature, and whether a typed source has fixed the width of its integers.
pub fn signature(calls: &Calls, declarations: &[Declaration]) -> (Signature, bool) {
    let has_arity = |it: &&Declaration| it.parameters.len() == calls.names.len();
    let likeness = |it: &&Declaration| {
        let names = it.parameters.iter().map(|it| &it.0);
        (it.name == "solution", names.eq(&calls.names))
    };
    // Of equals, the first is wanted: helpers follow the method that a template gives.
    let chosen = declarations
        .iter()
        .filter(has_arity)
        .rev()
        .max_by_key(likeness);
    let name = chosen.map_or("solution", |it| &it.name);
    let mut alike = Vec::from_iter(
        declarations
            .iter()
            .filter(has_arity)
            .filter(|it| it.name == name),
    );
    alike.sort_by_key(|it| it.is_loose);

    let of = |written: Vec<&str>, values: Vec<&Value>| {
        let seen = seen_type(values);
        let declared = written.into_iter().find_map(declared_type);
        match declared {
            // In C, a pointer hides how deep an array is, and a string is one of chars.
            Some(it) if it.kind == Kind::Char && seen.dimensions + 1 == it.dimensions => seen,
            Some(it)
                if it.dimensions < seen.dimensions && !it.is_mutable() && it.kind != Kind::Void =>
            {
                seen
            }
            declared => declared.unwrap_or(seen),
        }
    };
    let argument = |(position, name): (usize, &String)| {
        let written = alike.iter().map(|it| &*it.parameters[position].1).collect();
        (
            name.clone(),
            of(
                written,
                calls.rows.iter().map(|it| &it.0[position]).collect(),
            ),
        )
    };
    let results = calls.rows.iter().filter_map(|it| it.1.as_ref()).collect();
    let signature = Signature {
        name: name.into(),
        arguments: calls.names.iter().enumerate().map(argument).collect(),
        result: of(alike.iter().map(|it| &*it.result).collect(), results),
    };
    (signature, alike.first().is_some_and(|it| !it.is_loose))
}

fn declared_type(written: &str) -> Option<Type> {
    let written = written.to_lowercase();
    let has = |(_, words): &(Kind, &str)| words.split(' ').any(|it| written.contains(it));
    let (kind, _) = KINDS.into_iter().find(has)?;
    let is_node = matches!(kind, Kind::ListNode | Kind::TreeNode);
    let levels = regex!(r"\[\s*\]|(array)?list\s*[\[<]|vector|array")
        .find_iter(&written)
        .count();
    let pointers = written
        .matches('*')
        .count()
        .saturating_sub(usize::from(is_node));
    let dimensions = (levels + pointers).min(MOST_DIMENSIONS);
    Some(Type { kind, dimensions })
}

fn seen_type(mut values: Vec<&Value>) -> Type {
    let mut dimensions = 0;
    while dimensions < MOST_DIMENSIONS && values.iter().any(|it| it.is_array()) {
        values = values
            .iter()
            .filter_map(|it| it.as_array())
            .flatten()
            .collect();
        dimensions += 1;
    }
    let any = |is_it: fn(&Value) -> bool| values.iter().any(|it| is_it(it));
    let kind = match () {
        () if dimensions > 0 && any(Value::is_null) => {
            dimensions -= 1;
            Kind::TreeNode
        }
        () if any(Value::is_string) => Kind::String,
        () if any(Value::is_boolean) => Kind::Bool,
        () if any(Value::is_f64) => Kind::Double,
        () if any(|it| it.as_i64().is_some_and(|it| i32::try_from(it).is_err())) => Kind::Long,
        () => Kind::Int,
    };
    Type { kind, dimensions }
}
