//! The page itself, its assets, and its form in the store.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use banrye_view::Lang;
use banrye_view::page::workbench;
use serde::Serialize;

use crate::App;
use crate::refusal::Refusal;
use crate::work::{LARGEST_REQUEST, Work};

pub async fn show(State(app): State<Arc<App>>, address: Uri) -> Html<String> {
    Html(workbench::page(
        super::lang_of(&address, &app),
        LARGEST_REQUEST,
    ))
}

pub async fn asset(Path(name): Path<String>) -> Response {
    match workbench::asset(&name) {
        Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Serialize)]
pub struct Loaded {
    work: Work,
    /// Why that is an empty form, and not the one that was kept.
    trouble: String,
}

pub fn load(app: &App, lang: Lang, (): ()) -> Result<Loaded, Refusal> {
    app.index.forget_local();
    let kept = app.store.form();
    Ok(Loaded {
        trouble: kept
            .as_ref()
            .err()
            .map(|why| why.html(lang))
            .unwrap_or_default(),
        work: kept.unwrap_or_default(),
    })
}

pub fn keep(app: &App, _: Lang, work: Work) -> Result<(), Refusal> {
    app.store.keep_form(work)
}

pub fn clear(app: &App, _: Lang, (): ()) -> Result<(), Refusal> {
    app.store.clear()
}
