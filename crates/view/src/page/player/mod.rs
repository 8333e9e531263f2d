//! One scene, or two side by side, under one set of controls.

use askama::Template;
use banrye_judge::replay::{Contrast, Replay};

use super::{castle, maze, ring};
use crate::Lang;

/// What is said at one step.
#[derive(PartialEq)]
pub struct Caption {
    pub title: String,
    pub lines: Vec<String>,
}

impl Caption {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().collect(),
        }
    }
}

/// A replay, drawn.
#[derive(Default)]
pub struct Scene {
    /// Markup made of numbers and of this crate's own words only.
    pub figure: String,
    pub table: String,
    pub captions: Vec<Caption>,
    /// How to read the figure, and what it leaves out.
    pub remarks: Vec<String>,
    /// Whether its last step is a move that its rules forbid.
    pub is_blocked: bool,
}

#[derive(Template)]
#[template(path = "player.html")]
pub struct Player {
    lang: Lang,
    scenes: Vec<(&'static str, Scene)>,
    /// The first step at which two scenes differ.
    parting: Option<usize>,
}

impl Player {
    /// `names` are those of the right scene and of the other.
    pub fn new(
        lang: Lang,
        contrast: &Contrast,
        names: [&'static str; 2],
        marks_parting: bool,
    ) -> Self {
        let replays: Vec<&Replay> = [&contrast.right]
            .into_iter()
            .chain(&contrast.other)
            .collect();
        let walks: Vec<_> = replays
            .iter()
            .filter_map(|replay| {
                if let Replay::Maze(walk) = replay {
                    Some(walk)
                } else {
                    None
                }
            })
            .collect();
        let scene = |replay: &&Replay| match replay {
            Replay::Castle(play) => castle::scene(lang, play),
            Replay::Ring(working) => ring::scene(lang, working),
            Replay::Maze(walk) => maze::scene(lang, walk, &walks),
        };
        let scenes: Vec<(&'static str, Scene)> =
            names.into_iter().zip(replays.iter().map(scene)).collect();
        let parting = match &scenes[..] {
            [_, (_, other)] if other.is_blocked => Some(other.captions.len() - 1),
            [(_, right), (_, other)] if marks_parting => right
                .captions
                .iter()
                .zip(&other.captions)
                .position(|(right, other)| right != other),
            _ => None,
        };
        Self {
            lang,
            scenes,
            parting,
        }
    }

    fn last_step(&self) -> usize {
        self.scenes
            .iter()
            .map(|(_, scene)| scene.captions.len() - 1)
            .max()
            .unwrap_or(0)
    }

    fn say(&self, english: &'static str, korean: &'static str) -> &'static str {
        self.lang.pick(english, korean)
    }
}
