//! Matching Score: the page that scores highest for a word, by its own text and by links to it.

mod generate;
mod page;

use itertools::Itertools;

use self::page::{Page, occurrences};
use crate::prelude::*;

/// Scores that are this close may differ only by rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Deserialize, Serialize)]
pub struct Input {
    word: String,
    pages: Vec<String>,
}

impl Input {
    fn readable_pages(&self) -> Vec<Page<'_>> {
        self.pages
            .iter()
            .filter_map(|html| Page::read(html))
            .collect()
    }

    /// The pages that share the highest score.
    fn best(&self, pages: &[Page]) -> Vec<usize> {
        let basic = pages
            .iter()
            .map(|page| page.basic_score(&self.word) as f64)
            .collect_vec();
        let mut scores = basic.clone();
        for (source, page) in pages.iter().enumerate() {
            for target in pages
                .iter()
                .positions(|other| page.links.contains(&other.url))
            {
                scores[target] += basic[source] / page.links.len() as f64;
            }
        }
        let highest = scores.iter().copied().fold(0.0, f64::max);
        scores
            .iter()
            .positions(|score| highest - score < ROUNDING)
            .collect()
    }

    fn has_word_in_markup(&self, pages: &[Page]) -> bool {
        let mut both = self.pages.iter().zip(pages);
        both.any(|(html, page)| occurrences(html, &self.word) != page.basic_score(&self.word))
    }

    /// A float holds a share exactly if the number of links is a power of two.
    fn has_inexact_tie(&self, pages: &[Page]) -> bool {
        let best = self.best(pages);
        let feeds_a_winner =
            |page: &&Page| best.iter().any(|&it| page.links.contains(&pages[it].url));
        let mut feeders = pages.iter().filter(feeds_a_winner);
        best.len() > 1 && feeders.any(|page| !page.links.len().is_power_of_two())
    }
}

impl Model for Input {
    const NUMBER: u32 = 42893;
    type Answer = usize;

    /// Each page keeps its own matches, and passes an equal share along each link. O(total length).
    fn answer(&self) -> usize {
        self.best(&self.readable_pages())[0]
    }

    fn broken_promise(&self) -> Option<Words> {
        let urls = self.readable_pages().into_iter().map(|page| page.url);
        (urls.unique().count() < self.pages.len()).then_some(Words::new(
            "each page is built like the samples, with an address of its own",
            "모든 페이지는 예제와 같은 구조이고 주소가 서로 다릅니다",
        ))
    }

    fn open_corner(&self) -> Option<Words> {
        let pages = self.readable_pages();
        let has_odd_link = |page: &Page| !page.links.iter().chain([&page.url]).all_unique();
        if self.has_word_in_markup(&pages) {
            Some(Words::new(
                "the word is inside a tag",
                "검색어가 태그 안에 나오는 경우",
            ))
        } else if pages.iter().any(has_odd_link) {
            Some(Words::new(
                "a page links to itself, or twice to one address",
                "페이지가 자기 자신이나 같은 주소로 거듭 링크를 거는 경우",
            ))
        } else if self.has_inexact_tie(&pages) {
            Some(Words::new(
                "rounding may break a tie for the highest score",
                "부동소수점 오차로 최고 점수의 동점이 깨질 수 있는 경우",
            ))
        } else {
            None
        }
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        Some(generate::input(draw))
    }
}
