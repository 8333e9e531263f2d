//! Top-level statements that only try a function out, such as `print(solution(1))`.
//!
//! They are dropped so that they leave nothing behind in the program's globals. Keeping one is
//! what the judge does, so a statement is kept wherever the function may need it.

use std::collections::{HashMap, HashSet};

use crate::call::{self, Call};
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::scopes::{self, Scopes, Source, Variable};
use crate::tree::{Node, Syntax};

/// Functions that change their first argument.
const MUTATORS: [&str; 5] = [
    "setattr",
    "heappush",
    "insort",
    "Object.assign",
    "Object.defineProperty",
];

impl Syntax {
    /// The edits that drop each top-level statement which depends on `function`, directly or
    /// through the names that such statements assign, and which `function` does not need. It
    /// may be a method of `Solution`, so that class counts as the function too.
    pub fn drop_trial_calls(&self, function: &str) -> Vec<Edit> {
        if !self.grammar.is_script() || !self.is_understood {
            return Vec::new();
        }
        let scopes = Scopes::of(self);
        let nodes = self.root().children();
        let script = Script::new(nodes.map(|node| Statement::new(node, &scopes)).collect());
        let entries = [function, "Solution"];
        let needed = script.needed_by(entries.into());
        let trials = script.dependants(entries.map(|name| (name, 0)).into(), &needed);
        let empty = |position: usize| {
            let node = script.statements[position].node;
            match self.grammar {
                Grammar::Python if node.text().contains('\n') => Edit::of_expression(node, ""),
                Grammar::Python => Edit::of_expression(node, "pass"),
                _ => Edit::of_bytes(&self.text, node.bytes(), ";"),
            }
        };
        trials.into_iter().map(empty).collect()
    }
}

/// A top-level statement, and the globals that it touches.
struct Statement<'a> {
    node: Node<'a>,
    /// Whether it only defines a function or a class, whose body runs at some other time.
    is_definition: bool,
    reads: HashSet<&'a str>,
    writes: HashSet<&'a str>,
    /// What the body of its definition writes when it is called.
    writes_when_called: HashSet<&'a str>,
}

impl<'a> Statement<'a> {
    fn new(node: Node<'a>, scopes: &Scopes<'a>) -> Self {
        let globals: Vec<Node> = node
            .tokens()
            .filter(|&name| is_variable(name) && scopes.variable(name).is_global())
            .collect();
        let is_definition = is_definition(node);
        let mut statement = Self {
            node,
            is_definition,
            reads: globals.iter().map(|name| name.text()).collect(),
            writes: HashSet::new(),
            writes_when_called: HashSet::new(),
        };
        for name in globals {
            let bound = scopes.bound_at(name);
            let is_in_body = is_definition
                && node.contains(scopes.around(name))
                && !matches!(bound, Some(Source::Definition(_)));
            if matches!(bound, Some(Source::Loop)) {
                statement.reads.remove(name.text());
            }
            if bound.is_none() && !is_mutated(name, scopes) {
                continue;
            }
            match is_in_body {
                true => statement.writes_when_called.insert(name.text()),
                false => statement.writes.insert(name.text()),
            };
        }
        statement
    }
}

