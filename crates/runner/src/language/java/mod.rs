//! Java.

mod layout;

use std::path::Path;

use banrye_syntax::{Grammar, java};

use self::layout::Layout;
use super::jvm::{self, Build, Compiler, Library, Unit};
use super::{Facts, Installation, Memory, Support, between};
use crate::build::{BuildError, Job};
use crate::program::Program;
use crate::toolchain::{Probe, Silence, Toolchain, executable};

/// How the names of libraries begin. Any other package is misspelt, or a folder of the user's own.
const LIBRARIES: [&str; 3] = ["com.", "org.", "javafx."];
const IMPLIED_PACKAGES: [&str; 8] = [
    "java.io",
    "java.math",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
];
const LIBRARY: Library = &[
    (
        "ListNode",
        include_str!("../../../harness/supplied/ListNode.java"),
    ),
    (
        "TreeNode",
        include_str!("../../../harness/supplied/TreeNode.java"),
    ),
    ("Pair", include_str!("../../../harness/supplied/Pair.java")),
];

const VARIANT: &str = include_str!("../../../harness/supplied/BanryeVariant.java");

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
        let settings = probe.ask(&[
            "-J-XshowSettings:properties",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-version",
        ])?;
        let property = |name| jvm::property(&settings, name).ok_or(Silence::Failed);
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
        let (method, wanted) = match &job.recipe.function {
            Some(function) => (function.name.as_str(), Some("Solution")),
            None => ("main", job.habits().main_class),
        };
        let layout = Layout::of(job.syntax, method, wanted);
        let edits = || layout.edits.iter().cloned();
        let imports = java::import_packages(job.syntax, &IMPLIED_PACKAGES);
        let (epilogue, flags) = match job.has_variants() {
            true => (["\n", VARIANT].concat(), &["-Xmaxerrs", "9999"][..]),
            false => Default::default(),
        };
        let unit = Unit {
            file: &layout.file,
            text: job.text(edits()) + &epilogue,
            text_with_imports: job.text(edits().chain([imports])) + &epilogue,
            package: layout.package,
        };
        let compiler = Compiler {
            command: job.toolchain.command(&[&jvm::JAVAC, flags].concat()),
            jars: Vec::new(),
            library: LIBRARY,
            unresolved,
        };
        let mut build = Build::of(job, job.toolchain, &compiler, &unit)
            .map_err(|error| error.or_missing_package(missing_library))?;
        build.remarks.extend(layout.remarks);
        let class = (layout.entry).ok_or_else(|| BuildError::NoFunction(method.into()))?;
        Ok(build.into_program(job, &class)?)
    }

    fn memory(&self, megabytes: u64) -> Memory {
        jvm::memory(megabytes)
    }

    fn ran_out_of_memory(&self, errors: &str) -> bool {
        jvm::ran_out_of_memory(errors)
    }
}

/// `javac` takes the `Arrays` of `Arrays.sort` for a variable, and the `Map` of `Map.Entry` for a
/// package.
fn unresolved(messages: &str) -> Vec<&str> {
    let names = messages.lines().filter_map(|line| {
        let symbol = line.trim().strip_prefix("symbol:");
        let symbol = symbol.and_then(|it| it.split_whitespace().nth(1));
        symbol.or_else(|| missing_package(line))
    });
    let is_class = |name: &&str| name.starts_with(char::is_uppercase);
    names.filter(is_class).collect()
}

fn missing_package(line: &str) -> Option<&str> {
    between(line, ": error: package ", " does not exist")
}

fn missing_library(messages: &str) -> Option<String> {
    let is_library = |package: &&str| LIBRARIES.iter().any(|start| package.starts_with(start));
    let mut packages = messages.lines().filter_map(missing_package);
    packages.find(is_library).map(Into::into)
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
