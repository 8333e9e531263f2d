//! Formulas, as statements write them.

mod chain;
mod notation;
mod parse;

pub use self::chain::{Chain, Comparison};
pub use self::notation::{plain, raised};
pub use self::parse::Parser;

/// `units` divided by ten to the power of `places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub units: i128,
    pub places: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(Number),
    Quoted(String),
    Name(Name),
    Binary(Op, Box<[Expr; 2]>),
    /// `|x|`: a magnitude, or a length.
    Bars(Box<Expr>),
    Sum(Box<Expr>),
    /// In any kind of brackets.
    Tuple(Vec<Expr>),
    Dots,
}

/// `A_{i,j}`, or `grid[i].length`. A noun may stand for a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub word: String,
    pub indexes: Vec<Expr>,
    pub is_length: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Op {
    /// None where the result is too large, or no integer.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }
}

impl Expr {
    pub fn integer(units: i128) -> Self {
        Self::Number(Number { units, places: 0 })
    }

    pub fn named(word: &str) -> Self {
        Self::Name(Name {
            word: word.into(),
            ..Name::default()
        })
    }

    /// A number, or else a name.
    pub fn of_word(word: &str) -> Self {
        word.parse()
            .map_or_else(|_| Self::named(word), Self::integer)
    }

    pub fn as_integer(&self) -> Option<i128> {
        match *self {
            Self::Number(Number { units, places: 0 }) => Some(units),
            _ => None,
        }
    }

    pub fn as_name(&self) -> Option<&Name> {
        match self {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }

    /// The operation, worked out if it is on integers.
    pub fn join(self, op: Op, right: Self) -> Self {
        if let (
            Self::Number(Number {
                units,
                places: places @ 1..,
            }),
            Op::Multiply,
            Some(factor),
        ) = (&self, op, right.as_integer())
            && let Some((product, unit)) =
                units.checked_mul(factor).zip(10_i128.checked_pow(*places))
            && product % unit == 0
        {
            return Self::integer(product / unit);
        }
        let both = self.as_integer().zip(right.as_integer());
        match both.and_then(|(left, right)| op.apply(left, right)) {
            Some(value) => Self::integer(value),
            None => Self::Binary(op, [self, right].into()),
        }
    }

    /// The sum with a constant, which is merged with one that ends it.
    pub fn plus(self, amount: i128) -> Self {
        if let Self::Binary(op @ (Op::Add | Op::Subtract), sides) = &self
            && let Some(total) = sides[1].as_integer().and_then(|it| op.apply(amount, it))
        {
            return sides[0].clone().plus(total);
        }
        match amount {
            0 => self,
            1.. => self.join(Op::Add, Self::integer(amount)),
            _ => self.join(Op::Subtract, Self::integer(amount.saturating_neg())),
        }
    }

    /// The same, without subscripts.
    pub fn bare(&self) -> Self {
        match self {
            Self::Name(name) => Self::named(&name.word),
            Self::Binary(op, sides) => sides[0].bare().join(*op, sides[1].bare()),
            other => other.clone(),
        }
    }

    /// Its names, but for those in subscripts.
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Name(name) => vec![name],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::names).collect(),
            Self::Bars(inner) | Self::Sum(inner) => inner.names(),
            Self::Tuple(members) => members.iter().flat_map(Self::names).collect(),
            Self::Number(_) | Self::Quoted(_) | Self::Dots => Vec::new(),
        }
    }

    pub fn is_constant(&self) -> bool {
        self.names().is_empty() && *self != Self::Dots
    }

    /// A number or a string, as an input would have it.
    pub fn as_word(&self) -> Option<String> {
        match self {
            Self::Quoted(text) => Some(text.clone()),
            Self::Name(name) if name.is_bare() => Some(name.word.clone()),
            other => other.as_integer().map(|it| it.to_string()),
        }
    }
}

impl Name {
    pub fn bare(&self) -> Self {
        Self {
            word: self.word.clone(),
            ..Self::default()
        }
    }

    pub fn is_bare(&self) -> bool {
        self.indexes.is_empty() && !self.is_length
    }

    /// What tells `x_1` from `x_2`: the word, with those of its subscripts that are numbers or capitals.
    pub fn key(&self) -> String {
        let indexes = self.indexes.iter().filter_map(Expr::as_word);
        let fixed = indexes.filter(|it| !matches!(&**it, "i" | "j" | "k" | "ij"));
        fixed.fold(self.word.clone(), |key, index| key + &index)
    }
}

impl Number {
    /// Its value in units of so many places, rounded down.
    pub fn scaled(self, places: u32) -> Option<i128> {
        let units = self.units.checked_mul(10_i128.checked_pow(places)?)?;
        Some(units.div_euclid(10_i128.checked_pow(self.places)?))
    }
}
