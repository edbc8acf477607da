//! Following up whatever has happened in a room, and telling its players what has changed.

use std::collections::HashSet;
use std::sync::Arc;

use super::room::TIME_TO_RETURN;
use super::views::{
    Progress, Reveal, RoomView, outline, places, progress, reveal, tell_seat_among, view,
};
use super::{Room, attendance, extra_time, game_of};
use crate::game::{Control, Event, Game};
use crate::host::{Announcement, Audience, Games, View, held_hands};
use crate::ids::{GameId, Place, PlayerId};
use crate::puzzle::solve;
use crate::store::Result;
use crate::time::Moment;

/// However large a room is, its players hear of a hand's progress so many times at most.
const PROGRESS_STEPS: usize = 32;

/// What the room was last told.
#[derive(Default)]
pub struct Published {
    /// When its view was sent, and the outline then. A screen runs the clocks on from there.
    view: Option<(Moment, RoomView)>,
    basis: Option<SeatsBasis>,
    progress: Progress,
    timed_out: HashSet<PlayerId>,
    /// Of the hand that closed last: everyone who comes back is shown it, and it takes some reading.
    pub(super) reveal: Option<Arc<Reveal>>,
    /// The different solutions of the open hand.
    pub(super) ways: usize,
    /// This job leaves the last game half put away, which no screen is to see.
    pub(super) skips_view: bool,
}

impl Published {
    /// For a change to the reveal or to many seats, such as a name or a place.
    pub(super) fn outdate(&mut self) {
        self.basis = None;
    }
}

/// What all seats depend on. When it changes, each is sent again.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SeatsBasis {
    hand: Option<(GameId, u32)>,
    ended: bool,
    /// A rush's cards are in the seats, so each showing of it needs them again.
    showing: Option<u8>,
}

pub fn publish(games: &mut Games) -> Result<()> {
    if games.here().is_some_and(Game::is_shared_rush) {
        attendance::take(games.txn, &mut games.venue.parts);
    }
    close_if_all_are_done(games)?;
    wait_for_players(games)?;
    extra_time::follow(games)?;
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    let game = game_of(&games.venue.games);
    let basis = SeatsBasis {
        hand: game.map(|game| (game.id, game.round.number)),
        ended: game.is_some_and(|game| game.ended.is_some()),
        showing: game.filter(|game| game.is_shared_rush()).map(|game| game.round.serial),
    };
    let is_new_hand = room.published.basis.replace(basis) != Some(basis);
    if is_new_hand {
        room.presence
            .here
            .clone()
            .into_iter()
            .for_each(|player| room.set_present(player, true, game));
        room.published.reveal = reveal(games.txn, room, games.now)?;
        room.published.ways = game.map_or(0, |game| solve(game.round.deal.hand()).len());
    }

    let (everyone, progress) =
        (Audience::Place(Place::Room(room.record.code)), progress(room, game));
    let step = progress.present.div_ceil(PROGRESS_STEPS).max(1);
    let told = std::mem::replace(&mut room.published.progress, progress);
    let is_current = |(at, told): &(Moment, RoomView)| *told == outline(room, game, *at);
    let is_told = room.published.skips_view || room.published.view.as_ref().is_some_and(is_current);
    room.published.skips_view = false;
    if is_new_hand || !is_told {
        room.published.view = Some((games.steady, outline(room, game, games.steady)));
        games.out.tell(
            everyone,
            Announcement::View(None, View::on_page(view(room, game, games.steady))),
        );
    } else if (told.have / step, told.present / step)
        != (progress.have / step, progress.present / step)
    {
        games.out.tell(everyone, Announcement::Often(View::on_page(progress)));
    } else if told != progress {
        for host in room.record.hosts().map(|host| Place::Seat(room.record.code, host)) {
            games.out.tell(Audience::Place(host), Announcement::Often(View::on_page(progress)));
        }
    }

    let timed_out = std::mem::replace(&mut room.published.timed_out, room.deadlines.passed.clone());
    let changed = match is_new_hand {
        true => Vec::from_iter(&room.presence.here),
        false => timed_out.symmetric_difference(&room.deadlines.passed).collect(),
    };
    if !changed.is_empty() {
        let places = places(room, game);
        changed
            .into_iter()
            .for_each(|player| tell_seat_among(games.out, room, game, *player, &places));
    }
    Ok(())
}

/// A hold may have begun on the hand whose solutions the room shows.
pub fn follow_holds(games: &mut Games) -> Result<()> {
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    if let Some(hand) = room.published.reveal.as_deref().and_then(Reveal::solved_hand)
        && hand.is_among(&held_hands(games.txn, games.venue.id, games.now)?)
    {
        room.published.reveal = None;
        room.published.outdate();
    }
    Ok(())
}

/// A knockout waits for those who are away, since to close would put them out.
fn close_if_all_are_done(games: &mut Games) -> Result<()> {
    let Some(room) = games.venue.parts.get::<Room>() else { return Ok(()) };
    let is_done = |game: &&Game| {
        (game.round.in_window() || game.is_shared_rush() && room.has_a_player())
            && !game.round.face_down
            && game.knockout.is_none()
            && room.presence.trying.is_empty()
            && room.awaits_return(games.steady).is_none()
            && room.away_from_rush(game).next().is_none()
            // Who tries is worked out for a new game only below.
            && room.presence.here.iter().all(|one| !game.is_shared_rush() || !room.plays(*one) || game.hand_of(*one).is_none())
    };
    match games.here().filter(is_done) {
        Some(game) => games.play(game.id, Event::Control(Control::Close(game.round.number))),
        None => Ok(()),
    }
}

/// Pauses a game that has no player left, and goes on when one is back.
fn wait_for_players(games: &mut Games) -> Result<()> {
    let game = games.here().map(|game| (game.id, game.is_at_rest() || game.round.on_hold));
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    let has_a_player = room.has_a_player();
    room.runs_empty &= !has_a_player && !room.presence.here.is_empty();
    let (game, control) = match game {
        Some((game, false)) if !has_a_player && !room.runs_empty => (game, Control::Hold),
        Some((game, _)) if has_a_player && room.record.awaits_players => {
            room.all_back_at = games.steady + TIME_TO_RETURN;
            (game, Control::Release)
        }
        _ => return Ok(()),
    };
    room.record.awaits_players = control == Control::Hold;
    games.play(game, Event::Control(control))
}
