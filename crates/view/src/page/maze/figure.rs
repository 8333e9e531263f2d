//! The rooms and roads of a plan, drawn for every step of a walk.

use banrye_judge::replay::{Leg, Walk};

use super::plan::{Edge, Plan};
use crate::Lang;
use crate::page::curves::{self, Curve, Disc};
use crate::page::svg::{Canvas, Point, cross, draw, during, label, moving};

/// A room's radius.
const ROOM: f64 = 22.0;
/// How far rooms may stand to each side of the middle, in a broad column and in a narrow one.
const BROAD: f64 = 340.0;
const NARROW: f64 = 190.0;

/// A maze that is too broad for a phone is drawn twice, and the style sheet shows the one that fits.
pub fn draw(lang: Lang, plan: &Plan, walk: &Walk, legs: &[Leg]) -> String {
    let radius = (60.0 + 17.0 * plan.rooms.len() as f64 + 3.0 * plan.edges.len() as f64).max(125.0);
    // The last step shows the same state as the one before it.
    let states = [None].into_iter().chain(legs.iter().map(Some));
    let states = Vec::from_iter(states.chain([legs.last()]));
    let within = |reach: f64| {
        let across = radius.min(reach);
        let radii = Point(across, radius + (radius - across) * 0.6);
        let rooms = oval(plan.rooms.len(), radii);
        Figure {
            lang,
            plan,
            walk,
            states: &states,
            rooms,
        }
        .markup()
    };
    if radius <= NARROW {
        return within(NARROW);
    }
    let [broad, tall] = [BROAD, NARROW].map(within);
    format!(r#"<div class="broad">{broad}</div><div class="tall">{tall}</div>"#)
}

/// Rooms at equal distances along an ellipse. The start is on the left, and the route runs clockwise.
fn oval(count: usize, radii: Point) -> Vec<Disc> {
    const STEPS: usize = 720;
    let point = |step: usize| {
        let Point(x, y) = Point::polar(1.0, step as f64 / STEPS as f64 - 0.25);
        Point(x * radii.0, y * radii.1)
    };
    let mut walked = vec![0.0];
    for step in 0..STEPS {
        walked.push(walked[step] + (point(step + 1) - point(step)).length());
    }
    let room = |position: usize| {
        let wanted = walked[STEPS] * position as f64 / count as f64;
        Disc {
            centre: point(walked.partition_point(|&it| it < wanted - 1e-6)),
            radius: ROOM,
        }
    };
    (0..count).map(room).collect()
}

/// The radius of the disc that holds a road's cost.
fn badge(edge: &Edge) -> f64 {
    (4.0 + 4.2 * edge.cost.to_string().len() as f64).max(12.0)
}

struct Figure<'a> {
    lang: Lang,
    plan: &'a Plan,
    walk: &'a Walk,
    /// For each step, the last leg that has been walked.
    states: &'a [Option<&'a Leg>],
    /// In the order of the plan.
    rooms: Vec<Disc>,
}

