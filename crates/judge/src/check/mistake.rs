//! Names a program's mistake, by comparing it with each variant of the rules on inputs that tell them apart.
//!
//! An input is telling if the program or the variant differs from the right answer on it. A variant is
//! named only if the program agrees with it on 95% of those, and sides with it against every other.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use banrye_runner::Ending;
use banrye_shape::{Random, Shape, Shrinker, Size, Trial as Says, Value};

use super::Session;
use super::report::{Event, Origin, Verdict};
use super::sweep::{lock, on_every_core};
use super::trial::{Case, Pace};
use crate::builtin::Builtin;
use crate::kit::Trouble;
use crate::problem::Problem;

const POOL: u64 = 6000;
/// Inputs to run where the variant is wrong, where it is right, and where it differs from each rival.
const WHERE_WRONG: usize = 30;
const WHERE_RIGHT: usize = 60;
const AGAINST_RIVAL: usize = 6;
const AGREEMENT: f64 = 0.95;
const NAMING_TIME: Duration = Duration::from_secs(25);
/// Random inputs that a variant tries in the search for its smallest.
const OWN_HUNT: u64 = 12_000;

/// An output, or None for "no route", for which every program has a value of its own.
type Answer = Option<String>;

/// Small random inputs with the answer of each variant. They depend on the problem alone, and are made once.
#[derive(Default)]
pub struct Telling(OnceLock<Vec<Probe>>);

struct Probe {
    input: Value,
    right: Answer,
    mistaken: Vec<Answer>,
}

impl Telling {
    fn pool(&self, problem: &Problem, builtin: &dyn Builtin) -> &[Probe] {
        let probe = |seed: u64| {
            let input =
                builtin.without_ties(problem.generate(seed, Size::Small).ok()?, &mut Random::new(seed));
            let mistaken =
                builtin.mistakes().iter().map(|name| builtin.mistaken_answer(&input, name)).collect();
            Some(Probe { right: Some(builtin.answer(&input)), input, mistaken })
        };
        self.0.get_or_init(|| {
            let half = |start: u64| (start..start + POOL / 2).filter_map(probe).collect::<Vec<_>>();
            std::thread::scope(|scope| {
                let second = scope.spawn(|| half(POOL / 2));
                half(0).into_iter().chain(second.join().expect("the twins do not panic")).collect()
            })
        })
    }

    /// For every two of a built-in problem's mistakes, the fewest inputs of the pool that tell them apart.
    pub fn least_difference(&self, problem: &Problem, builtin: &dyn Builtin) -> usize {
        let pool = self.pool(problem, builtin);
        let pairs = (0..builtin.mistakes().len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .map(|(a, b)| pool.iter().filter(|probe| probe.mistaken[a] != probe.mistaken[b]).count())
            .min()
            .unwrap_or(0)
    }
}

/// What a program said: its words, or else how it ended.
type Said = Result<String, Verdict>;

fn words(text: &str) -> String {
    let whole = |word: &str| word.strip_suffix(".0").unwrap_or(word).to_owned();
    text.split_whitespace().map(whole).collect::<Vec<_>>().join(" ")
}

impl Session<'_, '_> {
    /// The mistake that the program agrees with. Only variants that are wrong on `failing` are considered.
    pub(super) fn likely_mistake(
        &mut self,
        builtin: &dyn Builtin,
        failing: &Value,
        verdict: Verdict,
    ) -> Result<Option<&'static str>, Trouble> {
        let (names, right) = (builtin.mistakes(), Some(builtin.answer(failing)));
        let explains = |name: &str| {
            let answer = builtin.mistaken_answer(failing, name);
            answer != right && (verdict == Verdict::WrongAnswer || answer.is_none())
        };
        let candidates: Vec<usize> = (0..names.len()).filter(|&mistake| explains(names[mistake])).collect();
        if candidates.is_empty() {
            return Ok(None);
        }
        (self.listener)(Event::Naming);
        let pool = self.checker.telling.pool(self.checker.kit.problem, builtin);
        let (mut said, mut deadline) = (BTreeMap::new(), Instant::now() + NAMING_TIME);
        if self.is_timed() {
            deadline = deadline.min(self.deadline - self.trial.wall(Pace::Full) - Duration::from_secs(3));
        }
        for mistake in candidates {
            if self.agrees(pool, mistake, &mut said, deadline)? {
                return Ok(Some(names[mistake]));
            }
        }
        Ok(None)
    }

