//! The style sheet and the script that all pages share, each joined from a file for each job.

macro_rules! style {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../templates/style/", $name, ".css")), "\n"),+)
    };
}

/// Each file stands in a block, so that its names are its own.
macro_rules! script {
    ($($name:literal),+) => {
        concat!(
            "\"use strict\";\n",
            $("{\n", include_str!(concat!("../../templates/script/", $name, ".js")), "}\n"),+
        )
    };
}

/// The shared CSS: the colours as variables, and all that results need.
pub const STYLE: &str = style!(
    "base", "player", "scenes", "report", "table", "drawings", "listing"
);

/// The shared script, a classic one that declares no global name.
///
/// It listens on the document, so results may come and go. A page that inserts some then calls
/// `document.dispatchEvent(new Event("shown"))`.
pub const SCRIPT: &str = script!("player", "copy", "marks", "table", "start");
