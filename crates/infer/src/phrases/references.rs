//! Words that stand for a formula, such as "the length of s", written as that formula.

use std::borrow::Cow;

use regex_lite::Captures;

use super::Vocabulary;

const NAME: &str = r"[A-Za-z]\w*(?:\[\w+\])*(?:_\{[^}]*\})?";
const NUMERALS: [&str; 10] = [
    "one 하나 첫 첫째",
    "two 두 둘 둘째",
    "three 세 셋 셋째",
    "four 네 넷 넷째",
    "five 다섯 다섯째",
    "six 여섯 여섯째",
    "seven 일곱 일곱째",
    "eight 여덟 여덟째",
    "nine 아홉 아홉째",
    "ten 열 열째",
];

pub fn spelt_out(text: &str, vocabulary: &Vocabulary, is_korean: bool) -> String {
    let unquote = |found: &Captures| match is_formula(&found[1], vocabulary) {
        true => found[1].to_owned(),
        false => found[0].to_owned(),
    };
    let text = regex!("`([^`]*)`").replace_all(text, unquote);
    let text =
        regex!(r"\b([A-Za-z]|\d+) ?[xX] ?([A-Za-z]|\d+)\b( ?(크기|배열|행렬|격자|의)| [a-z])")
            .replace_all(&text, |found: &Captures| {
                match found[0].starts_with(|it: char| it.is_ascii_lowercase())
                    && !found[0].contains(" x ")
                {
                    true => found[0].to_owned(),
                    false => format!("{}*{}{}", &found[1], &found[2], &found[3]),
                }
            });
    let text = regex!(r"\b([A-Za-z]) ?\( ?([≤<])").replace_all(&text, "$1 ($1 $2");
    match is_korean {
        true => korean(&text),
        false => english(&text, vocabulary),
    }
}

/// Judges of functions put formulas in code, and the others only literals.
fn is_formula(code: &str, vocabulary: &Vocabulary) -> bool {
    match vocabulary.arguments.is_empty() {
        true => regex!(r"\w ?[≤≥] ?-?\w").is_match(code),
        false => code.contains(|it: char| it.is_alphanumeric() || it == '\'' || it == '"'),
    }
}

fn numeral(found: &Captures) -> String {
    let word = found[2].to_lowercase();
    let is_it = |words: &&str| words.split(' ').any(|it| it == word);
    let number = NUMERALS.iter().position(is_it).map_or(0, |it| it + 1);
    let is_ordinal = word.ends_with('째') || word == "첫" && !found[3].contains('째');
    let unit = if is_ordinal { "번째" } else { "" };
    format!("{}{number}{unit}{}", &found[1], &found[3])
}

