//! The text of `--help`. A test fails if a command or an argument is missing here.

use clap::{Arg, ArgAction, Command};

use crate::Lang;

/// Gives a command, and the commands under it, their help in `lang`.
pub fn localise(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let style = command.get_styles().get_usage().to_owned();
    let usage = lang.pick("Usage:", "사용법:");
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .display_order(usize::MAX);
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let version = command.get_version().is_some().then_some(version);
    let mut positionals = 0..;
    let command = match example(&name) {
        Some(example) => command.after_help(format!(
            "{style}{}{style:#} {example}",
            lang.pick("Example:", "예:")
        )),
        None => command,
    };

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
            let order = if argument.is_positional() {
                positionals.next()
            } else {
                None
            };
            let order = order.unwrap_or(argument.get_display_order());
            let takes_values = argument.get_action().takes_values();
            let argument = argument
                .help(help)
                .long_help(None)
                .help_heading(heading)
                .display_order(order);
            // clap would describe these in English.
            argument
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
        .mut_subcommands(|subcommand| localise(subcommand, lang))
}

/// A command as it is typed, for those that take arguments.
pub(crate) fn example(command: &str) -> Option<&'static str> {
    Some(match command {
        "banrye" | "check" => "banrye check programmers/42576 mine.py",
        "serve" => "banrye serve my-solutions",
        "list" => "banrye list 2022 kakao",
        "solve" => "banrye solve castle board.in",
        "explain" => "banrye explain castle board.in --place 1,3,5",
        "gen" => "banrye gen ring --count 10 --out tests",
        "validate" => "banrye validate ring mine.in",
        "new" => "banrye new my-problem --statement statement.txt --reference right.cpp",
        "config" => "banrye config --testcase-ac path/to/testcase-ac",
        "completions" => "banrye completions bash",
        _ => return None,
    })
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
        "explain" => (
            "Walk through the solution, step by step",
            "풀이 과정을 한 단계씩 보여 줍니다",
        ),
        "check" => (
            "Find the smallest input that breaks a program",
            "프로그램이 틀리는 가장 작은 입력을 찾습니다",
        ),
        "serve" => (
            "Open a page to paste a solution into",
            "풀이를 붙여 넣어 검사하는 페이지를 엽니다",
        ),
        "gen" => (
            "Print a valid input",
            "올바른 입력을 하나 만들어 출력합니다",
        ),
        "validate" => (
            "Say whether an input keeps the official limits",
            "입력이 문제의 제한을 지키는지 확인합니다",
        ),
        "new" => (
            "Start a problem folder, from a statement or from sample inputs",
            "문제 폴더를 만들고 지문이나 예제 입력으로 입력 설명의 초안을 씁니다",
        ),
        "config" => ("Show or change the settings", "설정을 보거나 바꿉니다"),
        "doctor" => (
            "Check the toolchains, the containment and the cache",
            "컴파일러, 격리 상태, 캐시를 점검합니다",
        ),
        "completions" => (
            "Print a shell's completion script",
            "셸 자동 완성 스크립트를 출력합니다",
        ),
        "list" => (
            "List or search the built-in problems",
            "내장 문제를 나열하거나 검색합니다",
        ),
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
        ("check", "problem") => (
            "programmers/N, boj/N, a name from `banrye list`, a statement (.md, .txt, .html), a problem folder, or a .shape file; if it is left out, each source's problem is found",
            "programmers/N, boj/N, `banrye list`의 이름, 지문 파일(.md, .txt, .html), 문제 폴더, .shape 파일 중 하나. 생략하면 소스마다 문제를 찾습니다",
        ),
        (_, "problem") => (
            "programmers/N, boj/N, a name from `banrye list`, a statement (.md, .txt, .html), a problem folder, or a .shape file",
            "programmers/N, boj/N, `banrye list`의 이름, 지문 파일(.md, .txt, .html), 문제 폴더, .shape 파일 중 하나",
        ),
        ("serve", "folder") => (
            "The folder whose sources the page may check (default: the present one)",
            "페이지에서 검사할 소스가 있는 폴더 (기본값: 현재 폴더)",
        ),
        (_, "port") => (
            "The port on 127.0.0.1 (default: 0, which is any free one)",
            "127.0.0.1의 포트 (기본값: 0, 비어 있는 아무 포트)",
        ),
        (_, "no_open") => (
            "Only print the address, and open no browser",
            "브라우저를 열지 않고 주소만 출력합니다",
        ),
        (_, "words") => (
            "Parts of a number, a title or a set; a single match has its method told",
            "번호, 제목, 분류의 일부. 하나만 찾으면 풀이 방법도 보여 줍니다",
        ),
        ("gen", "seed") => (
            "The same seed gives the same input (default: a new one)",
            "시드가 같으면 입력도 같습니다 (기본값: 매번 새로 정함)",
        ),
        (_, "sources") => (
            "Source files, or folders to search for them",
            "소스 파일, 또는 소스를 찾을 폴더",
        ),
        ("check", "json") => (
            "Print a line of JSON for each source",
            "소스마다 결과를 JSON 한 줄로 출력합니다",
        ),
        (_, "seed") => (
            "The same seed tries the same inputs (default: a new one)",
            "시드가 같으면 같은 입력을 시도합니다 (기본값: 매번 새로 정함)",
        ),
        (_, "budget") => (
            "Seconds of random inputs for each source (default: 10, or 2 for several sources with no problem)",
            "소스마다 무작위 입력을 시도할 시간(초) (기본값: 10, 문제 없이 소스 여러 개를 검사할 때는 2)",
        ),
        (_, "cases") => (
            "Try exactly N small random inputs, with no time budget and no worst cases",
            "시간 예산과 최악의 입력 없이, 작은 무작위 입력을 정확히 N개 시도합니다",
        ),
        (_, "input") => ("Try this input only", "이 입력만 시도합니다"),
        (_, "against") => (
            "A right solution to compare with; give it several times, or a folder, for a panel",
            "비교할 정답 코드. 여러 번 쓰거나 폴더를 주면 여러 정답 코드가 함께 답합니다",
        ),
        (_, "watch") => (
            "Check again each time a source is saved",
            "소스를 저장할 때마다 다시 검사합니다",
        ),
        (_, "run") => (
            "Run this command in place of building; {} is the source",
            "빌드 대신 이 명령을 실행합니다. {}는 소스 파일",
        ),
        (_, "pypy") => ("Run Python on PyPy", "파이썬을 PyPy로 실행합니다"),
        (_, "std") => (
            "The standard of C++ or C, such as c++20 (default: c++17, c11)",
            "C++ 또는 C 표준. 예: c++20 (기본값: c++17, c11)",
        ),
        (_, "hint") => (
            "After a failure, try small changes to find the guilty line; --hint=fix also shows the change",
            "틀리면 작은 수정을 시도해 잘못된 줄을 찾습니다. --hint=fix는 수정 내용도 보여 줍니다",
        ),
        (_, "cold") => (
            "Start a fresh process for every input",
            "입력마다 프로세스를 새로 시작합니다",
        ),
        (_, "judge") => (
            "Whose allowances and habits hold: baekjoon, programmers, swea, leetcode, codeforces, atcoder or icpc (default: the problem's, or else baekjoon)",
            "추가 시간과 제출 형식을 따를 채점 사이트: baekjoon, programmers, swea, leetcode, codeforces, atcoder, icpc 중 하나 (기본값: 문제의 설정, 없으면 baekjoon)",
        ),
        (_, "time_limit") => (
            "The time limit for C++; other languages get what their judge adds",
            "C++ 기준 시간 제한. 다른 언어는 채점 사이트가 주는 추가 시간을 받습니다",
        ),
        (_, "memory_limit") => (
            "The memory limit for C++; other languages get what their judge adds",
            "C++ 기준 메모리 제한. 다른 언어는 채점 사이트가 주는 추가 메모리를 받습니다",
        ),
        (_, "compare") => (
            "How to compare outputs: lines, tokens or icpc",
            "출력 비교 방식: lines, tokens, icpc 중 하나",
        ),
        (_, "tolerance") => (
            "Accept numbers within this absolute or relative error",
            "절대 오차나 상대 오차가 이 값 이하인 수를 정답으로 봅니다",
        ),
        (_, "checker") => ("A program that judges outputs", "출력을 채점하는 프로그램"),
        (_, "checker_convention") => (
            "How the checker is called: testlib (default) or icpc",
            "채점 프로그램의 호출 방식: testlib(기본값) 또는 icpc",
        ),
        (_, "testlib") => (
            "testlib.h, or the folder that holds it",
            "testlib.h 또는 그 파일이 있는 폴더",
        ),
        ("explain", "html") => (
            "Write a page to step through, in place of the text",
            "글 대신, 한 단계씩 넘겨 보는 웹 페이지를 만듭니다",
        ),
        (_, "html") => (
            "Also write the report as a page",
            "결과를 웹 페이지로도 저장합니다",
        ),
        (_, "place") => (
            "Play castle with archers in these columns, from 1",
            "castle에서 궁수를 이 열(1부터)에 놓고 진행합니다",
        ),
        (_, "dir") => ("The folder to create", "만들 폴더"),
        (_, "samples") => (
            "Sample inputs; NAME.out beside NAME.in is copied too",
            "예제 입력. NAME.in 옆의 NAME.out도 함께 복사합니다",
        ),
        (_, "statement") => (
            "A statement to take the limits, the samples and the description from",
            "제한, 예제, 입력 설명을 읽어 올 지문 파일",
        ),
        (_, "reference") => (
            "A right solution to copy into the folder",
            "폴더에 복사할 정답 코드",
        ),
        (_, "testcase_ac") => (
            "A clone of testcase.ac, in which problems are found by number",
            "번호로 문제를 찾을 testcase.ac 클론의 경로",
        ),
        (_, "library") => (
            "A folder of other people's solutions to take references from; give it once for each folder",
            "정답 코드를 가져올, 다른 사람들의 풀이가 든 폴더. 폴더마다 한 번씩 씁니다",
        ),
        (_, "clear_cache") => (
            "Remove every build that is not in use",
            "사용 중이 아닌 빌드 결과를 모두 지웁니다",
        ),
        (_, "shell") => (
            "bash, zsh, fish, powershell or elvish",
            "bash, zsh, fish, powershell, elvish 중 하나",
        ),
        (_, "size") => (
            "small, medium or max (default: small)",
            "small, medium, max 중 하나 (기본값: small)",
        ),
        (_, "count") => (
            "How many inputs to write, with --out",
            "--out과 함께, 만들 입력의 개수",
        ),
        (_, "out") => (
            "Write NAME.in and NAME.out into this folder",
            "이 폴더에 NAME.in과 NAME.out을 씁니다",
        ),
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
        (_, "archers") => (
            "The number of archers in castle (default: 3)",
            "castle의 궁수 수 (기본값: 3)",
        ),
        _ => ("", ""),
    };
    lang.pick(english, korean)
}
