//! Divides the section on the input into clauses, each of which presents one kind of line.

use std::ops::Range;

use itertools::Itertools;

use crate::document::Section;
use crate::layout::plan::Field;
use crate::math::Expr;
use crate::phrases::{Mark, Meaning, Sentence, nouns};

const MOST_CLAUSES: usize = 30;

/// What is said of one line, or of one line that is repeated.
#[derive(Default)]
pub struct Clause {
    pub origin: (usize, usize),
    /// The last sentence that went on with it.
    pub sentence: usize,
    pub lines: Option<Expr>,
    /// Whether it seems to be repeated, with no count.
    pub may_repeat: bool,
    pub fields: Vec<Field>,
    /// How many values there are, and how many names came before that was said.
    pub values: Option<(Expr, usize)>,
    /// Its words up to its verb, without those that tell the line.
    pub text: String,
    /// Where in `text` the words after its last name start.
    pub tail: usize,
    pub is_glued: bool,
    /// Whether its values have spaces between them, as they must if they have several digits.
    pub is_spaced: bool,
    pub has_letters: bool,
    /// Whether a count before it has nothing else to count.
    pub follows_count: bool,
    /// Whether the statement speaks of a grid.
    pub has_width: bool,
    /// Whether it has as many lines as a grid has rows.
    pub is_tall: bool,
    /// Whether its only value counts something later.
    pub is_counter: bool,
    /// Whether it has something that was not made out.
    pub is_unsure: bool,
    /// Whether it tells no line, and so may only say more of the one before.
    pub is_optional: bool,
    /// Whether its verb has been passed.
    pub is_said: bool,
}

#[derive(Default)]
pub struct Clauses {
    pub clauses: Vec<Clause>,
    first_of_case: Option<usize>,
    /// The line that ends the input.
    pub sentinel: Option<String>,
    pub declared: Vec<String>,
}

impl Clauses {
    pub fn of(sentences: &[Sentence]) -> Self {
        let mut read = Self::default();
        let input = || {
            (0..)
                .zip(sentences)
                .filter(|it| it.1.section == Section::Input)
        };
        let tells_lines = input().any(|it| it.1.marks.iter().any(is_of_lines));
        for (number, sentence) in input() {
            let is_opening = !tells_lines
                || sentence.has(Meaning::Chain) && !sentence.marks.iter().any(is_of_lines);
            if read.clauses.is_empty()
                && is_opening
                && (!is_of_cases(&sentence.text) || sentence.has(Meaning::Chain))
            {
                read.open((number, 0));
            }
            if read.clauses.len() < MOST_CLAUSES {
                read.sentence(number, sentence);
            }
        }
        read.find_spare_counts();
        read.find_grids(sentences);
        read
    }

    /// The lines after "the number of test cases" are those of a case, unless they are counted by it.
    pub fn first_of_case(&self) -> Option<usize> {
        let after_count = match &self.clauses[..] {
            [count, next, ..] if next.lines.is_none() && !next.may_repeat => {
                (is_of_cases(&count.text) && count.fields.len() <= 1).then_some(1)
            }
            _ => None,
        };
        (self.first_of_case.or(after_count)).or(self.sentinel.as_ref().map(|_| 0))
    }

    fn sentence(&mut self, number: usize, sentence: &Sentence) {
        let presents =
            regex!(r"^([^은는]|[하되있내지][는]|[담긴적힌]은)*[이가] (공백[^.]*)?주어진다");
        if presents.is_match(&sentence.text)
            && !sentence.marks.iter().any(is_of_lines)
            && self
                .clauses
                .last()
                .is_some_and(|it| it.is_said && it.lines.is_none() && !it.fields.is_empty())
        {
            self.open((number, 0)).is_optional = true;
        }
        let tells_line_last = tells_line_last(sentence);
        if tells_line_last {
            self.open((number, 0));
        }
        let mut end = 0;
        for mark in &sentence.marks {
            self.pass(
                number,
                &sentence.text,
                end.min(mark.bytes.start)..mark.bytes.start,
            );
            if is_of_lines(mark) {
                if !tells_line_last {
                    self.line(number, sentence, mark);
                }
            } else {
                self.resume(number, sentence, mark);
                self.content(number, sentence, mark);
                self.pass(number, &sentence.text, mark.bytes.clone());
            }
            end = end.max(mark.bytes.end);
        }
        if self.clauses.is_empty() && sentence.text.contains("주어") && !is_of_cases(&sentence.text)
        {
            self.open((number, 0));
            end = 0;
        }
        self.pass(number, &sentence.text, end..sentence.text.len());

        // "The number of people (1 ≤ N ≤ 9)" names it only in its bounds.
        if self.current(number).is_some_and(|it| it.fields.is_empty()) {
            let chains = sentence.marks.iter().filter(|it| !it.is_quantifier());
            chains.for_each(|it| self.declare_bounded(it));
            // The bounds of queries are those of several kinds of line.
            let clause = self.clauses.last_mut().expect("it is the current one");
            clause.is_unsure |= !clause.fields.is_empty()
                && regex!("쿼리|질의|명령|연산").is_match(&clause.text)
                && clause.lines.is_some();
        }
    }

