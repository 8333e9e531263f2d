//! A grid, with its rows and columns numbered.

use std::collections::BTreeSet;

use banrye_shape::figure::{Figure, Grid, Picture};

use crate::page::svg::{Canvas, Point, draw, label, text_width};

/// Where cells have more different texts, a tint for each would tell nothing.
const MOST_TINTS: usize = 5;
/// These stand for an empty cell, and get no tint.
const BLANKS: [&str; 5] = ["0", ".", " ", "N", "false"];
const LEAST_CELL: f64 = 22.0;
/// The room for the numbers of the rows and columns.
const MARGIN: f64 = 24.0;

/// The texts that get a tint each. The grids of one input share them, so that a tint means one thing.
pub fn tinted(figures: &[Figure]) -> Vec<&str> {
    let mut texts = BTreeSet::new();
    for figure in figures {
        if let Picture::Grid(grid) = &figure.picture {
            texts.extend(grid.rows.iter().flatten().map(String::as_str));
        }
    }
    texts.retain(|it| !BLANKS.contains(it));
    match texts.len() {
        ..=MOST_TINTS => texts.into_iter().collect(),
        _ => Vec::new(),
    }
}

pub fn draw(grid: &Grid, tinted: &[&str], name: &str) -> String {
    let widest = grid
        .rows
        .iter()
        .flatten()
        .map(|it| text_width(it))
        .fold(0.0, f64::max);
    let (rows, columns) = (grid.rows.len(), grid.rows[0].len());
    let height = (400.0 / columns.max(rows) as f64).clamp(LEAST_CELL, 32.0);
    let cell = Point(height.max(widest + 8.0), height);
    let corner = |row: usize, column: usize| Point(column as f64 * cell.0, row as f64 * cell.1);

    let tint = |text: &str| match tinted.iter().position(|&it| it == text) {
        None => String::new(),
        Some(position) => format!(" tint{position}"),
    };
    let mut markup = String::new();
    for (row, texts) in grid.rows.iter().enumerate() {
        for (column, text) in texts.iter().enumerate() {
            let Point(x, y) = corner(row, column);
            draw!(
                markup,
                r#"<rect class="cell{}" x="{x:.1}" y="{y:.1}" width="{:.1}" height="{height:.1}"/>"#,
                tint(text),
                cell.0
            );
            markup += &label("value", Point(x, y) + cell * 0.5, text);
        }
        let place = Point(-MARGIN / 2.0, (row as f64 + 0.5) * height);
        markup += &label("axis", place, grid.first + row);
    }
    for column in 0..columns {
        let place = Point((column as f64 + 0.5) * cell.0, -MARGIN / 2.0);
        markup += &label("axis", place, grid.first + column);
    }
    let corners = [Point(-MARGIN, -MARGIN), corner(rows, columns)];
    Canvas::around(corners, Point(1.0, 1.0)).figure(name, &markup)
}
