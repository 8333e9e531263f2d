//! Chains of comparisons, such as `1 ≤ N, M ≤ 100`.
//!
//! A comma may join two names that share their bounds, or end one chain before the next.

use super::{Expr, Parser};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
    In,
}

const SIGNS: [(&str, Comparison); 7] = [
    ("<", Comparison::Less),
    ("≤", Comparison::AtMost),
    ("=", Comparison::Equal),
    ("≠", Comparison::Differs),
    ("≥", Comparison::AtLeast),
    (">", Comparison::Greater),
    ("∈", Comparison::In),
];

/// Each link holds between every member of the group before it and of the group after it.
#[derive(Clone, Debug)]
pub struct Chain {
    pub groups: Vec<Vec<Expr>>,
    pub links: Vec<Comparison>,
}

impl Comparison {
    pub fn is_rising(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    pub fn is_falling(self) -> bool {
        matches!(self, Self::Greater | Self::AtLeast)
    }

    /// The one that holds with the sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            same => same,
        }
    }
}

impl Chain {
    pub fn members(&self) -> impl Iterator<Item = &Expr> {
        self.groups.iter().flatten()
    }

    /// Each run of members that are all equal.
    pub fn equals(&self) -> Vec<Vec<&Expr>> {
        let mut runs = vec![Vec::from_iter(&self.groups[0])];
        for (group, link) in self.groups[1..].iter().zip(&self.links) {
            match runs.last_mut().filter(|_| *link == Comparison::Equal) {
                Some(run) => run.extend(group),
                None => runs.push(group.iter().collect()),
            }
        }
        let has_link = |run: &Vec<&Expr>| {
            self.groups
                .iter()
                .all(|it| !it.iter().eq(run.iter().copied()))
        };
        runs.retain(has_link);
        runs
    }

    /// Whether it only says which elements are meant, as `1 ≤ i ≤ N` does.
    pub fn is_quantifier(&self) -> bool {
        let is_index = |it: &Expr| it.as_word().is_some_and(|it| it == "i" || it == "j");
        let mut names = self.members().flat_map(Expr::names);
        self.members().any(is_index) && names.all(|it| it.indexes.is_empty() || it.is_length)
    }
}

impl Parser<'_> {
    /// Reads one chain, of at least one link.
    pub fn chain(&mut self) -> Option<Chain> {
        self.attempt(|parser| {
            let mut first = vec![parser.expression()?];
            first.extend(parser.further_members());
            if first.len() > 1 && first.iter().any(Expr::is_constant) {
                return None;
            }
            let mut chain = Chain {
                groups: vec![first],
                links: Vec::new(),
            };
            while let Some((link, member)) =
                parser.attempt(|it| Some((it.link()?, it.within_formula(Self::expression)?)))
            {
                chain.links.push(link);
                let mut group = vec![member];
                let others = parser.attempt(|it| it.sharing(&chain, &group[0]));
                group.extend(others.into_iter().flatten());
                chain.groups.push(group);
            }
            (!chain.links.is_empty()).then_some(chain)
        })
    }

    fn link(&mut self) -> Option<Comparison> {
        let mut signs = SIGNS.into_iter();
        signs.find_map(|(sign, link)| self.eat(sign).map(|()| link))
    }

    fn further_members(&mut self) -> Vec<Expr> {
        let next = || self.attempt(|it| it.eat(",").and_then(|()| it.expression()));
        std::iter::from_fn(next).collect()
    }

    /// The members after `member`, unless they start another chain.
    fn sharing(&mut self, chain: &Chain, member: &Expr) -> Option<Vec<Expr>> {
        let others = self.further_members();
        let is_new = |it: &Expr| !it.is_constant() && chain.members().all(|old| old != it);
        if member.is_constant()
            || !others.iter().all(is_new)
            || others.iter().any(|it| matches!(it, Expr::Binary(..)))
        {
            return None;
        }
        let link = *chain.links.last()?;
        let end = self.rest;
        let next = self.link().zip(self.within_formula(Self::expression));
        self.rest = end;
        let is_shared = match next {
            Some((next, beyond)) => {
                link.is_rising() && next.is_rising() && chain.members().all(|old| *old != beyond)
            }
            None => chain.links.len() == 1 && chain.groups[0][0].is_constant(),
        };
        is_shared.then_some(others)
    }
}
