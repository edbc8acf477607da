//! The HTTP side: a request is recorded, meets its fault if it has one, and is carried out.

use std::future::pending;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Json, Response};
use axum::serve::ListenerExt;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::time::sleep;

use super::calls::{Outcome, Ticket};
use super::faults::Fault;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::{Api, TOKEN, methods, polling};

const MAX_UPLOAD: usize = 50 << 20;

pub async fn serve(api: Api, socket: std::net::TcpListener) {
    socket.set_nonblocking(true).expect("a socket that does not block");
    let listener = TcpListener::from_std(socket).expect("a listener");
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let dated = async |State(api): State<Api>, request: Request| {
        let mut response = handle(State(api.clone()), request).await;
        let now = jiff::Timestamp::from_second(api.world().now()).expect("a time");
        let date = now.strftime("%a, %d %b %Y %T GMT").to_string();
        response.headers_mut().insert("date", date.parse().expect("a header"));
        response
    };
    let app = Router::new().fallback(dated).layer(DefaultBodyLimit::max(MAX_UPLOAD));
    axum::serve(listener, app.with_state(api)).await.expect("the test API serves");
}

async fn handle(State(api): State<Api>, request: Request) -> Response {
    let path = request.uri().path().strip_prefix(api.world().base_path);
    let path = path.and_then(|path| path.strip_prefix("/bot")?.split_once('/'));
    let Some((token, method)) = path else {
        return respond(Err(Refusal::new(404, "Not Found")));
    };
    let (token, method) = (check_token(token), method.to_ascii_lowercase());
    let Some(params) = Params::read(request).await else { hang_up() };
    let (params, readable) = match params {
        Ok(params) => (params, Ok(())),
        Err(refusal) => (Params::default(), Err(refusal)),
    };
    let ticket = Ticket::issue(&api, &method, &params);
    let (fault, healings) = {
        let faults = &mut api.world().faults;
        (faults.strike(&method, &params), faults.healings)
    };
    api.0.changed.notify_all();

    let carry_out = async || {
        token.clone().and(readable.clone())?;
        match method.as_str() {
            "getupdates" => polling::get_updates(&api, &params).await,
            "setwebhook" | "deletewebhook" | "getwebhookinfo" => {
                api.change(|world| methods::dispatch(world, &method, &params))
            }
            _ => methods::dispatch(&mut api.world(), &method, &params),
        }
    };
    let reply = match &fault {
        None | Some(Fault::LoseReply | Fault::DelayReply(_)) => carry_out().await,
        Some(Fault::Delay(delay)) => {
            sleep(*delay).await;
            carry_out().await
        }
        Some(Fault::Hold) => {
            healed(&api, healings).await;
            carry_out().await
        }
        Some(Fault::Stall) => {
            let (api, method, params) = (api.clone(), method.clone(), params.clone());
            let detached = tokio::spawn(async move {
                healed(&api, healings).await;
                api.change(|world| methods::dispatch(world, &method, &params))
            });
            detached.await.expect("the call is carried out")
        }
        Some(fault) => Err(fail(&api, fault, healings).await),
    };
    ticket.close(&params, &reply);
    match fault {
        Some(Fault::LoseReply) => hang_up(),
        Some(Fault::DelayReply(delay)) => sleep(delay).await,
        _ => {}
    }
    respond(reply)
}

/// Ends a call that is never carried out, in the way that `fault` says.
/// Unless this returns, the call stays on record as [`Outcome::Unanswered`].
pub async fn fail(api: &Api, fault: &Fault, healings: u64) -> Refusal {
    match fault {
        Fault::ServerError => Refusal::new(502, "Bad Gateway"),
        Fault::RetryAfter(seconds) => Refusal::retry_after(*seconds),
        Fault::Error(code, description) => Refusal::new(*code, *description),
        Fault::BlackHole => pending().await,
        Fault::Hang => {
            healed(api, healings).await;
            hang_up()
        }
        _ => hang_up(),
    }
}

/// `before` is counted as the fault strikes, since a test may heal it the instant after.
async fn healed(api: &Api, before: u64) {
    api.until(|world| (world.faults.healings != before).then_some(())).await;
}

/// Closes the connection without a byte of reply. A handler has no other way to do that than
/// to unwind the connection's task; unlike `panic!`, this prints nothing.
fn hang_up() -> ! {
    std::panic::resume_unwind(Box::new(Outcome::Unanswered))
}

fn check_token(token: &str) -> Reply<()> {
    match token.split_once(':') {
        _ if token == TOKEN => Ok(()),
        Some((id, _)) if id.parse::<u64>().is_ok() => Err(Refusal::new(401, "Unauthorized")),
        _ => Err(Refusal::new(401, "Unauthorized: invalid token specified")),
    }
}

fn respond(reply: Reply) -> Response {
    match reply {
        Ok(result) => {
            let mut body = json!({ "ok": true });
            body["result"] = result;
            Json(body).into_response()
        }
        Err(refusal) => {
            let status = StatusCode::from_u16(refusal.code).expect("an HTTP status");
            (status, Json(refusal.to_json())).into_response()
        }
    }
}
