//! The life of a check: build, hunt, look for the line at fault, and report.

use std::thread;

use banrye_runner::{BuildError, Cancel, Ending, Judge, Language, Recipe, Remark, crash_line};

use super::hunt::{Found, Hunt};
use super::{Event, Listener, Request, leftovers, open_corners, slowness, stages};
use crate::error::CheckError;
use crate::execute::{Code, Context, Program};
use crate::failure::sanitize::{Sanitized, Sanitizer};
use crate::failure::{Failure, doubt};
use crate::hint::{self, Archive, Patient};
use crate::inputs::Case;
use crate::prepared;
use crate::problem::ProblemError;
use crate::report::{CompileError, Counterexample, Growth, Note, Origin, Report, Usage, Verdict};
use crate::trial::{Deadline, Trial};

/// Use of more than this share of the time limit, in a hundred, is a near miss.
const NEAR_TIME: u32 = 70;
/// And of the memory limit, which varies less between machines.
const NEAR_MEMORY: u64 = 90;

pub fn run(request: &Request, context: &Context, listener: Listener) -> Result<Report, CheckError> {
    let Request {
        problem: prepared,
        code,
        settings,
        ..
    } = request;
    if prepared.problem.lacks_checker {
        let problem = prepared.problem.name.clone();
        return Err(ProblemError::NoChecker { problem }.into());
    }
    let started = context.now();
    let mut workers = context.workers();
    let given = match &settings.input {
        Some((name, text)) => Some(Case::admitted(
            prepared,
            &mut workers[0],
            Origin::Given,
            name,
            text,
        )?),
        None => None,
    };
    let recipe = recipe(request);
    listener(Event::Building);
    let sanitized = Sanitized::new(code, &recipe);
    let build_the_rest = |context: &Context| {
        // The one core that this leaves is for the source, and then for its samples.
        if settings.cases != Some(0) {
            let _ = prepared.build_for_hunt(context.cores() - 1, context);
        }
        let _ = sanitized.program(context);
    };
    beside(context, build_the_rest, || {
        let program = match context.build(code, &recipe, None) {
            Ok(program) => program,
            Err(error) => return not_compiled(request, error),
        };
        let mut trial = Trial::new(prepared, context, program, !settings.cold, listener);
        leftovers::settle(&mut trial, &mut workers[0], given.as_ref())?;

        let mut hunt = Hunt::new(&trial, workers);
        hunt.passed = settings.hint.map(|_| Archive::default());
        let hunt_started = context.now();
        stages::run(&mut hunt, request, given.as_ref(), started)?;
        if given.is_none() {
            open_corners::try_all(&mut hunt)?;
        }
        let growth = slowness::faster_growth(&mut hunt)?;
        let mut report = verdict(&hunt, settings.seed, growth);

        listener(Event::Sanitizing);
        if is_worth_sanitizing(&report)
            && let Some(program) = sanitized.program(context)?
        {
            sanitize(&mut hunt, program, request, given.as_ref(), &mut report)?;
        }
        report.notes = notes(&hunt, &report);
        if let (Some(found), Some(passed)) = (&hunt.found, hunt.passed.take()) {
            let patient = Patient {
                request,
                recipe: &recipe,
                trial: &trial,
                found,
                hunted: hunt.suspected_at.saturating_sub(hunt_started),
            };
            let line = line_of_crash(&patient, &sanitized, &report)?;
            hunt.workers.clear();
            report.hint = Some(hint::give(&patient, passed, line)?);
        }
        context.cancel.check()?;
        Ok(report)
    })
}

/// Does `work`, and meanwhile some `builds` that it may come to need. Those are called off when it
/// ends. Where there is no core or no thread for them, `work` builds each as it needs it.
fn beside<T>(
    context: &Context,
    builds: impl FnOnce(&Context) + Send,
    work: impl FnOnce() -> T,
) -> T {
    let cancel = Cancel::default();
    thread::scope(|scope| {
        if context.cores() > 1 {
            let _ = thread::Builder::new().spawn_scoped(scope, || builds(&context.under(&cancel)));
        }
        let result = work();
        cancel.cancel();
        result
    })
}

