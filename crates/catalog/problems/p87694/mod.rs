//! Picking up the item: the shorter way between two points on the edge of overlapping rectangles.

mod generate;

use itertools::Itertools;

use crate::common::DisjointSets;
use crate::prelude::*;

type Point = (i32, i32);
/// Left, bottom, right and top.
type Rectangle = [i32; 4];

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    rectangle: Vec<Rectangle>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
}

/// Whether the terrain lies just to the left of a unit step.
fn has_land_on_left(rectangles: &[Rectangle], (x, y): Point, (dx, dy): Point) -> bool {
    // The middle of the square beside the step is whole in doubled coordinates.
    let (x, y) = (2 * x + dx - dy, 2 * y + dy + dx);
    rectangles.iter().any(|&[left, bottom, right, top]| {
        (2 * left..2 * right).contains(&x) && (2 * bottom..2 * top).contains(&y)
    })
}

/// The points of the outer edge, anticlockwise. No two rectangles may share a coordinate.
fn outline(rectangles: &[Rectangle]) -> Vec<Point> {
    let corners = rectangles.iter().map(|&[left, bottom, ..]| (left, bottom));
    let start = corners.min().expect("there is a rectangle");
    let next = |&(x, y): &Point| {
        let mut steps = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter();
        let (dx, dy) = steps.find(|&(dx, dy)| {
            let land_on_right = has_land_on_left(rectangles, (x + dx, y + dy), (-dx, -dy));
            has_land_on_left(rectangles, (x, y), (dx, dy)) && !land_on_right
        })?;
        Some((x + dx, y + dy)).filter(|&point| point != start)
    };
    std::iter::successors(Some(start), next).collect()
}

fn overlap(first: &Rectangle, second: &Rectangle) -> bool {
    (0..2).all(|axis| first[axis] < second[axis + 2] && second[axis] < first[axis + 2])
}

fn encloses(outer: &Rectangle, inner: &Rectangle) -> bool {
    (0..2).all(|axis| outer[axis] < inner[axis] && inner[axis + 2] < outer[axis + 2])
}

fn is_one_piece(rectangles: &[Rectangle]) -> bool {
    let mut pieces = DisjointSets::new(rectangles.len());
    for (first, second) in (0..rectangles.len()).tuple_combinations() {
        if overlap(&rectangles[first], &rectangles[second]) {
            pieces.join(first, second);
        }
    }
    (0..rectangles.len())
        .map(|it| pieces.leader(it))
        .all_equal()
}

/// A promise about the rectangles that they break.
fn flaw(rectangles: &[Rectangle]) -> Option<Words> {
    let differ_along = |axis: usize| {
        rectangles
            .iter()
            .flat_map(|it| [it[axis], it[axis + 2]])
            .all_unique()
    };
    if !differ_along(0) || !differ_along(1) {
        return Some(Words::new(
            "no two rectangles share an x or a y coordinate",
            "서로 다른 두 직사각형은 x 좌표나 y 좌표가 같지 않습니다",
        ));
    }
    let mut pairs = rectangles.iter().cartesian_product(rectangles);
    if pairs.any(|(outer, inner)| encloses(outer, inner)) {
        return Some(Words::new(
            "no rectangle lies wholly inside another",
            "한 직사각형이 다른 직사각형 안에 완전히 포함되지 않습니다",
        ));
    }
    (!is_one_piece(rectangles)).then_some(Words::new(
        "the terrain is in one piece",
        "지형은 하나로 이어져 있습니다",
    ))
}

impl Input {
    /// The length of the shorter way round, if both points are on the outer edge.
    fn distance(&self) -> Option<usize> {
        let outline = outline(&self.rectangle);
        let place = |point: Point| outline.iter().position(|&it| it == point);
        let character = place((self.character_x, self.character_y))?;
        let item = place((self.item_x, self.item_y))?;
        let one_way = character.abs_diff(item);
        Some(one_way.min(outline.len() - one_way))
    }
}

impl Model for Input {
    const NUMBER: u32 = 87694;
    type Answer = usize;

    /// The outer edge is one loop. Walk it once with the land on the left. O(its length).
    fn answer(&self) -> usize {
        self.distance().expect("both points are on the edge")
    }

    fn broken_promise(&self) -> Option<Words> {
        flaw(&self.rectangle).or_else(|| {
            self.distance().is_none().then_some(Words::new(
                "the character and the item are on the terrain's outer edge",
                "캐릭터와 아이템은 지형의 바깥쪽 테두리 위에 있습니다",
            ))
        })
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        generate::terrain(draw)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    #[test]
    fn agrees_with_searching_in_half_steps() {
        crate::twin::agrees(|input: &Input| {
            let doubled = input
                .rectangle
                .iter()
                .map(|it| it.map(|side| 2 * side))
                .collect_vec();
            let is_on_edge = |(x, y): Point| {
                doubled
                    .iter()
                    .any(|it| encloses(it, &[x + 1, y + 1, x - 1, y - 1]))
                    && !doubled.iter().any(|it| encloses(it, &[x, y, x, y]))
            };
            let mut queue = VecDeque::from([((2 * input.character_x, 2 * input.character_y), 0)]);
            let mut seen = HashSet::new();
            while let Some(((x, y), half_steps)) = queue.pop_front() {
                if (x, y) == (2 * input.item_x, 2 * input.item_y) {
                    return Some(half_steps / 2);
                }
                for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                    if is_on_edge(next) && seen.insert(next) {
                        queue.push_back((next, half_steps + 1));
                    }
                }
            }
            panic!("the item is out of reach");
        });
    }
}
