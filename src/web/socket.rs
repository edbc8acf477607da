//! One connection: its greeting, its frames in and out, and its end.

#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::future::pending;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use reqwest::Url;
use tokio::time::{Instant, interval_at, timeout};

use super::hub::Visitor;
use super::limits::{LARGEST_FRAME, Limits};
use super::outbound::{self, Frame, Queue};
use super::protocol::{FromPage, Refusal};
use super::requests::Client;
use super::turns::{Lane, timed};
use super::{Table, assets, present, session};
use crate::host::Standing;
use crate::language::Language;
use crate::text::Words;

/// How long a client has to say hello, and to take a frame.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that answers no ping by the next one is dead. Proxies close one that is idle.
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// Frames that are read and thrown away, while a client learns that its socket is closed.
const MOST_IGNORED: usize = 2000;
const PER_GREETING: Duration = Duration::from_micros(500);

pub async fn serve(table: Arc<Table>, mut socket: WebSocket, address: IpAddr, page: Url) {
    let mut language = Language::default();
    let greeting = greet(Arc::clone(&table), &mut socket, address, page, &mut language);
    // Boxed, so that a socket does not keep the room that signing in took.
    let Some(greeted) = Box::pin(table.limits.while_unnamed(address, greeting)).await else {
        return;
    };
    let refusal = match greeted {
        Ok((client, queue)) => {
            let is_member = |player| table.hub.is_member(player);
            let permit = table.limits.sockets.admit(address, client.player, is_member);
            let exchange = exchange(&client, &mut socket, queue);
            permit
                .withdrawn
                .run_until_cancelled(exchange)
                .await
                .is_none()
                .then_some(Refusal::TooMany)
        }
        Err(refusal) => Some(refusal),
    };
    let goodbye = async {
        if let Some(refusal) = refusal {
            let frame = Frame::from(&present::refused(Words::new(language, false), refusal));
            socket.send(Message::Text(frame.text)).await?;
        }
        socket.close().await?;
        // Frames left unread would reset the connection, and the client could lose the refusal.
        (&mut socket).take(MOST_IGNORED).count().await;
        Ok::<_, axum::Error>(())
    };
    _ = Box::pin(table.limits.while_unnamed(address, timeout(PATIENCE, goodbye))).await;
}

async fn greet(
    table: Arc<Table>,
    socket: &mut WebSocket,
    address: IpAddr,
    page: Url,
    language: &mut Language,
) -> Result<(Client, Queue), Refusal> {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else {
        return Err(Refusal::Malformed);
    };
    let Ok(FromPage::Hello { token, version, language: tag }) = read(&hello) else {
        return Err(Refusal::Malformed);
    };
    let own_language = Language::nearest(&tag);
    *language = own_language;
    if version != *assets::VERSION {
        return Err(Refusal::Version);
    }
    let turn = table.limits.turns.take(address, Lane::Greetings, &token).await;
    turn.charge(PER_GREETING);
    // A store that has stopped has not said that the session is unknown.
    let signed_in = session::sign_in(&table.host, table.bot_key.as_ref(), &token)
        .await
        .or(Err(Refusal::TooMany))?;
    let session::SignedIn { player, is_pupil, language: chosen, ends } =
        signed_in.ok_or(Refusal::Session)?;
    *language = chosen.unwrap_or(own_language);

    let standing = table.host.standing(player.id).await.or(Err(Refusal::TooMany))?;
    if standing == Standing::NewMember {
        table.limits.allowances.note_new_member(address, player.id);
    }
    let is_member = standing != Standing::Stranger;
    let visitor = Visitor {
        name: player.name,
        is_pupil,
        may_report: table.host.has_operators(),
        language: *language,
        address,
        is_member,
        page: page.into(),
        sign_in_ends: ends,
    };
    let (outbound, queue) = outbound::channel();
    outbound.send(&Frame::from(&present::welcome(player.id, &visitor)));
    if let Some(oldest) = table.hub.connect(player.id, visitor, &outbound) {
        oldest
            .send(&Frame::from(&present::refused(Words::new(*language, false), Refusal::TooMany)));
    }
    Ok((Client { table, player: player.id, address, own_language, outbound }, queue))
}

fn read(text: &str) -> Result<FromPage, Refusal> {
    let frame = serde_json::from_str::<FromPage>(text).ok();
    frame.filter(|it| text.len() <= LARGEST_FRAME || it.may_be_long()).ok_or(Refusal::Malformed)
}

/// Ends with the connection, or with the frame that closes it.
async fn exchange(client: &Client, socket: &mut WebSocket, queue: Queue) {
    let ((sink, stream), is_silent) = (socket.split(), AtomicBool::new(false));
    // Side by side, since a request that has its turn must not wait for a client that does not read.
    let receiving = async {
        let refusal = receive(client, stream, &is_silent).await?;
        let language = client.table.hub.visitor(client.player)?.language;
        client.outbound.send(&Frame::from(&present::refused(Words::new(language, false), refusal)));
        pending::<Option<()>>().await
    };
    tokio::select! {
        biased;
        _ = send(client, sink, queue, &is_silent) => {}
        _ = receiving => {}
    }
}

async fn send(
    client: &Client,
    mut sink: SplitSink<&mut WebSocket, Message>,
    mut queue: Queue,
    is_silent: &AtomicBool,
) -> Option<Infallible> {
    // Sockets that come together, as a class's do, would else be pinged together for ever.
    let first_ping = Instant::now() + rand::random_range(PING_INTERVAL..PING_INTERVAL * 2);
    let mut pings = interval_at(first_ping, PING_INTERVAL);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            frame = queue.next() => {
                let Frame { text, is_last } = frame?;
                client.charge_for_sending(text.len());
                timeout(PATIENCE, sink.feed(Message::Text(text))).await.ok()?.ok()?;
                if is_last || queue.is_empty() {
                    Box::pin(client.table.limits.turn_to_write()).await;
                    timeout(PATIENCE, sink.flush()).await.ok()?.ok().filter(|()| !is_last)?;
                }
            }
            _ = pings.tick() => {
                if is_silent.swap(true, Ordering::Relaxed) {
                    return None;
                }
                timeout(PATIENCE, sink.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
            }
        }
    }
}

/// Ends with the connection, or with the reason for which it is to be closed.
async fn receive(
    client: &Client,
    mut stream: SplitStream<&mut WebSocket>,
    is_silent: &AtomicBool,
) -> Option<Refusal> {
    let frames = Limits::frames();
    loop {
        let message = stream.next().await?;
        is_silent.store(false, Ordering::Relaxed);
        let (frame, reading) = match message {
            _ if frames.check().is_err() => return Some(Refusal::TooMany),
            Ok(Message::Text(text)) => timed(|| read(&text)),
            Ok(Message::Ping(_) | Message::Pong(_)) => {
                Box::pin(client.turn_for_a_frame()).await;
                continue;
            }
            Ok(Message::Close(_)) => return None,
            Ok(Message::Binary(_)) | Err(_) => return Some(Refusal::Malformed),
        };
        if let Err(refusal) = Box::pin(async { client.handle(frame?, reading).await }).await {
            return Some(refusal);
        }
    }
}
