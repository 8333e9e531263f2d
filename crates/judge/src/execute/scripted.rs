//! An executor whose programs are closures, and whose clock moves only as they say.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use banrye_runner::{
    BuildError, Call, Cancel, Ending, Outcome, Profile, Recipe, RunError, Runner, VARIANT_FILE,
};

use super::{Code, Executable, Executor};
use crate::lock;

/// One run, as its script sees it and as the log keeps it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub program: String,
    /// The text that it was built from, or that of the variant that it runs as.
    pub source: String,
    /// The numbers of its input, or else of its arguments.
    pub numbers: Vec<i64>,
    pub arguments: Vec<String>,
    pub is_warm: bool,
    pub is_measured: bool,
    pub cpu_limit: Duration,
    /// How many runs of this program came before.
    pub earlier: usize,
}

/// Ends well after a millisecond.
pub fn prints(output: impl ToString) -> Outcome {
    Outcome {
        output: output.to_string().into(),
        cpu: Duration::from_millis(1),
        ..Outcome::default()
    }
}

pub fn ends(ending: Ending) -> Outcome {
    Outcome {
        ending,
        ..prints("")
    }
}

pub fn after(seconds: f64, outcome: Outcome) -> Outcome {
    Outcome {
        cpu: Duration::from_secs_f64(seconds),
        ..outcome
    }
}

type Script = Arc<dyn Fn(&Scene) -> Outcome + Send + Sync>;

#[derive(Default)]
struct Stage {
    now: Duration,
    log: Vec<Scene>,
    runs: HashMap<String, usize>,
    built: Vec<String>,
}

/// A program with no script does not compile. Every other has a warm host.
#[derive(Default)]
pub struct Scripted {
    scripts: Mutex<HashMap<String, Script>>,
    stage: Arc<Mutex<Stage>>,
}

impl Scripted {
    pub fn add(&self, name: &str, script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static) {
        lock(&self.scripts).insert(name.into(), Arc::new(script));
    }

    /// How often a program has been built.
    pub fn builds(&self, program: &str) -> usize {
        let built = &lock(&self.stage).built;
        built.iter().filter(|name| *name == program).count()
    }

    /// The runs of a program so far.
    pub fn log(&self, program: &str) -> Vec<Scene> {
        let log = &lock(&self.stage).log;
        log.iter()
            .filter(|scene| scene.program == program)
            .cloned()
            .collect()
    }
}

impl Executor for Scripted {
    fn build(
        &self,
        code: &Code,
        recipe: &Recipe,
        _: &Cancel,
    ) -> Result<Box<dyn Executable>, BuildError> {
        let name = code.name().display().to_string();
        lock(&self.stage).built.push(name.clone());
        let script = lock(&self.scripts).get(&name).cloned();
        Ok(Box::new(Actor {
            script: script.ok_or_else(|| BuildError::Refused(format!("no script for {name}")))?,
            name,
            source: match code {
                Code::Text(source) => source.text.clone(),
                _ => String::new(),
            },
            profile: Profile {
                allowed: recipe.limits,
                can_run_warm: true,
                ..Profile::default()
            },
            stage: self.stage.clone(),
        }))
    }

    fn now(&self) -> Duration {
        lock(&self.stage).now
    }
}

struct Actor {
    name: String,
    source: String,
    script: Script,
    profile: Profile,
    stage: Arc<Mutex<Stage>>,
}

impl Actor {
    fn act(&self, call: Call, is_warm: bool) -> Outcome {
        let text = String::from_utf8_lossy(call.input).into_owned() + &call.arguments.join(" ");
        let file = call.files.iter().find(|file| file.0 == VARIANT_FILE);
        let variant = file.and_then(|file| str::from_utf8(file.1).ok()?.split_once('\n'));
        let mut stage = lock(&self.stage);
        let runs = stage.runs.entry(self.name.clone()).or_default();
        let scene = Scene {
            program: self.name.clone(),
            source: variant.map_or(self.source.clone(), |(_, text)| text.into()),
            numbers: text
                .split_whitespace()
                .filter_map(|word| word.parse().ok())
                .collect(),
            arguments: call.arguments.iter().map(|&it| it.into()).collect(),
            is_warm,
            is_measured: call.is_measured,
            cpu_limit: call.limits.cpu,
            earlier: std::mem::replace(runs, *runs + 1),
        };
        stage.log.push(scene.clone());
        drop(stage);

        let mut outcome = (self.script)(&scene);
        // A variant ends itself when its time is up.
        let time = variant.and_then(|(time, _)| time.parse().ok());
        if let Some(cpu) = time
            .map(Duration::from_millis)
            .filter(|&it| outcome.cpu > it)
        {
            outcome = Outcome {
                cpu,
                ..ends(Ending::Exited(1))
            };
        }
        if outcome.cpu > scene.cpu_limit {
            outcome = Outcome {
                cpu: scene.cpu_limit,
                ..ends(Ending::OutOfTime)
            };
        }
        lock(&self.stage).now += outcome.cpu;
        outcome
    }
}

impl Executable for Actor {
    fn profile(&self) -> Profile {
        self.profile.clone()
    }

    fn run(&self, _: &mut Runner, call: Call) -> Result<Outcome, RunError> {
        Ok(self.act(call, false))
    }

    /// As a real host does, it leaves a run that reaches a limit to a fresh process.
    fn run_warm(&self, _: &mut Runner, call: Call) -> Result<Option<Outcome>, RunError> {
        Ok(
            Some(self.act(call, true))
                .filter(|outcome| matches!(outcome.ending, Ending::Exited(_))),
        )
    }
}
