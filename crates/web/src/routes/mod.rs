//! The server's routes, and what they all do with a request.

mod checks;
mod files;
mod page;
mod problems;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequest, Query, Request};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use banrye_view::Lang;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::App;
use crate::refusal::Refusal;
use crate::work::LARGEST_REQUEST;

pub fn all(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(page::show))
        .route("/assets/{name}", get(page::asset))
        .route("/api/load", call(page::load))
        .route("/api/keep", call(page::keep))
        .route("/api/clear", call(page::clear))
        .route("/api/search", call(problems::search))
        .route("/api/preview", call(problems::preview))
        .route("/api/save-folder", call(problems::save_folder))
        .route("/api/files", call(files::list))
        .route("/api/stamp", call(files::stamp))
        .route("/api/open", call(files::open))
        .route("/api/detect", call(files::detect))
        .route("/api/add-test", call(files::add_test))
        .route("/api/check", post(checks::start))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .with_state(app)
}

/// A request's body, and the language to answer in.
struct Asked<T> {
    app: Arc<App>,
    lang: Lang,
    body: T,
}

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Asked<T> {
    type Rejection = Response;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Response> {
        let lang = lang_of(request.uri(), app);
        let refusal = match Json::from_request(request, app).await {
            Ok(Json(body)) => {
                let app = app.clone();
                return Ok(Self { app, lang, body });
            }
            Err(why) if why.status() == StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge,
            Err(why) => Refusal::Malformed(why.body_text()),
        };
        Err(refusal.response(lang))
    }
}

fn lang_of(address: &Uri, app: &App) -> Lang {
    #[derive(Deserialize)]
    struct Choice {
        lang: Lang,
    }
    Query::<Choice>::try_from_uri(address).map_or(app.lang, |it| it.lang)
}

/// A route that takes JSON and gives JSON. Its function may block.
fn call<In, Out>(function: fn(&App, Lang, In) -> Result<Out, Refusal>) -> MethodRouter<Arc<App>>
where
    In: DeserializeOwned + Send + 'static,
    Out: Serialize + Send + 'static,
{
    post(move |Asked { app, lang, body }: Asked<In>| async move {
        let done = tokio::task::spawn_blocking(move || function(&app, lang, body)).await;
        match done.unwrap_or(Err(Refusal::Panicked)) {
            Ok(answer) => Json(answer).into_response(),
            Err(refusal) => refusal.response(lang),
        }
    })
}
