//! What each wording adds to a model.

use itertools::Itertools;

use super::subject::Subject;
use crate::math::{Comparison, Expr, Op};
use crate::model::{Form, Id, Model, ROOT, Relation, Term, pairs};
use crate::phrases::{Mark, Meaning, Sentence, Trait, is_hangul};
use crate::write::Ranges;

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
            (Meaning::AtMost, [digits])
                if self.sentence.text[mark.bytes.start..]
                    .trim_start_matches(|it| !is_hangul(it) || "최대길어야".contains(it))
                    .starts_with("자리") =>
            {
                let slots = self.values(&|model, id| !model.is_count(id))?;
                slots
                    .iter()
                    .try_for_each(|&id| self.long_number(id, digits.as_integer()?))
                    .map(|()| slots)
            }
            (Meaning::Equals, [Expr::Quoted(_)]) if !self.sentence.shown.contains(']') => {
                self.options(&mark.operands)
            }
            (Meaning::Equals, [other]) => self.bounds(&[(Equal, other)]),
            (Meaning::Fields, [Expr::Name(row), ..]) => {
                let mut slots = self
                    .model
                    .slots_of(row)
                    .into_iter()
                    .flat_map(|it| self.model.descendants(it));
                (self.model.signature.is_none() || slots.any(|it| self.model[it].form == Form::Row))
                    .then(Vec::new)
            }
            (Meaning::Row, fields) => {
                let is_it = |it: &Id| {
                    self.model[*it].form == Form::Row
                        && self.model[*it].children.len() == fields.len()
                };
                self.model
                    .descendants(ROOT)
                    .iter()
                    .any(is_it)
                    .then(Vec::new)
            }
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
                self.letters(&format!("{first}-{last}"))
                    .filter(|_| is_letter(first) && is_letter(last))
            }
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

    /// Whether a word such as "length" stands between the subject and the mark, or just after it.
    fn is_about(&self, meaning: Meaning) -> bool {
        let at = &self.mark.bytes;
        let is_near = |it: &Mark| {
            let gap = self.sentence.text.get(it.bytes.end..at.start);
            let is_before = gap.is_some_and(|it| {
                meaning != Meaning::Length || !regex!(r"며|고[ ,]|;").is_match(it)
            });
            is_before
                || self
                    .sentence
                    .text
                    .get(at.end..it.bytes.start)
                    .is_some_and(|it| it.len() < 2)
        };
        self.sentence
            .marks
            .iter()
            .any(|it| it.meaning == meaning && is_near(it))
    }

    /// The values that it is said of.
    pub fn values(&self, suits: &dyn Fn(&Model, Id) -> bool) -> Option<Vec<Id>> {
        let values: Vec<Id> = match self.subject(suits, &|_, _| true)? {
            Subject::Slots(slots) => slots,
            Subject::Named(group) => {
                let slots = group
                    .members
                    .iter()
                    .flat_map(Expr::names)
                    .flat_map(|it| self.model.slots_of(it));
                let owner = |id: Id| {
                    if self.model[id].form == Form::Length {
                        self.model[id].parent
                    } else {
                        id
                    }
                };
                slots.flat_map(|it| self.model.values(owner(it))).collect()
            }
        };
        (!values.is_empty()).then_some(values)
    }

    /// The numbers that it is said of. A text stands for its length.
    fn quantities(&self, lacks: Option<usize>) -> Option<Vec<Term>> {
        let own = &self.sentence.text[self.mark.bytes.start..];
        let unit = regex!(
            r"글자|\u{e000} ?(자|문자)|개 이하의 (알파벳|영|소문자|대문자)|character|letter"
        );
        let is_length = self.is_about(Meaning::Length)
            || self.mark.meaning == Meaning::LengthIs
            || self
                .nouns()
                .first()
                .is_some_and(|it| it.text.ends_with("길이"))
            || unit.is_match(own);
        let is_sum = self.is_about(Meaning::Sum);
        let ranges = Ranges::stated(self.model);
        let quantity = |model: &Model, id: Id| match model[model[id].parent].form {
            _ if model.is_text(id) => model.measure(id),
            Form::List(_) if is_length && model.signature.is_some() => model.measure(id),
            _ => id,
        };
        let counts_rows = self.model.signature.is_some()
            && !is_length
            && self.noun().is_some_and(|it| {
                !it.is_of_each()
                    && (it.is_count() || regex!(r"^\W*[가-힣]* ?\u{e000} ?[개명대]").is_match(own))
            });
        let quantity = |model: &Model, id: Id| match model.lists_around(id).last() {
            Some(list) if counts_rows => model.measure(list),
            _ => quantity(model, id),
        };
        let suits = |model: &Model, id: Id| {
            let is_long = model.is_text(id) || model.signature.is_some() && model.is_many(id);
            let has_lengths = model.values(ROOT).into_iter().any(|it| model.is_text(it));
            counts_rows
                || if is_length && has_lengths {
                    is_long
                } else {
                    model.is_number(id)
                }
        };
        let lacks = |model: &Model, id: Id| {
            is_sum || lacks.is_none_or(|end| ranges.ends(quantity(model, id))[end].is_none())
        };
        let terms = match self.subject(&suits, &lacks)? {
            Subject::Slots(slots) => {
                let quantities = slots.into_iter().map(|it| quantity(self.model, it));
                quantities.unique().map(Term::Slot).collect()
            }
            Subject::Named(group) => {
                let measured = |member: &Expr| match member {
                    Expr::Name(name)
                        if is_length
                            && self
                                .model
                                .slots_of(name)
                                .iter()
                                .any(|&it| !self.model.is_number(it)) =>
                    {
                        Expr::Bars(member.clone().into())
                    }
                    _ => member.clone(),
                };
                let terms = group
                    .members
                    .iter()
                    .map(|it| self.model.terms(&measured(it)));
                terms.collect::<Option<Vec<_>>>()?.concat()
            }
        };
        let wrapped = |term: Term| match () {
            () if is_sum => Term::Sum(term.into()),
            () if self.is_about(Meaning::Magnitude) => Term::Magnitude(term.into()),
            () => term,
        };
        Some(terms.into_iter().map(wrapped).collect())
    }

    fn bounds(&mut self, bounds: &[(Comparison, &Expr)]) -> Option<Vec<Id>> {
        if self.is_about(Meaning::Answer) {
            for (link, bound) in bounds {
                self.model
                    .promises
                    .push((*link, bound.as_integer()?, self.number));
            }
            return Some(Vec::new());
        }
        self.name_nouns(bounds.iter().map(|it| it.1));
        let (link, _) = bounds.last()?;
        let lacks = (link.is_rising() || *link == Comparison::Equal)
            .then_some(1)
            .or(link.is_falling().then_some(0));
        let quantities = self.quantities(lacks)?;
        for (link, bound) in bounds {
            let ends = self.model.terms(bound)?;
            for (quantity, end) in pairs(quantities.clone(), ends) {
                self.relate(quantity, *link, end, false)?;
            }
        }
        Some(quantities.iter().flat_map(Term::slots).collect())
    }

    fn remainder(&mut self, divisor: &Expr, remainder: i128) -> Option<Vec<Id>> {
        self.may_infer = self.noun().is_some();
        let quantities = self.quantities(None)?;
        for (quantity, divisor) in pairs(quantities.clone(), self.model.terms(divisor)?) {
            let left = self.as_number(quantity)?.join(Op::Remainder, divisor);
            self.relate(left, Comparison::Equal, Term::integer(remainder), false)?;
        }
        Some(quantities.iter().flat_map(Term::slots).collect())
    }

    fn occurrences(&mut self, value: &Expr, link: Comparison) -> Option<Vec<Id>> {
        let word = value.as_word()?;
        let has_it = |model: &Model, id: Id| {
            model.is_text(id)
                && word.chars().all(|it| {
                    model[id].seen.letters.contains(&it) || model[id].letters.contains(&word)
                })
        };
        let id = self
            .model
            .values(ROOT)
            .into_iter()
            .filter(|&it| has_it(self.model, it))
            .exactly_one()
            .ok()?;
        self.relate(
            Term::Count(id, Term::Quoted(word).into()),
            link,
            Term::integer(1),
            false,
        )?;
        Some(vec![id])
    }

    fn no_leading_zero(&mut self) -> Option<Vec<Id>> {
        let slots = self.values(&|_, _| true)?;
        for &id in &slots {
            let (first, zero) = match () {
                () if self.model.is_text(id) => (Term::Initial(id), Term::Quoted("0".into())),
                () if self.model.is_many(id) && self.model.signature.is_some() => {
                    (Term::At(id, vec![Term::integer(0)]), Term::integer(0))
                }
                () => continue,
            };
            self.relate(first, Comparison::Differs, zero, false)?;
        }
        Some(slots)
    }

    fn pool(&mut self, pool: &crate::math::Name) -> Option<Vec<Id>> {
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

    /// "From 0 to 9", said of a text.
    fn digits(&mut self, low: &Expr, high: &Expr) -> Option<Vec<Id>> {
        let digit = |it: &Expr| it.as_integer().filter(|it| (0..10).contains(it));
        let letters = format!("{}-{}", digit(low)?, digit(high)?);
        let slots = self.values(&|model, id| !model.is_count(id))?;
        let is_of_texts =
            !self.is_about(Meaning::Length) && slots.iter().all(|&it| self.model.is_text(it));
        is_of_texts.then(|| self.letters(&letters))?
    }

    /// A number of up to so many digits. One that 64 bits cannot hold is a text.
    pub fn long_number(&mut self, id: Id, digits: i128) -> Option<()> {
        if digits <= 18 && !self.model.is_text(id) {
            let limit = Term::integer(Op::Power.apply(10, digits)?);
            return self.relate(Term::Slot(id), Comparison::Less, limit, false);
        }
        (self.model[id].form == Form::Value).then_some(())?;
        let is_number = !self.model[id].traits.contains(&Trait::Text);
        self.model[id].traits.insert(Trait::Glued);
        self.model[id].letters.insert("0-9".into());
        if is_number {
            let first = Term::Initial(id);
            let relation = Relation::new(
                first,
                Comparison::Differs,
                Term::Quoted("0".into()),
                Some(self.number),
            );
            let has_zero = self.model[id]
                .seen
                .words
                .iter()
                .any(|it| it.starts_with('0'));
            self.model.relations.extend((!has_zero).then_some(relation));
        }
        self.relate(
            Term::Slot(self.model.length(id)),
            Comparison::AtMost,
            Term::integer(digits),
            false,
        )
    }

    fn alphabetic(&mut self) -> Option<Vec<Id>> {
        let has_case =
            |it: &crate::model::Slot| it.letters.contains("a-z") || it.letters.contains("A-Z");
        if self
            .values(&Model::is_text)
            .is_some_and(|it| it.iter().all(|&it| has_case(&self.model[it])))
        {
            return Some(Vec::new());
        }
        let slots = self.letters("A-Za-z")?;
        for &id in &slots {
            self.model[id].traits.insert(Trait::Alphabetic);
        }
        Some(slots)
    }

    fn letters(&mut self, letters: &str) -> Option<Vec<Id>> {
        let mut slots = self.values(&|model, id| {
            model.is_text(id)
                || model[id].kind.is_none()
                    && model[id].seen.range.is_none()
                    && !model[id].traits.contains(&Trait::Integer)
        })?;
        let is_unseen = |id: Id| {
            self.model[id].kind.is_none()
                && self.model[id].seen.range.is_none()
                && !self.model[id].traits.contains(&Trait::Integer)
        };
        slots.retain(|&it| self.model.is_text(it) || is_unseen(it));
        for &id in &slots {
            let slot = &mut self.model[id];
            slot.traits.insert(Trait::Text);
            // "Lower case" says more than "the alphabet" did.
            if slot.traits.remove(&Trait::Alphabetic) && letters.contains(['a', 'A']) {
                slot.letters.retain(|it| it != "a-z" && it != "A-Z");
            }
            let parts = regex!(r".-.|.").find_iter(letters);
            self.model[id]
                .letters
                .extend(parts.map(|it| it.as_str().into()));
        }
        // Of a number, "digits" says nothing new.
        (!slots.is_empty() || letters == "0-9").then_some(slots)
    }

    pub fn options(&mut self, options: &[Expr]) -> Option<Vec<Id>> {
        let is_literal = |it: &Expr| {
            it.as_name()
                .is_none_or(|it| self.model.slots_of(it).is_empty())
        };
        let words = options
            .iter()
            .map(|it| it.as_word().filter(|_| is_literal(it)))
            .collect::<Option<Vec<_>>>()?;
        let are_numbers = words.iter().all(|it| it.parse::<i64>().is_ok());
        let ranges = Ranges::stated(self.model);
        let suits = |model: &Model, id: Id| {
            model.is_text(id)
                || model[id].seen.range.is_none()
                    && !model.is_count(id)
                    && ranges.ends(id)[1].is_none()
                || are_numbers
                    && (ranges.ends(id)[1].is_none() || !model[id].options.is_empty())
                    && !model.is_count(id)
        };
        let slots = self.values(&suits)?;
        let is_all = |&id: &Id| {
            self.model.is_text(id)
                || self.model[id]
                    .seen
                    .words
                    .iter()
                    .all(|it| words.contains(it))
        };
        if self.mark.meaning == Meaning::Options && !slots.iter().all(is_all) {
            return None;
        }
        // A legend tells what some values mean, and a stated range has the others.
        let is_bounded = |id: Id| ranges.ends(id)[1].is_some() && self.model[id].options.is_empty();
        let is_open = |id: &Id| self.mark.meaning != Meaning::Legend || !is_bounded(*id);
        for id in slots.iter().copied().filter(is_open).collect_vec() {
            self.allow(id, &words)?;
        }
        Some(slots)
    }

    /// Adds values that a slot may have. Single characters of a text are its letters.
    pub fn allow(&mut self, id: Id, words: &[String]) -> Option<()> {
        let is_text = self.model.is_text(id) || words.iter().any(|it| it.parse::<i64>().is_err());
        let slot = &mut self.model[id];
        if is_text {
            if slot.seen.range.is_some()
                && !slot.seen.has_words
                && slot.kind.is_none()
                && !slot.traits.contains(&Trait::Text)
                && !slot.traits.contains(&Trait::Glued)
            {
                return None;
            }
            slot.traits.insert(Trait::Text);
        }
        for word in words {
            let is_set_of_letters =
                !word.contains(char::is_alphanumeric) && !slot.seen.words.contains(word);
            if is_text && (word.chars().count() == 1 || is_set_of_letters) {
                slot.letters.extend(word.chars().map(String::from));
            } else if !slot.options.contains(word) {
                slot.options.push(word.clone());
            }
        }
        Some(())
    }
}
