//! Which variable each name refers to, and where each variable gets its values.
//!
//! A scope is a function or a comprehension. Blocks are not told apart, and the fields of every
//! class count as global, so two variables are at times taken for one.

mod bindings;

use std::collections::{HashMap, HashSet};

use self::bindings::{Binding, Reach, bindings};
pub use self::bindings::{Source, declared_name, is_function, is_receiver, parameters};
use crate::tree::{Node, Syntax};

/// The index of the root, which is the outermost scope.
const GLOBAL: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable<'a> {
    /// The index of the node that is its scope.
    scope: usize,
    pub name: &'a str,
}

impl<'a> Variable<'a> {
    pub fn global(name: &'a str) -> Self {
        Self {
            scope: GLOBAL,
            name,
        }
    }

    pub fn is_global(self) -> bool {
        self.scope == GLOBAL
    }
}

pub struct Scopes<'a> {
    /// For each node, the innermost scope around it.
    enclosing: Vec<Node<'a>>,
    /// For each node that is a name, the scope of its variable.
    owners: Vec<usize>,
    sources: HashMap<Variable<'a>, Vec<Source<'a>>>,
    /// The functions that are reached only through an object, by name.
    methods: HashMap<&'a str, Vec<Source<'a>>>,
    /// The source at each name that is being bound, by the index of that name.
    bound: HashMap<usize, Source<'a>>,
}

impl<'a> Scopes<'a> {
    /// Takes time in proportion to the number of nodes.
    pub fn of(syntax: &'a Syntax) -> Self {
        let enclosing = enclosing_scopes(syntax);
        let bindings: Vec<Binding> = syntax.nodes().flat_map(bindings).collect();
        let locals = locals(&bindings, &enclosing);
        let mut scopes = Self {
            enclosing,
            owners: resolve(syntax, &locals),
            sources: HashMap::new(),
            methods: HashMap::new(),
            bound: HashMap::new(),
        };
        bindings.iter().for_each(|binding| scopes.record(binding));
        scopes
    }

    fn record(&mut self, binding: &Binding<'a>) {
        let name = binding.name.text();
        let variable = match binding.reach {
            Reach::Outer => return,
            Reach::Method => return self.methods.entry(name).or_default().push(binding.source),
            Reach::Field => Variable::global(name),
            Reach::Visible => self.variable(binding.name),
            Reach::Local(place) => {
                // The name of a function lies within the function, and belongs outside it.
                if matches!(binding.source, Source::Definition(_)) {
                    self.owners[binding.name.index] = self.enclosing[place.index].index;
                }
                self.variable(binding.name)
            }
        };
        self.bound.insert(binding.name.index, binding.source);
        let sources = self.sources.entry(variable).or_default();
        sources.push(binding.source);
    }

    pub fn variable(&self, name: Node<'a>) -> Variable<'a> {
        Variable {
            scope: self.owners[name.index],
            name: name.text(),
        }
    }

    /// Everywhere that a variable gets a value, in the order of the text.
    pub fn sources(&self, variable: Variable<'a>) -> &[Source<'a>] {
        self.sources.get(&variable).map_or(&[], Vec::as_slice)
    }

    /// The definitions of the methods with this name, in Python or JavaScript.
    pub fn methods(&self, name: &str) -> &[Source<'a>] {
        self.methods.get(name).map_or(&[], Vec::as_slice)
    }

    /// What is bound to a name at this very place, if anything is.
    pub fn bound_at(&self, name: Node) -> Option<Source<'a>> {
        self.bound.get(&name.index).copied()
    }

    /// The innermost scope around a node.
    pub fn around(&self, node: Node) -> Node<'a> {
        self.enclosing[node.index]
    }
}

fn is_scope(node: Node) -> bool {
    is_function(node)
        || node.kind().ends_with("_comprehension")
        || node.kind() == "generator_expression"
}

fn enclosing_scopes(syntax: &Syntax) -> Vec<Node<'_>> {
    let mut enclosing = vec![syntax.root()];
    for node in syntax.nodes().skip(1) {
        let parent = node.parent();
        enclosing.push(match is_scope(parent) {
            true => parent,
            false => enclosing[parent.index],
        });
    }
    enclosing
}

/// The names that each scope has for itself, by the index of the scope.
type Locals<'a> = HashMap<usize, HashSet<&'a str>>;

fn locals<'a>(bindings: &[Binding<'a>], enclosing: &[Node]) -> Locals<'a> {
    let mut locals = Locals::new();
    for binding in bindings {
        if let Reach::Local(place) = binding.reach {
            let names = locals.entry(enclosing[place.index].index).or_default();
            names.insert(binding.name.text());
        }
    }
    for binding in bindings {
        if matches!(binding.reach, Reach::Outer)
            && let Some(names) = locals.get_mut(&enclosing[binding.name.index].index)
        {
            names.remove(binding.name.text());
        }
    }
    locals
}

/// For each node, the innermost scope around it that has a variable of that name.
fn resolve(syntax: &Syntax, locals: &Locals) -> Vec<usize> {
    // For each name, the scopes that have it, innermost last. Those that have ended go when met.
    let mut open: HashMap<&str, Vec<Node>> = HashMap::new();
    let owner = |node: Node<'_>, scopes: &mut Vec<Node>| {
        while scopes.pop_if(|scope| !scope.contains(node)).is_some() {}
        scopes.last().map_or(GLOBAL, |scope| scope.index)
    };
    let mut owners = Vec::new();
    for node in syntax.nodes() {
        for name in locals.get(&node.index).into_iter().flatten() {
            open.entry(name).or_default().push(node);
        }
        let scopes = node.is_name().then(|| open.get_mut(node.text())).flatten();
        owners.push(scopes.map_or(GLOBAL, |scopes| owner(node, scopes)));
    }
    owners
}
