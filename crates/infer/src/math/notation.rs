//! One notation in place of TeX, ASCII and Unicode.

use regex_lite::Captures;

/// What stands for each of some commands of TeX.
const COMMANDS: [(&str, &str); 19] = [
    ("≤", "le leq leqq leqslant"),
    ("≥", "ge geq geqq geqslant"),
    ("<", "lt"),
    (">", "gt"),
    ("≠", "ne neq"),
    ("∈", "in"),
    ("*", "times cdot"),
    ("…", "dots ldots cdots vdots ddots dotsc dotsb"),
    ("|", "lvert rvert vert mid"),
    ("{", "lbrace"),
    ("}", "rbrace"),
    ("(", "lfloor"),
    (")", "rfloor"),
    ("Σ", "sum"),
    ("min", "min"),
    ("max", "max"),
    ("⇒", "Rightarrow implies"),
    (" ", "quad qquad space"),
    ("", "left right displaystyle limits rm it bigl bigr big"),
];
const SIGNS: [(&str, &str); 9] = [
    ("≤", "<= =< ≦ ⩽"),
    ("≥", ">= ≧ ⩾"),
    ("≠", "!="),
    ("=", "== ＝"),
    ("<", "＜"),
    ("*", "× ⋅ ✕"),
    ("-", "− –"),
    ("…", "... ⋯ ⋮ ··· ……"),
    ("Σ", "∑"),
];
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub fn plain(text: &str) -> String {
    let mut text = text.replace('$', "");
    if text.contains('\\') {
        text = without_tex(&text);
    }
    for (sign, others) in SIGNS {
        for other in others
            .split(' ')
            .filter(|it| text.contains(it))
            .collect::<Vec<_>>()
        {
            text = text.replace(other, sign);
        }
    }
    if text.contains(|it| RAISED_DIGITS.contains(it)) {
        let digit = |raised| RAISED_DIGITS.chars().position(|it| it == raised);
        let power = |found: &Captures| {
            let digits = found[0].chars().filter_map(digit).map(|it| it.to_string());
            format!("^{{{}}}", digits.collect::<String>())
        };
        text = regex!(format!("[{RAISED_DIGITS}]+"))
            .replace_all(&text, power)
            .into();
    }
    text.replace(". . .", "…")
        .replace("floor(", "(")
        .replace("^{ }", " ")
        .replace("^{}", "")
        .replace("_{}", "")
        .replace('∣', "|")
}

fn without_tex(text: &str) -> String {
    const GROUP: &str = r"\{((?:[^{}]|\{[^{}]*\})*)\}";
    let text = regex!(r"(\d) ?(?:\\[,; ]|\{,\}) ?(\d{3})").replace_all(text, "$1,$2");
    let text = regex!(r"(\d) ?(?:\\[,; ]|\{,\}) ?(\d{3})").replace_all(&text, "$1,$2");
    let text = regex!(r"\\not ?=").replace_all(&text, "≠");
    let text = regex!(r"(\\[dt]?frac\{.*?\})(\d)").replace_all(&text, "$1{$2}");
    let text = regex!(r"\\color\{\w+\}|\\hspace\{[^}]*\}|\\[,;:! ]|\\[()]").replace_all(&text, " ");
    let text = regex!(r"\\texttt\{([^{}]*)\}").replace_all(&text, "`$1`");
    let text = regex!(r"\\(?:text|math|operatorname)[a-z]*\s*\{([^{}]*)\}|\{\\rm ([^{}]*)\}")
        .replace_all(&text, "$1$2");
    let fraction = regex!(format!(r"\\[dt]?frac\s*{GROUP}\s*{GROUP}"));
    let text = fraction.replace_all(&text, "(($1)/($2))");
    let command = |found: &Captures| {
        let is_it = |(_, names): &&(&str, &str)| names.split(' ').any(|it| it == &found[1]);
        COMMANDS
            .iter()
            .find(is_it)
            .map_or(&found[0], |it| it.0)
            .to_owned()
    };
    let text = regex!(r"\\([A-Za-z]+)").replace_all(&text, command);
    regex!(r"\\([{}#%_|])").replace_all(&text, "$1").into()
}

/// The text with each number that may be a flattened power, such as `109`, as that power. None if
/// it has no such number.
pub fn raised(text: &str) -> Option<String> {
    let flat =
        regex!(r"(^|[^\d,.^{_])(?:(10)([3-9]|1[0-8])|(2)(3[012]|6[34]))($|[^\d,.]|[,.]$|[,.] )");
    // Two of them may share the character between them.
    let once = flat.replace_all(text, "$1$2$4^{$3$5}$6");
    let twice = flat.replace_all(&once, "$1$2$4^{$3$5}$6");
    (twice != text).then(|| twice.into())
}
