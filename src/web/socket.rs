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

use super::allowance::DAY;
use super::client::Client;
use super::limits::{LARGEST_FRAME, Limits};
use super::outbound::{Frame, Queue};
use super::protocol::{Closing, FromPage};
use super::turns::{Lane, ahead_of_others};
use super::{Table, assets, outbound, session};
use crate::host::Length;
use crate::ids::PlayerId;
use crate::language::Language;
use crate::time::Moment;

/// How long a client has to say hello, and to take a frame.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that answers no ping by the next one is dead. Proxies close one that is idle.
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// Frames that are read and thrown away, while a client learns that its socket is closed.
const MOST_IGNORED: usize = 2000;
const PER_GREETING: Duration = Duration::from_micros(500);
/// About what the system calls for a frame take, and what wording a byte of one does.
const PER_FRAME_OUT: Duration = Duration::from_micros(15);
const PER_BYTE_OUT: Duration = Duration::from_nanos(10);

pub async fn serve(table: Arc<Table>, mut socket: WebSocket, address: IpAddr, page: Url) {
    let mut language = Language::default();
    let greeting = greet(Arc::clone(&table), &mut socket, address, page, &mut language);
    // Boxed, so that a socket does not keep the room that signing in took.
    let Some(greeted) = Box::pin(table.limits.while_unnamed(address, greeting)).await else {
        return;
    };
    let refusal = match greeted {
        Ok((mut client, queue)) => {
            let is_member = |player| table.hub.is_member(player);
            let permit = table.limits.sockets.admit(address, client.player(), is_member);
            let exchange = exchange(&mut client, &mut socket, queue);
            permit
                .withdrawn
                .run_until_cancelled(exchange)
                .await
                .is_none()
                .then_some(Closing::TooMany)
        }
        Err(refusal) => Some(refusal),
    };
    let goodbye = async {
        if let Some(refusal) = refusal {
            socket.send(Message::Text(refusal.frame(language).text)).await?;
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
) -> Result<(Box<Client>, Queue), Closing> {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else {
        return Err(Closing::Malformed);
    };
    let hello = Some(hello).filter(|hello| hello.len() <= LARGEST_FRAME);
    let Some(FromPage::Hello { token, version, language: tag }) =
        hello.and_then(|text| serde_json::from_str(&text).ok())
    else {
        return Err(Closing::Malformed);
    };
    *language = Language::nearest(&tag);
    if version != *assets::VERSION {
        return Err(Closing::Version);
    }
    let turn = table.limits.turns.take(address, Lane::Greetings, &token).await;
    turn.charge(PER_GREETING);
    drop(turn);
    let credential = session::credential(table.bot_key.as_ref(), &token).ok_or(Closing::Session)?;
    let (outbound, queue) = outbound::channel();
    Ok((
        Client::sign_in(table, (address, page), credential, *language, outbound).await?.into(),
        queue,
    ))
}

/// Ends with the connection, or with the frame that closes it.
async fn exchange(client: &mut Client, socket: &mut WebSocket, queue: Queue) {
    let ((sink, stream), is_silent) = (socket.split(), AtomicBool::new(false));
    let (table, payer) = (Arc::clone(&client.table), (client.address, client.player()));
    // Side by side, since a request that has its turn must not wait for a client that does not read.
    let receiving = async {
        let refusal = receive(client, stream, &is_silent).await?;
        client.outbound.send(&refusal.frame(client.language()));
        pending::<Option<()>>().await
    };
    tokio::select! {
        biased;
        _ = send(&table, payer, sink, queue, &is_silent) => {}
        _ = receiving => {}
    }
}

async fn send(
    table: &Table,
    (address, player): (IpAddr, PlayerId),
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
                let time = PER_FRAME_OUT + ahead_of_others(PER_BYTE_OUT * text.len() as u32);
                let lane = Lane::Frames { of_members: table.hub.is_member(player) };
                table.limits.turns.charge(address, lane, player, time);
                timeout(PATIENCE, sink.feed(Message::Text(text))).await.ok()?.ok()?;
                if is_last || queue.is_empty() {
                    Box::pin(table.limits.turn_to_write()).await;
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
    client: &mut Client,
    mut stream: SplitStream<&mut WebSocket>,
    is_silent: &AtomicBool,
) -> Option<Closing> {
    let frames = Limits::frames();
    loop {
        let change = tokio::time::sleep(client.changes_at().since(Moment::now()).min(DAY));
        let message = tokio::select! {
            message = stream.next() => Some(message?),
            () = client.wake.notified() => None,
            () = change => None,
        };
        is_silent.fetch_and(message.is_none(), Ordering::Relaxed);
        // Boxed, so that a socket at rest does not keep the room that these take.
        let handled = match message {
            None => Box::pin(client.refresh()).await,
            _ if frames.check().is_err() => Err(Closing::TooMany),
            Some(Ok(Message::Text(text))) => Box::pin(client.handle(&text)).await,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                Box::pin(client.turn(Length::Short)).await;
                continue;
            }
            Some(Ok(Message::Close(_))) => return None,
            Some(Ok(Message::Binary(_)) | Err(_)) => Err(Closing::Malformed),
        };
        if let Err(refusal) = handled {
            return Some(refusal);
        }
    }
}
