//! The text of `--help`. A test fails if a command or an argument is missing here.

use clap::{Arg, ArgAction, Command};

use crate::Lang;

/// Gives a command, and the commands under it, their help in `lang`.
pub fn localise(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let style = command.get_styles().get_usage().to_owned();
    let usage = lang.pick("Usage:", "사용법:");
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).display_order(usize::MAX);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = command.get_version().is_some().then_some(version);
    let mut positionals = 0..;
    command
        .about(about(lang, &name))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args(version)
        .arg(help)
        .help_template(format!(
            "{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(lang.pick("Commands", "명령"))
        .mut_args(|argument| {
            let heading = match argument.is_positional() {
                true => lang.pick("Arguments", "인자"),
                false => lang.pick("Options", "옵션"),
            };
            let help = self::argument(lang, &name, argument.get_id().as_str());
            let order = if argument.is_positional() { positionals.next() } else { None };
            let order = order.unwrap_or(argument.get_display_order());
            let takes_values = argument.get_action().takes_values();
            let argument = argument.help(help).long_help(None).help_heading(heading).display_order(order);
            // clap would describe these in English.
            argument.hide_possible_values(takes_values).hide_default_value(takes_values)
        })
        .mut_subcommands(|subcommand| localise(subcommand, lang))
}

fn about(lang: Lang, command: &str) -> &'static str {
    let (english, korean) = match command {
        "banrye" => (
            "Finds the smallest input that breaks a coding-test solution",
            "코딩 테스트 풀이가 틀리는 가장 작은 입력, 반례를 찾습니다",
        ),
        "solve" => (
            "Print the answer, exactly as the judge expects it",
            "채점기가 기대하는 정답을 그대로 출력합니다",
        ),
        "gen" => ("Print a valid input", "올바른 입력을 하나 만들어 출력합니다"),
        "validate" => {
            ("Say whether an input keeps the official limits", "입력이 문제의 제한을 지키는지 확인합니다")
        }
        "list" => ("List the built-in problems", "내장 문제를 나열합니다"),
        _ => ("", ""),
    };
    lang.pick(english, korean)
}

fn argument(lang: Lang, command: &str, id: &str) -> &'static str {
    let (english, korean) = match (command, id) {
        (_, "help") => ("Show this help", "도움말을 보여 줍니다"),
        (_, "version") => ("Show the version", "버전을 보여 줍니다"),
        (_, "lang") => (
            "The language of messages: en or ko (default: the locale's)",
            "메시지 언어: en 또는 ko (기본값: 로캘을 따름)",
        ),
        (_, "problem") => (
            "castle, ring or maze (also 17135, 1006, 81304), a problem folder, or a .shape file",
            "castle, ring, maze (17135, 1006, 81304도 가능), 문제 폴더, .shape 파일 중 하나",
        ),
        ("gen", "seed") => (
            "The same seed gives the same input (default: a new one)",
            "시드가 같으면 입력도 같습니다 (기본값: 매번 새로 정함)",
        ),
        (_, "size") => {
            ("small, medium or max (default: small)", "small, medium, max 중 하나 (기본값: small)")
        }
        (_, "count") => ("How many inputs to write, with --out", "--out과 함께, 만들 입력의 개수"),
        (_, "out") => {
            ("Write NAME.in and NAME.out into this folder", "이 폴더에 NAME.in과 NAME.out을 씁니다")
        }
        (_, "file") => (
            "The input; standard input if it is left out or is -",
            "입력 파일. 생략하거나 -를 쓰면 표준 입력",
        ),
        ("solve", "json") => (
            "Print a line of JSON for each instance, with its witness",
            "입력마다 답과 그 근거를 JSON 한 줄로 출력합니다",
        ),
        (_, "batch") => (
            "Read castle boards or mazes until the input ends",
            "입력이 끝날 때까지 격자판이나 미로를 계속 읽습니다",
        ),
        (_, "archers") => ("The number of archers in castle (default: 3)", "castle의 궁수 수 (기본값: 3)"),
        _ => ("", ""),
    };
    lang.pick(english, korean)
}
