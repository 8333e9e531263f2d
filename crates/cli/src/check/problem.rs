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
    let (limits, helpers) = (&mut problem.stated, &mut problem.helpers);
    limits.time = args.time_limit.map(Duration::from_secs_f64).or(limits.time);
    limits.megabytes = args.memory_limit.or(limits.megabytes);
    if let Some(path) = &args.against {
        helpers.references = vec![Helper {
            standard: args.std.clone(),
            ..Helper::at(path)
        }];
    }
    if let Some(path) = &args.testlib {
        let folder = if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        };
        helpers.testlib = Some(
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
        helpers.checker = args.checker.as_deref().map(|path| Helper {
            convention,
            ..Helper::at(path)
        });
        (problem.comparison, problem.lacks_checker) = (comparison.unwrap_or_default(), false);
    }
    Ok(problem)
}
