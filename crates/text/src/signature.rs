//! The types of a function's arguments and result.

/// What a value, or each element of an array, is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A 32-bit integer.
    Int,
    /// A 64-bit integer.
    Long,
    /// A decimal.
    Double,
    /// True or false.
    Bool,
    /// Text.
    String,
}

/// A single value, or an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// The type of the innermost values.
    pub kind: Kind,
    /// 0, 1 or 2.
    pub dimensions: usize,
}

/// A function that a learner writes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The function's name.
    pub name: String,
    /// Each argument's name and type, in order.
    pub arguments: Vec<(String, Type)>,
    /// What it returns.
    pub result: Type,
}

impl Signature {
    /// The arguments' names, in order.
    pub fn names(&self) -> Vec<&str> {
        self.arguments
            .iter()
            .map(|(name, _)| name.as_str())
            .collect()
    }
}