    fn has_only_a_count(&self, sentence: usize) -> bool {
        let only = self.clauses.iter().filter(|it| it.is_real()).exactly_one();
        let is_count = |it: &Field| it.label.iter().any(|it| nouns::is_of_count(it));
        self.first_of_case.is_none()
            && only.is_ok_and(|it| {
                it.sentence < sentence && matches!(&it.fields[..], [field] if is_count(field))
            })
    }

    fn current(&mut self, sentence: usize) -> Option<&mut Clause> {
        self.clauses.last_mut().filter(|it| it.sentence == sentence)
    }

    fn pass(&mut self, number: usize, text: &str, bytes: Range<usize>) {
        if let Some(clause) = self.current(number).filter(|it| !it.is_said) {
            let verb = regex!(
                "주어(진다|집니다|지[며고는]데?[, ]|진 ?후|지며|지고|질)|입력([된됩]|되[며고]|한다|합니다|으로 주|받)|들어[온옵]다?"
            );
            let text = &text[bytes];
            let end = verb.find_iter(text).find(|it| it.as_str() != "주어지는 ");
            clause.text += &text[..end.map_or(text.len(), |it| it.start())];
            clause.is_said = end.is_some();
        }
    }

    /// A new clause, unless the last has only begun, as in "from the second line, on N lines".
    fn open(&mut self, origin: (usize, usize)) -> &mut Clause {
        let has_only_begun = |it: &&mut Clause| {
            let is_short = (nouns::stems(&it.text).count() < 4 || it.may_repeat)
                && !regex!("[이가와과], ").is_match(&it.text);
            it.fields.is_empty() && it.values.is_none() && !it.is_said && is_short
        };
        let announces = |it: &&mut Clause| it.sentence + 1 == origin.0 && !it.is_real();
        let last = self.clauses.last_mut();
        match last.filter(|it| it.sentence == origin.0 && has_only_begun(it) || announces(it)) {
            Some(last) if last.sentence == origin.0 => {}
            Some(last) => (last.origin, last.text, last.is_said) = (origin, String::new(), false),
            None => self.clauses.push(Clause {
                origin,
                ..Clause::default()
            }),
        }
        let last = self.clauses.last_mut().expect("there is one");
        last.sentence = origin.0;
        last
    }

    /// A later sentence may say what "the details" on a line are.
    fn resume(&mut self, number: usize, sentence: &Sentence, mark: &Mark) {
        use Meaning::{Count, Fields, Name, Sequence};
        let explains =
            regex!(r"주어|이루어|구성|로 나타|\u{e001}(이다|입니다)|\b(contain|consist|given)");
        if !matches!(mark.meaning, Name | Sequence | Count | Fields)
            || !explains.is_match(&sentence.text)
        {
            return;
        }
        let is_new = |it: &Expr| it.names().iter().all(|it| !self.is_declared(it));
        let adds = mark.meaning != Name || mark.operands.iter().all(is_new);
        let is_first = !is_of_cases(&sentence.text) && !sentence.marks.iter().any(is_of_lines);
        match self.clauses.last_mut() {
            Some(last) if adds && last.fields.is_empty() && last.sentence + 1 >= number => {
                let is_counted = last.values.as_ref().is_some_and(|it| !it.0.is_constant());
                if last.sentence < number && !is_counted {
                    (last.sentence, last.is_said) = (number, false);
                }
            }
            None if is_first || regex!("^입력은 [^.]*한 줄").is_match(&sentence.text) => {
                self.open((number, 0));
            }
            _ => {}
        }
    }

