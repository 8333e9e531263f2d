//! Whether a source has the form of a problem's solutions.

use std::ops::Range;
use std::sync::LazyLock;

use banrye_runner::{Outline, Source};

use super::clues::{Hint, Strength};
use super::names::Name;
use crate::problem::{Id, Problem, Site};

/// The numbers that Baekjoon's problems have.
pub const BAEKJOON: Range<u32> = 1000..40_000;
const FUNCTION: &str = "solution";

/// A problem of Programmers that ships with banrye.
struct Shipped {
    id: Id,
    titles: Vec<String>,
    parameters: Vec<String>,
}

/// Reading them all takes milliseconds, so it is done only where an address does not settle it.
static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let shipped = |problem: Problem| {
        let titles = [&problem.title.korean, &problem.title.former];
        let titles = titles.into_iter().flatten();
        Some(Shipped {
            id: problem.id()?,
            titles: titles.map(|it| Name::new(it.as_ref()).title()).collect(),
            parameters: problem
                .signature()?
                .names()
                .into_iter()
                .map(Into::into)
                .collect(),
        })
    };
    Problem::shipped().flatten().filter_map(shipped).collect()
});

/// The shipped problems that have this title, as [`Name::title`] gives it.
pub fn titled(title: &str) -> Vec<Id> {
    let titled = SHIPPED
        .iter()
        .filter(|it| it.titles.iter().any(|it| it == title));
    titled.map(|it| it.id).collect()
}

/// A source's outline, if its language is known.
pub struct Form(Option<Outline>);

impl Form {
    pub fn of(source: &Source) -> Self {
        Self(source.outline(FUNCTION))
    }

    pub fn fits(&self, Hint { id, strength }: Hint) -> bool {
        match (id.site, strength) {
            (Site::Programmers, Strength::Stated) => self.0.as_ref().is_none_or(|it| it.may_define),
            (Site::Programmers, Strength::Number) => self.has_arity_of(id),
            (Site::Programmers, Strength::Title) => self.namesakes().contains(&id),
            (Site::Baekjoon, Strength::Stated) => true,
            (Site::Baekjoon, _) => BAEKJOON.contains(&id.number) && self.reads_input(),
        }
    }

    pub fn reads_input(&self) -> bool {
        self.0.as_ref().is_some_and(|it| it.may_read_input)
    }

    /// Whether it is a function for this problem, and no program that calls one of its own.
    pub fn is_function_for(&self, id: Id) -> bool {
        let is_function = self.definitions().next().is_some() && !self.reads_input();
        is_function || self.namesakes().contains(&id)
    }

    /// The shipped problems whose parameters have the names of its own, as in the judge's template.
    pub fn namesakes(&self) -> Vec<Id> {
        if self.definitions().next().is_none() {
            return Vec::new();
        }
        let is_alike = |it: &&Shipped| self.definitions().any(|names| *names == it.parameters);
        SHIPPED.iter().filter(is_alike).map(|it| it.id).collect()
    }

    fn has_arity_of(&self, id: Id) -> bool {
        self.definitions().any(|names| {
            (SHIPPED.iter()).any(|it| it.id == id && it.parameters.len() == names.len())
        })
    }

    fn definitions(&self) -> impl Iterator<Item = &Vec<String>> {
        self.0.iter().flat_map(|it| &it.definitions)
    }
}
