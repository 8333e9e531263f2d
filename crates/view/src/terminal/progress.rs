//! One line on standard error that shows long work going on. It appears only on a terminal.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing, so that it does not flicker.
const PATIENCE: Duration = Duration::from_millis(300);

/// A status line, erased when it is dropped.
pub struct Status {
    bar: Option<ProgressBar>,
    began: Instant,
}

impl Status {
    /// Starts the clock. Nothing is drawn yet.
    pub fn begin() -> Self {
        Self::styled("{spinner} {wide_msg}")
    }

    /// Like [`Self::begin`], with a bar that fills over so many steps.
    pub fn counting(steps: usize) -> Self {
        let status = Self::styled("{bar:20} {pos}/{len} {wide_msg}");
        status
            .bar
            .iter()
            .for_each(|bar| bar.set_length(steps as u64));
        status
    }

    /// Counts a step as done.
    pub fn advance(&self) {
        self.bar.iter().for_each(|bar| bar.inc(1));
    }

    fn styled(template: &str) -> Self {
        let bar = stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::hidden().with_style(style)
        });
        Self {
            bar,
            began: Instant::now(),
        }
    }

    /// Shows a message, once the work has gone on for a while.
    pub fn set(&self, message: impl FnOnce() -> String) {
        if self.bar.is_some() && self.began.elapsed() > PATIENCE {
            self.set_now(message());
        }
    }

    /// Shows a message at once, before work that may be long and cannot report.
    pub fn set_now(&self, message: String) {
        let Some(bar) = &self.bar else { return };
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        bar.set_message(message);
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
