//! The words by which a statement calls each value.

use crate::model::Model;
use crate::phrases::{Meaning, Sentence, nouns};

/// So many words before a name are taken to say what it is.
const NEAREST_WORDS: usize = 10;
const MOST_WORDS: usize = 40;

/// From "the number of rooms N", "room a", "x좌표" and "N is the number of rooms".
pub fn gather(model: &mut Model, sentences: &[Sentence]) {
    let boundary = regex!(r"[,.(\u{e001}\u{e003}]|[며고때] |\b(and|is|are)\b");
    let explanation = regex!(
        r"^(?:번(?: ?째)? ([가-힣]+)|(좌표)|[은는] ([^,.\u{e001}]*?)(?:[을를] (?:의미|나타|뜻)|이다|입니다|이[고며]))"
    );
    let joiner = regex!(r"^\s*(\(\u{e003}\))?\s*(,|와|과|and|, and)?\s*$");
    for sentence in sentences {
        let text = &sentence.text;
        let mut before = "";
        let mut end = 0;
        for mark in sentence
            .marks
            .iter()
            .filter(|it| it.meaning == Meaning::Name)
        {
            let between = &text[end..mark.bytes.start];
            if end == 0 || !joiner.is_match(between) {
                before = boundary.split(between).last().unwrap_or_default();
            }
            end = mark.bytes.end;
            let after = explanation.captures(&text[end..]);
            let after = after.and_then(|it| it.iter().skip(1).flatten().next());
            let words = match after.map(|it| it.as_str()) {
                Some(after) => nouns::stems(after)
                    .chain(text[end..].starts_with('번').then_some("번호"))
                    .collect(),
                None => Vec::from_iter(nouns::stems(before)),
            };
            let name = mark.operands[0].as_name().filter(|it| !it.is_length);
            let slots = name.map_or(Vec::new(), |it| model.slots_of(it));
            for value in Vec::from_iter(slots.into_iter().flat_map(|it| model.values(it))) {
                let label = &mut model[value].label;
                label.extend(words.iter().rev().take(NEAREST_WORDS).map(|&it| it.into()));
                label.truncate(MOST_WORDS);
            }
        }
    }
}
