//! What is answered at which path. Without the link's secret there is only a page that says so.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{
        HeaderValue, StatusCode,
        header::{
            CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
        },
    },
    middleware::{Next, from_fn_with_state},
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use ring::digest::{SHA256, digest};
use serde_json::json;
use siguo_language::{Language, tr};

use super::{
    files,
    guard::{Guard, Unwelcome, Visitor},
    socket,
};
use crate::{admission::Counts, guest::Venue};

const NOTHING_ELSE: &str = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub struct Site {
    pub guard: Guard,
    pub secret: String,
    pub venue: Venue,
    pub guests: Counts,
}

pub fn router(site: Arc<Site>) -> Router {
    Router::new()
        // Some chat programs take the last slash for the end of the sentence.
        .route(
            "/{secret}",
            get(async |Path(secret): Path<String>| Redirect::temporary(&format!("{secret}/"))),
        )
        .route("/{secret}/", get(async || file("phone.html")))
        .route("/{secret}/site.json", get(about_site))
        .route("/{secret}/socket", get(open_socket))
        .route("/{secret}/{*name}", get(async |Path((_, name)): Path<(String, String)>| file(&name)))
        .layer(from_fn_with_state(site.clone(), check))
        .with_state(site)
}

async fn check(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    // Hashes are compared, so the time that it takes tells nothing of the secret.
    let hash = |text: &str| digest(&SHA256, text.as_bytes());
    let given = request.uri().path().split('/').nth(1).unwrap_or_default();
    let (mut response, sources) = match site.guard.admit(peer, request.headers()) {
        Err(why) => {
            tracing::debug!(%peer, ?why, "browser refused");
            let key = match why {
                Unwelcome::Outside => "web-outside",
                Unwelcome::WrongHost | Unwelcome::WrongOrigin => "web-wrong-host",
            };
            notice(StatusCode::FORBIDDEN, key)
        }
        Ok(_) if hash(given).as_ref() != hash(&site.secret).as_ref() => {
            notice(StatusCode::NOT_FOUND, "web-dead-link")
        }
        Ok(visitor) => {
            // Safari before 15.4 does not count a WebSocket as 'self'.
            let sources = format!(
                "script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' {}",
                visitor.socket_origin
            );
            request.extensions_mut().insert(visitor);
            (next.run(request).await, sources)
        }
    };
    let policy = HeaderValue::try_from(format!("{NOTHING_ELSE}; {sources}"));
    response.headers_mut().extend([
        (CONTENT_SECURITY_POLICY, policy.unwrap_or(HeaderValue::from_static(NOTHING_ELSE))),
        (REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (CACHE_CONTROL, HeaderValue::from_static("no-cache")),
    ]);
    response
}

/// A page in both languages, with the sources that it needs.
fn notice(status: StatusCode, key: &str) -> (Response, String) {
    let page = include_str!("../../../../assets/page/notice.html")
        .replace("/*ZH*/", &tr!(Language::Zh, key))
        .replace("/*EN*/", &tr!(Language::En, key));
    ((status, Html(page)).into_response(), "style-src 'unsafe-inline'".into())
}

fn file(name: &str) -> Response {
    match files::get(name) {
        Some((media_type, text)) => ([(CONTENT_TYPE, media_type)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// The part of the page's `Setup` that differs between hosts.
async fn about_site(State(site): State<Arc<Site>>) -> impl IntoResponse {
    (
        [(CONTENT_TYPE, "application/json")],
        json!({ "isServer": matches!(site.venue, Venue::Club(_)) }).to_string(),
    )
}

async fn open_socket(
    State(site): State<Arc<Site>>,
    Extension(visitor): Extension<Visitor>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, site.venue.clone(), &site.guests, visitor.address)
}
