//! `explain` in the terminal.
//!
//! Grids are drawn in ASCII, because Korean terminals give most symbols two columns.

mod castle;
mod maze;
mod ring;

use banrye_judge::replay::{Contrast, Explanation, Replay};

use crate::Lang;
use crate::terminal::excerpt::indented;
use crate::terminal::paint::{STRONG, paint};
use crate::terminal::text::wrapped;
use crate::words::steps::{case, left_out};

/// Text that is being fitted to the terminal.
pub(crate) struct Sheet {
    pub lang: Lang,
    pub width: usize,
    text: String,
}

impl Sheet {
    pub fn heading(&mut self, heading: &str) {
        self.gap();
        self.text += &wrapped("", &paint(STRONG, heading), self.width);
    }

    pub fn sentence(&mut self, text: &str) {
        self.text += &wrapped("  ", text, self.width);
    }

    /// A sentence after a label, with its further lines under its start.
    pub fn labelled(&mut self, label: &str, text: &str) {
        self.text += &wrapped(&format!("  {label}"), text, self.width);
    }

    /// Lines that must stay as they are.
    pub fn picture(&mut self, lines: &str) {
        self.text += &indented(lines, 2);
    }

    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}

/// Every step of every instance, within `width` columns.
pub fn text(lang: Lang, explanation: &Explanation, width: usize) -> String {
    let mut sheet = Sheet {
        lang,
        width,
        text: String::new(),
    };
    for Contrast {
        instance,
        right,
        other,
    } in &explanation.contrasts
    {
        if explanation.contrasts.len() > 1 {
            sheet.heading(&format!("== {} ==", case(lang, *instance)));
        }
        match (right, other) {
            (Replay::Castle(best), Some(Replay::Castle(own))) => {
                castle::write_own(&mut sheet, own, best)
            }
            (Replay::Castle(play), _) => castle::write(&mut sheet, play),
            (Replay::Ring(working), _) => ring::write(&mut sheet, working),
            (Replay::Maze(walk), _) => maze::write(&mut sheet, walk),
        }
    }
    left_out(lang, explanation)
        .iter()
        .for_each(|text| sheet.heading(text));
    sheet.text
}

/// The answer's witness in a few lines, for a counterexample.
pub(crate) fn compact(lang: Lang, replay: &Replay, width: usize) -> String {
    match replay {
        Replay::Castle(play) => castle::compact(lang, play, width),
        Replay::Ring(working) => ring::compact(lang, working, width),
        Replay::Maze(walk) => maze::compact(lang, walk, width),
    }
}
