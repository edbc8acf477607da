//! Sends the host's announcements to the sockets that they are for. A screen learns most by
//! watching, so these are a room's views, and the answers to commands.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::time::sleep_until;

use super::Table;
use super::hub::Hub;
use super::protocol::{Line, ToPage};
use crate::host::{Announcement, Deliveries, Delivery};
use crate::ids::{Place, PlayerId, RoomCode};
use crate::text::Notice;

pub async fn run(table: Arc<Table>, mut deliveries: Deliveries) {
    while let Some(batch) = deliveries.recv().await {
        for Delivery { place, announcement, .. } in batch {
            // The panic hook reports it; the other players' announcements must still go out.
            _ = catch_unwind(AssertUnwindSafe(|| deliver(&table, place, announcement)));
        }
    }
}

fn deliver(table: &Arc<Table>, place: Place, announcement: Announcement) -> Option<()> {
    let hub = &table.hub;
    match (place, announcement) {
        (_, Announcement::Answer(reply, answer)) => _ = reply.send(answer),
        (Place::Screen(player), Announcement::Notice(_, notice)) => hub.send(
            player,
            None,
            &ToPage::Notice(Line::new(hub.visitor(player)?.language, &notice)).into(),
        ),
        (Place::Seat(room, player), Announcement::LetIn) => hub.let_in(room, player),
        (Place::Seat(room, player), Announcement::TurnAway(notice)) => {
            turn_away(hub, room, player, &notice)
        }
        (Place::Room(room), Announcement::TurnAway(notice)) => hub
            .players_in(room)
            .into_iter()
            .for_each(|player| turn_away(hub, room, player, &notice)),
        (Place::Seat(room, player), Announcement::View(_, view)) => {
            hub.send(player, Some(room), &view.json()?.into())
        }
        (Place::Room(room), Announcement::View(_, view)) => {
            hub.broadcast(room, &view.json()?.into())
        }
        (Place::Seat(room, player), Announcement::Often(view)) => {
            let frame = view.json()?.into();
            hub.update_held_progress(room, &frame);
            hub.send(player, Some(room), &frame);
        }
        (Place::Room(room), Announcement::Often(view)) => {
            let (due, table) = (hub.hold_progress(room, view.json()?.into())?, Arc::clone(table));
            tokio::spawn(async move {
                sleep_until(due).await;
                table.hub.send_progress(room);
            });
        }
        _ => {}
    }
    Some(())
}

fn turn_away(hub: &Hub, room: RoomCode, player: PlayerId, notice: &Notice) {
    if let Some(visitor) = hub.visitor(player) {
        hub.send(player, Some(room), &ToPage::LeftRoom(Line::new(visitor.language, notice)).into());
        hub.turn_away(room, player);
    }
}
