//! Adds what each sentence says to the model, and tells which sentences were not understood.
//!
//! A fact is kept only if the description that results still accepts the samples. A sentence is
//! understood if all its facts were kept, and no word is left in it that may restrict the input. How
//! suspicious a word must be for that depends on where the sentence stands.

mod bounds;
mod chains;
mod facts;
mod formats;
mod labels;
mod letters;
mod numbering;
mod structure;
mod subject;
mod unnamed;

use std::collections::BTreeSet;

use self::facts::Fact;
use crate::document::Section;
use crate::layout::Layout;
use crate::math::{Comparison, Expr, Name};
use crate::model::{Form, Id, Model, Term};
use crate::phrases::{Mark, Meaning, Sentence, Trait};
use crate::write::Ranges;

/// After so many facts, the further ones are left unread. Each costs a reading of the samples.
const MOST_FACTS: usize = 300;

/// How far a sentence is taken to speak of the input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It may give a bound that is missing.
    Story,
    /// It says what is given, and so may say that it is sorted, or a tree.
    Presenting,
    /// It is about the input, among other things.
    Describing,
    /// It is there to restrict the input.
    Constraining,
}

struct Reader<'a> {
    model: Model,
    fits: &'a dyn Fn(&Model) -> bool,
    facts: usize,
    /// What the last fact was about.
    focus: Vec<Id>,
}

/// The model with every fact that `fits`, and the sentences that were not understood.
pub fn understand(
    layout: &Layout,
    sentences: &[Sentence],
    fits: &dyn Fn(&Model) -> bool,
) -> (Model, BTreeSet<usize>) {
    let mut reader = Reader {
        model: layout.model.clone(),
        fits,
        facts: 0,
        focus: Vec::new(),
    };
    labels::gather(&mut reader.model, sentences);
    name_lengths(&mut reader.model, sentences);
    let is_function = layout.model.signature.is_some();
    let unread_yet = sentences
        .iter()
        .enumerate()
        .filter(|it| !layout.read.contains(&it.0));
    let mut order =
        Vec::from_iter(unread_yet.map(|(number, it)| (standing(it, is_function), number, it)));
    order.sort_by_key(|&(standing, number, it)| {
        (
            standing < Standing::Describing,
            it.section != Section::Input && !is_function,
            number,
        )
    });

    // What is a text must be known before anything is said of its length.
    for &(_, number, sentence) in order.iter().filter(|it| it.0 > Standing::Story) {
        let kinds = sentence
            .marks
            .iter()
            .enumerate()
            .filter(|it| is_of_kind(it.1));
        for (position, _) in kinds {
            Fact::new(&mut reader.model, number, sentence, position, &[]).add();
        }
    }
    // An order or a graph can be held to the samples only once its values have their bounds.
    let mut outcomes = vec![Outcome::default(); sentences.len()];
    for is_structure in [false, true] {
        if is_structure {
            let mut numbered = reader.model.clone();
            numbering::bound(&mut numbered, sentences);
            numbering::avoid_loops(&mut numbered, sentences);
            if fits(&numbered) {
                reader.model = numbered;
            }
        }
        for &(standing, number, sentence) in &order {
            if is_structure {
                reader.focus.clone_from(&outcomes[number].focus);
            }
            reader.sentence(
                number,
                sentence,
                standing,
                is_structure,
                &mut outcomes[number],
            );
        }
    }
    formats::guess_words(&mut reader.model, fits);
    for &(_, number, sentence) in &order {
        outcomes[number].has_failed |=
            has_idle_count(&reader.model, sentence) || has_unplaced_name(&reader.model, sentence);
    }
    let unread = order
        .iter()
        .filter(|(standing, number, it)| !outcomes[*number].is_understood(it, *standing));
    (
        reader.model,
        unread.map(|it| it.1).chain(layout.unsure.clone()).collect(),
    )
}