impl Figure<'_> {
    fn markup(&self) -> String {
        let ends = |edge: &Edge| [edge.from, edge.to].map(|room| self.position(room).unwrap_or(0));
        let curves = curves::curves(
            &self.rooms,
            &Vec::from_iter(self.plan.edges.iter().map(ends)),
        );
        let points = self.rooms.iter().map(|room| room.centre);
        let points = points.chain(curves.iter().flat_map(Curve::trace));
        let canvas = Canvas::around(points, Point(38.0, 58.0));
        let content = self.roads(&curves) + &self.rooms() + &self.walker();
        let zoom = (580.0 / canvas.size.1).clamp(0.75, 1.25);
        canvas.zoomed([0.3, zoom], self.lang.pick("The maze", "미로"), &content)
    }

    fn position(&self, room: usize) -> Option<usize> {
        self.plan.rooms.iter().position(|&it| it == room)
    }

    fn place(&self, room: usize) -> Option<Point> {
        Some(self.rooms[self.position(room)?].centre)
    }

    fn last_step(&self) -> usize {
        self.states.len() - 1
    }

    fn steps_where(&self, holds: impl Fn(&Leg) -> bool) -> Vec<usize> {
        let steps = 0..self.states.len();
        steps
            .filter(|&step| self.states[step].is_some_and(&holds))
            .collect()
    }

    fn roads(&self, curves: &[Curve]) -> String {
        let radii = Vec::from_iter(self.plan.edges.iter().map(badge));
        let shares = curves::label_shares(&self.rooms, curves, &radii);
        let mut lines = String::new();
        let mut badges = String::new();
        for ((edge, curve), share) in self.plan.edges.iter().zip(curves).zip(shares) {
            lines += &self.line(edge, curve);
            badges += &self.cost(edge, curve, share);
        }
        lines + &badges
    }

    /// The steps at which an edge's road is in one of a leg's lists.
    fn steps_among(&self, edge: &Edge, roads: impl Fn(&Leg) -> &[usize]) -> Vec<usize> {
        self.steps_where(|leg| {
            edge.road
                .is_some_and(|it| roads(leg).binary_search(&it).is_ok())
        })
    }

    /// A road is lit while it is walked, and the whole route at the last step.
    fn line(&self, edge: &Edge, curve: &Curve) -> String {
        let mut taken = self.steps_where(|leg| Edge::of_leg(self.walk, leg) == *edge);
        taken.extend((!taken.is_empty()).then_some(self.last_step()));
        taken.dedup();
        let class = if edge.road.is_some() {
            "road"
        } else {
            "road several"
        };
        let taken = during("taken fading", taken);
        let road = during(class, self.steps_among(edge, |leg| &leg.reversed));
        let path = curve.path();
        format!(r#"<path {taken} d="{path}"/><path {road} d="{path}"/>"#)
    }

    /// A road's cost on a disc, with the arrow that swings round it and the ring of one that has just swung.
    fn cost(&self, edge: &Edge, curve: &Curve, share: f64) -> String {
        let point = curve.at(share);
        let radius = badge(edge);
        let heading = (curve.at(share + 0.01) - point).degrees();
        let arrow = during("arrow", self.steps_among(edge, |leg| &leg.reversed));
        let turned = self.steps_among(edge, |leg| &leg.turned).into_iter();
        let turned = during(
            "turned fading",
            turned.filter(|&step| step < self.last_step()),
        );
        let mut markup = format!(r#"<g transform="translate({point})">"#);
        draw!(
            markup,
            r#"<g transform="rotate({heading:.1})"><path {arrow} d="M{:.1} -9l18 9-18 9z"/></g>"#,
            radius - 2.0
        );
        draw!(markup, r#"<circle class="badge" r="{radius:.1}"/>"#);
        draw!(markup, r#"<circle {turned} r="{radius:.1}"/>"#);
        markup + &label("cost", Point::default(), edge.cost) + "</g>"
    }

    fn rooms(&self) -> String {
        let rooms = self.plan.rooms.iter().zip(&self.rooms);
        rooms
            .map(|(&room, disc)| self.room(room, disc.centre))
            .collect()
    }

    fn room(&self, room: usize, place: Point) -> String {
        let maze = &self.walk.maze;
        let class = if room > 999 { "count long" } else { "count" };
        let number = label(class, Point::default(), room);
        let shape = match maze.traps().contains(&room) {
            true => {
                let trap = during("trap", self.steps_where(|leg| leg.sprung.contains(&room)));
                format!(r#"<g {trap}><path d="M0-27L27 0 0 27-27 0z"/>{number}</g>"#)
            }
            false => format!(r#"<circle class="room" r="{ROOM}"/>{number}"#),
        };
        let roles = [
            (maze.start(), self.lang.pick("start", "출발")),
            (maze.end(), self.lang.pick("exit", "도착")),
        ];
        let roles = Vec::from_iter(roles.iter().filter(|it| it.0 == room).map(|it| it.1));
        let beside = Point(0.0, if place.1 < -1.0 { -45.0 } else { 46.0 });
        let role = label("role", beside, roles.join(", "));
        format!(r#"<g transform="translate({place})">{shape}{role}</g>"#)
    }

    /// The walker, and a cross on the move that its rules forbid.
    fn walker(&self) -> String {
        let here = |state: &Option<&Leg>| {
            let room = state.map_or(self.walk.maze.start(), |leg| leg.to);
            self.place(room).unwrap_or_default()
        };
        let mut markup = format!(
            r#"<g {}><circle class="walker" r="30"/><circle class="walker" r="34"/></g>"#,
            moving(self.states.iter().map(here))
        );
        if let Some(blocked) = self.walk.obstacle.and_then(|(room, _)| self.place(room)) {
            let from = here(&self.states[self.last_step()]);
            let place = blocked + (from - blocked).with_length(44.0);
            let shown = during("only", [self.last_step()]);
            draw!(
                markup,
                r#"<g {shown} transform="translate({place})">{}</g>"#,
                cross(13)
            );
        }
        markup
    }
}
