//! An input's grids, graphs and trees, drawn from its description.

mod grid;
mod network;
mod springs;
mod tree;

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_shape::Value;
use banrye_shape::figure::{Figure, Picture};

use crate::Lang;
use crate::words::figures as words;

/// Of an input with more figures, only the first so many are drawn.
const MOST_FIGURES: usize = 6;

/// All that is drawn of one input.
#[derive(Template)]
#[template(path = "drawings.html")]
pub struct Drawings {
    drawings: Vec<Drawing>,
    left_out: Option<String>,
}

struct Drawing {
    caption: String,
    svg: String,
}

impl Drawings {
    /// None where the input has no description, or nothing in it can be drawn.
    pub fn new(lang: Lang, problem: &Problem, input: Option<&Value>) -> Option<Self> {
        let figures = problem.description.as_ref()?.shape.figures(input?);
        let shown = &figures[..figures.len().min(MOST_FIGURES)];
        let tinted = grid::tinted(shown);
        let more = figures.len() - shown.len();
        (!figures.is_empty()).then(|| Self {
            drawings: shown
                .iter()
                .map(|it| Drawing::new(lang, it, &tinted))
                .collect(),
            left_out: (more > 0).then(|| words::left_out(lang, more)),
        })
    }
}

impl Drawing {
    fn new(lang: Lang, figure: &Figure, tinted: &[&str]) -> Self {
        let caption = words::caption(lang, figure);
        let svg = match &figure.picture {
            Picture::Grid(grid) => grid::draw(grid, tinted, &caption),
            Picture::Network(network) => network::draw(network, &caption),
        };
        Self { caption, svg }
    }
}

#[cfg(test)]
mod tests {
    use banrye_shape::{Shape, Size};

    use super::*;

    #[test]
    fn a_users_words_stay_text() {
        let source = "names[2] in {\"<b>\", \"&\\\"\"} distinct\n\
                      repeat 1 as graph(a, b):\n a in names, b in names, how in {\"<i>\"}\n\
                      repeat 3:\n row in 3 of \"<>\"";
        let shape = Shape::parse(source).unwrap();
        let figures = shape.figures(&shape.generate(1, Size::Small).unwrap());
        let drawings = figures.iter().map(|it| Drawing::new(Lang::En, it, &[]).svg);
        let markup = String::from_iter(drawings);
        assert_eq!(figures.len(), 2);
        assert!(markup.contains("&#60;b&#62;") && markup.contains("&#60;i&#62;"));
        assert!(!markup.contains("<b>") && !markup.contains("<<"));
    }

    #[test]
    fn every_kind_of_network_gets_finite_places() {
        let sources = [
            "N in 1..9, M in 0..20\nrepeat M as directed graph(a, b):\n a in 1..N, b in 1..N, w in 1..99",
            "N in 1..24\nrepeat N-1 as tree(a, b):\n a in 1..N, b in 1..N",
            "N in 1..24\nparent[N] in 0..N as parents",
            "function int f(TreeNode root, ListNode head)\nroot[0..24] in -9..9\nhead[0..24] in 0..9",
        ];
        for shape in sources.map(|source| Shape::parse(source).unwrap()) {
            for (seed, size) in (0..40).zip([Size::Small, Size::Medium].into_iter().cycle()) {
                for figure in shape.figures(&shape.generate(seed, size).unwrap()) {
                    let svg = Drawing::new(Lang::Ko, &figure, &[]).svg;
                    assert!(!svg.contains("NaN") && !svg.contains("inf"), "{figure:?}");
                }
            }
        }
    }
}
