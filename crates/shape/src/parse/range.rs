//! `low..high`, in numbers or in texts.

use banrye_text::Span;

use super::term::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{Bound, Origin, Slot, Spelling};
use crate::pattern::Pattern;

/// `low..high` with either end left out, or one amount for both.
pub struct Range {
    pub low: Option<Term>,
    pub high: Option<Term>,
    pub is_single: bool,
    /// How its values are written, if they are texts.
    pub pattern: Option<Pattern>,
    pub span: Span,
}

impl Range {
    pub fn single(term: Term) -> Self {
        Self {
            span: term.span.clone(),
            low: Some(term.clone()),
            high: Some(term),
            is_single: true,
            pattern: None,
        }
    }

    pub fn at_least(low: Term) -> Self {
        Self {
            high: None,
            is_single: false,
            ..Self::single(low)
        }
    }
}

/// One end of a range.
#[derive(Clone)]
enum Limit {
    Amount(Term),
    Text(String, Span),
}

impl Parser<'_> {
    pub(super) fn range(&mut self) -> Parsed<Range> {
        let start = self.span();
        let low = if self.peek() == &Token::Word("..") {
            None
        } else {
            Some(self.limit()?)
        };
        let is_single = !self.eat("..");
        let high = match &low {
            Some(Limit::Text(..)) if is_single => return self.wanted(Wanted::Token("..")),
            _ if is_single => low.clone(),
            // Text after a number is glued to it.
            Some(Limit::Amount(term)) if self.is_at_text() && self.pattern_of(term).is_none() => {
                None
            }
            _ if self.is_past_range() => None,
            _ => Some(self.limit()?),
        };
        let span = self.since(&start);
        let pattern = self
            .shared_pattern([&low, &high])
            .map_err(|fault| (fault, span.clone()))?;
        let term = |limit: Limit| match limit {
            Limit::Amount(term) => Ok(term),
            Limit::Text(text, span) => {
                match pattern.as_ref().and_then(|pattern| pattern.read(&text)) {
                    Some(value) => Ok(Term::constant(value.into(), &span)),
                    None => Err((Fault::BadPattern, span)),
                }
            }
        };
        let end = |value: fn(&Pattern) -> i64| {
            pattern
                .as_ref()
                .map(|it| Term::constant(value(it).into(), &span))
        };
        let low = low.map(term).transpose()?.or(end(|_| 0));
        let high = high.map(term).transpose()?.or(end(Pattern::highest));
        Ok(Range {
            low,
            high,
            is_single,
            pattern,
            span,
        })
    }

    fn limit(&mut self) -> Parsed<Limit> {
        match self.is_at_text() {
            true => self.word().map(|(text, span)| Limit::Text(text, span)),
            false => self.amount().map(Limit::Amount),
        }
    }

    fn is_past_range(&self) -> bool {
        match *self.peek() {
            Token::LineEnd
            | Token::Word(
                "," | "]" | ":" | "of" | "as" | "until" | "distinct" | "sorted" | "descending",
            ) => true,
            Token::Word(word @ ("if" | "then" | "joined" | "symmetric")) => {
                self.scope.find(word).is_none()
            }
            _ => false,
        }
    }

    /// A range is one of texts if each end that it has is one.
    fn shared_pattern(&self, ends: [&Option<Limit>; 2]) -> Result<Option<Pattern>, Fault> {
        if let [Some(Limit::Text(low, _)), Some(Limit::Text(high, _))] = ends {
            return Pattern::between(low, high)
                .map(Some)
                .ok_or(Fault::BadPattern);
        }
        let patterns = ends.into_iter().flatten().filter_map(|limit| match limit {
            Limit::Amount(term) => Some(self.pattern_of(term)),
            Limit::Text(..) => None,
        });
        match patterns.collect::<Option<Vec<&Pattern>>>().as_deref() {
            Some([one, other]) if !one.agrees_with(other) => Err(Fault::Unlike),
            Some([pattern, ..]) => Ok(Some((*pattern).clone())),
            _ => Ok(None),
        }
    }

    /// Gives a variable its bounds. It has as many decimal places as the more precise of them.
    pub(super) fn bound(&mut self, slot: Slot, range: Range) -> Parsed<()> {
        let variable = &mut self.variables[slot];
        let is_length = variable.origin == Origin::Length;
        let precise = [&range.low, &range.high]
            .into_iter()
            .flatten()
            .map(|term| term.places)
            .max();
        let places = precise.filter(|_| !is_length).unwrap_or(0);
        variable.spelling = match range.pattern {
            Some(_) if is_length => return Err((Fault::BadNumber, range.span)),
            Some(pattern) => Spelling::Pattern(pattern),
            None => Spelling::Number(places),
        };
        for (bound, term) in [
            (&mut variable.low, range.low),
            (&mut variable.high, range.high),
        ] {
            let Some(term) = term else { continue };
            let span = term.span.clone();
            let value = term.scaled(places)?;
            if value
                .constant()
                .is_some_and(|value| i64::try_from(value).is_err())
            {
                return Err((Fault::TooWide(64), span));
            }
            *bound = Bound {
                value,
                span: Some(span),
            };
        }
        // A bound such as `start + 5` may lie beyond the last text.
        if let Spelling::Pattern(pattern) = &variable.spelling {
            variable.low.value = variable.low.value.clone().join(Op::Max, Expr::Constant(0));
            variable.high.value = variable
                .high
                .value
                .clone()
                .join(Op::Min, Expr::Constant(pattern.highest().into()));
        }
        let ends = variable
            .low
            .value
            .constant()
            .zip(variable.high.value.constant());
        match ends.is_some_and(|(low, high)| low > high || (low < 0 && is_length)) {
            true => Err((Fault::EmptyRange, range.span)),
            false => Ok(()),
        }
    }
}
