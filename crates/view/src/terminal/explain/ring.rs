//! Raider Choragi's rings, unrolled into strips of columns.

use banrye_judge::replay::Working;
use banrye_solvers::ring::{Squad, twin};

use super::Sheet;
use crate::Lang;
use crate::terminal::paint::{FAINT, GOOD, paint};
use crate::terminal::table::width;
use crate::terminal::text::wrapped;
use crate::words::steps::ring::{
    WAYS, best_case, closing, fitting, labels, left_out, opening, seam_name, seam_opening,
    seam_total, shapes, way_name, window,
};

/// Rows of cells under their labels, in as many blocks as the width needs.
fn strip(working: &Working, most: usize, rows: &[(&str, &dyn Fn(usize) -> String)]) -> String {
    let window = window(working);
    let cells: Vec<Vec<String>> = rows
        .iter()
        .map(|(_, cell)| {
            window
                .iter()
                .map(|at| at.map_or("..".into(), cell))
                .collect()
        })
        .collect();
    let label = rows
        .iter()
        .map(|(label, _)| width(label))
        .max()
        .unwrap_or(0);
    let wide = 1 + cells
        .iter()
        .flatten()
        .map(|cell| width(cell))
        .max()
        .unwrap_or(0)
        .max(2);
    let each = (most.saturating_sub(label) / wide).max(1);
    let block = |start: usize| {
        let line = |((name, _), cells): (&(&str, _), &Vec<String>)| {
            let padded: String = cells
                .iter()
                .skip(start)
                .take(each)
                .map(|cell| " ".repeat(wide - width(cell)) + cell)
                .collect();
            format!(
                "{}{}{padded}\n",
                paint(FAINT, name),
                " ".repeat(label - width(name))
            )
        };
        rows.iter().zip(&cells).map(line).collect::<String>()
    };
    (0..window.len())
        .step_by(each)
        .map(block)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Each zone's enemies, followed by what `mark` says of the zone.
fn zones(lang: Lang, working: &Working, most: usize, mark: impl Fn(usize) -> String) -> String {
    let [column, inner, outer, ..] = labels(lang);
    let cell = |side, at| {
        let zone = twin::zone(&working.ring, side, at);
        format!("{}{}", working.ring.enemies(zone).unwrap_or(0), mark(zone))
    };
    strip(
        working,
        most,
        &[
            (column, &|at| paint(FAINT, at + 1)),
            (inner, &|at| cell(0, at)),
            (outer, &|at| cell(1, at)),
        ],
    )
}

pub fn write(sheet: &mut Sheet, working: &Working) {
    let (lang, most) = (sheet.lang, sheet.width - 2);
    sheet.heading(lang.pick("The enemies in each zone", "구역마다 적의 수"));
    sheet.picture(&zones(lang, working, most, |_| String::new()));
    [
        Some(opening(lang, working)),
        left_out(lang, working),
        Some(fitting(lang, working)),
    ]
    .iter()
    .flatten()
    .for_each(|text| sheet.sentence(text));
    sheet.heading(lang.pick("Three shapes", "세 가지 모양"));
    sheet.sentence(&shapes(lang));
    WAYS.into_iter()
        .for_each(|way| sheet.labelled(&format!("{}  ", way as u8), way_name(lang, way)));
    let [column, inner, outer, both, way] = labels(lang);
    for (seam, case) in working.cases.iter().enumerate() {
        sheet.heading(seam_name(lang, seam));
        sheet.sentence(&seam_opening(lang, working, seam));
        let Some(case) = case else { continue };
        let shape = |side: usize| move |at: usize| case.columns[at].sticking_out[side].to_string();
        let rows: [(&str, &dyn Fn(usize) -> String); 5] = [
            (column, &|at| paint(FAINT, at + 1)),
            (inner, &shape(0)),
            (outer, &shape(1)),
            (both, &|at| case.columns[at].flat.to_string()),
            (way, &|at| (case.columns[at].way as u8).to_string()),
        ];
        sheet.picture(&strip(working, most, &rows));
        sheet.sentence(&seam_total(lang, case));
    }
    sheet.heading(&best_case(lang, working));
    sheet.picture(&compact(lang, working, most));
}

/// The zones, with a letter on the two of each pair.
pub fn compact(lang: Lang, working: &Working, most: usize) -> String {
    let pairs: Vec<[usize; 2]> = working
        .squads
        .iter()
        .filter_map(|&squad| {
            if let Squad::Pair(a, b) = squad {
                Some([a, b])
            } else {
                None
            }
        })
        .collect();
    let letter = |zone| {
        pairs
            .iter()
            .position(|pair| pair.contains(&zone))
            .map_or(" ".into(), |pair| {
                paint(GOOD, char::from(b'a' + (pair % 26) as u8))
            })
    };
    let legend = if pairs.is_empty() {
        ""
    } else {
        lang.pick(
            " Neighbours with the same letter share a squad.",
            " 글자가 같은 이웃 구역이 한 소대입니다.",
        )
    };
    zones(lang, working, most, letter) + &wrapped("", &(closing(lang, working) + legend), most)
}
