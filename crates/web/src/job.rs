//! Carries out one check or one run for the page, on a thread of its own.

use std::sync::Arc;
use std::time::Duration;

use banrye_judge::editors::{Editor, Suite};
use banrye_judge::engine::{Event, Request, Settings, Wanted, fresh_seed};
use banrye_judge::error::CheckError;
use banrye_judge::prepared::PreparedProblem;
use banrye_judge::report::{Poll, Report, Verdict};
use banrye_runner::Cancel;
use banrye_view::words::poll;
use banrye_view::words::workbench::{self, Missing};
use banrye_view::{Checked, Medium, Row, page};
use serde::{Deserialize, Serialize};

use crate::opening::{Entrant, Opening};
use crate::refusal::Refusal;
use crate::store::LARGEST_KEPT;
use crate::work::CodeTab;

/// What the page asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Check,
    /// A check that goes on to look for the guilty line.
    Hint,
    /// One run, on the user's own input.
    Run,
}

/// What the page is told at the end.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    html: String,
    /// For each program, the name of its verdict if it has one.
    verdicts: Vec<Option<&'static str>>,
    can_hint: bool,
    /// The lines of the only program that a hint points at.
    lines: Vec<usize>,
    offer: Option<Offer>,
}

impl Ending {
    pub fn refused(html: String) -> Self {
        Self {
            html,
            ..Self::default()
        }
    }
}

/// A counterexample, and the editors that could take it as a test.
#[derive(Serialize)]
struct Offer {
    editors: Vec<Editor>,
    path: String,
    input: String,
    output: String,
}

/// Is told what is being done, and to what. The words are left until somebody wants them.
pub type Progress<'a> = &'a (dyn Fn(&Arc<str>, Event) + Sync);

pub struct Job<'a> {
    pub opening: Opening<'a>,
    pub task: Task,
    pub seed: Option<u64>,
    pub cancel: &'a Cancel,
    pub progress: Progress<'a>,
}

