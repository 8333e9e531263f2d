//! The calls that open a file, in each language.

use std::collections::HashMap;

use super::flow::{Flow, Form, WIDEST};
use super::paths::{Evaluator, PYTHON_PATH};
use crate::call::{self, Call};
use crate::grammar::Grammar;
use crate::scopes::{self, Source, Variable};
use crate::tree::{Node, Syntax};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Read,
    Write,
}

/// A place where a file is opened.
pub struct Opening<'a> {
    pub path: Node<'a>,
    pub direction: Direction,
    /// How to write a path there, with `{}` for a literal.
    pub spelling: &'static str,
}

/// Functions that open a file in the same way.
struct Openers {
    /// The names, between spaces. Each is written as `Call::is` takes it.
    names: &'static str,
    path: Place,
    access: Access,
}

#[derive(Clone, Copy)]
enum Place {
    /// The first argument, which may be a string.
    Argument,
    /// The first argument, if it is an object that is spelled so. A string there is only text.
    Object(&'static str),
    /// The receiver, if it is an object that is spelled so.
    Receiver(&'static str),
}

#[derive(Clone, Copy)]
enum Access {
    Always(Direction),
    /// As the argument at this position says. Without one, the file is read.
    Mode(usize),
    /// As the receiver says, which is Rust's `OpenOptions`.
    Options,
}

/// The names that start Rust's options for opening a file.
const OPTIONS: [&str; 2] = ["OpenOptions", "options"];
const WRITING_FLAGS: [&str; 5] = ["out", "app", "O_WRONLY", "write", "append"];

const READS: Access = Access::Always(Direction::Read);
const WRITES: Access = Access::Always(Direction::Write);
const JAVA_FILE: Place = Place::Object("new java.io.File({})");
const JAVA_PATH: Place = Place::Object("java.nio.file.Paths.get({})");
const KOTLIN_FILE: &str = "java.io.File({})";
const OF_FILE: Place = Place::Receiver(KOTLIN_FILE);
const OF_PATH: Place = Place::Receiver(PYTHON_PATH);

#[rustfmt::skip]
fn openers(grammar: Grammar) -> &'static [Openers] {
    use {Access::*, Place::*};
    match grammar {
        Grammar::C | Grammar::Cpp => &[
            Openers { names: "fopen freopen .open fstream", path: Argument, access: Mode(1) },
            Openers { names: "ifstream", path: Argument, access: READS },
            Openers { names: "ofstream", path: Argument, access: WRITES },
        ],
        Grammar::Java => &[
            Openers { names: "FileInputStream FileReader", path: Argument, access: READS },
            Openers { names: "FileOutputStream FileWriter", path: Argument, access: WRITES },
            Openers { names: "PrintStream PrintWriter", path: Argument, access: WRITES },
            Openers { names: "RandomAccessFile", path: Argument, access: Mode(1) },
            Openers { names: "Scanner", path: JAVA_FILE, access: READS },
            Openers { names: "newBufferedReader newInputStream", path: JAVA_PATH, access: READS },
            Openers { names: "readAllBytes readAllLines", path: JAVA_PATH, access: READS },
            Openers { names: "Files.lines Files.readString", path: JAVA_PATH, access: READS },
            Openers { names: "newBufferedWriter newOutputStream", path: JAVA_PATH, access: WRITES },
            Openers { names: "Files.write Files.writeString", path: JAVA_PATH, access: WRITES },
        ],
        Grammar::Kotlin => &[
            Openers { names: "FileInputStream FileReader", path: Argument, access: READS },
            Openers { names: "FileOutputStream FileWriter", path: Argument, access: WRITES },
            Openers { names: "PrintStream PrintWriter", path: Argument, access: WRITES },
            Openers { names: "Scanner", path: Object(KOTLIN_FILE), access: READS },
            Openers { names: "bufferedReader reader inputStream", path: OF_FILE, access: READS },
            Openers { names: "readLines readText readBytes", path: OF_FILE, access: READS },
            Openers { names: "bufferedWriter printWriter writer", path: OF_FILE, access: WRITES },
            Openers { names: "outputStream writeText appendText", path: OF_FILE, access: WRITES },
        ],
        Grammar::Python => &[
            Openers { names: ".open io.open os.open codecs.open", path: Argument, access: Mode(1) },
            Openers { names: "builtins.open FileIO", path: Argument, access: Mode(1) },
            Openers { names: "fileinput.input loadtxt", path: Argument, access: READS },
            Openers { names: "open", path: OF_PATH, access: Mode(0) },
            Openers { names: "read_text read_bytes", path: OF_PATH, access: READS },
            Openers { names: "write_text write_bytes", path: OF_PATH, access: WRITES },
        ],
        Grammar::JavaScript => &[
            Openers { names: "readFileSync readFile", path: Argument, access: READS },
            Openers { names: "createReadStream", path: Argument, access: READS },
            Openers { names: "writeFileSync writeFile", path: Argument, access: WRITES },
            Openers { names: "appendFileSync createWriteStream", path: Argument, access: WRITES },
            Openers { names: "openSync fs.open promises.open", path: Argument, access: Mode(1) },
        ],
        Grammar::Rust => &[
            Openers { names: "File.open fs.read", path: Argument, access: READS },
            Openers { names: "fs.read_to_string .read_to_string", path: Argument, access: READS },
            Openers { names: "File.create fs.write", path: Argument, access: WRITES },
            Openers { names: "open", path: Argument, access: Options },
        ],
    }
}

/// Every place where a source opens a file, in the order of the text.
pub fn openings<'a>(syntax: &'a Syntax, flow: &Flow<'a>) -> Vec<Opening<'a>> {
    let mut finder = Finder {
        flow,
        streams: HashMap::new(),
    };
    let opening = |node: Node<'a>| match Call::of(node) {
        Some(call) => finder.of_call(call),
        None if node.role() == "declarator" => finder.of_declarator(node),
        None => None,
    };
    syntax.nodes().filter_map(opening).collect()
}

