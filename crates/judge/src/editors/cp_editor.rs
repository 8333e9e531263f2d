//! CP Editor keeps the tests of `NAME.cpp` in `NAME_1.in`, `NAME_1.ans` and so on. It writes no file
//! for a blank text.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Editor, Place, Suite, Test, Unreadable};
use crate::problem::files::read;
use crate::saving::{self, Unwritable};

/// It loads no more tests than this.
const MOST: usize = 100;

/// The files of one test, which need not exist.
#[derive(Debug)]
pub struct Slot {
    number: usize,
    pub input: PathBuf,
    answer: PathBuf,
}

pub fn suite(source: &Path) -> Result<Option<Suite>, Unreadable> {
    let slots = (1..=MOST).map(|number| Slot::new(source, number));
    let taken = Vec::from_iter(slots.filter(|it| it.input.is_file() || it.answer.is_file()));
    let Some(last) = taken.last() else {
        return Ok(None);
    };
    let tests = taken.iter().filter_map(|slot| slot.test().transpose());
    Ok(Some(Suite {
        editor: Editor::CpEditor,
        tests: tests.collect::<Result<_, _>>()?,
        place: Place::CpEditor(Slot::new(source, last.number + 1)),
    }))
}

impl Slot {
    fn new(source: &Path, number: usize) -> Self {
        let file = |extension: &str| {
            let mut name = source.file_stem().unwrap_or_default().to_owned();
            name.push(format!("_{number}.{extension}"));
            source.with_file_name(name)
        };
        Self {
            number,
            input: file("in"),
            answer: file("ans"),
        }
    }

    fn test(&self) -> Result<Option<Test>, Unreadable> {
        let text = |path: &Path| match path.is_file() {
            true => read(path).map_err(|_| Unreadable(path.into())),
            false => Ok(String::new()),
        };
        Ok(Test::new(
            self.number,
            &text(&self.input)?,
            &text(&self.answer)?,
        ))
    }

    pub fn fill(self, input: &str, output: &str) -> Result<usize, Unwritable> {
        if self.number > MOST {
            return Err(Unwritable::at(&self.input)(ErrorKind::QuotaExceeded.into()));
        }
        let mut files = vec![(self.input, input.into())];
        files.extend((!output.is_empty()).then(|| (self.answer, output.into())));
        saving::create(&files).map(|()| self.number)
    }
}
