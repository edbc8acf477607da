//! Rooms: a live game for many at the table, with a lobby before it and a podium after.
//!
//! The game is an ordinary one, on a room's rules. The room adds who is in it and who runs it.

mod attendance;
mod extra_time;
mod file;
mod handing_over;
mod helping;
mod hosting;
mod making;
mod publishing;
mod records;
mod results;
mod room;
mod seats;
mod standings;
mod teams;
mod views;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use handing_over::take_seat;
pub use hosting::close;
pub use making::{SECONDS, make_for_contest};
pub use publishing::follow_holds;
pub use records::{Member, MemberSolve, RoomClass, RoomContest, RoomRecord};
pub use room::Room;
pub use seats::{SEAT_KEPT, check_seats, contest_rooms_of, unseat};
pub use standings::standings;

use crate::game::{Game, Move, Outcome};
use crate::host::{
    Action, ChatCommand, ClosedHand, Feature, Games, Handler, Job, Offered, Parts, SeatChange,
    Serve, Stores, Told, Venue, command, in_venue, or_none, parse, read,
};
use crate::ids::{ChatId, GameId, PlayerId, RoomCode, VenueId};
use crate::store::{DueRecord, Item, Kind, PlayerRecord, Record, Result, StoredGame, Txn};
use crate::text::{FileKind, Links, Notice};
use crate::time::Moment;
use making::RoomSettings;
use records::{EarlierSolves, Sharer, Team};

const NO_SUCH_ROOM: Notice = Notice::new("no-such-room");

pub struct Rooms;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum RoomRequest {
    /// It makes a room, whose host then joins it. A guest who is to play gives a name.
    MakeRoom { settings: RoomSettings, name: Option<String>, class: Option<RoomClass> },
    /// Takes a seat, or comes back to one, as after every new `welcome`. A socket is in one room at
    /// a time. A guest who gives no name goes by their own.
    Join {
        #[serde(deserialize_with = "or_none")]
        code: RoomCode,
        name: Option<String>,
    },
    Room {
        #[serde(deserialize_with = "or_none")]
        code: RoomCode,
        request: RoomVerb,
    },
    /// Makes the player the host of the room whose `host_key` this is.
    TakeRoom {
        #[serde(deserialize_with = "or_none")]
        code: RoomCode,
        #[serde(deserialize_with = "or_none")]
        key: RoomCode,
    },
    /// `/room`.
    #[serde(skip)]
    Invite,
    /// In private, for one who has followed a group's invitation.
    #[serde(skip)]
    Entrance(RoomCode),
}

/// All but the first four are a host's.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomVerb {
    Answer {
        game: GameId,
        hand: u32,
        sum: String,
    },
    /// In a rush.
    Skip {
        game: GameId,
        hand: u32,
    },
    /// From one who has solved the open hand.
    AnotherWay {
        game: GameId,
        hand: u32,
        sum: String,
    },
    /// Answered by `RoomHint`.
    Hint {
        game: GameId,
        hand: u32,
    },
    AllowHints {
        on: bool,
    },
    /// Half a minute more for this hand.
    Extend {
        hand: u32,
    },
    /// Answered by `StillAtIt`.
    WhoIsStuck,
    /// From the lobby, or after the end as a rematch with the same people.
    Start,
    /// Hides the cards and stops the clock; between hands, stops the room moving on by itself.
    Pause,
    /// Turns this hand over: the one that is paused, or the next.
    Next {
        hand: u32,
    },
    EndHand {
        hand: u32,
    },
    /// Ends the game early, and shows the podium.
    Finish,
    Lock {
        on: bool,
    },
    Rename {
        seat: u32,
        name: String,
    },
    Remove {
        seat: u32,
    },
    LetBackIn {
        seat: u32,
    },
    /// The member at `to` is the one who was at `seat` and is away, and takes that name and score.
    HandOver {
        seat: u32,
        to: u32,
    },
    /// At random. With a `count` of 0 there are none.
    DrawTeams {
        count: u8,
    },
    PutInTeam {
        seat: u32,
        team: Option<Team>,
    },
    /// Names all who play at that member's device with them.
    ShareDevice {
        seat: u32,
        with: Vec<Sharer>,
    },
    /// Of one of the room's `earlier` games, or else of the last. Answered by `File`.
    Csv {
        game: Option<u32>,
        #[serde(default)]
        kind: FileKind,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    NoteAttendance {
        room: RoomCode,
    },
    /// The item's number is the points.
    AddPoints {
        group: ChatId,
        at: Moment,
    },
    /// It is the game's.
    DeleteEarlierSolves {
        room: RoomCode,
    },
    DeleteSeat {
        room: RoomCode,
        earlier_games: Vec<u32>,
    },
}