/// The top-level statements, each known by its position.
struct Script<'a> {
    statements: Vec<Statement<'a>>,
    readers: HashMap<&'a str, Vec<usize>>,
    writers: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Script<'a> {
    fn new(statements: Vec<Statement<'a>>) -> Self {
        let mut readers: HashMap<_, Vec<_>> = HashMap::new();
        let mut writers: HashMap<_, Vec<_>> = HashMap::new();
        for (position, statement) in statements.iter().enumerate() {
            for &name in &statement.reads {
                readers.entry(name).or_default().push(position);
            }
            for &name in &statement.writes {
                writers.entry(name).or_default().push(position);
            }
        }
        Self {
            statements,
            readers,
            writers,
        }
    }

    /// The statements without which these definitions might behave otherwise.
    fn needed_by(&self, entries: Vec<&'a str>) -> HashSet<usize> {
        let (needed, names) = self.suppliers(entries);
        // A function such as `prepare()` fills in those names for whoever calls it.
        let preparers = (self.statements.iter().enumerate())
            .filter(|(position, _)| !needed.contains(position))
            .filter(|(_, statement)| !statement.writes_when_called.is_disjoint(&names))
            .flat_map(|(_, statement)| statement.writes.iter().map(|&name| (name, 0)));
        let callers = self.dependants(preparers.collect(), &needed);
        let read_by_callers = callers.iter().flat_map(|&it| &self.statements[it].reads);
        let (also_needed, _) = self.suppliers(read_by_callers.copied().collect());
        (needed.into_iter().chain(callers).chain(also_needed)).collect()
    }

    /// The statements that write these names, those that write what they read, and so on. With
    /// them come all the names that were followed.
    fn suppliers(&self, mut pending: Vec<&'a str>) -> (HashSet<usize>, HashSet<&'a str>) {
        let mut found = HashSet::new();
        let mut names = HashSet::new();
        while let Some(name) = pending.pop() {
            if !names.insert(name) {
                continue;
            }
            for &position in self.writers.get(name).into_iter().flatten() {
                if found.insert(position) {
                    pending.extend(&self.statements[position].reads);
                }
            }
        }
        (found, names)
    }

    /// The statements that read one of these names from the given position on, those that read
    /// what they write, and so on. The search does not pass through `excluded`.
    fn dependants(
        &self,
        mut pending: Vec<(&'a str, usize)>,
        excluded: &HashSet<usize>,
    ) -> HashSet<usize> {
        // A definition reads when it is called, which may be after any statement.
        let time = |&position: &usize| match self.statements[position].is_definition {
            true => usize::MAX,
            false => position,
        };
        let mut unvisited = self.readers.clone();
        unvisited.values_mut().for_each(|it| it.sort_by_key(time));
        let mut found = HashSet::new();
        while let Some((name, from)) = pending.pop() {
            let readers = unvisited.entry(name).or_default();
            while let Some(position) = readers.pop_if(|position| time(position) >= from) {
                if !excluded.contains(&position) && found.insert(position) {
                    let statement = &self.statements[position];
                    let from = if statement.is_definition { 0 } else { position };
                    pending.extend(statement.writes.iter().map(|&name| (name, from)));
                }
            }
        }
        found
    }
}

/// Whether a token names a variable, and not a member or a keyword argument.
fn is_variable(token: Node) -> bool {
    let is_keyword = token.role() == "name" && token.parent().kind() == "keyword_argument";
    token.is_name()
        && token.kind() != "property_identifier"
        && token.role() != "attribute"
        && !is_keyword
}

fn is_definition(statement: Node) -> bool {
    let mut node = statement;
    loop {
        let inner = match node.kind() {
            "class_definition" | "class_declaration" | "decorated_definition" => return true,
            "export_statement" => node.field("declaration"),
            "assignment" | "assignment_expression" => node.field("right"),
            "variable_declarator" => node.field("value"),
            "expression_statement" | "lexical_declaration" | "variable_declaration" => {
                node.first_child().filter(|_| node.children().count() == 1)
            }
            _ => return scopes::is_function(node),
        };
        let Some(inner) = inner else { return false };
        node = inner;
    }
}

/// Whether the object that a name stands for may be changed there, as in `a[0] = 1` or `a.push(1)`.
fn is_mutated<'a>(name: Node<'a>, scopes: &Scopes<'a>) -> bool {
    let mut part = name;
    while is_part_of_first_child(part.parent()) && part.parent().first_child() == Some(part) {
        part = part.parent();
    }
    let user = part.parent();
    match user.kind() {
        "update_expression" | "delete_statement" | "pattern_list" | "array_pattern" => true,
        "call" | "call_expression" => {
            // `console.log(…)` and `sys.stdout.write(…)` change nothing that the source has made.
            let first_source = scopes.sources(Variable::global(name.text())).first();
            let is_own = !matches!(first_source, None | Some(Source::Import));
            let method = call::member(part).map(|(_, method)| method.text());
            is_own && !matches!(method, None | Some("call" | "apply"))
        }
        "argument_list" | "arguments" if user.first_child() == Some(part) => {
            Call::of(user.parent()).is_some_and(|call| MUTATORS.iter().any(|name| call.is(name)))
        }
        kind => kind.contains("assignment") && part.role() == "left",
    }
}

fn is_part_of_first_child(node: Node) -> bool {
    matches!(
        node.kind(),
        "attribute" | "subscript" | "member_expression" | "subscript_expression"
    )
}
