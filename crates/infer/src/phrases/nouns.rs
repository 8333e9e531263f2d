//! Nouns, by which prose speaks of a value that it does not name.

use super::Trait;

/// Words that fit any value, or that only point.
const VAGUE: &str = "수 값 정수 자연수 숫자 원소 문자열 단어 각 각각 모든 입력 이 그 두 총 한 주어지 주어진 있 하 \
    나타내 의미하 담긴 배열 줄 번째 the a an of each all every these given integer value number element";
const OF_COUNTS: &str = "수 개수 갯수 대수 횟수 길이 크기 number length size count";

/// The words of a text, without their particles and plurals.
pub fn stems(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphabetic());
    words.filter(|it| !it.is_empty()).map(stem)
}

fn stem(word: &str) -> &str {
    let ending = regex!(r"들?(에서|에는|으로|[은는이가을를의에와과로도])?$|s$");
    let is_whole = regex!(
        r"^([길높넓깊나]이|[속온농밀각고강]도|[경도미세가]로|결과|흥미도|난이도|지도|마을)$"
    )
    .is_match(word);
    match ending.find(word).map(|it| it.start()) {
        Some(end @ 1..) if !is_whole => &word[..end],
        _ => word,
    }
}

pub fn is_vague(stem: &str) -> bool {
    VAGUE.split_whitespace().any(|it| it == stem)
}

pub fn is_of_count(stem: &str) -> bool {
    OF_COUNTS.split(' ').any(|it| it == stem)
}

/// What a value must be, to have this label.
pub fn kind(label: &[String]) -> Option<Trait> {
    match &**label.first()? {
        "문자열" | "단어" | "이름" | "문장" | "string" => Some(Trait::Text),
        "정수" | "자연수" | "integer" => Some(Trait::Integer),
        head => is_of_count(head).then_some(Trait::Integer),
    }
}

/// How well a phrase fits a label. The first word of each is its head, and counts most.
pub fn likeness(phrase: &[&str], label: &[String]) -> usize {
    let is_part = |part: &str, whole: &str| {
        part == whole || part.len() > 3 && !part.is_ascii() && whole.starts_with(part)
    };
    let is_shared = |word: &str| {
        label
            .iter()
            .any(|it| is_part(it, word) || is_part(word, it))
    };
    let weight = |(rank, word): (usize, &&str)| match () {
        () if is_vague(word) || !is_shared(word) => 0,
        () if rank == 0 => 3,
        () => 2,
    };
    phrase.iter().enumerate().map(weight).sum()
}
