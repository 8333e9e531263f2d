//! Java.

use std::ffi::OsString;
use std::io;

use super::job::{Files, UTF8_LOCALE};
use super::{BuildError, Job};
use crate::cache::Entry;
use crate::program::Program;
use crate::protocol::Command;
use crate::remark::Remark;
use crate::scan::{Scan, pattern};
use crate::toolchain::executable;

const HARNESS: [(&str, &str); 3] = [
    (
        "BanryeCall.java",
        include_str!("../../harness/BanryeCall.java"),
    ),
    (
        "BanryeHost.java",
        include_str!("../../harness/BanryeHost.java"),
    ),
    (
        "BanryeLoader.java",
        include_str!("../../harness/BanryeLoader.java"),
    ),
];
/// Inline concatenation needs no classes to be spun at run time, which a warm host would do for each input.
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
/// What reaches past a class loader, so that one input's run could affect the next, or past `System.in`.
const NEEDS_A_PROCESS: &str = r"\b(FileDescriptor|Runtime|ProcessBuilder|ProcessHandle|setProperty|setProperties|setDefault\w*|setSecurityManager|console|inheritedChannel|Unsafe|setDaemon|ForkJoinPool|parallel\w*|CompletableFuture)\b";

pub fn build(mut job: Job) -> Result<Program, BuildError> {
    let function = job.recipe.function.as_ref();
    let (method, wanted) = function.map_or(("main", "Main"), |function| {
        (function.name.as_str(), "Solution")
    });
    let mut remarks = Vec::from_iter(remove_package(&mut job.source).then_some(Remark::Package));

    let code = job.source.code();
    let classes = classes(&code);
    let has_method = pattern(&format!(
        r"[\w\]>]\s+{}\s*\([^;{{]*\{{",
        regex_lite::escape(method)
    ));
    let with_method = classes
        .iter()
        .filter(|class| has_method.is_match(class.text));
    let entry_class = with_method
        .map(|class| class.name)
        .min_by_key(|&name| name != wanted);
    let public = classes
        .iter()
        .find(|class| class.is_public)
        .map_or(entry_class.unwrap_or(wanted), |class| class.name);
    let misnamed = entry_class
        .into_iter()
        .chain([public])
        .find(|&name| name != wanted);
    remarks.extend(misnamed.map(|name| Remark::ClassName(name.into(), wanted)));

    let is_entry_public = entry_class == Some(public);
    let public = ascii_name(&mut job.source, public, wanted);
    let entry_class = match entry_class {
        Some(_) if is_entry_public => Some(public.clone()),
        other => other.map(|name| ascii_name(&mut job.source, name, wanted)),
    };

    let file = format!("{}.java", public.replace(['/', '\\', '.'], "_"));
    let (own, harness) = std::thread::scope(|scope| {
        let harness = scope.spawn(|| javac(&job, &HARNESS));
        (
            javac(&job, &[(&file, &job.source.text)]),
            harness.join().expect("building does not panic"),
        )
    });
    // A harness that does not compile is no fault of the source.
    let own = own?;
    let harness = harness.map_err(|error| match error {
        BuildError::Run(_) => error,
        other => io::Error::other(other.to_string()).into(),
    })?;
    let entry_class = entry_class.ok_or_else(|| BuildError::NoFunction(method.into()))?;

    let main: Vec<OsString> = match function {
        Some(function) => [
            "BanryeCall",
            &entry_class,
            method,
            &function.arguments.len().to_string(),
        ]
        .map(Into::into)
        .into(),
        None => vec![entry_class.into()],
    };
    let in_host = [&["BanryeHost".into(), own.folder.clone().into()], &main[..]].concat();
    let can_share = !job.mentions(NEEDS_A_PROCESS) && !job.source.text.contains("/dev/");
    Ok(Program {
        command: java(&job, &[], job.megabytes, &[&own, &harness], main)?,
        // A fresh JVM's old generation is two thirds of its heap, and a host must have no more.
        host: can_share
            .then(|| java(&job, &FOR_HOST, job.megabytes / 2, &[&harness], in_host))
            .transpose()?,
        tokens: function.cloned(),
        alias: Some((own.folder.join(&file), job.name())),
        remarks,
        _entries: vec![own, harness],
        ..Program::default()
    })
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

/// Takes out a `package` line, and the imports by which an IDE reaches the file's own classes through it.
/// Tells whether there was one.
fn remove_package(source: &mut Scan) -> bool {
    let code = source.code();
    let Some(package) = pattern(r"(?m)^[ \t]*package\s+([^;\n]*);").captures(&code) else {
        return false;
    };
    let name = regex_lite::escape(package[1].trim());
    source.replace_in_code(
        &format!(r"(?m)^[ \t]*(?:package\s+|import\s+(?:static\s+)?){name}(?:[.\s][^\n;]*)?;"),
        "",
    );
    true
}

/// Renames a class whose name could not go on a command line: on Windows, Java reads that in the system's
/// code page, which may have no Korean. Gives the name that it has now.
fn ascii_name(source: &mut Scan, class: &str, wanted: &str) -> String {
    if class.is_ascii() {
        return class.into();
    }
    let mut name = wanted.to_owned();
    while source.names(&name) {
        name.push('_');
    }
    source.rename(class, &name);
    name
}

/// A class that is not inside another.
struct Class<'a> {
    name: &'a str,
    is_public: bool,
    /// From its name to the next such class.
    text: &'a str,
}

fn classes(code: &str) -> Vec<Class<'_>> {
    let declaration =
        pattern(r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s<{(]+)");
    let is_outermost =
        |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let found = declaration.captures_iter(code).filter_map(|it| {
        Some((
            it.get(2).filter(|name| is_outermost(name.start()))?,
            it.get(1).is_some(),
        ))
    });
    let found: Vec<_> = found.collect();
    let ends = found
        .iter()
        .skip(1)
        .map(|(name, _)| name.start())
        .chain([code.len()]);
    found
        .iter()
        .zip(ends)
        .map(|(&(name, is_public), end)| Class {
            name: name.as_str(),
            is_public,
            text: &code[name.start()..end],
        })
        .collect()
}
