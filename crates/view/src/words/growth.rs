//! Words for how a program's time grows.

use banrye_judge::report::{Growth, Law, Timing};

use crate::Lang;
use crate::lang::{grouped, plural};
use crate::terminal::text::visible;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.0 * DAY;

pub(crate) fn variable(growth: &Growth) -> String {
    visible(growth.variable.as_deref().unwrap_or("n"))
}

/// `N²`, `N√N`, `1.6^N`
pub(crate) fn formula(growth: &Growth) -> String {
    let name = variable(growth);
    match growth.law {
        Law::Exponential(base) => {
            let base = format!("{base:.*}", if base < 1.2 { 2 } else { 1 });
            format!("{}^{name}", base.trim_end_matches(".0"))
        }
        Law::Power(power) => {
            let whole = match power as usize {
                0 => String::new(),
                whole => name.clone() + ["", "²", "³", "⁴", "⁵"][whole.min(5) - 1],
            };
            match power.fract() == 0.0 {
                true => whole,
                false => format!("{whole}√{name}"),
            }
        }
    }
}

/// `Its time grows about as N², with Q in proportion`
pub(crate) fn title(lang: Lang, growth: &Growth) -> String {
    let formula = formula(growth);
    let along = visible(&growth.along.join(", "));
    match along.is_empty() {
        true => say!(
            lang,
            "Its time grows about as {formula}",
            "실행 시간이 대략 {formula}에 비례합니다"
        ),
        false => say!(
            lang,
            "Its time grows about as {formula}, with {along} in proportion",
            "실행 시간이 대략 {formula}에 비례합니다 ({along}도 같은 비율로 늘릴 때)"
        ),
    }
}

/// The cells of the table of sizes, with its headings first.
pub(crate) fn rows(lang: Lang, growth: &Growth) -> Vec<Vec<String>> {
    let has_reference = growth.timings.iter().any(|it| it.reference.is_some());
    let row = |size: String, own: String, reference: String| {
        let mut cells = vec![size, own];
        cells.extend(has_reference.then_some(reference));
        cells
    };
    let reference = |timing: &Timing| timing.reference.map_or("-".into(), measured);
    let headings = row(
        variable(growth),
        say!(lang, "time", "시간"),
        say!(lang, "the reference", "정답 코드"),
    );
    let timings = (growth.timings.iter())
        .map(|it| row(grouped(it.size), measured(it.seconds), reference(it)));
    let estimate = (growth.estimate.iter())
        .map(|it| row(grouped(it.size), estimated(lang, it.seconds), reference(it)));
    [headings]
        .into_iter()
        .chain(timings)
        .chain(estimate)
        .collect()
}

/// The note on a program that has passed.
pub(crate) fn faster(lang: Lang, growth: &Growth) -> Option<String> {
    let largest = growth.timings.last()?;
    let formula = formula(growth);
    let place = format!("{} = {}", variable(growth), grouped(largest.size));
    let [own, reference] = [largest.seconds, largest.reference?].map(measured);
    Some(say!(
        lang,
        "its time grows about as {formula}, much faster than the reference's: at {place} it takes {own}, and the reference {reference}; an efficiency test may have a tighter limit",
        "실행 시간이 대략 {formula}에 비례해 정답 코드보다 훨씬 빠르게 늘어납니다. {place}에서 {own}가 걸렸고 정답 코드는 {reference}가 걸렸습니다. 효율성 테스트는 제한이 더 엄격할 수 있습니다",
    ))
}

fn measured(seconds: f64) -> String {
    format!("{seconds:.*} s", if seconds < 0.01 { 3 } else { 2 })
}

fn estimated(lang: Lang, seconds: f64) -> String {
    let (unit, english, korean) = match seconds {
        _ if seconds >= 2.0 * YEAR => return say!(lang, "years (estimated)", "몇 년 이상 (추정)"),
        _ if seconds >= 2.0 * DAY => (DAY, "day", "일"),
        _ if seconds >= 2.0 * HOUR => (HOUR, "hour", "시간"),
        _ if seconds >= 2.0 * MINUTE => (MINUTE, "minute", "분"),
        _ => (1.0, "second", "초"),
    };
    let count = (seconds / unit).ceil() as u64;
    let amount = plural(count, english);
    say!(lang, "{amount} (estimated)", "약 {count}{korean} (추정)")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn growth(law: Law) -> Growth {
        let timing = |size, seconds, reference| Timing {
            size,
            seconds,
            reference,
        };
        Growth {
            variable: Some("N".into()),
            along: Vec::new(),
            law,
            timings: vec![timing(2000, 0.25, Some(0.002))],
            estimate: Some(timing(100_000, 625.0, None)),
        }
    }

    #[test]
    fn a_law_is_written_as_a_textbook_would() {
        let powers = [0.5, 1.0, 1.5, 2.0, 3.0].map(|power| formula(&growth(Law::Power(power))));
        assert_eq!(powers, ["√N", "N", "N√N", "N²", "N³"]);
        let bases = [1.618, 2.02].map(|base| formula(&growth(Law::Exponential(base))));
        assert_eq!(bases, ["1.6^N", "2^N"]);
    }

    #[test]
    fn the_last_row_says_that_it_is_an_estimate() {
        let expected = [
            ["N", "time", "the reference"],
            ["2,000", "0.25 s", "0.002 s"],
            ["100,000", "11 minutes (estimated)", "-"],
        ];
        assert_eq!(rows(Lang::En, &growth(Law::Power(2.0))), expected);
    }
}
