//! Sentences that say what is on each line, as "the next N lines each contain u and v".

use super::format::span;
use super::plan::{Count, Extent, Field, Line, Part};
use crate::document::Section;
use crate::math::{Expr, Name, Op};
use crate::phrases::{Mark, Meaning, Sentence, Trait};

/// So many earlier numbers are tried as a count that the words do not name.
const EARLIER: usize = 4;
const MOST_UNNAMED: usize = 7;
const MOST_CLAUSES: usize = 30;

/// What is said of one line, or of one line that is repeated.
#[derive(Default)]
struct Clause {
    origin: (usize, usize),
    /// The last sentence that went on with it.
    sentence: usize,
    lines: Option<Expr>,
    /// Whether it seems to be repeated, with no count.
    may_repeat: bool,
    fields: Vec<Field>,
    /// How many values there are, and how many names came before that was said.
    values: Option<(Expr, usize)>,
    words: Vec<String>,
    is_glued: bool,
    /// Whether its verb has been passed.
    is_said: bool,
}

#[derive(Default)]
struct Reader {
    clauses: Vec<Clause>,
    first_of_case: Option<usize>,
    has_sentinel: bool,
    declared: Vec<String>,
}

pub fn plan(sentences: &[Sentence], samples: &[Vec<&str>]) -> Vec<Part> {
    let mut reader = Reader::default();
    let input = sentences
        .iter()
        .enumerate()
        .filter(|it| it.1.section == Section::Input);
    for (number, sentence) in input {
        if reader.clauses.len() < MOST_CLAUSES {
            reader.sentence(number, sentence);
        }
    }
    let parts = |clauses: &[Clause]| {
        Vec::from_iter(
            clauses
                .iter()
                .filter(|it| it.is_real())
                .map(|it| it.part(!samples.is_empty())),
        )
    };
    let Some(first) = reader
        .first_of_case
        .or(reader.after_count_of_cases())
        .or(reader.has_sentinel.then_some(0))
    else {
        return parts(&reader.clauses);
    };
    let (head, case) = reader.clauses.split_at(first);
    let (mut all, body) = (parts(head), parts(case));
    let width = case.first().map_or(1, |it| it.fields.len().max(1));
    let last = samples.first().and_then(|lines| lines.last());
    let sentinel = last
        .map_or(vec!["0"; width], |it| it.split_whitespace().collect())
        .join(" ");
    let counts = [
        (!all.is_empty()).then_some(Count::Earlier(0, 0)),
        reader.has_sentinel.then_some(Count::Before(sentinel)),
        Some(Count::Open),
    ];
    let cases = counts
        .into_iter()
        .flatten()
        .map(|it| Part::Cases(it, body.clone()));
    all.extend((!body.is_empty()).then(|| Part::Either(cases.collect())));
    all
}

impl Reader {
    fn sentence(&mut self, number: usize, sentence: &Sentence) {
        let verb = regex!(
            r"주어|입력[된되됩으이]|들어[온오있]|이루어|구성|포함|적혀|\b(contains?|consists?|given|provides?|has|follows?|is|are|will be)\b"
        );
        let gives = verb.is_match(&sentence.text);
        let mut end = 0;
        for mark in &sentence.marks {
            self.pass(number, sentence, end..mark.bytes.start);
            self.mark(number, sentence, mark, gives);
            end = mark.bytes.end;
        }
        if self.clauses.is_empty()
            && gives
            && sentence.text.contains("주어")
            && !sentence.text.contains("테스트")
        {
            self.open((number, 0));
        }
        self.pass(number, sentence, end..sentence.text.len());

        // "The number of people (1 ≤ N ≤ 9)" names it only in its bounds.
        let chains = sentence.marks.iter().filter_map(|it| it.chain.as_ref());
        let names = chains.flat_map(|it| it.members()).filter_map(Expr::as_name);
        if self.current(number).is_some_and(|it| it.fields.is_empty()) {
            for name in names.filter(|it| it.word.is_ascii() && !it.is_length) {
                self.declare(name, Extent::One);
            }
        }
    }

    /// Lines after "the number of test cases" are those of a case, unless they are counted by it.
    fn after_count_of_cases(&self) -> Option<usize> {
        let [first, second, ..] = &self.clauses[..] else {
            return None;
        };
        let mut words = first
            .words
            .iter()
            .chain(first.fields.iter().flat_map(|it| &it.label));
        let is_count = words.any(|it| regex!("^(테스트|케이스|test)").is_match(it));
        (is_count && first.fields.len() <= 1 && second.lines.is_none() && !second.may_repeat)
            .then_some(1)
    }

