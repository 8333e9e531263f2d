//! Builds many changes as one program, and runs it as any of them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use banrye_runner::{
    BuildError, Call, Language, Outcome, Purpose, Recipe, VARIANT_FILE, refused_lines, variant_file,
};
use banrye_syntax::{Change, Edit, Syntax};

use super::{Known, Parsed, Patient};
use crate::error::{CheckError, tolerated};
use crate::execute::{Mode, Program, Worker};

/// A compiler is asked so often for one group of changes, each time without those that it refused.
const MOST_BUILDS: usize = 4;
/// What a run may take beyond its own time, for the start of its process.
const START: Duration = Duration::from_millis(150);
const START_OF_JVM: Duration = Duration::from_millis(500);
const SPARE_OUTPUT: u64 = 256 << 10;

/// A program that can be run as the source with one change, or with none.
#[derive(Clone)]
pub struct Variant<'a> {
    pub change: Option<&'a Change>,
    pub program: Arc<Program>,
    /// Its number in a compiled program.
    number: usize,
}

impl Variant<'_> {
    /// The same program with no change.
    pub fn unchanged(&self) -> Self {
        Self {
            change: None,
            program: self.program.clone(),
            number: 0,
        }
    }
}

pub struct Variants<'a> {
    patient: &'a Patient<'a>,
    parsed: &'a Parsed,
    /// What a build would do to a script's text, and the guards of its loops.
    preparation: Vec<Edit>,
}

impl<'a> Variants<'a> {
    pub fn new(patient: &'a Patient, parsed: &'a Parsed) -> Self {
        let mut preparation = preparation(&parsed.syntax, patient.recipe);
        preparation.extend(parsed.syntax.loop_guards());
        Self {
            patient,
            parsed,
            preparation,
        }
    }

    pub fn is_script(&self) -> bool {
        self.parsed.syntax.grammar().is_script()
    }

    pub fn build_text(&self, text: String) -> Result<Arc<Program>, CheckError> {
        let recipe = Recipe {
            purpose: Purpose::Variants,
            ..self.patient.recipe.clone()
        };
        let context = self.patient.trial.context;
        context
            .build(&self.parsed.with_text(text), &recipe, None)
            .map(Arc::new)
    }

    /// Those of the changes that compile. None if they cannot be built together.
    pub fn together(
        &self,
        mut changes: Vec<&'a Change>,
    ) -> Result<Option<Vec<Variant<'a>>>, CheckError> {
        let syntax = &self.parsed.syntax;
        for _ in 0..MOST_BUILDS {
            let switched = (!self.is_script()).then(|| syntax.switched(&changes));
            let text = switched.as_ref().map_or(syntax.text(), |it| &it.text);
            let messages = match self.build_text(text.into()) {
                Ok(program) => {
                    let variant = |(number, change)| Variant {
                        change: Some(change),
                        program: program.clone(),
                        number,
                    };
                    return Ok(Some((1..).zip(changes).map(variant).collect()));
                }
                Err(error) => refusal(error)?,
            };
            let owners = switched.map(|it| it.owners()).unwrap_or_default();
            let lines = refused_lines(&messages, &self.parsed.source.name.to_string_lossy());
            let owner = |line: usize| *owners.get(line.checked_sub(1)?)?;
            let refused: HashSet<usize> = lines.into_iter().filter_map(owner).collect();
            // Where no change is blamed, the likelier half may be free of the fault.
            if refused.is_empty() {
                changes.truncate(changes.len().div_ceil(2));
            }
            let kept = changes
                .iter()
                .enumerate()
                .filter(|(index, _)| !refused.contains(index));
            changes = kept.map(|(_, change)| *change).collect();
        }
        Ok(None)
    }

    /// A program of its own for a change, if that compiles.
    pub fn alone(&self, change: &'a Change) -> Result<Option<Variant<'a>>, CheckError> {
        let Patient { trial, recipe, .. } = *self.patient;
        let code = self
            .parsed
            .with_text(self.parsed.syntax.edited([change.edit.clone()]));
        let program = tolerated(trial.context.build(&code, recipe, None))?;
        Ok(program.map(|program| Variant {
            change: Some(change),
            program: program.into(),
            number: 0,
        }))
    }

    /// What names a variant to its program.
    pub fn name(&self, variant: &Variant) -> String {
        if !self.is_script() {
            return variant.number.to_string();
        }
        let change = variant.change.map(|it| it.edit.clone());
        // A guard that comes with braces might lose one of them to the change.
        let is_apart = |edit: &&Edit| change.as_ref().is_none_or(|it| !it.surrounds(edit));
        let is_whole = self
            .preparation
            .iter()
            .all(|it| is_apart(&it) || !it.has_brace());
        let kept = self
            .preparation
            .iter()
            .filter(|it| is_whole || !it.has_brace());
        self.parsed
            .syntax
            .edited(kept.cloned().chain(change.clone()))
    }

    /// Runs the variant of this name for at most `time`. None if the machine could not.
    pub fn run(
        &self,
        worker: &mut Worker,
        (program, name): (&Program, &str),
        known: &Known,
        time: Duration,
        mode: Mode,
    ) -> Result<Option<Outcome>, CheckError> {
        let start = match program.profile.language {
            Some(Language::Java) => START_OF_JVM,
            _ => START,
        };
        let expected = known.answer.text().map_or(16 << 20, |it| it.len() as u64);
        let limits = program
            .profile
            .limits(2 * time + start, 2 * expected + SPARE_OUTPUT);
        let file = variant_file(time, name);
        let call = Call {
            files: &[(VARIANT_FILE, file.as_bytes())],
            is_strict: self.patient.trial.withholds_files,
            ..Call::new(known.case.input.as_bytes(), limits)
        };
        Ok(tolerated(worker.run(program, call, mode))?.map(|run| run.outcome))
    }
}

/// What a build would do to a script's text. A variant's text is run as it is.
pub fn preparation(syntax: &Syntax, recipe: &Recipe) -> Vec<Edit> {
    let mut edits = syntax.leftovers(std::env::consts::OS).edits;
    edits.extend(
        recipe
            .function
            .iter()
            .flat_map(|it| syntax.drop_trial_calls(&it.name)),
    );
    edits
}

/// The compiler's messages, if it was the compiler that refused.
fn refusal(error: CheckError) -> Result<String, CheckError> {
    match &error {
        CheckError::Build { error, .. } if let BuildError::Refused(messages) = &**error => {
            Ok(messages.clone())
        }
        _ => tolerated::<()>(Err(error)).map(|_| String::new()),
    }
}
