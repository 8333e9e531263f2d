//! Balanced brackets. An even letter opens, and the letter after it in the alphabet closes.

use crate::random::Random;
use crate::value::Value;

fn opens(letter: &Value) -> bool {
    letter.number() % 2 == 0
}

/// The position of a bracket that has no partner.
pub fn first_unmatched(letters: &[Value]) -> Option<usize> {
    let mut open = Vec::new();
    for (at, letter) in letters.iter().enumerate() {
        if opens(letter) {
            open.push(at);
        } else if open
            .pop()
            .is_none_or(|opener| letters[opener].number() + 1 != letter.number())
        {
            return Some(at);
        }
    }
    open.pop()
}

/// `length` brackets of so many kinds, from flat to deeply nested. The length must be even.
pub fn make(random: &mut Random, length: usize, kinds: usize) -> Vec<i64> {
    let eagerness = random.pick(&[0, 30, 50, 50, 50, 70, 100]);
    let kinds = if random.chance(80) { kinds } else { 1 };
    let mut open = Vec::new();
    let next = |written: usize| {
        let may_open = open.len() + 2 <= length - written;
        match open.last() {
            Some(&opener) if !(may_open && random.chance(eagerness)) => {
                open.pop();
                opener + 1
            }
            _ => {
                let opener = 2 * random.below(kinds) as i64;
                open.push(opener);
                opener
            }
        }
    };
    (0..length).map(next).collect()
}

/// Gives each closing bracket its partner's kind, and deletes those that have no partner.
pub fn mend(letters: &mut Vec<Value>) {
    let mut open = Vec::new();
    let mut is_matched = vec![false; letters.len()];
    for at in 0..letters.len() {
        if opens(&letters[at]) {
            open.push(at);
        } else if let Some(opener) = open.pop() {
            letters[at] = Value::Number(letters[opener].number() + 1);
            is_matched[opener] = true;
            is_matched[at] = true;
        }
    }
    let mut is_matched = is_matched.into_iter();
    letters.retain(|_| is_matched.next() == Some(true));
}
