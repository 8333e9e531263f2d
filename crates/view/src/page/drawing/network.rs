//! A graph, a tree or a linked list. A vertex is a circle, drawn out sideways if its text is long.

use banrye_shape::figure::{Network, Structure};

use super::{springs, tree};
use crate::page::curves::{self, Curve, Disc};
use crate::page::svg::{Canvas, PHONE_WIDTH, Point, draw, label, text_width};

/// Half the height of a vertex.
const RADIUS: f64 = 17.0;
const ARROW: f64 = 11.0;

pub fn draw(network: &Network, name: &str) -> String {
    let widest = (network.vertices.iter().map(|it| text_width(it))).fold(0.0, f64::max);
    let reach = RADIUS.max(widest / 2.0 + 7.0);
    let half_labels = Vec::from_iter(network.edges.iter().map(|it| text_width(&it.label) / 2.0));
    let longest = half_labels.iter().copied().fold(0.0, f64::max);
    let ends = Vec::from_iter(network.edges.iter().map(|edge| edge.ends));

    let places = places(network, &ends, reach, longest);
    let disc = |&centre| Disc {
        centre,
        radius: reach,
    };
    let discs = Vec::from_iter(places.iter().map(disc));
    let curves = curves::curves(&discs, &ends);
    let mut extent = Vec::from_iter(curves.iter().flat_map(Curve::trace));
    let mut markup = String::new();
    for curve in &curves {
        draw!(markup, r#"<path class="edge" d="{}"/>"#, curve.path());
        markup.extend(network.is_directed.then(|| arrowhead(curve, reach)));
    }
    if longest > 0.0 {
        let shares = curves::label_shares(&discs, &curves, &half_labels);
        for (at, edge) in network.edges.iter().enumerate() {
            let place = curves[at].at(shares[at]);
            let half = Point(half_labels[at] + 3.0, 9.0);
            markup += &pill("weight", place, half, &edge.label);
            extent.extend([place - half, place + half]);
        }
    }
    for (text, &place) in network.vertices.iter().zip(&places) {
        let half = Point(reach, RADIUS);
        markup += &pill("vertex", place, half, text);
        extent.extend([place - half, place + half]);
    }
    Canvas::around(extent, Point(4.0, 4.0)).figure(name, &markup)
}

/// `reach` is half the width of a vertex, and `label` half that of the longest label.
fn places(network: &Network, ends: &[[usize; 2]], reach: f64, label: f64) -> Vec<Point> {
    let count = network.vertices.len();
    let level = if label > 0.0 { 80.0 } else { 60.0 };
    let scaled = |places: Vec<Point>, across: f64| {
        Vec::from_iter(places.iter().map(|it| Point(it.0 * across, it.1 * level)))
    };
    match network.structure {
        Structure::Tree => {
            let across = (2.0 * reach + 12.0).max(3.0 * label + 24.0);
            scaled(tree::hung(count, ends, network.is_directed), across)
        }
        Structure::BinaryTree => scaled(tree::in_order(count, ends), reach + 9.0),
        Structure::LinkedList => {
            let across = 2.0 * reach + 32.0;
            scaled(winding(count, (PHONE_WIDTH / across) as usize), across)
        }
        Structure::Graph | Structure::Matrix(_) => {
            let room = if label > 0.0 { 66.0 } else { 52.0 };
            springs::places(count, ends, 2.0 * (reach + label) + room)
        }
    }
}

/// Rows of `width` places, which run to the right and to the left in turn.
fn winding(count: usize, width: usize) -> Vec<Point> {
    let width = width.max(1);
    let place = |at: usize| {
        let (row, step) = (at / width, at % width);
        let column = if row % 2 == 0 { step } else { width - 1 - step };
        Point(column as f64, row as f64)
    };
    (0..count).map(place).collect()
}

/// A triangle whose tip is where the curve meets its last vertex.
fn arrowhead(curve: &Curve, reach: f64) -> String {
    let end = curve.at(1.0);
    let first_beyond = |distance: f64| {
        let is_beyond = |point: &Point| {
            let Point(x, y) = *point - end;
            Point((x.abs() - (reach - RADIUS)).max(0.0), y).length() >= distance
        };
        let mut backwards = (0..400).map(|step| curve.at(1.0 - f64::from(step) / 400.0));
        backwards.find(is_beyond).unwrap_or(end)
    };
    let tip = first_beyond(RADIUS);
    let back = (first_beyond(RADIUS + ARROW) - tip).with_length(ARROW);
    let wing = back.sideways() * (ARROW * 0.45);
    let [left, right] = [tip + back + wing, tip + back - wing];
    format!(r#"<path class="head" d="M{tip}L{left} {right}z"/>"#)
}

/// A text in a box with round ends, which reaches `half` each way from its centre.
fn pill(class: &str, centre: Point, half: Point, text: &str) -> String {
    let Point(x, y) = centre - half;
    let Point(width, height) = half * 2.0;
    let radius = half.1;
    let text = label("value", centre, text);
    format!(
        r#"<g class="{class}"><rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height}" rx="{radius}"/>{text}</g>"#
    )
}