impl Feature for Rooms {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("room", Offered::WithTable, |_| RoomRequest::Invite.into())]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        (fields == ["room"]).then(|| RoomRequest::Invite.into())
    }

    fn link(&self, fields: &[&str], _: &Links) -> Option<Action> {
        let ["r", code] = fields else { return None };
        Some(
            code.parse()
                .map_or(Action::Misuse(NO_SUCH_ROOM), |code| RoomRequest::Entrance(code).into()),
        )
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<RoomRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        use {seats::RosterChange, views::*};
        types
            .request::<RoomRequest>()
            .view::<RoomView>()
            .view::<SeatView>()
            .view::<Progress>()
            .view::<helping::RoomHint>()
            .view::<helping::StillAtIt>()
            .view::<RosterChange>();
    }

    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<EarlierSolves>(), Kind::of::<Member>(), Kind::of::<RoomRecord>()]
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        txn.index_anew::<RoomRecord>()
    }

    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        due.of::<RoomRecord>(job.txn)?
            .map_or(Ok(()), |room| job.enter(VenueId::Room(room.code), close))
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, number): Item) -> Result<()> {
        let txn = &mut *job.txn;
        match Task::deserialize(task) {
            Ok(Task::NoteAttendance { room }) => attendance::note(job, room, player),
            Ok(Task::AddPoints { group, at }) if txn.get::<PlayerRecord>(player)?.is_some() => {
                txn.add_group_points(group, player, number as u32, at)
            }
            Ok(Task::DeleteEarlierSolves { room }) => {
                txn.delete::<EarlierSolves>((room, number as u32, player))
            }
            Ok(Task::DeleteSeat { room, earlier_games }) => {
                earlier_games
                    .into_iter()
                    .try_for_each(|game| txn.delete::<EarlierSolves>((room, game, player)))?;
                txn.delete::<Member>((room, player))
            }
            _ => Ok(()),
        }
    }

    fn venue_loaded(&self, txn: &Txn, venue: &mut Venue, now: Moment) -> Result<()> {
        let VenueId::Room(code) = venue.id else { return Ok(()) };
        Room::load(txn, code, now)?.into_iter().for_each(|room| venue.parts.set(room));
        Ok(())
    }

    fn venue_used(&self, games: &mut Games) -> Result<()> {
        publishing::publish(games)
    }

    fn hand_solved(&self, _: &mut Txn, hand: &ClosedHand, parts: &mut Parts) -> Result<()> {
        parts.get_mut().into_iter().for_each(|room| {
            results::solved(room, hand.game.id, hand.closing.number, hand.outcome)
        });
        Ok(())
    }

    fn hand_closed(&self, told: &mut Told, outcome: &Outcome) -> Result<()> {
        attendance::take(told.txn, told.parts);
        results::hand_closed(told, outcome);
        Ok(())
    }

    fn game_ended(&self, told: &mut Told, aloud: bool) -> Result<()> {
        results::close_rush(told);
        if aloud { results::game_ended(told) } else { Ok(()) }
    }

    fn seat_changed(&self, games: &mut Games, player: PlayerId, change: SeatChange) -> Result<()> {
        match change {
            SeatChange::Left => seats::leave(games, player),
            SeatChange::IsOutsider => seats::found_outsider(games, player),
        }
        Ok(())
    }

    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        let rooms = job.txn.all::<RoomRecord>(&RoomRecord::keys())?;
        rooms.iter().filter(|room| room.group.is_some_and(|group| group.chat == from)).try_for_each(
            |room| {
                job.enter(VenueId::Room(room.code), |games| {
                    let room = games.venue.parts.get_mut::<Room>();
                    room.and_then(|room| room.record.group.as_mut())
                        .into_iter()
                        .for_each(|group| group.chat = to);
                    Ok(())
                })
            },
        )
    }

    fn player_leaves(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        let rooms = job.txn.rooms_of(player)?;
        rooms.into_iter().try_for_each(|room| {
            job.enter(VenueId::Room(room), |games| seats::forget(games, player))
        })
    }

    fn has_member(&self, txn: &Txn, player: PlayerId) -> Result<bool> {
        Ok(!txn.rooms_of(player)?.is_empty())
    }
}

