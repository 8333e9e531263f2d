//! AtCoder's block that shows the lines of the input, with dots for what is repeated.

use itertools::Itertools;

use super::plan::{Count, Extent, Field, Line, Part};
use crate::document::{Document, Section};
use crate::math::{self, Expr, Name, Op, Parser};
use crate::phrases::Sentence;

/// The most lines that one repetition may show.
const LONGEST_PERIOD: usize = 3;
const MOST_LINES: usize = 100;

/// What a line shows, each with whether it touches the one before.
type Shown = Vec<(Expr, bool)>;

pub fn plan(document: &Document) -> Option<Vec<Part>> {
    let lines = document
        .lines(Section::Input)
        .filter(|it| !it.text.trim().is_empty());
    let lines = Vec::from_iter(lines.take(MOST_LINES).map(|line| (shown(&line.text), line)));
    let chunks = lines.iter().chunk_by(|(shown, _)| shown.is_some());
    let blocks = chunks.into_iter().filter(|it| it.0);
    let blocks: Vec<Vec<Shown>> = blocks
        .map(|(_, lines)| lines.filter_map(|it| it.0.clone()).collect())
        .collect();
    let (first, others) = blocks.split_first()?;
    let in_story = || {
        document
            .lines(Section::Story)
            .filter_map(|it| query(&it.text))
            .collect()
    };
    let mut inner = Some(others.concat())
        .filter(|it| !it.is_empty())
        .unwrap_or_else(in_story);
    let is_of_cases = lines.iter().any(|it| it.1.text.contains("test case"));
    let mut parts = parts(first, &mut inner, is_of_cases)?;
    if is_of_cases && !inner.is_empty() && !others.is_empty() {
        parts.push(Part::Cases(
            Count::Earlier(0, 0),
            self::parts(&inner, &mut Vec::new(), false)?,
        ));
    }
    Some(parts)
}

/// The sentences that only show or announce the layout.
pub fn sentences(sentences: &[Sentence]) -> Vec<usize> {
    let announces = regex!(r"(?i)\bformats?\b|\bforms?\b|^(here|where)\b.*\b(quer|test|case)|^or$");
    let is_read = |it: &Sentence| {
        shown(&it.shown).is_some()
            || announces.is_match(&it.shown)
            || it.words(0..it.text.len()).count() == 0
                && it
                    .marks
                    .iter()
                    .all(|it| it.chain.is_none() || it.is_quantifier())
    };
    let input = sentences
        .iter()
        .enumerate()
        .filter(|(_, it)| it.section == Section::Input);
    input.filter(|(_, it)| is_read(it)).map(|it| it.0).collect()
}

/// A kind of query that the story lists, as in "`1 x`: add x".
fn query(line: &str) -> Option<Shown> {
    let found =
        regex!(r"^(?:[-*] )?(?:(?i:type|query) \$?\d\$? ?[:(] ?)?[`$]+([^:]{1,30}?)[`$]+\)? ?:")
            .captures(line)?;
    shown(&found[1].replace('`', "")).filter(|it| it[0].0.is_constant())
}

fn shown(line: &str) -> Option<Shown> {
    let line = math::plain(line);
    let line = line.trim();
    if matches!(line, ":" | "." | "…" | "。" | "：")
        || line.chars().all(|it| matches!(it, '…' | ':' | ' '))
    {
        return Some(vec![(Expr::Dots, false)]);
    }
    let line = regex!(r"\.\.+").replace_all(line, "…");
    let line = line.replace('\'', "");
    let is_name = |word: &str, _: &str| !word.contains('_');
    let mut parser = Parser::new(&line, &is_name);
    let mut items = Vec::new();
    while !parser.rest.is_empty() {
        let is_glued = !parser.rest.starts_with(' ') && !items.is_empty();
        items.push((parser.operand()?, is_glued));
    }
    let is_word = |it: &&(Expr, bool)| {
        it.0.as_name().is_some_and(|it| {
            it.is_bare() && it.word.len() > 2 && it.word.chars().all(|it| it.is_ascii_lowercase())
        })
    };
    (items.iter().filter(is_word).count() < 2 && line != "or").then_some(items)
}

fn is_dots(line: &Shown) -> bool {
    line.iter().all(|it| it.0 == Expr::Dots)
}

fn names(line: &Shown) -> impl DoubleEndedIterator<Item = &Name> {
    line.iter().filter_map(|it| it.0.as_name())
}

/// Lines of one repeat have the same names, and differ in their subscripts.
fn are_alike(lines: &[Shown], others: &[Shown]) -> bool {
    let words = |line| {
        Vec::from_iter(
            names(line)
                .filter(|it| !it.is_bare())
                .map(|it| it.word.to_lowercase())
                .dedup(),
        )
    };
    let is_alike = |(line, other)| !words(line).is_empty() && words(line) == words(other);
    lines.len() == others.len() && lines.iter().zip(others).all(is_alike)
}