fn korean(text: &str) -> String {
    let numerals = regex!(
        r"(^|[ (])(첫째|둘째|셋째|넷째|다섯째|여섯째|일곱째|여덟째|아홉째|열째|첫|두|세|네|다섯|여섯|일곱|여덟|아홉|열)( ?(?:번 ?째|줄|개|정수|자연수|양의|문자열|단어|숫자|실수|자리|글자|행|라인|가지|명|이진수|좌표|수[가는 와의를]))"
    );
    let text = numerals.replace_all(text, numeral);
    let text = regex!(r"^()(둘째|셋째)(에는)").replace(&text, numeral);
    let text = regex!(r"(줄에는? )([#*])([을를이가] )").replace_all(&text, "$1'$2'$3");
    let text = regex!(r"^빈 문자열[은이] 주어지(지 않는다|는 경우는 없다)")
        .replace(&text, "문자열의 길이는 1 이상이다");
    let text =
        regex!(r"\b([Aa])(?:부터|에서|~) ?([A-Za-z])\b(까지)?").replace_all(&text, "'$1'~'$2'");
    let text = regex!(r"\( ?= ?[\w가-힣 ]+\)|(원소|길이) ?\([가-힣 ]+\)").replace_all(&text, "$1");
    let text = regex!(r"(\w[은는]) 크기가 ([^.]*배열)").replace_all(&text, "$1 길이가 $2");
    let text = stamps_in_quotes(&text);
    let text = exclusions(&text);
    let member = regex!(
        r"([은는] \w+)(?:의|에 있는|에 들어 ?있는) (?:원소|값)(이며|입니다|이다|이고| 중 하나)"
    );
    let text = member.replace_all(&text, "${1}에 존재하는 원소$2");
    let grid = regex!(r"^(\w+)의 크기는 (\w+) ?[x×*] ?(\w+) ?(?:이다|입니다)");
    let text = grid.replace(&text, "$1.length = $2, ${1}[i].length = $3");
    let text = regex!(r"(\d)(이상|부터) ?([A-Za-z])").replace_all(&text, "$1 $2 $3");
    let text = regex!(r"\b([A-Z])i, ?j\b").replace_all(&text, "${1}_{i,j}");
    let text = regex!(r"\b\w ?= ?(\d+)(인 경우|[은는] |이면|일 때)").replace_all(&text, "$1$2");
    let text = regex!(r", i ?= ?1, [^)]*\)").replace_all(&text, ")");
    let text = regex!(r"(\d)'(\d{3})").replace_all(&text, "$1,$2");
    let text = regex!(r"(\w)(?:의)? (?:각 |모든 )?(?:원소|문자열)들?의? 길이")
        .replace_all(&text, "${1}[i]의 길이");
    let text = regex!(r"(\w)의 ([행열])의 (길이|개수|수)").replace_all(&text, "${1}의 $2 길이");
    let element = regex!(format!(
        r"({NAME})(?: ?배열)? ?(?:의|에 있는|에 들어 ?있는| 각) ?(?:각|모든)? ?(?:원소|요소|행|수|숫자|값|문자열)들?(?:의 값| 값)?([은는이가의,≤<=]| [^길]|$)"
    ));
    let total = regex!(format!(
        r"({NAME})(?:의|에 있는)? (?:모든 )?원소들?의? (?:총 ?)?합"
    ));
    let text = total.replace_all(&text, "sum(${1}[i])");
    let text = element.replace_all(&text, "${1}[i]$2");
    let text = element.replace_all(&text, "${1}[i]$2");
    let length = regex!(format!(
        r"((?:{NAME}(?:, ?|[와과] ))*{NAME})(?: ?배열)?(?: ?의 ?| )(?:(세로|행|가로|열)(?:\([행열]\))?(?:의)? ?)?(?:길이|(?:개수|크기))(?:\([^()≤<]*\))?"
    ));
    let measured = |found: &Captures| {
        // "N의 크기" may as well be a value, and "A와 B의 개수" two counts.
        if !found[0].contains("길이") && found[1].len() < 3 {
            return found[0].to_owned();
        }
        let is_across = found
            .get(2)
            .is_some_and(|it| matches!(it.as_str(), "가로" | "열"));
        let with = if is_across {
            "${0}[i].length"
        } else {
            "$0.length"
        };
        regex!(NAME)
            .replace_all(&found[1], with)
            .replace(".length.length", ".length")
    };
    let text = length.replace_all(&text, |found: &Captures| {
        match found[1].contains("length") {
            true => found[0].to_owned(),
            false => measured(found),
        }
    });
    let text = regex!(r"(\S+\.length)의 (?:총 ?)?합").replace_all(&text, "sum($1)");
    let text = regex!(r"≤ ?\((\S+ = \w+)\)").replace_all(&text, "≤ $1");
    let divisor = regex!(r"^(\w+)[은는] (?:항상 )?(\S+)의 약수(?:입니다|이다|로만 주어집니다)");
    let text = divisor.replace(&text, "$2 % $1 = 0");
    let text = regex!(r"(length) x ").replace_all(&text, "$1 * ");
    nouns_as_names(&text)
}

/// A time or a date, or its format, is a text whether or not it has quotes.
fn stamps_in_quotes(text: &str) -> Cow<'_, str> {
    let stamp = regex!(
        r#"(?i)(^|[\s(])(\d\d:\d\d(?::\d\d)?|hh:mm(?::ss)?|mm:ss|yyyy[.-]mm[.-]dd)([\s가-힣),]|$)"#
    );
    stamp.replace_all(text, "$1\"$2\"$3")
}

/// "No input has a = b", as a ≠ b.
fn exclusions(text: &str) -> String {
    const NEVER: &str =
        "인 (?:입력|경우)[은는] (?:입력으로 )?(?:(?:들어오|주어지)지 않|없)[가-힣]+";
    let equal = regex!(format!(r"^(\w+|\([\w, ]+\)) ?= ?(\w+|\([\w, ]+\)){NEVER}"));
    let both = regex!(format!(
        r"^(\w+)[과와] (\w+)[이가] (?:모두|둘 다) (\d+){NEVER}"
    ));
    both.replace(&equal.replace(text, "$1 ≠ $2"), "($1, $2) ≠ ($3, $3)")
        .into()
}

