//! Raider Choragi, column by column.

use banrye_judge::replay::Working;
use banrye_solvers::ring::Squad;
use banrye_solvers::ring::twin::{Case, Column, SEAMS, Way};

use super::some_of;
use crate::Lang;
use crate::lang::{grouped, plural};

/// A longer ring is shown by so many columns from its start and from its end.
const WINDOW: (usize, usize) = (10, 5);

pub const WAYS: [Way; 5] = [
    Way::InnerPair,
    Way::OuterPair,
    Way::BothPairs,
    Way::Singles,
    Way::Across,
];

/// The columns to show, from 0, with None where some are left out.
pub fn window(working: &Working) -> Vec<Option<usize>> {
    match working.ring.columns() {
        all if all <= WINDOW.0 + WINDOW.1 + 1 => (0..all).map(Some).collect(),
        all => (0..WINDOW.0)
            .map(Some)
            .chain([None])
            .chain((all - WINDOW.1..all).map(Some))
            .collect(),
    }
}

/// All the pairs and squads of a ring that is shown whole are listed, and only a few of a longer one.
fn most_listed(working: &Working) -> usize {
    if window(working).contains(&None) {
        6
    } else {
        usize::MAX
    }
}

pub fn left_out(lang: Lang, working: &Working) -> Option<String> {
    let (first, last) = (
        WINDOW.0 + 1,
        grouped(working.ring.columns().saturating_sub(WINDOW.1)),
    );
    window(working).contains(&None).then(|| {
        say!(
            lang,
            "Columns {first} to {last} are worked through, and not shown.",
            "{first}열부터 {last}열까지는 계산만 하고 보여 주지 않습니다."
        )
    })
}

pub fn opening(lang: Lang, working: &Working) -> String {
    let (columns, size) = (working.ring.columns(), working.ring.squad_size());
    let (outer, last) = (columns + 1, 2 * columns);
    say!(
        lang,
        "Zones 1 to {columns} are the inner ring, and {outer} to {last} the outer. A squad holds one zone, or two that touch and add up to at most {size}.",
        "1~{columns}번은 안쪽 원, {outer}~{last}번은 바깥쪽 원입니다. 한 소대는 한 구역, 또는 적의 합이 {size} 이하인 이웃한 두 구역을 맡습니다.",
    )
}

pub fn fitting(lang: Lang, working: &Working) -> String {
    match some_of(
        lang,
        working.pairs().iter().map(|[a, b]| format!("{a}+{b}")),
        most_listed(working),
    ) {
        pairs if pairs.is_empty() => {
            say!(
                lang,
                "No pair of zones fits.",
                "한 소대가 함께 맡을 수 있는 두 구역이 없습니다."
            )
        }
        pairs => {
            say!(
                lang,
                "These pairs of zones fit: {pairs}.",
                "한 소대가 함께 맡을 수 있는 구역: {pairs}."
            )
        }
    }
}

pub fn seam_name(lang: Lang, seam: usize) -> &'static str {
    match SEAMS[seam] {
        [false, false] => lang.pick("No squad crosses the seam", "이음매를 넘는 소대 없음"),
        [true, false] => lang.pick("The inner ring crosses the seam", "안쪽 원만 이음매를 넘음"),
        [false, true] => lang.pick(
            "The outer ring crosses the seam",
            "바깥쪽 원만 이음매를 넘음",
        ),
        [true, true] => lang.pick("Both rings cross the seam", "두 원 모두 이음매를 넘음"),
    }
}

pub fn seam_opening(lang: Lang, working: &Working, seam: usize) -> String {
    let squads = working
        .crossing(seam)
        .map(|[a, b]| format!("{a}+{b}"))
        .collect::<Vec<_>>()
        .join(", ");
    match &working.cases[seam] {
        Some(_) if seam == 0 => say!(
            lang,
            "The ring is cut between its last column and its first, into a strip.",
            "마지막 열과 첫 열 사이를 잘라 원을 띠로 폅니다."
        ),
        Some(_) => say!(
            lang,
            "{squads} is settled first, and counted in column 1.",
            "{squads} 소대를 먼저 정하고 1열에서 셉니다."
        ),
        None if (0..2).all(|side| !SEAMS[seam][side] || working.fits[0].along[side]) => {
            say!(
                lang,
                "This case is never tried.",
                "이 경우를 시도하지 않습니다."
            )
        }
        None if working.ring.columns() == 1 => say!(
            lang,
            "Not possible: a zone is not its own neighbour.",
            "불가능합니다. 구역은 자기 자신과 이웃하지 않습니다."
        ),
        None => say!(
            lang,
            "Not possible: {squads} would have to fit.",
            "불가능합니다. {squads}을(를) 한 소대가 맡을 수 있어야 합니다."
        ),
    }
}

