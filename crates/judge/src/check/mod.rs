//! Checks one program: builds it, tries inputs from small to large, and pursues the first that fails.

mod asides;
mod feed;
mod mistake;
mod pursue;
mod report;
mod shrink;
mod sweep;
mod trial;

use std::path::Path;
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use banrye_runner::{BuildError, Language, Program, Purpose, Recipe, Runner};

use self::feed::{Feed, Order};
pub use self::mistake::Telling;
pub use self::report::{Counterexample, Event, Note, Origin, Refusal, Report, Tried, Verdict};
use self::trial::{Case, Pace, Trial};
use crate::kit::{Kit, Trouble};
use crate::problem::{Helper, ProblemError};

/// The time that a check may take beyond its budget. No run is started that could end later.
const OVERTIME: Duration = Duration::from_secs(78);
/// More threads than this would let outputs near their limit add up to too much memory.
const MOST_THREADS: usize = 12;
/// Every generator of a problem runs with the seeds below this, whatever the budget.
const STANDING_SEEDS: u64 = 100;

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
    telling: Telling,
}

/// One program's check, in progress.
struct Session<'a, 'scope> {
    checker: &'a Checker<'a>,
    trial: Trial<'a>,
    /// One for each thread. The first also runs what must run alone.
    runners: Vec<Runner>,
    listener: Listener<'a>,
    name: String,
    /// The build with sanitizers, which goes on beside the check.
    sanitizing: Option<ScopedJoinHandle<'scope, Option<Program>>>,
    deadline: Instant,
    report: Report,
}

impl<'a> Checker<'a> {
    /// Fails if the problem cannot judge anything, or if an input that was given is not valid.
    pub fn new(kit: &'a Kit<'a>, settings: &'a Settings) -> Result<Self, Trouble> {
        let problem = kit.problem;
        if problem.lacks_checker {
            return Err(ProblemError::NoChecker { problem: problem.name.clone() }.into());
        }
        let has_answers =
            problem.samples.iter().any(|sample| sample.output.is_some()) && settings.input.is_none();
        if problem.builtin.is_none() && !kit.has_reference() && !has_answers {
            return Err(Trouble::NoReference { problem: problem.name.clone() });
        }
        let given = settings
            .input
            .as_ref()
            .map(|(name, text)| Case::checked(kit, Origin::Given, name, text))
            .transpose()?;
        Ok(Self { kit, settings, given, telling: Telling::default() })
    }

    /// Checks a source, or the command of the settings. `previous` is an input to try before any other.
    pub fn check(
        &self,
        source: Option<&Path>,
        previous: Option<&str>,
        listener: Listener,
    ) -> Result<Report, Trouble> {
        let (started, settings, workshop) = (Instant::now(), self.settings, self.kit.workshop());
        let (path, limits) = (source.unwrap_or(Path::new("")), self.kit.problem.limits);
        let is_source = |known: &&Helper| {
            known.path.canonicalize().is_ok_and(|known| path.canonicalize().is_ok_and(|it| it == known))
        };
        let known = self.kit.problem.helpers.solutions.iter().find(is_source);
        let standards =
            [&settings.standard, known.map_or(&None, |known| &known.standard), &self.kit.problem.standard];
        let pypy = settings.pypy || known.is_some_and(|known| known.pypy);
        let recipe =
            Recipe { pypy, standard: standards.into_iter().find_map(Clone::clone), ..self.kit.recipe() };
        let language = Language::of(path).filter(|_| settings.command.is_none());
        let mut report = Report { language, seed: settings.seed, ..Report::default() };
        listener(Event::Building);
        thread::scope(|scope| {
            let with_sanitizers = Recipe { purpose: Purpose::Sanitized, ..recipe.clone() };
            let sanitizing = matches!(language, Some(Language::C | Language::Cpp))
                .then(|| scope.spawn(move || workshop.build(path, &with_sanitizers).ok()));
            let built = match &settings.command {
                Some(line) => Program::from_command(line, source, limits.megabytes),
                None => workshop.build(path, &recipe),
            };
            let refused = |refusal| {
                Ok(Report { verdict: Verdict::CompileError, refusal: Some(refusal), ..report.clone() })
            };
            let program = match built {
                Ok(program) => program,
                Err(BuildError::Refused(messages)) => return refused(Refusal::Compiler(messages)),
                Err(BuildError::NoFunction(name)) => return refused(Refusal::NoFunction(name)),
                Err(error) => return Err(Trouble::Build { path: path.into(), role: None, error }),
            };
            report.language = program.language;
            report.allowed =
                (program.language.map_or(limits.time, |it| it.time(limits.time)), program.megabytes());
            report.notes.extend(program.remarks.iter().cloned().map(Note::Source));
            report.notes.extend(self.kit.left_out.iter().cloned().map(Note::LeftOut));
            let draft = self.kit.problem.description.as_ref().filter(|description| description.has_guesses);
            report.notes.extend(draft.map(|description| Note::Guesses(description.file.clone())));
            let trial = Trial::new(self.kit, program, report.allowed.0, !settings.cold);
            let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
            let for_reference =
                self.kit.reference.as_ref().map_or(Duration::ZERO, |it| self.kit.reference_time(it));
            let overtime = OVERTIME.saturating_sub(for_reference).max(2 * trial.wall(Pace::Full));
            let mut session = Session {
                checker: self,
                trial,
                runners: (0..threads).map(|_| Runner::default()).collect(),
                listener,
                name: path.display().to_string(),
                sanitizing,
                deadline: started + settings.budget + overtime,
                report,
            };
            session.settle_files()?;
            session.hunt(previous)?;
            session.conclude()
        })
    }
}

