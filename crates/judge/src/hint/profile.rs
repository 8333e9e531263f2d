//! Finds the lines where the time of a time-out goes, in a copy that tells the harness each line.

use std::cmp::Reverse;
use std::time::Duration;

use banrye_runner::time_by_line;
use banrye_syntax::Syntax;

use super::variants::{Variants, preparation};
use super::{Known, Parsed, Patient};
use crate::error::{CheckError, tolerated};
use crate::execute::Mode;

const TIME: Duration = Duration::from_millis(1500);
const MOST_LINES: usize = 3;
/// A line with less of the time, in a hundred, is not shown.
const LEAST_SHARE: u64 = 15;

pub fn slow_lines(patient: &Patient, parsed: &Parsed) -> Result<Vec<(usize, u64)>, CheckError> {
    let Patient { trial, found, .. } = *patient;
    let syntax = &parsed.syntax;
    let variants = Variants::new(patient, parsed);
    let (text, name) = match variants.is_script() {
        true => {
            let prepared = syntax.edited(preparation(syntax, patient.recipe));
            let marked = Syntax::parse(prepared, syntax.grammar()).with_line_marks();
            (syntax.text().into(), marked)
        }
        false => (syntax.with_line_marks(), "0".into()),
    };
    let Some(program) = tolerated(variants.build_text(text))? else {
        return Ok(Vec::new());
    };
    let known = Known::new(&found.smallest.case, &found.smallest.judged);
    let time = TIME.min(trial.program.profile.allowed.time);
    let outcome = variants.run(
        &mut trial.context.worker(),
        (&program, &name),
        &known,
        time,
        Mode::Fresh,
    )?;
    let mut lines = time_by_line(&outcome.unwrap_or_default().errors);
    let total: u128 = lines.iter().map(|it| u128::from(it.1)).sum();
    for (_, time) in &mut lines {
        *time = (100 * u128::from(*time) / total.max(1)) as u64;
    }
    lines.retain(|&(line, share)| line > 0 && share >= LEAST_SHARE);
    lines.sort_by_key(|&(line, share)| (Reverse(share), line));
    lines.truncate(MOST_LINES);
    Ok(lines)
}
