//! Words for a description that cannot be used, each with its mend.

use banrye_shape::{Fault, MOST_VALUES, ShapeError, Wanted};

use crate::lang::grouped;
use crate::words::usage::{did_you_mean, install_newer};
use crate::{Diagnostic, Lang};

/// What is wrong with the description in `file`.
pub(crate) fn error(
    lang: Lang,
    file: &str,
    ShapeError { place, fault }: &ShapeError,
) -> Diagnostic {
    let it = place.text();
    let most = grouped(MOST_VALUES);
    let (message, mend) = match fault {
        Fault::Empty => (
            say!(
                lang,
                "the description has no values",
                "입력 설명에 값이 하나도 없습니다"
            ),
            say!(
                lang,
                "write a line for each line of the input, such as `N in 1..100`",
                "입력의 각 줄을 `N in 1..100`처럼 한 줄씩 적으세요"
            ),
        ),
        Fault::NewerVersion => (
            say!(
                lang,
                "version {it} of the input language is unknown to this banrye",
                "이 banrye는 입력 언어 버전 {it}을(를) 모릅니다"
            ),
            install_newer(lang),
        ),
        Fault::StrayCharacter => (
            say!(
                lang,
                "`{it}` has no meaning here",
                "여기에 쓸 수 없는 문자입니다: `{it}`"
            ),
            say!(
                lang,
                "a range is `1..9`, text goes in straight quotes, and a comment starts with #",
                "범위는 `1..9`, 문자열은 곧은 따옴표, 주석은 #으로 씁니다"
            ),
        ),
        Fault::OpenString => (
            say!(
                lang,
                "this string is not closed",
                "문자열이 닫히지 않았습니다"
            ),
            say!(
                lang,
                "end it with the same quote on this line",
                "같은 줄에서 같은 따옴표로 닫으세요"
            ),
        ),
        Fault::BadNumber => (
            say!(
                lang,
                "`{it}` is not a number that can be used here",
                "여기에 쓸 수 있는 수가 아닙니다: `{it}`"
            ),
            say!(
                lang,
                "write numbers as 12, 0.5, 1e9 or 10^18, and a product as 2*N",
                "수는 12, 0.5, 1e9, 10^18처럼, 곱은 2*N처럼 씁니다"
            ),
        ),
        Fault::GroupedNumber => (
            say!(
                lang,
                "a comma separates values, so it cannot be part of a number",
                "쉼표는 값을 구분하므로 수 안에 쓸 수 없습니다"
            ),
            say!(
                lang,
                "write 100000 or 100_000",
                "100000이나 100_000처럼 쓰세요"
            ),
        ),
        Fault::Expected(wanted) => expected(lang, *wanted),
        Fault::Indentation => (
            say!(
                lang,
                "this line's indentation matches no block",
                "이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다"
            ),
            say!(
                lang,
                "indent only under a line that ends with `:`, and equally",
                "`:`로 끝나는 줄 아래에서만, 같은 깊이로 들여 쓰세요"
            ),
        ),
        Fault::EmptyBlock => (
            say!(lang, "this block has no values", "이 블록에 값이 없습니다"),
            say!(
                lang,
                "indent the lines that belong to it",
                "이 블록에 속한 줄을 들여 쓰세요"
            ),
        ),
        Fault::TooComplex => (
            say!(
                lang,
                "this is nested too deeply, or too long",
                "너무 깊게 중첩되었거나 너무 깁니다"
            ),
            say!(
                lang,
                "blocks nest 12 deep, and an expression has up to 100 operands",
                "블록은 12겹까지, 식의 항은 100개까지 쓸 수 있습니다"
            ),
        ),
        Fault::Unknown { nearest } => (
            say!(lang, "nothing is called `{it}`", "없는 이름입니다: `{it}`"),
            nearest.as_ref().map_or_else(
                || {
                    say!(
                        lang,
                        "describe it first: `{it} in 1..100`",
                        "먼저 `{it} in 1..100`처럼 적으세요"
                    )
                },
                |name| did_you_mean(lang, name),
            ),
        ),
        Fault::UsedEarly => (
            say!(
                lang,
                "`{it}` is used before it is read",
                "`{it}`을(를) 읽기 전에 사용했습니다"
            ),
            say!(
                lang,
                "a bound can use only earlier values; give a constant here, and a `require` line after both",
                "범위에는 앞에 나온 값만 쓸 수 있습니다. 여기에는 상수를 쓰고, 두 값 뒤에 `require` 줄을 더하세요"
            ),
        ),
        Fault::NameTaken => (
            say!(
                lang,
                "the name `{it}` is taken",
                "이미 쓰인 이름입니다: `{it}`"
            ),
            say!(
                lang,
                "give each value its own name",
                "값마다 다른 이름을 붙이세요"
            ),
        ),
        Fault::ManyValues => (
            say!(
                lang,
                "`{it}` has many values here, and one is needed",
                "여기서 `{it}`의 값은 여러 개인데 하나만 필요합니다"
            ),
            say!(
                lang,
                "use sum, min, max, count or len on one list at a time, or move this into its block",
                "목록 하나에 sum, min, max, count, len을 쓰거나 이 줄을 해당 블록 안으로 옮기세요"
            ),
        ),
        Fault::SingleValue => (
            say!(
                lang,
                "`{it}` covers no list of this block",
                "`{it}`은(는) 이 블록의 목록을 가리키지 않습니다"
            ),
            say!(
                lang,
                "for a total over a repeat, put this line after the repeat, without its indentation",
                "반복 전체의 합이라면 이 줄을 repeat 뒤에 들여쓰기 없이 두세요"
            ),
        ),
        Fault::NoIndex => (
            say!(
                lang,
                "`index` has no repeat or array around it",
                "`index`를 감싸는 반복이나 배열이 없습니다"
            ),
            say!(
                lang,
                "use it inside one, as in `parent[N] in 0..index`",
                "`parent[N] in 0..index`처럼 그 안에서 쓰세요"
            ),
        ),
        Fault::TooPrecise => (
            say!(
                lang,
                "`{it}` has decimal places, which cannot be used here",
                "`{it}`에는 소수 부분이 있어 여기에 쓸 수 없습니다"
            ),
            say!(
                lang,
                "lengths, powers and divisions take integers",
                "길이, 거듭제곱, 나눗셈에는 정수만 씁니다"
            ),
        ),
        Fault::ForeignWord => (
            say!(
                lang,
                "{it} is not a value of the name before it",
                "{it}은(는) 앞에 쓴 이름이 가질 수 있는 값이 아닙니다"
            ),
            say!(
                lang,
                "compare a name with one of its own words or letters",
                "그 이름의 단어나 글자 하나와 비교하세요"
            ),
        ),
        Fault::EmptyRange => (
            say!(
                lang,
                "`{it}` holds no value that can be used",
                "`{it}` 범위에는 쓸 수 있는 값이 없습니다"
            ),
            say!(
                lang,
                "put the lower bound first; a length cannot be negative",
                "작은 쪽을 먼저 쓰세요. 길이는 음수일 수 없습니다"
            ),
        ),
        Fault::TooWide(bits) => (
            say!(
                lang,
                "`{it}` does not fit a signed integer of {bits} bits",
                "`{it}`은(는) 부호 있는 {bits}비트 정수에 들어가지 않습니다"
            ),
            say!(
                lang,
                "a `long` argument has 64 bits; for more, describe the digits: `n in 1..99 of \"0-9\"`",
                "`long` 인자는 64비트입니다. 더 큰 수는 `n in 1..99 of \"0-9\"`처럼 숫자열로 적으세요"
            ),
        ),
        Fault::BadText => (
            say!(
                lang,
                "{it} cannot be used as a word or an alphabet",
                "{it}은(는) 단어나 문자 집합으로 쓸 수 없습니다"
            ),
            say!(
                lang,
                "words differ and hold no spaces, and ranges of letters ascend, as in \"a-z\"",
                "단어는 서로 달라야 하고 공백이 없어야 합니다. 글자 범위는 \"a-z\"처럼 오름차순입니다"
            ),
        ),
        Fault::Endless => (
            say!(
                lang,
                "a reader could not tell where this list ends",
                "이 목록이 어디서 끝나는지 알 수 없습니다"
            ),
            say!(
                lang,
                "give it a count; or give a range from 1 and put it last, or close it with `until \"0\"`",
                "개수를 적으세요. 또는 1부터 시작하는 범위를 주고 맨 뒤에 두거나 `until \"0\"`으로 닫으세요"
            ),
        ),
        Fault::Untagged => (
            say!(
                lang,
                "an alternative must start with a number or a word of its own",
                "각 선택지는 서로 다른 수나 단어로 시작해야 합니다"
            ),
            say!(
                lang,
                "for example `1, x in 1..9` and `\"pop\"`",
                "예: `1, x in 1..9`, `\"pop\"`"
            ),
        ),
        Fault::BadEndpoint => (
            say!(
                lang,
                "`{it}` cannot be an end of an edge",
                "`{it}`은(는) 간선의 끝점이 될 수 없습니다"
            ),
            say!(
                lang,
                "describe both ends alike in the block: `u in 1..N, v in 1..N`, or `u in names, v in names`",
                "두 끝점을 블록 안에 `u in 1..N, v in 1..N`이나 `u in names, v in names`처럼 같은 꼴로 적으세요"
            ),
        ),
        Fault::BadPattern => (
            say!(
                lang,
                "the two bounds in {it} are not built alike",
                "{it}의 두 끝이 같은 꼴이 아닙니다"
            ),
            say!(
                lang,
                "give the first and the last text, with the same marks in the same places: `\"00:00\"..\"23:59\"`",
                "첫 값과 마지막 값을 같은 자리에 같은 기호로 적으세요: `\"00:00\"..\"23:59\"`"
            ),
        ),
        Fault::Unlike => (
            say!(
                lang,
                "`{it}` mixes values of different kinds",
                "`{it}`에 종류가 다른 값이 섞여 있습니다"
            ),
            say!(
                lang,
                "give both the same alphabet, set or pattern, or draw one from the other: `b in a`",
                "둘에 같은 문자 집합이나 꼴을 주거나, `b in a`처럼 한쪽에서 뽑으세요"
            ),
        ),
        Fault::Ambiguous => (
            say!(
                lang,
                "a reader could not tell where `{it}` ends",
                "`{it}`이(가) 어디서 끝나는지 알 수 없습니다"
            ),
            say!(
                lang,
                "give it a fixed length, or follow it with a letter that it cannot hold; it may not be empty",
                "길이를 고정하거나, 그 안에 나올 수 없는 글자를 뒤에 두세요. 비어 있을 수는 없습니다"
            ),
        ),
        Fault::NotAList => (
            say!(
                lang,
                "`{it}` needs an array or a repeat here",
                "여기서 `{it}`에는 배열이나 반복이 필요합니다"
            ),
            say!(
                lang,
                "name a list that has ended, or one of its columns: `names[N] in 1..9 of \"a-z\"`, then `who in names`",
                "이미 끝난 목록이나 그 열의 이름을 쓰세요: `names[N] in 1..9 of \"a-z\"` 다음에 `who in names`"
            ),
        ),
        Fault::BadIndex => (
            say!(
                lang,
                "`{it}` names no element and no part of a grid",
                "`{it}`은(는) 원소도 격자의 일부도 가리키지 않습니다"
            ),
            say!(
                lang,
                "positions count from 0, in up to two dimensions: `a[0]`, `a[N-1]`, `grid[r][c]`, `grid[*][0]`, `border(grid)`",
                "위치는 0부터 세고 2차원까지 씁니다: `a[0]`, `a[N-1]`, `grid[r][c]`, `grid[*][0]`, `border(grid)`"
            ),
        ),
        Fault::BadColumn => (
            say!(
                lang,
                "`{it}` is not a column of this list",
                "`{it}`은(는) 이 목록의 열이 아닙니다"
            ),
            say!(
                lang,
                "after `by`, name a value that every row has: `repeat N sorted by time:`",
                "`by` 뒤에는 모든 행에 있는 값의 이름을 씁니다: `repeat N sorted by time:`"
            ),
        ),
        Fault::NotAState => (
            say!(
                lang,
                "`{it}` is not a state, so `then` cannot change it",
                "`{it}`은(는) state가 아니어서 `then`으로 바꿀 수 없습니다"
            ),
            say!(
                lang,
                "declare one before the repeat: `state held = 0, parked[]`",
                "반복 앞에 `state held = 0, parked[]`처럼 선언하세요"
            ),
        ),
        Fault::UnknownKeys => (
            say!(
                lang,
                "nothing above says what the keys of `{it}` are",
                "`{it}`의 키가 무엇인지 앞에 나오지 않았습니다"
            ),
            say!(
                lang,
                "put the line with `then {it}[key] = 1` first",
                "`then {it}[key] = 1`이 있는 줄을 먼저 쓰세요"
            ),
        ),
        Fault::ChangingTerm => (
            say!(
                lang,
                "`{it}` cannot cover a state, an index or a part of a grid",
                "`{it}`에는 state, 인덱스, 격자의 일부를 쓸 수 없습니다"
            ),
            say!(
                lang,
                "keep the total in a state: `state total = 0`, and in the repeat `then total += x`",
                "합계를 state에 두세요: `state total = 0`, 반복 안에서 `then total += x`"
            ),
        ),
        Fault::NotSquare => (
            say!(
                lang,
                "only a square can be symmetric",
                "정사각형 배열만 symmetric일 수 있습니다"
            ),
            say!(
                lang,
                "give both dimensions one count: `links[N][N] in 0..1 symmetric`",
                "두 차원에 같은 개수를 주세요: `links[N][N] in 0..1 symmetric`"
            ),
        ),
        Fault::NotBrackets => (
            say!(
                lang,
                "only a string of brackets can be balanced",
                "괄호 문자열만 balanced일 수 있습니다"
            ),
            say!(
                lang,
                "write its alphabet in pairs: `s in 2..100 of \"()[]\" balanced`",
                "문자 집합을 짝지어 적으세요: `s in 2..100 of \"()[]\" balanced`"
            ),
        ),
        Fault::NotParents => (
            say!(
                lang,
                "parents are one array of integers, with a constant lower bound",
                "parents는 하한이 상수인 1차원 정수 배열이어야 합니다"
            ),
            say!(
                lang,
                "that bound marks the root: `parent[N] in 0..N as parents`",
                "그 하한이 루트를 뜻합니다: `parent[N] in 0..N as parents`"
            ),
        ),
        Fault::NothingToChange => (
            say!(
                lang,
                "this `void` function has no argument that it could change",
                "이 `void` 함수에는 바꿀 수 있는 인자가 없습니다"
            ),
            say!(
                lang,
                "give it a result type, or an array, a `ListNode` or a `TreeNode`",
                "반환 타입을 적거나 배열, `ListNode`, `TreeNode` 인자를 두세요"
            ),
        ),
        Fault::Undescribed => (
            say!(
                lang,
                "the argument `{it}` is not described",
                "`{it}` 인자에 대한 설명이 없습니다"
            ),
            say!(
                lang,
                "add a line such as `{it} in 1..100`",
                "`{it} in 1..100` 같은 줄을 더하세요"
            ),
        ),
        Fault::NotAnArgument => (
            say!(
                lang,
                "`{it}` is neither an argument nor the length of one",
                "`{it}`은(는) 인자도 아니고 인자의 길이도 아닙니다"
            ),
            say!(
                lang,
                "add it to the signature; an array of rows is written `name[1..9]:`",
                "함수 선언에 더하세요. 행의 배열은 `이름[1..9]:`처럼 씁니다"
            ),
        ),
        Fault::WrongType => (
            say!(
                lang,
                "the type of `{it}` differs from its description",
                "`{it}`의 타입이 설명과 다릅니다"
            ),
            say!(
                lang,
                "an `int[]` is described as `{it}[N] in 1..9`, and a `string` as `{it} in N of \"a-z\"`",
                "`int[]`는 `{it}[N] in 1..9`, `string`은 `{it} in N of \"a-z\"`처럼 적습니다"
            ),
        ),
        Fault::Unmet => (
            say!(
                lang,
                "found no input that meets this",
                "이 조건을 만족하는 입력을 찾지 못했습니다"
            ),
            say!(
                lang,
                "check it against the bounds above it; if it is only rare, state it as a bound instead",
                "앞에 적은 범위와 모순되지 않는지 확인하세요. 드물 뿐이라면 조건 대신 범위로 적으세요"
            ),
        ),
        Fault::TooLarge => (
            say!(
                lang,
                "even the smallest input has more than {most} values",
                "가장 작은 입력도 값이 {most}개를 넘습니다"
            ),
            say!(
                lang,
                "give this length a lower bound that is smaller",
                "이 길이의 하한을 낮추세요"
            ),
        ),
    };
    Diagnostic::error(message).at(file, place).advise(mend)
}

