//! The command line. Its help is in `banrye_view::help`.

mod values;

use std::path::PathBuf;

use banrye_runner::Judge;
use banrye_view::words::{help, usage};
use banrye_view::{Diagnostic, Lang};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use self::values::{Compare, Convention, Hint, amount, judge, standard};
pub use self::values::{Size, name_of};

#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version)]
struct Cli {
    #[arg(
        long,
        global = true,
        value_name = "en|ko",
        overrides_with = "lang",
        display_order = 900
    )]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Explain(Explain),
    Check(Box<Check>),
    Serve(Serve),
    Gen(Gen),
    Validate(Validate),
    New(New),
    List {
        #[arg(value_name = "WORD")]
        words: Vec<String>,
    },
    Config(Config),
    Doctor {
        #[arg(long)]
        clear_cache: bool,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    pub problem: PathBuf,
    pub file: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub batch: bool,
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub archers: Option<u32>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Explain {
    pub problem: PathBuf,
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "1,3,5", value_delimiter = ',')]
    pub place: Option<Vec<usize>>,
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    pub archers: Option<u32>,
}

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "banrye check [OPTIONS] [PROBLEM] <SOURCE>..."
)]
pub struct Check {
    /// None once it has proved to be the first source.
    #[arg(required = true)]
    pub problem: Option<PathBuf>,
    #[arg(value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    pub against: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "line")]
    pub hint: Option<Hint>,
    #[arg(long)]
    pub watch: bool,
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| amount(text, 0.0))]
    pub budget: Option<f64>,
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,
    #[arg(long)]
    pub pypy: bool,
    #[arg(long, value_name = "STANDARD", value_parser = standard)]
    pub std: Option<String>,
    #[arg(long)]
    pub cold: bool,
    #[arg(long, value_name = "NAME", value_parser = judge())]
    pub judge: Option<Judge>,
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| amount(text, 0.001))]
    pub time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "HOW")]
    pub compare: Option<Compare>,
    #[arg(long, value_name = "ERROR", conflicts_with = "compare", value_parser = |text: &str| amount(text, 0.0))]
    pub tolerance: Option<f64>,
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["compare", "tolerance"])]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "checker")]
    pub checker_convention: Option<Convention>,
    #[arg(long, value_name = "PATH")]
    pub testlib: Option<PathBuf>,
}

impl Check {
    /// The paths among the arguments, and the words of `--run`, any of which may be one.
    pub fn files(&self) -> Vec<PathBuf> {
        let line = self.run.as_deref().unwrap_or_default();
        // A backslash is no escape in a path of Windows.
        let line = line.replace(std::path::MAIN_SEPARATOR, "/");
        let words = shlex::split(&line).unwrap_or_default();
        let named = [&self.input, &self.checker, &self.testlib];
        let mut files = [&self.sources[..], &self.against].concat();
        files.extend(named.into_iter().flatten().cloned());
        files.extend(words.into_iter().map(PathBuf::from));
        files
    }
}

#[derive(Args)]
pub struct Serve {
    #[arg(default_value = ".")]
    pub folder: PathBuf,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    pub port: u16,
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Gen {
    pub problem: PathBuf,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[arg(long, default_value = "small")]
    pub size: Size,
    #[arg(
        long,
        value_name = "N",
        requires = "out",
        allow_negative_numbers = true
    )]
    pub count: Option<u64>,
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Validate {
    pub problem: PathBuf,
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct New {
    pub dir: PathBuf,
    #[arg(value_name = "SAMPLE")]
    pub samples: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "samples")]
    pub statement: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    pub reference: Option<PathBuf>,
}

#[derive(Args)]
pub struct Config {
    #[arg(long, value_name = "PATH")]
    pub testcase_ac: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub library: Vec<PathBuf>,
}

/// The language, read before clap runs because clap's own messages need it.
pub fn lang() -> Lang {
    let words: Vec<String> = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let options = words.split(|word| word == "--").next().unwrap_or_default();
    let chosen = options.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--lang")? {
            "" => options.get(index + 1).map(String::as_str),
            joined => joined.strip_prefix('='),
        }
    });
    chosen
        .and_then(|name| Lang::from_str(name, false).ok())
        .unwrap_or_else(|| Lang::of_locale(&locale()))
}

/// Windows and macOS keep the user's language outside the environment, and `LC_ALL` overrides it there too.
fn locale() -> String {
    let stated = std::env::var("LC_ALL")
        .ok()
        .filter(|locale| !locale.is_empty() && !cfg!(target_os = "linux"));
    stated.or_else(sys_locale::get_locale).unwrap_or_default()
}

pub fn command(lang: Lang) -> clap::Command {
    help::localise(Cli::command(), lang)
}

/// Reads the command line. Help and the version are printed here, and end the process.
pub fn parse(lang: Lang) -> Result<Command, Diagnostic> {
    let (mut command, mut words) = (command(lang), Vec::from_iter(std::env::args_os()));
    // clap's own `help` command speaks English only.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let parsed = command
        .try_get_matches_from_mut(&words)
        .and_then(|matches| Cli::from_arg_matches(&matches));
    parsed
        .map(|cli| cli.command)
        .map_err(|error| match error.kind() {
            ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.exit(),
            ErrorKind::InvalidSubcommand => usage::error(lang, &error, None),
            _ => usage::error(
                lang,
                &error,
                words
                    .iter()
                    .find_map(|word| command.find_subcommand(word))
                    .map(clap::Command::get_name),
            ),
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(command: &clap::Command) -> Vec<(String, String)> {
        let text = |name: &str, help: Option<&clap::builder::StyledStr>| {
            (
                format!("{} {name}", command.get_name()),
                help.map(ToString::to_string).unwrap_or_default(),
            )
        };
        let arguments = command
            .get_arguments()
            .map(|argument| text(argument.get_id().as_str(), argument.get_help()));
        arguments
            .chain([text("", command.get_about())])
            .chain(command.get_subcommands().flat_map(texts))
            .collect()
    }

    #[test]
    fn every_command_and_argument_has_help_in_both_languages() {
        let has_hangul = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
        command(Lang::En).debug_assert();
        for (name, english) in texts(&command(Lang::En)) {
            assert!(
                !english.is_empty() && !has_hangul(&english),
                "no English for {name}"
            );
        }
        for (name, korean) in texts(&command(Lang::Ko)) {
            assert!(has_hangul(&korean), "no Korean for {name}");
        }
    }
}
