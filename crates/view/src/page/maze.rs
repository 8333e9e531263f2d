//! The maze as a graph. Rooms stay put on a circle, and each road's arrow swings round its cost.

use std::collections::HashMap;

use banrye_judge::replay::{Leg, Walk};

use super::player::{Caption, Scene};
use super::svg::{Point, draw, during, figure, label, moving};
use crate::Lang;
use crate::explain::maze as words;
use crate::lang::grouped;

/// A maze is drawn whole if it has at most so many rooms with roads, roads, and roads between two rooms.
const WHOLE: (usize, usize, usize) = (12, 24, 5);
const ROOM: f64 = 22.0;
/// How far apart the middles of parallel roads are.
const SPREAD: f64 = 50.0;

/// A line between two rooms: a road, or several moves.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    from: usize,
    to: usize,
    cost: u64,
    road: Option<usize>,
}

impl Edge {
    fn of_road(walk: &Walk, at: usize) -> Self {
        let road = walk.maze.roads()[at];
        Self { from: road.from, to: road.to, cost: road.cost, road: Some(at) }
    }

    fn of_leg(walk: &Walk, leg: &Leg) -> Self {
        if leg.moves == 1 {
            Self::of_road(walk, leg.road)
        } else {
            Self { from: leg.from, to: leg.to, cost: leg.cost, road: None }
        }
    }

    fn ends(&self) -> [usize; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }

    /// The radius of the disc that holds its cost.
    fn badge(&self) -> f64 {
        (4.5 + 3.7 * self.cost.to_string().len() as f64).max(11.0)
    }
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() <= most && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// What is drawn. Scenes that stand side by side share one plan, so their rooms lie alike.
struct Plan {
    rooms: Vec<usize>,
    edges: Vec<Edge>,
    is_whole: bool,
    is_brief: bool,
    /// Whether more edges were wanted than could be drawn.
    is_cut: bool,
}

impl Plan {
    fn new(walks: &[&Walk]) -> Self {
        let (first, maze) = (walks[0], &walks[0].maze);
        let routes = || walks.iter().flat_map(|walk| walk.route());
        let roads: Vec<Edge> =
            (0..maze.roads().len().min(WHOLE.1 + 1)).map(|at| Edge::of_road(first, at)).collect();
        let rooms = distinct(routes().chain([maze.end()]).chain(roads.iter().flat_map(Edge::ends)), WHOLE.0);
        let is_crowded =
            |edge: &Edge| roads.iter().filter(|other| other.ends() == edge.ends()).count() > WHOLE.2;
        if rooms.len() <= WHOLE.0 && roads.len() <= WHOLE.1 && !roads.iter().any(is_crowded) {
            return Self { rooms, edges: roads, is_whole: true, is_brief: false, is_cut: false };
        }
        let is_brief = distinct(routes(), WHOLE.0).len() > WHOLE.0;
        let legs = walks
            .iter()
            .flat_map(|walk| walk.legs(is_brief).take(words::MOST_LEGS).map(|leg| Edge::of_leg(walk, &leg)));
        let mut edges = distinct(legs, WHOLE.1 + 8);
        let is_cut = edges.len() > WHOLE.1 + 8;
        edges.truncate(WHOLE.1 + 8);
        let rooms = distinct(
            [maze.start()]
                .into_iter()
                .chain(edges.iter().flat_map(|edge| [edge.from, edge.to]))
                .chain([maze.end()]),
            usize::MAX,
        );
        Self { rooms, edges, is_whole: false, is_brief, is_cut }
    }

    fn radius(&self) -> f64 {
        (60.0 + 17.0 * self.rooms.len() as f64 + 3.0 * self.edges.len() as f64).max(125.0)
    }

    /// The start is on the left, and the route runs clockwise.
    fn place(&self, room: usize) -> Option<Point> {
        let position = self.rooms.iter().position(|&it| it == room)?;
        Some(Point::polar(self.radius(), position as f64 / self.rooms.len() as f64 - 0.25))
    }

    /// Each edge's curve, as its two ends and two control points.
    fn curves(&self) -> Vec<[Point; 4]> {
        let mut drawn: HashMap<[usize; 2], f64> = HashMap::new();
        let curve = |edge: &Edge| {
            let [from, to, low, high] = [edge.from, edge.to, edge.ends()[0], edge.ends()[1]]
                .map(|room| self.place(room).unwrap_or_default());
            let before = drawn.get(&edge.ends()).copied().unwrap_or(0.0);
            drawn.insert(edge.ends(), before + 1.0);
            if edge.from == edge.to {
                let (out, side) = (from * ((95.0 + 55.0 * before) / from.length()), from.sideways() * 60.0);
                return [from, from + out + side, from + out - side, to];
            }
            let twins = self.edges.iter().filter(|other| other.ends() == edge.ends()).count() as f64;
            let bend = (high - low).sideways() * ((before - (twins - 1.0) / 2.0) * SPREAD * 4.0 / 3.0);
            [from, from + (to - from) * (1.0 / 3.0) + bend, from + (to - from) * (2.0 / 3.0) + bend, to]
        };
        self.edges.iter().map(curve).collect()
    }

