//! Sends the host's announcements to the sockets that they are for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::task::spawn_blocking;
use tokio::time::sleep_until;

use super::hub::Visitor;
use super::outbound::Frame;
use super::present::{self, Links};
use super::protocol::ToPage;
use super::turns::{Lane, beside_others, timed};
use super::{Table, pace};
use crate::host::features::classes::{ClassPage, NO_SUCH_CODE};
use crate::host::features::rooms::{LeftRoom, RoomEvent};
use crate::host::{Announcement, Deliveries, Delivery, Notice, Page};
use crate::ids::{Place, PlayerId, RoomCode};
use crate::language::Language;
use crate::panics::tripwire;
use crate::text::Words;

pub async fn run(table: Arc<Table>, mut deliveries: Deliveries) {
    while let Some(batch) = deliveries.recv().await {
        for delivery in batch {
            // The panic hook reports it; the other players' announcements must still go out.
            _ = catch_unwind(AssertUnwindSafe(|| deliver(&table, delivery)));
        }
    }
}

fn deliver(
    table: &Arc<Table>,
    Delivery { place, language, announcement, .. }: Delivery,
) -> Option<()> {
    let (player, room) = match (place, &announcement) {
        (Place::Screen(player), _) => (player, None),
        (Place::Seat(room, player), _) => (player, Some(room)),
        (Place::Room(room), Announcement::Room(event)) => return tell_room(table, room, event),
        (Place::Room(_) | Place::Chat(_), _) => return None,
    };
    let mut visitor = table.hub.visitor(player)?;
    if room.is_none() && language != visitor.language {
        change_language(table, player, &mut visitor, language);
    }
    let words = Words::new(visitor.language, false);
    match &announcement {
        Announcement::Notice(_, notice) if *notice == NO_SUCH_CODE => {
            table.limits.note_wrong_code(player, &visitor)
        }
        Announcement::Page(_, page) => {
            if let Page::Classes(page) = &**page
                && let ClassPage::Desk(desk) = &**page
                && desk.is_pupils_browser != visitor.is_pupil
            {
                visitor.is_pupil = desk.is_pupils_browser;
                table.hub.change(player, |visitor| visitor.is_pupil = desk.is_pupils_browser);
                table.hub.send(player, None, &Frame::from(&present::welcome(player, &visitor)));
            }
            if let Page::Classes(page) = &**page
                && let ClassPage::GradebookFile(book) = &**page
            {
                let (name, book) = (book.file_name(), Arc::clone(book));
                return send_file(table, player, &visitor, name, move || {
                    words.gradebook_file(&book)
                });
            }
        }
        _ => {}
    }
    let message = match (announcement, room) {
        (Announcement::Room(event), Some(room)) => {
            return tell_seat(table, room, player, &visitor, event);
        }
        (Announcement::Spreadsheet(sheet), _) => {
            return send_file(table, player, &visitor, sheet.file_name(), move || {
                words.challenge_file(&sheet)
            });
        }
        (mut other, _) => {
            if let Announcement::Hand(_, view)
            | Announcement::Repeat(view)
            | Announcement::Opponent(view) = &mut other
            {
                pace::hold_back(table, player, words, view);
            }
            let links = Links {
                table: table.address.for_sharing(&visitor.page),
                bot: table.bot_link.get(),
            };
            present::announcement(words, player, &links, other)?
        }
    };
    table.hub.send(player, room, &Frame::from(&message));
    Some(())
}

fn change_language(table: &Table, player: PlayerId, visitor: &mut Visitor, language: Language) {
    visitor.language = language;
    table.hub.change(player, |visitor| visitor.language = language);
    table.hub.send(player, None, &Frame::from(&present::welcome(player, visitor)));
}

/// What has no words is one frame for all.
fn tell_room(table: &Arc<Table>, room: RoomCode, event: &RoomEvent) -> Option<()> {
    match event {
        RoomEvent::View(view) => table
            .hub
            .broadcast(room, &Frame::from(&present::room(room, &table.hub.link(room)?, view))),
        RoomEvent::Progress(progress) => {
            let due = table.hub.hold_progress(room, Frame::from(&present::progress(*progress)))?;
            let table = Arc::clone(table);
            tokio::spawn(async move {
                sleep_until(due).await;
                table.hub.send_progress(room);
            });
        }
        RoomEvent::Left(reason) => {
            let visitors = table
                .hub
                .players_in(room)
                .into_iter()
                .filter_map(|id| Some((id, table.hub.visitor(id)?)));
            visitors.for_each(|(player, visitor)| {
                _ = tell_seat(table, room, player, &visitor, RoomEvent::Left(*reason))
            });
        }
        _ => {}
    }
    Some(())
}

fn tell_seat(
    table: &Arc<Table>,
    room: RoomCode,
    player: PlayerId,
    visitor: &Visitor,
    event: RoomEvent,
) -> Option<()> {
    let (hub, words) = (&table.hub, Words::new(visitor.language, false));
    let is_out = matches!(event, RoomEvent::Left(_) | RoomEvent::NameWanted);
    let message = match event {
        RoomEvent::Joined(view) | RoomEvent::View(view) => {
            let link = || format!("{}?room={room}", table.address.for_sharing(&visitor.page));
            present::room(room, &hub.let_in(room, player, link)?, &view)
        }
        RoomEvent::Seat(seat) => present::seat(&seat),
        RoomEvent::Progress(progress) => {
            let message = present::progress(progress);
            hub.update_held_progress(room, &Frame::from(&message));
            message
        }
        RoomEvent::NameWanted => ToPage::NameWanted { code: room.to_string() },
        RoomEvent::Left(reason) => {
            if reason == LeftRoom::NoSuchRoom {
                table.limits.note_wrong_code(player, visitor);
            }
            present::left_room(words, reason)
        }
        RoomEvent::Roster(members) => present::roster(&members, &hub.link(room)?)?,
        RoomEvent::Member(member) => ToPage::Member(present::member(&member)),
        RoomEvent::MemberRemoved(seat) => ToPage::MemberRemoved { seat },
        RoomEvent::Results(results) => {
            let name = match results.number {
                1 => format!("make24-{}-{room}.csv", results.day),
                number => format!("make24-{}-{room}-{number}.csv", results.day),
            };
            return send_file(table, player, visitor, name, move || words.room_file(&results));
        }
    };
    hub.send(player, Some(room), &Frame::from(&message));
    if is_out {
        hub.turn_away(room, player);
    }
    Some(())
}

fn send_file(
    table: &Arc<Table>,
    player: PlayerId,
    visitor: &Visitor,
    name: String,
    write: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
) -> Option<()> {
    let (table, visitor) = (Arc::clone(table), visitor.clone());
    tokio::spawn(async move {
        let words = Words::new(visitor.language, false);
        let lane = Lane::Reads { of_members: visitor.is_member };
        let turn = table.limits.turns.take(visitor.address, lane, player).await;
        let written = spawn_blocking(move || {
            tripwire("writing a file");
            let (bytes, time) = timed(write);
            turn.charge(beside_others(time));
            bytes
        });
        let message = match written.await.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(bytes) => {
                let id = table.files.add((visitor.address, player), name.clone(), bytes);
                ToPage::File { url: format!("{}api/files/{id}", visitor.page), name }
            }
            Err(error) => {
                tracing::error!("cannot write a file for the table: {error}");
                present::notice(words, &Notice::new("file-failed"))
            }
        };
        table.hub.send(player, None, &Frame::from(&message));
    });
    Some(())
}
