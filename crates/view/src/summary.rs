//! The results of many sources, by problem.
//!
//! A report may hold megabytes, and a repository has thousands. So each is put into words at once,
//! and only those are kept, for the table and for the next run.

use std::iter::Sum;
use std::path::PathBuf;

use banrye_judge::problem::Problem;
use banrye_judge::report::{Note, Verdict};
use serde::{Deserialize, Serialize};

use crate::words::finding::{self, Skip};
use crate::words::{caveats, problems, report};
use crate::{Checked, Diagnostic, Lang, json, page};

/// What became of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Status {
    /// No counterexample was found.
    Passed,
    /// It has a counterexample, or does not compile.
    Failed,
    /// It was not tried.
    Skipped,
    /// It was tried, and got no verdict. It is counted among the skipped.
    Unchecked,
}

/// One source's result, in words.
#[derive(Deserialize, Serialize)]
pub struct Digest {
    /// The source's path.
    pub source: String,
    /// What became of it.
    pub status: Status,
    /// The file of its counterexample.
    pub saved: Option<PathBuf>,
    /// Whether it is from an earlier run.
    #[serde(skip)]
    pub is_remembered: bool,
    pub(crate) headline: String,
    /// What its counterexample must keep to be one.
    pub(crate) conditions: Vec<String>,
    /// Whether it passed, and nothing knew the answers to most of its inputs.
    is_uncompared: bool,
    json: String,
    /// A failure's part of the page.
    pub(crate) article: String,
}

impl Digest {
    /// A source that has a verdict.
    pub fn checked(lang: Lang, checked: &Checked) -> Self {
        let has_passed = checked.report.verdict == Verdict::Pass;
        let mut notes = checked.report.notes.iter();
        Self {
            conditions: caveats::conditions(lang, checked),
            is_uncompared: has_passed && notes.any(|note| matches!(note, Note::NotCompared(_))),
            source: checked.source.clone(),
            status: if has_passed {
                Status::Passed
            } else {
                Status::Failed
            },
            saved: checked.saved.as_ref().map(|saved| saved.file.clone()),
            is_remembered: false,
            headline: report::headline(lang, &checked.report),
            json: json::checked(lang, checked, None),
            article: if has_passed {
                String::new()
            } else {
                page::article(lang, checked)
            },
        }
    }

    /// A source that was tried, and got no verdict.
    pub fn unchecked(problem: &Problem, source: &str, seed: u64, why: &Diagnostic) -> Self {
        let json = json::unchecked(problem, source, seed, why, None);
        Self::without_verdict(source, Status::Unchecked, why, json)
    }

    /// A source that was not tried.
    pub fn skipped(
        lang: Lang,
        problem: Option<&str>,
        source: &str,
        seed: u64,
        skip: &Skip,
    ) -> Self {
        let json = json::skipped(lang, problem, source, seed, skip);
        Self::without_verdict(source, Status::Skipped, &finding::skipped(lang, skip), json)
    }

    fn without_verdict(source: &str, status: Status, why: &Diagnostic, json: String) -> Self {
        Self {
            source: source.into(),
            status,
            saved: None,
            is_remembered: false,
            headline: why.message().into(),
            conditions: Vec::new(),
            is_uncompared: false,
            json,
            article: String::new(),
        }
    }

    /// The note on a source that has no verdict.
    pub fn note(&self, lang: Lang) -> Option<Diagnostic> {
        let Self {
            source, headline, ..
        } = self;
        let text = || {
            say!(
                lang,
                "{source} is skipped: {headline}",
                "{source} 건너뜀: {headline}"
            )
        };
        matches!(self.status, Status::Skipped | Status::Unchecked).then(|| Diagnostic::note(text()))
    }
}

/// A row of the table: the sources of one problem, or all that share a reason to have none.
pub struct Group {
    pub(crate) name: String,
    pub(crate) title: String,
    /// Its sources' results.
    pub digests: Vec<Digest>,
}