/// What became of the facts of a sentence.
#[derive(Clone, Default)]
struct Outcome {
    has_fact: bool,
    has_failed: bool,
    focus: Vec<Id>,
}

impl Outcome {
    fn is_understood(&self, sentence: &Sentence, standing: Standing) -> bool {
        let grammar = sentence.grammar();
        let is_promise = grammar.promise.is_match(&sentence.text);
        match standing {
            Standing::Story | Standing::Presenting => !self.has_failed,
            _ if sentence.is_foreign() => false,
            _ if sentence.is_harmless() && !self.has_fact && sentence.section != Section::Input => {
                true
            }
            _ if self.has_failed || grammar.signal.is_match(&sentence.residue) => false,
            _ if is_promise => self.has_fact && sentence.has_only_fillers(),
            Standing::Describing => true,
            Standing::Constraining => !sentence.marks.is_empty() && sentence.has_only_fillers(),
        }
    }
}

/// Whether it gives so many values, or lines, and the layout has none that are counted so.
fn has_idle_count(model: &Model, sentence: &Sentence) -> bool {
    let marks = sentence
        .marks
        .iter()
        .filter(|it| matches!(it.meaning, Meaning::Count | Meaning::Lines));
    let mut counts = marks
        .flat_map(|it| &it.operands)
        .flat_map(Expr::names)
        .flat_map(|it| model.slots_of(it));
    let gives =
        sentence.section == Section::Input && regex!("주어|contain").is_match(&sentence.text);
    gives && model.signature.is_none() && counts.any(|it| !model.is_count(it))
}

/// Whether it gives a value by name, and the layout has none of that name.
fn has_unplaced_name(model: &Model, sentence: &Sentence) -> bool {
    let is_given = |mark: &&Mark| {
        let after = &sentence.text[mark.bytes.end..];
        mark.meaning == Meaning::Name
            && regex!("^ ?[이가] 주어(진다|집니다|지[고며])").is_match(after)
    };
    let given = sentence.marks.iter().filter(is_given);
    let mut names = given.filter_map(|it| it.operands[0].as_name());
    let is_unplaced = |name: &Name| model.slots_of(name).is_empty();
    // A lone letter may as well be a value that has no quotes.
    let is_of_letters = sentence.marks.iter().any(facts::is_of_letters);
    sentence.section == Section::Input && !is_of_letters && names.any(is_unplaced)
}

/// In `|S| = N`, a name that the input lacks stands for the length.
fn name_lengths(model: &mut Model, sentences: &[Sentence]) {
    let marks = sentences
        .iter()
        .filter(|it| it.section == Section::Constraints)
        .flat_map(|it| &it.marks);
    for chain in marks
        .filter_map(|it| it.chain.as_ref())
        .filter(|it| it.links == [Comparison::Equal])
    {
        let (one, other) = (&chain.groups[0][0], &chain.groups[1][0]);
        for (alias, length) in [(one, other), (other, one)] {
            if let (Expr::Name(alias), Expr::Bars(text)) = (alias, length)
                && model.slots_of(alias).is_empty()
                && let Some(id) = text.as_name().and_then(|it| model.slots_of(it).pop())
                && model[id].form == Form::Value
            {
                model[id].traits.insert(Trait::Text);
                model.call(&alias.word, model.length(id));
            }
        }
    }
}

fn is_of_kind(mark: &Mark) -> bool {
    matches!(
        mark.meaning,
        Meaning::Is(Trait::Text | Trait::Integer | Trait::Decimal) | Meaning::Places
    )
}

fn standing(sentence: &Sentence, is_function: bool) -> Standing {
    let grammar = sentence.grammar();
    match sentence.section {
        Section::Constraints => Standing::Constraining,
        Section::Input if is_function => Standing::Constraining,
        Section::Input => Standing::Describing,
        _ if regex!("^예를 ?들어").is_match(&sentence.text) => Standing::Story,
        _ if grammar.promise.is_match(&sentence.text) => Standing::Describing,
        Section::Story if grammar.presents.is_match(&sentence.text) => Standing::Presenting,
        _ => Standing::Story,
    }
}

