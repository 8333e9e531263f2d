//! The board, with each archer's reach and shot. Each turn is two steps: the aims, and then the advance.

use banrye_judge::replay::Play;
use banrye_solvers::castle::twin::Enemy;

use super::player::{Caption, Rules, Scene};
use super::svg::{Canvas, Point, cross, draw, during, label, moving};
use crate::Lang;
use crate::words::steps::castle::{
    aims, closing, letter, mistaken_closing, opening, outcome, turn_name,
};

const CELL: f64 = 36.0;

fn centre(row: usize, column: usize) -> Point {
    Point(column as f64 - 0.5, row as f64 - 0.5) * CELL
}

pub fn scene(lang: Lang, play: &Play, rules: Rules) -> Scene {
    let mut captions = vec![Caption::new(
        lang.pick("The placement", "배치"),
        [opening(lang, play)],
    )];
    for (advance, turn) in play.turns.iter().enumerate() {
        captions.push(Caption::new(
            turn_name(lang, advance),
            aims(lang, turn, advance),
        ));
        captions.push(Caption::new(
            turn_name(lang, advance),
            [outcome(lang, turn, advance + 1 == play.turns.len())],
        ));
    }
    captions.push(Caption::new(
        lang.pick("The result", "결과"),
        [match rules {
            Rules::Right => closing(lang, play),
            Rules::Mistaken => mistaken_closing(lang, play),
        }],
    ));

    let (rows, columns) = (play.board.rows(), play.board.columns());
    let content = [
        board(play),
        reaches(play),
        enemies(play, captions.len()),
        shots(play),
        tally(lang, play, captions.len()),
    ]
    .concat();
    let size = Point(
        columns as f64 * CELL + 48.0,
        (rows + 1) as f64 * CELL + 62.0,
    );
    let corner = Point(-24.0, -24.0);
    let zoom = (440.0 / size.0.max(size.1)).clamp(0.85, 1.7);
    let legend = say!(
        lang,
        "A disc is an enemy, and a cross is a hit. Each archer's reach is outlined in the stroke of its shot.",
        "원은 적이고 ×는 명중입니다. 궁수의 공격 범위는 그 궁수의 화살과 같은 선으로 둘렀습니다.",
    );
    Scene {
        figure: Canvas { corner, size }.zoomed(
            [0.5, zoom],
            lang.pick("The board", "격자판"),
            &content,
        ),
        captions,
        remarks: vec![legend],
        ..Scene::default()
    }
}

fn board(play: &Play) -> String {
    let (rows, columns) = (play.board.rows(), play.board.columns());
    let (width, height) = (columns as f64 * CELL, rows as f64 * CELL);
    let mut markup = format!(
        r#"<rect class="ground" width="{width}" height="{height}"/><rect class="wall" y="{height}" width="{width}" height="{CELL}"/>"#
    );
    let across = (1..rows).map(|row| format!("M0 {}h{width}", row as f64 * CELL));
    let down = (1..columns).map(|column| format!("M{} 0v{height}", column as f64 * CELL));
    draw!(
        markup,
        r#"<path class="rule" d="{}"/>"#,
        across.chain(down).collect::<String>()
    );
    markup.extend((1..=rows).map(|row| label("axis", Point(-12.0, centre(row, 1).1), row)));
    markup.extend(
        (1..=columns).map(|column| label("axis", Point(centre(1, column).0, -11.0), column)),
    );
    markup
}

/// Each reach is a stepped outline, set in a little further for each archer so that none hides another.
fn reaches(play: &Play) -> String {
    let (rows, mut markup) = (play.board.rows(), String::new());
    for (archer, &own) in play.archers.iter().enumerate() {
        let (inset, mut left, mut right) =
            (1.5 + 2.5 * (archer % 3) as f64, Vec::new(), Vec::new());
        for row in (1..=rows).rev() {
            let reached: Vec<usize> = (1..=play.board.columns())
                .filter(|&column| play.reaches(own, row, column))
                .collect();
            let Some((first, last)) = reached.first().zip(reached.last()) else {
                break;
            };
            for y in [
                row as f64 * CELL + if row == rows { 0.0 } else { inset },
                (row - 1) as f64 * CELL + inset,
            ] {
                left.push(Point((first - 1) as f64 * CELL + inset, y));
                right.push(Point(*last as f64 * CELL - inset, y));
            }
        }
        let outline: Vec<String> = left
            .iter()
            .chain(right.iter().rev())
            .map(Point::to_string)
            .collect();
        let Point(x, y) = centre(rows + 1, own);
        draw!(
            markup,
            r#"<g class="tone{}"><polyline class="reach" points="{}"/>"#,
            archer % 3,
            outline.join(" ")
        );
        draw!(
            markup,
            r#"<rect class="archer" x="{}" y="{}" width="26" height="26" rx="7"/>{}</g>"#,
            x - 13.0,
            y - 13.0,
            label("on-tone", Point(x, y), letter(archer))
        );
    }
    markup
}

fn enemies(play: &Play, steps: usize) -> String {
    let advances =
        (0..steps).map(|step| Point(0.0, (step / 2).min(play.turns.len()) as f64 * CELL));
    let mut markup = format!("<g {}>", moving(advances));
    for enemy in play.turns.first().map_or(&[][..], |turn| &turn.standing) {
        let turns = play
            .turns
            .iter()
            .take_while(|turn| turn.standing.contains(enemy))
            .count();
        let Point(x, y) = centre(enemy.row, enemy.column);
        draw!(
            markup,
            r#"<circle {} cx="{x}" cy="{y}" r="10"/>"#,
            during("enemy fading", 0..2 * turns)
        );
    }
    markup + "</g>"
}

fn shots(play: &Play) -> String {
    let mut markup = String::new();
    for (advance, turn) in play.turns.iter().enumerate() {
        let target = |enemy: Enemy| centre(enemy.row + advance, enemy.column);
        draw!(markup, "<g {}>", during("fading", [2 * advance + 1]));
        for (archer, enemy) in turn.shots() {
            let (from, to) = (
                centre(play.board.rows() + 1, play.archers[archer]) - Point(0.0, 13.0),
                target(enemy),
            );
            let tip = to - (to - from) * (12.0 / (to - from).length());
            draw!(
                markup,
                r#"<path class="shot tone{}" d="M{from}L{tip}"/>"#,
                archer % 3
            );
        }
        for (_, enemy) in turn.shots() {
            draw!(
                markup,
                r#"<g transform="translate({})">{}</g>"#,
                target(enemy),
                cross(12)
            );
        }
        markup += "</g>";
    }
    markup
}

fn tally(lang: Lang, play: &Play, steps: usize) -> String {
    let place = Point(
        play.board.columns() as f64 * CELL / 2.0,
        (play.board.rows() + 1) as f64 * CELL + 20.0,
    );
    let totals = [0]
        .into_iter()
        .chain(play.turns.iter().map(|turn| turn.total))
        .enumerate();
    let line = |(turns, total): (usize, usize)| {
        let shown = (0..steps).filter(|step| (step / 2).min(play.turns.len()) == turns);
        format!(
            "<g {}>{}</g>",
            during("only", shown),
            label(
                "tally",
                place,
                say!(lang, "Kills: {total}", "처치: {total}")
            )
        )
    };
    totals.map(line).collect()
}