/// How to build a source: as the settings say, or else as the problem does of this source or of any.
pub fn recipe(request: &Request) -> Recipe {
    let Request {
        problem: prepared,
        code,
        settings,
        ..
    } = request;
    let problem = &prepared.problem;
    let known = match code {
        Code::File(path) => Some(problem.helper_at(path)),
        Code::Text(_) | Code::Command(..) => None,
    };
    let usual = prepared::recipe(problem);
    let (pypy, standard) = known.map_or((false, problem.standard.clone()), |known| {
        (known.pypy, known.standard)
    });
    Recipe {
        pypy: settings.pypy || pypy,
        standard: settings.standard.clone().or(standard),
        limits: code
            .language()
            .map_or(usual.limits, |it| problem.limits_for(it)),
        ..usual
    }
}

/// Sanitizers cannot tell what a run was waiting for, and would wait as long again.
fn is_worth_sanitizing(report: &Report) -> bool {
    let found = report.counterexample.as_ref();
    found.is_none_or(|found| found.outcome.ending != Ending::Stalled)
}

/// The verdict on a source that was not built, if that is its own fault.
fn not_compiled(request: &Request, error: CheckError) -> Result<Report, CheckError> {
    let CheckError::Build { error: cause, .. } = &error else {
        return Err(error);
    };
    let compile_error = match &**cause {
        BuildError::Refused(messages) => CompileError::Messages(messages.clone()),
        BuildError::Unfinished => CompileError::Unfinished,
        BuildError::NoFunction(name) => CompileError::NoFunction(name.clone()),
        _ => return Err(error),
    };
    Ok(Report {
        language: request.code.language(),
        verdict: Verdict::CompileError,
        seed: request.settings.seed,
        compile_error: Some(compile_error),
        ..Report::default()
    })
}

/// The report, but for its notes.
fn verdict(hunt: &Hunt, seed: u64, faster_growth: Option<Growth>) -> Report {
    let profile = &hunt.trial.program.profile;
    let found = hunt.found.as_ref();
    Report {
        language: profile.language,
        verdict: found.map_or(Verdict::Pass, |found| found.smallest.judged.verdict),
        seed,
        tried: hunt.evidence.tried,
        used: hunt.evidence.used,
        allowed: profile.allowed,
        counterexample: found.map(counterexample),
        mistake: found.and_then(|found| found.diagnosis.mistake),
        growth: found.map_or(faster_growth, |found| found.diagnosis.growth.clone()),
        ..Report::default()
    }
}

fn counterexample(found: &Found) -> Counterexample {
    let Failure { case, judged } = &found.smallest;
    Counterexample {
        origin: case.origin.clone(),
        numbers_before: found.first.numbers(),
        numbers: case.numbers(),
        is_shrunk: case.input != found.first.input,
        input: case.input.clone(),
        value: case.value.clone(),
        expected: judged.answer.text().map(Into::into),
        outcome: judged.outcome.clone(),
        checker_says: judged.checker_says.clone(),
        finding: None,
    }
}

/// Looks on the counterexample if there is one, and else on inputs that the program has passed.
fn sanitize(
    hunt: &mut Hunt,
    program: &Program,
    request: &Request,
    given: Option<&Case>,
    report: &mut Report,
) -> Result<(), CheckError> {
    let sanitizer = Sanitizer {
        trial: hunt.trial,
        program,
        deadline: hunt.deadline,
    };
    let worker = &mut hunt.workers[0];
    match hunt.found.as_ref().zip(report.counterexample.as_mut()) {
        Some((found, counterexample)) => {
            counterexample.finding =
                sanitizer.find(worker, &found.smallest.case, report.verdict)?;
            Ok(())
        }
        None => {
            stages::with_a_few_of_each(request, given, |inputs| sanitizer.search(worker, inputs))
        }
    }
}

