//! Holds values to their bounds, conditions and structure, however they are written down.

use banrye_text::{Place, Span, fixed, is_space};
use foldhash::HashMap;

use crate::error::{Breach, Flaw, Invalid, Limit};
use crate::model::{
    Block, Condition, List, Node, Order, Origin, Shape, Slot, Spelling, Strength, Variable,
};
use crate::state::{State, narrowed};
use crate::value::Value;

pub struct Rules<'a> {
    pub state: State<'a>,
    pub text: &'a str,
    /// Broken rules that hold for generation only, each with its start in the description.
    pub unusual: Vec<(usize, Invalid)>,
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
    pub fn scalar(&mut self, slot: Slot, word: &[u8], span: &Span) -> Result<Value, Invalid> {
        let variable = self.variable(slot);
        let value = parse(variable, word).map_err(|flaw| self.blame(span, flaw))?;
        self.admit(slot, value, span)?;
        Ok(Value::Number(value))
    }

    /// Reads the characters of a string.
    pub fn string(&mut self, list: &List, text: &str, span: &Span) -> Result<Value, Invalid> {
        let Node::Scalar(slot) = list.element else {
            unreachable!("a string is a list of letters")
        };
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
            let letter = if is_space(written) { ' ' } else { written };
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
        Ok(letters.into())
    }

    /// The alternative that opens with `word`.
    pub fn choose<'b>(
        &self,
        choices: &'b [Block],
        word: &[u8],
        span: &Span,
    ) -> Result<&'b Block, Invalid> {
        let literal = |choice: &Block| self.state.range(choice.tag()).0;
        let found = choices
            .iter()
            .find(|it| parse(self.variable(it.tag()), word) == Ok(literal(it)));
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
        let (low, high) = self.state.range(slot);
        if !(low..=high).contains(&value) {
            return Err(self.blame(span, self.out_of_bounds(variable, value, (low, high))));
        }
        self.state.set(slot, value);
        self.conditions(&variable.conditions, span)
    }

    #[cold]
    fn out_of_bounds(&self, variable: &Variable, value: i64, (low, high): (i64, i64)) -> Flaw {
        if !matches!(variable.spelling, Spelling::Number(_))
            || (variable.name.is_empty() && variable.origin == Origin::Value)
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
                self.broken(*strength, rule.start, span, |rules| {
                    let value = |slot: Slot| {
                        let variable = rules.variable(slot);
                        (
                            variable.label(),
                            variable.show(narrowed(rules.state.slots[slot])),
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
        rule: usize,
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

    /// Holds a whole list to its order, distinctness and graph. `span` says where an element starts.
    pub fn structure(
        &mut self,
        list: &List,
        elements: &[Value],
        span: impl Fn(usize) -> Span,
    ) -> Result<(), Invalid> {
        let Variable {
            name, span: rule, ..
        } = self.variable(list.length);
        if let Some(at) = list.first_unsorted(elements) {
            let descending = list.order == Some(Order::Descending);
            return Err(self.blame(
                &span(at),
                Breach::Unsorted {
                    name: name.clone(),
                    position: at + 1,
                    descending,
                },
            ));
        }
        if let Some(strength) = list.distinct {
            let mut seen: HashMap<&Value, usize> = HashMap::default();
            let repeated = elements
                .iter()
                .enumerate()
                .find_map(|(at, it)| Some((at, seen.insert(it, at)?)));
            if let Some((at, earlier)) = repeated {
                let breach = Breach::Repeated {
                    name: name.clone(),
                    position: at + 1,
                    earlier: earlier + 1,
                };
                self.broken(strength, rule.start, &span(at), |_| breach)?;
            }
        }
        let checked = list
            .graph
            .map(|graph| graph.check(graph.vertices(&self.state), elements));
        checked
            .unwrap_or(Ok(()))
            .map_err(|(at, flaw)| self.blame(&span(at), Breach::Graph(flaw)))
    }
}

#[inline]
fn parse(variable: &Variable, word: &[u8]) -> Result<i64, Flaw> {
    let name = || variable.name.clone();
    match variable.spelling {
        Spelling::Number(places) => match fixed::parse(word, places) {
            Ok(value)
                if variable.members.is_empty()
                    || variable.members.binary_search(&value).is_ok() =>
            {
                Ok(value)
            }
            Ok(_) => Err(Flaw::NotOneOf {
                name: name(),
                choices: variable
                    .members
                    .iter()
                    .map(|&member| variable.show(member))
                    .collect(),
            }),
            Err(banrye_text::Flaw::Fractional) if places > 0 => Err(Flaw::TooPrecise {
                name: name(),
                places,
            }),
            Err(flaw) => Err(Flaw::Text(
                flaw,
                Some(name()).filter(|name| !name.is_empty()),
            )),
        },
        Spelling::Words(ref words) => match words.iter().position(|known| known.as_bytes() == word)
        {
            Some(position) => Ok(position as i64),
            None => Err(Flaw::NotOneOf {
                name: name(),
                choices: words.clone(),
            }),
        },
        Spelling::Letters(_) => unreachable!("letters are read with their string"),
    }
}
