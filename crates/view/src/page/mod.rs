//! Pages: each is one file that loads nothing.
//!
//! A scene is drawn here whole, with the steps at which each of its parts applies. The page's script only
//! switches those parts on and off, so no rule of a problem is written a second time.

mod article;
mod assets;
mod block;
mod castle;
mod class;
mod curves;
mod drawing;
mod growth;
mod hint;
mod marked;
mod maze;
mod outputs;
mod player;
mod report;
mod ring;
mod source;
mod split;
mod summary;
mod svg;
mod table;
pub mod workbench;

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_judge::replay::Explanation;

pub(crate) use self::article::article;
pub use self::assets::{SCRIPT, STYLE};
use self::player::Player;
pub use self::report::{report, results};
pub use self::summary::summary;
use crate::Lang;
use crate::words::{problems, steps};

/// What every page has around its content.
struct Frame {
    lang: Lang,
    title: String,
}

impl Frame {
    fn code(&self) -> &'static str {
        self.lang.pick("en", "ko")
    }
}

#[derive(Template)]
#[template(path = "explanation.html")]
struct Page {
    frame: Frame,
    source: String,
    /// Each with its heading, where there are several.
    players: Vec<(Option<String>, Player)>,
    left_out: Option<String>,
}

/// The page of `explain --html`.
pub fn explanation(lang: Lang, problem: &Problem, explanation: &Explanation) -> String {
    let heading = |instance| (explanation.contrasts.len() > 1).then(|| steps::case(lang, instance));
    let players = explanation
        .contrasts
        .iter()
        .map(|it| (heading(it.instance), Player::of_explanation(lang, it)));
    let frame = Frame {
        lang,
        title: problems::title(lang, problem).into(),
    };
    let source = problem.title.source.clone().unwrap_or_default();
    Page {
        frame,
        source,
        players: players.collect(),
        left_out: steps::left_out(lang, explanation),
    }
    .to_string()
}