impl Job<'_> {
    pub fn run(&self) -> Result<Ending, Refusal> {
        let Opening { app, work, .. } = self.opening;
        // The problem is asked for first, as it stands first on the page.
        let entrants = self.opening.entrants();
        let problem = self
            .opening
            .problem(entrants.as_deref().unwrap_or_default())?;
        let entrants = entrants?;
        let settings = Settings {
            seed: self.seed.unwrap_or_else(fresh_seed),
            budget: Duration::from_secs(work.seconds.into()),
            pypy: work.pypy,
            hint: (self.task == Task::Hint).then_some(Wanted::Fix),
            ..Settings::default()
        };
        let prepared = app.engine.prepare(problem, settings.roles(), self.cancel)?;
        let history = app.store.history(&self.opening.problem_key());
        let previous = history.unwrap_or_default().counterexamples;
        let request = |entrant: &Entrant| Request {
            problem: prepared.clone(),
            code: entrant.code.clone(),
            settings: settings.clone(),
            previous: previous.clone(),
        };
        match (self.task, self.opening.is_class()) {
            (Task::Run, true) => Err(Missing::OneProgram.into()),
            (Task::Run, false) => self.run_once(&entrants[0], &request(&entrants[0])),
            (_, false) => self.check_one(&entrants[0], request(&entrants[0])),
            (_, true) => self.check_class(&prepared, &entrants, &request),
        }
    }

    fn run_once(&self, entrant: &Entrant, request: &Request) -> Result<Ending, Refusal> {
        let Opening { app, lang, work } = self.opening;
        let input = (workbench::names(lang).input, work.input.as_str());
        let listener = self.listener(&entrant.name);
        let ran = app
            .engine
            .run_once(request, input, self.cancel, &listener)?;
        Ok(Ending {
            html: page::workbench::run(lang, &ran),
            verdicts: vec![Some(ran.verdict.name())],
            ..Ending::default()
        })
    }

    fn check_one(&self, entrant: &Entrant, request: Request) -> Result<Ending, Refusal> {
        let Opening { app, lang, .. } = self.opening;
        let prepared = request.problem.clone();
        let report = app
            .engine
            .check(request, self.cancel, &self.listener(&entrant.name))?;
        let unsaved = self.remember(&report).err().map(|why| why.html(lang));
        let lines = report.hint.iter().flat_map(|hint| hint.lines()).collect();
        let offer = offer(entrant, &report);
        let rows = [Ok(checked(&prepared, entrant, report))];
        let results = page::results(lang, Medium::Workbench, &prepared.problem, &rows, &[], None);
        Ok(Ending {
            lines,
            offer,
            ..ending(results + &unsaved.unwrap_or_default(), &rows)
        })
    }

    fn check_class(
        &self,
        prepared: &PreparedProblem,
        entrants: &[Entrant],
        request: &dyn Fn(&Entrant) -> Request,
    ) -> Result<Ending, Refusal> {
        let Opening { app, lang, .. } = self.opening;
        let mut rows: Vec<Row> = Vec::new();
        for (number, entrant) in (1..).zip(entrants) {
            let listener =
                self.listener(&format!("[{number}/{}] {}", entrants.len(), entrant.name));
            rows.push(
                match app.engine.check(request(entrant), self.cancel, &listener) {
                    Ok(report) => Ok(checked(prepared, entrant, report)),
                    Err(error) if error.spares_other_programs() => {
                        Err((entrant.name.clone(), workbench::error(lang, &error)))
                    }
                    Err(error) => return Err(error.into()),
                },
            );
        }
        let results = Vec::from_iter(entrants.iter().zip(&rows));
        let poll = match prepared.can_answer() {
            true => None,
            false => self.poll(&results, request)?,
        };
        let checked = (results.iter())
            .filter_map(|(it, row)| Some((&*it.name, request(it), &row.as_ref().ok()?.report)));
        let groups = app.engine.group(checked, self.cancel)?;
        let html = page::results(
            lang,
            Medium::Workbench,
            &prepared.problem,
            &rows,
            &groups,
            poll.as_ref(),
        );
        Ok(ending(html, &rows))
    }

    /// Compares the programs that have not failed.
    fn poll(
        &self,
        results: &[(&Entrant, &Row)],
        request: &dyn Fn(&Entrant) -> Request,
    ) -> Result<Option<Poll>, CheckError> {
        let Opening { app, lang, .. } = self.opening;
        let has_failed = |row: &Row| {
            row.as_ref()
                .is_ok_and(|it| it.report.verdict != Verdict::Pass)
        };
        let standing = results.iter().filter(|(_, row)| !has_failed(row));
        let requests = Vec::from_iter(standing.map(|(entrant, _)| request(entrant)));
        app.engine
            .poll(&requests, self.cancel, &self.listener(poll::label(lang)))
    }

    fn remember(&self, report: &Report) -> Result<(), Refusal> {
        let Opening { app, work, .. } = self.opening;
        app.store
            .change_history(&self.opening.problem_key(), |history| {
                if work.code_tab == CodeTab::Paste {
                    history.code = work.code.clone();
                }
                if let Some(found) = &report.counterexample {
                    history.add(&found.input);
                }
            })
    }

    fn listener(&self, label: &str) -> impl Fn(Event) + Sync + use<'_> {
        let (label, progress) = (Arc::from(label), self.progress);
        move |event| progress(&label, event)
    }
}

fn checked<'p>(prepared: &'p PreparedProblem, entrant: &Entrant, report: Report) -> Checked<'p> {
    Checked {
        problem: &prepared.problem,
        source: entrant.name.clone(),
        report,
        saved: None,
        medium: Medium::Workbench,
    }
}

fn ending(html: String, rows: &[Row]) -> Ending {
    let lacks_hint = |it: &Checked| it.report.counterexample.is_some() && it.report.hint.is_none();
    let verdict = |row: &Row| Some(row.as_ref().ok()?.report.verdict.name());
    Ending {
        html,
        verdicts: rows.iter().map(verdict).collect(),
        can_hint: rows.iter().flatten().any(lacks_hint),
        ..Ending::default()
    }
}

fn offer(entrant: &Entrant, report: &Report) -> Option<Offer> {
    let found = report.counterexample.as_ref()?;
    let output = found.expected.clone().unwrap_or_default();
    let suites = Suite::beside(&entrant.path()?).flatten();
    (found.input.len() + output.len() <= LARGEST_KEPT).then(|| Offer {
        editors: suites.map(|suite| suite.editor).collect(),
        path: entrant.name.clone(),
        input: found.input.clone(),
        output,
    })
}
