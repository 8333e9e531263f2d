//! Opens the input that a command was given: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use banrye_view::words::files;
use banrye_view::words::interrupted::Activity;
use banrye_view::{Diagnostic, Lang};

use crate::interrupt;

/// The most bytes of an input that is held whole.
const LARGEST: u64 = 256 << 20;

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
}

pub fn open(lang: Lang, file: Option<&Path>) -> Result<Input, Diagnostic> {
    let path = file.filter(|&path| path != Path::new("-"));
    let bytes: Box<dyn Read + Send> = match path {
        Some(path) if path.is_dir() => {
            return Err(files::unreadable(lang, path, io::ErrorKind::IsADirectory));
        }
        Some(path) => {
            Box::new(File::open(path).map_err(|error| files::unreadable(lang, path, error.kind()))?)
        }
        None => {
            if io::stdin().is_terminal() {
                interrupt::during(Activity::Listening);
                files::waiting_for_input(lang).show(lang);
            }
            Box::new(io::stdin())
        }
    };
    Ok(Input {
        name: files::name(lang, path),
        bytes,
    })
}

/// What messages call the input, and all of its text.
pub fn text(lang: Lang, file: Option<&Path>) -> Result<(String, String), Diagnostic> {
    let (Input { name, bytes }, mut all) = (open(lang, file)?, Vec::new());
    let read = bytes
        .take(LARGEST + 1)
        .read_to_end(&mut all)
        .map_err(|error| error.kind());
    match read.and_then(|length| {
        if length as u64 > LARGEST {
            Err(io::ErrorKind::FileTooLarge)
        } else {
            Ok(())
        }
    }) {
        Ok(()) => Ok((name, banrye_text::decode(&all))),
        Err(kind) => Err(files::unreadable(lang, Path::new(&name), kind)),
    }
}
