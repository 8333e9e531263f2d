//! Words for an input that keeps or breaks its problem's limits.

use banrye_judge::problem::Objection;
use banrye_shape::{Breach, Flaw, GraphFlaw, Invalid, Limit};

use crate::terminal::excerpt;
use crate::words::input;
use crate::{Diagnostic, Lang};

/// Lists of choices are cut after this many.
const MOST_CHOICES: usize = 12;

/// The result line of `validate`.
pub fn verdict(lang: Lang, is_valid: bool) -> &'static str {
    if is_valid {
        lang.pick("valid", "올바른 입력입니다")
    } else {
        lang.pick("invalid", "잘못된 입력입니다")
    }
}

/// Why the input in `file` is not valid.
pub fn objection(lang: Lang, file: &str, objection: &Objection) -> Diagnostic {
    match objection {
        Objection::Description(Invalid { place, flaw }) => {
            Diagnostic::error(self::flaw(lang, flaw))
                .at(file, place)
                .advise(input::slip(lang, file, place))
        }
        Objection::Validator(words) => {
            let words = excerpt::tail(words, 6);
            Diagnostic::error(say!(
                lang,
                "{file}: the problem's validator refuses it: {words}",
                "{file}: 문제의 검증기가 이 입력을 거부합니다: {words}"
            ))
        }
        Objection::Promise(promise) => Diagnostic::error(say!(
            lang,
            "{file}: its right answer breaks the description's promise `{promise}`",
            "{file}: 이 입력의 정답이 입력 설명의 보장 `{promise}`에 어긋납니다"
        )),
        Objection::Statement(promise) => {
            let promise = lang.pick(promise.english, promise.korean);
            Diagnostic::error(say!(
                lang,
                "{file}: the statement promises that {promise}, and this input does not keep that",
                "{file}: 이 입력은 \"{promise}\"라는 문제의 조건을 지키지 않습니다",
            ))
        }
        Objection::NoRoute => Diagnostic::error(say!(
            lang,
            "{file}: no route leads from start to end, and the statement promises one",
            "{file}: start에서 end로 가는 경로가 없습니다. 문제는 경로가 항상 있다고 보장합니다",
        )),
    }
}

/// A valid input that no generated input resembles.
pub fn unusual(lang: Lang, file: &str, Invalid { place, flaw }: &Invalid) -> Diagnostic {
    let flaw = self::flaw(lang, flaw);
    Diagnostic::note(say!(
        lang,
        "valid, but never generated: {flaw}",
        "올바르지만 생성하지는 않는 입력입니다: {flaw}"
    ))
    .at(file, place)
}

fn flaw(lang: Lang, flaw: &Flaw) -> String {
    match flaw {
        Flaw::Text(flaw, name) => input::flaw(lang, flaw, name.as_deref()),
        Flaw::LineEndsEarly { name } => {
            say!(
                lang,
                "the line ends before {name} is complete",
                "{name}을(를) 다 읽기 전에 줄이 끝났습니다"
            )
        }
        Flaw::NotOneOf { name, choices } => {
            let more = if choices.len() > MOST_CHOICES {
                ", …"
            } else {
                ""
            };
            let choices = choices[..choices.len().min(MOST_CHOICES)].join(", ") + more;
            let name = if name.is_empty() {
                lang.pick("this", "이 값")
            } else {
                name
            };
            say!(
                lang,
                "{name} must be one of: {choices}",
                "{name}에 쓸 수 있는 값: {choices}"
            )
        }
        Flaw::ForeignLetter { name, letter } => {
            say!(
                lang,
                "{name} cannot hold `{letter}`",
                "{name}에 쓸 수 없는 글자입니다: `{letter}`"
            )
        }
        Flaw::TooPrecise { name, places } => {
            say!(
                lang,
                "{name} has more decimal places than {places}",
                "{name}의 소수점 아래 자릿수가 {places}자리를 넘습니다"
            )
        }
        Flaw::NotLike { name, like } => say!(
            lang,
            "{name} must be written like {like}",
            "{name}은(는) {like} 꼴이어야 합니다"
        ),
        Flaw::Separator { wanted } => match wanted.as_str() {
            "" => say!(
                lang,
                "this follows the last field",
                "마지막 필드 뒤에 글자가 더 있습니다"
            ),
            " " => say!(
                lang,
                "a space and another field must come here",
                "여기에 공백과 다음 필드가 와야 합니다"
            ),
            _ => say!(
                lang,
                "`{wanted}` and another field must come here",
                "여기에 `{wanted}`와(과) 다음 필드가 와야 합니다"
            ),
        },
        Flaw::Orphan => say!(
            lang,
            "this node has no parent: every place above it is null",
            "이 노드에는 부모가 없습니다. 위쪽 자리가 모두 null입니다"
        ),
        Flaw::RowLength { expected, found } => {
            say!(
                lang,
                "this row's length is {found}, but must be {expected}",
                "이 행의 값은 {expected}개여야 하는데 {found}개입니다"
            )
        }
        Flaw::Breach(breach) => self::breach(lang, breach),
    }
}

