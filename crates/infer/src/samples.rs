//! A statement's samples: text for standard input, or calls of a function.

use itertools::Itertools;
use serde_json::Value;

use crate::document::{Document, Line, Section, Style};
use crate::phrases::is_hangul;

/// An input, and its output if that is known.
pub type Sample = (String, Option<String>);

/// The samples of a function.
pub struct Calls {
    pub names: Vec<String>,
    /// The arguments of each call, and its result.
    pub rows: Vec<(Vec<Value>, Option<Value>)>,
}

impl Calls {
    /// One argument of each call in which it is an array.
    pub fn arrays(&self, position: usize) -> impl Iterator<Item = &Vec<Value>> {
        self.rows
            .iter()
            .filter_map(move |it| it.0[position].as_array())
    }

    /// Each call as a JSON object of its arguments.
    pub fn samples(&self) -> Vec<Sample> {
        let sample = |(arguments, result): &(Vec<Value>, Option<Value>)| {
            let pairs = self.names.iter().zip(arguments);
            let pairs = pairs.map(|(name, value)| format!("\"{name}\": {value}"));
            let input = format!("{{{}}}\n", pairs.format(", "));
            (input, result.as_ref().map(|it| format!("{it}\n")))
        };
        self.rows.iter().map(sample).collect()
    }
}

pub fn on_standard_input(document: &Document) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for part in &document.parts {
        match (part.section, samples.last_mut()) {
            (Section::SampleInput, _) => samples.push((data(&part.lines, false), None)),
            (Section::SampleOutput, Some((_, output @ None))) => {
                *output = Some(data(&part.lines, true));
            }
            _ => {}
        }
    }
    samples.retain(|(input, _)| !input.trim().is_empty());
    samples
}

/// In pasted text, nothing but its looks tells an output from the explanation under it.
fn data(lines: &[Line], may_be_explained: bool) -> String {
    let is_sentence = |line: &Line| regex!(r"^\S+( \S+){3,}.*[.:]$|[다요]\.$").is_match(&line.text);
    let lines = Vec::from_iter(lines.iter().skip_while(|line| line.text.is_empty()));
    let end = match lines.first() {
        Some(first) if first.style == Style::Verbatim => {
            lines.iter().position(|it| it.style != Style::Verbatim)
        }
        Some(first) if may_be_explained && !is_sentence(first) => {
            lines.iter().position(|it| is_sentence(it))
        }
        _ => None,
    };
    let mut lines = lines[..end.unwrap_or(lines.len())]
        .iter()
        .map(|it| &it.text);
    format!("{}\n", lines.join("\n").trim_end())
}

pub fn calls(document: &Document) -> Option<Calls> {
    let lines = Vec::from_iter(document.lines(Section::Examples).map(|it| &*it.text));
    labelled(&lines).or_else(|| tabled(&lines))
}

/// Whether the examples make an object, and then call its methods.
pub fn are_of_a_class(document: &Document) -> bool {
    let mut lines = (document.lines(Section::Examples)).chain(document.lines(Section::SampleInput));
    lines.any(|it| {
        regex!(r#"^(Input:?)?\s*\["[A-Z]\w+", ?"[a-z]"#).is_match(&it.text)
            && !it.text.contains('\t')
    })
}

/// LeetCode's `Input: nums = [1, 2], k = 3` and `Output: 4`. A lone array may have no name.
fn labelled(lines: &[&str]) -> Option<Calls> {
    let text = lines.join("\n").replace('`', "");
    let mut calls: Option<Calls> = None;
    for example in regex!(r"(?m)^\s*(Input|입력) ?:").split(&text).skip(1) {
        let (mut input, output) = regex!("Output|출력").splitn(example, 2).collect_tuple()?;
        let (mut names, mut arguments) = (Vec::new(), Vec::new());
        while let Some(found) = regex!(r"^[\s,]*([A-Za-z_]\w*)\s*=").captures(input) {
            let (value, rest) = first_literal(&input[found[0].len()..]);
            names.push(found[1].to_owned());
            arguments.push(json(value));
            input = rest;
        }
        if names.is_empty() && input.trim_start().starts_with('[') {
            names.push("argument1".into());
            arguments.push(json(first_literal(input).0));
        }
        let calls = calls.get_or_insert_with(|| Calls {
            names,
            rows: Vec::new(),
        });
        let (result, rest) = first_literal(output.trim_start_matches([':', ' ']));
        let is_whole = rest.lines().next().is_none_or(|it| it.trim().is_empty());
        if arguments.len() == calls.names.len() {
            calls.rows.push((arguments, is_whole.then(|| json(result))));
        }
    }
    calls.filter(|calls| !calls.names.is_empty())
}

/// The table of Programmers: a column for each argument, and then one for the result.
fn tabled(lines: &[&str]) -> Option<Calls> {
    let mut lines = lines.iter().filter(|line| !line.trim().is_empty());
    let header = lines.next()?;
    let has_tabs = header.contains('\t');
    let header = cells(header);
    // What follows the table may happen to have as many words as it has columns.
    let is_row = |line: &&&str| match has_tabs {
        true => line.contains('\t'),
        false => !cells(line).iter().any(|it| it.starts_with(is_hangul)),
    };
    let is_argument = |cell: &str| !matches!(cell, "예제" | "설명" | "비고" | "no" | "#");
    let columns = Vec::from_iter(header.iter().positions(|cell| is_argument(cell)));
    let (result, arguments) = columns.split_last()?;
    let name = |&column: &usize| match regex!(r"[A-Za-z_]\w*").find(header[column]) {
        Some(name) => name.as_str().to_owned(),
        None => format!("argument{}", column + 1),
    };
    let rows = lines.take_while(is_row).map(|line| cells(line));
    let rows = rows.take_while(|row| row.len() == header.len()).map(|row| {
        let values = arguments.iter().map(|&column| json(row[column]));
        (values.collect(), Some(json(row[*result])))
    });
    let calls = Calls {
        names: arguments.iter().map(name).collect(),
        rows: rows.collect(),
    };
    (!calls.rows.is_empty() && !calls.names.is_empty()).then_some(calls)
}

/// Pasting may have turned the tabs between cells into spaces.
fn cells(mut row: &str) -> Vec<&str> {
    if row.contains('\t') {
        return row.trim().split('\t').map(str::trim).collect();
    }
    let next = || {
        let (cell, rest) = first_literal(row.trim_start_matches([' ', '|']));
        row = rest;
        (!cell.is_empty()).then_some(cell)
    };
    std::iter::from_fn(next).collect()
}

/// A word, a string or an array, and the text after it.
fn first_literal(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let mut depth = 0_usize;
    let mut quote = None;
    let mut is_escaped = false;
    let is_end = |letter: char| {
        match (quote, letter) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(closing), _) if letter == closing => quote = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => quote = Some(letter),
            (None, '“') => quote = Some('”'),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            (None, _) => return depth == 0 && (letter == ',' || letter.is_whitespace()),
        }
        false
    };
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

/// A literal of JSON, Python or Java. Anything else is a string that has lost its quotes.
fn json(literal: &str) -> Value {
    let mended = || {
        if regex!(r"^-?\d{1,3}(,\d{3})+$").is_match(literal) {
            return serde_json::from_str(&literal.replace(',', ""));
        }
        let text = literal.replace(['\'', '“', '”', '‘', '’'], "\"");
        let text = text.replace('{', "[").replace('}', "]");
        serde_json::from_str(&text.replace("True", "true").replace("False", "false"))
    };
    let parsed = serde_json::from_str(literal).or_else(|_| mended());
    parsed.unwrap_or_else(|_| literal.into())
}
