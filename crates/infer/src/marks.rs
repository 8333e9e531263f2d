//! The comments by which a description owns up to what it does not know.

/// Ends a line whose bounds are guessed.
pub const GUESS: &str = "# guess";
/// Starts a line that holds a sentence which may restrict the input, and was not understood.
pub const UNREAD: &str = "# unread:";

/// A reason why an input that keeps a description may still not be valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caveat<'a> {
    /// Its line in the description, from 1.
    pub line: usize,
    /// The sentence, or the guessed line without its mark.
    pub text: &'a str,
    /// Whether it is a guessed line.
    pub is_guess: bool,
}

/// The caveats of a description, in its order.
pub fn caveats(description: &str) -> Vec<Caveat<'_>> {
    let caveat = |(line, text)| {
        let sentence = str::trim_start(text).strip_prefix(UNREAD);
        let guessed = || {
            let (before, _) = text.split_once(GUESS)?;
            Some(before).filter(|it| !it.trim_start().starts_with('#'))
        };
        let text = sentence.or_else(guessed)?.trim();
        (!text.is_empty()).then_some(Caveat {
            line,
            text,
            is_guess: sentence.is_none(),
        })
    };
    (1..).zip(description.lines()).filter_map(caveat).collect()
}
