//! Builds pages that link to one another, and are full of the word and of near misses.

use itertools::Itertools;

use super::{Input, page};
use crate::prelude::*;

const WORDS: [&str; 5] = ["x", "hi", "aba", "Muzi", "abcdefghijkl"];
const SEPARATORS: [&str; 8] = [" ", " ", "\n", "\t", "0", "_", "@", ", "];
/// With these, a page stays within its 1,500 characters.
const MOST_WORDS: usize = 35;
const MOST_LINKS: usize = 4;

pub fn input(draw: &mut Draw) -> Input {
    let word = draw.pick(&WORDS);
    let count = draw.count(1, 20);
    // Two addresses belong to no page, and some are the start of another.
    let address = |site: usize| format!("s{}.com{}", site / 2, ["", "/list"][site % 2]);
    let mut urls = (0..count + 2).map(address).collect_vec();
    draw.shuffle(&mut urls);
    let write = |url: &String| {
        let mut others = urls.iter().filter(|&other| other != url).collect_vec();
        draw.shuffle(&mut others);
        others.truncate(draw.below(MOST_LINKS + 1));
        page::write(url, &body(draw, word, &others))
    };
    let pages = urls[..count].iter().map(write).collect();
    let word = word.to_owned();
    Input { word, pages }
}

fn body(draw: &mut Draw, word: &str, links: &[&String]) -> String {
    let words = draw.count(0, MOST_WORDS);
    let mut parts = (0..words).map(|_| text(draw, word)).collect_vec();
    for link in links {
        let label = if draw.chance(30) {
            text(draw, word)
        } else {
            String::new()
        };
        parts.push(page::write_link(link, &label));
    }
    draw.shuffle(&mut parts);
    parts.concat()
}

fn text(draw: &mut Draw, word: &str) -> String {
    let spelling = match draw.below(6) {
        0 => word.to_uppercase(),
        1 => word.repeat(2),
        2 => format!("{word}s"),
        _ => word.to_lowercase(),
    };
    spelling + draw.pick(&SEPARATORS)
}
