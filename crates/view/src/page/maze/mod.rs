//! The maze as a graph. Rooms stay put on an oval, and each road's arrow swings round its cost.

mod figure;
mod plan;

use banrye_judge::replay::{Leg, Walk};

use self::plan::{Edge, Plan};
use super::player::{Caption, Rules, Scene};
use super::svg::{during, headings};
use crate::Lang;
use crate::lang::grouped;
use crate::words::steps::maze as words;

/// `walks` are all those of the player, this one included.
pub fn scene(lang: Lang, walk: &Walk, rules: Rules, walks: &[&Walk]) -> Scene {
    let plan = Plan::new(walks);
    let is_drawn = |leg: &Leg| plan.edges.contains(&Edge::of_leg(walk, leg));
    let legs: Vec<Leg> = walk
        .legs(plan.is_brief)
        .take(words::MOST_LEGS)
        .take_while(is_drawn)
        .collect();
    let (mut captions, mut moves) = (
        vec![Caption::new(
            lang.pick("The maze", "미로"),
            [words::opening(lang, walk)],
        )],
        0,
    );
    for leg in &legs {
        moves += leg.moves;
        captions.push(Caption::new(
            say!(lang, "Move {moves}", "{moves}번째 이동"),
            [words::step(lang, leg)]
                .into_iter()
                .chain(words::effects(lang, walk, leg)),
        ));
    }
    let closing = match rules {
        Rules::Right => words::closing(lang, walk),
        Rules::Mistaken => words::mistaken_closing(lang, walk),
    };
    captions.push(Caption::new(
        lang.pick("The result", "결과"),
        words::untold(lang, walk, &legs)
            .into_iter()
            .chain([closing]),
    ));
    Scene {
        figure: figure::draw(lang, &plan, walk, &legs),
        captions,
        remarks: remarks(lang, &plan, walk),
        table: moves_table(lang, &legs),
    }
}

/// How to read the figure, and what it leaves out.
fn remarks(lang: Lang, plan: &Plan, walk: &Walk) -> Vec<String> {
    let legend = say!(
        lang,
        "A diamond is a trap, and is filled while it is sprung. A dashed road points against the way it was built, and a road that has just turned has a ring round its cost. The double circle is the walker.",
        "마름모는 함정이고 발동하면 속이 채워집니다. 점선은 뒤집힌 길이고, 방금 방향이 바뀐 길은 비용에 굵은 테두리를 둘렀습니다. 겹친 고리는 현재 위치입니다.",
    );
    let (all_rooms, all_roads) = (grouped(walk.maze.rooms()), grouped(walk.maze.roads().len()));
    let remarks = [
        Some(legend),
        (plan.is_whole && plan.rooms.len() < walk.maze.rooms()).then(|| {
            say!(
                lang,
                "Rooms with no roads are left out.",
                "길이 없는 방은 생략했습니다."
            )
        }),
        (!plan.is_whole).then(|| {
            say!(
                lang,
                "Of {all_rooms} rooms and {all_roads} roads, all but the route are left out.",
                "방 {all_rooms}개와 길 {all_roads}개 중 경로만 그렸습니다."
            )
        }),
        plan.is_brief.then(|| {
            say!(
                lang,
                "A dotted line stands for several moves through ordinary rooms.",
                "촘촘한 점선은 일반 방을 지나는 여러 번의 이동입니다."
            )
        }),
        plan.is_cut.then(|| {
            say!(
                lang,
                "Only the start of the route is drawn.",
                "경로의 앞부분만 그렸습니다."
            )
        }),
    ];
    remarks.into_iter().flatten().collect()
}

/// The moves so far, where they are few enough to stand beside the figure.
fn moves_table(lang: Lang, legs: &[Leg]) -> String {
    let headings = headings(lang.pick(
        ["move", "cost", "in all", "sprung"],
        ["이동", "비용", "누적", "발동한 함정"],
    ));
    let row = |(step, leg): (usize, &Leg)| {
        let sprung = leg
            .sprung
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", ");
        let cells = [
            format!("{} → {}", leg.from, leg.to),
            leg.cost.to_string(),
            leg.total.to_string(),
            sprung,
        ];
        let cells = cells
            .map(|cell| format!("<td {}>{cell}</td>", during("later", step..legs.len() + 2)))
            .concat();
        format!("<tr {}>{cells}</tr>", during("lit", [step]))
    };
    let rows: String = (1..).zip(legs).map(row).collect();
    if (1..=16).contains(&legs.len()) {
        format!("<table>{headings}{rows}</table>")
    } else {
        String::new()
    }
}
