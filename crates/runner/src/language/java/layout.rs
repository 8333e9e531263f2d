//! Which file a Java source must be in, and by which class it is entered.

use std::collections::HashMap;

use banrye_syntax::java::{self, Class};
use banrye_syntax::{Edit, Syntax};

use crate::remark::Remark;

/// The package of a source that cannot do without one. Its own may have a name that Java forbids,
/// or that cannot go on a command line.
const PACKAGE: &str = "banrye_own";

pub struct Layout {
    pub file: String,
    /// The full name of the class that has the method to call, if one has.
    pub entry: Option<String>,
    pub package: Option<&'static str>,
    /// What makes the source agree with those names.
    pub edits: Vec<Edit>,
    pub remarks: Vec<Remark>,
}

impl Layout {
    /// `wanted` is the class in which the judge looks for `method`, unless any will do.
    pub fn of(syntax: &Syntax, method: &str, wanted: Option<&'static str>) -> Self {
        let usual = wanted.unwrap_or("Main");
        let classes = java::classes(syntax);
        let public = classes.iter().find(|class| class.is_public);
        let entry = classes
            .iter()
            .filter(|class| class.name.is_none() || class.methods.contains(&method))
            .min_by_key(|class| (class.name != Some(usual), !class.is_public));
        let package = java::unpackage(syntax, PACKAGE);

        let mut remarks = Vec::from_iter(package.is_some().then_some(Remark::Package));
        if let Some(wanted) = wanted {
            let mut names = entry.into_iter().chain(public).filter_map(|it| it.name);
            let misnamed = names.find(|&name| name != wanted);
            remarks.extend(misnamed.map(|name| Remark::ClassName(name.into(), wanted)));
        }

        let mut namer = Namer::new(syntax, usual);
        let stem = public.or(entry).map_or(usual.into(), |it| namer.name(it));
        // Only the parser may have missed the method. Then the JVM has the last word.
        let guess = (!syntax.is_understood()).then(|| stem.clone());
        let entry = entry.map(|class| namer.name(class)).or(guess);
        let is_in_package = package.as_ref().is_some_and(|it| it.is_renamed);
        let mut edits = namer.edits;
        edits.extend(package.into_iter().flat_map(|package| package.edits));
        Self {
            file: format!("{stem}.java"),
            entry: entry.map(|class| match is_in_package {
                true => format!("{PACKAGE}.{class}"),
                false => class,
            }),
            package: is_in_package.then_some(PACKAGE),
            edits,
            remarks,
        }
    }
}

/// Gives classes names that can go on a command line. On Windows, Java reads that in the system's
/// code page, which may have no Korean.
struct Namer<'a> {
    syntax: &'a Syntax,
    /// The next new name, unless the source uses it.
    candidate: String,
    given: HashMap<Option<&'a str>, String>,
    edits: Vec<Edit>,
}

impl<'a> Namer<'a> {
    fn new(syntax: &'a Syntax, usual: &str) -> Self {
        Self {
            syntax,
            candidate: usual.into(),
            given: HashMap::new(),
            edits: Vec::new(),
        }
    }

    fn name(&mut self, class: &Class<'a>) -> String {
        if let Some(name) = class.name.filter(|name| name.is_ascii()) {
            return name.into();
        }
        let name = self.given.entry(class.name).or_insert_with(|| {
            while self.syntax.may_mention(&self.candidate) {
                self.candidate.push('_');
            }
            let name = self.candidate.clone();
            self.candidate.push('_');
            let renamed = class.name.map(|old| self.syntax.rename(old, &name));
            self.edits.extend(renamed.into_iter().flatten());
            name
        });
        name.clone()
    }
}

#[cfg(test)]
mod tests {
    use banrye_syntax::Grammar;

    use super::*;
    use crate::judge::Judge;

    const MAIN: &str = "{ public static void main(String[] a) {} }";

    fn layout(text: &str, judge: Judge) -> Layout {
        let syntax = Syntax::parse(text.replace("MAIN", MAIN), Grammar::Java);
        Layout::of(&syntax, "main", judge.habits().main_class)
    }

    #[test]
    fn the_file_is_named_for_the_public_class_and_the_entry_has_the_method() {
        for (text, file, entry) in [
            ("public class A {} class B MAIN", "A.java", Some("B")),
            ("class A MAIN class Main MAIN", "Main.java", Some("Main")),
            (
                "class A { void main() {} } public class B MAIN",
                "B.java",
                Some("B"),
            ),
            (
                "public class 가 {} class Main {} class 나 MAIN",
                "Main_.java",
                Some("Main__"),
            ),
            (
                "package a; import static a.B.*; class B MAIN",
                "B.java",
                Some("banrye_own.B"),
            ),
            ("class Main {} void main() {}", "Main_.java", Some("Main_")),
            ("public class A {}", "A.java", None),
            ("public class A { ??? }", "A.java", Some("A")),
        ] {
            let layout = layout(text, Judge::Baekjoon);
            assert_eq!((&layout.file[..], layout.entry.as_deref()), (file, entry));
        }
    }

    #[test]
    fn each_judge_wants_its_own_name_for_the_class() {
        let remarks = |class, judge| layout(&format!("public class {class} MAIN"), judge).remarks;
        let misnamed = |name: &str, wanted| [Remark::ClassName(name.into(), wanted)];
        assert_eq!(
            remarks("Solution", Judge::Baekjoon),
            misnamed("Solution", "Main")
        );
        assert_eq!(remarks("Main", Judge::Swea), misnamed("Main", "Solution"));
        assert_eq!(remarks("Solution", Judge::Swea), []);
        assert_eq!(remarks("Any", Judge::Codeforces), []);
    }
}
