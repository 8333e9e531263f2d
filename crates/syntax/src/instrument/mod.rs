//! Copies of a source with more in them: many changes at once, or calls that watch the clock.
//!
//! The names that they use come with the runner's harness for variants.

mod marks;
mod switch;

pub use self::switch::Switched;
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::tree::Syntax;

impl Syntax {
    /// Declares the harness's names in C and C++. A precompiled header is used only if it comes
    /// before any code, so this follows the first includes.
    fn declarations(&self) -> Option<Edit> {
        let linkage = match self.grammar {
            Grammar::C => "extern",
            Grammar::Cpp => "extern \"C\"",
            _ => return None,
        };
        let mut items = self.root().children();
        let first = items.find(|it| it.kind() != "preproc_include")?;
        let text = format!("{linkage} int banrye_variant; {linkage} void banrye_at(int);\n");
        Some(Edit::inserting(first.bytes().start, text))
    }
}
