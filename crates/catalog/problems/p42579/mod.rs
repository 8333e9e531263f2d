//! Best Album: the two most played songs of each genre, with the most played genre first.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::prelude::*;

const SONGS_PER_GENRE: usize = 2;

#[derive(Deserialize, Serialize)]
pub struct Input {
    genres: Vec<String>,
    plays: Vec<i64>,
}

impl Model for Input {
    const NUMBER: u32 = 42579;
    type Answer = Vec<usize>;

    /// Sorts the genres, and then the songs of each. O(N log N).
    fn answer(&self) -> Vec<usize> {
        let songs_by_genre = self.genres.iter().zip(0..).into_group_map();
        let total = |songs: &[usize]| songs.iter().map(|&song| self.plays[song]).sum::<i64>();
        let mut genres = songs_by_genre.into_values().collect_vec();
        genres.sort_by_cached_key(|songs| Reverse(total(songs)));

        let mut album = Vec::new();
        for mut songs in genres {
            songs.sort_by_key(|&song| (Reverse(self.plays[song]), song));
            album.extend(songs.iter().take(SONGS_PER_GENRE));
        }
        album
    }
}
