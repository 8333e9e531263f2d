//! Java.

mod layout;

use std::ffi::OsString;
use std::io;
use std::path::Path;

use banrye_syntax::{Grammar, Syntax, java};

use self::layout::Layout;
use super::{Facts, Installation, Memory, Support};
use crate::build::{BuildError, Files, Job, UTF8_LOCALE};
use crate::cache::Entry;
use crate::program::Program;
use crate::protocol::Command;
use crate::toolchain::{Probe, Silence, Toolchain, executable};

const HARNESS: [(&str, &str); 3] = [
    (
        "BanryeCall.java",
        include_str!("../../../harness/BanryeCall.java"),
    ),
    (
        "BanryeHost.java",
        include_str!("../../../harness/BanryeHost.java"),
    ),
    (
        "BanryeLoader.java",
        include_str!("../../../harness/BanryeLoader.java"),
    ),
];
/// Inline concatenation needs no classes to be spun at run time, which a warm host would do for
/// each input.
const JAVAC: [&str; 11] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-XDstringConcat=inline",
    "-d",
    ".",
    "-cp",
    ".",
];
const JAVA: [&str; 9] = [
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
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
/// What reaches past a class loader, so that one input's run could affect the next, or past
/// `System.in`. A name that ends in `*` stands for all that start so.
const NEEDS_A_PROCESS: [&str; 16] = [
    "FileDescriptor",
    "Runtime",
    "ProcessBuilder",
    "ProcessHandle",
    "setProperty",
    "setProperties",
    "setDefault*",
    "setSecurityManager",
    "console",
    "inheritedChannel",
    "Unsafe",
    "setDaemon",
    "ForkJoinPool",
    "parallel*",
    "CompletableFuture",
    "readln",
];
/// How the names of libraries begin. Any other package is misspelt, or a folder of the user's own.
const LIBRARIES: [&str; 3] = ["com.", "org.", "javafx."];

pub struct Java;

impl Support for Java {
    fn facts(&self) -> &Facts {
        &Facts {
            name: "Java",
            extensions: &["java"],
            grammar: Grammar::Java,
            commands: &["javac"],
            installation: Installation {
                debian: "sudo apt install default-jdk",
                macos: "brew install --cask temurin",
                windows: "winget install EclipseAdoptium.Temurin.21.JDK",
            },
            tiny_program: "public class Main { \
                public static void main(String[] a) { System.out.print(42); } }",
            footprint: 16,
            has_harness: true,
            has_sanitizers: false,
        }
    }

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        let question = [
            "-J-XshowSettings:properties",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-version",
        ];
        let settings = probe.ask(&question)?;
        let property = |name: &str| {
            let mut lines = settings.iter();
            lines
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
                .ok_or(Silence::Failed)
        };
        // Up to Java 8, the home is the `jre` folder inside the JDK.
        let homes = Path::new(property("java.home")?).ancestors().take(2);
        let javac = homes
            .map(|home| home.join("bin").join(executable("javac")))
            .find(|javac| javac.exists());
        Ok(Toolchain {
            path: javac.unwrap_or_else(|| probe.path.into()),
            version: property("java.version")?.into(),
        })
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        job.require_function([])?;
        let function = job.recipe.function.as_ref();
        let (method, wanted) = match function {
            Some(function) => (function.name.as_str(), Some("Solution")),
            None => ("main", job.habits().main_class),
        };
        let layout = Layout::of(job.syntax, method, wanted);
        let (own, harness) = compile(job, &layout.file, &job.text(layout.edits))?;
        let class = (layout.entry).ok_or_else(|| BuildError::NoFunction(method.into()))?;

        let main: Vec<OsString> = match function {
            Some(function) => {
                let parameters = function.arguments.len().to_string();
                ["BanryeCall", &class, method, &parameters]
                    .map(Into::into)
                    .into()
            }
            None => vec![class.into()],
        };
        let in_host = [&["BanryeHost".into(), own.folder.clone().into()], &main[..]].concat();
        // The host loads classes of the unnamed package only, and enters them in the classic way.
        let can_enter = function.is_some() || java::has_classic_main(job.syntax);
        let can_host = can_enter && !layout.is_in_package && can_share_a_process(job.syntax);
        Ok(Program {
            command: java(job, &[], job.megabytes, &[&own, &harness], main)?,
            // A fresh JVM's old generation is two thirds of its heap, and a host must have no more.
            host: can_host
                .then(|| java(job, &FOR_HOST, job.megabytes / 2, &[&harness], in_host))
                .transpose()?,
            tokens: function.cloned(),
            alias: Some((own.folder.join(&layout.file), job.name())),
            remarks: layout.remarks,
            _entries: vec![own, harness],
            ..Program::default()
        })
    }

    /// It is held to its heap. A collector that is in no hurry is not the program's fault.
    fn memory(&self, megabytes: u64) -> Memory {
        Memory {
            resident: megabytes + 1024,
            stack: 8,
        }
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        errors.contains("java.lang.OutOfMemoryError")
    }
}

/// Compiles a source and the harness, side by side.
fn compile(job: &Job, file: &str, text: &str) -> Result<(Entry, Entry), BuildError> {
    let (own, harness) = std::thread::scope(|scope| {
        let harness = scope.spawn(|| javac(job, &HARNESS));
        let own = javac(job, &[(file, text)]);
        (own, harness.join().expect("building does not panic"))
    });
    let own = own.map_err(|error| error.or_missing_package(missing_library))?;
    Ok((own, harness.map_err(BuildError::in_own_code)?))
}

fn missing_library(messages: &str) -> Option<String> {
    let package = |line| super::between(line, ": error: package ", " does not exist");
    let is_library = |package: &&str| LIBRARIES.iter().any(|start| package.starts_with(start));
    let mut packages = messages.lines().filter_map(package);
    packages.find(is_library).map(Into::into)
}

fn can_share_a_process(syntax: &Syntax) -> bool {
    let is_risky = |name: &str| {
        NEEDS_A_PROCESS
            .iter()
            .any(|risk| match risk.strip_suffix('*') {
                Some(start) => name.starts_with(start),
                None => name == *risk,
            })
    };
    syntax.is_understood() && !syntax.names().any(is_risky) && !syntax.text().contains("/dev/")
}

fn javac(job: &Job, files: Files) -> Result<Entry, BuildError> {
    let arguments: Vec<&str> = JAVAC
        .into_iter()
        .chain(files.iter().map(|&(name, _)| name))
        .collect();
    job.cached(files, &arguments)
}

fn java(
    job: &Job,
    options: &[&str],
    megabytes: u64,
    classes: &[&Entry],
    main: Vec<OsString>,
) -> io::Result<Command> {
    let class_path = std::env::join_paths(classes.iter().map(|entry| &entry.folder))
        .map_err(io::Error::other)?;
    let mut words: Vec<OsString> =
        vec![job.toolchain.path.with_file_name(executable("java")).into()];
    words.extend(JAVA.iter().chain(options).map(Into::into));
    words.extend([format!("-Xmx{megabytes}m").into(), "-cp".into(), class_path]);
    words.extend(main);
    Ok(Command::new(words).with(UTF8_LOCALE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_library_can_be_missing() {
        let missing = |name| missing_library(&format!("a:1: error: package {name} does not exist"));
        assert_eq!(missing("javafx.util").as_deref(), Some("javafx.util"));
        assert_eq!(
            ["java.utl", "system", "day1"].map(missing),
            [None, None, None]
        );
    }
}
