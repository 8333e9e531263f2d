//! The maze as a graph. Rooms stay put on a circle, and each road's arrow swings round its cost.

mod plan;

use banrye_judge::replay::{Leg, Walk};

use self::plan::{Edge, Plan, ROOM, along};
use super::player::{Caption, Scene};
use super::svg::{Point, cross, draw, during, figure, headings, label, moving};
use crate::Lang;
use crate::lang::grouped;
use crate::words::steps::maze as words;

/// `walks` are all those of the player, this one included.
pub fn scene(lang: Lang, walk: &Walk, walks: &[&Walk]) -> Scene {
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
    captions.push(Caption::new(
        lang.pick("The result", "결과"),
        words::untold(lang, walk, &legs)
            .into_iter()
            .chain([words::closing(lang, walk)]),
    ));

    // The last step shows the same state as the one before it.
    let states: Vec<Option<&Leg>> = [None]
        .into_iter()
        .chain(legs.iter().map(Some))
        .chain([legs.last()])
        .collect();
    let curves = plan.curves();
    let content = roads(&plan, &curves, walk, &states) + &rooms(lang, &plan, walk, &states);
    let reach = plan
        .rooms
        .iter()
        .filter_map(|&room| plan.place(room))
        .chain(curves.iter().map(|curve| along(curve, 0.5)));
    let corners = reach.fold(
        [Point(f64::MAX, f64::MAX), Point(f64::MIN, f64::MIN)],
        |[least, most], Point(x, y)| {
            [
                Point(least.0.min(x), least.1.min(y)),
                Point(most.0.max(x), most.1.max(y)),
            ]
        },
    );
    let (margin, size) = (Point(50.0, 56.0), corners[1] - corners[0]);
    Scene {
        figure: figure(
            corners[0] - margin,
            size + margin * 2.0,
            [0.75, 1.25],
            lang.pick("The maze", "미로"),
            &content,
        ),
        captions,
        remarks: remarks(lang, &plan, walk),
        is_blocked: walk.obstacle.is_some(),
        table: moves_table(lang, &legs),
    }
}

/// How to read the figure, and what it leaves out.
fn remarks(lang: Lang, plan: &Plan, walk: &Walk) -> Vec<String> {
    let legend = say!(
        lang,
        "A diamond is a trap, and is filled while it is sprung. A dashed road has turned round. The double ring is the walker.",
        "마름모는 함정이고 발동하면 속이 채워집니다. 점선은 뒤집힌 길이고, 겹친 고리는 현재 위치입니다.",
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

fn steps_where(states: &[Option<&Leg>], holds: impl Fn(&Leg) -> bool) -> Vec<usize> {
    (0..states.len())
        .filter(|&step| states[step].is_some_and(&holds))
        .collect()
}

fn roads(plan: &Plan, curves: &[[Point; 4]], walk: &Walk, states: &[Option<&Leg>]) -> String {
    let (mut lines, mut badges, last) = (String::new(), String::new(), states.len() - 1);
    for ((edge, curve), share) in plan.edges.iter().zip(curves).zip(plan.badges(curves)) {
        let reversed = steps_where(states, |leg| {
            edge.road
                .is_some_and(|road| leg.reversed.binary_search(&road).is_ok())
        });
        let mut taken = steps_where(&states[..last], |leg| Edge::of_leg(walk, leg) == *edge);
        taken.extend((!taken.is_empty()).then_some(last));
        let ([a, b, c, d], class) = (
            curve,
            if edge.road.is_some() {
                "road"
            } else {
                "road several"
            },
        );
        let path = format!(r#"d="M{a}C{b} {c} {d}""#);
        draw!(
            lines,
            "<path {} {path}/><path {} {path}/>",
            during("taken fading", taken),
            during(class, reversed.clone())
        );

        let (point, radius) = (along(curve, share), edge.badge());
        let heading = (along(curve, share + 0.01) - point).degrees();
        let arrow = format!(
            r#"<path {} d="M{:.1} -8l15 8-15 8z"/>"#,
            during("arrow", reversed),
            radius - 2.0
        );
        let disc = format!(
            r#"<circle class="badge" r="{radius:.1}"/>{}"#,
            label("cost", Point::default(), edge.cost)
        );
        draw!(
            badges,
            r#"<g transform="translate({point})"><g transform="rotate({heading:.1})">{arrow}</g>{disc}</g>"#
        );
    }
    lines + &badges
}

fn rooms(lang: Lang, plan: &Plan, walk: &Walk, states: &[Option<&Leg>]) -> String {
    let (maze, mut markup) = (&walk.maze, String::new());
    for (&room, place) in plan
        .rooms
        .iter()
        .filter_map(|room| Some((room, plan.place(*room)?)))
    {
        let number = label(
            if room > 999 { "count long" } else { "count" },
            Point::default(),
            room,
        );
        let shape = match maze.traps().contains(&room) {
            true => format!(
                r#"<g {}><path d="M0-27L27 0 0 27-27 0z"/>{number}</g>"#,
                during(
                    "trap",
                    steps_where(states, |leg| leg.sprung.contains(&room))
                )
            ),
            false => format!(r#"<circle class="room" r="{ROOM}"/>{number}"#),
        };
        let roles = [
            (maze.start(), lang.pick("start", "출발")),
            (maze.end(), lang.pick("exit", "도착")),
        ];
        let role = roles
            .iter()
            .filter(|role| role.0 == room)
            .map(|role| role.1)
            .collect::<Vec<_>>()
            .join(", ");
        let role = label(
            "role",
            Point(0.0, if place.1 < -1.0 { -44.0 } else { 45.0 }),
            role,
        );
        draw!(
            markup,
            r#"<g transform="translate({place})">{shape}{role}</g>"#
        );
    }
    let here = |state: &Option<&Leg>| {
        plan.place(state.map_or(maze.start(), |leg| leg.to))
            .unwrap_or_default()
    };
    draw!(
        markup,
        r#"<g {}><circle class="walker" r="30"/><circle class="walker" r="34"/></g>"#,
        moving(states.iter().map(here))
    );
    if let Some(blocked) = walk.obstacle.and_then(|(room, _)| plan.place(room)) {
        let from = here(&states[states.len() - 1]);
        let place = blocked + (from - blocked) * (44.0 / (from - blocked).length());
        let sign = cross(13);
        draw!(
            markup,
            r#"<g {} transform="translate({place})">{sign}</g>"#,
            during("only", [states.len() - 1])
        );
    }
    markup
}
