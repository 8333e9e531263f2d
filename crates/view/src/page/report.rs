//! The page of `check --html`, and the results that stand in it and in the server's page.

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_judge::report::Poll;

use super::Frame;
use super::article::Article;
use super::class::{Class, verdict_key};
use super::split::Split;
use crate::terminal::text::visible;
use crate::words::problems;
use crate::{Lang, Medium, Row};

#[derive(Template)]
#[template(path = "report.html")]
struct Page {
    frame: Frame,
    results: String,
}

#[derive(Template)]
#[template(path = "results.html")]
struct Results {
    class: Option<Class>,
    split: Option<Split>,
    /// Each with its verdict, as the table's filter knows it.
    articles: Vec<(&'static str, Article)>,
}

/// The page of `check --html`: the problem's title over its [`results`].
pub fn report(
    lang: Lang,
    problem: &Problem,
    rows: &[Row],
    groups: &[Vec<String>],
    poll: Option<&Poll>,
) -> String {
    let title = visible(problems::title(lang, problem));
    Page {
        frame: Frame { lang, title },
        results: results(lang, Medium::CommandLine, problem, rows, groups, poll),
    }
    .to_string()
}

/// The report on one source, or a table of several with each one's details, as part of a page.
///
/// It holds no style and no script, and needs [`STYLE`](super::STYLE) and [`SCRIPT`](super::SCRIPT).
pub fn results(
    lang: Lang,
    medium: Medium,
    problem: &Problem,
    rows: &[Row],
    groups: &[Vec<String>],
    poll: Option<&Poll>,
) -> String {
    let article = |row: &Row| match row {
        Ok(checked) => Article::new(lang, checked),
        Err((source, why)) => Article::unchecked(source, why),
    };
    Results {
        class: (rows.len() > 1).then(|| Class::new(lang, rows, groups)),
        split: poll.map(|found| Split::new(lang, medium, problem, found)),
        articles: rows
            .iter()
            .map(|row| (verdict_key(row), article(row)))
            .collect(),
    }
    .to_string()
}
