//! What each wording adds to a model.

use super::subject::Subject;
use crate::math::{Comparison, Expr, Name, Op};
use crate::model::{Id, Model, ROOT, Term};
use crate::phrases::{Mark, Meaning, Sentence, Trait, is_hangul};

/// One mark of a sentence, on its way into a model.
pub struct Fact<'a> {
    pub model: &'a mut Model,
    pub number: usize,
    pub sentence: &'a Sentence,
    pub mark: &'a Mark,
    pub focus: &'a [Id],
    /// Whether its subject may be something that is not named.
    pub may_infer: bool,
}

/// Whether it says something by itself, and does not only name, place or qualify.
pub fn is_fact(mark: &Mark) -> bool {
    use Meaning::*;
    // A lone letter may be a value that has no quotes.
    let is_letter =
        mark.meaning == Name && mark.operands[0].as_word().is_some_and(|it| it.len() == 1);
    is_letter
        || !matches!(
            mark.meaning,
            Name | Length
                | Magnitude
                | Sum
                | Everything
                | Answer
                | Line
                | Lines
                | LinesBetween
                | EachLine
                | Case
                | Count
                | Sequence
                | Sentinel
                | UntilEnd
                | Nothing
                | Places
                | Is(Trait::Text | Trait::Integer | Trait::Decimal | Trait::Glued)
        )
}

/// Whether nothing invalid can come of leaving it out.
pub fn is_optional(mark: &Mark) -> bool {
    matches!(mark.meaning, Meaning::Is(it) if it.is_hint())
        || matches!(mark.meaning, Meaning::Legend | Meaning::Name)
}

pub fn is_of_structure(mark: &Mark) -> bool {
    matches!(mark.meaning, Meaning::Is(it) if !it.is_hint() && !matches!(it, Trait::Binary | Trait::Alphabetic))
}

pub fn is_of_letters(mark: &Mark) -> bool {
    matches!(
        mark.meaning,
        Meaning::Letters(_)
            | Meaning::LetterRange
            | Meaning::Options
            | Meaning::Is(Trait::Alphabetic)
    )
}

pub fn may_fill_a_gap(mark: &Mark, sentence: &Sentence) -> bool {
    use Meaning::*;
    is_of_letters(mark) && regex!("로만? ?(이루|구성)|중 하나|consist").is_match(&sentence.text)
        || matches!(
            mark.meaning,
            Chain
                | Between
                | AtLeast
                | AtMost
                | Below
                | Is(Trait::Positive | Trait::NonNegative | Trait::Directed | Trait::Binary)
        )
}

impl<'a> Fact<'a> {
    pub fn new(
        model: &'a mut Model,
        number: usize,
        sentence: &'a Sentence,
        position: usize,
        focus: &'a [Id],
    ) -> Self {
        Self {
            model,
            number,
            sentence,
            mark: &sentence.marks[position],
            focus,
            may_infer: true,
        }
    }

