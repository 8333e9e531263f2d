//! A sentence as marks: its formulas, its names, and the wordings that are known.
//!
//! Each formula is first replaced by one character, which tells its kind. A rule is a pattern over
//! the text that results, with a meaning. Rules are tried in the order of their table, and each takes
//! the text that it matches. What no rule takes is the residue, by which a sentence is judged.
//!
//! | in a pattern | matches |
//! |---|---|
//! | `{n}`, `{v}`, `{q}` | a constant, an expression with names, a quoted text |
//! | `{c}`, `{i}` | a chain of comparisons; one that only says where `i` runs |
//! | `{x}`, `{w}` | `{n}` or `{v}`; any of the three |
//! | `{u}` | a Korean unit or counting word, or none |
//! | a space | any spaces, or none |
//! | a named group | all that is taken; the rest is its context |

mod english;
mod korean;
mod meanings;
pub mod nouns;
mod references;

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

pub use self::meanings::{Meaning, Trait};
use crate::document::Section;
use crate::math::{self, Chain, Expr, Name, Parser};

/// A longer sentence is not read.
const LONGEST: usize = 2000;
const KINDS: [(&str, &str); 8] = [
    ("{n}", "\u{e000}"),
    ("{v}", "\u{e001}"),
    ("{q}", "\u{e002}"),
    ("{c}", "\u{e003}"),
    ("{i}", "\u{e004}"),
    ("{x}", "[\u{e000}\u{e001}]"),
    ("{w}", "[\u{e000}-\u{e002}]"),
    (
        "{u}",
        "(?:글자|문자|자리|시간|마리|[개자명대분초원점장칸번일살회곡권층위]|k?[gm]|cm|%)?",
    ),
];
const TAKEN: char = '\u{1}';

type Rules = &'static [(&'static str, Meaning)];

/// All that is known of one language.
pub struct Grammar {
    rules: Vec<(Regex, Meaning)>,
    /// Words that may restrict the input, in a sentence about it.
    pub signal: Regex,
    /// Words that restrict the input wherever they stand.
    pub promise: Regex,
    /// The part of a sentence that presents the input.
    pub presents: Regex,
    /// A sentence that explains, permits or asks, and restricts nothing.
    pub harmless: Regex,
    /// A sentence that says how things are, and not what is done.
    pub stative: Regex,
    /// What follows the subject of a sentence.
    pub topic: Regex,
}

pub struct Sentence {
    /// As the statement has it.
    pub shown: String,
    pub section: Section,
    pub is_korean: bool,
    /// Whether a number in it was taken for a flattened power.
    pub is_raised: bool,
    /// In lower case, with a character for each formula.
    pub text: String,
    /// The same, with blanks for all that has become a mark.
    pub residue: String,
    /// In the order of the text.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub meaning: Meaning,
    pub bytes: Range<usize>,
    /// The expressions within it.
    pub operands: Vec<Expr>,
    pub chain: Option<Chain>,
}

impl Mark {
    /// The names in its chain and its operands.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let members = self.chain.iter().flat_map(Chain::members);
        members.chain(&self.operands).flat_map(Expr::names)
    }

    pub fn is_quantifier(&self) -> bool {
        self.chain.as_ref().is_some_and(Chain::is_quantifier)
    }
}

pub fn pattern(source: &str) -> Regex {
    let source = KINDS
        .iter()
        .fold(source.replace(' ', r"\s*"), |source, kind| {
            source.replace(kind.0, kind.1)
        });
    Regex::new(&source).expect("the pattern is valid")
}

fn compiled(rules: Rules) -> Vec<(Regex, Meaning)> {
    let compile = |&(source, meaning)| (pattern(source), meaning);
    rules.iter().map(compile).collect()
}

/// What reading a sentence needs to know of its statement.
pub struct Vocabulary {
    /// The names of a function's arguments. There are none on standard input.
    pub arguments: Vec<String>,
    pub may_be_flattened: bool,
}

impl Sentence {
    pub fn read(raw: &str, section: Section, vocabulary: &Vocabulary) -> Self {
        let is_korean = raw.contains(is_hangul);
        let mut sentence = Self {
            shown: crate::document::shown(raw),
            section,
            is_korean,
            is_raised: false,
            text: String::new(),
            residue: String::new(),
            marks: Vec::new(),
        };
        if raw.len() > LONGEST {
            sentence.text = raw.to_ascii_lowercase();
            sentence.residue = sentence.text.clone();
            return sentence;
        }
        let mut text = math::plain(&raw.replace(|it| ('\u{e000}'..='\u{e004}').contains(&it), " "));
        if vocabulary.may_be_flattened
            && let Some(raised) = math::raised(&text)
        {
            sentence.is_raised = true;
            text = raised;
        }
        let text = references::spelt_out(&text, vocabulary, is_korean);
        let formulas = sentence.take_formulas(&text, vocabulary);
        sentence.take_phrases(formulas);
        sentence
    }

