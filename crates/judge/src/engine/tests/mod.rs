//! The policy of a check, on scripted programs and a scripted clock.

mod answers;
mod caveats;
mod confirming;
mod evidence;
mod generators;
mod hints;
mod hunting;
mod panel;
mod poll;
mod references;
mod sharing;
mod slowness;
mod stages;
mod validators;

use std::sync::Arc;
use std::time::Duration;

use banrye_runner::{Cancel, Outcome};
use banrye_shape::Shape;

use super::{Engine, Request, Settings};
use crate::error::{CheckError, Shortfall};
use crate::execute::scripted::{Scene, Scripted, prints};
use crate::execute::{Code, Executor};
use crate::problem::{Description, Flags, Helper, Problem, Sample, Text};
use crate::report::{Note, Report, Verdict};

const LIST: &str = "N in 1..1000\na[N] in 1..1000";
const PAIR: &str = "a in 1..1000, b in 1..1000";
/// Longer than any limit.
const FOR_EVER: f64 = 1e6;

/// The right solution to every problem here: the sum of the input's numbers.
fn sum(scene: &Scene) -> Outcome {
    prints(scene.numbers.iter().sum::<i64>())
}

/// A solution that is right except where `is_wrong`.
fn wrong_if(is_wrong: impl Fn(&Scene) -> bool) -> impl Fn(&Scene) -> Outcome {
    move |scene| {
        if is_wrong(scene) {
            prints(-1)
        } else {
            sum(scene)
        }
    }
}

/// A problem with a right reference and a limit of 2 s, and a check with a budget of 1 s.
struct Bench {
    scripts: Arc<Scripted>,
    problem: Problem,
    settings: Settings,
    cores: usize,
}

impl Bench {
    fn undescribed() -> Self {
        let bench = Self {
            scripts: Arc::default(),
            problem: Problem::default(),
            settings: Settings {
                budget: Duration::from_secs(1),
                ..Settings::default()
            },
            cores: 1,
        };
        bench.reference(sum)
    }

    fn new(description: &str) -> Self {
        let mut bench = Self::undescribed();
        bench.problem.description = Some(Description {
            file: "input.shape".into(),
            shape: Shape::parse(description).unwrap(),
        });
        bench
    }

    fn helper(
        &self,
        name: &str,
        script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static,
    ) -> Vec<Helper> {
        self.scripts.add(name, script);
        vec![Helper::at(name.as_ref())]
    }

    fn reference(mut self, script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static) -> Self {
        self.problem.helpers.references = self.helper("reference", script);
        self
    }

    fn without_reference(mut self) -> Self {
        self.problem.helpers.references.clear();
        self
    }

    fn data(mut self, is_public: bool, input: &'static str, output: &'static str) -> Self {
        let name = (self.problem.samples.len() + 1).to_string();
        self.problem.samples.push(Sample {
            file: name.clone(),
            name,
            is_public,
            input: Text::Embedded(input.as_bytes()),
            output: Some(Text::Embedded(output.as_bytes())),
            flags: Flags::default(),
        });
        self
    }

    fn sample(self, input: &'static str, output: &'static str) -> Self {
        self.data(true, input, output)
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn budget(self, seconds: f64) -> Self {
        self.with(|it| it.settings.budget = Duration::from_secs_f64(seconds))
    }

    /// An engine, and a request to check the program called "mine".
    fn start(self) -> Result<(Engine, Request), CheckError> {
        let engine = Engine::on(self.scripts, self.cores);
        let request = Request {
            problem: engine.prepare(self.problem, self.settings.roles(), &Cancel::default())?,
            code: Code::File("mine".into()),
            settings: self.settings,
            previous: Vec::new(),
        };
        Ok((engine, request))
    }

    fn check(self, mine: impl Fn(&Scene) -> Outcome + Send + Sync + 'static) -> Checked {
        let scripts = self.scripts.clone();
        scripts.add("mine", mine);
        let result = self
            .start()
            .and_then(|(engine, request)| engine.check(request, &Cancel::default(), &|_| {}));
        Checked { result, scripts }
    }
}

struct Checked {
    result: Result<Report, CheckError>,
    scripts: Arc<Scripted>,
}

impl Checked {
    #[track_caller]
    fn gets(&self, verdict: Verdict, notes: &[&str]) -> &Report {
        let report = self.result.as_ref().unwrap();
        let codes: Vec<&str> = report.notes.iter().map(Note::code).collect();
        assert_eq!((report.verdict, &codes[..]), (verdict, notes), "{report:?}");
        report
    }

    #[track_caller]
    fn fails_on(&self, verdict: Verdict, input: &str, notes: &[&str]) -> &Report {
        let report = self.gets(verdict, notes);
        assert_eq!(report.counterexample.as_ref().unwrap().input, input);
        report
    }

    #[track_caller]
    fn shortfall(&self) -> &Shortfall {
        match &self.result {
            Err(CheckError::TooLittleEvidence(shortfall)) => shortfall,
            other => panic!("{other:?}"),
        }
    }

    fn runs(&self) -> Vec<Scene> {
        self.scripts.log("mine")
    }

    fn seconds(&self) -> f64 {
        self.scripts.now().as_secs_f64()
    }
}
