//! The table's HTTP routes.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{ConnectInfo, Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Router, middleware};
use qrcode::QrCode;
use serde_json::json;

use super::cookies::{Cookies, Holder};
use super::limits::{LARGEST_FRAME, LARGEST_PASTE};
use super::turns::{Lane, ahead_of_others, timed_polls};
use super::{Table, assets, cookies, socket};
use crate::host::Report;
use crate::store;
use crate::time::Moment;

const SESSION: &str = "/api/session";
/// About what the system calls for a request take, besides a nanosecond for each byte.
const PER_REQUEST: Duration = Duration::from_micros(100);
/// It holds an address to 1,000 new guests at once, and then 50 a second.
const PER_GUEST: Duration = Duration::from_millis(1);

const LONGEST_QR_QUERY: usize = 256;

pub fn router(table: Arc<Table>) -> Router {
    Router::new()
        .route("/", get(index))
        .route("/static/{version}/{*path}", get(file))
        .route(SESSION, post(sign_in))
        .route("/api/session/{holder}", put(cookies::keep).delete(cookies::forget))
        .route("/api/socket", get(open_socket))
        .route("/api/files/{id}", get(download))
        .route("/api/qr", get(qr_code))
        .layer(middleware::map_response(async |mut response: Response| {
            let headers = response.headers_mut();
            headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
            headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
            headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
            response
        }))
        .layer(middleware::from_fn_with_state(Arc::clone(&table), in_turn))
        .with_state(table)
}

/// Nobody is known here, so the connections of an address take turns.
async fn in_turn(
    State(table): State<Arc<Table>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (turns, address) =
        (&table.limits.turns, table.address.client(peer.ip(), request.headers()));
    let turn = turns.take(address, Lane::Http, peer).await;
    turn.charge(PER_REQUEST);
    tokio::task::yield_now().await;
    drop(turn);
    let (response, time) = timed_polls(next.run(request)).await;
    let sending = Duration::from_nanos(response.size_hint().lower());
    turns.charge(address, Lane::Http, peer, ahead_of_others(time) + sending);
    response
}

/// A token for a new guest, for whom an old one that was never used may have to go.
async fn new_guest(table: &Table, address: IpAddr, peer: SocketAddr) -> store::Result<String> {
    let turn = table.limits.turns.take(address, Lane::NewGuests, peer).await;
    turn.charge(PER_GUEST);
    let may_wait = table.limits.turns.is_heavy(address);
    drop(turn);
    let (guest, token) = table.host.new_guest(may_wait).await?;
    for unused in table.limits.newcomers.add(address, guest, |old| table.hub.is_connected(old)) {
        table.host.report(Report::GuestUnused(unused)).await?;
    }
    Ok(token)
}

/// A webhook can share the listener, since it takes only what is posted to it.
pub fn is_for_the_table(request: &Request) -> bool {
    request.method() != Method::POST || request.uri().path() == SESSION
}

async fn index(State(table): State<Arc<Table>>, headers: HeaderMap) -> Response {
    let Some(mut page) = assets::index(&headers) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Older browsers do not count a page's own sockets as 'self'.
    let own = table.address.of_page(&HeaderMap::from_iter(
        headers.get(header::HOST).map(|host| (header::HOST, host.clone())),
    ));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:".contains(c);
    let own = own.filter(|own| own.authority().chars().all(is_plain));
    let socket =
        own.map(|own| format!(" {}://{}", own.scheme().replace("http", "ws"), own.authority()));
    let framed_by = match table.address.public() {
        Some(_) => "https://web.telegram.org https://webk.telegram.org https://webz.telegram.org",
        None => "'none'",
    };
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors {framed_by}",
        socket.unwrap_or_default()
    );
    page.headers_mut().extend(
        HeaderValue::try_from(policy).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)),
    );
    page
}

async fn file(
    Path((version, path)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    assets::file(&headers, &version, &path).ok_or(StatusCode::NOT_FOUND)
}

async fn sign_in(
    State(table): State<Arc<Table>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    let cookies = Cookies::of(&table.address, &headers)
        .filter(|_| !headers.contains_key(header::AUTHORIZATION));
    let [guest, pupil] = [Holder::Guest, Holder::Pupil].map(|holder| cookies.as_ref()?.get(holder));
    if guest.or(pupil).is_some() {
        return json_response(StatusCode::OK, &json!({ "token": guest, "pupil": pupil }));
    }
    let token = match headers.get(header::AUTHORIZATION) {
        Some(given) => {
            let init_data = given.to_str().ok().and_then(|given| given.strip_prefix("tma "));
            let token = init_data
                .zip(table.bot_key.as_ref())
                .and_then(|(data, key)| key.exchange(data, Moment::now()));
            token.ok_or((
                StatusCode::UNAUTHORIZED,
                "Telegram's launch data is forged, stale or another bot's",
            ))
        }
        None if table.address.of_page(&headers).is_none() => {
            Err((StatusCode::FORBIDDEN, OTHER_SITE))
        }
        None => new_guest(&table, table.address.client(peer.ip(), &headers), peer)
            .await
            .or(Err((StatusCode::SERVICE_UNAVAILABLE, "the server is stopping"))),
    };
    match token {
        Ok(token) => json_response(StatusCode::OK, &json!({ "token": token })),
        Err((status, error)) => refusal(status, error),
    }
}

const OTHER_SITE: &str =
    "this comes from another site's page; if it is yours, set MAKE24_WEB_URL to its address";

async fn open_socket(
    State(table): State<Arc<Table>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(page) = table.address.of_page(&headers) else {
        return refusal(StatusCode::FORBIDDEN, OTHER_SITE);
    };
    let address = table.address.client(peer.ip(), &headers);
    // The default buffers are 128 KiB each.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(LARGEST_FRAME);
    upgrade
        .max_frame_size(LARGEST_PASTE)
        .max_message_size(LARGEST_PASTE)
        .on_upgrade(move |connection| socket::serve(table, connection, address, page))
}

async fn download(State(table): State<Arc<Table>>, Path(id): Path<String>) -> Response {
    let Some((name, bytes)) = table.files.get(&id) else {
        return refusal(StatusCode::NOT_FOUND, "this download has expired; ask for the file again");
    };
    let kind = name.rsplit('.').next().and_then(crate::text::FileKind::of);
    let headers = [
        (header::CONTENT_TYPE, kind.unwrap_or_default().media_type().to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        // Telegram's web client fetches it for the page.
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "https://web.telegram.org".to_owned()),
    ];
    (headers, bytes).into_response()
}

/// Of the table's address for other people, with this request's query.
async fn qr_code(
    State(table): State<Arc<Table>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    let query = uri.query().filter(|query| query.len() <= LONGEST_QR_QUERY);
    let link = table
        .address
        .of_page(&headers)
        .zip(query)
        .map(|(page, query)| format!("{}?{query}", table.address.for_sharing(&page)));
    let code = link.and_then(|link| QrCode::new(link).ok()).ok_or(StatusCode::BAD_REQUEST)?;
    Ok((
        [(header::CONTENT_TYPE, "image/svg+xml")],
        code.render::<qrcode::render::svg::Color>().build(),
    )
        .into_response())
}

fn refusal(status: StatusCode, error: &str) -> Response {
    json_response(status, &json!({ "error": error }))
}

fn json_response(status: StatusCode, body: &serde_json::Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}
