//! What only Java has.
//!
//! A wrong guess here would make `javac` refuse a right program, and the language is ahead of its
//! grammar. So the outline of a file is read from tokens, which hold good where the tree does not.

use std::ops::Range;

use crate::edit::Edit;
use crate::tree::{Node, Syntax};

/// A class, an interface, an enum or a record that is not inside another.
#[derive(Debug, PartialEq, Eq)]
pub struct Class<'a> {
    /// None for the class that Java implies around methods which stand outside any.
    pub name: Option<&'a str>,
    /// Whether its file must bear its name.
    pub is_public: bool,
    /// The names of its methods, and of those of the classes within it.
    pub methods: Vec<&'a str>,
}

/// The outermost classes. Where `main` stands outside any, there is only the implied one.
pub fn classes(syntax: &Syntax) -> Vec<Class<'_>> {
    let tokens: Vec<Node> = syntax.tokens().collect();
    let mut classes: Vec<Class> = Vec::new();
    let mut depth = 0_usize;
    let mut is_public = false;
    for (&token, &next) in tokens.iter().zip(tokens.iter().skip(1)) {
        match token.text() {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            "public" if depth == 0 => is_public = true,
            "class" | "interface" | "enum" | "record" if depth == 0 && next.is_name() => {
                classes.push(Class {
                    name: Some(next.text()),
                    is_public: std::mem::take(&mut is_public),
                    methods: Vec::new(),
                });
            }
            "main" if depth == 0 && next.text() == "(" => {
                return vec![Class {
                    name: None,
                    is_public: true,
                    methods: vec!["main"],
                }];
            }
            name if next.text() == "(" && may_declare_method(syntax, token) => {
                classes
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.methods.push(name));
            }
            _ => {}
        }
    }
    classes
}

fn may_declare_method(syntax: &Syntax, token: Node) -> bool {
    match token.parent().kind() {
        "method_declaration" => token.is_name(),
        "method_invocation" => false,
        _ => token.is_name() && !syntax.is_understood(),
    }
}

/// The edit that imports all of these packages, after any `package` line.
pub fn import_packages(syntax: &Syntax, packages: &[&str]) -> Edit {
    let tokens: Vec<Node> = syntax.tokens().collect();
    let own = directives(&tokens, "package").next();
    let start = own.map_or(0, |package| package.bytes.end);
    let text: String = packages
        .iter()
        .map(|it| format!("import {it}.*; "))
        .collect();
    Edit::of_bytes(syntax.text(), start..start, &text)
}

/// What becomes of a `package` line.
#[derive(Debug)]
pub struct Unpackaged {
    /// Whether the source is still in a package, under the new name.
    pub is_renamed: bool,
    /// What removes or renames it.
    pub edits: Vec<Edit>,
}

/// Takes a source out of its package, if it is in one, and drops the imports of other files there.
///
/// Nothing can be imported from the unnamed package. So a source that reaches its own classes
/// through its package stays in one, which is called `new_name`.
pub fn unpackage(syntax: &Syntax, new_name: &str) -> Option<Unpackaged> {
    let tokens: Vec<Node> = syntax.tokens().collect();
    let package = directives(&tokens, "package").next()?;
    let prefix = spelled(package.path) + ".";
    let own: Vec<&str> = classes(syntax).iter().filter_map(|it| it.name).collect();
    let replace = |bytes, text| Edit::of_bytes(syntax.text(), bytes, text);

    let length = package.path.len();
    let leads_to_own_class = |run: &[Node]| match run {
        [before, path @ .., dot, class] => {
            dot.text() == "."
                && before.text() != "."
                && own.contains(&class.text())
                && (path.iter().map(|it| it.text())).eq(package.path.iter().map(|it| it.text()))
        }
        _ => false,
    };
    let mut edits: Vec<Edit> = (tokens.windows(length + 3))
        .filter(|run| leads_to_own_class(run))
        .map(|run| replace(span(&run[1..=length]), new_name))
        .collect();
    let is_renamed = !edits.is_empty();
    edits.push(match is_renamed {
        true => replace(span(package.path), new_name),
        false => replace(package.bytes, ""),
    });
    for import in directives(&tokens, "import") {
        let class = import.path.get(length + 1).map(|it| it.text());
        if spelled(import.path).starts_with(&prefix) && !class.is_some_and(|it| own.contains(&it)) {
            edits.push(replace(import.bytes, ""));
        }
    }
    Some(Unpackaged { is_renamed, edits })
}

/// A `package` or an `import`.
struct Directive<'t, 'a> {
    /// Its names and dots. It is never empty.
    path: &'t [Node<'a>],
    bytes: Range<usize>,
}

fn directives<'t, 'a>(
    tokens: &'t [Node<'a>],
    keyword: &'t str,
) -> impl Iterator<Item = Directive<'t, 'a>> {
    let statements = tokens.split_inclusive(|token| token.text() == ";");
    statements.filter_map(move |statement| {
        let [first, path @ .., _] = statement else {
            return None;
        };
        let is_static = path.first()?.text() == "static";
        let path = &path[usize::from(is_static)..];
        let is_path = |token: &Node| token.is_name() || matches!(token.text(), "." | "*");
        (first.text() == keyword && !path.is_empty() && path.iter().all(is_path)).then(|| {
            Directive {
                path,
                bytes: span(statement),
            }
        })
    })
}

fn spelled(tokens: &[Node]) -> String {
    tokens.iter().map(|token| token.text()).collect()
}

fn span(tokens: &[Node]) -> Range<usize> {
    tokens[0].bytes().start..tokens[tokens.len() - 1].bytes().end
}
