//! The statement that calls a JavaScript function, or a method of `Solution`.

use banrye_syntax::javascript;
use banrye_text::signature::{Signature, Type};
use serde_json::{Value, json};

use crate::build::Job;
use crate::form::{Conventions, Form};
use crate::remark::Remark;

/// Is loaded before the source.
pub const HARNESS: (&str, &str) = ("call.cjs", include_str!("../../../harness/call.cjs"));

/// What LeetCode supplies, and the package that each name is from.
const LIBRARIES: [(&str, &str); 6] = [
    ("_", "lodash"),
    ("Deque", "@datastructures-js/deque"),
    ("Queue", "@datastructures-js/queue"),
    ("PriorityQueue", "@datastructures-js/priority-queue"),
    ("MinPriorityQueue", "@datastructures-js/priority-queue"),
    ("MaxPriorityQueue", "@datastructures-js/priority-queue"),
];

pub struct Call<'a> {
    function: &'a Signature,
    conventions: Conventions,
    form: Form,
    /// The libraries that the source uses without importing them.
    pub implied: Vec<(&'static str, &'static str)>,
}

impl<'a> Call<'a> {
    /// None for a program on standard input.
    pub fn of(job: &'a Job) -> Option<Self> {
        let function = job.recipe.function.as_ref()?;
        let conventions = job.conventions()?;
        let globals = javascript::Globals::of(job.syntax);
        let is_method = globals.defines("Solution") && !globals.defines(&function.name);
        let is_implied =
            |&(name, _): &(&str, &str)| conventions.may_be_leetcode() && globals.lacks(name);
        Some(Self {
            function,
            conventions,
            form: if is_method {
                Form::Method
            } else {
                Form::Function
            },
            implied: LIBRARIES.into_iter().filter(is_implied).collect(),
        })
    }

    /// Goes after the source.
    pub fn epilogue(&self) -> String {
        let name = &self.function.name;
        let callee = match self.form {
            Form::Function => name.clone(),
            Form::Method => format!(
                "(...values) => (Object.hasOwn(Solution, '{name}') ? Solution : new Solution()).{name}(...values)"
            ),
        };
        let arguments = self.function.arguments.iter();
        let signature = json!({
            "arguments": Vec::from_iter(arguments.map(|&(_, of_type)| described(of_type))),
            "answer": described(self.function.answer()),
            "changed": self.function.changed_argument(),
        });
        format!("\n;globalThis.banryeCall({callee}, {signature}, {{ ListNode, TreeNode }});\n")
    }

    /// The variable that tells the harness what to imply.
    pub fn environment(&self) -> (String, std::ffi::OsString) {
        let implied = json!(self.implied).to_string();
        ("BANRYE_IMPLIED".into(), implied.into())
    }

    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        let names = self.implied.iter().map(|&(name, _)| name.into());
        let on_imports = self.conventions.remark_on_imports(names);
        let on_form = self.conventions.remark_on_form(self.form);
        on_form.into_iter().chain(on_imports)
    }
}

fn described(Type { kind, dimensions }: Type) -> Value {
    json!({ "kind": format!("{kind:?}"), "dimensions": dimensions })
}
