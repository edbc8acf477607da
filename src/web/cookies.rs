//! A second copy of a browser's tokens, in cookies that Safari does not delete after a week away.
//!
//! A cookie signs nobody in. It is only handed back to the table's own page, which greets the socket
//! with it, so another site gains nothing by making a browser send it. It names no path, so the
//! browser sends it to `api/session` alone, under whatever prefix a proxy gives the table.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use reqwest::Url;
use serde::Deserialize;

use super::{Address, Table};

/// 400 days, the most that browsers allow.
const KEPT_SECONDS: u32 = 400 * 24 * 60 * 60;
const LONGEST_TOKEN: usize = 128;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// The browser's own.
    Guest,
    /// One who chose to stay signed in.
    Pupil,
}

/// The cookies that came with a request from the table's own page.
pub struct Cookies<'a> {
    page: Url,
    headers: &'a HeaderMap,
}

impl<'a> Cookies<'a> {
    /// `None` unless the browser says that the table's own page asks.
    pub fn of(address: &Address, headers: &'a HeaderMap) -> Option<Self> {
        let page = address.of_page(headers).filter(|_| headers.contains_key(header::ORIGIN))?;
        Some(Self { page, headers })
    }

    pub fn get(&self, holder: Holder) -> Option<&'a str> {
        let start = format!("{}=", self.name(holder));
        let lines = self.headers.get_all(header::COOKIE).into_iter();
        let pairs = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
        pairs
            .filter_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(&start))
            .find(|token| is_token(token))
    }

    /// A browser has one set of cookies for all the ports of a host.
    fn name(&self, holder: Holder) -> String {
        let holder = match holder {
            Holder::Guest => "guest",
            Holder::Pupil => "pupil",
        };
        format!("make24-{holder}-{}", self.page.port_or_known_default().unwrap_or_default())
    }

    fn set(&self, holder: Holder, token: &str, seconds: u32) -> Response {
        // Over plain HTTP, a browser would refuse a secure cookie.
        let secure = if self.page.scheme() == "https" { "; Secure" } else { "" };
        let name = self.name(holder);
        let cookie =
            format!("{name}={token}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
        (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response()
    }
}

pub async fn keep(
    State(table): State<Arc<Table>>,
    Path(holder): Path<Holder>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    let (cookies, token) = read(&table, &headers)?;
    Ok(cookies.set(holder, token, KEPT_SECONDS))
}

/// Leaves a cookie that holds another token, as when another tab has signed in since.
pub async fn forget(
    State(table): State<Arc<Table>>,
    Path(holder): Path<Holder>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    let (cookies, token) = read(&table, &headers)?;
    Ok(match cookies.get(holder) == Some(token) {
        true => cookies.set(holder, "", 0),
        false => StatusCode::NO_CONTENT.into_response(),
    })
}

fn read<'a>(table: &Table, headers: &'a HeaderMap) -> Result<(Cookies<'a>, &'a str), StatusCode> {
    let cookies = Cookies::of(&table.address, headers).ok_or(StatusCode::FORBIDDEN)?;
    let token = headers.get("make24-token").and_then(|token| token.to_str().ok());
    Ok((cookies, token.filter(|token| is_token(token)).ok_or(StatusCode::BAD_REQUEST)?))
}

fn is_token(text: &str) -> bool {
    text.starts_with("guest.")
        && text.len() <= LONGEST_TOKEN
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-'))
}
