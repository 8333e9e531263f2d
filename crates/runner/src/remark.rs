//! What the real judge would take otherwise.

/// Something about a source that the real judge would take otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Java: a `package` line.
    Package,
    /// Java: the class has the first name, and must have the second.
    ClassName(String, &'static str),
    /// C and C++ on Windows: it uses `long`, which has 32 bits here and 64 at the judge.
    NarrowLong,
}

impl Remark {
    /// Its stable name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Package => "package-line",
            Self::ClassName(..) => "class-name",
            Self::NarrowLong => "narrow-long",
        }
    }
}
