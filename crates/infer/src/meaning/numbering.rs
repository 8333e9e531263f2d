//! Values that are the number of a town or a vertex, and so are bounded by how many there are.

use crate::math::{Comparison, Expr};
use crate::model::{Id, Model, ROOT, Relation, Term};
use crate::phrases::{Meaning, Sentence, nouns};
use crate::write::Ranges;

/// Bounds those that have no bound yet. That is a guess, unless a sentence tells how they are numbered.
pub fn bound(model: &mut Model, sentences: &[Sentence]) {
    for id in model.values(ROOT) {
        let lacks = model.is_number(id) && Ranges::stated(model).ends(id)[1].is_none();
        let Some(count) = count_of(model, id).filter(|_| lacks && !model.is_count(id)) else {
            continue;
        };
        let stated = (0..)
            .zip(sentences)
            .find_map(|(number, it)| Some((number, first_number(model, it, count)?)));
        let seen = model[id].seen.range.map_or(1, |it| it.0.min(1));
        let first = stated.map_or(seen, |it| it.1);
        let sentence = stated.map(|it| it.0);
        let last = Term::Slot(count).plus(first - 1);
        model[id].is_guessed = stated.is_none();
        model.relations.extend([
            Relation::new(
                Term::integer(first),
                Comparison::AtMost,
                Term::Slot(id),
                sentence,
            ),
            Relation::new(Term::Slot(id), Comparison::AtMost, last, sentence),
        ]);
    }
}

/// Tests seldom have a road from a town to itself, though a Korean statement may not say so.
pub fn avoid_loops(model: &mut Model, sentences: &[Sentence]) {
    let says = |pattern: &regex_lite::Regex| sentences.iter().any(|it| pattern.is_match(&it.text));
    if !says(regex!("양방향|간선|도로")) || says(regex!("자기 ?자신|루프|같을 수"))
    {
        return;
    }
    for row in model.descendants(ROOT) {
        let is_vertex = |id: Id| {
            let is_bound = |it: &Relation| {
                it.left == Term::Slot(id) && it.link.is_rising() && !it.right.slots().is_empty()
            };
            model.is_number(id) && model.is_many(id) && model.relations.iter().any(is_bound)
        };
        let ranges = Ranges::stated(model);
        if let [from, to, ..] = model[row].children[..]
            && is_vertex(from)
            && is_vertex(to)
            && ranges.ends(from) == ranges.ends(to)
            && !model
                .relations
                .iter()
                .any(|it| it.slots().contains(&from) && it.slots().contains(&to))
        {
            model[row].avoids_loops = true;
        }
    }
}

/// "The number of towns", for "the number of a town" or "two towns".
fn count_of(model: &Model, id: Id) -> Option<Id> {
    let label = &model[id].label;
    let numbered = label
        .windows(2)
        .filter(|it| it[0] == "번호")
        .map(|it| &it[1]);
    let things = Vec::from_iter(numbered.chain(label.first()));
    let counts = |&other: &Id| {
        let is_of_things = |it: &[String]| nouns::is_of_count(&it[0]) && things.contains(&&it[1]);
        other < id && !model.is_many(other) && model[other].label.windows(2).any(is_of_things)
    };
    model.values(ROOT).into_iter().find(counts)
}

/// The 1 of "numbered from 1 to N".
fn first_number(model: &Model, sentence: &Sentence, count: Id) -> Option<i128> {
    let spans = sentence
        .marks
        .iter()
        .filter(|it| it.meaning == Meaning::Between);
    spans.into_iter().find_map(|mark| {
        let first = mark
            .operands
            .first()
            .and_then(Expr::as_integer)
            .filter(|it| (0..=1).contains(it))?;
        let last = model.terms(mark.operands.get(1)?)?;
        (last == [Term::Slot(count).plus(first - 1)]).then_some(first)
    })
}
