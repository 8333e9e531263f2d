//! Kotlin, on the JVM.
//!
//! `kotlinc` is a script that starts a JVM twice, and conda's works only in an activated
//! environment. So the compiler's jar is found, and run by the JDK that will run the program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use banrye_syntax::{Grammar, kotlin};

use super::jvm::{self, Build, ClassFile, Compiler, Library, Unit};
use super::{Facts, Installation, Language, Memory, Support, between};
use crate::build::{BuildError, Job};
use crate::form::Form;
use crate::program::Program;
use crate::remark::Remark;
use crate::toolchain::{Probe, Silence, Toolchain};

const MAIN: &str = "Main.kt";
const COMPILER_JAR: &str = "kotlin-compiler.jar";
const COMPILER_CLASS: &str = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";
/// Where the jars are, from the folder above `kotlinc`: in JetBrains' archive, Homebrew and conda.
const JAR_FOLDERS: [&str; 3] = ["lib", "libexec/lib", "libexec/kotlin/lib"];
/// Before Kotlin 1.8, the standard library was in three parts.
const STANDARD_JARS: [&str; 3] = [
    "kotlin-stdlib.jar",
    "kotlin-stdlib-jdk7.jar",
    "kotlin-stdlib-jdk8.jar",
];
/// The compiler's time goes to loading its classes, so they are not verified.
const COMPILER_JVM: [&str; 12] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-BytecodeVerificationRemote",
    "-Xms256m",
    "-Xmx1g",
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    // A new JDK would add warnings to the messages, about native code and about `Unsafe`.
    "-Dkotlin.colors.enabled=false",
    "--sun-misc-unsafe-memory-access=allow",
];
/// Lambdas become classes, which a warm host would otherwise spin again for each input.
const KOTLINC: [&str; 7] = [
    "-nowarn",
    "-no-reflect",
    "-Xlambdas=class",
    "-Xsam-conversions=class",
    "-Xstring-concat=inline",
    "-d",
    ".",
];
const IMPLIED_PACKAGES: [&str; 3] = ["java.util", "java.math", "kotlin.math"];
/// A star import of `java.util` would hide it.
const OWN_DEQUE: &str = "kotlin.collections.ArrayDeque";
const LIBRARY: Library = &[
    (
        "ListNode",
        include_str!("../../harness/supplied/ListNode.kt"),
    ),
    (
        "TreeNode",
        include_str!("../../harness/supplied/TreeNode.kt"),
    ),
];
const MAIN_DESCRIPTOR: &str = "([Ljava/lang/String;)V";

pub struct Kotlin;

impl Support for Kotlin {
    fn facts(&self) -> &Facts {
        &Facts {
            name: "Kotlin",
            extensions: &["kt"],
            grammar: Grammar::Kotlin,
            commands: &["kotlinc"],
            installation: Installation {
                debian: "sudo apt install default-jdk && sudo snap install --classic kotlin",
                macos: "brew install kotlin",
                windows: "https://kotlinlang.org/docs/command-line.html",
            },
            tiny_program: "fun main() = print(42)",
            footprint: 16,
            has_harness: true,
            has_sanitizers: false,
        }
    }

    fn locate(&self, found: PathBuf) -> PathBuf {
        compiler_beside(&found).unwrap_or(found)
    }

    fn probe(&self, probe: Probe) -> Result<Toolchain, Silence> {
        let (jar, lines) = if probe.path.ends_with(COMPILER_JAR) {
            let java = which::which("java").map_err(|_| Silence::Failed)?;
            let jar = probe.path.to_str().ok_or(Silence::Failed)?;
            let question = [&COMPILER_JVM[..], &["-cp", jar, COMPILER_CLASS, "-version"]];
            (jar.into(), probe.of(&java).ask(&question.concat())?)
        } else {
            // A shim leads to a JVM whose class path is a jar beside the compiler's.
            let lines = probe.ask(&["-J-XshowSettings:properties", "-version"])?;
            let preloader = jvm::property(&lines, "java.class.path").ok_or(Silence::Failed)?;
            (Path::new(preloader).with_file_name(COMPILER_JAR), lines)
        };
        let version = lines.iter().find_map(|it| between(it, "kotlinc-jvm ", " "));
        Ok(Toolchain {
            path: jar,
            version: version.ok_or(Silence::Failed)?.into(),
        })
    }

