//! From the page's form to a problem and the programs to check on it.

use std::path::PathBuf;

use banrye_judge::execute::Code;
use banrye_judge::identify::Originals;
use banrye_judge::problem::{
    Helper, Problem, Provenance, Solutions, StatementFile, samples_of_editors,
};
use banrye_view::Lang;
use banrye_view::words::workbench::{self, Missing};

use crate::App;
use crate::index::LOCAL;
use crate::refusal::Refusal;
use crate::work::{CodeTab, ProblemTab, Work};

/// What messages call pasted code, before its extension.
const PASTED: &str = "solution";

/// A program to check.
pub struct Entrant {
    pub name: String,
    pub code: Code,
}

impl Entrant {
    pub fn path(&self) -> Option<PathBuf> {
        match &self.code {
            Code::File(path) => Some(path.clone()),
            _ => None,
        }
    }
}

/// One request's form, with what it is read against.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub app: &'a App,
    pub lang: Lang,
    pub work: &'a Work,
}

impl Opening<'_> {
    pub fn is_class(self) -> bool {
        let path = self.app.folder.resolve(&self.work.path);
        self.work.code_tab == CodeTab::File && path.is_ok_and(|it| it.is_dir())
    }

    pub fn entrants(self) -> Result<Vec<Entrant>, Refusal> {
        let (work, folder) = (self.work, &self.app.folder);
        let of_file = |path: PathBuf| Entrant {
            name: folder.name_of(&path),
            code: Code::File(path),
        };
        match work.code_tab {
            CodeTab::Paste if work.code.is_blank() => Err(Missing::Code.into()),
            CodeTab::Paste => {
                let source = work.code.source(PASTED)?;
                let name = source.name.display().to_string();
                let code = Code::Text(source);
                Ok(vec![Entrant { name, code }])
            }
            CodeTab::File if work.path.is_empty() => Err(Missing::File.into()),
            CodeTab::File if self.is_class() => {
                let paths = folder.sources_under(&work.path)?;
                let entrants = Vec::from_iter(paths.into_iter().map(of_file));
                let found = Some(entrants).filter(|it| !it.is_empty());
                found.ok_or_else(|| Refusal::NoSources(work.path.clone()))
            }
            CodeTab::File => Ok(vec![of_file(folder.source(&work.path)?)]),
        }
    }

    /// What the store knows the problem by.
    pub fn problem_key(self) -> String {
        let name = &self.work.problem;
        match (self.work.problem_tab, name.strip_prefix(LOCAL)) {
            (ProblemTab::Statement, _) => self.work.statement.split_whitespace().collect(),
            (ProblemTab::Search, Some(inner)) => {
                let path = self.app.folder.resolve(inner).unwrap_or_default();
                path.display().to_string()
            }
            (ProblemTab::Search, None) => name.clone(),
        }
    }

    /// The problem with its references: those that were pasted, or else its own, or else the library's.
    pub fn problem(self, entrants: &[Entrant]) -> Result<Problem, Refusal> {
        let mut problem = self.bare_problem(entrants, &[])?;
        if problem.is_native() {
            return Ok(problem);
        }
        let pasted = self.work.reference_sources()?;
        let (references, provenance) = if !pasted.is_empty() {
            let helpers = pasted.into_iter().map(Helper::of_text);
            (helpers.collect(), Provenance::Named)
        } else if problem.wants_references() {
            let tested = Vec::from_iter(entrants.iter().filter_map(|it| it.code.source()));
            let found = self
                .app
                .library()
                .solutions(&problem, Originals::of_texts(&tested));
            (
                Vec::from_iter(found.iter().map(|it| problem.helper_at(it))),
                Provenance::Library,
            )
        } else {
            return Ok(problem);
        };
        if !references.is_empty() {
            // A statement's function takes its types from these too.
            problem = self.bare_problem(entrants, &references)?;
            problem.helpers.references = references;
            problem.helpers.provenance = provenance;
        }
        Ok(problem)
    }

    /// The pasted statement, with the user's own description if there is one.
    pub fn statement(
        self,
        entrants: &[Entrant],
        references: &[Helper],
    ) -> Result<StatementFile, Refusal> {
        let text = &self.work.statement;
        if text.trim().is_empty() {
            return Err(Missing::Statement.into());
        }
        let tested = entrants
            .iter()
            .take(Solutions::MOST_ASKED)
            .filter_map(|it| it.code.source());
        let solutions = Vec::from_iter(tested.chain(references.iter().filter_map(Helper::source)));
        let samples = match entrants {
            [only] => only.path().map(|it| samples_of_editors(&it)),
            _ => None,
        };
        let name = workbench::names(self.lang).statement.as_ref();
        let mut file =
            StatementFile::from_text(name, text, &solutions, samples.unwrap_or_default())?;
        if let Some(edited) = self.work.edited_description() {
            file.statement.description = edited.into();
        }
        Ok(file)
    }

    fn bare_problem(self, entrants: &[Entrant], references: &[Helper]) -> Result<Problem, Refusal> {
        let name = &self.work.problem;
        if self.work.problem_tab == ProblemTab::Statement {
            let file = self.statement(entrants, references)?;
            return Ok(file.problem_described_in(workbench::names(self.lang).description)?);
        }
        let Some(inner) = name.strip_prefix(LOCAL) else {
            let name = Some(name)
                .filter(|it| !it.is_empty())
                .ok_or(Missing::Problem)?;
            return Ok(self.app.index.open(name)?);
        };
        let solutions = Solutions {
            tested: &Vec::from_iter(entrants.iter().filter_map(Entrant::path)),
            references: &Vec::from_iter(references.iter().map(|it| it.path.clone())),
        };
        let problem = Problem::find_for(&self.app.folder.resolve(inner)?, solutions)?;
        // Its files are shown on the page, so none may be a link to elsewhere. testlib is the clone's.
        let is_testlib = |file: &PathBuf| file.parent() == problem.helpers.testlib.as_deref();
        let is_inside = |file: &PathBuf| self.app.folder.encloses(file) || is_testlib(file);
        match problem.files().iter().all(is_inside) {
            true => Ok(problem),
            false => Err(Refusal::Outside(inner.into())),
        }
    }
}