struct Finder<'a, 'f> {
    flow: &'f Flow<'a>,
    /// The file streams of C++ that have been declared so far, by name.
    streams: HashMap<&'a str, Access>,
}

impl<'a> Finder<'a, '_> {
    fn of_call(&self, call: Call<'a>) -> Option<Opening<'a>> {
        let stream = call
            .receiver
            .and_then(|it| self.streams.get(call::split(it).1.text()));
        if let Some(&access) = stream.filter(|_| call.is("open")) {
            return self.opening(call, Place::Argument, access);
        }
        let name = self.library_name(call)?;
        let call = call.renamed(name);
        let openers = openers(name.grammar())
            .iter()
            .find(|openers| openers.names.split(' ').any(|name| call.is(name)))?;
        self.opening(call, openers.path, openers.access)
    }

    /// The name of the library's function that a call reaches, through an alias if there is one.
    /// None if it reaches something of the source's own.
    fn library_name(&self, call: Call<'a>) -> Option<Node<'a>> {
        if call.receiver.is_some() {
            let is_module = matches!(call.qualifier(), "fs" | "io" | "os" | "std");
            let is_path_method = call.name.grammar() == Grammar::Python;
            let is_library = is_module || is_path_method || self.flow.definitions(call).is_empty();
            return is_library.then_some(call.name);
        }
        let scopes = &self.flow.scopes;
        match scopes.sources(scopes.variable(call.name)).first() {
            None | Some(Source::Import | Source::Unknown) => Some(call.name),
            Some(&Source::Expression(alias)) => Some(call::split(alias).1),
            Some(_) => None,
        }
    }

    /// C++ opens a stream where it declares it, as in `ifstream in("a.txt")`.
    fn of_declarator(&mut self, declarator: Node<'a>) -> Option<Opening<'a>> {
        let class = call::split(declarator.parent().field("type")?).1.text();
        let access = match class {
            "ifstream" => READS,
            "ofstream" => WRITES,
            "fstream" => Access::Mode(1),
            _ => return None,
        };
        if !self.flow.scopes.sources(Variable::global(class)).is_empty() {
            return None;
        }
        let name = scopes::declared_name(declarator)?;
        self.streams.insert(name.text(), access);
        // The grammar takes `in(name)` for a function, whose parameter has the type `name`.
        let list = declarator.field("value").or(declarator.field("parameters"));
        let list = list.filter(|list| list.kind().ends_with("_list"))?;
        self.opening(Call::new(name, list), Place::Argument, access)
    }

    fn opening(&self, call: Call<'a>, place: Place, access: Access) -> Option<Opening<'a>> {
        let is_object = |node: &Node<'a>| {
            let paths = Evaluator::new(self.flow).paths(*node);
            paths.iter().any(|path| path.form == Form::Object)
        };
        let (path, spelling) = match place {
            Place::Argument => (call.argument(0, "file")?, "{}"),
            Place::Object(spelling) => (call.arguments().next().filter(is_object)?, spelling),
            Place::Receiver(spelling) => (call.receiver.filter(is_object)?, spelling),
        };
        let direction = match access {
            Access::Always(direction) => direction,
            Access::Mode(position) => self.direction(call.argument(position, "mode")),
            Access::Options => {
                let options = call.receiver.filter(|it| has_token(*it, &OPTIONS))?;
                self.direction(Some(options))
            }
        };
        Some(Opening {
            path,
            direction,
            spelling,
        })
    }

    /// What a mode such as `"w"` or `ios::out` says.
    fn direction(&self, mode: Option<Node<'a>>) -> Direction {
        let writes = |mode: Node<'a>| {
            let values = Evaluator::new(self.flow).paths(mode);
            has_token(mode, &WRITING_FLAGS) || values.iter().any(|it| it.text.contains(['w', 'a']))
        };
        match mode.is_some_and(writes) {
            true => Direction::Write,
            false => Direction::Read,
        }
    }
}

fn has_token(node: Node, words: &[&str]) -> bool {
    let mut start = node.descendants().take(2 * WIDEST);
    start.any(|it| it.is_name() && words.contains(&it.text()))
}
