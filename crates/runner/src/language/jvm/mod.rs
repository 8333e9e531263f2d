//! What Java and Kotlin share: the JVM, its harness and its warm host.

mod class_file;
mod compile;
mod hosting;

use std::ffi::OsString;
use std::path::PathBuf;
use std::{io, thread};

use banrye_text::signature::{Kind, Signature, Type};

pub use self::class_file::ClassFile;
pub use self::compile::{Compiler, Library, Unit};
use super::{Memory, harness_files};
use crate::build::{BuildError, Files, Job, UTF8_LOCALE};
use crate::cache::Entry;
use crate::program::Program;
use crate::protocol::Command;
use crate::remark::Remark;
use crate::toolchain::{Toolchain, executable};

const HARNESS: Files = harness_files!(
    "BanryeCall.java",
    "BanryeHost.java",
    "BanryeLauncher.java",
    "BanryeLoader.java",
    "BanryeNodes.java",
    "BanryeReader.java",
    "BanryeType.java",
    "BanryeWriter.java"
);
/// Inline concatenation needs no classes to be spun at run time, which a warm host would do for
/// each input. The messages are read, so they must be in English.
pub const JAVAC: [&str; 12] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-J-Duser.language=en",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-XDstringConcat=inline",
    "-d",
    ".",
    "-cp",
    ".",
];
const JAVA: [&str; 10] = [
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    // The JVM must write nothing of its own outside the scratch folder, or to standard output.
    "-XX:-UsePerfData",
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
];
/// A host runs briefly on each input, so it must start fast and need not reach top speed. Its
/// frames differ from a fresh JVM's, so it leaves a deep recursion to one.
const FOR_HOST: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-Xmn32m",
    "-Xverify:none",
    "-Xss64m",
];

/// A source that has been compiled, and all that is needed to run it.
pub struct Build {
    java: PathBuf,
    own: Entry,
    harness: Entry,
    /// The jars of the language's standard library.
    jars: Vec<PathBuf>,
    /// The source's name in stack traces.
    file: String,
    pub classes: Vec<ClassFile>,
    pub remarks: Vec<Remark>,
}

impl Build {
    /// Compiles a source and the harness, side by side.
    pub fn of(
        job: &Job,
        jdk: &Toolchain,
        compiler: &Compiler,
        unit: &Unit,
    ) -> Result<Self, BuildError> {
        let (own, harness) = thread::scope(|scope| {
            let compile = || compile_harness(job, jdk);
            let beside = thread::Builder::new().spawn_scoped(scope, compile);
            let own = compiler.compile(job, unit);
            match beside {
                Ok(thread) => (own, thread.join().expect("building does not panic")),
                Err(_) => (own, compile()),
            }
        });
        let (own, remark) = own?;
        Ok(Self {
            java: java_of(jdk),
            classes: ClassFile::all_in(&own.folder)?,
            own,
            harness: harness.map_err(BuildError::in_own_code)?,
            jars: compiler.jars.clone(),
            file: unit.file.into(),
            remarks: Vec::from_iter(remark),
        })
    }

    /// The program that is entered by the class of this name.
    pub fn into_program(self, job: &Job, class: &str) -> io::Result<Program> {
        let function = job.recipe.function.as_ref();
        let main = match function {
            Some(function) => call(class, function),
            None => vec![class.into()],
        };
        let own = &self.own.folder;
        let in_host = [&["BanryeHost".into(), own.into()], &main[..]].concat();
        // A fresh JVM's old generation is two thirds of its heap, and a host must have no more.
        let host = self.command(&FOR_HOST, job.megabytes / 2, None, in_host)?;
        Ok(Program {
            command: self.command(&[], job.megabytes, Some(own), main)?,
            host: hosting::can_share_a_process(&self.classes).then_some(host),
            tokens: function.cloned(),
            alias: Some((own.join(&self.file), job.name())),
            remarks: self.remarks,
            _entries: vec![self.own, self.harness],
            ..Program::default()
        })
    }

    fn command(
        &self,
        options: &[&str],
        megabytes: u64,
        own: Option<&PathBuf>,
        main: Vec<OsString>,
    ) -> io::Result<Command> {
        let places = own.into_iter().chain([&self.harness.folder]);
        let class_path = std::env::join_paths(places.chain(&self.jars));
        let mut words: Vec<OsString> = vec![self.java.clone().into()];
        words.extend(JAVA.iter().chain(options).map(Into::into));
        words.push(format!("-Xmx{megabytes}m").into());
        words.extend(["-cp".into(), class_path.map_err(io::Error::other)?]);
        words.extend(main);
        Ok(Command::new(words).with(UTF8_LOCALE))
    }
}

/// The `java` beside a `javac`.
pub fn java_of(jdk: &Toolchain) -> PathBuf {
    jdk.path.with_file_name(executable("java"))
}

/// A program is held to its heap. A collector that is in no hurry is not the program's fault.
pub fn memory(megabytes: u64) -> Memory {
    Memory {
        resident: megabytes + 1024,
        stack: 8,
    }
}

pub fn ran_out_of_memory(errors: &str) -> bool {
    errors.contains("java.lang.OutOfMemoryError")
}

/// A property, among the lines that `-XshowSettings:properties` prints.
pub fn property<'a>(settings: &'a [String], name: &str) -> Option<&'a str> {
    let mut lines = settings.iter();
    lines.find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

fn compile_harness(job: &Job, jdk: &Toolchain) -> Result<Entry, BuildError> {
    let names = HARNESS.iter().map(|&(name, _)| name);
    let arguments = Vec::from_iter(JAVAC.into_iter().chain(names));
    let in_java = Job {
        toolchain: jdk,
        ..*job
    };
    in_java.cached(HARNESS, &arguments)
}

/// The command line of `BanryeCall`.
fn call(class: &str, function: &Signature) -> Vec<OsString> {
    let changed = function.changed_argument();
    let changed = changed.map_or("-1".into(), |position| position.to_string());
    let parameters = function.arguments.iter().map(|&(_, of_type)| of_type);
    let types = [function.answer()].into_iter().chain(parameters);
    let words = ["BanryeCall", class, &function.name, &changed].map(Into::into);
    words.into_iter().chain(types.map(spelled)).collect()
}

fn spelled(of_type: Type) -> OsString {
    let kind = match of_type.kind {
        Kind::Int => "int",
        Kind::Long => "long",
        Kind::Double => "double",
        Kind::Bool => "boolean",
        Kind::String => "String",
        Kind::Char => "char",
        Kind::ListNode => "ListNode",
        Kind::TreeNode => "TreeNode",
        Kind::Void => "void",
    };
    format!("{kind}{}", "[]".repeat(of_type.dimensions)).into()
}