    fn current(&mut self, sentence: usize) -> Option<&mut Clause> {
        self.clauses.last_mut().filter(|it| it.sentence == sentence)
    }

    fn pass(&mut self, number: usize, sentence: &Sentence, bytes: std::ops::Range<usize>) {
        if let Some(clause) = self.current(number).filter(|it| !it.is_said) {
            clause
                .words
                .extend(sentence.words(bytes.clone()).map(String::from));
            clause.is_said = regex!("주어|입력[된되됩]|들어[온오]").is_match(&sentence.text[bytes]);
        }
    }

    /// A new clause, unless the last has only begun, as in "from the second line, on N lines".
    fn open(&mut self, origin: (usize, usize)) -> &mut Clause {
        let has_only_begun = |it: &mut Clause| {
            it.fields.is_empty() && it.values.is_none() && !it.is_said && it.words.len() < 3
        };
        if !self.current(origin.0).is_some_and(has_only_begun) {
            self.clauses.push(Clause {
                origin,
                sentence: origin.0,
                ..Clause::default()
            });
        }
        self.clauses.last_mut().expect("there is one")
    }

    fn mark(&mut self, number: usize, sentence: &Sentence, mark: &Mark, gives: bool) {
        let origin = (number, mark.bytes.start);
        let (own, after) = (
            &sentence.text[mark.bytes.clone()],
            &sentence.text[mark.bytes.end..],
        );
        let is_summary = regex!(r"^로? ?(이루어|구성)").is_match(after);
        let is_named = matches!(
            mark.meaning,
            Meaning::Name | Meaning::Sequence | Meaning::Count | Meaning::Fields
        );
        // A later sentence may say what "the details" on a line are.
        match self.clauses.last_mut() {
            Some(last)
                if is_named
                    && gives
                    && last.fields.is_empty()
                    && last.sentence + 1 == number
                    && last.values.is_none()
                    && regex!("주어|이루어|구성|contain|consist").is_match(after) =>
            {
                (last.sentence, last.is_said) = (number, false);
            }
            None if is_named
                && gives
                && !sentence.text.contains("테스트")
                && regex!("주어|입력|given|input").is_match(&sentence.text)
                && !sentence.has(Meaning::Line) =>
            {
                drop(self.open(origin))
            }
            _ => {}
        }
        match (mark.meaning, &mark.operands[..]) {
            (Meaning::Sentinel, _) => self.has_sentinel = true,
            (Meaning::UntilEnd, _) => drop(self.first_of_case.get_or_insert(0)),
            (Meaning::Case, _) if self.first_of_case.is_none() && !sentence.has(Meaning::Sum) => {
                let has_begun = self
                    .current(number)
                    .is_some_and(|it| it.fields.is_empty() && !it.is_said);
                self.first_of_case = Some(self.clauses.len() - usize::from(has_begun));
                let clause = self.open(origin);
                (clause.lines, clause.may_repeat) = (None, false);
            }
            (Meaning::Lines, [count]) if count.is_constant() && is_summary => {}
            (Meaning::Line, _) if after.starts_with("까지") => {}
            (Meaning::Line, _) => {
                self.open(origin).may_repeat |= after.trim_start().starts_with("부터")
            }
            (Meaning::Lines, [.., count]) => {
                let is_again = !regex!("다음|이어|이후|부터|next|follow").is_match(&sentence.text);
                match self.clauses.last_mut() {
                    Some(last) if is_again && last.lines.as_ref() == Some(count) => {
                        last.sentence = number
                    }
                    _ => self.open(origin).lines = Some(count.clone()),
                }
            }
            (Meaning::LinesBetween, [first, last, ..]) => {
                let count = first.as_integer().map(|first| last.clone().plus(1 - first));
                self.open(origin).lines = count;
            }
            (Meaning::EachLine, _) => {
                let is_first =
                    self.clauses.is_empty() || self.first_of_case == Some(self.clauses.len() - 1);
                match self.clauses.last_mut() {
                    Some(last) if last.lines.is_some() || last.may_repeat => {
                        if last.fields.is_empty() {
                            (last.sentence, last.is_said) = (number, false);
                        }
                    }
                    Some(last) if last.sentence == number => last.may_repeat = !is_first,
                    _ if gives => {
                        self.open(origin).may_repeat = !is_first || !own.starts_with('한')
                    }
                    _ => {}
                }
            }
            _ if self
                .current(number)
                .is_none_or(|it| it.is_said && !it.fields.is_empty()) => {}
            _ => self.content(mark, after),
        }
    }