fn expected(lang: Lang, wanted: Wanted) -> (String, String) {
    let (what, example) = match wanted {
        Wanted::Token("in") => ("`in`".into(), "N in 1..100"),
        Wanted::Token("..") => (
            "`..`".into(),
            "time in \"00:00\"..\"23:59\", turn in {\"L\", \"R\"}",
        ),
        Wanted::Token("by") => ("`by`".into(), "a[N] in 1..9 joined by \",\""),
        Wanted::Token("=") => ("`=`, `[]`".into(), "state held = 0, parked[]"),
        Wanted::Token(":") => ("`:`".into(), "repeat N:"),
        Wanted::Token(token) => (format!("`{token}`"), "a[N] in 1..min(N, 9)"),
        Wanted::Item => (
            say!(
                lang,
                "a name with its range, or a literal",
                "이름과 범위 또는 고정된 값"
            ),
            "N in 1..100",
        ),
        Wanted::Name => (
            say!(lang, "a name that is not a keyword", "예약어가 아닌 이름"),
            "N in 1..100",
        ),
        Wanted::Operand => (say!(lang, "a number or a name", "수나 이름"), "K in 1..N-1"),
        Wanted::Condition => (
            say!(lang, "a comparison", "비교식"),
            "require count(a > 0) <= K",
        ),
        Wanted::String => (
            say!(lang, "text in quotes", "따옴표로 묶은 문자열"),
            "s in 1..9 of \"a-z\"",
        ),
        Wanted::Structure => (
            say!(
                lang,
                "a tree, a graph or a walk",
                "tree, graph, walk 중 하나"
            ),
            "repeat M as simple graph(u, v):",
        ),
        Wanted::Type => (
            say!(
                lang,
                "int, long, double, bool, char, string, ListNode or TreeNode",
                "int, long, double, bool, char, string, ListNode, TreeNode 중 하나"
            ),
            "function int solution(int[] a)",
        ),
        Wanted::Assignment => ("`=`, `+=`, `-=`".into(), "then held += x"),
        Wanted::Promise => (
            say!(
                lang,
                "`answer` or `len(answer)`, compared with a constant",
                "`answer`나 `len(answer)`와 상수의 비교"
            ),
            "promise answer != -1",
        ),
        Wanted::LineEnd => (
            say!(
                lang,
                "a comma before the next value, or a new line",
                "값 사이의 쉼표나 줄바꿈"
            ),
            "N in 1..9, M in 1..9",
        ),
    };
    (
        say!(lang, "expected {what}", "여기에 와야 하는 것: {what}"),
        say!(lang, "for example: {example}", "예: {example}"),
    )
}
