//! Castle Defense's board, turn by turn.

use banrye_judge::replay::Play;
use banrye_solvers::castle::twin::Enemy;

use super::Sheet;
use crate::Lang;
use crate::terminal::paint::{BAD, FAINT, GOOD, paint};
use crate::terminal::table;
use crate::terminal::text::wrapped;
use crate::words::steps::castle::{
    aims, closing, columns, letter, opening, outcome, placements, turn_name,
};

/// The board from row `top` down, over its archers.
fn grid(play: &Play, top: usize, width: usize, cell: impl Fn(usize, usize) -> String) -> String {
    let (rows, columns) = (play.board.rows(), play.board.columns());
    let wide = if 5 + 3 * columns <= width {
        2 + usize::from(columns > 9)
    } else {
        1 + usize::from(5 + 2 * columns <= width)
    };
    let line = |label: String, cell: &dyn Fn(usize) -> String| {
        let padded = (1..=columns)
            .map(cell)
            .map(|text| " ".repeat(wide.saturating_sub(table::width(&text))) + &text);
        format!(
            "{}{}\n",
            paint(FAINT, format!("{label:>2} ")),
            padded.collect::<String>()
        )
    };
    let archer = |column| {
        play.archers
            .iter()
            .position(|&it| it == column)
            .map_or(" ".into(), |archer| paint(GOOD, letter(archer)))
    };
    let mut text = line(String::new(), &|column| {
        paint(FAINT, if wide == 3 { column } else { column % 10 })
    });
    text.extend((top..=rows).map(|row| line(row.to_string(), &|column| cell(row, column))));
    text + &line(String::new(), &archer)
}

fn write_turns(sheet: &mut Sheet, play: &Play) {
    let lang = sheet.lang;
    sheet.sentence(&opening(lang, play));
    sheet.sentence(lang.pick(
        "o is an enemy, and X is one that is shot.",
        "o는 적, X는 화살에 맞는 적입니다.",
    ));
    for (advance, turn) in play.turns.iter().enumerate() {
        sheet.heading(&turn_name(lang, advance));
        sheet.picture(&grid(play, advance + 1, sheet.width, |row, column| {
            let enemy = Enemy {
                row: row - advance,
                column,
            };
            match turn.standing.contains(&enemy) {
                true if turn.hits(enemy) => paint(BAD, "X"),
                true => "o".into(),
                false => paint(FAINT, "."),
            }
        }));
        aims(lang, turn, advance)
            .iter()
            .for_each(|sentence| sheet.sentence(sentence));
        sheet.sentence(&outcome(lang, turn, advance + 1 == play.turns.len()));
    }
    sheet.heading(&closing(lang, play));
}

pub fn write(sheet: &mut Sheet, play: &Play) {
    sheet.heading(placements(sheet.lang)[0]);
    write_turns(sheet, play);
}

pub fn write_own(sheet: &mut Sheet, own: &Play, best: &Play) {
    sheet.heading(placements(sheet.lang)[1]);
    write_turns(sheet, own);
    if own.kills() < best.kills() {
        sheet.picture(&compact(sheet.lang, best, sheet.width - 2));
    }
}

/// The board as it starts, with the turn in which each enemy falls.
pub fn compact(lang: Lang, play: &Play, width: usize) -> String {
    let picture = grid(play, 1, width, |row, column| {
        let enemy = Enemy { row, column };
        match play.turns.iter().position(|turn| turn.hits(enemy)) {
            Some(advance) => paint(BAD, char::from_digit(advance as u32 + 1, 36).unwrap_or('+')),
            None if play
                .turns
                .first()
                .is_some_and(|turn| turn.standing.contains(&enemy)) =>
            {
                "o".into()
            }
            None => paint(FAINT, "."),
        }
    });
    let (columns, kills) = (columns(play), play.kills());
    let legend = say!(
        lang,
        "Archers in columns {columns} kill {kills}. A digit is the turn in which that enemy falls, and o gets away.",
        "{columns}열의 궁수가 {kills}명을 처치합니다. 숫자는 그 적이 쓰러지는 턴이고, o는 놓치는 적입니다.",
    );
    picture + &wrapped("", &legend, width)
}
