//! Calls and members, which each grammar spells in its own way.

use crate::grammar::Grammar;
use crate::tree::Node;

/// A call of a function, a method or a constructor.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// What stands before the name: an object, a module, a class or a namespace.
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    list: Node<'a>,
}

impl<'a> Call<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let (receiver, name) = match node.kind() {
            "call_expression" if node.grammar() == Grammar::Kotlin => {
                let (receiver, name) = split(node.first_child()?);
                let list = node.children().find(|it| it.kind() == "value_arguments");
                return list.map(|list| Self {
                    receiver,
                    name,
                    list,
                });
            }
            "call" | "call_expression" => split(node.field("function")?),
            "method_invocation" => (node.field("object"), node.field("name")?),
            "new_expression" | "object_creation_expression" => {
                let class = node.field("constructor").or(node.field("type"))?;
                (None, split(class).1)
            }
            _ => return None,
        };
        Some(Self {
            receiver,
            name,
            list: node.field("arguments")?,
        })
    }

    /// A call of a bare name on a list of arguments.
    pub fn new(name: Node<'a>, list: Node<'a>) -> Self {
        Self {
            receiver: None,
            name,
            list,
        }
    }

    /// The same call of another name.
    pub fn renamed(self, name: Node<'a>) -> Self {
        Self { name, ..self }
    }

    /// The arguments that are given by position.
    pub fn arguments(self) -> impl Iterator<Item = Node<'a>> {
        let children = self.list.children();
        let positional = children.take_while(|argument| argument.kind() != "keyword_argument");
        positional.filter_map(|argument| match argument.kind() {
            "value_argument" => argument.children().last(),
            _ => Some(argument),
        })
    }

    /// The argument at a position, or the one that Python is given under a keyword.
    pub fn argument(self, position: usize, keyword: &str) -> Option<Node<'a>> {
        let has_keyword = |argument: &Node| {
            argument.kind() == "keyword_argument"
                && argument.first_child().map(Node::text) == Some(keyword)
        };
        let by_keyword = || self.list.children().find(has_keyword)?.field("value");
        self.arguments().nth(position).or_else(by_keyword)
    }

    /// Whether it calls `name`, which is `lines` for any receiver, `Files.lines` for that one, or
    /// `.lines` for none.
    pub fn is(self, name: &str) -> bool {
        match name.split_once('.') {
            Some((qualifier, name)) => self.name.text() == name && self.qualifier() == qualifier,
            None => self.name.text() == name,
        }
    }

    /// The last name in its receiver: `path` for both `os.path.join` and `require('path').join`.
    pub fn qualifier(self) -> &'a str {
        let Some(receiver) = self.receiver else {
            return "";
        };
        let required = Self::of(receiver)
            .filter(|call| call.is("require"))
            .and_then(|call| call.arguments().next());
        match required {
            Some(module) => module.unquoted().trim_start_matches("node:"),
            None => split(receiver).1.text(),
        }
    }
}

/// The two sides of `owner.member`, `owner->member` or `owner::member`.
pub fn member(node: Node) -> Option<(Node, Node)> {
    match node.kind() {
        "attribute"
        | "member_expression"
        | "field_access"
        | "field_expression"
        | "navigation_expression"
        | "qualified_identifier"
        | "scoped_identifier"
        | "scoped_type_identifier" => Some((node.first_child()?, node.children().last()?)),
        _ => None,
    }
}

/// The last name of a path such as `a.b.c` or `a::b::c`, and what that name belongs to.
pub fn split(node: Node) -> (Option<Node>, Node) {
    let mut owner = None;
    let mut name = node;
    // C++ nests such a path to the right.
    while let Some((left, right)) = member(name) {
        owner = Some(left).filter(|&left| left != right);
        name = right;
    }
    (owner, name)
}