impl Reader<'_> {
    /// Adds the facts of a sentence that are of structure, or those that are not.
    fn sentence(
        &mut self,
        number: usize,
        sentence: &Sentence,
        standing: Standing,
        is_structure: bool,
        outcome: &mut Outcome,
    ) {
        let presented = sentence
            .grammar()
            .presents
            .find(&sentence.text)
            .map_or(0, |it| it.end());
        for (position, mark) in sentence.marks.iter().enumerate() {
            let is_presented = standing == Standing::Presenting && mark.bytes.start < presented;
            let is_due = standing >= Standing::Describing || is_presented && is_structure;
            let is_wanted = is_due
                || sentence.section == Section::Story && facts::may_fill_a_gap(mark, sentence);
            if !facts::is_fact(mark) || !is_wanted || facts::is_of_structure(mark) != is_structure {
                continue;
            }
            // A sentence that explains a value may well compare it, and promises nothing by that.
            let only_explains = sentence.is_korean
                && sentence.is_harmless()
                && !is_structure
                && mark.chain.is_none()
                && !matches!(mark.meaning, Meaning::Unstated | Meaning::Format);
            let only_fills = !is_due || only_explains;
            let may_infer = is_due || facts::is_of_letters(mark);
            let is_kept = self.fact(number, sentence, position, only_fills, may_infer);
            let restricts = !facts::is_optional(mark) && mark.meaning != Meaning::Format;
            outcome.has_fact |= is_kept && restricts;
            outcome.has_failed |= !is_kept && !only_fills && !facts::is_optional(mark);
        }
        outcome.focus.clone_from(&self.focus);
    }

    fn fact(
        &mut self,
        number: usize,
        sentence: &Sentence,
        position: usize,
        only_fills: bool,
        may_infer: bool,
    ) -> bool {
        let mut model = self.model.clone();
        let mut fact = Fact::new(&mut model, number, sentence, position, &self.focus);
        fact.may_infer = may_infer;
        let Some(subject) = fact.add() else {
            return false;
        };
        if only_fills && !self.keep_gap_fillers(&mut model) {
            return false;
        }
        self.facts += 1;
        if self.facts > MOST_FACTS || !(self.fits)(&model) {
            return false;
        }
        self.model = model;
        if !subject.is_empty() {
            self.focus = subject;
        }
        true
    }

    /// Takes back each new relation that bounds nothing which lacked that bound. Tells whether that
    /// leaves the fact with anything to say.
    fn keep_gap_fillers(&self, model: &mut Model) -> bool {
        let ranges = Ranges::stated(&self.model);
        let new = model.relations.split_off(self.model.relations.len());
        let lacks = |term: &Term, end: usize| matches!(*term, Term::Slot(id) if ranges.ends(id)[end].is_none());
        let mut slots = self.model.slots.iter().zip(&model.slots);
        let widens = slots.any(|(old, new)| {
            !old.letters.is_empty()
                && !new.letters.is_subset(&old.letters)
                && old.sentences != new.sentences
        });
        // A story's `A[i] > A[i+1]` is a step of a method far more often than the input's order.
        let orders = (self.model.slots.iter().zip(&model.slots)).any(|(old, new)| {
            let mut added = new.traits.difference(&old.traits);
            added.any(|it| {
                matches!(
                    it,
                    Trait::Ascending | Trait::Descending | Trait::StrictlyAscending
                )
            })
        });
        let is_plain_fact = new.is_empty() && !widens && !orders;
        let fillers = new
            .into_iter()
            .filter(|it| it.link.is_rising() && (lacks(&it.left, 1) || lacks(&it.right, 0)));
        model.relations.extend(fillers);
        is_plain_fact || model.relations.len() > self.model.relations.len()
    }
}
