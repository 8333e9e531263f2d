//! One scene, or two side by side, under one set of controls.

use askama::Template;
use banrye_judge::replay::{Contrast, Replay};

use super::{castle, maze, ring};
use crate::Lang;
use crate::words::steps;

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
}

/// The rules of a scene. Under mistaken ones its captions do not call a result the best.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Right,
    Mistaken,
}

#[derive(Template)]
#[template(path = "player.html")]
pub struct Player {
    lang: Lang,
    /// Says whose steps these are.
    heading: Option<String>,
    disclaimer: Option<&'static str>,
    scenes: Vec<(&'static str, Scene)>,
    /// The first step at which two scenes differ.
    parting: Option<usize>,
}

impl Player {
    /// The right replay of `explain`, perhaps beside the user's own placement.
    pub fn of_explanation(lang: Lang, contrast: &Contrast) -> Self {
        let names = steps::castle::placements(lang);
        Self {
            lang,
            heading: (contrast.other.is_none()).then(|| steps::right_alone(lang).into()),
            disclaimer: None,
            scenes: names
                .into_iter()
                .zip(scenes(lang, contrast, Rules::Right))
                .collect(),
            parting: None,
        }
    }

    /// The right replay of a counterexample, perhaps beside that of a mistake.
    pub fn of_counterexample(lang: Lang, contrast: &Contrast) -> Self {
        let names = lang.pick(
            ["By the rules", "With the mistake"],
            ["올바른 규칙", "실수한 규칙"],
        );
        let scenes = scenes(lang, contrast, Rules::Mistaken);
        let (title, parting) = match &scenes[..] {
            [right, other] => {
                let mut pairs = right.captions.iter().zip(&other.captions);
                (steps::beside_mistake(lang), pairs.position(|(a, b)| a != b))
            }
            _ => (steps::right_alone(lang), None),
        };
        let heading = match contrast.instance {
            1 => title.into(),
            instance => format!("{title} ({})", steps::case(lang, instance)),
        };
        Self {
            lang,
            heading: Some(heading),
            disclaimer: Some(steps::not_the_program(lang)),
            scenes: names.into_iter().zip(scenes).collect(),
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

/// The right scene, and then the other under its own rules.
fn scenes(lang: Lang, contrast: &Contrast, other: Rules) -> Vec<Scene> {
    let replays = || [&contrast.right].into_iter().chain(&contrast.other);
    let walks = Vec::from_iter(replays().filter_map(|replay| match replay {
        Replay::Maze(walk) => Some(walk),
        _ => None,
    }));
    let scene = |(replay, rules): (&Replay, Rules)| match replay {
        Replay::Castle(play) => castle::scene(lang, play, rules),
        Replay::Ring(working) => ring::scene(lang, working, rules),
        Replay::Maze(walk) => maze::scene(lang, walk, rules, &walks),
    };
    replays().zip([Rules::Right, other]).map(scene).collect()
}

#[cfg(test)]
mod tests;
