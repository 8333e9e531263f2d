//! The habits of judges, on real programs.

use banrye_runner::{Allowance, Call, Ending, Judge, Language, Recipe, Remark, Runner};
use banrye_text::signature::{Kind, Signature, Type};
use libtest_mimic::Trial;

use crate::support::{HAS_PYTHON_HOST, ample_limits, build, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![trial(
        "judges::json_results",
        Language::Python,
        json_results,
    )];
    for (language, text) in [
        (Language::Python, "import collections, heapq, math, re"),
        (Language::PyPy, "for n in range(10 ** 6): garbage = [n] * 9"),
        (Language::JavaScript, "require('readline')"),
        (
            Language::Java,
            "class Main { public static void main(String[] a) {} }",
        ),
    ] {
        let name = format!("judges::footprint_of_{}", language.name().to_lowercase());
        trials.push(trial(&name, language, move || footprint(language, text)));
    }
    trials
}

/// A result that JSON cannot hold fails on Programmers, and elsewhere passes with a remark.
fn json_results() {
    let function = Signature {
        name: "solution".into(),
        arguments: Vec::new(),
        result: Type {
            kind: Kind::Int,
            dimensions: 2,
        },
    };
    let text = "from collections import deque\ndef solution(): return [deque([1])]";
    let mut runner = Runner::default();
    for (judge, ending, output, remarks) in [
        (None, 0, "[[1]]\n", vec![Remark::ResultType("deque".into())]),
        (Some(Judge::Programmers), 1, "", vec![]),
    ] {
        let recipe = Recipe {
            function: Some(function.clone()),
            judge,
            ..Recipe::default()
        };
        let program = build("a.py", text, &recipe);
        let limits = ample_limits(&program);
        let fresh = runner.run(&program, Call::new(b"{}", limits)).unwrap();
        let warm = runner.run_warm(&program, b"{}", limits).unwrap();
        assert_eq!(fresh.errors.contains("type deque"), judge.is_some());
        assert_eq!(warm.is_some(), HAS_PYTHON_HOST);
        for outcome in warm.into_iter().chain([fresh]) {
            assert_eq!(outcome.ending, Ending::Exited(ending));
            assert_eq!((&outcome.text()[..], &outcome.remarks), (output, &remarks));
        }
    }
}

/// A runtime starts even where the judge gives its language nothing more than a tiny limit.
fn footprint(language: Language, text: &str) {
    let recipe = Recipe {
        pypy: language == Language::PyPy,
        judge: Some(Judge::Codeforces),
        limits: Allowance {
            megabytes: 4,
            ..Allowance::default()
        },
        ..Recipe::default()
    };
    let program = build(&format!("a.{}", language.extension()), text, &recipe);
    let call = Call {
        is_measured: true,
        ..Call::new(b"", ample_limits(&program))
    };
    let outcome = Runner::default().run(&program, call).unwrap();
    assert_eq!(outcome.ending, Ending::Exited(0), "{outcome:?}");
}