    /// For each curve, how far along it its cost stands: where it is clearest of rooms and of other costs,
    /// and then of other roads. A few rounds let early ones make way for later ones.
    fn badges(&self, curves: &[[Point; 4]]) -> Vec<f64> {
        let mut chosen = vec![0.5; curves.len()];
        let rooms: Vec<Point> = self.rooms.iter().filter_map(|&room| self.place(room)).collect();
        let traces: Vec<Vec<Point>> = curves
            .iter()
            .map(|curve| (0..=30).map(|step| along(curve, f64::from(step) / 30.0)).collect())
            .collect();
        for own in (0..4).flat_map(|_| 0..curves.len()) {
            let merit = |&share: &f64| {
                let (point, others) =
                    (along(&curves[own], share), (0..curves.len()).filter(|&other| other != own));
                let to_badges = others.clone().map(|other| {
                    (along(&curves[other], chosen[other]) - point).length() - self.edges[other].badge() - 10.0
                });
                let clear = to_badges
                    .chain(rooms.iter().map(|&room| (room - point).length() - ROOM - 6.0))
                    .fold(f64::MAX, f64::min);
                let to_roads = others
                    .flat_map(|other| &traces[other])
                    .map(|&near| (near - point).length())
                    .fold(f64::MAX, f64::min);
                let reach = self.edges[own].badge() + 12.0;
                4.0 * clear.min(reach) + to_roads.min(reach) - 6.0 * (share - 0.5).abs()
            };
            let shares = (0..=32).map(|step| 0.18 + 0.02 * f64::from(step));
            chosen[own] = shares
                .map(|share| (merit(&share), share))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(0.5, |best| best.1);
        }
        chosen
    }
}

fn along(&[a, b, c, d]: &[Point; 4], share: f64) -> Point {
    let rest = 1.0 - share;
    a * rest.powi(3) + b * (3.0 * rest * rest * share) + c * (3.0 * rest * share * share) + d * share.powi(3)
}

/// `walks` are all those of the player, this one included.
pub fn scene(lang: Lang, walk: &Walk, walks: &[&Walk]) -> Scene {
    let plan = Plan::new(walks);
    let is_drawn = |leg: &Leg| plan.edges.contains(&Edge::of_leg(walk, leg));
    let legs: Vec<Leg> = walk.legs(plan.is_brief).take(words::MOST_LEGS).take_while(is_drawn).collect();
    let (mut captions, mut moves) =
        (vec![Caption::new(lang.pick("The maze", "미로"), [words::opening(lang, walk)])], 0);
    for leg in &legs {
        moves += leg.moves;
        captions.push(Caption::new(
            say!(lang, "Move {moves}", "{moves}번째 이동"),
            [words::step(lang, leg)].into_iter().chain(words::effects(lang, walk, leg)),
        ));
    }
    captions.push(Caption::new(
        lang.pick("The result", "결과"),
        words::untold(lang, walk, &legs).into_iter().chain([words::closing(lang, walk)]),
    ));

    // The last step shows the same state as the one before it.
    let states: Vec<Option<&Leg>> =
        [None].into_iter().chain(legs.iter().map(Some)).chain([legs.last()]).collect();
    let curves = plan.curves();
    let content = roads(&plan, &curves, walk, &states) + &rooms(lang, &plan, walk, &states);
    let reach = plan
        .rooms
        .iter()
        .filter_map(|&room| plan.place(room))
        .chain(curves.iter().map(|curve| along(curve, 0.5)));
    let corners =
        reach.fold([Point(f64::MAX, f64::MAX), Point(f64::MIN, f64::MIN)], |[least, most], Point(x, y)| {
            [Point(least.0.min(x), least.1.min(y)), Point(most.0.max(x), most.1.max(y))]
        });
    let (margin, size) = (Point(50.0, 56.0), corners[1] - corners[0]);
    let legend = say!(
        lang,
        "A diamond is a trap, and is filled while it is sprung. A dashed road has turned round. The double ring is the walker.",
        "마름모는 함정이고 발동하면 속이 채워집니다. 점선은 뒤집힌 길이고, 겹친 고리는 현재 위치입니다.",
    );
    let (all_rooms, all_roads) = (grouped(walk.maze.rooms()), grouped(walk.maze.roads().len()));
    let remarks = [
        Some(legend),
        (plan.is_whole && plan.rooms.len() < walk.maze.rooms())
            .then(|| say!(lang, "Rooms with no roads are left out.", "길이 없는 방은 생략했습니다.")),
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
        plan.is_cut
            .then(|| say!(lang, "Only the start of the route is drawn.", "경로의 앞부분만 그렸습니다.")),
    ];
    Scene {
        figure: figure(
            corners[0] - margin,
            size + margin * 2.0,
            [0.75, 1.25],
            lang.pick("The maze", "미로"),
            &content,
        ),
        captions,
        remarks: remarks.into_iter().flatten().collect(),
        is_blocked: walk.obstacle.is_some(),
        table: moves_table(lang, &legs),
    }
}

/// The moves so far, where they are few enough to stand beside the figure.
fn moves_table(lang: Lang, legs: &[Leg]) -> String {
    let headings = lang
        .pick(["move", "cost", "in all", "sprung"], ["이동", "비용", "누적", "발동한 함정"])
        .map(|it| format!("<th>{it}</th>"))
        .concat();
    let row = |(step, leg): (usize, &Leg)| {
        let sprung = leg.sprung.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let cells =
            [format!("{} → {}", leg.from, leg.to), leg.cost.to_string(), leg.total.to_string(), sprung];
        let cells =
            cells.map(|cell| format!("<td {}>{cell}</td>", during("later", step..legs.len() + 2))).concat();
        format!("<tr {}>{cells}</tr>", during("lit", [step]))
    };
    let rows: String = (1..).zip(legs).map(row).collect();
    if (1..=16).contains(&legs.len()) {
        format!("<table><tr>{headings}</tr>{rows}</table>")
    } else {
        String::new()
    }
}

fn steps_where(states: &[Option<&Leg>], holds: impl Fn(&Leg) -> bool) -> Vec<usize> {
    (0..states.len()).filter(|&step| states[step].is_some_and(&holds)).collect()
}

fn roads(plan: &Plan, curves: &[[Point; 4]], walk: &Walk, states: &[Option<&Leg>]) -> String {
    let (mut lines, mut badges, last) = (String::new(), String::new(), states.len() - 1);
    for ((edge, curve), share) in plan.edges.iter().zip(curves).zip(plan.badges(curves)) {
        let reversed = steps_where(states, |leg| {
            edge.road.is_some_and(|road| leg.reversed.binary_search(&road).is_ok())
        });
        let mut taken = steps_where(&states[..last], |leg| Edge::of_leg(walk, leg) == *edge);
        taken.extend((!taken.is_empty()).then_some(last));
        let ([a, b, c, d], class) = (curve, if edge.road.is_some() { "road" } else { "road several" });
        let path = format!(r#"d="M{a}C{b} {c} {d}""#);
        draw!(
            lines,
            "<path {} {path}/><path {} {path}/>",
            during("taken fading", taken),
            during(class, reversed.clone())
        );

        let (point, radius) = (along(curve, share), edge.badge());
        let heading = (along(curve, share + 0.01) - point).degrees();
        let arrow =
            format!(r#"<path {} d="M{:.1} -8l15 8-15 8z"/>"#, during("arrow", reversed), radius - 2.0);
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
    for (&room, place) in plan.rooms.iter().filter_map(|room| Some((room, plan.place(*room)?))) {
        let number = label(if room > 999 { "count long" } else { "count" }, Point::default(), room);
        let shape = match maze.traps().contains(&room) {
            true => format!(
                r#"<g {}><path d="M0-27L27 0 0 27-27 0z"/>{number}</g>"#,
                during("trap", steps_where(states, |leg| leg.sprung.contains(&room)))
            ),
            false => format!(r#"<circle class="room" r="{ROOM}"/>{number}"#),
        };
        let roles = [(maze.start(), lang.pick("start", "출발")), (maze.end(), lang.pick("exit", "도착"))];
        let role =
            roles.iter().filter(|role| role.0 == room).map(|role| role.1).collect::<Vec<_>>().join(", ");
        let role = label("role", Point(0.0, if place.1 < -1.0 { -44.0 } else { 45.0 }), role);
        draw!(markup, r#"<g transform="translate({place})">{shape}{role}</g>"#);
    }
    let here =
        |state: &Option<&Leg>| plan.place(state.map_or(maze.start(), |leg| leg.to)).unwrap_or_default();
    draw!(
        markup,
        r#"<g {}><circle class="walker" r="30"/><circle class="walker" r="34"/></g>"#,
        moving(states.iter().map(here))
    );
    if let Some(blocked) = walk.obstacle.and_then(|(room, _)| plan.place(room)) {
        let from = here(&states[states.len() - 1]);
        let place = blocked + (from - blocked) * (44.0 / (from - blocked).length());
        let sign = r#"<circle class="struck" r="13"/><path class="cross" d="M-5-5L5 5M5-5L-5 5"/>"#;
        draw!(
            markup,
            r#"<g {} transform="translate({place})">{sign}</g>"#,
            during("only", [states.len() - 1])
        );
    }
    markup
}
