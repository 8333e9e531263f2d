//! What is known of an input so far: a tree of slots, and relations between them.
//!
//! Slots are kept in one list, so a model is cheap to copy. That is how a fact is tried on the samples
//! and taken back.

mod observe;
mod resolve;
mod seen;
mod stamp;
mod term;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use banrye_text::signature::{Kind, Signature};

pub use self::resolve::{Position, pairs};
pub use self::seen::Seen;
pub use self::stamp::{Stamps, are_built_alike};
pub use self::term::{Relation, Term};
use crate::math::Comparison;
use crate::phrases::Trait;

pub type Id = usize;
pub const ROOT: Id = 0;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A number, or a text of the length that its first child is.
    Value,
    Length,
    Literal(String),
    /// Its children are its length and its element.
    List(End),
    /// The fields of a line, or of a tuple.
    Row,
    /// Lines, or a function's arguments.
    Block,
    /// One of some rows.
    Choice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Counted,
    /// At this line.
    Before(String),
    Input,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub form: Form,
    pub name: String,
    /// The words by which the statement calls it.
    pub label: Vec<String>,
    pub parent: Id,
    pub children: Vec<Id>,
    pub seen: Seen,
    /// The kind of a function's argument.
    pub kind: Option<Kind>,
    pub traits: BTreeSet<Trait>,
    /// Its stated alphabet, in parts such as `a-z`.
    pub letters: BTreeSet<String>,
    pub options: Vec<String>,
    /// Its stated range, if it is a time or a date.
    pub stamps: Option<Stamps>,
    pub places: u32,
    /// Whether a row is written as one string.
    pub is_record: bool,
    /// Whether the statement only suggests its bounds.
    pub is_guessed: bool,
    /// Whether the first two fields of a row differ in generated inputs.
    pub avoids_loops: bool,
    /// The list whose elements it takes.
    pub pool: Option<Id>,
    /// The position that the statement gives to its first element.
    pub first_index: i128,
    /// The sentence that presents it, and the byte there.
    pub origin: Option<(usize, usize)>,
    /// The sentences that have said something of it.
    pub sentences: BTreeSet<usize>,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub slots: Vec<Slot>,
    pub names: BTreeMap<String, Vec<Id>>,
    pub relations: Vec<Relation>,
    /// Each is a comparison of the answer with a constant, and its sentence.
    pub promises: Vec<(Comparison, i128, usize)>,
    pub signature: Option<Signature>,
    /// Whether a source has fixed the width of the function's integers.
    pub is_typed: bool,
    /// The list of test cases.
    pub cases: Option<Id>,
}

impl Model {
    pub fn new() -> Self {
        let mut model = Self {
            slots: Vec::new(),
            names: BTreeMap::new(),
            relations: Vec::new(),
            promises: Vec::new(),
            signature: None,
            is_typed: false,
            cases: None,
        };
        model.add(ROOT, Form::Block, "");
        model
    }

    /// A value or a list gets its length with it.
    pub fn add(&mut self, parent: Id, form: Form, name: &str) -> Id {
        let id = self.slots.len();
        let has_length = matches!(form, Form::Value | Form::List(_));
        self.slots.push(Slot {
            form,
            name: name.into(),
            label: Vec::new(),
            parent,
            children: Vec::new(),
            seen: Seen::default(),
            kind: None,
            traits: BTreeSet::new(),
            letters: BTreeSet::new(),
            options: Vec::new(),
            stamps: None,
            places: 0,
            is_record: false,
            is_guessed: false,
            avoids_loops: false,
            pool: None,
            first_index: i128::from(self.signature.is_none()),
            origin: None,
            sentences: BTreeSet::new(),
        });
        if id != ROOT {
            self[parent].children.push(id);
        }
        if has_length {
            self.add(id, Form::Length, "");
        }
        id
    }

    pub fn call(&mut self, name: &str, id: Id) {
        self.names.entry(name.into()).or_default().push(id);
    }

    pub fn is_list(&self, id: Id) -> bool {
        matches!(self[id].form, Form::List(_))
    }

