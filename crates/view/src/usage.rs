//! Words for a command line that cannot be followed.

use clap::error::{ContextKind, ErrorKind};

use crate::{Diagnostic, Lang};

/// Rewords one of clap's errors from its kind and context.
pub fn error(lang: Lang, error: &clap::Error) -> Diagnostic {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let message = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            let command = context(ContextKind::InvalidSubcommand).unwrap_or_default();
            say!(lang, "there is no command `{command}`", "`{command}` 명령은 없습니다")
        }
        (ErrorKind::MissingSubcommand, _) => say!(lang, "a command is needed", "명령을 지정해야 합니다"),
        (ErrorKind::UnknownArgument, _) => {
            say!(lang, "unexpected argument `{argument}`", "알 수 없는 인자입니다: `{argument}`")
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            say!(lang, "missing {argument}", "빠진 인자가 있습니다: {argument}")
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
                None => say!(lang, "`{argument}` is given twice", "`{argument}` 옵션이 두 번 나옵니다"),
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
            say!(lang, "`{argument}` needs a value", "`{argument}`에 값이 필요합니다")
        }
        (ErrorKind::InvalidUtf8, _) => {
            say!(lang, "an argument is not valid UTF-8", "인자가 올바른 UTF-8이 아닙니다")
        }
        _ => say!(lang, "these arguments cannot be understood", "인자를 이해할 수 없습니다"),
    };
    let suggested =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let choices = context(ContextKind::ValidValue);
    Diagnostic::error(message)
        .advise(suggested.into_iter().find_map(context).map(|name| did_you_mean(lang, &name)))
        .advise(choices.map(|choices| say!(lang, "choose from {choices}", "가능한 값: {choices}")))
        .advise(say!(lang, "add --help to see what can be given", "--help를 붙이면 사용법을 볼 수 있습니다"))
}

pub(crate) fn did_you_mean(lang: Lang, name: &str) -> String {
    say!(lang, "did you mean `{name}`?", "혹시 `{name}`인가요?")
}

/// A flag given for a problem that has no use for it.
pub fn only_for(lang: Lang, flag: &str, problems: &str) -> Diagnostic {
    Diagnostic::error(say!(
        lang,
        "{flag} applies only to {problems}",
        "{flag} 옵션은 {problems}에만 쓸 수 있습니다"
    ))
}
