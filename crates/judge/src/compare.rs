//! Whether an output is the expected one.

/// How outputs are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    /// Line by line, ignoring spaces at the end of a line and blank lines at the end.
    #[default]
    Lines,
    /// Word by word, ignoring all white space.
    Tokens,
}