    fn agrees(
        &mut self,
        pool: &[Probe],
        mistake: usize,
        said: &mut BTreeMap<usize, Said>,
        deadline: Instant,
    ) -> Result<bool, Trouble> {
        let those = |is_wanted: &dyn Fn(&Probe) -> bool| {
            (0..pool.len()).filter(|&at| is_wanted(&pool[at])).collect::<Vec<_>>()
        };
        let (wrong, right) =
            (those(&|it| it.mistaken[mistake] != it.right), those(&|it| it.mistaken[mistake] == it.right));
        let (wrong_sample, right_sample) = (&wrong[..WHERE_WRONG.min(wrong.len())], &right[..WHERE_RIGHT]);
        let rivals = (0..pool[0].mistaken.len()).filter(|&rival| rival != mistake);
        let duels: Vec<Vec<usize>> = rivals
            .map(|rival| {
                those(&|it| it.mistaken[mistake] != it.mistaken[rival])
                    .into_iter()
                    .take(AGAINST_RIVAL)
                    .collect()
            })
            .collect();

        let share = |said: &BTreeMap<usize, Said>, sample: &[usize]| {
            let lost = wrong_sample
                .iter()
                .filter(|&&at| pool[at].mistaken[mistake].is_none())
                .filter_map(|at| said.get(at));
            let no_route =
                lost.clone().max_by_key(|&value| lost.clone().filter(|&other| other == value).count());
            let agrees = |&&at: &&usize| match (&pool[at].mistaken[mistake], said.get(&at)) {
                (Some(answer), Some(Ok(got))) => words(answer) == *got,
                (None, Some(got)) => {
                    Some(got) == no_route
                        && Some(got) != pool[at].right.as_deref().map(|it| Ok(words(it))).as_ref()
                }
                _ => false,
            };
            sample.iter().filter(agrees).count() as f64 / sample.len().max(1) as f64
        };
        // Most variants are ruled out by a handful of runs.
        for (sample, needed) in
            [(&wrong_sample[..8.min(wrong_sample.len())], 0.75), (wrong_sample, AGREEMENT)]
        {
            self.ask(pool, sample, said, deadline)?;
            if share(said, sample) < needed {
                return Ok(false);
            }
        }
        self.ask(pool, &[right_sample, &duels.concat()].concat(), said, deadline)?;
        // Each sample stands for its whole part of the pool.
        let agreeing = share(said, wrong_sample) * wrong.len() as f64;
        let telling = wrong.len() as f64 + (1.0 - share(said, right_sample)) * right.len() as f64;
        Ok(agreeing >= AGREEMENT * telling && duels.iter().all(|duel| share(said, duel) > 0.8))
    }

    /// Runs the program on those of `wanted` that it has not seen.
    fn ask(
        &mut self,
        pool: &[Probe],
        wanted: &[usize],
        said: &mut BTreeMap<usize, Said>,
        deadline: Instant,
    ) -> Result<(), Trouble> {
        let fresh: Vec<usize> = wanted.iter().copied().filter(|at| !said.contains_key(at)).collect();
        let (trial, fresh, results) = (&self.trial, Mutex::new(fresh.into_iter()), Mutex::new(Vec::new()));
        let take = || lock(&fresh).next().filter(|_| Instant::now() < deadline);
        on_every_core(&mut self.runners, |runner| {
            while let Some(at) = take() {
                let case = Case::of(trial.kit.problem, Origin::Random(0), pool[at].input.clone());
                let judged = trial.judge(
                    runner,
                    &case,
                    pool[at].right.clone().unwrap_or_default(),
                    Pace::Hurried(Duration::from_secs(1)),
                );
                lock(&results).push(judged.map(|judged| match judged.outcome.ending {
                    Ending::Exited(0) => (
                        at,
                        Ok(words(&String::from_utf8_lossy(
                            &judged.outcome.output[..judged.outcome.output.len().min(999)],
                        ))),
                    ),
                    _ => (at, Err(judged.verdict)),
                }));
            }
        });
        lock(&results)
            .drain(..)
            .try_for_each(|result| result.map(|(at, answer)| drop(said.insert(at, answer))))
    }
}

/// A smallest input on which a variant is wrong, from one on which it is.
pub fn smallest_telling(builtin: &dyn Builtin, shape: &Shape, mistake: &str, from: Value) -> Value {
    let mut test = |input: &Value, _: &str| {
        let is_telling = builtin.objection(input).is_none()
            && builtin.mistaken_answer(input, mistake) != Some(builtin.answer(input));
        if is_telling { Says::Fails } else { Says::Passes }
    };
    let mut shrinker = Shrinker::new(shape, from, &mut test);
    shrinker.hunt(OWN_HUNT);
    shrinker.best().clone()
}
