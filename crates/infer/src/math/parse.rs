//! Reads an expression from the middle of a sentence, as far as it goes.

use super::{Expr, Name, Number, Op};

const DEEPEST: usize = 10;
/// No operand is read after so many, so that backing out of brackets cannot take long.
const MOST_OPERANDS: usize = 300;
const KOREAN_UNITS: [(&str, u32); 5] =
    [("천만", 7), ("백만", 6), ("십만", 5), ("만", 4), ("억", 8)];
const QUOTES: [(char, char); 6] = [
    ('`', '`'),
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('’', '’'),
];

pub struct Parser<'a> {
    /// What is still to be read.
    pub rest: &'a str,
    /// Tells a name from a word of the sentence, given the text after it.
    is_name: &'a dyn Fn(&str, &str) -> bool,
    depth: usize,
    /// Above 0 where any word is a name, as in a subscript.
    certainty: usize,
    operands: usize,
}

impl<'a> Parser<'a> {
    pub fn new(rest: &'a str, is_name: &'a dyn Fn(&str, &str) -> bool) -> Self {
        Self {
            rest,
            is_name,
            depth: 0,
            certainty: 0,
            operands: 0,
        }
    }

    /// Reads nothing unless `read` succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.rest;
        let result = read(self);
        if result.is_none() {
            self.rest = start;
        }
        result
    }

    pub fn eat(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(token)?;
        Some(())
    }

    pub fn expression(&mut self) -> Option<Expr> {
        let operators = [("+", Op::Add), ("-", Op::Subtract)];
        let mut sum = self.product()?;
        while let Some((op, right)) = self.operation(&operators, Self::product) {
            sum = sum.join(op, right);
        }
        Some(sum)
    }

    fn operation(
        &mut self,
        operators: &[(&str, Op)],
        operand: fn(&mut Self) -> Option<Expr>,
    ) -> Option<(Op, Expr)> {
        let mut operators = operators.iter();
        operators.find_map(|&(sign, op)| {
            self.attempt(|it| it.eat(sign).and_then(|()| Some((op, operand(it)?))))
        })
    }

    fn product(&mut self) -> Option<Expr> {
        let operators = [("*", Op::Multiply), ("/", Op::Divide), ("%", Op::Remainder)];
        let mut product = self.power()?;
        loop {
            let next = self.operation(&operators, Self::power);
            let next = next.or_else(|| Some((Op::Multiply, self.factor_of(&product)?)));
            match next {
                Some((op, right)) => product = product.join(op, right),
                None => return Some(product),
            }
        }
    }

    /// The second factor of `2N`, or of `N(N-1)`.
    fn factor_of(&mut self, left: &Expr) -> Option<Expr> {
        let is_bracket = self.rest.trim_start().starts_with('(');
        let is_letter = regex!(r"^[A-Za-z]($|[^A-Za-z])").is_match(head(self.rest, 2));
        self.attempt(|parser| match left {
            Expr::Number(_) if is_letter => parser.power(),
            _ if is_bracket => parser.power().filter(|right| {
                matches!(right, Expr::Binary(Op::Add | Op::Subtract, _)) && !right.is_constant()
            }),
            _ => None,
        })
    }

    fn power(&mut self) -> Option<Expr> {
        self.operands += 1;
        if self.depth == DEEPEST || self.operands > MOST_OPERANDS {
            return None;
        }
        self.depth += 1;
        let power = self.attempt(|parser| {
            if parser.eat("-").is_some() {
                return Some(match parser.power()? {
                    Expr::Number(Number { units, places }) => Expr::Number(Number {
                        units: -units,
                        places,
                    }),
                    other => Expr::integer(0).join(Op::Subtract, other),
                });
            }
            let base = parser.operand()?;
            let exponent = parser.attempt(|it| it.eat("^").and_then(|()| it.power()));
            Some(match exponent {
                Some(exponent) => base.join(Op::Power, exponent),
                None => base,
            })
        });
        self.depth -= 1;
        power
    }

    /// A number, a string, a name, or something in brackets.
    pub fn operand(&mut self) -> Option<Expr> {
        self.rest = self.rest.trim_start();
        let first = self.rest.chars().next()?;
        let after = &self.rest[first.len_utf8()..];
        if let Some((_, closing)) = QUOTES.iter().find(|(opening, _)| *opening == first) {
            let (text, rest) = after.split_once(*closing)?;
            self.rest = rest;
            let inner = regex!(r#"^["'`‘“](.+)["'`’”]$"#).replace(text, "$1");
            return (text.len() <= 60).then(|| Expr::Quoted(inner.into()));
        }
        match first {
            '0'..='9' => return self.number(),
            'a'..='z' | 'A'..='Z' => return self.call().or_else(|| self.name().map(Expr::Name)),
            _ => self.rest = after,
        }
        match first {
            '…' => Some(Expr::Dots),
            '(' | '[' | '{' => {
                let members = self.list(match first {
                    '(' => ")",
                    '[' => "]",
                    _ => "}",
                })?;
                match &members[..] {
                    [only] if first != '[' => Some(only.clone()),
                    _ => Some(Expr::Tuple(members)),
                }
            }
            '|' => {
                let inner = self.expression()?;
                self.eat("|").map(|()| Expr::Bars(inner.into()))
            }
            'Σ' => {
                let limits = regex!(r"^( ?[_^] ?(\{[^}]*\}|\w))*").find(head(self.rest, 40))?;
                self.rest = &self.rest[limits.end()..];
                Some(Expr::Sum(self.product()?.into()))
            }
            '«' => {
                let (noun, rest) = self.rest.split_once('»')?;
                self.rest = rest;
                Some(Expr::named(noun))
            }
            _ => None,
        }
    }

    fn list(&mut self, closing: &str) -> Option<Vec<Expr>> {
        let mut members = vec![self.expression()?];
        while self.eat(",").is_some() {
            members.push(self.expression()?);
        }
        self.eat(closing).map(|()| members)
    }

    fn number(&mut self) -> Option<Expr> {
        let digits = regex!(
            r"^([1-9]\d{0,2}(?:,\d{3})+\b|[1-9]\d{0,2}(?:,? 000)+\b|\d+)(?:\.(\d+))?(?:[eE](\d+))?"
        );
        let found = digits.captures(head(self.rest, 60))?;
        self.rest = &self.rest[found[0].len()..];
        let decimals = found.get(2).map_or("", |it| it.as_str());
        let mut zeros = found
            .get(3)
            .map_or(Some(0), |it| it.as_str().parse().ok())?;
        // After 0, 1 or 2, 만 is more often "only".
        let is_unit =
            !regex!(r"^만( ?(주어|존재|있|들어|으로|나오|사용)|큼)").is_match(head(self.rest, 5));
        if let Some((unit, more)) = KOREAN_UNITS.iter().find(|it| self.rest.starts_with(it.0))
            && is_unit
        {
            self.rest = &self.rest[unit.len()..];
            zeros = more.checked_add(zeros)?;
        }
        let units: i128 = (found[1].replace([',', ' '], "") + decimals).parse().ok()?;
        let places = (decimals.len() as u32).saturating_sub(zeros);
        let zeros = zeros.saturating_sub(decimals.len() as u32);
        let units = units.checked_mul(10_i128.checked_pow(zeros)?)?;
        Some(Expr::Number(Number { units, places }))
    }

    fn call(&mut self) -> Option<Expr> {
        let functions = ["min", "max", "abs", "sum", "len"];
        let function = functions.into_iter().find(|it| self.rest.starts_with(it))?;
        self.attempt(|parser| {
            parser.eat(function)?;
            let closing =
                (parser.eat("(").map(|()| ")")).or_else(|| parser.eat("{").map(|()| "}"))?;
            let mut operands = parser.list(closing)?.into_iter();
            let first = operands.next()?;
            match (function, operands.len()) {
                ("min", 1..) => Some(operands.fold(first, |all, it| all.join(Op::Min, it))),
                ("max", 1..) => Some(operands.fold(first, |all, it| all.join(Op::Max, it))),
                ("abs" | "len", 0) => Some(Expr::Bars(first.into())),
                ("sum", 0) => Some(Expr::Sum(first.into())),
                _ => None,
            }
        })
    }

    fn name(&mut self) -> Option<Name> {
        // A last part of one or two characters is a subscript.
        let pattern = regex!(r"^[A-Za-z][A-Za-z0-9]*(_[A-Za-z][A-Za-z0-9]{2,})*");
        let whole = regex!(r"^\w+").find(head(self.rest, 60))?.as_str();
        let is_known = whole.contains('_') && (self.is_name)(whole, "");
        let word = match is_known {
            true => whole,
            false => pattern.find(whole)?.as_str(),
        };
        self.rest = &self.rest[word.len()..];
        let after = self.rest;
        let mut name = Name {
            word: word.into(),
            ..Name::default()
        };
        while let Some(indexes) = self.attempt(Self::indexes) {
            name.indexes.extend(indexes);
        }
        if let Some(field) = regex!(r"^\.(length|size|val)\b(\(\))?").find(head(self.rest, 12)) {
            self.rest = &self.rest[field.end()..];
            name.is_length = field.as_str() != ".val";
        }
        let is_marked = self.rest.len() < after.len() || self.certainty > 0;
        (is_marked || (self.is_name)(word, after)).then_some(name)
    }

    fn indexes(&mut self) -> Option<Vec<Expr>> {
        let closing = if let Some(rest) = self.rest.strip_prefix('[') {
            self.rest = rest;
            "]"
        } else {
            self.eat("_")?;
            if self.eat("{").is_none() {
                self.rest = self.rest.trim_start();
                let short = regex!(r"^(\d+|ij|[A-Za-z])")
                    .find(head(self.rest, 8))?
                    .as_str();
                self.rest = &self.rest[short.len()..];
                return Some(vec![Expr::of_word(short)]);
            }
            "}"
        };
        self.within_formula(|it| it.list(closing))
    }

    /// Reads where no word of the sentence can stand.
    pub fn within_formula<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.certainty += 1;
        let result = read(self);
        self.certainty -= 1;
        result
    }
}

/// The first so many characters.
fn head(text: &str, length: usize) -> &str {
    text.char_indices()
        .nth(length)
        .map_or(text, |(end, _)| &text[..end])
}
