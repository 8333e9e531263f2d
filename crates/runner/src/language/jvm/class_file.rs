//! The names in a class file: The Java Virtual Machine Specification, chapter 4.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

// Tags of the constant pool.
const UTF8: u8 = 1;
const LONG: u8 = 5;
const DOUBLE: u8 = 6;
const CLASS: u8 = 7;

pub struct ClassFile {
    /// With its package, as in `a.b.Outer$Inner`.
    pub name: String,
    pub methods: Vec<Method>,
    /// Every name, descriptor and string that it holds.
    pub texts: Vec<String>,
}

pub struct Method {
    pub name: String,
    /// Its types, as in `([I)V`.
    pub descriptor: String,
}

impl ClassFile {
    /// Those in a folder and below it, in the order of their names.
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut classes = Vec::new();
        for entry in folder.read_dir()? {
            let path = entry?.path();
            if path.is_dir() {
                classes.extend(Self::all_in(&path)?);
            } else if path.extension().is_some_and(|it| it == "class") {
                let unreadable = || io::Error::other(format!("{path:?} is not a class file"));
                classes.push(Self::parse(&fs::read(&path)?).ok_or_else(unreadable)?);
            }
        }
        classes.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(classes)
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes);
        let _magic_and_version = reader.take(8)?;
        let pool = reader.pool()?;
        let _flags = reader.number(2)?;
        let name = pool.texts.get(pool.classes.get(&reader.number(2)?)?)?;
        let _superclass = reader.number(2)?;
        let interfaces = reader.number(2)?;
        reader.take(2 * interfaces)?;
        let _fields = reader.members(&pool)?;
        Some(Self {
            name: name.replace('/', "."),
            methods: reader.members(&pool)?,
            texts: pool.texts.into_values().collect(),
        })
    }
}

/// The constants that matter here, by their indices.
#[derive(Default)]
struct Pool {
    texts: HashMap<usize, String>,
    /// The index of each one's name.
    classes: HashMap<usize, usize>,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        let bytes = self.take(width)?.iter();
        Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    fn pool(&mut self) -> Option<Pool> {
        let mut pool = Pool::default();
        let mut indices = 1..self.number(2)?;
        while let Some(index) = indices.next() {
            match self.take(1)?[0] {
                UTF8 => {
                    let length = self.number(2)?;
                    let text = String::from_utf8_lossy(self.take(length)?);
                    pool.texts.insert(index, text.into_owned());
                }
                CLASS => {
                    pool.classes.insert(index, self.number(2)?);
                }
                LONG | DOUBLE => {
                    self.take(8)?;
                    // These fill two places.
                    indices.next();
                }
                tag => {
                    self.take(width_of(tag)?)?;
                }
            }
        }
        Some(pool)
    }

    /// Fields and methods are laid out alike.
    fn members(&mut self, pool: &Pool) -> Option<Vec<Method>> {
        (0..self.number(2)?).map(|_| self.member(pool)).collect()
    }

    fn member(&mut self, pool: &Pool) -> Option<Method> {
        let _flags = self.number(2)?;
        let name = pool.texts.get(&self.number(2)?)?.clone();
        let descriptor = pool.texts.get(&self.number(2)?)?.clone();
        for _attribute in 0..self.number(2)? {
            let _name = self.number(2)?;
            let length = self.number(4)?;
            self.take(length)?;
        }
        Some(Method { name, descriptor })
    }
}

/// The bytes after the tag of a constant that is skipped: table 4.4-B.
fn width_of(tag: u8) -> Option<usize> {
    match tag {
        8 | 16 | 19 | 20 => Some(2),
        15 => Some(3),
        3 | 4 | 9..=12 | 17 | 18 => Some(4),
        _ => None,
    }
}
