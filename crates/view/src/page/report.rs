//! The page of `check --html`.

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_judge::report::{Counterexample, Poll, Side, Verdict};

use super::Frame;
use super::block::{Block, block};
use super::player::Player;
use super::source::Listing;
use crate::Lang;
use crate::terminal::outputs::Outputs;
use crate::terminal::report as terminal;
use crate::terminal::text::{revealed, visible};
use crate::words::{caveats, growth, hint, mistakes, notes, panel, poll, report};
use crate::words::{problems, steps};
use crate::{Checked, Row, test_case};

/// One source.
#[derive(Template)]
#[template(path = "article.html")]
struct Entry {
    cells: [String; 5],
    has_passed: bool,
    headline: String,
    /// What the input must keep for the headline to hold.
    conditions: Vec<String>,
    /// Sentences, each after its label.
    findings: Vec<(&'static str, String)>,
    /// Blocks that stand side by side, and those that go under them.
    blocks: Vec<Block>,
    wide_blocks: Vec<Block>,
    listing: Option<Listing>,
    player: Option<Player>,
}

impl Entry {
    fn new(cells: [String; 5], headline: String) -> Self {
        Self {
            cells: cells.map(|cell| visible(&cell)),
            has_passed: false,
            headline,
            conditions: Vec::new(),
            findings: Vec::new(),
            blocks: Vec::new(),
            wide_blocks: Vec::new(),
            listing: None,
            player: None,
        }
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page {
    frame: Frame,
    results: String,
}

#[derive(Template)]
#[template(path = "results.html")]
struct Results {
    headings: [&'static str; 5],
    /// A sentence for each group of sources that fail on the same inputs.
    groups: Vec<String>,
    poll: Option<Division>,
    entries: Vec<Entry>,
}

/// What comparing the sources with each other has shown.
struct Division {
    headline: String,
    conditions: Vec<String>,
    /// The input, and the answer of each side.
    blocks: Vec<Block>,
    caution: &'static str,
}

impl Division {
    fn new(lang: Lang, problem: &Problem, found: &Poll) -> Self {
        let mut division = Self {
            headline: poll::headline(lang, problem, found),
            conditions: Vec::new(),
            blocks: Vec::new(),
            caution: "",
        };
        if let Some(split) = &found.split {
            let input = poll::readable_input(problem, split);
            let answer = |side: &Side| {
                let answer = side.answer.as_deref().unwrap_or(panel::crash(lang));
                block(
                    lang,
                    &visible(&panel::programs(side)),
                    &revealed(answer),
                    false,
                )
            };
            division
                .blocks
                .push(block(lang, lang.pick("Input", "입력"), &input, true));
            division.blocks.extend(split.sides.iter().map(answer));
            division.conditions = poll::conditions(lang, problem);
            division.caution = poll::caution(lang);
        }
        division
    }
}

/// The page of `check --html`: the problem's title over its [`results`].
pub fn report(
    lang: Lang,
    problem: &Problem,
    rows: &[Row],
    groups: &[Vec<String>],
    poll: Option<&Poll>,
) -> String {
    let title = visible(problems::title(lang, problem));
    Page {
        frame: Frame { lang, title },
        results: results(lang, problem, rows, groups, poll),
    }
    .to_string()
}

/// The report on one source, or a table of several with each one's details, as part of a page.
///
/// It holds no style and no script, and needs [`STYLE`](super::STYLE) and [`SCRIPT`](super::SCRIPT).
pub fn results(
    lang: Lang,
    problem: &Problem,
    rows: &[Row],
    groups: &[Vec<String>],
    poll: Option<&Poll>,
) -> String {
    let entry = |row: &Row| match row {
        Ok(checked) => entry(lang, checked),
        Err((source, why)) => Entry::new(
            terminal::unchecked_cells(lang, source),
            visible(why.message()),
        ),
    };
    Results {
        headings: terminal::headings(lang),
        groups: groups
            .iter()
            .map(|it| visible(&hint::group(lang, it)))
            .collect(),
        poll: poll.map(|found| Division::new(lang, problem, found)),
        entries: rows.iter().map(entry).collect(),
    }
    .to_string()
}

/// One source's details, to stand in a page.
pub(crate) fn article(lang: Lang, checked: &Checked) -> String {
    entry(lang, checked).to_string()
}

fn entry(lang: Lang, checked: &Checked) -> Entry {
    let report = &checked.report;
    let mut entry = Entry {
        has_passed: report.verdict == Verdict::Pass,
        ..Entry::new(
            terminal::checked_cells(checked),
            report::headline(lang, report),
        )
    };
    entry.conditions = caveats::conditions(lang, checked);
    if !entry.conditions.is_empty() {
        let verdict = std::mem::replace(&mut entry.headline, caveats::headline(lang).into());
        entry
            .findings
            .push((lang.pick("If it does", "지킨다면"), verdict));
    }
    if entry.has_passed {
        entry.findings.push((
            lang.pick("Tried", "시도한 입력"),
            format!(
                "{}. {}",
                report::tried(lang, report.tried),
                report::usage(lang, report)
            ),
        ));
    }
    entry
        .wide_blocks
        .extend(report.compile_error.iter().map(|error| {
            block(
                lang,
                lang.pick("Messages", "메시지"),
                &report::compile_error(lang, checked.problem, error),
                false,
            )
        }));
    if let Some(found) = &report.growth {
        let table = terminal::growth_table(lang, found).to_string();
        let text = anstream::adapter::strip_str(&table).to_string();
        entry
            .wide_blocks
            .push(block(lang, &growth::title(lang, found), &text, false));
    }
    if let Some(found) = &report.counterexample {
        add_counterexample(lang, checked, found, &mut entry);
    }
    if let Some(found) = &report.hint {
        let sentences = hint::sentences(lang, found, true).into_iter();
        entry
            .findings
            .extend(sentences.map(|it| (lang.pick("Hint", "힌트"), it)));
        let inputs = hint::inputs(lang, found).into_iter();
        entry
            .blocks
            .extend(inputs.map(|(title, text)| block(lang, title, &text, false)));
        entry.listing = Listing::new(lang, &checked.source, found);
    }
    entry.findings.extend(
        notes::texts(lang, checked)
            .iter()
            .map(|note| (lang.pick("Note", "참고"), visible(note))),
    );
    entry
}

fn add_counterexample(lang: Lang, checked: &Checked, found: &Counterexample, entry: &mut Entry) {
    let report = &checked.report;
    let outcome = &found.outcome;
    let outputs = Outputs {
        expected: found
            .expected
            .as_deref()
            .unwrap_or(lang.pick("(not known)", "(알 수 없음)")),
        got: &outcome.text(),
        ending: report::ending(lang, outcome, report.allowed),
    };
    let findings = [
        (
            lang.pick("What happened", "실행 결과"),
            outputs.ending.clone(),
        ),
        (
            lang.pick("The answer", "답"),
            report::legend(lang, checked.problem),
        ),
        (
            lang.pick("Look here", "확인할 곳"),
            found
                .finding
                .as_ref()
                .map(|finding| report::finding(lang, &checked.source, finding)),
        ),
        (
            lang.pick("Likely mistake", "의심되는 실수"),
            report.mistake.map(|name| mistakes::described(lang, name)),
        ),
    ];
    entry.findings.extend(
        findings
            .into_iter()
            .filter_map(|(label, text)| Some((label, text?))),
    );
    entry.blocks = vec![
        block(
            lang,
            lang.pick("Input", "입력"),
            &report::readable_input(checked, found),
            true,
        ),
        block(
            lang,
            lang.pick("Expected", "정답"),
            &revealed(outputs.expected),
            false,
        ),
        block(
            lang,
            lang.pick("Got", "출력"),
            &revealed(outputs.got),
            false,
        ),
    ];
    if found.expected.is_some()
        && let Some(mut close_up) = outputs.close_up(lang, checked.problem)
    {
        // The page's headings start with a capital.
        if let Some(initial) = close_up.title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        entry
            .wide_blocks
            .push(block(lang, &close_up.title, &close_up.picture, false));
    }
    if let Some(fields) = test_case::fields(checked.problem, found) {
        let title = |name: &str| format!("{}: {name}", report::test_case(lang));
        let blocks = fields
            .iter()
            .map(|(name, value)| block(lang, &title(name), value, true));
        entry.wide_blocks.extend(blocks);
    }
    let others = [
        (
            lang.pick("The checker says", "채점 프로그램의 메시지"),
            found.checker_says.as_str(),
            false,
        ),
        (
            lang.pick("End of standard error", "표준 오류의 끝부분"),
            &outcome.errors,
            false,
        ),
        (
            lang.pick("Run it again", "다시 실행"),
            checked.saved.as_ref().map_or("", |saved| &saved.command),
            true,
        ),
    ];
    entry.wide_blocks.extend(
        others
            .into_iter()
            .filter(|other| !other.1.trim().is_empty())
            .map(|(title, text, can_copy)| block(lang, title, text, can_copy)),
    );
    entry.player = found
        .contrast(checked.problem, report.mistake)
        .map(|contrast| {
            if contrast.instance > 1 {
                entry.findings.push((
                    lang.pick("Replayed", "아래 풀이"),
                    steps::case(lang, contrast.instance),
                ));
            }
            let names = lang.pick(
                ["By the rules", "With the mistake"],
                ["올바른 규칙", "실수한 규칙"],
            );
            Player::new(lang, &contrast, names, true)
        });
}
