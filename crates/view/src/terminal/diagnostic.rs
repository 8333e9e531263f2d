//! An error or a note, with a caret under its place and advice on what to do next.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use banrye_text::Place;

use crate::Lang;
use crate::terminal::text::visible;

/// A message for standard error or for a page, already in the user's language.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) is_error: bool,
    pub(crate) message: String,
    pub(crate) place: Option<Box<(String, Place)>>,
    pub(crate) advice: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn error(message: String) -> Self {
        Self {
            is_error: true,
            message,
            place: None,
            advice: Vec::new(),
        }
    }

    pub(crate) fn note(message: String) -> Self {
        Self {
            is_error: false,
            ..Self::error(message)
        }
    }

    pub(crate) fn at(mut self, file: &str, place: &Place) -> Self {
        self.place = Some(Box::new((visible(file), place.clone())));
        self
    }

    pub(crate) fn advise(mut self, advice: impl Into<Option<String>>) -> Self {
        self.advice.extend(advice.into().as_deref().map(visible));
        self
    }

    /// The same message, after the name of what it is about.
    pub(crate) fn about(mut self, name: &str) -> Self {
        self.message = format!("{name}: {}", self.message);
        self
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// The text, with colours that `anstream` strips where they are not wanted.
    fn render(&self, lang: Lang) -> String {
        let level = match self.is_error {
            true => Level::ERROR.with_name(lang.pick("error", "오류")),
            false => Level::NOTE.with_name(lang.pick("note", "참고")),
        };
        let origin = self
            .place
            .as_deref()
            .map(|(file, place)| format!("{file}:{}: ", place.line));
        let mut group = Group::with_title(
            level.primary_title(origin.unwrap_or_default() + &visible(&self.message)),
        );
        if let Some((_, place)) = self.place.as_deref() {
            let start = visible(&place.excerpt[..place.marked.start]).len();
            let marked = start..start + visible(place.text()).len();
            let snippet = Snippet::source(visible(&place.excerpt))
                .line_start(place.line)
                .fold(false);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
        }
        let help = Level::HELP.with_name(lang.pick("help", "도움말"));
        let group = group.elements(
            self.advice
                .iter()
                .map(|advice| help.clone().message(advice)),
        );
        Renderer::styled().render(&[group])
    }

    /// Writes the message to standard error. If that is closed, there is nobody left to tell.
    pub fn show(&self, lang: Lang) {
        use std::io::Write;
        let _ = writeln!(anstream::stderr(), "{}", self.render(lang));
    }
}
