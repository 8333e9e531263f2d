//! One problem of the catalogue, with its types hidden: inputs and answers are JSON text.

use std::io;

use banrye_shape::{Random, Shape, ShapeError, Size, Value};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::draw::Draw;
use crate::model::{Model, Words};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// The inner folder that has an input for each open corner.
pub const OPEN_CORNERS: &str = "open";

/// How many inputs are made at a size that is not small, before a smaller size is taken.
const TRIES: usize = 8;
/// How many small ones are made before a sample is taken. The tests show that a few are enough.
const SMALL_TRIES: usize = 10_000;

const FITS_ITS_TYPE: Words = Words::new(
    "each argument fits its type",
    "모든 인자는 자료형의 범위 안에 있습니다",
);

/// A problem of the catalogue. The inputs that it is asked about are as its description prints them.
pub struct Entry {
    /// Its number at Programmers.
    pub number: u32,
    answer: fn(&str) -> String,
    validity: fn(&str) -> Validity,
    propose: fn(&mut Draw) -> Option<String>,
}

/// What a statement says of an input that keeps the description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validity {
    /// It is valid, and has one right answer.
    Valid,
    /// It lies in this open corner.
    Open(Words),
    /// It breaks this promise.
    Invalid(Words),
}

impl Entry {
    pub(crate) const fn of<M: Model>() -> Self {
        Self {
            number: M::NUMBER,
            answer: |input| {
                let input: M = serde_json::from_str(input).expect("the input is valid");
                printed(&input.answer())
            },
            validity: |input| match serde_json::from_str::<M>(input) {
                Ok(input) => (input.broken_promise().map(Validity::Invalid))
                    .or_else(|| input.open_corner().map(Validity::Open))
                    .unwrap_or(Validity::Valid),
                Err(_) => Validity::Invalid(FITS_ITS_TYPE),
            },
            propose: |draw| M::generate(draw).map(|input| printed(&input)),
        }
    }

    /// Its embedded folder.
    pub fn folder(&self) -> &'static Dir<'static> {
        FOLDERS
            .get_dir(format!("p{}", self.number))
            .expect("each problem has a folder")
    }

    /// The text of a file in its folder.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        let folder = self.folder();
        folder.get_file(folder.path().join(name))?.contents_utf8()
    }

    /// The right result, as a line of JSON.
    ///
    /// # Panics
    ///
    /// It may, on an input that is [invalid](Validity::Invalid).
    pub fn answer(&self, input: &str) -> String {
        (self.answer)(input)
    }

    /// What the statement says of an input, beyond the description.
    pub fn validity(&self, input: &str) -> Validity {
        (self.validity)(input)
    }

    /// An input that is [valid](Validity::Valid). Where the promises are rarely kept at this size,
    /// it is smaller.
    pub fn generate(&self, shape: &Shape, seed: u64, size: Size) -> Result<Value, ShapeError> {
        let tries = |size: Size, count: usize| std::iter::repeat_n(size, count);
        let is_large = matches!(size, Size::Large | Size::Max);
        let sizes = tries(size, TRIES)
            .chain(tries(if is_large { Size::Medium } else { size }, TRIES))
            .chain(tries(Size::Small, SMALL_TRIES));
        let mut seeds = Random::new(seed);
        for size in sizes {
            // A description favours its earlier counts for an even seed, and its later for an odd.
            let seed = seeds.bits() & !1 | seed & 1;
            if let Some(input) = self.attempt(shape, seed, size)? {
                return Ok(input);
            }
        }
        let sample = self.file("samples/1.in").map(|text| shape.read(text));
        Ok(sample.and_then(Result::ok).expect("it has a sample").input)
    }

    /// One input, from the problem's own generator or else the description, if it proves valid.
    pub fn attempt(
        &self,
        shape: &Shape,
        seed: u64,
        size: Size,
    ) -> Result<Option<Value>, ShapeError> {
        let random = Random::new(seed);
        let input = match (self.propose)(&mut Draw {
            shape,
            size,
            random,
        }) {
            Some(text) => match shape.read(&text) {
                Ok(reading) if reading.unusual.is_empty() => reading.input,
                _ => return Ok(None),
            },
            None => shape.generate(seed, size)?,
        };
        Ok((self.validity(&shape.print(&input)) == Validity::Valid).then_some(input))
    }
}

/// JSON with a space after each comma of a list, as statements write it.
fn printed(value: &impl Serialize) -> String {
    struct Spaced;

    impl Formatter for Spaced {
        fn begin_array_value<W>(&mut self, writer: &mut W, is_first: bool) -> io::Result<()>
        where
            W: ?Sized + io::Write,
        {
            writer.write_all(if is_first { b"" } else { b", " })
        }
    }

    let mut line = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut line, Spaced))
        .expect("numbers, strings and lists are JSON");
    line.push(b'\n');
    String::from_utf8(line).expect("JSON is UTF-8")
}
