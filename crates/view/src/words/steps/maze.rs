//! The trap maze, move by move.

use banrye_judge::replay::{Leg, Obstacle, Trap, Walk};

use super::some_of;
use crate::Lang;
use crate::lang::{grouped, plural};

/// Of a route with more legs from trap to trap, only the first so many are told.
pub const MOST_LEGS: usize = 150;
const MOST_LISTED: usize = 8;

fn rooms(lang: Lang, rooms: &[usize]) -> String {
    if rooms.is_empty() {
        say!(lang, "none", "없음")
    } else {
        some_of(lang, rooms.iter().map(usize::to_string), 12)
    }
}

pub fn opening(lang: Lang, walk: &Walk) -> String {
    let (start, end, traps) = (
        walk.maze.start(),
        walk.maze.end(),
        rooms(lang, walk.maze.traps()),
    );
    say!(
        lang,
        "From room {start} to room {end}. Traps: {traps}.",
        "{start}번 방에서 {end}번 방으로 갑니다. 함정: {traps}."
    )
}

pub fn step(lang: Lang, leg: &Leg) -> String {
    let Leg {
        from,
        to,
        cost,
        total,
        ..
    } = leg;
    let moves = grouped(leg.moves);
    match leg.moves {
        1 => say!(
            lang,
            "{from} → {to} costs {cost}, {total} in all.",
            "{from} → {to}: 비용 {cost}, 누적 {total}."
        ),
        _ => say!(
            lang,
            "{from} → … → {to}, in {moves} moves, costs {cost}, {total} in all.",
            "{from} → … → {to} ({moves}번 이동): 비용 {cost}, 누적 {total}."
        ),
    }
}

/// What entering a room does to the traps and the roads.
pub fn effects(lang: Lang, walk: &Walk, leg: &Leg) -> Vec<String> {
    let (room, sprung) = (leg.to, rooms(lang, &leg.sprung));
    let trap = match leg.trap {
        None => return Vec::new(),
        Some(Trap::Stays) => say!(
            lang,
            "Trap {room} stays as it is. Sprung: {sprung}.",
            "{room}번 함정이 그대로입니다. 발동한 함정: {sprung}."
        ),
        Some(Trap::Springs) => say!(
            lang,
            "Trap {room} springs. Sprung: {sprung}.",
            "{room}번 함정이 발동합니다. 발동한 함정: {sprung}."
        ),
        Some(Trap::Resets) => say!(
            lang,
            "Trap {room} resets. Sprung: {sprung}.",
            "{room}번 함정이 원래대로 돌아갑니다. 발동한 함정: {sprung}."
        ),
    };
    let now = |at: &usize| {
        let road = walk.maze.roads()[*at];
        let (from, to) = if leg.reversed.binary_search(at).is_ok() {
            (road.to, road.from)
        } else {
            (road.from, road.to)
        };
        format!("{from}→{to}")
    };
    let roads = some_of(lang, leg.turned.iter().map(now), MOST_LISTED);
    let turned = match leg.turned.is_empty() {
        true => say!(lang, "No road turns round.", "뒤집히는 길은 없습니다."),
        false => say!(
            lang,
            "Roads turn round, and now lead {roads}.",
            "길이 뒤집혀 이제 {roads} 방향입니다."
        ),
    };
    vec![trap, turned]
}

/// The end of a walk under mistaken rules, which claims nothing of the maze itself.
pub fn mistaken_closing(lang: Lang, walk: &Walk) -> String {
    match (walk.cost, walk.obstacle) {
        (Some(cost), _) => say!(
            lang,
            "The exit is reached at a cost of {cost}, so these rules answer {cost}.",
            "비용 {cost}(으)로 도착하므로 이 규칙의 답은 {cost}입니다."
        ),
        (None, Some(_)) => closing(lang, walk),
        (None, None) => say!(
            lang,
            "These rules find no route.",
            "이 규칙으로는 경로를 찾지 못합니다."
        ),
    }
}

pub fn closing(lang: Lang, walk: &Walk) -> String {
    let (here, end) = (walk.route().last().unwrap_or_default(), walk.maze.end());
    match (walk.cost, walk.obstacle) {
        (Some(cost), _) => say!(
            lang,
            "The exit is reached at a cost of {cost}, and no route costs less.",
            "비용 {cost}(으)로 도착합니다. 더 싼 경로는 없습니다."
        ),
        (None, Some((room, Obstacle::NoRoad))) => {
            say!(
                lang,
                "The move {here} → {room} is forbidden: by these rules no road points that way. They find no route.",
                "{here} → {room} 이동이 막힙니다. 이 규칙에서는 그쪽을 향한 길이 없어 경로를 찾지 못합니다."
            )
        }
        (None, Some((room, Obstacle::Visited))) => {
            say!(
                lang,
                "The move {here} → {room} is forbidden: by these rules room {room} has been visited. They find no route.",
                "{here} → {room} 이동이 막힙니다. 이 규칙에서는 {room}번 방을 이미 방문한 것이어서 경로를 찾지 못합니다."
            )
        }
        (None, None) => say!(
            lang,
            "No route leads to room {end}.",
            "{end}번 방으로 가는 경로가 없습니다."
        ),
    }
}

/// Says how many of the route's moves come after the legs that were told.
pub fn untold(lang: Lang, walk: &Walk, told: &[Leg]) -> Option<String> {
    let count = walk.route().count() - 1 - told.iter().map(|leg| leg.moves).sum::<usize>();
    let moves = plural(count, "further move");
    (count > 0).then(|| {
        say!(
            lang,
            "Left out: {moves}.",
            "이후의 이동 {count}번은 생략했습니다."
        )
    })
}