    pub fn grammar(&self) -> &'static Grammar {
        static ENGLISH: LazyLock<Grammar> = LazyLock::new(english::grammar);
        static KOREAN: LazyLock<Grammar> = LazyLock::new(korean::grammar);
        if self.is_korean { &KOREAN } else { &ENGLISH }
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.marks.iter().any(|mark| mark.meaning == meaning)
    }

    /// Whether it shows signs of a third language: its script, or an accent outside a name.
    pub fn is_foreign(&self) -> bool {
        let signs = regex!(r"[\u{400}-\u{4ff}\u{3040}-\u{30ff}]|(^|\s)[a-z]*[à-öø-ž]");
        !self.is_korean && signs.is_match(&self.shown)
    }

    pub fn is_harmless(&self) -> bool {
        let grammar = self.grammar();
        let tells_what_is_done = !self.has(Meaning::Chain) && !grammar.stative.is_match(&self.text);
        let insists = regex!("항상|반드시|언제나").is_match(&self.text)
            && !regex!("return|출력|반환").is_match(&self.text);
        (grammar.harmless.is_match(&self.text) || tells_what_is_done)
            && !insists
            && !grammar.promise.is_match(&self.text)
    }

    /// The words that no mark has taken, within some bytes.
    pub fn words(&self, bytes: Range<usize>) -> impl DoubleEndedIterator<Item = &str> {
        let text = self.residue.get(bytes).unwrap_or_default();
        text.split(|it: char| !it.is_alphabetic())
            .filter(|it| !it.is_empty())
    }

    /// Whether every word that is left is one that says nothing. Only English is held to that.
    pub fn has_only_fillers(&self) -> bool {
        self.is_korean || self.words(0..self.residue.len()).all(english::is_filler)
    }

    fn take_formulas(&mut self, text: &str, vocabulary: &Vocabulary) -> Vec<Mark> {
        let is_korean = self.is_korean;
        let is_name = |word: &str, after: &str| {
            vocabulary.arguments.iter().any(|it| it == word) && english::may_be_name(word, after)
                || !regex!(r"_\w?\w?$").is_match(word)
                    && if is_korean {
                        !korean::is_loanword(word)
                    } else {
                        english::looks_like_name(word, after)
                    }
        };
        let mut formulas = Vec::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let is_in_word = self.text.ends_with(|it: char| it.is_ascii_alphabetic());
            let may_start = !first.is_whitespace() && !is_hangul(first) && !is_in_word;
            let mut parser = Parser::new(rest, &is_name);
            let chain = may_start.then(|| parser.chain()).flatten();
            let lone = (may_start && chain.is_none()).then(|| parser.attempt(Parser::expression));
            let lone = lone
                .flatten()
                .filter(|it| !matches!(it, Expr::Tuple(_) | Expr::Dots));
            // Korean in quotes is what something is called, unless it shows a format.
            let is_format =
                || regex!("^(의|[과와] 같은)? ?(형태|형식|구조|꼴)").is_match(parser.rest);
            let lone = lone.map(|it| match it {
                Expr::Quoted(text) if text.contains(is_hangul) && !is_format() => {
                    Expr::named(&text)
                }
                other => other,
            });
            let (meaning, kind) = match (&chain, &lone) {
                (Some(chain), _) if chain.is_quantifier() => (Meaning::Chain, 4),
                (Some(_), _) => (Meaning::Chain, 3),
                (_, Some(Expr::Quoted(_))) => (Meaning::Quoted, 2),
                (_, Some(it)) if it.is_constant() => (Meaning::Constant, 0),
                (_, Some(_)) => (Meaning::Name, 1),
                (None, None) => {
                    self.text.push(first.to_ascii_lowercase());
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
            };
            let start = self.text.len();
            self.text += KINDS[kind].1;
            rest = parser.rest;
            formulas.push(Mark {
                meaning,
                bytes: start..self.text.len(),
                operands: Vec::from_iter(lone),
                chain,
            });
        }
        formulas
    }

    fn take_phrases(&mut self, mut formulas: Vec<Mark>) {
        self.residue = self.text.clone();
        for (pattern, meaning) in &self.grammar().rules {
            let found = pattern.captures_iter(&self.residue);
            let taken = |found: Captures| {
                let named = pattern
                    .capture_names()
                    .flatten()
                    .find_map(|it| found.name(it));
                Some(named.or(found.get(0))?.range())
            };
            let found = found.filter_map(taken);
            for bytes in found.collect::<Vec<_>>() {
                if self.splits_word(bytes.start) || self.splits_word(bytes.end) {
                    continue;
                }
                let is_within =
                    |it: &mut Mark| it.chain.is_none() && bytes.contains(&it.bytes.start);
                let operands = formulas
                    .extract_if(.., is_within)
                    .flat_map(|it| it.operands);
                self.marks.push(Mark {
                    meaning: *meaning,
                    bytes: bytes.clone(),
                    operands: operands.collect(),
                    chain: None,
                });
                self.blank(bytes);
            }
        }
        formulas.iter().for_each(|it| self.blank(it.bytes.clone()));
        self.marks.extend(formulas);
        self.marks.sort_by_key(|mark| mark.bytes.start);
    }

    fn blank(&mut self, bytes: Range<usize>) {
        let blanks = String::from(TAKEN).repeat(bytes.len());
        self.residue.replace_range(bytes, &blanks);
    }

    fn splits_word(&self, at: usize) -> bool {
        let (before, after) = self.text.split_at(at);
        let is_letter = |it: char| it.is_ascii_alphabetic();
        before.ends_with(is_letter) && after.starts_with(is_letter)
    }
}

pub fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}
