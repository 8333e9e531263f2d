//! Finds the compilers and interpreters of this machine.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::language::Language;

/// A program that a language needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Tool {
    Gcc,
    Gxx,
    Jdk,
    Python,
    PyPy,
    Node,
    Rustc,
}

/// A tool that was found, and answers.
#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The program itself, not a version manager's shim, which can cost more than the program.
    pub path: PathBuf,
    /// What it says of its version.
    pub version: String,
}

impl Tool {
    /// The tool that builds or runs a language.
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => Self::Gcc,
            Language::Cpp => Self::Gxx,
            Language::Java => Self::Jdk,
            Language::Python => Self::Python,
            Language::PyPy => Self::PyPy,
            Language::JavaScript => Self::Node,
            Language::Rust => Self::Rustc,
        }
    }

    /// The names to look for on the path, the likeliest first.
    pub fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Gcc => &["gcc", "clang", "cc"],
            Self::Gxx => &["g++", "clang++", "c++"],
            Self::Jdk => &["javac"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::PyPy => &["pypy3", "pypy"],
            Self::Node => &["node", "nodejs"],
            Self::Rustc => &["rustc"],
        }
    }

    /// The first of its commands that answers. Windows and macOS have stubs that exist and do not.
    pub fn find(self) -> Option<Toolchain> {
        self.commands()
            .iter()
            .find_map(|name| self.probe(&which::which(name).ok()?))
    }

    fn probe(self, found: &Path) -> Option<Toolchain> {
        let ask = |arguments: &[&str]| {
            let output = Command::new(found)
                .args(arguments)
                .env("PYTHONUTF8", "1")
                .stdin(Stdio::null())
                .output()
                .ok()?;
            let text =
                String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
            output
                .status
                .success()
                .then(|| text.lines().map(str::to_owned).collect::<Vec<_>>())
        };
        let both =
            |lines: Vec<String>| Some((PathBuf::from(lines.first()?), lines.get(1)?.clone()));
        let (path, version) = match self {
            Self::Gcc | Self::Gxx => (found.into(), ask(&["--version"])?.first()?.clone()),
            Self::Jdk => {
                let settings = ask(&[
                    "-J-XshowSettings:properties",
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:+UseSerialGC",
                    "-version",
                ])?;
                let property = |name: &str| {
                    settings
                        .iter()
                        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
                };
                // Up to Java 8, the home is the `jre` folder inside the JDK.
                let homes = Path::new(property("java.home")?).ancestors().take(2);
                let javac = homes
                    .map(|home| home.join("bin").join(executable("javac")))
                    .find(|javac| javac.exists());
                (
                    javac.unwrap_or_else(|| found.into()),
                    property("java.version")?.into(),
                )
            }
            Self::Python | Self::PyPy => both(ask(&[
                "-c",
                "import sys; assert sys.version_info[0] == 3; print(sys.executable); print(sys.version.split()[0])",
            ])?)?,
            Self::Node => both(ask(&["-p", "process.execPath + '\\n' + process.version"])?)?,
            Self::Rustc => {
                let real = Path::new(ask(&["--print", "sysroot"])?.first()?)
                    .join("bin")
                    .join(executable("rustc"));
                (
                    if real.exists() { real } else { found.into() },
                    ask(&["--version"])?.first()?.clone(),
                )
            }
        };
        Some(Toolchain { path, version })
    }
}

impl Toolchain {
    /// What tells builds by this tool from those by another.
    pub(crate) fn identity(&self) -> String {
        format!("{} {}", self.path.display(), self.version)
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Vec<OsString> {
        [self.path.clone().into()]
            .into_iter()
            .chain(arguments.iter().map(Into::into))
            .collect()
    }
}

/// A program's file name on this system.
pub(crate) fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}