impl<'a> Session<'a, '_> {
    /// Goes through the stages until one finds a counterexample.
    fn hunt(&mut self, previous: Option<&str>) -> Result<(), Trouble> {
        let Checker { kit, settings, given, .. } = self.checker;
        let problem = kit.problem;
        if let Some(given) = given {
            return self.try_given(given);
        }
        let previous = previous.and_then(|text| Case::checked(kit, Origin::Previous, "", text).ok());
        self.stage(previous.into_iter().map(Order::Ready), Pace::Measured)?;
        self.stage(
            problem.samples.iter().filter(|sample| sample.is_public).map(Order::Sample),
            Pace::Measured,
        )?;

        let can_answer = problem.builtin.is_some() || kit.has_reference();
        let generators = kit.generators.iter().filter(|_| can_answer);
        let seeded =
            |seed: u64| generators.clone().map(move |generator| Order::Generator(generator, Some(seed)));
        if let Some(count) = settings.cases {
            return match &problem.description {
                Some(_) if can_answer => {
                    self.stage(Feed::exactly(problem, settings.seed, count), Pace::Quick)
                }
                _ => self.stage((0..count).flat_map(seeded).take(count as usize), Pace::Quick),
            };
        }
        self.stage(
            problem.samples.iter().filter(|sample| !sample.is_public).map(Order::Sample),
            Pace::Standing,
        )?;
        self.stage(
            (0..STANDING_SEEDS).take_while(|_| generators.clone().count() > 0).flat_map(seeded),
            Pace::Standing,
        )?;
        let fixed = kit.fixed_generators.iter().filter(|it| can_answer || it.helper.answer.is_some());
        self.stage(fixed.map(|generator| Order::Generator(generator, None)), Pace::Standing)?;
        if !can_answer {
            return Ok(());
        }

        let end = Instant::now() + settings.budget;
        self.stage(problem.corners.iter().map(Order::Corner), Pace::Measured)?;
        if problem.description.is_some() {
            let ceiling = self.trial.ceiling.clone();
            self.stage(Feed::until(problem, settings.seed, end, ceiling), Pace::Quick)?;
            self.stage(feed::worst_cases(problem, settings.seed), Pace::Full)
        } else {
            let seeds = (STANDING_SEEDS + settings.seed % (1 << 40) * 1000..)
                .take_while(|_| generators.clone().count() > 0);
            self.stage(seeds.flat_map(seeded).take_while(|_| Instant::now() < end), Pace::Quick)
        }
    }

    /// Judges inputs until they run out or one is confirmed to fail. After that, it does nothing.
    fn stage(&mut self, orders: impl Iterator<Item = Order<'a>> + Send, pace: Pace) -> Result<(), Trouble> {
        let orders = Mutex::new(orders.fuse());
        while self.report.counterexample.is_none() {
            let suspects = self.sweep(&orders, pace)?;
            if suspects.is_empty() {
                break;
            }
            for (case, judged) in suspects {
                if self.report.counterexample.is_none() {
                    self.pursue(case, judged, pace)?;
                }
            }
        }
        Ok(())
    }

    /// A given input may lie where the statement is silent, and then it fails nobody.
    fn try_given(&mut self, given: &Case) -> Result<(), Trouble> {
        let corner = self
            .checker
            .kit
            .problem
            .builtin
            .zip(given.value.as_ref())
            .and_then(|(builtin, value)| builtin.open_corner(value));
        match corner {
            Some(name) => {
                self.report.tried.given += 1;
                self.try_open_corner(name, given.clone())
            }
            None => self.stage([Order::Ready(given.clone())].into_iter(), Pace::Full),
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

    fn note(&mut self, note: Note) {
        if !self.report.notes.contains(&note) {
            self.report.notes.push(note);
        }
    }
}

impl Case {
    /// An input from the user, which must be valid.
    fn checked(kit: &Kit, origin: Origin, name: &str, text: &str) -> Result<Self, Trouble> {
        let (input, reading) =
            kit.admit(text)?.map_err(|objection| Trouble::Invalid { name: name.into(), objection })?;
        let is_unusual = reading.as_ref().is_some_and(|reading| !reading.unusual.is_empty());
        Ok(Self {
            is_unusual,
            flags: kit.problem.flags.clone(),
            ..Self::new(origin, input, reading.map(|it| it.input))
        })
    }
}