/// Puts a noun that stands in a formula between guillemets, so that it is read as a name.
fn nouns_as_names(text: &str) -> String {
    const NOUN: &str = "[가-힣][가-힣 ]*[가-힣]";
    let compared = regex!(format!(
        r#"^(?:단, |또한,? )?"?({NOUN})"?[은는] (?:항상 )?"?({NOUN})"?보다 (?:항상 )?([작크큽])(거나 같)?(?:다|습?니다)\.$"#
    ));
    if let Some(found) = compared.captures(text) {
        let signs = if &found[3] == "작" {
            ["<", "≤"]
        } else {
            [">", "≥"]
        };
        let sign = signs[usize::from(found.get(4).is_some())];
        return format!("«{}» {sign} «{}»", &found[1], &found[2]);
    }
    let field = |found: &Captures| match regex!(r"(?:^| )([A-Za-z]\w*) ?$").captures(&found[0]) {
        Some(name) => name[1].to_owned(),
        None => format!("«{}»", found[0].trim()),
    };
    let row = |found: &Captures| {
        regex!(r"[^\[\],]+")
            .replace_all(&found[0], field)
            .into_owned()
    };
    let text = regex!(r"\[[\w ]*[가-힣][가-힣\w ]*(,[가-힣\w ]+)+\]").replace_all(text, row);
    let text =
        regex!(format!(r"([≤<=] ?)\(?({NOUN})\)?( ?[≤<=]|$)")).replace_all(&text, "$1«$2»$3");
    let text = regex!(format!(r"([≤<=] ?)({NOUN})( ?[≤<=]|$)")).replace_all(&text, "$1«$2»$3");
    let bound = regex!(format!(r"(이상,? )({NOUN}) (이하|미만)"));
    bound.replace_all(&text, "$1«$2» $3").into()
}

fn english(text: &str, vocabulary: &Vocabulary) -> String {
    let numerals = regex!(r"(?i)(^|[ (])(two|three|four|five|six|seven|eight|nine|ten)( )");
    let text = numerals.replace_all(text, numeral);
    let text = regex!(r"digits? (?:from )?(\d) ?(?:-|to|through) ?(\d)\b")
        .replace_all(&text, "'$1' to '$2'");
    let equal = regex!(format!(
        r"The lengths of ({NAME}) and ({NAME}) are (equal|the same)"
    ));
    let text = equal.replace_all(&text, "|$1| = |$2|");
    let differ = regex!(r"(\w)_i ?≠ ?\w_j or (\w)_i ?≠ ?\w_j");
    let text = differ.replace_all(&text, "(${1}_i, ${2}_i) ≠ (${1}_j, ${2}_j)");
    let total = regex!(r"(\|?\w)_ ?1(\|?) ?\+[^+≤]*\+? ?… ?\+ ?\|?\w_ ?\{?\w\}?\|?");
    let text = total.replace_all(&text, "Σ ${1}_i$2");
    let text = regex!(r"\b[Ll]ength-(\d+|[A-Z]) (\w+)").replace_all(&text, "$2 of length $1");
    let text = regex!(r"\(`?(\w)`? ?- ?`?(\w)`?\)").replace_all(&text, |found: &Captures| {
        match matches!((&found[1], &found[2]), ("a", "z") | ("A", "Z") | ("0", "9")) {
            true => String::new(),
            false => found[0].to_owned(),
        }
    });
    let nodes = regex!(
        r"(?i)the number of (the )?nodes (in|of) (the|each|both) (given )?(linked[ -]|binary )?(tree|list)s?"
    );
    let text = nodes.replace_all(&text, "Node.length");
    let values = regex!(
        r"(?i)(all )?(the )?(node )?values (in|of) (the nodes of )?the (tree|list)|all (the )?node values|each node's value"
    );
    let text = values.replace_all(&text, "Node.val");
    let is_name = |word: &str| {
        let base = word.split(['[', '_']).next().unwrap_or(word);
        base.len() == 1 && base != "a"
            || vocabulary
                .arguments
                .iter()
                .any(|it| it == base || it == word)
    };
    let suffixed = |suffix: &'static str| {
        move |found: &Captures| match is_name(&found[1]) {
            true => format!("{}{suffix}", &found[1]),
            false => found[0].to_owned(),
        }
    };
    let length = regex!(format!(
        r"(?i)(?:the )?length of (?:the string |the array )?({NAME})"
    ));
    let text = length.replace_all(&text, suffixed(".length"));
    let element = regex!(format!(
        r"(?i)(?:(?:all|each|every)(?: of)? )?(?:the )?(?:element|value|integer|number|string|word)s? (?:in|of) (?:the array )?({NAME})"
    ));
    let elements = |found: &Captures| match found[0].to_lowercase().contains("number of") {
        true => found[0].to_owned(),
        false => suffixed("[i]")(found),
    };
    match vocabulary.arguments.is_empty() {
        true => text.into(),
        false => element.replace_all(&text, elements).into(),
    }
}
