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
    /// The libraries that it is given, since it has their names in it.
    implied: Vec<(&'static str, &'static str)>,
    /// Those of the names that it surely uses without importing them.
    lacking: Vec<&'static str>,
}

impl<'a> Call<'a> {
    /// None for a program on standard input.
    pub fn of(job: &'a Job) -> Option<Self> {
        let function = job.recipe.function.as_ref()?;
        let conventions = job.conventions()?;
        let globals = javascript::Globals::of(job.syntax);
        let is_method = globals.defines("Solution") && !globals.defines(&function.name);
        let mut implied = Vec::from(LIBRARIES);
        implied.retain(|(name, _)| conventions.may_be_leetcode() && job.syntax.may_mention(name));
        let names = implied.iter().map(|&(name, _)| name);
        let lacking = names.filter(|name| globals.lacks(name)).collect();
        Some(Self {
            function,
            conventions,
            form: if is_method {
                Form::Method
            } else {
                Form::Function
            },
            implied,
            lacking,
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
            "converts": self.conventions.may_be_leetcode(),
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
        let names = self.lacking.iter().map(|&name| name.into());
        let on_imports = self.conventions.remark_on_imports(names);
        let on_form = self.conventions.remark_on_form(self.form);
        on_form.into_iter().chain(on_imports)
    }
}

fn described(Type { kind, dimensions }: Type) -> Value {
    json!({ "kind": format!("{kind:?}"), "dimensions": dimensions })
}
