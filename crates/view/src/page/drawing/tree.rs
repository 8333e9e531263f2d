//! Where the vertices of a tree stand: across in columns, and down by their depth.

use crate::page::svg::Point;

/// A tree from its root, with a column for each leaf and each parent over the middle of its
/// children. One with no directions hangs from its first vertex.
pub fn hung(count: usize, edges: &[[usize; 2]], is_directed: bool) -> Vec<Point> {
    let has_no_parent = |&vertex: &usize| edges.iter().all(|edge| edge[1] != vertex);
    let root = (0..count).find(has_no_parent).filter(|_| is_directed);
    let mut hanging = Hanging {
        edges,
        places: vec![None; count],
        leaves: 0.0,
    };
    hanging.hang(root.unwrap_or(0), 0.0);
    let places = hanging.places.into_iter();
    places.map(Option::unwrap_or_default).collect()
}

/// A binary tree whose vertices are in order from left to right. Each has a column of its own, so
/// that an only child shows its side.
pub fn in_order(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let depths = hung(count, edges, true).into_iter().enumerate();
    depths.map(|(at, it)| Point(at as f64, it.1)).collect()
}

struct Hanging<'a> {
    edges: &'a [[usize; 2]],
    places: Vec<Option<Point>>,
    /// How many columns are taken.
    leaves: f64,
}

impl Hanging<'_> {
    /// Places a vertex and all below it, and gives its column.
    fn hang(&mut self, vertex: usize, depth: f64) -> f64 {
        self.places[vertex] = Some(Point::default());
        let mut columns = Vec::new();
        for other in 0..self.places.len() {
            let is_joined = |edge: &[usize; 2]| edge.contains(&vertex) && edge.contains(&other);
            if self.places[other].is_none() && self.edges.iter().any(is_joined) {
                columns.push(self.hang(other, depth + 1.0));
            }
        }
        if columns.is_empty() {
            columns.push(self.leaves);
            self.leaves += 1.0;
        }
        let column = columns[0].midpoint(columns[columns.len() - 1]);
        self.places[vertex] = Some(Point(column, depth));
        column
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(places: Vec<Point>) -> Vec<(f64, f64)> {
        places.iter().map(|it| (it.0, it.1)).collect()
    }

    #[test]
    fn a_directed_tree_hangs_from_its_root_and_any_other_from_its_first_vertex() {
        let edges = [[2, 0], [2, 1]];
        let directed = [(0.0, 1.0), (1.0, 1.0), (0.5, 0.0)];
        assert_eq!(pairs(hung(3, &edges, true)), directed);
        let undirected = [(0.0, 0.0), (0.0, 2.0), (0.0, 1.0)];
        assert_eq!(pairs(hung(3, &edges, false)), undirected);
    }

    #[test]
    fn an_only_child_shows_its_side() {
        assert_eq!(pairs(in_order(2, &[[1, 0]])), [(0.0, 1.0), (1.0, 0.0)]);
        assert_eq!(pairs(in_order(2, &[[0, 1]])), [(0.0, 0.0), (1.0, 1.0)]);
    }
}
