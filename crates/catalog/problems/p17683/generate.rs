//! A day of broadcasts in which the melody is heard, or nearly heard.

use itertools::Itertools;

use super::{Input, MOST_NOTES, NOTES};
use crate::common::clock;
use crate::prelude::*;

const LAST_MINUTE: usize = 23 * 60 + 59;

/// Songs do not overlap. They use a few neighbouring notes, so several have the melody.
pub fn broadcast(draw: &mut Draw) -> Option<Input> {
    let lowest = draw.below(NOTES.len() - 1);
    let notes = &NOTES[lowest..NOTES.len().min(lowest + draw.pick(&[2, 3, 12]))];
    let most_songs = draw.pick(&[1, 4, 100, 100]);
    let count = draw.count(1, most_songs);
    let slot = LAST_MINUTE / count;
    let usual_minutes = draw.count(1, slot);
    let mut songs = Vec::new();
    let mut musicinfos = Vec::new();
    for place in 0..count {
        let minutes = if draw.chance(50) {
            usual_minutes
        } else {
            draw.count(1, slot)
        };
        let start = place * slot + draw.below(slot - minutes + 1);
        let score = (0..draw.count(1, MOST_NOTES))
            .map(|_| draw.pick(notes))
            .collect_vec();
        let [start, end] = [start, start + minutes].map(clock::from_minutes);
        musicinfos.push(format!(
            "{start},{end},{},{}",
            title(draw, place),
            score.concat()
        ));
        songs.push((score, minutes));
    }
    if draw.chance(25) {
        draw.shuffle(&mut musicinfos);
    }
    let (score, minutes) = &songs[draw.below(count)];
    let m = excerpt(draw, score, *minutes);
    Some(Input { m, musicinfos })
}

/// The titles differ, and are in no order.
fn title(draw: &mut Draw, place: usize) -> String {
    format!("{}{place}", draw.pick(&["A", "HELLO", "song", "No ", "C#"]))
}

/// Notes of a song, which may run one past the point where it was cut off.
fn excerpt(draw: &mut Draw, score: &[&str], minutes: usize) -> String {
    let ends = [1 + draw.below(minutes), minutes, minutes + 1];
    let end = draw.pick(&ends).min(MOST_NOTES);
    let start = draw.below(end);
    score.iter().cycle().take(end).skip(start).join("")
}