    fn content(&mut self, mark: &Mark, after: &str) {
        let clause = self.clauses.last_mut().expect("there is one");
        let modifies = regex!(
            r"^ ?(번|일[은부까의 ]|년|차|보다|-?th|[행열][과에의 ]|명|가지|로부터|에 ?(대|들어|적|있|보관)|의 (?:[^값]))"
        );
        match (mark.meaning, &mark.operands[..]) {
            (Meaning::Is(Trait::Glued), _) => clause.is_glued = true,
            (Meaning::Count, [count]) if clause.values.is_none() => {
                clause.values = Some((count.clone(), clause.fields.len()));
            }
            (Meaning::Name, [Expr::Name(_)])
                if after.starts_with('명') && clause.values.is_none() =>
            {
                clause.values = Some((mark.operands[0].clone(), clause.fields.len()));
            }
            (Meaning::Name, [Expr::Name(name)]) if !modifies.is_match(after) && !name.is_length => {
                self.declare(name, Extent::One);
            }
            (Meaning::Name, [Expr::Binary(Op::Multiply, sides)]) if clause.fields.is_empty() => {
                clause.values = Some((sides[1].clone(), 0));
            }
            (Meaning::Fields, [_, fields @ ..]) => {
                for name in fields.iter().filter_map(Expr::as_name) {
                    self.declare(name, Extent::One);
                }
            }
            (Meaning::Sequence, [Expr::Name(first), .., Expr::Name(last)]) => {
                let (first, last) = (subscripted(first, last), subscripted(last, first));
                if let Some(count) = span(&first, &last) {
                    self.declare(
                        &Name {
                            indexes: Vec::new(),
                            ..first
                        },
                        Extent::Array(Count::Of(count)),
                    );
                }
            }
            _ => {}
        }
    }

    fn declare(&mut self, name: &Name, extent: Extent) {
        let key = name.key();
        let is_known = self
            .declared
            .iter()
            .any(|it| *it == key || (*it == name.word && key != name.word));
        let clause = self.clauses.last_mut().expect("there is one");
        if let (Some(field), Extent::Array(_)) =
            (clause.fields.iter_mut().find(|it| it.name == key), &extent)
        {
            field.extent = extent.clone();
        }
        if is_known || matches!(&*key, "i" | "j") || !key.is_ascii() {
            return;
        }
        let label = match clause.fields.last() {
            Some(last) if clause.words.iter().all(|it| it.chars().count() == 1) => {
                last.label.clone()
            }
            _ => clause.words.clone(),
        };
        clause.words.clear();
        clause.fields.push(Field {
            label,
            first_index: (key == name.word && !name.is_bare()).then_some(1),
            ..Field::new(&key, extent)
        });
        self.declared.push(key);
    }
}

