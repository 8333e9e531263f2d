//! Castle Defense, turn by turn.

use banrye_judge::replay::{Play, Turn};

use crate::Lang;
use crate::lang::plural;

pub fn letter(archer: usize) -> char {
    char::from(b'A' + archer as u8)
}

pub fn columns(play: &Play) -> String {
    play.archers
        .iter()
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn opening(lang: Lang, play: &Play) -> String {
    let (columns, reach) = (columns(play), play.board.reach());
    say!(
        lang,
        "The archers stand in columns {columns}, and reach a distance of {reach}.",
        "궁수는 {columns}열에 서고, 공격 거리는 {reach}입니다."
    )
}

/// Whom each archer aims at and why, and which targets are shared. `advance` is the turn's position.
pub fn aims(lang: Lang, turn: &Turn, advance: usize) -> Vec<String> {
    let mut sentences = Vec::new();
    for (archer, aim) in turn.aims.iter().enumerate() {
        let name = letter(archer);
        let Some(aim) = aim else {
            sentences.push(say!(
                lang,
                "{name} has nobody within reach.",
                "{name}: 공격 거리 안에 적이 없습니다."
            ));
            continue;
        };
        let (row, column, distance, equal) = (
            aim.enemy.row + advance,
            aim.enemy.column,
            aim.distance,
            aim.ties + 1,
        );
        let why = match (aim.ties, aim.is_leftmost) {
            (0, _) => say!(
                lang,
                "the nearest, at distance {distance}",
                "거리 {distance}, 가장 가까운 적"
            ),
            (_, true) => say!(
                lang,
                "the leftmost of {equal} at distance {distance}",
                "거리 {distance}인 {equal}명 중 가장 왼쪽"
            ),
            (_, false) => say!(
                lang,
                "one of {equal} at distance {distance}, but not the leftmost",
                "거리 {distance}인 {equal}명 중 하나지만 가장 왼쪽은 아님"
            ),
        };
        sentences.push(say!(
            lang,
            "{name} aims at row {row}, column {column}: {why}.",
            "{name}: {row}행 {column}열을 겨눕니다 ({why})."
        ));
    }
    for (archer, enemy) in turn.shots() {
        let sharers: Vec<usize> = turn
            .shots()
            .filter(|&(_, target)| target == enemy)
            .map(|(other, _)| other)
            .collect();
        if sharers.len() > 1 && sharers[0] == archer {
            let names: Vec<String> = sharers.iter().map(|&other| letter(other).into()).collect();
            let names = names.join(lang.pick(" and ", ", "));
            sentences.push(say!(
                lang,
                "{names} share a target.",
                "{names}의 표적이 같습니다."
            ));
        }
    }
    sentences
}

/// The count, and the advance.
pub fn outcome(lang: Lang, turn: &Turn, is_last: bool) -> String {
    let (count, kills, total, escaped) = (
        turn.kills,
        plural(turn.kills, "kill"),
        turn.total,
        turn.escaped,
    );
    let advance = match (escaped, is_last) {
        (0, true) => say!(lang, "No enemy is left.", "남은 적이 없습니다."),
        (0, false) => say!(
            lang,
            "The rest advance one row.",
            "남은 적이 한 칸 내려옵니다."
        ),
        _ => say!(
            lang,
            "The rest advance one row, which takes {escaped} off the board.",
            "남은 적이 한 칸 내려오고, 그중 {escaped}명이 성에 닿아 빠집니다."
        ),
    };
    say!(
        lang,
        "{kills}, {total} in all. {advance}",
        "{count}명 처치, 누적 {total}명. {advance}"
    )
}

pub fn closing(lang: Lang, play: &Play) -> String {
    let (kills, best) = (play.kills(), play.best);
    match kills == best {
        true => say!(
            lang,
            "This placement kills {kills}, and none kills more.",
            "이 배치는 {kills}명을 처치하고, 더 많이 처치하는 배치는 없습니다."
        ),
        false => say!(
            lang,
            "This placement kills {kills}. The best kills {best}.",
            "이 배치는 {kills}명을 처치합니다. 최선은 {best}명입니다."
        ),
    }
}

/// The end of a play under mistaken rules, which claims nothing of the board itself.
pub fn mistaken_closing(lang: Lang, play: &Play) -> String {
    let (count, kills, best) = (play.kills(), plural(play.kills(), "kill"), play.best);
    say!(
        lang,
        "These rules count {kills} for this placement, and answer {best}.",
        "이 규칙은 이 배치에서 {count}명을 처치했다고 세고, {best}을(를) 답으로 냅니다."
    )
}

pub fn turn_name(lang: Lang, advance: usize) -> String {
    let number = advance + 1;
    say!(lang, "Turn {number}", "{number}번째 턴")
}

/// What the best placement and the user's own are called.
pub fn placements(lang: Lang) -> [&'static str; 2] {
    lang.pick(
        ["The best placement", "Your placement"],
        ["최선의 배치", "내 배치"],
    )
}