    fn line(&mut self, number: usize, sentence: &Sentence, mark: &Mark) {
        let origin = (number, mark.bytes.start);
        let own = &sentence.text[mark.bytes.clone()];
        let after = &sentence.text[mark.bytes.end..];
        match (mark.meaning, &mark.operands[..]) {
            (Meaning::Sentinel, operands) => {
                self.clauses
                    .iter_mut()
                    .take(1)
                    .for_each(|it| it.may_repeat = false);
                let width = self
                    .clauses
                    .iter()
                    .find(|it| it.is_real())
                    .map_or(1, Clause::width);
                self.sentinel = Some(sentinel(operands, own, width));
            }
            (Meaning::UntilEnd, _) => self.first_of_case = self.first_of_case.or(Some(0)),
            (Meaning::Case, _) if self.first_of_case.is_none() && !sentence.has(Meaning::Sum) => {
                let is_repeated = |it: &mut Clause| it.lines.is_some();
                if !self.current(number).is_some_and(is_repeated) {
                    self.open(origin).may_repeat = false;
                    self.first_of_case = Some(self.clauses.len() - 1);
                }
            }
            (Meaning::Line, _)
                if regex!("^ ?(까지|로 ?(이루|구성)|의 (\\S+ ){1,3}\\S+[은는] )")
                    .is_match(after) => {}
            // A second "first line", after a lone number, is that of a case.
            (Meaning::Line, [place])
                if place.as_integer() == Some(1) && self.has_only_a_count(number) =>
            {
                self.open(origin);
                self.first_of_case = Some(self.clauses.len() - 1);
            }
            (Meaning::Line, _) => {
                self.open(origin).may_repeat |= after.trim_start().starts_with("부터")
            }
            (Meaning::Lines, [.., count]) => {
                let is_summary = regex!(r"^로? ?(이루어|구성)|^ ?[.:]$").is_match(after);
                let is_known = count.names().iter().all(|it| self.is_declared(it));
                if !is_known
                    || regex!("^에 한 개의 테스트").is_match(after)
                    || is_summary && count.is_constant()
                {
                    return;
                }
                let is_again = !regex!("다음|이어|이후|부터|next|follow").is_match(&sentence.text);
                match self.clauses.last_mut() {
                    Some(last) if is_again && last.lines.as_ref() == Some(count) => {
                        last.sentence = number
                    }
                    Some(last)
                        if last.sentence == number && last.may_repeat && last.lines.is_none() =>
                    {
                        last.lines = Some(count.clone());
                    }
                    _ => self.open(origin).lines = Some(count.clone()),
                }
            }
            (Meaning::LinesBetween, [first, last, ..]) => {
                self.open(origin).lines = first.as_integer().map(|it| last.clone().plus(1 - it));
            }
            // "Line N+2" is one line, where "line i" is each.
            (Meaning::EachLine, [place]) if place.names().iter().all(|it| self.is_declared(it)) => {
                self.open(origin);
            }
            (Meaning::EachLine, _) => {
                let is_first =
                    self.clauses.is_empty() || self.first_of_case == Some(self.clauses.len() - 1);
                let is_repeated = |it: &Clause| it.lines.is_some() || it.may_repeat;
                let is_one =
                    own.starts_with('한') && !regex!("(하나|개)씩").is_match(&sentence.text);
                match self.clauses.last_mut() {
                    Some(last) if is_repeated(last) && !last.fields.is_empty() => {}
                    Some(last) if is_repeated(last) => {
                        (last.sentence, last.is_said) = (number, false)
                    }
                    Some(last) if last.sentence == number => last.may_repeat = !is_first && !is_one,
                    _ if gives(sentence) => {
                        let is_case = self.first_of_case.is_some() && is_first;
                        self.open(origin).may_repeat = !is_one && !is_case;
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

fn is_of_lines(mark: &Mark) -> bool {
    use Meaning::{Case, EachLine, Line, Lines, LinesBetween, Sentinel, UntilEnd};
    matches!(
        mark.meaning,
        Line | Lines | LinesBetween | EachLine | Case | Sentinel | UntilEnd
    )
}

/// As in "A and B are given on the first line", which Korean can say with the line next to the verb.
fn tells_line_last(sentence: &Sentence) -> bool {
    let marks = sentence.marks.iter().filter(|it| is_of_lines(it));
    marks.exactly_one().is_ok_and(|mark| {
        let (before, rest) = sentence.text.split_at(mark.bytes.start);
        matches!(mark.meaning, Meaning::Line | Meaning::EachLine)
            && regex!("[이가] $").is_match(before)
            && regex!(r"^(한|\u{e000} ?번째) ?줄에 주어(진다|집니다)").is_match(rest)
    })
}

pub fn is_of_cases(text: &str) -> bool {
    regex!(r"테스트|케이스|\btest|data ?sets").is_match(text)
}

fn gives(sentence: &Sentence) -> bool {
    regex!(r"주어|입력[된되됩으이]|들어[온오있]|이루어|구성|포함|적혀|\b(contains?|consists?|given|provides?|has|follows?|is|are|will be)\b")
        .is_match(&sentence.text)
}

/// The closing line, from "0 0", "two zeros" or "zeros".
fn sentinel(operands: &[Expr], wording: &str, width: usize) -> String {
    let words = operands.iter().filter(|it| it.is_constant());
    let words = words.filter_map(Expr::as_word).collect_vec();
    let times = match &words[..] {
        [_] if regex!("하나|한 ?개|single").is_match(wording) => 1,
        [_, times] if wording.contains('개') => times.parse().unwrap_or(1).min(9),
        [] | [_] => width,
        _ => return words.join(" "),
    };
    vec![words.first().map_or("0", String::as_str); times].join(" ")
}