impl Group {
    /// A problem's row.
    pub fn of(lang: Lang, problem: &Problem) -> Self {
        Self {
            name: problem
                .id()
                .map_or_else(|| problem.name.clone(), |id| id.to_string()),
            title: problems::title(lang, problem).into(),
            digests: Vec::new(),
        }
    }

    /// The row of the sources whose problems banrye lacks.
    pub fn unavailable(lang: Lang) -> Self {
        Self::other(lang.pick("(problems that banrye lacks)", "(banrye에 없는 문제)"))
    }

    /// The row of the sources that have no problem.
    pub fn unfound(lang: Lang) -> Self {
        Self::other(lang.pick("(no problem found)", "(문제를 찾지 못함)"))
    }

    fn other(title: &str) -> Self {
        Self {
            name: String::new(),
            title: title.into(),
            digests: Vec::new(),
        }
    }

    /// How many of its sources ended in each way.
    pub fn counts(&self) -> Counts {
        let count = |status| self.digests.iter().filter(|it| it.status == status).count();
        Counts {
            passed: count(Status::Passed),
            failed: count(Status::Failed),
            skipped: count(Status::Skipped) + count(Status::Unchecked),
        }
    }

    /// Gives up its lines of JSON, which hold whole counterexamples.
    pub fn take_json(&mut self) -> Vec<String> {
        let counts = self.counts();
        let line = |it: &mut Digest| {
            json::with_counts(&std::mem::take(&mut it.json), counts, it.is_remembered)
        };
        self.digests.iter_mut().map(line).collect()
    }

    /// Gives up its parts of the page, where none is to be written.
    pub fn drop_articles(&mut self) {
        self.digests
            .iter_mut()
            .for_each(|it| it.article = String::new());
    }

    /// Its row, as plain text.
    pub(crate) fn cells(&self) -> [String; 5] {
        let Counts {
            passed,
            failed,
            skipped,
        } = self.counts();
        let [passed, failed, skipped] = [passed, failed, skipped].map(|it| it.to_string());
        [
            self.name.clone(),
            self.title.clone(),
            passed,
            failed,
            skipped,
        ]
    }
}

/// How many sources ended in each way.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |total, next| Self {
            passed: total.passed + next.passed,
            failed: total.failed + next.failed,
            skipped: total.skipped + next.skipped,
        })
    }
}

pub(crate) fn headings(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["problem", "title", "passed", "failed", "skipped"],
        ["문제", "제목", "통과", "실패", "건너뜀"],
    )
}

/// The sentences under the table.
pub(crate) fn total(lang: Lang, groups: &[Group]) -> String {
    let Counts {
        passed,
        failed,
        skipped,
    } = groups.iter().map(Group::counts).sum();
    let digests = || groups.iter().flat_map(|group| &group.digests);
    let unchanged = digests().filter(|it| it.is_remembered).count();
    let mut text = say!(
        lang,
        "{passed} passed, {failed} failed, {skipped} skipped.",
        "통과 {passed}개, 실패 {failed}개, 건너뜀 {skipped}개."
    );
    if unchanged > 0 {
        text += &say!(
            lang,
            " Unchanged since an earlier run: {unchanged}.",
            " 바뀌지 않은 {unchanged}개는 지난번 결과입니다."
        );
    }
    let uncompared = digests().filter(|it| it.is_uncompared).count();
    if uncompared > 0 {
        text += &say!(
            lang,
            " Passed with no right solution to compare with beyond the samples: {uncompared}.",
            " 통과한 것 중 {uncompared}개는 정답 코드가 없어 예제의 답만 비교했습니다."
        );
    }
    if digests().any(|it| it.saved.is_some()) {
        text += report::saved_beside(lang);
    }
    if skipped > 0 {
        text += lang.pick(
            " Check a skipped source alone to be told what to do about it.",
            " 건너뛴 소스는 하나만 따로 검사하면 어떻게 해야 하는지 알려 줍니다.",
        );
    }
    text
}
