//! The user's settings, in `config.toml`.

use std::path::{self, Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::problem::{ProblemError, files, testcase_ac};
use crate::settings;

const FORMAT: i64 = 1;

/// What the user has set once, for every later run.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Config {
    format: i64,
    /// A clone of testcase.ac's repository.
    pub(crate) testcase_ac: Option<PathBuf>,
    /// Folders of other people's solutions, to take references from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub library: Vec<PathBuf>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            format: FORMAT,
            testcase_ac: None,
            library: Vec::new(),
        }
    }
}

impl Config {
    /// `$BANRYE_CONFIG`, or else `banrye/config.toml` in the system's folder for settings.
    pub fn path() -> Option<PathBuf> {
        let chosen = std::env::var_os("BANRYE_CONFIG")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        chosen.or_else(|| {
            Some(
                etcetera::choose_base_strategy()
                    .ok()?
                    .config_dir()
                    .join("banrye")
                    .join("config.toml"),
            )
        })
    }

    /// Reads the file, if there is one.
    pub fn load() -> Result<Self, ProblemError> {
        let Some(path) = Self::path().filter(|path| path.exists()) else {
            return Ok(Self::default());
        };
        let text = banrye_text::with_line_feeds(files::read(&path)?);
        settings::read(&path.display().to_string(), &text, FORMAT)
    }

    /// The same settings with another clone of testcase.ac, unless that folder is none.
    pub fn with_testcase_ac(self, clone: &Path) -> Option<Self> {
        let clone = path::absolute(clone)
            .ok()
            .filter(|clone| testcase_ac::is_clone(clone))?;
        Some(Self {
            testcase_ac: Some(clone),
            ..self
        })
    }

    /// The file's text. A path that is not Unicode has none.
    pub fn text(&self) -> Option<String> {
        toml::to_string(self).ok()
    }
}
