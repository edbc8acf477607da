//! `/room`: making a room from a chat, and the way into it.

use std::time::Duration;

use super::room::Room;
use crate::game::{ChatKind, Mode};
use crate::host::announcement::Notice;
use crate::host::features::Page;
use crate::host::features::play::may_deal;
use crate::host::games::Games;
use crate::host::replies::Replies;
use crate::ids::{Place, Player, RoomCode, VenueId};
use crate::store::{Result, RoomRecord, Txn};

const OFFERED_AGAIN: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug)]
pub enum RoomPage {
    Invitation(RoomCode),
    /// In private, for one who has followed a group's invitation.
    Entrance(RoomCode),
}

/// The room takes the chat's settings. One that nobody has started yet is offered again.
pub fn invite(games: &mut Games, maker: Player, chat: ChatKind, admin: bool) -> Result<()> {
    let Games { venue, txn, out, shared, now, .. } = games;
    if !shared.has_table {
        out.notify(Notice::new("no-table"));
        return Ok(());
    }
    if !may_deal(out, &venue.settings.chosen, chat, admin) {
        return Ok(());
    }
    let options = Mode::Room.options(&venue.settings.chosen, None, shared.standard);
    let mut record = RoomRecord::new(RoomCode::random(), maker.id, options, *now);
    if let (Place::Chat(place), true) = (out.place, venue.id.is_group()) {
        record.group = Some(place);
        venue.state.language.get_or_insert(out.speaker.unwrap_or_default());
    }
    let last = venue.state.room.map(|code| txn.get::<RoomRecord>(code)).transpose()?.flatten();
    let last = last.filter(|last| (last.group, last.options()) == (record.group, options));
    if let Some(last) = last.filter(|last| !last.locked && now.since(last.active) < OFFERED_AGAIN)
        && txn.games_in(VenueId::Room(last.code))?.is_empty()
    {
        out.post(Page::Rooms(RoomPage::Invitation(last.code)));
        return Ok(());
    }

    while txn.get::<RoomRecord>(record.code)?.is_some() {
        record.code = RoomCode::random();
    }
    venue.state.room = Some(record.code);
    out.post(Page::Rooms(RoomPage::Invitation(record.code)));
    out.then(move |job| {
        job.enter(VenueId::Room(record.code), |games| {
            let mut room = Room::new(record);
            if !maker.id.is_channel() {
                room.admit(&maker);
            }
            games.venue.room = Some(Box::new(room));
            Ok(())
        })
    });
    Ok(())
}

pub fn link(txn: &Txn, out: &mut Replies, code: RoomCode) -> Result<()> {
    match txn.get::<RoomRecord>(code)? {
        _ if out.place.venue().is_group() => out.notify(Notice::PRIVATE_ONLY),
        Some(_) => out.post(Page::Rooms(RoomPage::Entrance(code))),
        None => out.notify(Notice::new("no-such-room")),
    }
    Ok(())
}
