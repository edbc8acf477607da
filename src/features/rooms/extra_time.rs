//! Extra time. A hand's clock is lengthened for whoever has the most, and every other player's
//! deadline falls that much before its end. The clock that the room shows is the usual one. In a
//! rush, a player's skips bring their deadline forward too.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::{Room, game_of};
use crate::game::{Control, Event, ExtraTime, Game};
use crate::host::Games;
use crate::ids::PlayerId;
use crate::store::Result;
use crate::time::Moment;

#[derive(Default)]
pub struct Deadlines {
    /// Whoever lets a player in says theirs.
    pub given: HashMap<PlayerId, ExtraTime>,
    /// Those who are there, and whose own time for the open hand has run out.
    pub(super) passed: HashSet<PlayerId>,
    /// When the next one's does.
    pub(super) next: Option<Moment>,
}

impl Room {
    pub fn follow_extra_times(&mut self, changed: &[(PlayerId, ExtraTime)]) {
        for (player, extra) in changed {
            if self.deadlines.given.insert(*player, *extra).unwrap_or_default() != *extra {
                self.published.outdate();
            }
        }
    }

    pub(super) fn extra_time(&self, game: &Game, player: PlayerId) -> Duration {
        let both = self.deadlines.given.get(&player).zip(game.hand_clock());
        both.map_or(Duration::ZERO, |(extra, clock)| extra.beyond(clock))
    }

    /// A player's own deadline, if it comes before the hand's.
    pub(super) fn earlier_deadline(&self, game: &Game, player: PlayerId) -> Option<Moment> {
        let early = game.round.overtime.saturating_sub(self.extra_time(game, player))
            + game.time_lost(player);
        let (started, allowed) = (game.round.started.at, game.round.allowed?);
        game.round.deadline().filter(|_| !early.is_zero())?;
        Some(started + allowed.saturating_sub(early))
    }
}

/// Lengthens the open hand for those who are at it, and closes it once they are all out of time.
pub(super) fn follow(games: &mut Games) -> Result<()> {
    let (now, is_under_way) = (games.steady, games.here().is_some());
    let Some(room) = games.venue.parts.get_mut::<Room>() else { return Ok(()) };
    room.deadlines.passed.clear();
    room.deadlines.next = None;
    let is_running = |game: &&Game| is_under_way && game.round.deadline().is_some();
    let Some(game) = game_of(&games.venue.games).filter(is_running) else { return Ok(()) };
    let (id, hand, added) = (game.id, game.round.number, game.round.overtime);

    let trying = room.deadlines.given.keys().filter(|one| room.presence.trying.contains(one));
    let wanted = trying.map(|one| room.extra_time(game, *one)).max().unwrap_or_default();
    if wanted > added {
        games.play(id, Event::Control(Control::Overtime(hand, wanted - added)))?;
        return follow(games);
    }
    if added.is_zero() && !game.is_shared_rush() {
        return Ok(());
    }
    let deadline = |one: &PlayerId| Some((*one, room.earlier_deadline(game, *one)?));
    let awaited =
        Vec::from_iter(room.presence.trying.iter().copied().chain(room.away_from_rush(game)));
    let (passed, to_come): (Vec<_>, Vec<_>) =
        awaited.iter().filter_map(deadline).partition(|(_, at)| *at <= now);
    room.deadlines
        .passed
        .extend(passed.iter().map(|(one, _)| *one).filter(|one| room.presence.here.contains(one)));
    // In a knockout, one who is away has until the deadline to come back.
    let all_are_out =
        !passed.is_empty() && passed.len() == awaited.len() && game.knockout.is_none();
    // After a restart or a cut, one who has time left may be on their way back.
    let waits = (all_are_out && now < room.all_back_at).then_some(room.all_back_at);
    room.deadlines.next = to_come.iter().map(|(_, at)| *at).min().or(waits);
    if all_are_out && waits.is_none() {
        room.deadlines.passed.clear();
        games.play(id, Event::Control(Control::Close(hand)))?;
    }
    Ok(())
}