fn breach(lang: Lang, breach: &Breach) -> String {
    let list = |name: &str| {
        if name.is_empty() {
            say!(lang, "the repeat", "반복")
        } else {
            name.to_owned()
        }
    };
    match breach {
        Breach::Bound {
            name,
            is_length,
            value,
            limit,
            formula,
        } => {
            let name = list(name);
            let name = if *is_length {
                say!(lang, "the length of {name}", "{name}의 길이")
            } else {
                name
            };
            let (Limit::AtLeast(bound) | Limit::AtMost(bound) | Limit::Exactly(bound)) = limit;
            let bound = formula
                .as_ref()
                .map_or_else(|| bound.clone(), |formula| format!("{formula} = {bound}"));
            match limit {
                Limit::AtLeast(_) => say!(
                    lang,
                    "{name} must be at least {bound}, but is {value}",
                    "{name}은(는) {bound} 이상이어야 하는데 {value}입니다"
                ),
                Limit::AtMost(_) => say!(
                    lang,
                    "{name} must be at most {bound}, but is {value}",
                    "{name}은(는) {bound} 이하여야 하는데 {value}입니다"
                ),
                Limit::Exactly(_) => say!(
                    lang,
                    "{name} must be {bound}, but is {value}",
                    "{name}은(는) {bound}이어야 하는데 {value}입니다"
                ),
            }
        }
        Breach::Condition { text, values } if values.is_empty() => {
            say!(
                lang,
                "`{text}` does not hold",
                "`{text}` 조건이 성립하지 않습니다"
            )
        }
        Breach::Condition { text, values } => {
            let values = values
                .iter()
                .map(|(name, value)| format!("{name} = {value}"))
                .collect::<Vec<_>>()
                .join(", ");
            say!(
                lang,
                "`{text}` does not hold, with {values}",
                "`{text}` 조건이 성립하지 않습니다 ({values})"
            )
        }
        Breach::Repeated {
            name,
            position,
            earlier,
        } => {
            let name = list(name);
            say!(
                lang,
                "element {position} of {name} is the same as element {earlier}",
                "{name}의 {position}번째 원소가 {earlier}번째 원소와 같습니다"
            )
        }
        Breach::Unsorted {
            name,
            position,
            descending,
        } => {
            let (name, order) = (
                list(name),
                if *descending {
                    lang.pick("descending", "내림차순")
                } else {
                    lang.pick("ascending", "오름차순")
                },
            );
            say!(
                lang,
                "element {position} of {name} breaks its {order} order",
                "{name}의 {position}번째 원소가 {order}에 어긋납니다"
            )
        }
        Breach::Absent {
            name,
            value,
            list,
            is_taken: false,
        } => {
            say!(
                lang,
                "{name} is {value}, which is not in {list}",
                "{name}의 값 {value}이(가) {list}에 없습니다"
            )
        }
        Breach::Absent {
            name,
            value,
            list,
            is_taken: true,
        } => {
            say!(
                lang,
                "{name} takes {value}, and {list} has none left",
                "{name}이(가) {value}을(를) 가져오는데 {list}에 남아 있지 않습니다"
            )
        }
        Breach::Unmatched { name, position } => {
            say!(
                lang,
                "bracket {position} of {name} has no partner",
                "{name}의 {position}번째 괄호에 짝이 없습니다"
            )
        }
        Breach::Asymmetric { row, column } => say!(
            lang,
            "row {row}, column {column} differs from row {column}, column {row}",
            "{row}행 {column}열의 값이 {column}행 {row}열과 다릅니다"
        ),
        Breach::NoSuchVertex { vertex } => say!(
            lang,
            "there is no vertex {vertex}",
            "{vertex}번 정점은 없습니다"
        ),
        Breach::Graph(flaw) => graph(lang, flaw),
    }
}

fn graph(lang: Lang, flaw: &GraphFlaw) -> String {
    match flaw {
        GraphFlaw::NoWalk => say!(
            lang,
            "no walk uses each of these edges once",
            "이 간선들을 한 번씩 모두 지나는 경로가 없습니다"
        ),
        GraphFlaw::ThirdChild { vertex } => say!(
            lang,
            "vertex {vertex} has two children already",
            "정점 {vertex}에는 이미 자식이 둘 있습니다"
        ),
        GraphFlaw::Loop => {
            say!(
                lang,
                "this edge joins a vertex to itself",
                "이 간선의 두 끝점이 같습니다"
            )
        }
        GraphFlaw::Parallel => {
            say!(
                lang,
                "an earlier edge joins the same vertices",
                "같은 두 정점을 잇는 간선이 앞에 있습니다"
            )
        }
        GraphFlaw::Cycle => {
            say!(
                lang,
                "this edge lies on a cycle",
                "이 간선이 사이클을 만듭니다"
            )
        }
        GraphFlaw::Disconnected { first, vertex } => {
            say!(
                lang,
                "vertex {vertex} is not connected to vertex {first}",
                "{vertex}번 정점이 {first}번 정점과 이어져 있지 않습니다"
            )
        }
        GraphFlaw::ExtraParent { vertex } => {
            say!(
                lang,
                "vertex {vertex} is the root, or has a parent already",
                "{vertex}번 정점은 루트이거나 이미 부모가 있습니다"
            )
        }
    }
}
