//! Which earlier number counts a list, where the words do not name it.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::model::{Id, Model, Term};
use crate::phrases::nouns;

/// A lead of so much over the next leaves no doubt.
const CLEAR_LEAD: usize = 2;

/// The candidates, the likeliest first, and whether that one is clearly so.
pub fn ranked(model: &Model, list: Id, label: &[String], numbers: Vec<Id>) -> (Vec<Id>, bool) {
    let words = label.iter().map(String::as_str).collect_vec();
    let rows = model
        .lists_around(list)
        .next()
        .filter(|&it| Some(it) != model.cases);
    let height = match rows.and_then(|it| model.fixed(model.length(it))) {
        Some(&Term::Slot(height)) => Some(height),
        _ => None,
    };
    let score = |id: Id| {
        let slot = &model[id];
        let is_count = slot.label.iter().take(2).any(|it| nouns::is_of_count(it));
        let shared = nouns::likeness(&words, &slot.label).min(4);
        let usual = usize::from(slot.name.eq_ignore_ascii_case("n"));
        match height {
            Some(height) if is_width(model, id, height) => 20,
            Some(height) if id == height => 15,
            _ if model.is_count(id) => shared + usual,
            _ => shared + 2 * usize::from(is_count) + 2 * usual + 1,
        }
    };
    let scored = numbers.into_iter().rev().map(|id| (score(id), id));
    let scored = scored.sorted_by_key(|it| Reverse(it.0)).collect_vec();
    // The number of cases counts nothing within a case.
    let cases = model.cases.and_then(|it| model.fixed(model.length(it)));
    let is_clear = match scored[..] {
        [(_, first), ..] if cases == Some(&Term::Slot(first)) => false,
        [first, second, ..] => first.0 >= second.0 + CLEAR_LEAD,
        _ => true,
    };
    (scored.into_iter().map(|it| it.1).collect(), is_clear)
}

/// The width of a grid stands beside its height, and is called like it.
fn is_width(model: &Model, id: Id, height: Id) -> bool {
    let (slot, other) = (&model[id], &model[height]);
    let mut row = model[other.parent].children.iter().tuple_windows();
    let is_beside = row.any(|(&a, &b)| (a, b) == (id, height) || (a, b) == (height, id));
    let names = format!("{}{}", other.name, slot.name).to_uppercase();
    let is_called = |word: &String| regex!("^(가로|열|너비|폭|width|column)").is_match(word);
    let is_alike =
        slot.label == other.label && "NM MN RC HW YX AB".split(' ').any(|it| it == names);
    is_beside && (is_alike || slot.label.iter().any(is_called))
}
