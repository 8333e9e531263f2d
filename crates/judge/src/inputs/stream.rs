//! The ways in which random inputs are made from a description. Each has its own seeds, so cutting
//! one short does not change the others.

use banrye_shape::{Corner, Lexicon, Random, Shape, Size, Value};

use super::corpus::Corpus;
use super::{Case, Proposal};
use crate::problem::{Problem, ProblemError};
use crate::report::Origin;

/// `count` small inputs, repeats included.
pub fn small(problem: &Problem, seed: u64, count: u64) -> impl Iterator<Item = Proposal<'_>> {
    let [mut stream, ..] = Stream::all(seed);
    (1..=count).map(move |number| {
        let value = stream.drawn(problem);
        value
            .map(|value| Case::of_value(problem, Origin::Random(number), value))
            .into()
    })
}

/// What streams make their inputs from.
pub struct Material<'a> {
    pub problem: &'a Problem,
    pub shape: &'a Shape,
    pub lexicon: &'a Lexicon,
    pub corners: Vec<Corner>,
    pub corpus: Corpus,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Drawn,
    /// The description's corners in turn, and then random ones.
    Pinned,
    Mutated,
}

pub struct Stream {
    method: Method,
    size: Size,
    random: Random,
    /// How many it gives in a round.
    pub turn: u64,
    made: u64,
}

impl Stream {
    pub fn all(seed: u64) -> [Self; 6] {
        let mut seeds = Random::new(seed);
        [
            (Method::Drawn, Size::Small, 80),
            (Method::Pinned, Size::Small, 32),
            (Method::Mutated, Size::Small, 128),
            (Method::Drawn, Size::Medium, 12),
            (Method::Pinned, Size::Medium, 6),
            (Method::Drawn, Size::Within(1000), 2),
        ]
        .map(|(method, size, turn)| Self {
            method,
            size,
            random: Random::new(seeds.bits()),
            turn,
            made: 0,
        })
    }

    pub fn is_small(&self) -> bool {
        self.size == Size::Small
    }

    fn drawn(&mut self, problem: &Problem) -> Result<Value, ProblemError> {
        self.made += 1;
        let size = match (self.method, self.size, self.made) {
            // The very first are tiny.
            (Method::Drawn, Size::Small, ..=60) => Size::Within(self.made.div_ceil(20)),
            _ => self.size,
        };
        problem.generate(self.random.bits(), size)
    }

    /// None where an edit or a corner came to nothing.
    pub fn make(&mut self, material: &Material, number: u64) -> Result<Option<Case>, ProblemError> {
        let Material {
            problem,
            shape,
            lexicon,
            ..
        } = *material;
        let value = match self.method {
            Method::Drawn => Some(self.drawn(problem)?),
            Method::Pinned => {
                let listed = material.corners.get(self.made as usize).cloned();
                let corner = listed
                    .unwrap_or_else(|| shape.random_corner(&mut self.random, &lexicon.numbers));
                self.made += 1;
                shape
                    .generate_at(&corner, self.random.bits(), self.size)
                    .ok()
            }
            Method::Mutated => match material
                .corpus
                .pick(&mut self.random)
                .filter(|_| self.random.chance(60))
            {
                Some(known) => shape.mutate(known, lexicon, &mut self.random),
                None => shape.mutate(&self.drawn(problem)?, lexicon, &mut self.random),
            },
        };
        let case = value.map(|value| Case::of_value(problem, Origin::Random(number), value));
        Ok(case.filter(|case| self.method == Method::Drawn || case.is_fair(problem)))
    }
}
