//! Times and dates, which a description gives as a range of texts that are built alike.

/// The usual ranges, each before any that holds it.
const USUAL: [Stamps<&str>; 9] = [
    ["00:00", "23:59"],
    ["00:00", "59:59"],
    ["00:00", "99:59"],
    ["00:00:00", "23:59:59"],
    ["00:00:00", "99:59:59"],
    ["2000.01.01", "2029.12.28"],
    ["1900.01.01", "2099.12.31"],
    ["2000-01-01", "2029-12-28"],
    ["1900-01-01", "2099-12-31"],
];

/// The first and the last of a range.
pub type Stamps<T = String> = [T; 2];

/// For each usual range, whether some word has been outside it.
#[derive(Clone, Debug, Default)]
pub struct Refuted([bool; USUAL.len()]);

impl Refuted {
    pub fn by(&mut self, word: &str) {
        for (is_refuted, range) in self.0.iter_mut().zip(USUAL) {
            *is_refuted = *is_refuted || !holds(range, word);
        }
    }

    pub fn narrowest_left(&self) -> Option<Stamps<&'static str>> {
        Some(USUAL[self.0.iter().position(|it| !it)?])
    }
}

/// Whether two texts have the same separators in the same places, as `12:30` and `HH:MM` do.
pub fn are_built_alike(one: &str, other: &str) -> bool {
    let separator = |it: char| (!it.is_ascii_alphanumeric()).then_some(it);
    one.chars().map(separator).eq(other.chars().map(separator))
}

fn holds([first, last]: Stamps<&str>, word: &str) -> bool {
    let groups = |text| str::split(text, |it: char| !it.is_ascii_digit());
    are_built_alike(first, word)
        && !word.contains(char::is_alphabetic)
        && itertools::izip!(groups(first), groups(word), groups(last))
            .all(|(least, group, most)| (least..=most).contains(&group))
}
