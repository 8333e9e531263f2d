//! Files that a program opens where the judge gives it standard input and output.
//!
//! The search starts at each call that opens a file, and follows its argument back to the strings
//! that it is made of. A string that reaches no such call is never touched.

mod flow;
mod openers;
mod paths;

use std::collections::HashSet;

use self::flow::{Expression, Flow};
use self::openers::{Direction, Opening};
use self::paths::{Evaluator, Path};
use crate::call;
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::scopes::Variable;
use crate::tree::{Node, Syntax};

/// The files that stand in for the judge's devices on Windows, which has neither.
const DEVICES: [(&str, &str); 2] = [
    ("/dev/stdin", "standard-input"),
    ("/dev/stdout", "standard-output"),
];

/// Whether a file only stands in for a device. The judge has those, so they are never withheld.
pub fn is_device(name: &str) -> bool {
    DEVICES.iter().any(|&(_, file)| file == name)
}

/// The files that a source opens, by their names without folders.
#[derive(Debug, Default)]
pub struct Leftovers {
    /// Those that it reads.
    pub inputs: Vec<String>,
    /// Those that it writes.
    pub outputs: Vec<String>,
    /// What makes it look for them in the folder where it runs.
    pub edits: Vec<Edit>,
}

impl Leftovers {
    /// Whether it opens no file.
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.outputs.is_empty()
    }
}

impl Syntax {
    /// Finds the files that it opens. `system` is the one that it will run on, as
    /// `std::env::consts::OS` names it.
    pub fn leftovers(&self, system: &str) -> Leftovers {
        let flow = Flow::of(self);
        let mut search = Search {
            flow: &flow,
            has_devices: system != "windows",
            listed: HashSet::new(),
            redirected: HashSet::new(),
            leftovers: Leftovers::default(),
        };
        for opening in openers::openings(self, &flow) {
            search.follow(opening);
        }
        let mut leftovers = search.leftovers;
        if system != "linux" && self.text.contains("/dev/stdin") {
            leftovers.edits.extend(self.pretend_to_be_linux());
        }
        if !leftovers.is_empty() {
            leftovers.edits.extend(self.pretend_to_lie_here(&flow));
        }
        leftovers
    }

    /// A script may read standard input only where it believes that it is on the judge.
    fn pretend_to_be_linux(&self) -> impl Iterator<Item = Edit> {
        let is_platform = |node: &Node| {
            call::member(*node)
                .is_some_and(|(owner, name)| (owner.text(), name.text()) == ("process", "platform"))
        };
        self.nodes_of("member_expression")
            .filter(is_platform)
            .map(|node| Edit::of_expression(node, "'linux'"))
    }

    /// A script may move to its own folder, or look there for a file before it opens it.
    fn pretend_to_lie_here<'a>(&'a self, flow: &Flow<'a>) -> Vec<Edit> {
        let (name, stand_in) = match self.grammar {
            Grammar::Python => ("__file__", "'./Main.py'"),
            Grammar::JavaScript => ("__dirname", "'.'"),
            _ => return Vec::new(),
        };
        let is_given = flow.scopes.sources(Variable::global(name)).is_empty();
        self.nodes_of("identifier")
            .filter(|node| is_given && node.text() == name && node.role() != "attribute")
            .map(|node| Edit::of_expression(node, stand_in))
            .collect()
    }
}

struct Search<'a, 'f> {
    flow: &'f Flow<'a>,
    has_devices: bool,
    listed: HashSet<(String, Direction)>,
    /// The indices of the expressions that have been dealt with.
    redirected: HashSet<usize>,
    leftovers: Leftovers,
}

impl<'a> Search<'a, '_> {
    fn follow(&mut self, opening: Opening<'a>) {
        for path in self.paths(opening.path) {
            if let Some(name) = self.file_name(&path) {
                self.list(name, opening.direction);
            }
        }
        let mut pending = vec![(opening.path, Some(opening.spelling))];
        while let Some((node, spelling)) = pending.pop() {
            if self.redirected.insert(node.index) {
                let branches = self.redirect(node, spelling);
                pending.extend(branches.into_iter().map(|branch| (branch, None)));
            }
        }
    }

    fn paths(&self, node: Node<'a>) -> Vec<Path> {
        Evaluator::new(self.flow).paths(node)
    }

    fn file_name(&self, path: &Path) -> Option<String> {
        match DEVICES.iter().find(|(device, _)| *device == path.text) {
            Some(&(_, file)) if !self.has_devices => Some(file.into()),
            _ => path.file_name(),
        }
    }

    fn list(&mut self, name: String, direction: Direction) {
        if self.listed.insert((name.clone(), direction)) {
            match direction {
                Direction::Read => self.leftovers.inputs.push(name),
                Direction::Write => self.leftovers.outputs.push(name),
            }
        }
    }

    /// Replaces an expression by the bare name of its file. Where it can also be something else,
    /// such as a device, gives its branches to be redirected one by one.
    ///
    /// `spelling` is known only for the opener's own argument. That is the best place for an edit,
    /// as nothing else can see it there.
    fn redirect(&mut self, node: Node<'a>, spelling: Option<&str>) -> Vec<Node<'a>> {
        let paths = self.paths(node);
        let names: Vec<Option<String>> = paths.iter().map(|path| self.file_name(path)).collect();
        let is_in_place = |(path, name): (&Path, &Option<String>)| {
            name.as_ref().is_none_or(|name| *name == path.text)
        };
        if paths.iter().zip(&names).all(is_in_place) {
            return Vec::new();
        }
        let branches = match self.flow.expression(node) {
            Expression::Choice(branches) => branches.into_iter().flatten().collect(),
            Expression::Join(parts, _) => Vec::from_iter(parts.last().copied()),
            _ => Vec::new(),
        };
        let is_one_file = names.iter().all(|name| *name == names[0]);
        let is_choice = matches!(self.flow.expression(node), Expression::Choice(_));
        let spelling = spelling.or_else(|| paths[0].spelling_in_place_of(node));
        match (&names[0], spelling) {
            (Some(name), Some(spelling))
                if is_one_file || (!is_choice && names.iter().all(Option::is_some)) =>
            {
                let text = spelling.replace("{}", &quoted(name, node));
                self.leftovers.edits.push(Edit::of_expression(node, &text));
                Vec::new()
            }
            _ => branches,
        }
    }
}

/// A literal to put in place of `node`. It keeps to the quotes that are used there, since the
/// others may be those of an f-string around it.
fn quoted(name: &str, node: Node) -> String {
    match node.grammar().is_script() && !node.text().contains('"') {
        true => format!("'{name}'"),
        false => format!("\"{name}\""),
    }
}
