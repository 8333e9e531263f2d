//! A tree of values as the text that a program reads.

use banrye_text::signature::Type;

use crate::forms::tree;
use crate::model::{Block, End, Function, Item, Layout, List, Node, Shape, Source};
use crate::value::Value;
use crate::written::{self, Written, written};

impl Shape {
    /// The input in its one canonical form: single spaces and line feeds, or a JSON object of arguments.
    pub fn print(&self, input: &Value) -> String {
        let mut printer = Printer::new(self);
        match &self.function {
            None => printer.block(&self.root, input),
            Some(function) => printer.arguments(function, input, ["{", "}\n"], |name| {
                format!("\"{name}\": ")
            }),
        }
        printer.finish()
    }

    /// A function's input as a call, such as `solution(3, [1, 2])`.
    pub fn print_call(&self, input: &Value) -> Option<String> {
        let function = self.function.as_ref()?;
        let mut printer = Printer::new(self);
        printer.put(&function.signature.name);
        printer.arguments(function, input, ["(", ")\n"], |_| String::new());
        Some(printer.finish())
    }

    /// Whether a reader would take this element of a list for the list's sentinel.
    pub(crate) fn looks_like_end(&self, list: &List, element: &Value) -> bool {
        let End::Sentinel(sentinel) = &list.end else {
            return false;
        };
        let mut printer = Printer::new(self);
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
    /// What is written before the next field, if that is not empty. It is None before a first field.
    gap: Option<&'a str>,
}

impl<'a> Printer<'a> {
    fn new(shape: &'a Shape) -> Self {
        Self {
            shape,
            out: Vec::new(),
            gap: None,
        }
    }

    fn finish(self) -> String {
        String::from_utf8(self.out).expect("only whole strings were written")
    }

    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}

/// Standard input.
impl<'a> Printer<'a> {
    fn space(&mut self) {
        if self.out.last().is_some_and(|last| !b" \n".contains(last)) {
            self.out.push(b' ');
        }
    }

    fn end_line(&mut self) {
        self.out.pop_if(|last| *last == b' ');
        self.out.push(b'\n');
    }

    fn block(&mut self, block: &'a Block, value: &Value) {
        for (item, value) in block.items.iter().zip(value.items()) {
            if !item.is_glued {
                self.space();
            }
            self.node(&item.node, value);
            if item.ends_line {
                self.end_line();
            }
        }
    }

    fn node(&mut self, node: &'a Node, value: &Value) {
        match node {
            Node::Scalar(slot) => self.shape.variables[*slot].write(&mut self.out, value.number()),
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => self.block(self.shape.alternative(choices, value), value),
            Node::List(list) if list.is_joined() => {
                self.gap = None;
                self.field(node, value);
            }
            Node::List(list) => self.list(list, value),
        }
    }

    fn list(&mut self, list: &'a List, value: &Value) {
        let has_rows = list.layout == Layout::Lines
            && matches!(&list.element, Node::List(row) if row.layout != Layout::Lines);
        for element in value.items() {
            if list.layout == Layout::Spaced {
                self.space();
            }
            self.node(&list.element, element);
            if has_rows {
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
}

/// The fields of one string or word.
impl<'a> Printer<'a> {
    fn fields(&mut self, items: &'a [Item], values: &[Value]) {
        for (position, (item, value)) in items.iter().zip(values).enumerate() {
            self.leave(item.gap(), position);
            self.field(&item.node, value);
        }
    }

    fn leave(&mut self, gap: &'a str, position: usize) {
        if position > 0 && self.gap == Some("") {
            self.gap = Some(gap);
        }
    }

    fn field(&mut self, node: &'a Node, value: &Value) {
        match node {
            &Node::Scalar(slot) => {
                let gap = self.gap.replace("");
                self.put(gap.unwrap_or_default());
                self.shape.variables[slot].write(&mut self.out, value.number());
            }
            Node::Block(block) => self.fields(&block.items, value.items()),
            Node::Choice(choices) => {
                self.fields(&self.shape.alternative(choices, value).items, value.items())
            }
            Node::List(list) => {
                for (position, element) in value.items().iter().enumerate() {
                    self.leave(list.separator(), position);
                    self.field(&list.element, element);
                }
            }
        }
    }
}

/// A function's arguments.
impl<'a> Printer<'a> {
    fn arguments(
        &mut self,
        function: &Function,
        input: &Value,
        ends: [&str; 2],
        key: impl Fn(&str) -> String,
    ) {
        self.sequence(
            ends,
            function.signature.arguments.iter().enumerate(),
            |printer, (argument, (name, of_type))| {
                let item = function
                    .sources
                    .iter()
                    .position(|&source| source == Source::Argument(argument));
                let item = item.expect("the parser has found every argument");
                printer.put(&key(name));
                printer.literal(
                    &printer.shape.root.items[item].node,
                    &input.items()[item],
                    written::as_arrays(*of_type),
                );
            },
        );
    }

    fn literal(&mut self, node: &'a Node, value: &Value, of_type: Type) {
        let inner = written::inner(of_type);
        match written(node, of_type).expect("the parser has checked every type") {
            Written::Bare(_) => self.node(node, value),
            Written::Text => self.quoted(|printer| printer.field(node, value)),
            Written::Only(block) => self.literal(&block.items[0].node, &value.items()[0], of_type),
            Written::Row(block) => self.row(block, value, inner),
            Written::Choice(choices) => {
                self.row(self.shape.alternative(choices, value), value, inner)
            }
            Written::Array(list) => self.array(value.items(), |printer, element| {
                printer.literal(&list.element, element, inner)
            }),
            Written::Levels(list) => self.array(
                tree::level_order(value.items()),
                |printer, node| match node {
                    Some(value) => printer.shape.variables[list.element.head()]
                        .write(&mut printer.out, value.number()),
                    None => printer.put("null"),
                },
            ),
        }
    }

    fn row(&mut self, block: &'a Block, value: &Value, of_type: Type) {
        let mut rest = value.items();
        self.array(block.groups(), |printer, group| {
            match (group, rest.split_off(..group.len()).unwrap_or_default()) {
                ([item], [value]) => printer.literal(&item.node, value, of_type),
                (items, values) => printer.quoted(|printer| printer.fields(items, values)),
            }
        });
    }

    fn array<T>(&mut self, elements: impl IntoIterator<Item = T>, write: impl FnMut(&mut Self, T)) {
        self.sequence(["[", "]"], elements, write);
    }

    fn sequence<T>(
        &mut self,
        ends: [&str; 2],
        elements: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.put(ends[0]);
        for (position, element) in elements.into_iter().enumerate() {
            self.put(if position > 0 { ", " } else { "" });
            write(self, element);
        }
        self.put(ends[1]);
    }

    /// The parser allows no control characters in words and alphabets, so two escapes are enough for JSON.
    fn quoted(&mut self, write: impl FnOnce(&mut Self)) {
        self.put("\"");
        let start = self.out.len();
        self.gap = None;
        write(self);
        let escape = |byte: u8| match byte {
            b'"' | b'\\' => Some(byte),
            b'\n' => Some(b'n'),
            b'\t' => Some(b't'),
            _ => None,
        };
        if self.out[start..].iter().any(|&byte| escape(byte).is_some()) {
            for byte in self.out.split_off(start) {
                match escape(byte) {
                    Some(letter) => self.out.extend([b'\\', letter]),
                    None => self.out.push(byte),
                }
            }
        }
        self.put("\"");
    }
}
