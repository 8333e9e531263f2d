//! Java.

use std::ffi::OsString;

use super::{BuildError, Job, utf8_locale};
use crate::program::{Program, Remark};
use crate::protocol::Command;
use crate::source::pattern;
use crate::toolchain::executable;

const HARNESS: [(&str, &str); 3] = [
    ("BanryeCall.java", include_str!("../../harness/BanryeCall.java")),
    ("BanryeHost.java", include_str!("../../harness/BanryeHost.java")),
    ("BanryeLoader.java", include_str!("../../harness/BanryeLoader.java")),
];
/// Inline concatenation needs no classes to be spun at run time, which a warm host would do for each input.
const JAVAC: [&str; 9] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-XDstringConcat=inline",
    "-d",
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
/// What reaches past a class loader, so that one input's run could affect the next, or past `System.in`.
const NEEDS_A_PROCESS: &str = r"\b(FileDescriptor|Runtime|ProcessBuilder|ProcessHandle|setProperty|setProperties|setDefault\w*|setSecurityManager|console|inheritedChannel|Unsafe|setDaemon|ForkJoinPool|parallel\w*|CompletableFuture)\b";

/// A class that is not inside another.
struct Class<'a> {
    name: &'a str,
    is_public: bool,
    /// From its name to the next such class.
    text: &'a str,
}

fn classes(code: &str) -> Vec<Class<'_>> {
    let declaration = pattern(r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s<{(]+)");
    let is_outermost = |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let found = declaration
        .captures_iter(code)
        .filter_map(|it| Some((it.get(2).filter(|name| is_outermost(name.start()))?, it.get(1).is_some())));
    let found: Vec<_> = found.collect();
    let ends = found.iter().skip(1).map(|(name, _)| name.start()).chain([code.len()]);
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

pub fn build(mut job: Job) -> Result<Program, BuildError> {
    let (code, function) = (job.source.code(), job.recipe.function.as_ref());
    let mut remarks = Vec::new();
    if let Some(package) = pattern(r"(?m)^[ \t]*package\s+([^;\n]*);").captures(&code) {
        // An IDE may have imported the file's own classes by way of its package.
        let own = pattern(&format!(
            r"(?m)^[ \t]*(?:package\s+|import\s+(?:static\s+)?){}[.\s;][^\n;]*;?",
            regex_lite::escape(package[1].trim())
        ));
        let lines: Vec<_> = own
            .find_iter(&code)
            .map(|found| found.start()..found.start() + found.as_str().find(';').map_or(0, |at| at + 1))
            .collect();
        lines.into_iter().rev().for_each(|line| job.source.text.replace_range(line, ""));
        remarks.push(Remark::Package);
    }
    let (method, wanted) = function.map_or(("main", "Main"), |function| (function.name.as_str(), "Solution"));
    let (classes, has_method) =
        (classes(&code), pattern(&format!(r"[\w\]>]\s+{}\s*\([^;{{]*\{{", regex_lite::escape(method))));
    let entry_class = classes
        .iter()
        .filter(|class| has_method.is_match(class.text))
        .min_by_key(|class| class.name != wanted);
    let entry_class = entry_class.map(|class| class.name);
    let public = classes
        .iter()
        .find(|class| class.is_public)
        .map(|class| class.name)
        .or(entry_class)
        .unwrap_or(wanted);
    let misnamed = entry_class.into_iter().chain([public]).find(|&name| name != wanted);
    remarks.extend(misnamed.map(|name| Remark::ClassName(name.into(), wanted)));

    let (identity, file) =
        (job.toolchain.identity(), format!("{}.java", public.replace(['/', '\\', '.'], "_")));
    let javac = |files: &[(&str, &str)]| {
        let key: Vec<&[u8]> = [identity.as_str()]
            .into_iter()
            .chain(files.iter().map(|file| file.1))
            .map(str::as_bytes)
            .collect();
        let words = job
            .toolchain
            .command(JAVAC.into_iter().chain(["-cp", "."]).chain(files.iter().map(|file| file.0)));
        job.cache.entry(&key, |folder| job.compile(files, words, folder))
    };
    let (own, harness) = std::thread::scope(|scope| {
        let harness = scope.spawn(|| javac(&HARNESS));
        (javac(&[(&file, &job.source.text)]), harness.join().expect("building does not panic"))
    });
    let (own, harness) = (own?, harness.map_err(|error| std::io::Error::other(error.to_string()))?);
    let entry_class = entry_class.ok_or_else(|| BuildError::NoFunction(method.into()))?;

    let java = |options: &[&str], classes: &[&crate::cache::Entry], arguments: Vec<OsString>| {
        let mut words: Vec<OsString> = vec![job.toolchain.path.with_file_name(executable("java")).into()];
        words.extend(JAVA.iter().chain(options).map(Into::into));
        let class_path =
            std::env::join_paths(classes.iter().map(|entry| &entry.folder)).map_err(std::io::Error::other)?;
        words.extend(
            [format!("-Xmx{}m", job.megabytes).into(), "-cp".into(), class_path].into_iter().chain(arguments),
        );
        Ok::<_, BuildError>(Command { words, environment: utf8_locale() })
    };
    let main: Vec<OsString> = match function {
        Some(function) => ["BanryeCall", entry_class, &function.name, &function.arguments.len().to_string()]
            .map(Into::into)
            .into(),
        None => vec![entry_class.into()],
    };
    let in_host = ["BanryeHost".into(), own.folder.clone().into()].into_iter().chain(main.clone()).collect();
    let can_share = !job.mentions(NEEDS_A_PROCESS) && !job.source.text.contains("/dev/");
    Ok(Program {
        command: java(&[], &[&own, &harness], main)?,
        host: can_share
            .then(|| java(&["-XX:TieredStopAtLevel=1", "-Xmn32m", "-Xverify:none"], &[&harness], in_host))
            .transpose()?,
        tokens: function.cloned(),
        alias: Some((own.folder.join(&file), job.name())),
        remarks,
        _entries: vec![own, harness],
        ..Program::default()
    })
}
