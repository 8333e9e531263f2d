//! Pillars and Beams: what stands on a wall, when commands that leave a part unsupported are ignored.

use std::collections::BTreeSet;

use itertools::iproduct;

use crate::prelude::*;

const PILLAR: u8 = 0;
const BEAM: u8 = 1;
const REMOVE: u8 = 0;
const BUILD: u8 = 1;

/// The x and y of its lower or left end, and its kind. Parts sort as the answer lists them.
type Part = (i64, i64, u8);

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: i64,
    /// A part, and whether to build or remove it.
    build_frame: Vec<(i64, i64, u8, u8)>,
}

impl Model for Input {
    const NUMBER: u32 = 60061;
    type Answer = BTreeSet<Part>;

    /// Follows the commands. Each affects only the parts that touch its own. O(Q log Q).
    fn answer(&self) -> BTreeSet<Part> {
        self.finished_wall()
            .expect("each command makes sense")
            .parts
    }

    fn broken_promise(&self) -> Option<Words> {
        self.finished_wall().is_none().then_some(Words::new(
            "no part is built where it already stands, or removed where it does not",
            "이미 있는 구조물을 설치하거나 없는 구조물을 삭제하지 않습니다",
        ))
    }

    /// Builds in a small stretch of the wall, mostly where a part can stand, so that parts come to
    /// depend on each other.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let n = draw.count(5, 100) as i64;
        let width = draw.pick(&[1, 2, 3, 4, 5, n]);
        let height = draw.pick(&[1, 2, 3, 5, n]);
        let left = draw.pick(&[0, (n - width) / 2, n - width]);
        let pillars = iproduct!(left..=left + width, 0..height, [PILLAR]);
        let beams = iproduct!(left..left + width, 1..=height, [BEAM]);
        let places: Vec<Part> = pillars.chain(beams).collect();

        let length = draw.count(1, 1000);
        let removals = draw.pick(&[10, 30, 60]);
        let mut wall = Wall::default();
        let mut build_frame = Vec::new();
        while build_frame.len() < length {
            let part @ (x, y, kind) = draw.pick(&places);
            if wall.parts.contains(&part) {
                if draw.chance(removals) {
                    wall.remove(part);
                    build_frame.push((x, y, kind, REMOVE));
                }
            } else if wall.supports(part) || draw.below(places.len()) < 2 {
                wall.build(part);
                build_frame.push((x, y, kind, BUILD));
            }
        }
        Some(Self { n, build_frame })
    }
}

impl Input {
    /// There is none if a command builds a part that stands, or removes one that does not.
    fn finished_wall(&self) -> Option<Wall> {
        let mut wall = Wall::default();
        for &(x, y, kind, action) in &self.build_frame {
            let part = (x, y, kind);
            match (action, wall.parts.contains(&part)) {
                (BUILD, false) => wall.build(part),
                (REMOVE, true) => wall.remove(part),
                _ => return None,
            }
        }
        Some(wall)
    }
}

#[derive(Default)]
struct Wall {
    parts: BTreeSet<Part>,
}

impl Wall {
    fn supports(&self, (x, y, kind): Part) -> bool {
        let pillar = |x, y| self.parts.contains(&(x, y, PILLAR));
        let beam = |x, y| self.parts.contains(&(x, y, BEAM));
        if kind == PILLAR {
            y == 0 || pillar(x, y - 1) || beam(x - 1, y) || beam(x, y)
        } else {
            pillar(x, y - 1) || pillar(x + 1, y - 1) || (beam(x - 1, y) && beam(x + 1, y))
        }
    }

    fn build(&mut self, part: Part) {
        if self.supports(part) {
            self.parts.insert(part);
        }
    }

    fn remove(&mut self, part: Part) {
        self.parts.remove(&part);
        let (x, y, _) = part;
        let mut nearby = iproduct!(x - 1..=x + 1, y..=y + 1, [PILLAR, BEAM]);
        if nearby.any(|other| self.parts.contains(&other) && !self.supports(other)) {
            self.parts.insert(part);
        }
    }
}
