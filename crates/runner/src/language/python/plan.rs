//! How the harness is to call a Python function.

use std::collections::BTreeMap;
use std::{fs, io};

use banrye_syntax::python;
use banrye_text::signature::Type;
use serde::{Deserialize, Serialize};

use super::MAIN;
use crate::build::{BuildError, Job};
use crate::form::{self, Form};
use crate::judge::Judge;
use crate::remark::Remark;

const IMPORTS: (&str, &str) = (
    "banrye_imports.py",
    include_str!("../../../harness/banrye_imports.py"),
);
const FOUND_IMPORTS: &str = "imports.json";
/// The module that has `ListNode` and `TreeNode`.
pub const NODES_MODULE: &str = "banrye_nodes";

/// The class of a type's nodes, if it has any, and how many arrays are around them.
type Nodes = (Option<&'static str>, usize);

/// What `banrye_call.py` is told.
#[derive(Serialize)]
pub struct Plan<'a> {
    function: &'a str,
    is_method: bool,
    arguments: Vec<Nodes>,
    answer: Nodes,
    changed_argument: Option<usize>,
    /// The names to supply, and the module of each.
    implied: BTreeMap<String, String>,
    recursion_limit: Option<u32>,
    /// Whether `int` and `str` take more than 4,300 digits, as in the older Python of Programmers.
    lifts_digit_limit: bool,
    /// Whether an answer that JSON cannot hold is an error. If not, it is converted with a remark.
    needs_json: bool,
    #[serde(skip)]
    pub remarks: Vec<Remark>,
}

/// What `banrye_imports.py` finds.
#[derive(Default, Deserialize)]
struct Imports {
    modules: BTreeMap<String, String>,
    is_certain: bool,
}

impl<'a> Plan<'a> {
    /// None if there is no function to call. `text` is the source as it will be run.
    pub fn of(job: &Job<'a>, text: &str) -> Result<Option<Self>, BuildError> {
        let Some((function, conventions)) = job.recipe.function.as_ref().zip(job.conventions())
        else {
            return Ok(None);
        };
        let found = form_of(job, &function.name, conventions.wanted);
        let mut imports = match conventions.implies_imports() {
            true => Imports::of(job, text)?,
            false => Imports::default(),
        };
        let nodes = || form::node_classes(function);
        let is_missing = |name: &&String| imports.is_certain && nodes().all(|node| node != *name);
        let missing = imports.modules.keys().filter(is_missing).cloned();
        let remarks = [
            conventions.remark_on_form(found),
            conventions.remark_on_imports(missing),
        ];
        (imports.modules).extend(nodes().map(|name| (name.into(), NODES_MODULE.into())));

        // No other judge has a Python function in a class.
        let judge = (conventions.judge).or((found == Form::Method).then_some(Judge::Leetcode));
        let nodes_in = |of_type: Type| (form::node_class(of_type.kind), of_type.dimensions);
        Ok(Some(Self {
            function: &function.name,
            is_method: found == Form::Method,
            arguments: function.arguments.iter().map(|it| nodes_in(it.1)).collect(),
            answer: nodes_in(function.answer()),
            changed_argument: function.changed_argument(),
            implied: imports.modules,
            recursion_limit: judge.and_then(|judge| judge.habits().recursion_limit),
            lifts_digit_limit: conventions.judge == Some(Judge::Programmers),
            needs_json: job.habits().needs_json_result,
            remarks: remarks.into_iter().flatten().collect(),
        }))
    }

    pub fn implied_modules(&self) -> impl Iterator<Item = &str> {
        self.implied.values().map(String::as_str)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its keys are strings")
    }
}

/// Of a source that has both forms, the method is called, unless the judge wants the function.
fn form_of(job: &Job, name: &str, wanted: Option<Form>) -> Form {
    let is_method = match python::has_global(job.syntax, name) {
        true => wanted != Some(Form::Function) && python::has_method(job.syntax, "Solution", name),
        false => python::has_global(job.syntax, "Solution"),
    };
    match is_method {
        true => Form::Method,
        false => Form::Function,
    }
}

impl Imports {
    /// The interpreter is asked, because what a module has depends on its version.
    fn of(job: &Job, text: &str) -> Result<Self, BuildError> {
        let arguments = ["-I", "-S", "-W", "ignore", IMPORTS.0, MAIN, FOUND_IMPORTS];
        let entry = job.cached(&[(MAIN, text), IMPORTS], &arguments);
        let entry = entry.map_err(BuildError::in_own_code)?;
        let json = fs::read(entry.folder.join(FOUND_IMPORTS))?;
        Ok(serde_json::from_slice(&json).map_err(io::Error::from)?)
    }
}
