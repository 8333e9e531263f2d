//! Two concentric rings, with the table of the recurrence beside them.

use std::ops::Range;

use banrye_judge::replay::Working;
use banrye_solvers::ring::Squad;
use banrye_solvers::ring::twin::{self, Case, Way};

use super::player::{Caption, Scene};
use super::svg::{Point, draw, during, figure, label};
use crate::Lang;
use crate::explain::ring as words;

/// The radii of the hole, of the line between the rings, and of the rim.
const RADII: [f64; 3] = [92.0, 152.0, 212.0];

/// Where the columns lie. Column 1 starts at the top, just after the seam.
struct Dial<'a> {
    working: &'a Working,
    window: Vec<Option<usize>>,
}

impl Dial<'_> {
    fn turns(&self, slot: f64) -> f64 {
        slot / self.window.len() as f64
    }

    /// A zone's ring and slot, if it is shown.
    fn find(&self, zone: usize) -> Option<(usize, usize)> {
        let columns = self.working.ring.columns();
        Some((
            (zone - 1) / columns,
            self.window.iter().position(|&column| column == Some((zone - 1) % columns))?,
        ))
    }

    fn middle(&self, side: usize, slot: f64) -> Point {
        Point::polar(RADII[side].midpoint(RADII[side + 1]), self.turns(slot + 0.5))
    }

    /// The line from one zone's middle to another's, less `trim` of its length at each end. A zone that is
    /// not shown is taken to lie in the gap.
    fn link(&self, [a, b]: [usize; 2], crosses_seam: bool, trim: f64) -> Option<String> {
        let gap = self.window.iter().position(Option::is_none);
        let ((side, from), (other_side, to)) = match (self.find(a), self.find(b)) {
            (Some(a), Some(b)) => (a, b),
            (Some(shown), None) | (None, Some(shown)) => (shown, (shown.0, gap?)),
            (None, None) => return None,
        };
        if side != other_side || from == to {
            let (inner, outer) = (self.middle(side, from as f64), self.middle(other_side, to as f64));
            return Some(format!("M{}L{}", inner + (outer - inner) * trim, outer + (inner - outer) * trim));
        }
        let start = if crosses_seam { from.max(to) } else { from.min(to) } as f64;
        let radius = RADII[side].midpoint(RADII[side + 1]);
        Some(format!(
            "M{}A{radius} {radius} 0 0 1 {}",
            self.middle(side, start + trim),
            self.middle(side, start + 1.0 - trim)
        ))
    }

    /// Whether a pair along a ring lies over the seam. With two columns, it may or may not.
    fn is_over_seam(&self, [a, b]: [usize; 2]) -> bool {
        a.abs_diff(b) > 1
    }

    fn squad(&self, zones: [usize; 2], crosses_seam: bool) -> String {
        let class = if zones[0] == zones[1] { "squad single" } else { "squad" };
        self.link(zones, crosses_seam, 0.0)
            .map(|path| {
                format!(r#"<path class="{class}" d="{path}"/><path class="{class} inside" d="{path}"/>"#)
            })
            .unwrap_or_default()
    }

    fn wedge(&self, slot: usize) -> String {
        let edge = |radius: f64, part: f64| Point::polar(radius, self.turns(slot as f64 + part));
        let ([hole, _, rim], halves) = (RADII, [0.0, 0.5, 1.0]);
        let ([a, b, c], [d, e, f]) =
            (halves.map(|part| edge(rim, part)), halves.map(|part| edge(hole, part)));
        format!(
            "M{a}A{rim} {rim} 0 0 1 {b}A{rim} {rim} 0 0 1 {c}L{f}A{hole} {hole} 0 0 0 {e}A{hole} {hole} 0 0 0 {d}Z"
        )
    }

    fn ground(&self) -> String {
        let mut markup: String = (0..self.window.len())
            .map(|slot| format!(r#"<path class="ground" d="{}"/>"#, self.wedge(slot)))
            .collect();
        draw!(markup, r#"<circle class="rule" r="{}"/>"#, RADII[1]);
        markup
    }

    fn numbers(&self) -> String {
        let mut markup = String::new();
        for (side, (slot, column)) in
            (0..2).flat_map(|side| self.window.iter().enumerate().map(move |slot| (side, slot)))
        {
            let place = self.middle(side, slot as f64);
            let Some(zone) = column.map(|column| twin::zone(&self.working.ring, side, column)) else {
                markup += &label("axis", place, "…");
                continue;
            };
            let count = self.working.ring.enemies(zone).unwrap_or(0);
            markup += &label(if count > 999 { "count long" } else { "count" }, place, count);
            let edge = if side == 0 { RADII[0] - 15.0 } else { RADII[2] + 15.0 };
            markup += &label(
                if zone > 999 { "axis long" } else { "axis" },
                Point::polar(edge, self.turns(slot as f64 + 0.5)),
                zone,
            );
        }
        markup
    }

    /// The squads by which a way fills a column.
    fn way(&self, column: usize, way: Way) -> String {
        let [inner, outer] = [0, 1].map(|side| twin::zone(&self.working.ring, side, column));
        let squads = match way {
            Way::InnerPair => vec![[inner - 1, inner], [outer; 2]],
            Way::OuterPair => vec![[inner; 2], [outer - 1, outer]],
            Way::BothPairs => vec![[inner - 1, inner], [outer - 1, outer]],
            Way::Singles => vec![[inner; 2], [outer; 2]],
            Way::Across => vec![[inner, outer]],
        };
        squads.into_iter().map(|zones| self.squad(zones, false)).collect()
    }
}

pub fn scene(lang: Lang, working: &Working) -> Scene {
    let dial = Dial { working, window: words::window(working) };
    let mut captions = vec![
        Caption::new(lang.pick("The ring", "원형 구역"), [words::opening(lang, working)]),
        Caption::new(lang.pick("Which pairs fit", "묶을 수 있는 구역"), [words::fitting(lang, working)]),
    ];
    let (mut layers, mut tables, mut seams) = (String::new(), String::new(), Vec::new());
    for (seam, case) in working.cases.iter().enumerate() {
        let (first, name) = (captions.len(), words::seam_name(lang, seam));
        captions.push(Caption::new(name, [words::seam_opening(lang, working, seam)]));
        if let Some(case) = case {
            for (slot, column) in
                dial.window.iter().enumerate().filter_map(|(slot, column)| Some((slot, (*column)?)))
            {
                let shown = during("only", [captions.len()]);
                draw!(
                    layers,
                    r#"<g {shown}><path class="spot" d="{}"/>{}</g>"#,
                    dial.wedge(slot),
                    dial.way(column, case.columns[column].way)
                );
                captions.push(Caption::new(name, [words::column_step(lang, column, &case.columns[column])]));
            }
            captions.push(Caption::new(name, [words::seam_total(lang, case)]));
            let squads: String =
                words::crossing(working, seam).map(|zones| dial.squad(zones, true)).collect();
            draw!(layers, r#"<g {}>{squads}</g>"#, during("only settled", first..captions.len()));
            tables += &columns_table(lang, &dial, case, first..captions.len());
        }
        seams.push(first..captions.len());
    }
    let (last, winner) = (captions.len(), words::seam_name(lang, working.winner));
    captions.push(Caption::new(
        say!(lang, "The best case: {winner}", "가장 좋은 경우: {winner}"),
        [words::closing(lang, working)],
    ));
    let squads = working.squads.iter().map(|&squad| match squad {
        Squad::Single(zone) => [zone; 2],
        Squad::Pair(a, b) => [a, b],
    });
    draw!(
        layers,
        "<g {}>{}</g>",
        during("only", [last]),
        squads.map(|zones| dial.squad(zones, dial.is_over_seam(zones))).collect::<String>()
    );

    let links: String = words::pairs(working)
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
    let ways = words::WAYS.map(|way| format!("{}: {}", way as u8, words::way_name(lang, way))).join("; ");
    Scene {
        figure: figure(
            Point(-250.0, -254.0),
            Point(500.0, 496.0),
            [0.55, 1.0],
            lang.pick("The two rings", "두 원"),
            &content,
        ),
        table: seams_table(lang, working, &seams, last) + &tables,
        captions,
        remarks: [legend, format!("{} {ways}.", words::shapes(lang))]
            .into_iter()
            .chain(words::left_out(lang, working))
            .collect(),
        is_blocked: false,
    }
}

fn seams_table(lang: Lang, working: &Working, seams: &[Range<usize>], last: usize) -> String {
    let [case, squads] = lang.pick(["case", "squads"], ["경우", "소대"]);
    let mut markup = format!(r#"<table class="seams"><tr><th>{case}</th><th>{squads}</th></tr>"#);
    for (seam, steps) in seams.iter().enumerate() {
        let total = working.cases[seam].as_ref().map_or("–".into(), |case| case.total.to_string());
        let star = if seam == working.winner {
            format!("<span {}>★ </span>", during("only", [last]))
        } else {
            String::new()
        };
        let row = during("lit", steps.clone().chain((seam == working.winner).then_some(last)));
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
    let headings = words::labels(lang).map(|label| format!("<th>{label}</th>")).concat();
    let (mut markup, mut step) =
        (format!("<table {}><tr>{headings}</tr>", during("only", steps.clone())), steps.start);
    for at in &dial.window {
        let Some((at, column)) = at.map(|at| (at, case.columns[at])) else {
            markup += r#"<tr><td colspan="5">…</td></tr>"#;
            continue;
        };
        step += 1;
        let figures = [column.sticking_out[0], column.sticking_out[1], column.flat, column.way as usize];
        let cells =
            figures.map(|figure| format!("<td {}>{figure}</td>", during("later", step..steps.end))).concat();
        draw!(markup, "<tr {}><td>{}</td>{cells}</tr>", during("lit", [step]), at + 1);
    }
    markup + "</table>"
}
