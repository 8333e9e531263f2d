//! A tree of values as the text that a program reads.

use banrye_text::signature::Kind;

use crate::model::{Block, End, Function, Layout, List, Node, Shape, Source, Spelling};
use crate::value::Value;

impl Shape {
    /// The input in its one canonical form: single spaces and line feeds, or a JSON object of arguments.
    pub fn print(&self, input: &Value) -> String {
        let mut printer = Printer {
            shape: self,
            out: Vec::new(),
        };
        match &self.function {
            None => printer.block(&self.root, input),
            Some(function) => {
                printer.arguments(function, input, ["{", "}\n"], |name| {
                    format!("\"{name}\": ")
                });
            }
        }
        printer.finish()
    }

    /// A function's input as a call, such as `solution(3, [1, 2])`.
    pub fn print_call(&self, input: &Value) -> Option<String> {
        let function = self.function.as_ref()?;
        let mut printer = Printer {
            shape: self,
            out: function.signature.name.clone().into_bytes(),
        };
        printer.arguments(function, input, ["(", ")\n"], |_| String::new());
        Some(printer.finish())
    }

    /// Whether a reader would take this element of a list for the list's sentinel.
    pub(crate) fn looks_like_end(&self, list: &List, element: &Value) -> bool {
        let End::Sentinel(sentinel) = &list.end else {
            return false;
        };
        let mut printer = Printer {
            shape: self,
            out: Vec::new(),
        };
        printer.node(&list.element, element);
        printer.out.split(|&byte| byte == b'\n').next() == Some(sentinel.as_bytes())
    }

    /// The alternative that a value belongs to.
    pub(crate) fn alternative<'a>(&self, choices: &'a [Block], value: &Value) -> &'a Block {
        let tag = Some(i128::from(value.items()[0].number()));
        let chosen = choices
            .iter()
            .find(|choice| self.variables[choice.tag()].low.value.constant() == tag);
        chosen.expect("a value is built from one of its alternatives")
    }
}

struct Printer<'a> {
    shape: &'a Shape,
    out: Vec<u8>,
}

impl Printer<'_> {
    fn finish(self) -> String {
        String::from_utf8(self.out).expect("only whole strings were written")
    }

    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    fn space(&mut self) {
        if self.out.last().is_some_and(|last| !b" \n".contains(last)) {
            self.out.push(b' ');
        }
    }

    fn end_line(&mut self) {
        self.out.pop_if(|last| *last == b' ');
        self.out.push(b'\n');
    }

    fn block(&mut self, block: &Block, value: &Value) {
        for (item, value) in block.items.iter().zip(value.items()) {
            self.space();
            self.node(&item.node, value);
            if item.ends_line {
                self.end_line();
            }
        }
    }

    fn node(&mut self, node: &Node, value: &Value) {
        match node {
            Node::Scalar(slot) => self.shape.variables[*slot].write(&mut self.out, value.number()),
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => self.block(self.shape.alternative(choices, value), value),
            Node::List(list) => self.list(list, value),
        }
    }

    fn list(&mut self, list: &List, value: &Value) {
        for element in value.items() {
            if list.layout == Layout::Spaced {
                self.space();
            }
            self.node(&list.element, element);
            if list.layout == Layout::Lines && matches!(list.element, Node::List(_)) {
                self.end_line();
            }
        }
        if let End::Sentinel(sentinel) = &list.end {
            self.space();
            self.put(sentinel);
            if list.layout == Layout::Lines {
                self.end_line();
            }
        }
    }

    fn arguments(
        &mut self,
        function: &Function,
        input: &Value,
        ends: [&str; 2],
        key: impl Fn(&str) -> String,
    ) {
        self.put(ends[0]);
        for (argument, (name, of_type)) in function.signature.arguments.iter().enumerate() {
            let item = function
                .sources
                .iter()
                .position(|&source| source == Source::Argument(argument));
            let item = item.expect("the parser has found every argument");
            self.put(if argument > 0 { ", " } else { "" });
            self.put(&key(name));
            self.literal(
                &self.shape.root.items[item].node,
                &input.items()[item],
                of_type.kind,
            );
        }
        self.put(ends[1]);
    }

    fn literal(&mut self, node: &Node, value: &Value, kind: Kind) {
        match node {
            Node::Scalar(slot) => match &self.shape.variables[*slot].spelling {
                Spelling::Words(words) if kind == Kind::String => {
                    self.quote(&words[value.number() as usize])
                }
                _ => self.node(node, value),
            },
            Node::List(list) if list.is_string() => {
                let mut plain = Printer {
                    shape: self.shape,
                    out: Vec::new(),
                };
                plain.list(list, value);
                self.quote(&plain.finish());
            }
            Node::List(list) => self.array(std::iter::repeat(&list.element), value, kind),
            Node::Block(block) => {
                self.array(block.items.iter().map(|item| &item.node), value, kind)
            }
            Node::Choice(choices) => {
                let items = &self.shape.alternative(choices, value).items;
                self.array(items.iter().map(|item| &item.node), value, kind);
            }
        }
    }

    fn array<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>, value: &Value, kind: Kind) {
        self.put("[");
        for (position, (node, element)) in nodes.zip(value.items()).enumerate() {
            self.put(if position > 0 { ", " } else { "" });
            self.literal(node, element, kind);
        }
        self.put("]");
    }

    /// The parser allows no control characters in words and alphabets, so two escapes are enough for JSON.
    fn quote(&mut self, text: &str) {
        self.put(&format!(
            "\"{}\"",
            text.replace('\\', "\\\\").replace('"', "\\\"")
        ));
    }
}
