//! Words that stand for a formula, such as "the length of s", written as that formula.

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
    let unit = if word.ends_with('째') { "번째" } else { "" };
    format!("{}{number}{unit}{}", &found[1], &found[3])
}

fn korean(text: &str) -> String {
    let numerals = regex!(
        r"(^|[ (])(첫째|둘째|셋째|넷째|다섯째|여섯째|일곱째|여덟째|아홉째|열째|첫|두|세|네|다섯|여섯|일곱|여덟|아홉|열)( ?(?:번 ?째|줄|개|정수|자연수|양의|문자열|단어|숫자|실수|자리|글자|수[가는 ]))"
    );
    let text = numerals.replace_all(text, numeral);
    let text =
        regex!(r"\b([Aa])(?:부터|에서|~) ?([A-Za-z])\b(까지)?").replace_all(&text, "'$1'~'$2'");
    let text = regex!(r"\( ?= ?\w+ ?\)").replace_all(&text, "");
    let text = regex!(r"(\w)의 ([행열])의 (길이|개수|수)").replace_all(&text, "${1}의 $2 길이");
    let element = regex!(format!(
        r"({NAME})(?: ?배열)? ?(?:의|에 있는|에 들어 ?있는| 각) ?(?:각|모든)? ?(?:원소|요소|행|수|숫자|값|문자열)들?(?:의 값| 값)?([은는이가의,≤<=]| [^길]|$)"
    ));
    let text = regex!(r"(\w)의 원소 길이").replace_all(&text, "${1}[i]의 길이");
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
    regex!(r"([≤<] ?)([가-힣][가-힣 ]*?)( ?[≤<])")
        .replace_all(&text, "$1«$2»$3")
        .into()
}

fn english(text: &str, vocabulary: &Vocabulary) -> String {
    let numerals = regex!(r"(?i)(^|[ (])(two|three|four|five|six|seven|eight|nine|ten)( )");
    let text = numerals.replace_all(text, numeral);
    let text = regex!(r"digits? (?:from )?(\d) ?(?:-|to|through) ?(\d)\b")
        .replace_all(&text, "'$1' to '$2'");
    let nodes = regex!(
        r"(?i)the number of (the )?nodes (in|of) (the|each|both) (given )?(linked[ -]|binary )?(tree|list)s?"
    );
    let text = nodes.replace_all(&text, "Node.length");
    let values = regex!(
        r"(?i)(all )?(the )?(node )?values (in|of) (the nodes of )?the (tree|list)|all (the )?node values"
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
