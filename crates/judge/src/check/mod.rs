//! Checks one program: builds it, tries inputs from small to large, and pursues the first that fails.

mod asides;
mod case;
mod feed;
mod hunt;
mod mistake;
mod pursue;
mod report;
mod sanitize;
mod shrink;
mod sweep;
mod telling;
mod trial;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use banrye_runner::{BuildError, Language, Program, Purpose, Recipe, Runner};

use self::case::Case;
pub use self::report::{
    Counterexample, Event, Note, Origin, Refusal, Report, Tried, Usage, Verdict,
};
use self::telling::Pool;
use self::trial::{Pace, Trial};
use crate::kit::{CheckError, Kit};
use crate::problem::ProblemError;
use crate::{cores, paths};

/// The time that a check may take beyond its budget. No run is started that could end later.
const OVERTIME: Duration = Duration::from_secs(78);
/// More threads than this would let outputs near their limit add up to too much memory.
const MOST_THREADS: usize = 12;

/// Is told what a check is doing. By answering false to `Event::Trying`, it calls the check off.
pub type Listener<'a> = &'a (dyn Fn(Event) -> bool + Sync);

/// How to check.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How long to try corner cases and random inputs.
    pub budget: Duration,
    /// Exactly this many small random inputs, in place of the budget, the corners and the worst cases.
    pub cases: Option<u64>,
    /// The name and the text of the one input to try.
    pub input: Option<(String, String)>,
    /// Whether every input gets a fresh process.
    pub cold: bool,
    /// Whether Python runs on PyPy.
    pub pypy: bool,
    /// The standard of C or C++.
    pub standard: Option<String>,
    /// A command to run in place of building the source.
    pub command: Option<String>,
}

/// Checks programs for one problem.
pub struct Checker<'a> {
    kit: &'a Kit<'a>,
    settings: &'a Settings,
    /// `--input`, once it is known to be valid.
    given: Option<Case>,
    telling: Pool,
}

/// One program's check, in progress.
struct Session<'a> {
    checker: &'a Checker<'a>,
    trial: Trial<'a>,
    /// One for each thread. The first also runs what must run alone.
    runners: Vec<Runner>,
    listener: Listener<'a>,
    deadline: Instant,
    report: Report,
}

impl<'a> Checker<'a> {
    /// Fails if the problem cannot judge anything, or if an input that was given is not valid.
    pub fn new(kit: &'a Kit<'a>, settings: &'a Settings) -> Result<Self, CheckError> {
        let problem = kit.problem;
        if problem.lacks_checker {
            return Err(ProblemError::NoChecker {
                problem: problem.name.clone(),
            }
            .into());
        }
        let has_answers = problem.samples.iter().any(|sample| sample.output.is_some())
            && settings.input.is_none();
        if !kit.can_answer() && !has_answers {
            return Err(CheckError::NoReference {
                problem: problem.name.clone(),
            });
        }
        let given = settings
            .input
            .as_ref()
            .map(|(name, text)| Case::checked(kit, Origin::Given, name, text))
            .transpose()?;
        Ok(Self {
            kit,
            settings,
            given,
            telling: Pool::default(),
        })
    }

    /// Checks a source, or the command of the settings. `previous` is an input to try before any other.
    pub fn check(
        &self,
        source: Option<&Path>,
        previous: Option<&str>,
        listener: Listener,
    ) -> Result<Report, CheckError> {
        let (started, Self { kit, settings, .. }) = (Instant::now(), self);
        let path = source.unwrap_or(Path::new(""));
        let (recipe, language) = (
            self.recipe(path),
            Language::of(path).filter(|_| settings.command.is_none()),
        );
        let refused = |refusal| {
            let (verdict, seed) = (Verdict::CompileError, settings.seed);
            Ok(Report {
                language,
                verdict,
                seed,
                refusal: Some(refusal),
                ..Report::default()
            })
        };
        listener(Event::Building);
        thread::scope(|scope| {
            // The build with sanitizers goes on beside the check.
            let sanitized = language.is_some_and(Language::has_sanitizers).then(|| {
                let recipe = Recipe {
                    purpose: Purpose::Sanitized,
                    ..recipe.clone()
                };
                scope.spawn(move || kit.build_file(path, &recipe).ok())
            });
            let built = match &settings.command {
                Some(line) => Program::from_command(line, source, kit.problem.limits()),
                None => kit.build_file(path, &recipe),
            };
            let mut session = match built {
                Ok(program) => Session::new(self, program, listener, started),
                Err(BuildError::Refused(messages)) => return refused(Refusal::Compiler(messages)),
                Err(BuildError::Unfinished) => return refused(Refusal::Unfinished),
                Err(BuildError::NoFunction(name)) => return refused(Refusal::NoFunction(name)),
                Err(error) => {
                    return Err(CheckError::Build {
                        path: path.into(),
                        role: None,
                        error,
                    });
                }
            };
            session.settle_files()?;
            session.hunt(previous)?;
            session.try_open_corners()?;
            listener(Event::Sanitizing);
            if let Some(program) = sanitized.and_then(|build| build.join().ok().flatten()) {
                session.sanitize(&program, &path.display().to_string())?;
            }
            Ok(session.conclude())
        })
    }

    /// How to build a source: as the settings say, or else as the problem does of this source or of any.
    fn recipe(&self, path: &Path) -> Recipe {
        let (problem, settings) = (self.kit.problem, self.settings);
        let known = problem
            .helpers
            .solutions
            .iter()
            .find(|known| paths::is_same(&known.path, path));
        let standard = settings
            .standard
            .as_ref()
            .or(known.and_then(|known| known.standard.as_ref()));
        Recipe {
            pypy: settings.pypy || known.is_some_and(|known| known.pypy),
            standard: standard.or(problem.standard.as_ref()).cloned(),
            ..self.kit.recipe()
        }
    }
}

impl<'a> Session<'a> {
    fn new(
        checker: &'a Checker,
        program: Program,
        listener: Listener<'a>,
        started: Instant,
    ) -> Self {
        let Checker { kit, settings, .. } = checker;
        let draft = kit
            .problem
            .description
            .as_ref()
            .filter(|description| description.has_guesses);
        let notes = (program.profile().remarks.into_iter().map(Note::Source))
            .chain(kit.left_out.iter().cloned().map(Note::LeftOut))
            .chain(draft.map(|description| Note::Guesses(description.file.clone())));
        let report = Report {
            language: program.profile().language,
            seed: settings.seed,
            allowed: program.profile().allowed,
            notes: notes.collect(),
            ..Report::default()
        };
        let trial = Trial::new(kit, program, report.allowed.time, !settings.cold);
        let for_reference = kit
            .reference
            .as_ref()
            .map_or(Duration::ZERO, |it| kit.reference_time(it));
        let overtime = OVERTIME
            .saturating_sub(for_reference)
            .max(2 * trial.wall(Pace::Full));
        let runners = cores::workers().into_iter().take(MOST_THREADS).collect();
        Self {
            checker,
            trial,
            runners,
            listener,
            deadline: started + settings.budget + overtime,
            report,
        }
    }

    /// Whether the deadline holds. It does not where a count of inputs must be run, whatever the time.
    fn is_timed(&self) -> bool {
        self.checker.settings.cases.is_none() && !self.checker.kit.problem.has_standing_inputs()
    }

    /// Whether a run at this pace is sure to end before the deadline.
    fn has_time(&self, pace: Pace) -> bool {
        !self.is_timed() || Instant::now() + self.trial.wall(pace) < self.deadline
    }
}
