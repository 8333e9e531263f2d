//! What follows `in`: a range, a set, or a length and an alphabet.

use std::collections::BTreeSet;

use banrye_text::signature::Kind;
use itertools::Itertools;

use super::Writer;
use super::ranges::places;
use super::spelling::number;
use crate::guess::spelling::{alphabet, quoted};
use crate::math::{Comparison, Op};
use crate::model::{Form, Id, Term};
use crate::phrases::Trait;

impl Writer<'_> {
    pub fn domain(&mut self, id: Id) -> String {
        let model = self.model;
        let slot = &model[id];
        self.is_guess |= slot.is_guessed;
        if let Some(pool) = slot.pool {
            self.used.extend(
                model
                    .relations
                    .iter()
                    .positions(|it| it.slots() == [id] || it.slots() == [model.length(id)]),
            );
            let word = if slot.traits.contains(&Trait::Permutation) {
                "from"
            } else {
                "in"
            };
            return format!("{word} {}", self.names[pool]);
        }
        let is_word = slot.letters.iter().all(|it| it.chars().count() == 1);
        let mut options = slot.options.clone();
        if model.is_text(id) && is_word && !options.is_empty() {
            options.extend(slot.letters.iter().cloned());
        }
        let is_all = slot.seen.is_among(&options);
        let has_options = !slot.options.is_empty()
            && if model.is_text(id) {
                is_word
            } else {
                !model.outgrows_options(id)
            };
        let domain = match () {
            () if slot.kind == Some(Kind::Bool) => "{false, true}".into(),
            () if has_options && is_all => {
                self.is_guess |= options.len() == 1;
                self.settle_length(id);
                let spelt = |it: &String| {
                    if model.is_text(id) {
                        quoted(it)
                    } else {
                        it.clone()
                    }
                };
                format!("{{{}}}", options.iter().unique().map(spelt).join(", "))
            }
            () if let Some([first, last]) = model.stamps(id) => {
                self.is_guess |= slot.stamps.is_none();
                self.settle_length(id);
                format!("{}..{}", quoted(first), quoted(last))
            }
            () if model.is_text(id) => {
                let length = self.range(model.length(id));
                let balanced = if slot.traits.contains(&Trait::Balanced) {
                    " balanced"
                } else {
                    ""
                };
                format!("{length} of {}{balanced}", self.alphabet(id))
            }
            () if has_options => {
                self.is_guess = true;
                let numbers = options
                    .iter()
                    .chain(&slot.seen.words)
                    .filter_map(|it| it.parse::<i128>().ok());
                let (least, most) = numbers.minmax().into_option().unwrap_or_default();
                format!("{least}..{most}")
            }
            () => match self.range(id) {
                one if one.contains("..") => one,
                one => format!("{one}..{one}"),
            },
        };
        format!("in {domain}")
    }

    /// What is said of the length of a text is needless once its values are given whole.
    fn settle_length(&mut self, id: Id) {
        let (relations, length) = (&self.model.relations, self.model.length(id));
        self.used
            .extend(relations.iter().positions(|it| it.slots() == [length]));
    }

    /// The stated letters. Any others that the samples have make it a guess.
    fn alphabet(&mut self, id: Id) -> String {
        let slot = &self.model[id];
        let spans = slot
            .letters
            .iter()
            .filter_map(|it| Some(it.chars().next()?..=it.chars().last()?));
        let stated: BTreeSet<char> = spans.take(100).flat_map(|it| it.take(200)).collect();
        let mut all = &stated | &slot.seen.letters;
        let is_guess = all != stated || stated.iter().all(|&it| it == ' ');
        self.is_guess |= is_guess;
        if slot.traits.contains(&Trait::Balanced) {
            let pairs = ["()", "[]", "{}"]
                .into_iter()
                .filter(|it| it.contains(|it| all.contains(&it)));
            return quoted(&pairs.collect::<String>());
        }
        if is_guess {
            let is_of_digits = slot
                .label
                .iter()
                .any(|it| matches!(&**it, "숫자" | "정수" | "digit"));
            all.extend(('0'..='9').filter(|_| is_of_digits && slot.seen.letters.is_empty()));
            all.extend(slot.options.iter().flat_map(|it| it.chars()));
            return alphabet(&all, true);
        }
        let mut text = String::new();
        for (first, last) in [('0', '9'), ('A', 'Z'), ('a', 'z')] {
            let letters = Vec::from_iter(all.extract_if(first..=last, |_| true));
            match letters[..] {
                [from, _, _, .., to] if (from..=to).count() == letters.len() => {
                    text.extend([from, '-', to])
                }
                _ => text.extend(letters),
            }
        }
        let dash = if all.remove(&'-') { "-" } else { "" };
        quoted(&format!("{dash}{text}{}", String::from_iter(all)))
    }

    /// The range of a number or a length, from its constant ends and the earlier values that bound it.
    pub fn range(&mut self, id: Id) -> String {
        let model = self.model;
        let places = places(model, id);
        let mut formulas: [Vec<Term>; 2] = Default::default();
        let mut fixed = None;
        for (position, relation) in model.relations.iter().enumerate() {
            let gap = i128::from(relation.link == Comparison::Less);
            let sides = [
                (&relation.right, &relation.left, gap),
                (&relation.left, &relation.right, -gap),
            ];
            for (end, (own, other, gap)) in sides.into_iter().enumerate() {
                let is_constant = matches!(other, Term::Number(_));
                let is_usable = is_constant
                    || self.is_in_sight(id, other)
                        && places == 0
                        && !self.are_ends_of_an_edge(id, other);
                if *own != Term::Slot(id) || !is_usable || relation.link == Comparison::Differs {
                    continue;
                }
                if relation.link == Comparison::Equal && !is_constant && fixed.is_some() {
                    continue;
                }
                self.used.insert(position);
                self.sentences.extend(relation.sentence);
                match relation.link {
                    _ if is_constant => {}
                    Comparison::Equal => fixed = Some(other),
                    _ => formulas[end].push(other.clone().plus(gap)),
                }
            }
        }
        if let Some(term) = fixed {
            // What else bounds it must be required of that term.
            let is_formula = |it: &crate::model::Relation| {
                it.link.is_rising() && it.slots().contains(&id) && it.slots().len() > 1
            };
            self.used.retain(|&it| !is_formula(&model.relations[it]));
            self.is_guess |= model[id].is_guessed;
            return self.term(term);
        }
        self.is_guess |= self.ranges.is_guessed(id);
        let [low, high] = [0, 1].map(|end| self.end(id, end, &formulas[end], places));
        if self.ranges.is_open(id) {
            self.generated
                .push(format!("generate {} <= {high}", self.names[id]));
            format!("{low}..")
        } else if low == high && model[id].form == Form::Length {
            low
        } else {
            format!("{low}..{high}")
        }
    }

    fn end(&self, id: Id, end: usize, formulas: &[Term], places: u32) -> String {
        let mut constant = self.ranges.ends(id)[end].unwrap_or(0);
        if self.model.is_typed && self.model[id].kind == Some(Kind::Int) {
            constant = constant.clamp(i32::MIN.into(), i32::MAX.into());
        }
        // A formula that cannot pass the constant makes it needless.
        let reaches = |term: &Term| self.ranges.of(term, 0)[end] == Some(constant);
        let needed = (!formulas.iter().any(reaches)).then(|| Term::integer(constant));
        let op = [Op::Max, Op::Min][end];
        match formulas
            .iter()
            .unique_by(|it| self.term(it))
            .cloned()
            .chain(needed)
            .reduce(|all, it| all.join(op, it))
        {
            Some(term) if !formulas.is_empty() => self.term(&term),
            _ => number(constant, places),
        }
    }

    /// The two ends of an edge have one range, whatever else is required of them.
    fn are_ends_of_an_edge(&self, id: Id, other: &Term) -> bool {
        let row = self.model[id].parent;
        self.is_graph(row) && other.slots().iter().any(|&it| self.model[it].parent == row)
    }

    pub fn is_graph(&self, row: Id) -> bool {
        self.model[row]
            .traits
            .iter()
            .any(|it| it.is_of_graphs() && *it != Trait::Directed)
    }
}
