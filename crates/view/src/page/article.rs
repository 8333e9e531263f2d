//! All that was found in one source.

use askama::Template;
use banrye_judge::report::{Counterexample, Verdict};

use super::block::{Block, block};
use super::drawing::Drawings;
use super::growth::Chart;
use super::hint::Hint;
use super::outputs::Outputs;
use super::player::Player;
use crate::terminal::text::visible;
use crate::words::{caveats, mistakes, notes, report};
use crate::{Checked, Diagnostic, Lang, test_case};

/// Its parts, in the order in which they stand.
#[derive(Default, Template)]
#[template(path = "article.html")]
pub struct Article {
    source: String,
    /// The class of the headline, and the sign before it.
    sign: (&'static str, char),
    headline: String,
    /// What the input must keep for the headline to hold.
    conditions: Vec<String>,
    input: Option<Block>,
    outputs: Option<Outputs>,
    drawings: Option<Drawings>,
    /// Sentences, each after its label.
    findings: Vec<(&'static str, String)>,
    /// What compilers, the checker and the program itself said.
    messages: Vec<Block>,
    chart: Option<Chart>,
    hint: Option<Hint>,
    player: Option<Player>,
    /// The heading of Programmers' box for a test case, and its fields.
    test_case: Option<(&'static str, Vec<Block>)>,
    command: Option<Block>,
}

/// One source's details, to stand in a page.
pub(crate) fn article(lang: Lang, checked: &Checked) -> String {
    Article::new(lang, checked).to_string()
}

impl Article {
    pub fn unchecked(source: &str, why: &Diagnostic) -> Self {
        Self {
            source: visible(source),
            sign: ("faint", '?'),
            headline: visible(why.message()),
            ..Self::default()
        }
    }

    pub fn new(lang: Lang, checked: &Checked) -> Self {
        let report = &checked.report;
        let limit = report.allowed.time.as_secs_f64();
        let mut article = Self {
            source: visible(&checked.source),
            sign: ("bad", '✗'),
            headline: report::headline(lang, report),
            conditions: caveats::conditions(lang, checked),
            chart: (report.growth.as_ref()).and_then(|it| Chart::new(lang, it, limit)),
            hint: (report.hint.as_ref()).map(|it| Hint::new(lang, checked, it)),
            ..Self::default()
        };
        if !article.conditions.is_empty() {
            let verdict = std::mem::replace(&mut article.headline, caveats::headline(lang).into());
            article.find(lang.pick("If it does", "지킨다면"), [verdict]);
        }
        if report.verdict == Verdict::Pass {
            let tried = report::tried(lang, report.tried);
            let usage = report::usage(lang, report);
            article.sign = ("good", '✓');
            article.find(
                lang.pick("Tried", "시도한 입력"),
                [format!("{tried}. {usage}")],
            );
        }
        if let Some(error) = &report.compile_error {
            let text = report::compile_error(lang, checked.problem, error);
            article.quote(lang, lang.pick("Messages", "메시지"), &text);
        }
        if let Some(found) = &report.counterexample {
            article.add_evidence(lang, checked, found);
            article.add_advice(lang, checked, found);
        }
        let notes = notes::texts(lang, checked);
        article.find(
            lang.pick("Note", "참고"),
            notes.iter().map(|it| visible(it)),
        );
        article
    }

    fn find(&mut self, label: &'static str, texts: impl IntoIterator<Item = String>) {
        self.findings
            .extend(texts.into_iter().map(|text| (label, text)));
    }

    fn quote(&mut self, lang: Lang, title: &str, text: &str) {
        if !text.trim().is_empty() {
            self.messages.push(block(lang, title, text, false));
        }
    }

    /// The input, and what the program made of it.
    fn add_evidence(&mut self, lang: Lang, checked: &Checked, found: &Counterexample) {
        let problem = checked.problem;
        let input = checked.problem.readable(&found.input, found.value.as_ref());
        let ending = report::ending(lang, &found.outcome, checked.report.allowed);
        self.input = Some(block(lang, lang.pick("Input", "입력"), &input, true));
        self.outputs = Some(Outputs::new(lang, problem, found, ending.clone()));
        self.find(lang.pick("What happened", "실행 결과"), ending);
        self.find(lang.pick("The answer", "답"), report::legend(lang, problem));
        let checker = lang.pick("The checker says", "채점 프로그램의 메시지");
        self.quote(lang, checker, &found.checker_says);
        let errors = lang.pick("End of standard error", "표준 오류의 끝부분");
        self.quote(lang, errors, &found.outcome.errors);
        // A replay draws the input itself, and knows more of it than the description does.
        match found.contrast(problem, checked.report.mistake) {
            Some(contrast) => self.player = Some(Player::of_counterexample(lang, &contrast)),
            None => self.drawings = Drawings::new(lang, problem, found.value.as_ref()),
        }
    }

    /// Where to look, and how to try the input again.
    fn add_advice(&mut self, lang: Lang, checked: &Checked, found: &Counterexample) {
        let finding = (found.finding.as_ref()).map(|it| report::finding(lang, &checked.source, it));
        self.find(lang.pick("Look here", "확인할 곳"), finding);
        let mistake = (checked.report.mistake).map(|it| mistakes::described(lang, it));
        self.find(lang.pick("Likely mistake", "의심되는 실수"), mistake);
        self.test_case = test_case::fields(checked.problem, found).map(|fields| {
            let blocks = fields
                .iter()
                .map(|(name, value)| block(lang, name, value, true));
            (report::test_case(lang), blocks.collect())
        });
        let again = lang.pick("Run it again", "다시 실행");
        self.command = (checked.saved.as_ref()).map(|it| block(lang, again, &it.command, true));
    }
}
