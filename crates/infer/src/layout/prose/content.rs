//! What a clause says is on its line: names, counts and spacing.

use itertools::Itertools;

use super::clauses::{Clause, Clauses};
use crate::layout::format::span;
use crate::layout::plan::{Count, Extent, Field};
use crate::math::{Expr, Name, Op};
use crate::phrases::{Mark, Meaning, Sentence, Trait, nouns};

impl Clauses {
    pub fn content(&mut self, number: usize, sentence: &Sentence, mark: &Mark) {
        let Some(clause) = self.clauses.last_mut() else {
            return;
        };
        clause.note_spacing(sentence, mark);
        if clause.sentence != number || clause.is_said && !clause.fields.is_empty() {
            return;
        }
        let after = &sentence.text[mark.bytes.end..];
        let is_full = clause.values.as_ref().is_some_and(|(count, before)| {
            let named = (clause.fields.len() - before) as i128;
            !sentence.is_korean && named >= count.as_integer().unwrap_or(1)
        });
        let is_field = match sentence.is_korean {
            true if mark.operands.iter().filter_map(Expr::as_word).any(|it| it.len() > 3) && regex!("^[이가은는] [^주공]").is_match(after) => false,
            true if regex!(r"^(, \u{e001})* [가-힣]+의 |^ ?\(\u{e004}\) ?(의|번째)").is_match(after) => false,
            // "The card that A has drawn".
            true if regex!("^[이가] [^주입공 ][가-힣]*[낸는은한] [^순차]").is_match(after) => false,
            true => regex!(r"^ ?([,.(:)]|$|\u{e001}|그리고|-?좌표|[와과이가은는을를로들랑]([ ,]|$)|들[이은]|이다|입니다|[이가] ?주어|으로|의 값|값|에 해당)").is_match(after),
            false => !after.starts_with(['-', '\'']) && !regex!(r"^ ?th\b").is_match(after) && !is_full,
        };
        let mut count = |count: &Expr| {
            if clause.values.is_none() || is_full {
                clause.values = Some((count.clone(), clause.fields.len()));
            }
        };
        match (mark.meaning, &mark.operands[..]) {
            (Meaning::Count, operands) => count(operands.first().unwrap_or(&Expr::integer(1))),
            (Meaning::LengthIs, [length]) if !length.is_constant() && clause.fields.is_empty() => {
                count(length);
                clause.is_glued |= !sentence.text[mark.bytes.clone()].contains("길이");
            }
            (Meaning::Name, [Expr::Binary(Op::Multiply, sides)]) => count(&sides[1]),
            (Meaning::Name, [Expr::Name(name)]) if is_field && !name.is_length => {
                // "M and K", where M has been given before.
                let is_again = self.declared.contains(&name.key())
                    && regex!(r"^ ?(,|와|과) \u{e001}[이가] 주어").is_match(after);
                clause.is_unsure |= is_again && clause.fields.is_empty();
                self.declare(name, Extent::One);
            }
            (Meaning::Chain, _) if !sentence.is_korean && !is_full && clause.values.is_some() => {
                self.declare_bounded(mark);
            }
            (Meaning::Fields, [_, fields @ ..]) => {
                for name in fields.iter().filter_map(Expr::as_name) {
                    self.declare(name, Extent::One);
                }
            }
            (Meaning::Sequence, [before @ .., Expr::Name(last)]) => {
                let is_first = |it: &&Name| {
                    it.word.ends_with(['0', '1']) || it.indexes.iter().any(Expr::is_constant)
                };
                let Some(first) = before.iter().filter_map(Expr::as_name).find(is_first) else {
                    return;
                };
                let (first, last) = (subscripted(first, last), subscripted(last, first));
                let stated = clause.values.as_ref().map(|it| it.0.clone());
                if let Some(count) = stated.or_else(|| span(&first, &last)) {
                    self.declare(&first.bare(), Extent::Array(Count::Of(count)));
                }
            }
            _ => {}
        }
    }

