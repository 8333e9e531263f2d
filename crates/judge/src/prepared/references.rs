//! Chooses the references that answer a problem's inputs.

use super::{PreparedProblem, Tool};
use crate::error::CheckError;
use crate::execute::Context;
use crate::oracle::Reference;
use crate::problem::Provenance;
use crate::report::{Fault, Note};

#[derive(Default)]
pub(crate) struct References {
    /// They have built, and passed the samples.
    pub seated: Vec<Reference>,
    /// On those that were passed over, and on a choice that the user has not made.
    pub notes: Vec<Note>,
}

impl References {
    /// The first few that build and pass the samples. If none does, that is the error of the first,
    /// unless they were only found in a library.
    pub fn choose(
        candidates: Vec<Tool>,
        prepared: &PreparedProblem,
        context: &Context,
    ) -> Result<Self, CheckError> {
        let provenance = prepared.problem.helpers.provenance;
        let mut worker = context.worker();
        let mut chosen = Self::default();
        let mut first_error = None;
        for tool in candidates {
            if chosen.seated.len() == provenance.seats() {
                break;
            }
            let path = tool.helper.path.clone();
            match Reference::vetted(tool, prepared, &mut worker) {
                Ok(reference) => chosen.seated.push(reference),
                Err(error) => {
                    let is_news = match provenance {
                        Provenance::Own => false,
                        Provenance::Named => true,
                        Provenance::Library => !error.lacks_means(),
                    };
                    chosen
                        .notes
                        .extend(is_news.then(|| Note::SetAside(path, fault(&error))));
                    first_error.get_or_insert(error);
                }
            }
            context.cancel.check()?;
        }
        let paths = Vec::from_iter(chosen.seated.iter().map(|it| it.path().to_owned()));
        match (provenance, first_error) {
            (Provenance::Library, _) if !paths.is_empty() => {
                chosen.notes.push(Note::Library(paths))
            }
            (Provenance::Own | Provenance::Named, Some(error)) if paths.is_empty() => {
                return Err(error);
            }
            _ => {}
        }
        Ok(chosen)
    }
}

fn fault(error: &CheckError) -> Fault {
    match error {
        CheckError::WrongReference { .. } | CheckError::Crashed { .. } => Fault::FailsSample,
        _ => Fault::CannotRun,
    }
}