/// A native program has no trace of its own, so it is run under sanitizers for one.
fn line_of_crash(
    patient: &Patient,
    sanitized: &Sanitized,
    report: &Report,
) -> Result<Option<usize>, CheckError> {
    let Patient { trial, found, .. } = *patient;
    let Failure { case, judged } = &found.smallest;
    if judged.verdict != Verdict::RuntimeError {
        return Ok(None);
    }
    let finding = report
        .counterexample
        .as_ref()
        .and_then(|it| it.finding.as_ref());
    let name = trial.program.path.to_string_lossy();
    let line = finding
        .map(|it| it.line)
        .or_else(|| crash_line(&judged.outcome.errors, &name));
    let Some(program) = sanitized.program(trial.context)?.filter(|_| line.is_none()) else {
        return Ok(line);
    };
    let sanitizer = Sanitizer {
        trial,
        program,
        deadline: Deadline::NONE,
    };
    let errors = sanitizer.errors(&mut trial.context.worker(), case, judged.verdict)?;
    Ok(crash_line(&errors, &name))
}

/// What the source, the problem, the runs and the result each give to know, in that order.
fn notes(hunt: &Hunt, report: &Report) -> Vec<Note> {
    let Trial {
        prepared, program, ..
    } = hunt.trial;
    let problem = &prepared.problem;
    let has_passed = report.verdict == Verdict::Pass;
    let remarks = program.profile.remarks.iter().cloned();
    // A narrow `long` only explains a failure.
    let remarks = remarks.filter(|remark| !has_passed || *remark != Remark::NarrowLong);
    let mut notes: Vec<Note> = remarks.map(Note::Source).collect();
    notes.extend(prepared.left_out().map(|path| Note::LeftOut(path.into())));
    notes.extend(Note::on_description(problem));
    notes.extend(hunt.trial.oracle.notes());
    notes.extend(hunt.trial.notes());
    notes.extend(hunt.evidence.notes(has_passed));

    if let Some(found) = &hunt.found {
        notes.extend(doubt(prepared, &found.smallest.judged).map(Note::Doubt));
    }
    let finding = report
        .counterexample
        .as_ref()
        .and_then(|it| it.finding.clone());
    let Usage { time, memory } = report.used.filter(|_| has_passed).unwrap_or_default();
    let has_others = problem.has_standing_inputs() || prepared.can_generate();
    let offers_pypy = problem.signature().is_none() && problem.judge != Some(Judge::Programmers);
    let is_slow_python =
        report.verdict == Verdict::TimeLimit && report.language == Some(Language::Python);
    let is_large = |found: &Found| report.growth.is_some() || !found.smallest.case.is_small();
    let is_only_at_bounds = problem.is_native()
        && problem.judge == Some(Judge::Programmers)
        && report.verdict != Verdict::WrongAnswer
        && hunt.found.as_ref().is_some_and(is_large);
    // The judges that call a function have the same limits for every problem.
    let is_limit_assumed = problem.statement.is_some()
        && problem.signature().is_none()
        && match report.verdict {
            Verdict::TimeLimit => problem.stated.time.is_none(),
            Verdict::MemoryLimit => problem.stated.megabytes.is_none(),
            _ => false,
        };
    let of_the_result = [
        (is_limit_assumed, Note::AssumedLimit),
        (is_only_at_bounds, Note::OnlyAtBounds),
        (
            has_passed && !has_others && report.tried.cases() == 0,
            Note::SamplesOnly,
        ),
        (
            time > report.allowed.time * NEAR_TIME / 100,
            Note::NearTimeLimit(time),
        ),
        (
            memory > (report.allowed.megabytes << 20) / 100 * NEAR_MEMORY,
            Note::NearMemoryLimit(memory),
        ),
        (has_passed && report.growth.is_some(), Note::FasterGrowth),
        (is_slow_python && offers_pypy, Note::TryPyPy),
    ];
    notes.extend(
        of_the_result
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note)),
    );
    notes.extend(finding.map(Note::Undefined));
    notes
}