    /// Gives the slots that it is about, unless it cannot be added.
    pub fn add(&mut self) -> Option<Vec<Id>> {
        use Comparison::{AtLeast, AtMost, Differs, Equal, Greater, Less};
        let mark = self.mark;
        let slots = match (mark.meaning, &mark.operands[..]) {
            (Meaning::Chain, _) => self.chain(mark.chain.as_ref()?),
            (Meaning::PermutationOf, [low, .., high]) => {
                let slots = self.bounds(&[(AtLeast, low), (AtMost, high)])?;
                let values = self.values(&Model::is_many)?;
                values
                    .iter()
                    .try_for_each(|&it| self.distinct_rows(&[it]))
                    .map(|()| slots)
            }
            (Meaning::Between, [low, high]) => self
                .digits(low, high)
                .or_else(|| self.bounds(&[(AtLeast, low), (AtMost, high)])),
            (Meaning::Base, [base]) => (base.as_integer() == Some(10)).then(Vec::new),
            (Meaning::AtMost, [digits])
                if self.sentence.text[mark.bytes.start..]
                    .trim_start_matches(|it| !is_hangul(it) || "최대길어야".contains(it))
                    .starts_with("자리") =>
            {
                let slots = self.values(&|model, id| !model.is_count(id));
                let slots = slots.filter(|_| !self.is_about(Meaning::Answer))?;
                slots
                    .iter()
                    .try_for_each(|&id| self.long_number(id, digits.as_integer()?))
                    .map(|()| slots)
            }
            (Meaning::Equals, [Expr::Quoted(_)]) if !self.sentence.shown.contains(']') => {
                self.options(&mark.operands)
            }
            (Meaning::Equals, [other]) => self.bounds(&[(Equal, other)]),
            (Meaning::Fields, [Expr::Name(row), fields @ ..]) => self.fields(row, fields),
            (Meaning::Row, fields) => self.row(fields),
            (Meaning::Name, [letter]) => {
                let word = letter.as_word()?;
                let has_it = |id: Id| {
                    self.model.is_text(id)
                        && word
                            .chars()
                            .all(|it| self.model[id].seen.letters.contains(&it))
                };
                let is_seen = self.model.values(ROOT).into_iter().any(has_it);
                (is_seen && self.sentence.is_korean && self.model.signature.is_none())
                    .then(|| self.options(&mark.operands))?
            }
            (Meaning::Constant, [_]) if self.sentence.has(Meaning::Legend) => {
                self.options(&mark.operands)
            }
            (Meaning::HalfOpen, [low, high]) => self.bounds(&[(AtLeast, low), (Less, high)]),
            (Meaning::AtLeast, [low]) => self.bounds(&[(AtLeast, low)]),
            (Meaning::AtMost, [high]) => self.bounds(&[(AtMost, high)]),
            (Meaning::Above, [low]) => self.bounds(&[(Greater, low)]),
            (Meaning::Below, [high]) => self.bounds(&[(Less, high)]),
            (Meaning::Differs, [other]) => self.bounds(&[(Differs, other)]),
            (Meaning::LengthIs, [length]) => {
                let slots = self.bounds(&[(Equal, length)])?;
                let is_length = |&it: &Id| self.model.is_count(it);
                slots.iter().all(is_length).then_some(slots)
            }
            (Meaning::Fits(bits), operands) => {
                let bits = operands
                    .first()
                    .map_or(Some(bits.into()), Expr::as_integer)?;
                let half = Op::Power.apply(2, bits.checked_sub(1)?)?;
                self.bounds(&[
                    (AtLeast, &Expr::integer(-half)),
                    (Less, &Expr::integer(half)),
                ])
            }
            (Meaning::MultipleOf, [factor]) => self.remainder(factor, 0),
            (Meaning::Even, _) => self.remainder(&Expr::integer(2), 0),
            (Meaning::Odd, _) => self.remainder(&Expr::integer(2), 1),
            (Meaning::Once, [value, ..]) => self.occurrences(value, Equal),
            (Meaning::Present, [value]) => self.occurrences(value, AtLeast),
            (Meaning::NoLeadingZero, _) => self.no_leading_zero(),
            (Meaning::ShuffleOf | Meaning::ElementOf, [Expr::Name(pool)]) => self.pool(pool),
            (Meaning::Places, [places]) => {
                let places = u32::try_from(places.as_integer()?)
                    .ok()
                    .filter(|it| *it < 10)?;
                let slots = self.values(&|model, id| model[id].seen.places > 0)?;
                slots.iter().for_each(|&it| self.model[it].places = places);
                Some(slots)
            }
            (Meaning::Is(Trait::Alphabetic), _) => self.alphabetic(),
            (Meaning::Is(it), _) => self.structure(it),
            (Meaning::Letters(letters), _) => self.letters(letters),
            (Meaning::LetterRange, [Expr::Quoted(first), Expr::Quoted(last)]) => {
                let is_letter = |text: &str| text.chars().count() == 1;
                match is_letter(first) && is_letter(last) {
                    true => self.letters(&format!("{first}-{last}")),
                    false => self.stamps(first, last),
                }
            }
            (Meaning::Format, [format]) => self.format(format),
            (Meaning::Options | Meaning::Legend | Meaning::Quoted, options) => {
                self.options(options)
            }
            _ => None,
        }?;
        for &id in &slots {
            self.model[id].sentences.insert(self.number);
        }
        Some(slots)
    }

    /// The values that it is said of.
    pub fn values(&self, suits: &dyn Fn(&Model, Id) -> bool) -> Option<Vec<Id>> {
        let values: Vec<Id> = match self.subject(suits, &|_, _| true)? {
            Subject::Slots(slots) => slots,
            Subject::Named(group) => group.values(self.model),
        };
        (!values.is_empty()).then_some(values)
    }

    fn pool(&mut self, pool: &Name) -> Option<Vec<Id>> {
        let source = self.model.values(self.model.slots_of(pool).pop()?).pop()?;
        self.may_infer = false;
        let slots = self.values(&|_, _| true)?;
        for &id in &slots {
            self.model[id].pool = Some(source);
            if self.mark.meaning == Meaning::ShuffleOf {
                self.model[id].traits.insert(Trait::Permutation);
                let length = |it: Id| {
                    Term::Slot(self.model.measure(if self.model.is_many(it) {
                        self.model[it].parent
                    } else {
                        it
                    }))
                };
                self.relate(length(id), Comparison::Equal, length(source), false)?;
            }
        }
        Some(slots)
    }
}
