//! Rooms: a live game for many at the table, with a lobby before it and a podium after.
//!
//! The game is an ordinary one, on a room's rules. The room adds who is in it and who runs it.

mod class;
mod invite;
mod results;
mod room;
mod seats;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub use class::{follow_class, note_attendance};
pub use invite::{RoomPage, invite, link};
pub use results::{RoomResults, game_ended, hand_closed, solved};
pub use room::Room;
pub use seats::{MemberView, forget, found_outsider, keep_present};
pub use view::{Progress, Reveal, RoomView, SeatView, Stage, publish};

use super::{classes, groups};
use crate::game::{Control, DealtHands, Event, Game, HandSource, Mode, Move, Options, Setup};
use crate::host::announcement::{Announcement, Notice};
use crate::host::games::Games;
use crate::host::job::Job;
use crate::host::replies::Audience;
use crate::ids::{ChatId, GameId, Place, Player, VenueId};
use crate::store::{Result, RoomClass, RoomRecord, StoredGame};
use crate::time::Moment;

/// A room in which nobody has joined and no hand has closed for this long is deleted.
const ABANDONED: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Clone, Debug, PartialEq)]
pub enum RoomRequest {
    /// Makes the room of this code, and joins it.
    Make {
        options: Options,
        host_plays: bool,
        class: Option<RoomClass>,
    },
    Join,
    /// The player's last screen has gone.
    Leave,
    Answer {
        game: GameId,
        round: u32,
        sum: String,
    },
    Host(HostRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    Start,
    Control(Control),
    Lock(bool),
    Rename {
        seat: u32,
        name: Arc<str>,
    },
    Remove {
        seat: u32,
    },
    LetBackIn {
        seat: u32,
    },
    /// Of an earlier game, or of the last.
    Results(Option<u32>),
}

#[derive(Debug)]
pub enum RoomEvent {
    /// From now on, the player's screens get what the whole room is told.
    Joined(Box<RoomView>),
    View(Box<RoomView>),
    Seat(SeatView),
    Progress(Progress),
    NameWanted,
    Left(LeftRoom),
    /// These four are for the host.
    Roster(Vec<MemberView>),
    Member(MemberView),
    MemberRemoved(u32),
    Results(Box<RoomResults>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LeftRoom {
    NoSuchRoom,
    Locked,
    /// It is a class's, and they are not in that class.
    ClassOnly,
    Full,
    Removed,
    Expired,
}

pub fn serve(games: &mut Games, player: Player, request: RoomRequest) -> Result<()> {
    let is_seated = |room: &Room| room.member(player.id).is_some_and(|member| !member.removed);
    let (VenueId::Room(code), room) = (games.venue.id, games.venue.room.as_deref()) else {
        return Ok(());
    };
    let Some(as_member) = class::admit(games.txn, room, &player, &request)? else {
        games.out.announce(Announcement::Room(RoomEvent::Left(LeftRoom::ClassOnly)));
        return Ok(());
    };
    if let Some(group) = room.and_then(|room| room.record.group)
        && request != RoomRequest::Leave
        && groups::is_shut_out(games.txn, group.chat, player.id)?
    {
        seats::leave(games, player.id);
        games.out.announce(Announcement::Room(RoomEvent::Left(LeftRoom::Removed)));
        return Ok(());
    }
    if matches!(request, RoomRequest::Make { .. } | RoomRequest::Join) && !player.name.is_empty() {
        // Else their record would begin with the name of their seat, which the host can change.
        games.txn.enrol(&player)?;
        // The name that a guest gives here is the one that they go by from now on.
        if player.id.is_guest() {
            games.txn.rename(&player)?;
        }
    }
    match (request, room) {
        (RoomRequest::Make { options, host_plays, class }, None) => {
            let mut record = RoomRecord::new(code, player.id, options, games.now);
            (record.host_plays, record.class) = (host_plays, class);
            if let Some(class) = class {
                classes::set_room(games.txn, class.id, code)?;
            }
            games.venue.room = Some(Box::new(Room::new(record)));
            seats::join(games, &player)?;
        }
        (RoomRequest::Join, Some(_)) => {
            class::find_host(games, Some(player.id))?;
            seats::join(games, &as_member)?;
        }
        (RoomRequest::Leave, _) => seats::leave(games, player.id),
        (RoomRequest::Answer { game, round, sum }, Some(room))
            if is_seated(room) && room.plays(player.id) =>
        {
            return answer(games, &player, game, round, sum);
        }
        (RoomRequest::Host(request), Some(room)) if room.record.host == player.id => {
            return run(games, request);
        }
        (RoomRequest::Host(_), Some(room)) if is_seated(room) => {
            games.out.notify(Notice::new("host-only"))
        }
        (RoomRequest::Answer { .. }, Some(room)) if is_seated(room) => {
            games.out.notify(Notice::new("host-does-not-play"))
        }
        _ => games.out.announce(Announcement::Room(RoomEvent::Left(LeftRoom::NoSuchRoom))),
    }
    Ok(())
}

/// Deletes the room if it was abandoned.
pub fn expire(job: &mut Job, room: RoomRecord, now: Moment) -> Result<()> {
    if job.txn.has_expired(room.active, ABANDONED, now)? {
        job.enter(VenueId::Room(room.code), close)?;
    }
    Ok(())
}

/// Has a group's rooms send their points and results to the supergroup that it has become.
pub fn follow_group(job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
    let is_its = |room: &RoomRecord| room.group.is_some_and(|group| group.chat == from);
    job.txn.rooms()?.into_iter().filter(is_its).try_for_each(|record| {
        job.enter(VenueId::Room(record.code), |games| {
            if let Some(group) =
                games.venue.room.as_mut().and_then(|room| room.record.group.as_mut())
            {
                group.chat = to;
            }
            Ok(())
        })
    })
}

/// The room's one game: under way, or finished.
fn game_of(games: &[StoredGame]) -> Option<&Game> {
    games.first().map(|stored| &stored.game)
}

fn answer(games: &mut Games, player: &Player, game: GameId, round: u32, sum: String) -> Result<()> {
    let member = games.venue.room.as_ref().and_then(|room| room.member(player.id));
    let (Some(member), Some(open)) = (member, games.here().filter(|here| here.id == game)) else {
        games.out.notify(Notice::new("stale"));
        return Ok(());
    };
    let (from, hand) =
        (Player { id: player.id, name: Arc::clone(&member.name) }, open.round.number);
    games.play(game, Event::Direct { from, round, action: Move::Answer(sum) })?;

    let (Some(room), game) = (&mut games.venue.room, game_of(&games.venue.games)) else {
        return Ok(());
    };
    let was_waiting = room.waiting.contains(&player.id) || !room.present.contains(&player.id);
    room.set_present(player.id, true, game);
    let is_still_open = game.is_some_and(|game| game.ended.is_none() && game.round.number == hand);
    if is_still_open && was_waiting != room.waiting.contains(&player.id) {
        view::tell_seat(games.out, room, game, player.id);
    }
    Ok(())
}

fn run(games: &mut Games, request: HostRequest) -> Result<()> {
    let (playing, now) = (games.here().map(|game| game.id), games.now);
    let Some(room) = &mut games.venue.room else { return Ok(()) };
    if let HostRequest::Start | HostRequest::Control(_) = request {
        (room.runs_empty, room.record.awaits_players) = (true, false);
    }
    match (request, playing) {
        (HostRequest::Start, None) => {
            if !results::put_away(games.txn, room, now)? {
                games.out.later(|games| run(games, HostRequest::Start));
                return Ok(());
            }
            let options = room.record.options();
            let held = class::held_hands(games.txn, room, now)?;
            let source = HandSource::Rising(DealtHands::having_seen(held));
            return games.start(Setup { mode: Mode::Room, options, source }, Player::nobody());
        }
        (HostRequest::Control(control), Some(game)) => {
            return games.play(game, Event::Control(control));
        }
        (HostRequest::Start | HostRequest::Control(_), _) => games.out.notify(Notice::new("stale")),
        (HostRequest::Lock(on), _) => room.record.locked = on,
        (HostRequest::Rename { seat, name }, _) => seats::rename(games, seat, &name),
        (HostRequest::Remove { seat }, _) => seats::remove(games, seat),
        (HostRequest::LetBackIn { seat }, _) => seats::let_back_in(games, seat),
        (HostRequest::Results(number), _) => return results::send(games, number),
    }
    Ok(())
}

fn close(games: &mut Games) -> Result<()> {
    if let Some(room) = games.venue.room.take() {
        // A class's game that was never finished is marked as far as it came.
        if let Some(game) = game_of(&games.venue.games).filter(|game| game.ended.is_none()) {
            class::record(games.txn, &room, game, games.now)?;
        }
        room.delete(games.txn);
        let everyone = Audience::Place(Place::Room(room.record.code));
        games.out.tell(everyone, Announcement::Room(RoomEvent::Left(LeftRoom::Expired)));
    }
    games.venue.discard(|_| true);
    Ok(())
}
