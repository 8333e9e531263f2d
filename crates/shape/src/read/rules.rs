//! Holds values to their bounds, conditions and structure, however they are written down.

use banrye_text::{Place, Span, is_space};
use foldhash::HashMap;

use super::spelling::{held_to_members, parse};
use crate::arithmetic::narrowed;
use crate::error::{Breach, Flaw, Invalid, Limit};
use crate::forms;
use crate::model::{
    Block, Condition, List, Order, Origin, Pool, Rule, Shape, Slot, Spelling, Step, Strength,
    Variable,
};
use crate::state::State;
use crate::value::Value;

/// Where a rule starts in the description, and for a list's rule its number among that list's.
pub type RuleId = (usize, usize);

pub struct Rules<'a> {
    pub state: State<'a>,
    pub text: &'a str,
    /// Broken rules that hold for generation only.
    pub unusual: Vec<(RuleId, Invalid)>,
}

impl<'a> Rules<'a> {
    pub fn new(shape: &'a Shape, text: &'a str) -> Self {
        Self {
            state: State::new(shape),
            text,
            unusual: Vec::new(),
        }
    }

    pub fn variable(&self, slot: Slot) -> &'a Variable {
        &self.state.shape.variables[slot]
    }

    #[cold]
    pub fn blame(&self, span: &Span, flaw: impl Into<Flaw>) -> Invalid {
        Invalid {
            place: Box::new(Place::find(self.text, span.clone())),
            flaw: flaw.into(),
        }
    }

    /// Reads `word`, which stands at `span`, as the value of a variable.
    #[inline]
    pub fn scalar(&mut self, slot: Slot, word: &str, span: &Span) -> Result<Value, Invalid> {
        let variable = self.variable(slot);
        let value = parse(variable, word).map_err(|flaw| self.blame(span, flaw))?;
        self.admit(slot, value, span)?;
        Ok(Value::Number(value))
    }

    /// Reads the characters of a string.
    pub fn string(&mut self, list: &List, text: &str, span: &Span) -> Result<Value, Invalid> {
        let slot = list.letter();
        let Variable {
            name,
            spelling: Spelling::Letters(alphabet),
            ..
        } = self.variable(slot)
        else {
            unreachable!("a string is a list of letters")
        };
        let length = text.chars().count();
        self.admit(list.length, length as i64, span)?;
        let positions: HashMap<char, usize> = match alphabet.len() > 64 && length > 16 {
            true => alphabet.iter().copied().zip(0..).collect(),
            false => HashMap::default(),
        };
        let mut letters = Vec::with_capacity(length);
        for (at, written) in text.char_indices() {
            let is_other_space = is_space(written) && !alphabet.contains(&written);
            let letter = if is_other_space { ' ' } else { written };
            let is_verbatim = text.len() == span.len();
            let span = if is_verbatim {
                span.start + at..span.start + at + written.len_utf8()
            } else {
                span.clone()
            };
            let position = positions
                .get(&letter)
                .copied()
                .or_else(|| alphabet.iter().position(|&it| it == letter));
            let foreign = || {
                self.blame(
                    &span,
                    Flaw::ForeignLetter {
                        name: name.clone(),
                        letter,
                    },
                )
            };
            let position = position.ok_or_else(foreign)? as i64;
            self.state.slots[list.index] = letters.len() as i128 + 1;
            self.admit(slot, position, &span)?;
            letters.push(Value::Number(position));
        }
        self.structure(list, &letters, |_| span.clone())?;
        self.word(list, &letters, span)?;
        Ok(letters.into())
    }

    /// If a list is a string, holds all of it to its pool and its conditions.
    pub fn word(&mut self, list: &List, letters: &[Value], span: &Span) -> Result<(), Invalid> {
        let word = self.state.word(list, letters);
        word.map_or(Ok(()), |(slot, number)| self.admit(slot, number, span))
    }

    /// Starts an instance of a block.
    #[inline]
    pub fn enter(&mut self, block: &Block, span: &Span) -> Result<(), Invalid> {
        self.state.enter(block);
        self.steps(&block.first, span)
    }

    #[inline]
    pub fn steps(&mut self, steps: &[Step], span: &Span) -> Result<(), Invalid> {
        for step in steps {
            if let Some(condition) = self.state.take(step) {
                self.conditions(std::slice::from_ref(condition), span)?;
            }
        }
        Ok(())
    }

    /// The alternative that `word` belongs to. Where more is glued to its literal, the word starts with that.
    pub fn choose<'b>(
        &self,
        choices: &'b [Block],
        word: &str,
        span: &Span,
    ) -> Result<&'b Block, Invalid> {
        let literal = |choice: &Block| self.state.range(choice.tag()).0;
        let is_opened = |choice: &&Block| {
            let tag = self.variable(choice.tag());
            let is_glued = choice.items.get(1).is_some_and(|next| next.is_glued);
            let length = if is_glued {
                tag.scan(word).unwrap_or(0)
            } else {
                word.len()
            };
            tag.is_spelt(&word[..length], literal(choice))
        };
        let found = choices.iter().find(is_opened);
        found.ok_or_else(|| {
            let choices = choices
                .iter()
                .map(|it| self.variable(it.tag()).show(literal(it)))
                .collect();
            self.blame(
                span,
                Flaw::NotOneOf {
                    name: String::new(),
                    choices,
                },
            )
        })
    }

    /// Holds a value, or a list's length, to its bounds and conditions.
    #[inline]
    pub fn admit(&mut self, slot: Slot, value: i64, span: &Span) -> Result<(), Invalid> {
        let variable = self.variable(slot);
        if let Some(pool) = variable
            .pool
            .as_ref()
            .filter(|_| !self.state.is_in_pool(slot, value))
        {
            return Err(self.blame(span, self.absent(slot, value, pool)));
        }
        let (low, high) = self.state.range(slot);
        if !(low..=high).contains(&value) {
            return Err(self.blame(span, self.out_of_bounds(variable, value, (low, high))));
        }
        // A length is never spelt out, so parsing has not held it to its set.
        held_to_members(variable, value).map_err(|flaw| self.blame(span, flaw))?;
        self.state.set(slot, value);
        self.conditions(&variable.conditions, span)
    }

    #[cold]
    fn absent(&self, slot: Slot, value: i64, pool: &Pool) -> Breach {
        Breach::Absent {
            name: self.variable(slot).name.clone(),
            value: self.show(slot, value),
            list: self.state.shape.source[pool.span.clone()].to_owned(),
            is_taken: pool.is_taken,
        }
    }

    /// A value as the input spells it.
    fn show(&self, slot: Slot, value: i64) -> String {
        match self
            .state
            .memory
            .letters(value)
            .filter(|_| self.variable(slot).origin == Origin::Word)
        {
            Some(letters) => letters
                .iter()
                .map(|letter| self.variable(slot - 1).show(letter.number()))
                .collect(),
            None => self.variable(slot).show(value),
        }
    }

    #[cold]
    fn out_of_bounds(&self, variable: &Variable, value: i64, (low, high): (i64, i64)) -> Flaw {
        if !matches!(
            variable.spelling,
            Spelling::Number(_) | Spelling::Pattern(_)
        ) || (variable.name.is_empty() && variable.origin == Origin::Value)
        {
            return Flaw::NotOneOf {
                name: variable.name.clone(),
                choices: vec![variable.show(low)],
            };
        }
        let (bound, limit) = match value < low {
            _ if variable.is_fixed() => (&variable.low, Limit::Exactly(variable.show(low))),
            true => (&variable.low, Limit::AtLeast(variable.show(low))),
            false => (&variable.high, Limit::AtMost(variable.show(high))),
        };
        let formula = bound
            .span
            .clone()
            .filter(|_| bound.value.constant().is_none());
        Flaw::from(Breach::Bound {
            name: variable.name.clone(),
            is_length: variable.origin == Origin::Length,
            value: variable.show(value),
            limit,
            formula: formula.map(|span| self.state.shape.source[span].to_owned()),
        })
    }

    #[inline]
    pub fn conditions(&mut self, conditions: &[Condition], span: &Span) -> Result<(), Invalid> {
        for Condition {
            test,
            strength,
            span: rule,
        } in conditions
        {
            if *strength != Strength::Implied && !self.state.holds(test) {
                self.broken(*strength, (rule.start, 0), span, |rules| {
                    let value = |slot: Slot| {
                        (
                            rules.variable(slot).label(),
                            rules.show(slot, narrowed(rules.state.slots[slot])),
                        )
                    };
                    let text = rules.state.shape.source[rule.clone()].to_owned();
                    Breach::Condition {
                        text,
                        values: test.slots().into_iter().map(value).collect(),
                    }
                })?;
            }
        }
        Ok(())
    }

    #[cold]
    fn broken(
        &mut self,
        strength: Strength,
        rule: RuleId,
        span: &Span,
        breach: impl FnOnce(&Self) -> Breach,
    ) -> Result<(), Invalid> {
        if strength == Strength::Required {
            return Err(self.blame(span, breach(self)));
        }
        if self.unusual.iter().all(|&(noted, _)| noted != rule) {
            self.unusual.push((rule, self.blame(span, breach(self))));
        }
        Ok(())
    }

    /// Holds a whole list to its traits. `span` says where an element starts.
    pub fn structure(
        &mut self,
        list: &List,
        elements: &[Value],
        span: impl Fn(usize) -> Span,
    ) -> Result<(), Invalid> {
        let Variable {
            name, span: rule, ..
        } = self.variable(list.length);
        for (number, &column) in list.columns.iter().enumerate() {
            let name = || {
                column
                    .item
                    .map_or(name, |_| &self.variable(list.part(column).head()).name)
                    .clone()
            };
            match column.rule {
                Rule::Sorted(order) => {
                    if let Some(at) = list.first_unsorted(elements) {
                        let descending = order == Order::Descending;
                        return Err(self.blame(
                            &span(at),
                            Breach::Unsorted {
                                name: name(),
                                position: at + 1,
                                descending,
                            },
                        ));
                    }
                }
                Rule::Distinct(strength) => {
                    if let Some((at, earlier)) =
                        first_repeat(elements.iter().map(|element| column.of(element)))
                    {
                        let breach = Breach::Repeated {
                            name: name(),
                            position: at + 1,
                            earlier: earlier + 1,
                        };
                        self.broken(strength, (rule.start, number), &span(at), |_| breach)?;
                    }
                }
            }
        }
        forms::check(list, &self.state, elements)
            .map_err(|(at, breach)| self.blame(&span(at), breach))?;
        let Some(graph) = &list.graph else {
            return Ok(());
        };
        graph.check(&self.state, elements).map_err(|(at, flaw)| {
            let flaw =
                flaw.named(|vertex| self.show(graph.ends[0], graph.value(&self.state, vertex)));
            self.blame(&span(at), Breach::Graph(flaw))
        })
    }
}

/// The position of the first value that repeats an earlier one, and that one's.
fn first_repeat<'v>(values: impl Iterator<Item = &'v Value>) -> Option<(usize, usize)> {
    let mut seen: HashMap<&Value, usize> = HashMap::default();
    values
        .enumerate()
        .find_map(|(at, value)| Some((at, seen.insert(value, at)?)))
}
