//! The user's settings, in `config.toml`.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::problem::{ProblemError, files, folder};

/// What the user has set once, for every later run.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Config {
    format: i64,
    /// A clone of testcase.ac's repository.
    pub testcase_ac: Option<PathBuf>,
}

impl Default for Config {
    fn default() -> Self {
        Self { format: folder::FORMAT, testcase_ac: None }
    }
}

impl Config {
    /// `$BANRYE_CONFIG`, or else `banrye/config.toml` in the system's folder for settings.
    pub fn path() -> Option<PathBuf> {
        let chosen = std::env::var_os("BANRYE_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(|| {
            Some(etcetera::choose_base_strategy().ok()?.config_dir().join("banrye").join("config.toml"))
        })
    }

    /// Reads the file, if there is one.
    pub fn load() -> Result<Self, ProblemError> {
        let Some(path) = Self::path().filter(|path| path.exists()) else { return Ok(Self::default()) };
        folder::versioned(&path.display().to_string(), &files::read(&path)?)
    }

    /// The file's text. A path that is not Unicode has none.
    pub fn text(&self) -> Option<String> {
        toml::to_string(self).ok()
    }
}