    pub fn is_declared(&self, name: &Name) -> bool {
        let key = name.key();
        let is_it = |it: &String| *it == key || *it == name.word;
        self.declared.iter().any(is_it)
    }

    pub fn declare_bounded(&mut self, mark: &Mark) {
        let members = mark.chain.iter().flat_map(|it| it.members());
        for name in members.filter_map(Expr::as_name).filter(|it| !it.is_length) {
            self.declare(name, Extent::One);
        }
    }

    fn declare(&mut self, name: &Name, extent: Extent) {
        let key = name.key();
        // The columns of one table may have the names of another's.
        let (last, earlier) = self.clauses.split_last().expect("there is one");
        let has_it = |it: &Clause| it.fields.iter().any(|it| it.name == key);
        let is_column = |it: &Clause| it.lines.is_some() && it.fields.len() > 1 && has_it(it);
        let is_again =
            last.lines.is_some() && !last.is_said && !has_it(last) && earlier.iter().any(is_column);
        let is_known = self.is_declared(name) && !is_again;
        let clause = self.clauses.last_mut().expect("there is one");
        if let Some(field) = clause.fields.iter_mut().find(|it| it.name == key)
            && (!name.is_bare() || matches!(extent, Extent::Array(_)))
        {
            field.extent = extent.clone();
            field.subscripts = name.indexes.len();
        }
        let is_index = matches!(&*key, "i" | "j") && clause.text.contains("번째");
        if is_known || is_index || !key.is_ascii() {
            return;
        }
        let words = nouns::stems(&clause.text[clause.tail..]).rev();
        let words = words.map(String::from).collect_vec();
        let label = match clause.fields.last() {
            Some(last) if words.iter().all(|it| matches!(&**it, "와" | "과" | "and")) => {
                last.label.clone()
            }
            _ => words,
        };
        clause.tail = clause.text.len();
        let subscripts = match key == name.word {
            _ if regex!("^[A-Za-z]ij?$").is_match(&key) => key.len() - 1,
            true => name
                .indexes
                .iter()
                .map(|it| it.as_word().map_or(1, |it| it.len()))
                .sum(),
            false => 0,
        };
        clause.fields.push(Field {
            label,
            subscripts,
            ..Field::new(&key, extent)
        });
        self.declared.push(key);
    }
}

impl Clause {
    fn note_spacing(&mut self, sentence: &Sentence, mark: &Mark) {
        let is_long = |it: &Expr| it.as_integer().is_some_and(|it| !(0..10).contains(&it));
        let is_letter = |it: &Expr| matches!(it, Expr::Quoted(text) if text.len() == 1 && text.parse::<u8>().is_err());
        let is_bound = matches!(mark.meaning, Meaning::AtMost | Meaning::Between);
        self.is_glued |= mark.meaning == Meaning::Is(Trait::Glued);
        self.is_spaced |= is_bound
            && mark.operands.iter().any(is_long)
            && !sentence.has(Meaning::Name)
            && !sentence.has(Meaning::Length);
        self.is_spaced |=
            regex!(r"(공백|빈 ?칸|스페이스).{0,8}(구분|사이|분리|두고|간격|기준)|separated")
                .is_match(&sentence.text[mark.bytes.start..]);
        self.has_letters |=
            matches!(mark.meaning, Meaning::Letters(_)) || mark.operands.iter().any(is_letter);
    }
}

/// `A1` as `A_1`, where it shares that first part with `AN`.
fn subscripted(name: &Name, other: &Name) -> Name {
    let letters = name.word.bytes().zip(other.word.bytes());
    let shared = letters.take_while(|(a, b)| a == b).count();
    match name.word.split_at_checked(shared) {
        Some((word, index)) if name.is_bare() && !index.is_empty() => Name {
            word: word.into(),
            indexes: vec![Expr::of_word(index)],
            is_length: false,
        },
        _ => name.clone(),
    }
}
