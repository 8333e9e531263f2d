//! The types of a function's arguments and result.

/// No array has more dimensions than this.
pub const MOST_DIMENSIONS: usize = 4;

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
    /// One character, written as a string of that character.
    Char,
    /// A linked list of integers, written as an array: `[1,2,3]`.
    ListNode,
    /// A binary tree of integers, written level by level: `[1,null,2]`.
    TreeNode,
    /// No result. The answer is what the function leaves in an argument.
    Void,
}

/// A single value, or an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// The type of the innermost values.
    pub kind: Kind,
    /// At most [`MOST_DIMENSIONS`].
    pub dimensions: usize,
}

impl Type {
    /// Whether a function can change a value of this type for its caller.
    pub fn is_mutable(self) -> bool {
        self.dimensions > 0 || matches!(self.kind, Kind::ListNode | Kind::TreeNode)
    }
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

    /// The position of the argument that holds the answer of a `void` function: the first that
    /// it can change.
    pub fn changed_argument(&self) -> Option<usize> {
        let mut types = self.arguments.iter().map(|&(_, of_type)| of_type);
        types
            .position(Type::is_mutable)
            .filter(|_| self.result.kind == Kind::Void)
    }

    /// The type of the answer: that of the result, or of the argument that a `void` function changes.
    pub fn answer(&self) -> Type {
        self.changed_argument()
            .map_or(self.result, |position| self.arguments[position].1)
    }
}
