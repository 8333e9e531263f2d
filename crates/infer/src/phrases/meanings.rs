//! What a wording can mean. Its operands are the formulas within it, in their order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    // A formula that no rule has taken.
    Chain,
    Name,
    Constant,
    Quoted,

    // Bounds.
    Between,
    /// From the first operand to just below the second.
    HalfOpen,
    AtLeast,
    AtMost,
    Above,
    Below,
    Equals,
    Differs,
    LengthIs,
    MultipleOf,
    Even,
    Odd,
    /// It fits a signed integer of so many bits.
    Fits(u32),
    /// A decimal has so many places.
    Places,
    /// The operand is there exactly once.
    Once,
    /// And at least once.
    Present,
    NoLeadingZero,
    /// The elements of the operand, in any order.
    ShuffleOf,
    /// Each number from the first operand to the last.
    PermutationOf,
    ElementOf,

    // What the bounds after it are bounds of.
    Length,
    Magnitude,
    Sum,
    /// Every number of the input.
    Everything,
    Answer,

    Is(Trait),
    /// A class of letters, as a description writes it.
    Letters(&'static str),
    /// From one letter, time or date to another.
    LetterRange,
    /// The operand shows how a text is built, as `"HH:MM"` and `"name score"` do.
    Format,
    /// The operands are values that it may take.
    Options,
    /// The operand is a value that it may take, and others may be named elsewhere.
    Legend,
    /// The first operand is a row, and the others name its fields.
    Fields,
    /// The operands name the fields of the only row that has so many.
    Row,

    // The layout of standard input.
    Line,
    /// The operand counts them.
    Lines,
    /// Lines from one number to another.
    LinesBetween,
    /// What follows is on every line of a repeat that has been spoken of.
    EachLine,
    /// What follows is repeated for each test case.
    Case,
    /// The operand counts the values of a line.
    Count,
    /// The first and the last element of an array.
    Sequence,
    /// A line of zeros, or the like, ends the input.
    Sentinel,
    UntilEnd,

    /// Numbers are written in this base.
    Base,
    /// A restriction that no description is made for, and that other rules would take for less.
    Unstated,
    /// It only looks like a restriction.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Integer,
    Positive,
    NonNegative,
    Decimal,
    Text,
    /// Digits or letters with no space between them.
    Glued,
    /// Of letters whose case is not told.
    Alphabetic,
    Binary,
    Balanced,
    /// No two spaces stand together.
    SingleSpaced,
    Distinct,
    Permutation,
    Ascending,
    Descending,
    StrictlyAscending,
    Symmetric,
    /// Its rows are equally long.
    Rectangular,
    Tree,
    /// No loops, and no parallel edges.
    Simple,
    Connected,
    Directed,
    Acyclic,
}

impl Trait {
    pub fn is_of_graphs(self) -> bool {
        self >= Self::Tree
    }

    /// Whether no invalid input can come of missing it, as a missing bound is guessed and marked.
    pub fn is_hint(self) -> bool {
        self <= Self::Glued || self == Self::Directed
    }
}
