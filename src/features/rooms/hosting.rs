//! What a room's host can do.

use std::time::Duration;

use super::{
    Member, NO_SUCH_ROOM, Room, RoomVerb, file, game_of, handing_over, helping, results, seats,
    teams,
};
use crate::game::{Control, DealtHands, Event, Format, HandSource, MOST_ENTRANTS, Mode, Setup};
use crate::host::{
    Announcement, Asker, Audience, Games, Job, Served, Venue, admit_to_room, at_most, held_hands,
    refuse,
};
use crate::ids::{Place, Player};
use crate::store::{Hands, Result};
use crate::text::{Notice, typed_name};

/// A room's game may end by its clock, so its marks are paid for at its start.
const BYTES_OF_A_MARK: usize = 256;
const EXTENSION: Duration = Duration::from_secs(30);

pub fn serve(job: &mut Job, asker: &Asker, verb: RoomVerb) -> Served {
    let is_done = job.here(|games| {
        if !seats::seated(games, asker.player.id)?.record.is_host(asker.player.id) {
            return refuse("host-only");
        }
        admit_to_room(games, &mut asker.player.clone())?;
        let is_contest = room_of(games.venue)?.record.contest.is_some();
        match verb {
            RoomVerb::AllowHints { .. }
            | RoomVerb::Extend { .. }
            | RoomVerb::ShareDevice { .. }
                if is_contest =>
            {
                return refuse("room-contest-rules");
            }
            // The cards would be hidden, but not forgotten.
            RoomVerb::Pause
                if is_contest && games.here().is_some_and(|game| !game.round.face_down) =>
            {
                return refuse("room-contest-rules");
            }
            RoomVerb::Start => return start(games),
            RoomVerb::DrawTeams { count } => teams::draw(games, count)?,
            RoomVerb::PutInTeam { seat, team } => teams::put(games, seat, team)?,
            RoomVerb::ShareDevice { seat, ref with } => teams::share_device(games, seat, with)?,
            RoomVerb::Answer { .. }
            | RoomVerb::Skip { .. }
            | RoomVerb::AnotherWay { .. }
            | RoomVerb::Hint { .. } => {
                return refuse("stale");
            }
            RoomVerb::AllowHints { on } => room_of(games.venue)?.record.hints = on,
            RoomVerb::Extend { hand } => control(games, Control::Extend(hand, EXTENSION))?,
            RoomVerb::WhoIsStuck => helping::still_at_it(games)?,
            RoomVerb::Pause => control(games, Control::Hold)?,
            RoomVerb::Next { hand }
                if games.here().is_some_and(|game| game.round.number != hand) =>
            {
                return refuse("stale");
            }
            RoomVerb::Next { .. } => control(games, Control::TurnOver)?,
            RoomVerb::EndHand { hand } => control(games, Control::Close(hand))?,
            RoomVerb::Finish => control(games, Control::Finish)?,
            RoomVerb::Lock { on } => room_of(games.venue)?.record.locked = on,
            RoomVerb::Rename { seat, ref name } => seats::rename(games, seat, &typed_name(name)),
            RoomVerb::Remove { seat } => seats::remove(games, seat),
            RoomVerb::LetBackIn { seat } => seats::let_back_in(games, seat),
            RoomVerb::HandOver { seat, to } => return handing_over::hand_over(games, seat, to),
            RoomVerb::Csv { game, kind } => file::send(games, game, kind)?,
        }
        Ok(true)
    })?;
    if is_done { Ok(()) } else { job.go_on(asker, |job, asker| serve(job, asker, verb)) }
}

fn room_of(venue: &mut Venue) -> Served<&mut Room> {
    Ok(venue.parts.get_mut().ok_or(NO_SUCH_ROOM)?)
}

/// Says whether the game has begun. If not, the last is still being put away.
fn start(games: &mut Games) -> Served<bool> {
    if games.here().is_some() {
        return refuse("stale");
    }
    let room = games.venue.parts.get_mut::<Room>().ok_or(NO_SUCH_ROOM)?;
    let last = game_of(&games.venue.games);
    let is_there =
        |one: &&Member| room.plays(one.player) && room.presence.here.contains(&one.player);
    let named = |one: &Member| Player { id: one.player, name: one.name.clone() };
    let players = Vec::from_iter(room.members().filter(is_there).map(named));
    let format = room.record.options().format;
    match format {
        _ if room.record.contest.is_some() && last.is_some() => {
            return refuse("room-contest-rules");
        }
        _ if players.is_empty() => return refuse("room-is-empty"),
        Format::Knockout if players.len() < 2 => return refuse("room-needs-two"),
        Format::Knockout => at_most(MOST_ENTRANTS, players.len(), "room-field-full")?,
        _ => {}
    }
    room.record.awaits_players = false;
    if !results::put_away(games.txn, room, last, games.now)? {
        room.published.skips_view = true;
        return Ok(false);
    }
    let listed =
        room.record.listed.as_ref().map(|Hands(listed)| HandSource::of(listed, &mut rand::rng()));
    let (options, held) =
        (room.record.options(), held_hands(games.txn, games.venue.id, games.now)?);
    let source = listed.unwrap_or_else(|| match format {
        Format::Rush => {
            HandSource::Fixed(HandSource::lay_out_unseen(&options, held, &mut rand::rng()))
        }
        _ => HandSource::Rising(DealtHands::having_seen(held)),
    });
    let bytes = BYTES_OF_A_MARK * players.len();
    games.out.then(move |job| {
        job.prepay(bytes);
        Ok(())
    });
    games.start(Setup { mode: Mode::Room, options, source }, Player::nobody())?;
    let gathering = games.venue.playing_mut().find(|game| game.is_gathering());
    if gathering.map(|game| game.enter_field(&players)).is_some() {
        control(games, Control::TurnOver)?;
    }
    Ok(true)
}

fn control(games: &mut Games, control: Control) -> Served {
    let (game, room) = (games.here().ok_or(Notice::new("stale"))?.id, room_of(games.venue)?);
    (room.runs_empty, room.record.awaits_players) = (true, false);
    Ok(games.play(game, Event::Control(control))?)
}

pub fn close(games: &mut Games) -> Result<()> {
    // A class's or a contest's game that was never finished counts as far as it came.
    let counts = games.venue.parts.get::<Room>().is_some_and(|room| room.record.queue().is_some());
    if let Some(game) = games.here().filter(|_| counts) {
        games.play(game.id, Event::Abandon)?;
    }
    if let Some(room) = games.venue.parts.take::<Room>() {
        room.delete(games.txn)?;
        let everyone = Audience::Place(Place::Room(room.record.code));
        games.out.tell(everyone, Announcement::TurnAway(Notice::new("room-expired")));
    }
    games.venue.discard(|_| true);
    Ok(())
}
