//! Builds donuts, bars and figure eights around a hub.

use itertools::Itertools;

use super::Edge;
use crate::prelude::*;

/// As many as the description generates.
const MOST_EDGES: usize = 200_000;
const HUB: usize = 0;

pub fn edges(draw: &mut Draw) -> Vec<Edge> {
    let wanted = (2 * draw.count(1, MOST_EDGES)).min(MOST_EDGES);
    let largest = draw.pick(&[5, 10, wanted]).min(wanted - 1);
    let mut edges = Vec::new();
    let mut vertices = 1;
    while edges.len() < wanted {
        // One edge of the piece's share comes from the hub.
        let room = draw.below(largest.min(wanted - edges.len()));
        let (size, piece) = piece(draw, room);
        edges.push((HUB, vertices + draw.below(size)));
        edges.extend(
            piece
                .iter()
                .map(|(from, to)| (vertices + from, vertices + to)),
        );
        vertices += size;
    }

    let unused = if draw.chance(25) {
        draw.below(2 * vertices)
    } else {
        0
    };
    let mut numbers = (1..=vertices + unused).collect_vec();
    draw.shuffle(&mut numbers);
    draw.shuffle(&mut edges);
    edges
        .iter()
        .map(|&(from, to)| (numbers[from], numbers[to]))
        .collect()
}

/// The size and the edges of a graph that has at most `room` edges.
fn piece(draw: &mut Draw, room: usize) -> (usize, Vec<Edge>) {
    if room >= 4 && draw.chance(50) {
        let half = room / 2;
        let walk = (0..half).chain([0]).chain(half..2 * half - 1).chain([0]);
        (2 * half - 1, walk.tuple_windows().collect())
    } else if room >= 1 && draw.chance(50) {
        (room, (0..room).chain([0]).tuple_windows().collect())
    } else {
        (room + 1, (0..=room).tuple_windows().collect())
    }
}