/// `A1` as `A_1`, where it shares that first part with `AN`.
fn subscripted(name: &Name, other: &Name) -> Name {
    let shared = name
        .word
        .bytes()
        .zip(other.word.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    match name.word.split_at_checked(shared) {
        Some((word, index)) if name.is_bare() && !index.is_empty() => Name {
            word: word.into(),
            indexes: vec![
                index
                    .parse()
                    .map_or_else(|_| Expr::named(index), Expr::integer),
            ],
            is_length: false,
        },
        _ => name.clone(),
    }
}

impl Clause {
    /// Whether it says more than that test cases follow.
    fn is_real(&self) -> bool {
        let announces = regex!("^(테스트|케이스|다음|아래|형식|구성|format|form|follow|descri)");
        !self.fields.is_empty()
            || self.values.as_ref().is_some_and(|it| it.0.is_constant())
            || self
                .words
                .iter()
                .any(|it| it.starts_with("개수") || it == "number")
            || !self.words.iter().any(|it| announces.is_match(it))
                && (self.is_said || self.words.len() > 1)
    }

    fn part(&self, has_samples: bool) -> Part {
        let is_unsure = self.lines.is_none() && self.may_repeat;
        let rows = |is_repeated| {
            let line = |(fields, is_sure): (Vec<Field>, bool)| {
                Part::Line(Line {
                    fields,
                    origin: Some(self.origin),
                    is_unsure: is_unsure || !is_sure,
                })
            };
            Part::Either(
                self.rows(is_repeated, has_samples)
                    .into_iter()
                    .map(line)
                    .collect(),
            )
        };
        let stated = self.lines.clone().or(self
            .values
            .clone()
            .map(|it| it.0)
            .filter(|_| self.may_repeat));
        let earlier = (0..EARLIER)
            .map(|it| Count::Earlier(it, 0))
            .chain([Count::Earlier(0, -1), Count::Open]);
        let earlier = earlier.filter(|_| self.lines.is_none() && self.may_repeat);
        let counts = stated.map(Count::Of).into_iter().chain(earlier);
        let mut parts = Vec::from_iter(counts.map(|it| Part::Repeat(it, vec![rows(true)])));
        if self.lines.is_none() {
            parts.push(rows(false));
        }
        Part::Either(parts)
    }

    /// The rows that it may be, each with whether the words say so plainly.
    fn rows(&self, is_repeated: bool, has_samples: bool) -> Vec<(Vec<Field>, bool)> {
        let unnamed = Field {
            label: self.words.clone(),
            ..Field::default()
        };
        let with = |field: &Field, extent| Field {
            extent,
            ..field.clone()
        };
        let is_singly = self.words.iter().any(|it| it.contains("하나씩"));
        let counted = self.values.as_ref().filter(|(count, _)| {
            !(is_repeated && (is_singly || self.lines.is_none()) && !count.is_constant())
        });
        let mut rows = Vec::new();
        match (counted, &self.fields[..]) {
            (_, fields)
                if fields
                    .iter()
                    .any(|it| matches!(it.extent, Extent::Array(_))) =>
            {
                rows.push((fields.to_vec(), true))
            }
            (Some((count, _)), [])
                if count.as_integer().is_some_and(|it| (1..5).contains(&it)) && !self.is_glued =>
            {
                rows.push((
                    vec![unnamed.clone(); count.as_integer().unwrap_or(1) as usize],
                    true,
                ));
            }
            (Some((count, before)), fields)
                if fields.len() <= before + 1 && (!count.is_constant() || fields.is_empty()) =>
            {
                // In "the numbers A_i, N of them", the name comes first.
                let is_of_name = fields.len() == 1 && fields[0].first_index.is_some();
                let (singles, last) = fields.split_at(if is_of_name { 0 } else { *before });
                let last = last.first().unwrap_or(&unnamed);
                let mut extents = [Extent::Array, Extent::Glued];
                extents.rotate_left(usize::from(self.is_glued));
                for extent in extents {
                    let array = with(last, extent(Count::Of(count.clone())));
                    rows.push(([singles, &[array]].concat(), true));
                }
            }
            _ => {}
        }
        let singles = Vec::from_iter(self.fields.iter().map(|it| with(it, Extent::One)));
        let lone = match &singles[..] {
            [only] => only,
            [] => &unnamed,
            _ => {
                rows.push((singles.clone(), true));
                &unnamed
            }
        };
        let earlier = |extent: fn(Count) -> Extent| {
            (0..EARLIER).map(move |it| (vec![with(lone, extent(Count::Earlier(it, 0)))], false))
        };
        let is_plain = !lone.name.is_empty() && (is_repeated || lone.first_index.is_none());
        let says = |pattern: &regex_lite::Regex| {
            self.words
                .iter()
                .chain(&lone.label)
                .any(|it| pattern.is_match(it))
        };
        let is_compound = says(regex!("[와과]$|정보|좌표|간선|쌍|^and$"));
        let is_array = match is_repeated {
            true => says(regex!(
                "^(지도|격자|보드|행렬|칸|판|배열|미로|맵|grid|matrix|board)"
            )),
            false => says(regex!("들|^각|^수열[이을]|차례|순서|s$")),
        };
        let is_one = is_plain && !(is_array && is_repeated) || !is_compound && !is_array;
        if is_repeated && has_samples && (self.is_glued || !is_singly && !is_plain) {
            rows.extend(earlier(Extent::Glued));
        }
        if is_array && !is_one && !has_samples {
            rows.extend(earlier(if self.is_glued {
                Extent::Glued
            } else {
                Extent::Array
            }));
        }
        rows.push((vec![lone.clone()], is_one));
        rows.extend(earlier(Extent::Array));
        rows.extend((2..=MOST_UNNAMED).map(|width| (vec![unnamed.clone(); width], false)));
        if let [.., last] = &singles[..] {
            let array = with(&unnamed, Extent::Array(Count::Of(Expr::named(&last.name))));
            rows.push(([&singles[..], &[array]].concat(), false));
        }
        rows.push((
            vec![
                unnamed.clone(),
                with(&unnamed, Extent::Array(Count::Earlier(0, 0))),
            ],
            false,
        ));
        rows.push((vec![with(lone, Extent::WholeLine)], false));
        rows
    }
}
