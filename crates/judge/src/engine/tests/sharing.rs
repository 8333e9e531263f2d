//! Cancelling, events, and several checks on one engine.

use std::mem::discriminant;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use super::*;
use crate::builtin::{Builtin, Ring};
use crate::engine::Event;
use crate::execute::scripted::after;
use crate::report::Tried;

/// A check of a built-in problem that goes through every stage of a failure.
fn ring() -> Bench {
    let mut bench = Bench::undescribed();
    bench.problem = Problem::builtin(&Ring).unwrap();
    let shape = bench.problem.described().unwrap().shape.clone();
    bench.scripts.add("mine", move |scene| {
        let words: Vec<String> = scene.numbers.iter().map(i64::to_string).collect();
        let input = shape.read(&words.join(" ")).unwrap().input;
        prints(Ring.mistaken_answer(&input, Ring.mistakes()[0]).unwrap())
    });
    bench
}

#[test]
fn a_cancel_ends_a_check_at_any_stage_with_no_further_run() {
    for stage in [
        Event::Building,
        Event::Trying(Tried::default()),
        Event::Confirming,
        Event::Shrinking { numbers: 0 },
        Event::Naming,
        Event::Sanitizing,
    ] {
        let bench = ring();
        let scripts = bench.scripts.clone();
        let (engine, request) = bench.start().unwrap();
        let cancel = Cancel::default();
        let runs_before = Mutex::new(None);
        let result = engine.check(request, &cancel, &|event| {
            if discriminant(&event) == discriminant(&stage) {
                cancel.cancel();
                runs_before
                    .lock()
                    .unwrap()
                    .get_or_insert(scripts.log("mine").len());
            }
        });
        assert!(matches!(result, Err(CheckError::Cancelled(_))), "{stage:?}");
        assert_eq!(
            runs_before.into_inner().unwrap(),
            Some(scripts.log("mine").len()),
            "{stage:?}"
        );
    }
}

#[test]
fn events_are_json_objects_that_name_their_kind() {
    let json = |event| serde_json::to_string(&event).unwrap();
    assert_eq!(
        json(Event::Shrinking { numbers: 3 }),
        r#"{"event":"shrinking","numbers":3}"#
    );
    assert!(json(Event::Trying(Tried::default())).starts_with(r#"{"event":"trying","given":0,"#));
}

#[test]
fn checks_share_the_cores_and_a_run_with_the_full_limit_has_them_to_itself() {
    static RUNNING: AtomicUsize = AtomicUsize::new(0);
    let watched = |scene: &Scene| {
        let before = RUNNING.fetch_add(1, SeqCst);
        thread::sleep(Duration::from_micros(100));
        let most = RUNNING.fetch_sub(1, SeqCst).max(before + 1);
        let is_alone = scene.program == "mine" && scene.cpu_limit > Duration::from_secs(2);
        assert!(most <= if is_alone { 1 } else { 3 });
        sum(scene)
    };
    let bench = Bench::new(PAIR)
        .budget(0.001)
        .reference(watched)
        .with(|it| it.cores = 3);
    bench.scripts.add("mine", watched);
    let (engine, request) = bench.start().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let report = engine
                    .check(request.clone(), &Cancel::default(), &|_| {})
                    .unwrap();
                assert_eq!((report.verdict, report.tried.worst), (Verdict::Pass, 6));
            });
        }
    });
}

#[test]
fn the_long_runs_of_one_check_use_up_none_of_anothers_time() {
    let mut bench = Bench::new(PAIR);
    bench.problem.stated.time = Some(Duration::from_secs(30));
    bench.scripts.add("mine", sum);
    bench.scripts.add("slow", |scene| after(20.0, sum(scene)));
    let (engine, request) = bench.start().unwrap();
    let cancel = Cancel::default();
    let slow = Request {
        code: Code::File("slow".into()),
        settings: Settings {
            input: Some(("given".into(), "1 1".into())),
            ..Settings::default()
        },
        ..request.clone()
    };
    let interrupt = |event| {
        if matches!(event, Event::Trying(tried) if tried.random < 10) {
            engine.check(slow.clone(), &cancel, &|_| {}).unwrap();
        }
    };
    let report = engine.check(request, &cancel, &interrupt).unwrap();
    assert!(report.notes.is_empty() && report.tried.random > 400 && report.tried.worst >= 7);
}
