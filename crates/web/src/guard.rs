//! Lets only the server's owner in, since the server runs code.
//!
//! The key is the first part of every path. A cookie would not do: a browser sends it to every port
//! of 127.0.0.1. `Host` is checked against a site that points its own name at this machine, and
//! `Origin` against one that has learnt the address.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use banrye_view::words::serving;
use subtle::ConstantTimeEq;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
                      img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What every response has.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Guard {
    pub port: u16,
    key: String,
    ticket: String,
    is_ticket_valid: AtomicBool,
}

impl Guard {
    pub fn new(port: u16) -> io::Result<Self> {
        Ok(Self {
            port,
            key: secret()?,
            ticket: secret()?,
            is_ticket_valid: AtomicBool::new(false),
        })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.key)
    }

    pub fn ticket(&self) -> String {
        self.is_ticket_valid.store(true, Ordering::SeqCst);
        format!("http://127.0.0.1:{}/{}", self.port, self.ticket)
    }

    /// Puts routes behind the key.
    pub fn around(self: Arc<Self>, routes: Router) -> Router {
        Router::new()
            .nest(&format!("/{}/", self.key), routes)
            .layer(middleware::from_fn_with_state(self, admit))
    }

    fn is_from_own_page(&self, headers: &HeaderMap) -> bool {
        let only = |name| match Vec::from_iter(headers.get_all(name))[..] {
            [value] => value.to_str().ok(),
            _ => None,
        };
        let Some(host) = only(header::HOST) else {
            return false;
        };
        // A browser leaves out the usual port.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_own_host =
            matches!(name, "127.0.0.1" | "localhost") && port == self.port.to_string();
        let origin = only(header::ORIGIN).and_then(|it| it.strip_prefix("http://"));
        is_own_host && (origin == Some(host) || !headers.contains_key(header::ORIGIN))
    }

    fn takes_ticket(&self, given: &str) -> bool {
        is_same(given, &self.ticket) && self.is_ticket_valid.swap(false, Ordering::SeqCst)
    }
}

async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let forbidden = || (StatusCode::FORBIDDEN, serving::not_admitted()).into_response();
    let path = request.uri().path().strip_prefix('/').unwrap_or_default();
    let mut response = match path.split_once('/') {
        _ if !guard.is_from_own_page(request.headers()) => forbidden(),
        Some((first, _)) if is_same(first, &guard.key) => next.run(request).await,
        None if is_same(path, &guard.key) || guard.takes_ticket(path) => {
            Redirect::to(&format!("/{}/", guard.key)).into_response()
        }
        _ => forbidden(),
    };
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

/// It takes as long wherever they differ.
fn is_same(given: &str, secret: &str) -> bool {
    given.as_bytes().ct_eq(secret.as_bytes()).into()
}

fn secret() -> io::Result<String> {
    let half = || getrandom::u64().map_err(|error| io::Error::other(error.to_string()));
    Ok(format!("{:016x}{:016x}", half()?, half()?))
}
