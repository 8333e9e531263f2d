//! What the rest of the statement tells of a clause: which numbers are counts, and where a grid is.

use itertools::Itertools;

use super::clauses::{Clauses, is_of_cases};
use crate::layout::plan::Field;
use crate::math::{Expr, Name, Op};
use crate::phrases::{Meaning, Sentence, nouns};

impl Clauses {
    pub fn find_grids(&mut self, sentences: &[Sentence]) {
        let is_of_grids = regex!(r"가로|세로|한 변|정사각|격자|\u{e001} ?크기");
        let has_width = sentences.iter().any(|it| is_of_grids.is_match(&it.text));
        let heights = self.heights(sentences);
        for clause in &mut self.clauses {
            let count = clause.lines.as_ref().and_then(Expr::as_name);
            clause.has_width = has_width;
            clause.is_tall = count.is_some_and(|it| heights.contains(&it.key()));
        }
    }

    /// The names that count a grid's rows: those of "N×M", and those that are called a height.
    fn heights(&self, sentences: &[Sentence]) -> Vec<String> {
        let marks = sentences.iter().flat_map(|it| &it.marks);
        let sides = marks.filter_map(|mark| match (mark.meaning, &mark.operands[..]) {
            (Meaning::Name, [Expr::Binary(Op::Multiply, sides)]) => {
                Some([sides[0].as_name()?.key(), sides[1].as_name()?.key()])
            }
            _ => None,
        });
        let fields = self.clauses.iter().flat_map(|it| &it.fields);
        let called =
            fields.filter(|it| it.label.iter().take(2).any(|it| it == "세로" || it == "행"));
        sides
            .flatten()
            .chain(called.map(|it| it.name.clone()))
            .collect()
    }

    pub fn find_spare_counts(&mut self) {
        let counts = self
            .clauses
            .iter()
            .flat_map(|it| it.lines.iter().chain(it.values.iter().map(|it| &it.0)));
        let used = counts.flat_map(Expr::names).map(Name::key).collect_vec();
        let is_spare = |field: &Field| {
            let is_count = field.label.first().is_some_and(|it| nouns::is_of_count(it));
            (is_count || field.name.eq_ignore_ascii_case("n")) && !used.contains(&field.name)
        };
        let mut has_spare = false;
        for clause in &mut self.clauses {
            clause.is_counter = matches!(&clause.fields[..], [only] if used.contains(&only.name));
            clause.follows_count = has_spare && clause.values.is_none();
            let is_taken = clause.may_repeat || clause.fields.is_empty();
            let is_of_lines = regex!("(개수|의 수|길이)[^,]*[이가] $").is_match(&clause.text)
                && clause.fields.is_empty();
            let has_count =
                !is_of_cases(&clause.text) && (is_of_lines || clause.fields.iter().any(is_spare));
            has_spare = has_spare && !is_taken || has_count && clause.lines.is_none();
        }
    }
}