/// `inner` shows what a query or a test case is, and is taken by the first that needs it.
fn parts(lines: &[Shown], inner: &mut Vec<Shown>, is_of_cases: bool) -> Option<Vec<Part>> {
    let Some(dots) = lines.iter().position(is_dots) else {
        return lines.iter().map(|it| line(it, false)).collect();
    };
    let mut before = &lines[..dots];
    let after = &lines[dots + lines[dots..].iter().take_while(|it| is_dots(it)).count()..];
    let ends_like = |before: &[Shown], period| {
        let last = before
            .len()
            .checked_sub(period)
            .map(|start| &before[start..]);
        last.zip(after.get(..period))
            .is_some_and(|(last, next)| are_alike(last, next))
    };
    let period = (1..=LONGEST_PERIOD).find(|&it| ends_like(before, it))?;
    let mut first = &before[..0];
    while ends_like(before, period) {
        (before, first) = before.split_at(before.len() - period);
    }
    let mut last = &after[..period];
    let mut rest = &after[period..];
    while period == 1 && rest.get(..1).is_some_and(|next| are_alike(next, last)) {
        (last, rest) = rest.split_at(1);
    }
    let subscripted = |lines: &[Shown]| names(&lines[0]).find(|it| !it.is_bare()).cloned();
    let name = subscripted(first)?;
    let count = Count::Of(span(&name, &subscripted(last)?)?);

    let mut all = parts(before, inner, is_of_cases)?;
    let is_placeholder = first[0].len() == 1 && name.word.len() > 3 && !inner.is_empty();
    all.push(match is_placeholder {
        true => {
            let body = placeholder(std::mem::take(inner))?;
            match is_of_cases {
                true => Part::Cases(count, body),
                false => Part::Repeat(count, body),
            }
        }
        false => Part::Repeat(
            count,
            first
                .iter()
                .map(|it| line(it, true))
                .collect::<Option<_>>()?,
        ),
    });
    all.extend(parts(rest, inner, is_of_cases)?);
    Some(all)
}

fn placeholder(lines: Vec<Shown>) -> Option<Vec<Part>> {
    if !lines.iter().all(|line| line[0].0.is_constant()) {
        return parts(&lines, &mut Vec::new(), false);
    }
    let row = |shown: &Shown| {
        Some(Line {
            fields: fields(shown, true)?,
            ..Line::default()
        })
    };
    Some(vec![Part::Choice(
        lines.iter().map(row).collect::<Option<_>>()?,
    )])
}

/// How many elements there are from one to another.
pub fn span(first: &Name, last: &Name) -> Option<Expr> {
    let mut pairs = first.indexes.iter().zip(&last.indexes);
    let (from, to) = pairs.find(|(from, to)| from != to)?;
    let Some(from) = from.as_integer() else {
        return Some(to.clone().join(Op::Subtract, from.clone()).plus(1));
    };
    // `A_{1W}` has two subscripts with nothing between them.
    if let (11, Expr::Binary(Op::Multiply, sides)) = (from, to) {
        return Some(sides[1].clone());
    }
    match to.as_word().filter(|to| from == 11 && to.len() == 2) {
        Some(both) => {
            let varying = both.trim_start_matches('1').get(..1)?;
            Some(Expr::of_word(varying))
        }
        None => Some(to.clone().plus(1_i128.checked_sub(from)?)),
    }
}

/// Whether an array is written with spaces is left to the samples: statements are careless there.
fn line(shown: &Shown, is_repeated: bool) -> Option<Part> {
    let with = |fields| {
        Part::Line(Line {
            fields,
            ..Line::default()
        })
    };
    let fields = fields(shown, is_repeated)?;
    let mut other = fields.clone();
    if let [only] = &mut other[..] {
        only.extent = match only.extent.clone() {
            Extent::Array(count) => Extent::Glued(count),
            Extent::Glued(count) => Extent::Array(count),
            _ => Extent::WholeLine,
        };
        return Some(Part::Either(vec![with(fields), with(other)]));
    }
    Some(with(fields))
}

fn fields(shown: &Shown, is_repeated: bool) -> Option<Vec<Field>> {
    let mut fields = Vec::new();
    let mut rest = &shown[..];
    while let Some(((expr, _), after)) = rest.split_first() {
        let Some(name) = expr.as_name() else {
            fields.push(Field::new(&expr.as_word()?, Extent::Literal));
            rest = after;
            continue;
        };
        let is_of_run = |it: &&(Expr, bool)| {
            it.0 == Expr::Dots
                || it
                    .0
                    .as_name()
                    .is_some_and(|it| it.word == name.word && !it.is_bare())
        };
        let run = &after[..after.iter().take_while(is_of_run).count()];
        let has_dots = run.iter().any(|it| it.0 == Expr::Dots);
        let is_glued = run.iter().any(|it| it.1 && it.0 != Expr::Dots) && run[0].1;
        let is_array = has_dots || is_glued || (is_repeated && !run.is_empty()) || run.len() > 3;
        let first_index = name
            .indexes
            .first()
            .and_then(Expr::as_integer)
            .filter(|it| *it < 3);
        let field = match run.last().filter(|_| is_array) {
            Some((last, _)) => {
                let count = span(name, last.as_name()?)?;
                let count = Count::Of(if is_repeated { count.bare() } else { count });
                let extent = if is_glued {
                    Extent::Glued(count)
                } else {
                    Extent::Array(count)
                };
                Field::new(&name.word, extent)
            }
            None if is_repeated => Field::new(&name.word, Extent::One),
            None => Field::new(&name.key(), Extent::One),
        };
        rest = &after[if is_array { run.len() } else { 0 }..];
        fields.push(Field {
            first_index,
            ..field
        });
    }
    Some(fields)
}
