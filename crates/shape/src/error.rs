//! What can be wrong with a description, and with an input under it.

use banrye_text::Place;

use crate::graph::GraphFlaw;

/// A description that cannot be used, and the place in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {fault}", place.line)]
pub struct ShapeError {
    /// The part of the description at fault.
    pub place: Box<Place>,
    /// What is wrong there.
    pub fault: Fault,
}

/// Why a description cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("the description has no values")]
    Empty,
    #[error("this version of the language is unknown")]
    NewerVersion,
    #[error("a character that the language does not use")]
    StrayCharacter,
    #[error("a string that is not closed")]
    OpenString,
    #[error("a number that is malformed or too large")]
    BadNumber,
    #[error("a number with commas")]
    GroupedNumber,
    #[error("expected {0:?}")]
    Expected(Wanted),
    #[error("indentation that matches no block")]
    Indentation,
    #[error("a block with no values")]
    EmptyBlock,
    #[error("nested too deeply, or too long")]
    TooComplex,
    #[error("an unknown name")]
    Unknown { nearest: Option<String> },
    #[error("a name that is used before it is read")]
    UsedEarly,
    #[error("a name that is already taken")]
    NameTaken,
    #[error("a name with many values where one is needed")]
    ManyValues,
    #[error("a total over a single value")]
    SingleValue,
    #[error("`index` outside any list")]
    NoIndex,
    #[error("a decimal where fewer places are needed")]
    TooPrecise,
    #[error("a word that is not in the variable's set")]
    ForeignWord,
    #[error("a range with no values")]
    EmptyRange,
    #[error("a bound beyond {0} bits")]
    TooWide(u32),
    #[error("an alphabet or a word that cannot be used")]
    BadText,
    #[error("a list whose end could not be found")]
    Endless,
    #[error("an alternative that does not start with a literal of its own")]
    Untagged,
    #[error(
        "an end of an edge that is not a value of this block, within fixed bounds or from a list"
    )]
    BadEndpoint,
    #[error("bounds that are not built alike")]
    BadPattern,
    #[error("values of different kinds")]
    Unlike,
    #[error("a field whose end could not be found")]
    Ambiguous,
    #[error("a single value where a list is needed")]
    NotAList,
    #[error("an index that no element has, or too many indexes")]
    BadIndex,
    #[error("a column that is not an item of the row")]
    BadColumn,
    #[error("a change to something that is not a state")]
    NotAState,
    #[error("a map whose keys are not known yet")]
    UnknownKeys,
    #[error("a total over a state or an index")]
    ChangingTerm,
    #[error("a symmetric list that is not a square")]
    NotSquare,
    #[error("a balanced string whose alphabet is not in pairs")]
    NotBrackets,
    #[error("parents that are not one array of integers")]
    NotParents,
    #[error("a void function with no argument to change")]
    NothingToChange,
    #[error("an argument that is not described")]
    Undescribed,
    #[error("a value that is neither an argument nor the length of one")]
    NotAnArgument,
    #[error("an argument whose type differs from its description")]
    WrongType,
    #[error("no input was found that meets this")]
    Unmet,
    #[error("the smallest input has too many values")]
    TooLarge,
}

/// What the parser looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// This word or symbol.
    Token(&'static str),
    /// `N in 1..9`, or a literal.
    Item,
    /// A name that is not a keyword.
    Name,
    /// A number, a name or a bracket.
    Operand,
    /// A comparison.
    Condition,
    /// Text in quotes.
    String,
    /// `tree(u, v)` or the like.
    Structure,
    /// The type of an argument or a result.
    Type,
    /// `=`, `+=` or `-=`.
    Assignment,
    /// A comparison of `answer` with a constant.
    Promise,
    /// A comma or the end of the line.
    LineEnd,
}

/// An input that breaks its description, and the place in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {flaw}", place.line)]
pub struct Invalid {
    /// The part of the input at fault.
    pub place: Box<Place>,
    /// What is wrong there.
    pub flaw: Flaw,
}

/// Why an input is invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error("{0}, at {1:?}")]
    Text(banrye_text::Flaw, Option<String>),
    #[error("the line ends before {name}")]
    LineEndsEarly { name: String },
    #[error("{name} is not one of {choices:?}")]
    NotOneOf { name: String, choices: Vec<String> },
    #[error("{name} holds {letter}, which is not in its alphabet")]
    ForeignLetter { name: String, letter: char },
    #[error("{name} has more than {places} decimal places")]
    TooPrecise { name: String, places: u32 },
    #[error("{name} is not written like {like}")]
    NotLike { name: String, like: String },
    #[error("expected {wanted:?}, or where that is empty the end")]
    Separator { wanted: String },
    #[error("a node that has no parent")]
    Orphan,
    #[error("a row of {found} values, not {expected}")]
    RowLength { expected: usize, found: usize },
    #[error(transparent)]
    Breach(Box<Breach>),
}

/// A rule that well-formed values break.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Breach {
    #[error("{name} is {value}, which is out of bounds: {limit:?}")]
    Bound {
        name: String,
        is_length: bool,
        value: String,
        limit: Limit,
        formula: Option<String>,
    },
    #[error("{text} does not hold for {values:?}")]
    Condition {
        text: String,
        values: Vec<(String, String)>,
    },
    #[error("element {position} of {name} repeats element {earlier}")]
    Repeated {
        name: String,
        position: usize,
        earlier: usize,
    },
    #[error("element {position} of {name} is out of order")]
    Unsorted {
        name: String,
        position: usize,
        descending: bool,
    },
    #[error("{name} is {value}, which {list} does not hold")]
    Absent {
        name: String,
        value: String,
        list: String,
        is_taken: bool,
    },
    #[error("bracket {position} of {name} has no partner")]
    Unmatched { name: String, position: usize },
    #[error("row {row}, column {column} differs from its mirror image")]
    Asymmetric { row: usize, column: usize },
    #[error("there is no vertex {vertex}")]
    NoSuchVertex { vertex: i64 },
    #[error(transparent)]
    Graph(GraphFlaw),
}

/// The bound that a value breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Limit {
    AtLeast(String),
    AtMost(String),
    Exactly(String),
}

impl From<Breach> for Flaw {
    fn from(breach: Breach) -> Self {
        Self::Breach(Box::new(breach))
    }
}

impl From<banrye_text::Error> for Invalid {
    fn from(error: banrye_text::Error) -> Self {
        Self {
            place: error.place,
            flaw: Flaw::Text(error.flaw, None),
        }
    }
}
