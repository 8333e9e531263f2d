//! Terrains that keep the statement's promises, with two points on the edge.

use itertools::Itertools;

use super::{Input, Rectangle, flaw, outline};
use crate::prelude::*;

const TRIES: usize = 100;

pub fn terrain(draw: &mut Draw) -> Option<Input> {
    let most = draw.pick(&[2, 4, 4]);
    let count = draw.count(1, most);
    let span = draw.count(2 * count, 50) as i32;
    let lowest = draw.pick(&[1, 1, 1, 51 - span]);
    let coordinates = (lowest..lowest + span).collect_vec();
    let mut terrains = (0..TRIES).map(|_| rectangles(draw, count, &coordinates));
    let rectangle = terrains.find(|terrain| flaw(terrain).is_none())?;
    let mut points = outline(&rectangle);
    draw.shuffle(&mut points);
    let [(character_x, character_y), (item_x, item_y)] = [points[0], points[1]];
    Some(Input {
        rectangle,
        character_x,
        character_y,
        item_x,
        item_y,
    })
}

/// Deals out each axis's coordinates, so that none is used twice.
fn rectangles(draw: &mut Draw, count: usize, coordinates: &[i32]) -> Vec<Rectangle> {
    let [xs, ys] = [(); 2].map(|()| {
        let mut dealt = coordinates.to_vec();
        draw.shuffle(&mut dealt);
        dealt
            .into_iter()
            .tuples()
            .map(|(a, b)| (a.min(b), a.max(b)))
    });
    let sides = xs.zip(ys).take(count);
    sides
        .map(|((left, right), (bottom, top))| [left, bottom, right, top])
        .collect()
}
