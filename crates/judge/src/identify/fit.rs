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

/// Reading them all takes milliseconds, so only a command that must find a problem does it.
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

/// The shipped problem that has this title, as [`Name::title`] gives it.
pub fn titled(title: &str) -> Option<Id> {
    let has_it = |it: &&Shipped| it.titles.iter().any(|it| it == title);
    SHIPPED.iter().find(has_it).map(|it| it.id)
}

/// A source's outline, if its language is known.
pub struct Form(Option<Outline>);

impl Form {
    pub fn of(source: &Source) -> Self {
        Self(source.outline(FUNCTION))
    }

    pub fn fits(&self, hint: &Hint) -> bool {
        let Some(outline) = &self.0 else {
            return hint.is_stated();
        };
        let id = hint.id;
        match (id.site, hint.strength) {
            (Site::Programmers, Strength::Own | Strength::Shared) => {
                outline.may_define && !self.is_for_another_than(id)
            }
            (Site::Programmers, Strength::Number) => self.has_arity_of(id),
            (Site::Programmers, Strength::Faint) => self.namesakes().contains(&id),
            // A few problems have no input.
            (Site::Baekjoon, Strength::Own) => {
                outline.may_read_input || outline.definitions.is_empty()
            }
            (Site::Baekjoon, _) => outline.may_read_input,
        }
    }

    /// Whether its parameters are just those of another problem, and too many or too few for this.
    fn is_for_another_than(&self, id: Id) -> bool {
        let is_shipped = SHIPPED.iter().any(|it| it.id == id);
        is_shipped && !self.has_arity_of(id) && !self.namesakes().is_empty()
    }

    pub fn reads_input(&self) -> bool {
        self.0.as_ref().is_some_and(|it| it.may_read_input)
    }

    /// Whether it is a function, and no program that calls one of its own.
    pub fn is_function(&self) -> bool {
        self.definitions().next().is_some() && !self.reads_input()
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
