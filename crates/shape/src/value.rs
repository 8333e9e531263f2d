//! An input as a tree.

/// An input, or a part of one. The description says what each part means.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// A number, without its decimal point; or the position of a word or a character in its set.
    Number(i64),
    /// The items of a block, or the elements of an array, a string or a `repeat`.
    List(Box<[Value]>),
}

impl Value {
    /// The number, or 0 for a list.
    pub fn number(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::List(_) => 0,
        }
    }

    /// The parts of a list, or none for a number.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::Number(_) => &[],
            Self::List(items) => items,
        }
    }

    /// How many numbers, words and characters it holds.
    pub fn count(&self) -> usize {
        match self {
            Self::Number(_) => 1,
            Self::List(items) => items.iter().map(Self::count).sum(),
        }
    }

    pub(crate) fn for_each_number(&self, visit: &mut impl FnMut(i64)) {
        match self {
            Self::Number(number) => visit(*number),
            Self::List(items) => items.iter().for_each(|item| item.for_each_number(visit)),
        }
    }

    pub(crate) fn for_each_number_mut(&mut self, visit: &mut impl FnMut(&mut i64)) {
        match self {
            Self::Number(number) => visit(number),
            Self::List(items) => items
                .iter_mut()
                .for_each(|item| item.for_each_number_mut(visit)),
        }
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::List(items.into())
    }
}
