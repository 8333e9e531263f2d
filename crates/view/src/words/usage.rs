//! Words for a command line that cannot be followed.

use banrye_judge::builtin::{self, Builtin};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::words::help;
use crate::{Diagnostic, Lang};

/// Rewords one of clap's errors from its kind and context. `command` is the one that was named, if any.
pub fn error(lang: Lang, error: &clap::Error, command: Option<&str>) -> Diagnostic {
    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let message = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            let command = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            say!(
                lang,
                "there is no command `{command}`",
                "`{command}` 명령은 없습니다"
            )
        }
        (ErrorKind::MissingSubcommand, _) => {
            say!(lang, "a command is needed", "명령을 지정해야 합니다")
        }
        (ErrorKind::UnknownArgument, _) => {
            say!(
                lang,
                "unexpected argument `{argument}`",
                "알 수 없는 인자입니다: `{argument}`"
            )
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            say!(
                lang,
                "missing {argument}",
                "빠진 인자가 있습니다: {argument}"
            )
        }
        (ErrorKind::ArgumentConflict, _) => {
            match context(ContextKind::PriorArg).filter(|prior| *prior != argument) {
                Some(prior) => {
                    say!(
                        lang,
                        "`{argument}` cannot be used with `{prior}`",
                        "`{argument}`, `{prior}` 옵션은 함께 쓸 수 없습니다"
                    )
                }
                None => say!(
                    lang,
                    "`{argument}` is given twice",
                    "`{argument}` 옵션이 두 번 나옵니다"
                ),
            }
        }
        (_, Some(value)) => {
            say!(
                lang,
                "`{value}` is not a valid value for `{argument}`",
                "`{argument}`에 쓸 수 없는 값입니다: `{value}`"
            )
        }
        (ErrorKind::InvalidValue, None) => {
            say!(
                lang,
                "`{argument}` needs a value",
                "`{argument}`에 값이 필요합니다"
            )
        }
        (ErrorKind::InvalidUtf8, _) => {
            say!(
                lang,
                "an argument is not valid UTF-8",
                "인자가 올바른 UTF-8이 아닙니다"
            )
        }
        _ => say!(
            lang,
            "these arguments cannot be understood",
            "인자를 이해할 수 없습니다"
        ),
    };
    let suggested = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    // Where several names are near, clap lists the nearest last.
    let nearest = |names: &str| did_you_mean(lang, names.rsplit(", ").next().unwrap_or(names));
    let choices = context(ContextKind::ValidValue);
    Diagnostic::error(message)
        .advise(
            suggested
                .into_iter()
                .find_map(context)
                .map(|names| nearest(&names)),
        )
        .advise(choices.map(|choices| say!(lang, "choose from {choices}", "가능한 값: {choices}")))
        .advise(example(lang, command))
        .advise(say!(
            lang,
            "add --help to see what can be given",
            "--help를 붙이면 사용법을 볼 수 있습니다"
        ))
}

fn example(lang: Lang, command: Option<&str>) -> Option<String> {
    let example = help::example(command.unwrap_or("banrye"))?;
    Some(match command {
        Some(_) => say!(lang, "for example: {example}", "예: {example}"),
        None => {
            say!(
                lang,
                "the command comes first, as in `{example}`",
                "`{example}`처럼 명령을 먼저 적으세요"
            )
        }
    })
}

pub(crate) fn did_you_mean(lang: Lang, name: &str) -> String {
    say!(lang, "did you mean `{name}`?", "혹시 `{name}`인가요?")
}

pub(crate) fn install_newer(lang: Lang) -> String {
    say!(
        lang,
        "install a newer banrye",
        "더 새로운 banrye를 설치하세요"
    )
}

/// `check`, with a problem and nothing to check.
pub fn no_source(lang: Lang) -> Diagnostic {
    let mut error = clap::Error::new(ErrorKind::MissingRequiredArgument);
    error.insert(
        ContextKind::InvalidArg,
        ContextValue::String("<SOURCE>...".into()),
    );
    self::error(lang, &error, Some("check"))
}

/// A flag given for a problem that has no use for it. Only built-in problems for which `has_use` holds do.
pub fn only_for(lang: Lang, flag: &str, has_use: impl Fn(&dyn Builtin) -> bool) -> Diagnostic {
    let problems = builtin_names(has_use);
    Diagnostic::error(say!(
        lang,
        "{flag} applies only to {problems}",
        "{flag} 옵션은 {problems}에만 쓸 수 있습니다"
    ))
    .advise(say!(lang, "leave it out", "이 옵션을 빼고 실행하세요"))
}

/// `explain`, for a problem that is not built in.
pub fn no_explanation(lang: Lang) -> Diagnostic {
    let problems = builtin_names(|_| true);
    Diagnostic::error(say!(
        lang,
        "explain applies only to {problems}",
        "풀이 과정은 {problems}만 보여 줄 수 있습니다"
    ))
    .advise(say!(
        lang,
        "`banrye solve` runs the reference of any other problem",
        "다른 문제는 `banrye solve`로 정답 코드의 답을 볼 수 있습니다"
    ))
}

fn builtin_names(is_wanted: impl Fn(&dyn Builtin) -> bool) -> String {
    let wanted = builtin::ALL
        .into_iter()
        .filter(|&builtin| is_wanted(builtin));
    wanted
        .map(|builtin| builtin.name())
        .collect::<Vec<_>>()
        .join(", ")
}
