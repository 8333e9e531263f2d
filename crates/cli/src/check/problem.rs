//! The problem that the command line names.

use std::path::Path;
use std::time::Duration;

use banrye_judge::compare::Comparison;
use banrye_judge::problem::{Helper, Problem};
use banrye_view::Lang;
use banrye_view::words::files;

use crate::Stop;
use crate::args::Check;

/// The problem, with what the flags change in it.
pub fn open(lang: Lang, args: &Check) -> Result<Problem, Stop> {
    let mut problem = Problem::find(&args.problem)?;
    problem.judge = args.judge.or(problem.judge);
    if let Some(seconds) = args.time_limit {
        problem.stated.time = Some(Duration::from_secs_f64(seconds));
    }
    if let Some(megabytes) = args.memory_limit {
        problem.stated.megabytes = Some(megabytes);
        problem.least_native_megabytes = 0;
    }
    if let Some(path) = &args.against {
        let reference = problem.helper_at(path);
        problem.helpers.references = vec![Helper {
            standard: args.std.clone().or(reference.standard),
            ..reference
        }];
    }
    if let Some(path) = &args.testlib {
        let folder = if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        };
        problem.helpers.testlib = Some(
            std::path::absolute(Path::new(".").join(folder))
                .map_err(|error| files::unreadable(lang, path, error.kind()))?,
        );
    }
    let comparison = args
        .tolerance
        .map(Comparison::Tolerance)
        .or(args.compare.map(Into::into));
    if comparison.is_some() || args.checker.is_some() {
        let convention = args.checker_convention.map(Into::into).unwrap_or_default();
        problem.helpers.checker = args.checker.as_deref().map(|path| Helper {
            convention,
            ..problem.helper_at(path)
        });
        problem.comparison = comparison.unwrap_or_default();
        problem.lacks_checker = false;
    }
    Ok(problem)
}