    pub fn is_text(&self, id: Id) -> bool {
        let slot = &self[id];
        slot.form == Form::Value
            && match slot.kind {
                Some(kind) => matches!(kind, Kind::String | Kind::Char),
                None => {
                    slot.traits.contains(&Trait::Glued)
                        || slot.seen.has_words
                        || slot.traits.contains(&Trait::Text)
                            && !slot.traits.contains(&Trait::Integer)
                }
            }
    }

    pub fn is_number(&self, id: Id) -> bool {
        self[id].form == Form::Value && !self.is_text(id) && self[id].kind != Some(Kind::Bool)
    }

    /// The range of a text that is a time or a date in every sample: the stated one, or a usual one.
    pub fn stamps(&self, id: Id) -> Option<Stamps<&str>> {
        let slot = &self[id];
        let stated = slot
            .stamps
            .as_ref()
            .map(|it| it.each_ref().map(String::as_str));
        stated.or(slot.seen.stamps()).filter(|_| self.is_text(id))
    }

    /// The length of a list or of a value.
    pub fn length(&self, id: Id) -> Id {
        self[id].children[0]
    }

    /// What a length is the length of. Any other slot is its own.
    pub fn owner(&self, id: Id) -> Id {
        match self[id].form {
            Form::Length => self[id].parent,
            _ => id,
        }
    }

    pub fn element(&self, list: Id) -> Id {
        self[list].children[1]
    }

    /// It and all that holds it, the nearest first, but for the root.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        iter::successors(Some(id), |&it| Some(self[it].parent)).take_while(|&it| it != ROOT)
    }

    /// The lists that repeat it, the nearest first. A length is not repeated by its own list.
    pub fn lists_around(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        let own = if self[id].form == Form::Length { 2 } else { 1 };
        self.ancestors(id).skip(own).filter(|&it| self.is_list(it))
    }

    /// Whether it has several values within one test case.
    pub fn is_many(&self, id: Id) -> bool {
        self.lists_around(id).any(|list| Some(list) != self.cases)
    }

    /// It and all that it holds, in the order of the input.
    pub fn descendants(&self, id: Id) -> Vec<Id> {
        let inner = self[id]
            .children
            .iter()
            .flat_map(|&it| self.descendants(it));
        iter::once(id).chain(inner).collect()
    }

    pub fn values(&self, id: Id) -> Vec<Id> {
        let mut values = self.descendants(id);
        values.retain(|&it| self[it].form == Form::Value);
        values
    }

    /// Makes a length equal a term, with no sentence to say so.
    pub fn fix(&mut self, length: Id, term: Term) {
        let relation = Relation::new(Term::Slot(length), Comparison::Equal, term, None);
        self.relations.push(relation);
    }

    /// What a length is said to equal.
    pub fn fixed(&self, length: Id) -> Option<&Term> {
        let is_it = |it: &&Relation| it.link == Comparison::Equal && it.left == Term::Slot(length);
        self.relations.iter().find(is_it).map(|it| &it.right)
    }

    /// Whether its options are only some of its values, which a legend explains, within stated bounds.
    pub fn outgrows_options(&self, id: Id) -> bool {
        let slot = &self[id];
        let is_bound = |it: &Relation| it.left == Term::Slot(id) && it.link.is_rising();
        self.relations.iter().any(is_bound) && !slot.seen.is_among(&slot.options)
    }

    /// Whether some length is made of it.
    pub fn is_count(&self, id: Id) -> bool {
        let counts = |it: &Relation| {
            matches!(it.left, Term::Slot(length) if self[length].form == Form::Length)
                && it.link == Comparison::Equal
                && it.right.slots().contains(&id)
        };
        self[id].form == Form::Length || self.relations.iter().any(counts)
    }
}

impl std::ops::Index<Id> for Model {
    type Output = Slot;

    fn index(&self, id: Id) -> &Slot {
        &self.slots[id]
    }
}

impl std::ops::IndexMut<Id> for Model {
    fn index_mut(&mut self, id: Id) -> &mut Slot {
        &mut self.slots[id]
    }
}
