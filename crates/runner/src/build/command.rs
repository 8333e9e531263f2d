//! A program that is a command of the user's own.

use std::ffi::OsString;
use std::path::{self, Path};

use super::BuildError;
use crate::judge::Allowance;
use crate::program::Program;
use crate::protocol::Command;

impl Program {
    /// Splits `line` into words as a shell would, but runs no shell. `{}` stands for the source,
    /// which is added at the end of a line that names no file. Paths become absolute, because the
    /// command runs in a scratch folder.
    pub fn from_command(
        line: &str,
        source: Option<&Path>,
        allowed: Allowance,
    ) -> Result<Self, BuildError> {
        let escaped = if cfg!(windows) {
            line.replace('\\', "/")
        } else {
            line.into()
        };
        let words = shlex::split(&escaped)
            .filter(|words| !words.is_empty())
            .ok_or_else(|| BuildError::NoCommand(line.into()))?;
        let source = source.map(path::absolute).transpose()?;
        let program = which::which(&words[0])
            .ok()
            .or_else(|| source.clone().filter(|_| words[0] == "{}"));
        let program =
            path::absolute(program.ok_or_else(|| BuildError::NoCommand(words[0].clone()))?)?;

        let mut names_file = words[0].contains(['/', '{']) && !Path::new(&words[0]).is_absolute();
        let mut resolved: Vec<OsString> = vec![program.into()];
        for word in &words[1..] {
            let path = match &source {
                Some(source) if word == "{}" => Some(source.clone()),
                _ if Path::new(word).is_file()
                    || (word.starts_with('.') && Path::new(word).is_dir()) =>
                {
                    Some(path::absolute(word)?)
                }
                _ => None,
            };
            names_file |= path.is_some();
            resolved.push(path.map_or_else(|| word.into(), Into::into));
        }
        resolved.extend(source.filter(|_| !names_file).map(Into::into));
        Ok(Self {
            command: Command::new(resolved),
            allowed,
            ..Self::default()
        })
    }
}