    fn build(&self, job: &Job) -> Result<Program, BuildError> {
        job.require_function([])?;
        let jdk = job.builder.toolchain(Language::Java, job.cancel)?;
        let imports = kotlin::add_imports(job.syntax, &implied_imports(job));
        let unit = Unit {
            file: MAIN,
            text: job.text([]),
            text_with_imports: job.text([imports]),
            package: kotlin::package(job.syntax),
        };
        let mut build = Build::of(job, jdk, &compiler(job.toolchain, jdk), &unit)?;
        let class = entry(job, &build.classes)?.name.clone();
        if let Some(conventions) = job.conventions() {
            build.remarks.extend(unit.package.map(|_| Remark::Package));
            let remark = match simple_name(&class) {
                "Solution" => conventions.remark_on_form(Form::Method),
                "MainKt" => conventions.remark_on_form(Form::Function),
                other => Some(Remark::ClassName(other.into(), "Solution")),
            };
            build.remarks.extend(remark);
        }
        Ok(build.into_program(job, &class)?)
    }

    fn memory(&self, megabytes: u64) -> Memory {
        jvm::memory(megabytes)
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        jvm::ran_out_of_memory(errors)
    }
}

fn compiler_beside(script: &Path) -> Option<PathBuf> {
    // On Windows, a canonical path has a prefix that a class path cannot have.
    let script = match cfg!(windows) {
        true => script.into(),
        false => script.canonicalize().ok()?,
    };
    let home = script.parent()?.parent()?;
    let jars = JAR_FOLDERS.map(|folder| home.join(folder).join(COMPILER_JAR));
    jars.into_iter().find(|jar| jar.exists())
}

fn compiler(kotlin: &Toolchain, jdk: &Toolchain) -> Compiler {
    let mut command: Vec<OsString> = vec![jvm::java_of(jdk).into()];
    command.extend(COMPILER_JVM.map(Into::into));
    command.extend(["-cp".into(), kotlin.path.clone().into()]);
    command.push(COMPILER_CLASS.into());
    command.extend(KOTLINC.map(Into::into));
    let jars = STANDARD_JARS.map(|jar| kotlin.path.with_file_name(jar));
    Compiler {
        command,
        jars: jars.into_iter().filter(|jar| jar.exists()).collect(),
        library: LIBRARY,
        unresolved,
    }
}

fn implied_imports(job: &Job) -> Vec<String> {
    let mut imports = Vec::from(IMPLIED_PACKAGES.map(|package| format!("{package}.*")));
    let has_chosen = |it: &str| it == "java.util.*" || it.ends_with(".ArrayDeque");
    if job.syntax.may_mention("ArrayDeque") && !kotlin::imports(job.syntax).any(has_chosen) {
        imports.push(OWN_DEQUE.into());
    }
    imports
}

/// Kotlin 2 quotes the name, and Kotlin 1 puts it after a colon.
fn unresolved(messages: &str) -> Vec<&str> {
    let lines = messages.lines();
    let rests = lines.filter_map(|line| line.split_once(": error: unresolved reference"));
    let names =
        rests.filter_map(|(_, rest)| rest.split([':', ' ', '\'']).find(|it| !it.is_empty()));
    names.collect()
}

/// The class that has the function or `main`: the judge's own if it can be, and else an outer one.
fn entry<'a>(job: &Job, classes: &'a [ClassFile]) -> Result<&'a ClassFile, BuildError> {
    let (name, descriptor, usual) = match &job.recipe.function {
        Some(function) => (function.name.as_str(), "", "Solution"),
        None => ("main", MAIN_DESCRIPTOR, "MainKt"),
    };
    let has_it = |class: &&ClassFile| {
        let mut methods = class.methods.iter();
        methods.any(|method| method.name == name && method.descriptor.starts_with(descriptor))
    };
    let rank = |class: &&ClassFile| (simple_name(&class.name) != usual, class.name.contains('$'));
    let found = classes.iter().filter(has_it).min_by_key(rank);
    found.ok_or_else(|| BuildError::NoFunction(name.into()))
}

/// The outermost class in a name such as `a.b.Solution$Companion`.
fn simple_name(class: &str) -> &str {
    let name = class.rsplit_once('.').map_or(class, |(_, name)| name);
    name.split_once('$').map_or(name, |(outer, _)| outer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unresolved_names_are_read_from_both_compilers() {
        let messages = "a.kt:1:2: error: unresolved reference 'Stack'.\n    Stack()\n\
            a.kt:3:4: error: unresolved reference: abs\na.kt:5:6: error: type mismatch";
        assert_eq!(unresolved(messages), ["Stack", "abs"]);
    }
}
