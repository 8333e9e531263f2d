//! Tells whether a graph could have been built as the statement says.

use itertools::Itertools;

use super::{Degrees, Edge};
use crate::common::DisjointSets;

pub fn is_well_formed(edges: &[Edge]) -> bool {
    let all = Degrees::of(edges);
    let Some(hub) = all.hub() else {
        return false;
    };
    let size = all.incoming.len();
    let mut pieces = DisjointSets::new(size);
    let mut incoming = vec![0; size];
    let mut next = vec![0; size];
    let mut entrances = Vec::new();
    for &(from, to) in edges {
        if from == hub {
            entrances.push(to);
        } else {
            pieces.join(from, to);
            incoming[to] += 1;
            next[from] = to;
        }
    }

    let is_donut_or_bar = |piece: &[usize]| {
        piece
            .iter()
            .all(|&it| incoming[it] <= 1 && all.outgoing[it] <= 1)
    };
    let is_eight = |piece: &[usize]| {
        let degrees = |vertex: usize| (incoming[vertex], all.outgoing[vertex]);
        let unusual = piece.iter().filter(|&&it| degrees(it) != (1, 1));
        unusual.exactly_one().is_ok_and(|&fork| {
            degrees(fork) == (2, 2) && 2 * loop_length(fork, &next) == piece.len() + 1
        })
    };

    let others = all.vertices().filter(|&vertex| vertex != hub);
    let mut unentered = others.into_group_map_by(|&vertex| pieces.leader(vertex));
    let each_is_new_and_known = entrances.iter().all(|&entrance| {
        let piece = unentered.remove(&pieces.leader(entrance));
        piece.is_some_and(|piece| is_donut_or_bar(&piece) || is_eight(&piece))
    });
    each_is_new_and_known && unentered.is_empty()
}

/// The edges in one of the two loops through a fork.
fn loop_length(fork: usize, next: &[usize]) -> usize {
    let walk = std::iter::successors(Some(next[fork]), |&vertex| Some(next[vertex]));
    1 + walk.take_while(|&vertex| vertex != fork).count()
}
