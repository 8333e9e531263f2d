//! A route through the trap maze.

use banrye_judge::replay::{Leg, Walk};

use super::Sheet;
use crate::Lang;
use crate::terminal::paint::{FAINT, GOOD, paint};
use crate::terminal::text::wrapped;
use crate::words::steps::maze::{MOST_LEGS, closing, effects, opening, step, untold};

/// A route of more moves is told from trap to trap.
const MOST_MOVES: usize = 60;

pub fn write(sheet: &mut Sheet, walk: &Walk) {
    let lang = sheet.lang;
    sheet.heading(&opening(lang, walk));
    let legs: Vec<Leg> = walk
        .legs(walk.route().count() > MOST_MOVES + 1)
        .take(MOST_LEGS)
        .collect();
    let digits = walk.route().count().to_string().len();
    let mut number = 0;
    for leg in &legs {
        number += leg.moves;
        sheet.labelled(&format!("{number:digits$}. "), &step(lang, leg));
        effects(lang, walk, leg)
            .iter()
            .for_each(|effect| sheet.labelled(&" ".repeat(digits + 4), effect));
    }
    untold(lang, walk, &legs)
        .iter()
        .for_each(|text| sheet.sentence(text));
    sheet.heading(&closing(lang, walk));
}

/// The route on a line, with its traps in brackets.
pub fn compact(lang: Lang, walk: &Walk, width: usize) -> String {
    let is_trap = |room| walk.maze.traps().contains(&room);
    let room = |room| {
        if is_trap(room) {
            format!("[{room}]")
        } else {
            room.to_string()
        }
    };
    let moves: String = walk
        .legs(false)
        .take(MOST_MOVES)
        .map(|leg| {
            format!(
                " {} {}",
                paint(GOOD, format!("─{}→", leg.cost)),
                room(leg.to)
            )
        })
        .collect();
    let legend = match walk.route().any(is_trap) {
        true => lang.pick(
            "the cheapest route, with its traps in brackets",
            "가장 싼 경로 (대괄호는 함정)",
        ),
        false => lang.pick("the cheapest route", "가장 싼 경로"),
    };
    wrapped(
        "",
        &format!("{}{moves}    {}", walk.maze.start(), paint(FAINT, legend)),
        width,
    )
}