pub fn way_name(lang: Lang, way: Way) -> &'static str {
    match way {
        Way::InnerPair => lang.pick(
            "the inner zone pairs with its left neighbour",
            "안쪽 구역을 왼쪽 이웃과 묶음",
        ),
        Way::OuterPair => lang.pick(
            "the outer zone pairs with its left neighbour",
            "바깥쪽 구역을 왼쪽 이웃과 묶음",
        ),
        Way::BothPairs => lang.pick(
            "both zones pair with their left neighbours",
            "두 구역을 각각 왼쪽 이웃과 묶음",
        ),
        Way::Singles => lang.pick("each zone has its own squad", "두 구역을 따로 맡음"),
        Way::Across => lang.pick(
            "one squad holds the column",
            "한 소대가 그 열의 두 구역을 맡음",
        ),
    }
}

pub fn shapes(lang: Lang) -> String {
    say!(
        lang,
        "For each column: the fewest squads that hold all before it, and its inner zone, its outer zone, or both. There are five ways to fill both:",
        "열마다 그 앞을 모두 맡고 이 열의 안쪽만, 바깥쪽만, 또는 둘 다 맡는 최소 소대 수를 구합니다. 둘 다 채우는 방법은 다섯 가지입니다.",
    )
}

pub fn column_step(lang: Lang, at: usize, column: &Column) -> String {
    let ([inner, outer], flat, number, way, name) = (
        column.sticking_out,
        column.flat,
        at + 1,
        column.way as u8,
        way_name(lang, column.way),
    );
    say!(
        lang,
        "Column {number}: {inner} with its inner zone, {outer} with its outer, and {flat} with both, by way {way}: {name}.",
        "{number}열: 안쪽까지 {inner}, 바깥쪽까지 {outer}, 둘 다 {flat} (방법 {way}: {name}).",
    )
}

pub fn seam_total(lang: Lang, case: &Case) -> String {
    let (count, total) = (case.total, plural(case.total, "squad"));
    let source = match case.seam {
        [false, false] => lang.pick("both zones of the last column", "마지막 열의 둘 다"),
        [true, false] => lang.pick("the outer zone of the last column", "마지막 열의 바깥쪽"),
        [false, true] => lang.pick("the inner zone of the last column", "마지막 열의 안쪽"),
        [true, true] => lang.pick(
            "both zones of the column before the last",
            "끝에서 두 번째 열의 둘 다",
        ),
    };
    say!(
        lang,
        "{total}, read from {source}.",
        "{count}소대 ({source} 값)."
    )
}

pub fn best_case(lang: Lang, working: &Working) -> String {
    let winner = seam_name(lang, working.winner);
    say!(lang, "The best case: {winner}", "가장 좋은 경우: {winner}")
}

/// How many squads the best case has, and which.
fn squads(lang: Lang, working: &Working) -> (String, String) {
    let name = |squad: &Squad| match *squad {
        Squad::Single(zone) => zone.to_string(),
        Squad::Pair(a, b) => format!("{a}+{b}"),
    };
    let names = some_of(lang, working.squads.iter().map(name), most_listed(working));
    (grouped(working.squads.len()), names)
}

pub fn closing(lang: Lang, working: &Working) -> String {
    let (count, squads) = squads(lang, working);
    say!(
        lang,
        "The fewest is {count}: {squads}.",
        "최소 {count}소대입니다: {squads}."
    )
}

/// The title and the sentence that end a working under mistaken rules. They claim nothing of the ring itself.
pub fn mistaken_closing(lang: Lang, working: &Working) -> (String, String) {
    let winner = seam_name(lang, working.winner);
    let (count, squads) = squads(lang, working);
    (
        say!(
            lang,
            "The case that they take: {winner}",
            "이 규칙이 고른 경우: {winner}"
        ),
        say!(
            lang,
            "These rules answer {count}: {squads}.",
            "이 규칙의 답은 {count}소대입니다: {squads}."
        ),
    )
}

pub fn labels(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["column", "inner", "outer", "both", "way"],
        ["열", "안쪽", "바깥쪽", "둘 다", "방법"],
    )
}
