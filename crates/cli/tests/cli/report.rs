//! A line of `check --json`, with the keys that docs/commands.md promises.
//!
//! Serde takes a missing `Option` for null, unless the field names its own deserialiser. Each key
//! that may be null does so here, so that no test can pass on a key that has gone.
#![allow(dead_code, reason = "a key must be there even if no test reads it")]

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Report {
    pub problem: String,
    pub source: String,
    pub seed: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub verdict: Option<String>,
    pub samples: u64,
    pub cases: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub time_ms: Option<u64>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub memory_kb: Option<u64>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub likely_mistake: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub growth: Option<serde_json::Value>,
    pub notes: Vec<String>,
    pub note_codes: Vec<String>,
    pub unread: Vec<String>,
    /// The only key that may be absent.
    pub error: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub counterexample: Option<Counterexample>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub got: String,
    pub stderr: String,
    pub origin: String,
    pub conditional: bool,
    pub numbers_before: u64,
    pub numbers: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub line: Option<u64>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub file: Option<String>,
}

impl Report {
    #[track_caller]
    pub fn parse(line: &str) -> Self {
        match serde_json::from_str(line) {
            Ok(report) => report,
            Err(error) => panic!("{error} in: {line:.2000}"),
        }
    }

    /// The verdict, which it must have.
    #[track_caller]
    pub fn verdict(&self) -> &str {
        self.required(self.verdict.as_deref(), "verdict")
    }

    /// The counterexample, which it must have.
    #[track_caller]
    pub fn counterexample(&self) -> &Counterexample {
        self.required(self.counterexample.as_ref(), "counterexample")
    }

    /// The error, which it must have.
    #[track_caller]
    pub fn error(&self) -> &str {
        self.required(self.error.as_deref(), "error")
    }

    #[track_caller]
    fn required<'a, T: ?Sized>(&self, value: Option<&'a T>, key: &str) -> &'a T {
        match value {
            Some(value) => value,
            None => panic!("there is no {key} in {self}"),
        }
    }
}

/// Its start, since an input may be megabytes long.
impl std::fmt::Display for Report {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.2000}", format!("{self:?}"))
    }
}

#[test]
fn a_key_may_be_null_but_not_missing() {
    let whole = serde_json::json!({
        "problem": "ring", "note_codes": [], "unread": [],
        "source": "a.c", "seed": 1, "verdict": null, "samples": 0, "cases": 0, "time_ms": null,
        "memory_kb": null, "likely_mistake": null, "growth": null, "notes": [],
        "counterexample": {
            "input": "", "expected": "", "got": "", "stderr": "", "origin": "",
            "conditional": false, "numbers_before": 0, "numbers": 0, "line": null, "file": null,
        },
    });
    assert!(Report::deserialize(&whole).is_ok());
    for object in ["", "/counterexample"] {
        for key in whole.pointer(object).unwrap().as_object().unwrap().keys() {
            let mut torn = whole.clone();
            let keys = torn.pointer_mut(object).unwrap().as_object_mut().unwrap();
            keys.remove(key);
            assert!(Report::deserialize(&torn).is_err(), "{key}");
        }
    }
}
