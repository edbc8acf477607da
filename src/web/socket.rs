//! One connection: its greeting, its frames in and out, and its end.

#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures::{SinkExt, StreamExt};
use reqwest::Url;
use tokio::time::{Instant, interval_at, timeout};

use super::hub::Visitor;
use super::limits::{LARGEST_FRAME, Limits};
use super::outbound::{self, Frame, Queue};
use super::protocol::{FromPage, Refusal};
use super::requests::Client;
use super::{Table, assets, present, session};
use crate::language::Language;
use crate::text::Words;

/// How long a client has to say hello, and to take a frame.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that answers no ping by the next one is dead. Proxies close one that is idle.
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// Frames that are read and thrown away, while a client learns that its socket is closed.
const MOST_IGNORED: usize = 2000;

pub async fn serve(table: Arc<Table>, mut socket: WebSocket, address: IpAddr, page: Url) {
    let mut language = Language::default();
    // Boxed, so that a socket does not keep the room that signing in took.
    let refusal = match Box::pin(greet(table, &mut socket, address, page, &mut language)).await {
        Ok((client, queue)) => exchange(&client, &mut socket, queue).await,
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
    _ = Box::pin(timeout(PATIENCE, goodbye)).await;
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
    // A store that has stopped has not said that the session is unknown.
    let signed_in = session::sign_in(&table.host, table.bot_key.as_ref(), &token)
        .await
        .or(Err(Refusal::TooMany))?;
    let session::SignedIn { player, language: chosen } = signed_in.ok_or(Refusal::Session)?;
    *language = chosen.unwrap_or(own_language);

    let visitor = Visitor { name: player.name, language: *language, address, page: page.into() };
    let (outbound, queue) = outbound::channel();
    outbound.send(&Frame::from(&present::welcome(player.id, &visitor)));
    if let Some(oldest) = table.hub.connect(player.id, visitor, &outbound) {
        oldest
            .send(&Frame::from(&present::refused(Words::new(*language, false), Refusal::TooMany)));
    }
    Ok((Client { table, player: player.id, own_language, outbound }, queue))
}

fn read(text: &str) -> Result<FromPage, Refusal> {
    let frame = serde_json::from_str::<FromPage>(text).ok();
    frame.filter(|it| text.len() <= LARGEST_FRAME || it.may_be_long()).ok_or(Refusal::Malformed)
}

/// Ends with the connection, or with the reason for which it is to be closed.
async fn exchange(client: &Client, socket: &mut WebSocket, mut queue: Queue) -> Option<Refusal> {
    let frames = Limits::frames();
    // Sockets that come together, as a class's do, would else be pinged together for ever.
    let first_ping = Instant::now() + rand::random_range(PING_INTERVAL..PING_INTERVAL * 2);
    let (mut pings, mut is_silent) = (interval_at(first_ping, PING_INTERVAL), false);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            frame = queue.next() => {
                let Frame { text, is_last } = frame?;
                timeout(PATIENCE, socket.feed(Message::Text(text))).await.ok()?.ok()?;
                if is_last {
                    return None;
                } else if queue.is_empty() {
                    Box::pin(client.table.limits.turn_to_write()).await;
                    timeout(PATIENCE, socket.flush()).await.ok()?.ok()?;
                }
            }
            message = socket.recv() => {
                is_silent = false;
                let request = match message? {
                    _ if frames.check().is_err() => return Some(Refusal::TooMany),
                    Ok(Message::Text(text)) => read(&text),
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                    Ok(Message::Close(_)) => return None,
                    Ok(Message::Binary(_)) | Err(_) => Err(Refusal::Malformed),
                };
                if let Err(refusal) = Box::pin(async { client.handle(request?).await }).await {
                    return Some(refusal);
                }
            }
            _ = pings.tick() => {
                if std::mem::replace(&mut is_silent, true) {
                    return None;
                }
                timeout(PATIENCE, socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
            }
        }
    }
}
