//! The page of `banrye serve`, and the parts that the server sends it.
//!
//! Every word is here or in `words`, and the page's scripts have none. They put users' text into the
//! page only as text, and insert no HTML but what these templates have escaped.

mod card;
mod matches;
mod message;
mod run;

use askama::Template;
use banrye_runner::Language;

pub use self::card::{Card, readable};
pub use self::matches::matches;
pub use self::message::message;
pub use self::run::run;
use crate::Lang;
use crate::words::serving;

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! assets {
    ($($kind:expr => $($name:literal),*;)*) => {
        &[$($(($name, $kind, include_str!(concat!("../../../templates/workbench/", $name))),)*)*]
    };
}

/// The name, the media type and the text of each of the page's own files.
const ASSETS: &[(&str, &str, &str)] = assets! {
    "image/svg+xml" => "icon.svg";
    CSS => "workbench.css", "editor.css";
    SCRIPT => "main.js", "checking.js", "code.js", "dom.js", "editor.js", "files.js", "form.js",
        "problem.js", "references.js", "server.js", "statement.js";
};

#[derive(Template)]
#[template(path = "workbench/page.html")]
struct Page {
    lang: Lang,
    languages: Vec<Language>,
    largest_request: usize,
    too_large: String,
}

/// The page, empty. Its script fills it from the store.
pub fn page(lang: Lang, largest_request: usize) -> String {
    let languages = Language::ALL.into_iter().filter(|it| *it != Language::PyPy);
    let page = Page {
        lang,
        languages: languages.collect(),
        largest_request,
        too_large: message(&serving::too_large(lang, largest_request)),
    };
    page.to_string()
}

/// The media type and the text of a file that the page loads.
pub fn asset(name: &str) -> Option<(&'static str, &'static str)> {
    match name {
        "results.css" => Some((CSS, super::STYLE)),
        "results.js" => Some((SCRIPT, super::SCRIPT)),
        _ => ASSETS.iter().find(|it| it.0 == name).map(|it| (it.1, it.2)),
    }
}
