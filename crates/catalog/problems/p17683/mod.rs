//! The song just now: which broadcast song has the melody that was heard.

mod generate;

use std::cmp::Reverse;

use itertools::Itertools;

use crate::common::clock;
use crate::prelude::*;

const NOTES: [&str; 12] = [
    "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
];
const MOST_NOTES: usize = 1439;

#[derive(Deserialize, Serialize)]
pub struct Input {
    m: String,
    /// The start, the end, the title and the score of each song, with commas between them.
    musicinfos: Vec<String>,
}

struct Song<'a> {
    title: &'a str,
    score: &'a str,
    minutes: usize,
}

impl<'a> Song<'a> {
    fn read(info: &'a str) -> Self {
        let (start, end, title, score) =
            info.split(',').collect_tuple().expect("it has four fields");
        let minutes = clock::read(end).saturating_sub(clock::read(start));
        Self {
            title,
            score,
            minutes,
        }
    }

    /// The notes that were broadcast, a letter for each.
    fn played(&self) -> String {
        one_letter_each(self.score)
            .chars()
            .cycle()
            .take(self.minutes)
            .collect()
    }
}

/// Writes C# as c, and so on, so that no note is the start of another.
fn one_letter_each(notes: &str) -> String {
    let sharps = NOTES.iter().filter(|note| note.ends_with('#'));
    sharps.fold(notes.to_owned(), |notes, sharp| {
        notes.replace(sharp, &sharp[..1].to_lowercase())
    })
}

fn is_tune(notes: &str) -> bool {
    let notes = one_letter_each(notes);
    notes.len() <= MOST_NOTES && !notes.contains('#')
}

impl Input {
    fn songs(&self) -> impl Iterator<Item = Song<'_>> {
        self.musicinfos.iter().map(|info| Song::read(info))
    }
}

impl Model for Input {
    const NUMBER: u32 = 17683;
    type Answer = String;

    /// With a letter for each note, the melody is a substring of what was played. Linear in the
    /// scores and the minutes.
    fn answer(&self) -> String {
        let melody = one_letter_each(&self.m);
        let matches = self.songs().filter(|song| song.played().contains(&melody));
        let first_longest = matches.min_by_key(|song| Reverse(song.minutes));
        first_longest.map_or("(None)", |song| song.title).to_owned()
    }

    fn broken_promise(&self) -> Option<Words> {
        let are_tunes = is_tune(&self.m) && self.songs().all(|song| is_tune(song.score));
        (!are_tunes).then_some(Words::new(
            "the melody and each score are 1 to 1439 of the twelve notes",
            "멜로디와 악보는 12가지 음 1개 이상 1439개 이하로 이루어집니다",
        ))
    }

    /// An end at 00:00 could be the midnight that closes the day, and a title could name one song.
    fn open_corner(&self) -> Option<Words> {
        if self.songs().any(|song| song.minutes == 0) {
            return Some(Words::new(
                "a song ends at 00:00, or in the minute that it starts",
                "음악이 00:00에 끝나거나 시작한 시각에 바로 끝나는 경우",
            ));
        }
        let titles_repeat = !self.songs().map(|song| song.title).all_unique();
        titles_repeat.then_some(Words::new(
            "two songs have the same title",
            "두 곡의 제목이 같은 경우",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        generate::broadcast(draw)
    }
}