impl Serve for RoomRequest {
    fn handler(self) -> Handler {
        match self {
            Self::MakeRoom { settings, name, class } => {
                command(move |job, asker| making::make(job, asker, settings, name, class))
                    .storing()
                    .limited("rooms", 1, 10)
                    .with(|terms| terms.takes_a_list = true)
            }
            Self::Join { code, name } => {
                in_venue(move |games, asker| seats::join(games, &asker.player, name)).with(
                    |terms| {
                        (terms.room, terms.follows, terms.is_repeatable) = (Some(code), true, true);
                        (terms.stores, terms.wrong_code) = (Stores::Entry, Some(NO_SUCH_ROOM.key));
                    },
                )
            }
            Self::Room { code, request } => match request {
                RoomVerb::Answer { game, hand, sum } => in_venue(move |games, asker| {
                    seats::make_move(games, asker.player.id, game, hand, Move::Answer(sum))
                })
                .with(|terms| terms.is_repeatable = true),
                RoomVerb::Skip { game, hand } => in_venue(move |games, asker| {
                    seats::make_move(games, asker.player.id, game, hand, Move::Skip)
                })
                .with(|terms| terms.is_repeatable = true),
                RoomVerb::AnotherWay { game, hand, sum } => in_venue(move |games, asker| {
                    helping::another_way(games, asker.player.id, game, hand, &sum)
                }),
                RoomVerb::Hint { game, hand } => {
                    in_venue(move |games, asker| helping::hint(games, asker, game, hand))
                }
                RoomVerb::WhoIsStuck => command(|job, asker| hosting::serve(job, asker, request))
                    .with(|terms| terms.is_repeatable = true),
                RoomVerb::Csv { .. } => {
                    command(|job, asker| hosting::serve(job, asker, request)).file()
                }
                RoomVerb::Start => {
                    command(|job, asker| hosting::serve(job, asker, request)).storing()
                }
                _ => command(|job, asker| hosting::serve(job, asker, request)),
            }
            .with(|terms| terms.room = Some(code)),
            Self::TakeRoom { code, key } => {
                in_venue(move |games, asker| handing_over::take_room(games, &asker.player, key))
                    .with(|terms| {
                        (terms.room, terms.stores) = (Some(code), Stores::Entry);
                        terms.wrong_code = Some(NO_SUCH_ROOM.key);
                    })
            }
            Self::Invite => in_venue(making::invite).dealing(),
            Self::Entrance(code) => read(move |look| {
                look.txn.get::<RoomRecord>(code)?.ok_or(NO_SUCH_ROOM)?;
                Ok(making::invitation(code, true))
            })
            .in_private(),
        }
    }
}

/// The room's one game: under way, or finished.
pub fn game_of(games: &[StoredGame]) -> Option<&Game> {
    games.first().map(|stored| &stored.game)
}
