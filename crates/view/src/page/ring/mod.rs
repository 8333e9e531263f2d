//! Two concentric rings, with the table of the recurrence beside them.

mod dial;

use std::ops::Range;

use banrye_judge::replay::Working;
use banrye_solvers::ring::Squad;
use banrye_solvers::ring::twin::Case;

use self::dial::{Dial, RADII};
use super::player::{Caption, Rules, Scene};
use super::svg::{Canvas, Point, draw, during, headings, label};
use crate::Lang;
use crate::words::steps::ring as words;

pub fn scene(lang: Lang, working: &Working, rules: Rules) -> Scene {
    let dial = Dial {
        working,
        window: words::window(working),
    };
    let mut captions = vec![
        Caption::new(
            lang.pick("The ring", "원형 구역"),
            [words::opening(lang, working)],
        ),
        Caption::new(
            lang.pick("Which pairs fit", "묶을 수 있는 구역"),
            [words::fitting(lang, working)],
        ),
    ];
    let (mut layers, mut tables, mut seams) = (String::new(), String::new(), Vec::new());
    for (seam, case) in working.cases.iter().enumerate() {
        let (first, name) = (captions.len(), words::seam_name(lang, seam));
        captions.push(Caption::new(
            name,
            [words::seam_opening(lang, working, seam)],
        ));
        if let Some(case) = case {
            for (slot, column) in dial
                .window
                .iter()
                .enumerate()
                .filter_map(|(slot, column)| Some((slot, (*column)?)))
            {
                let shown = during("only", [captions.len()]);
                draw!(
                    layers,
                    r#"<g {shown}><path class="spot" d="{}"/>{}</g>"#,
                    dial.wedge(slot),
                    dial.way(column, case.columns[column].way)
                );
                captions.push(Caption::new(
                    name,
                    [words::column_step(lang, column, &case.columns[column])],
                ));
            }
            captions.push(Caption::new(name, [words::seam_total(lang, case)]));
            let squads: String = working
                .crossing(seam)
                .map(|zones| dial.squad(zones, true))
                .collect();
            draw!(
                layers,
                r#"<g {}>{squads}</g>"#,
                during("only settled", first..captions.len())
            );
            tables += &columns_table(lang, &dial, case, first..captions.len());
        }
        seams.push(first..captions.len());
    }
    let last = captions.len();
    let (title, closing) = match rules {
        Rules::Right => (
            words::best_case(lang, working),
            words::closing(lang, working),
        ),
        Rules::Mistaken => words::mistaken_closing(lang, working),
    };
    captions.push(Caption::new(title, [closing]));
    let squads = working.squads.iter().map(|&squad| match squad {
        Squad::Single(zone) => [zone; 2],
        Squad::Pair(a, b) => [a, b],
    });
    draw!(
        layers,
        "<g {}>{}</g>",
        during("only", [last]),
        squads
            .map(|zones| dial.squad(zones, dial.is_over_seam(zones)))
            .collect::<String>()
    );

    let links: String = working
        .pairs()
        .into_iter()
        .filter_map(|zones| dial.link(zones, dial.is_over_seam(zones), 0.36))
        .collect();
    let (size, [hole, _, rim]) = (working.ring.squad_size(), RADII);
    let content = format!(
        r#"{}{layers}<g {}><path class="link" d="{links}"/></g><path class="seam" d="M0 -{}V-{}"/>{}{}{}"#,
        dial.ground(),
        during("only", 1..last),
        hole - 6.0,
        rim + 20.0,
        label("axis", Point(0.0, -rim - 30.0), lang.pick("seam", "이음매")),
        label("tally", Point::default(), format!("W = {size}")),
        dial.numbers(),
    );
    let legend = say!(
        lang,
        "Each zone shows its enemies, with its number at the edge. A short bar joins a pair that fits, and a capsule is a squad.",
        "칸 안의 수는 적의 수, 가장자리의 수는 구역 번호입니다. 짧은 막대는 묶을 수 있는 두 구역이고, 둥근 테두리는 한 소대입니다.",
    );
    let ways = words::WAYS
        .map(|way| format!("{}: {}", way as u8, words::way_name(lang, way)))
        .join("; ");
    let canvas = Canvas::around(
        [Point(0.0, -18.0), Point::default()],
        Point(rim + 22.0, rim + 22.0),
    );
    Scene {
        figure: canvas.zoomed([0.55, 1.05], lang.pick("The two rings", "두 원"), &content),
        table: seams_table(lang, working, &seams, last) + &tables,
        captions,
        remarks: [legend, format!("{} {ways}.", words::shapes(lang))]
            .into_iter()
            .chain(words::left_out(lang, working))
            .collect(),
    }
}

fn seams_table(lang: Lang, working: &Working, seams: &[Range<usize>], last: usize) -> String {
    let mut markup = format!(
        r#"<table class="seams">{}"#,
        headings(lang.pick(["case", "squads"], ["경우", "소대"]))
    );
    for (seam, steps) in seams.iter().enumerate() {
        let total = working.cases[seam]
            .as_ref()
            .map_or("–".into(), |case| case.total.to_string());
        let star = if seam == working.winner {
            format!("<span {}>★ </span>", during("only", [last]))
        } else {
            String::new()
        };
        let row = during(
            "lit",
            steps
                .clone()
                .chain((seam == working.winner).then_some(last)),
        );
        draw!(
            markup,
            "<tr {row}><td>{}</td><td>{star}<span {}>{total}</span></td></tr>",
            words::seam_name(lang, seam),
            during("later", steps.end - 1..=last)
        );
    }
    markup + "</table>"
}

fn columns_table(lang: Lang, dial: &Dial, case: &Case, steps: Range<usize>) -> String {
    let headings = headings(words::labels(lang));
    let (mut markup, mut step) = (
        format!("<table {}>{headings}", during("only", steps.clone())),
        steps.start,
    );
    for at in &dial.window {
        let Some((at, column)) = at.map(|at| (at, case.columns[at])) else {
            markup += r#"<tr><td colspan="5">…</td></tr>"#;
            continue;
        };
        step += 1;
        let figures = [
            column.sticking_out[0],
            column.sticking_out[1],
            column.flat,
            column.way as usize,
        ];
        let cells = figures
            .map(|figure| format!("<td {}>{figure}</td>", during("later", step..steps.end)))
            .concat();
        draw!(
            markup,
            "<tr {}><td>{}</td>{cells}</tr>",
            during("lit", [step]),
            at + 1
        );
    }
    markup + "</table>"
}
