//! Why a request was not carried out.

use std::path::PathBuf;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use banrye_judge::error::CheckError;
use banrye_judge::problem::ProblemError;
use banrye_judge::saving::Unwritable;
use banrye_view::words::workbench::{self, Missing};
use banrye_view::words::{files, report, serving};
use banrye_view::{Diagnostic, Lang, page};

use crate::folder::MOST_FILES;
use crate::queue::MOST_ADMITTED;
use crate::work::LARGEST_REQUEST;

#[derive(Debug)]
pub enum Refusal {
    TooLarge,
    Malformed(String),
    Busy,
    /// The path leads out of the served folder, or to nothing that the page may open.
    Outside(String),
    NotAName(String),
    NoSources(String),
    TooManyFiles(String),
    Missing(Missing),
    /// The pasted text with this name shows no sign of any language.
    Undetected(String),
    Check(Box<CheckError>),
    Unwritable(Unwritable),
    /// This file of the store is damaged, or has a newer format.
    StoreUnreadable(PathBuf),
    NoStore,
    Panicked,
}

impl Refusal {
    pub fn diagnostic(&self, lang: Lang) -> Diagnostic {
        match self {
            Self::TooLarge => serving::too_large(lang, LARGEST_REQUEST),
            Self::Malformed(reason) => serving::malformed(lang, reason),
            Self::Busy => serving::busy(lang, MOST_ADMITTED),
            Self::Outside(path) => serving::outside(lang, path),
            Self::NotAName(name) => serving::not_a_name(lang, name),
            Self::NoSources(folder) => report::no_sources(lang, folder),
            Self::TooManyFiles(folder) => serving::too_many_files(lang, folder, MOST_FILES),
            Self::Missing(what) => workbench::missing(lang, *what),
            Self::Undetected(name) => workbench::undetected(lang, name),
            Self::Check(error) => workbench::error(lang, error),
            Self::Unwritable(Unwritable { path, kind }) => files::unwritable(lang, path, *kind),
            Self::StoreUnreadable(path) => serving::store_unreadable(lang, path),
            Self::NoStore => serving::no_store(lang),
            Self::Panicked => serving::own_fault(lang),
        }
    }

    pub fn html(&self, lang: Lang) -> String {
        page::workbench::message(&self.diagnostic(lang))
    }

    pub fn response(&self, lang: Lang) -> Response {
        let status = match self {
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Busy => StatusCode::TOO_MANY_REQUESTS,
            Self::Outside(_) => StatusCode::NOT_FOUND,
            Self::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, Html(self.html(lang))).into_response()
    }
}

impl From<CheckError> for Refusal {
    fn from(error: CheckError) -> Self {
        Self::Check(error.into())
    }
}

impl From<ProblemError> for Refusal {
    fn from(error: ProblemError) -> Self {
        CheckError::from(error).into()
    }
}

impl From<Unwritable> for Refusal {
    fn from(error: Unwritable) -> Self {
        Self::Unwritable(error)
    }
}

impl From<Missing> for Refusal {
    fn from(what: Missing) -> Self {
        Self::Missing(what)
    }
}
