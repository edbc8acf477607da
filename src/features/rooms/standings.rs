//! Who stands where in a room's game.

use std::collections::HashMap;

use super::{Member, Room};
use crate::game::{Format, Game, Placing, Score, places};
use crate::ids::PlayerId;

pub(super) const LEADERS: usize = 5;

/// Best first: a knockout's entrants, or else those who have scored.
pub fn standings(room: &Room, game: &Game) -> Vec<Placing> {
    let placing =
        |(Score { player, points }, place)| Placing { player, place, points, was_right: true };
    match game.rules.format {
        Format::Knockout => {
            let mut all = game.placings();
            // A contest's final has one winner, even if it ends level.
            if room.record.contest.is_some() && game.ended.is_some() {
                let seed = |one: &Placing| room.member(one.player.id).and_then(|own| own.seed);
                all.sort_by_key(|one| (one.place, seed(one)));
                all.iter_mut().zip(1..).for_each(|(one, place)| one.place = place);
            }
            all
        }
        // Of those who are level, the one who was there first is ahead.
        Format::Rush => game.players.standings().into_iter().zip(1..).map(placing).collect(),
        _ => {
            let scores = game.players.standings();
            let places = Vec::from_iter(places(scores.iter().map(|score| score.points)));
            scores.into_iter().zip(places).map(placing).collect()
        }
    }
}

pub(super) fn places_by_player(room: &Room, game: Option<&Game>) -> HashMap<PlayerId, usize> {
    game.iter()
        .flat_map(|game| standings(room, game))
        .map(|one| (one.player.id, one.place))
        .collect()
}

/// None, if the points say it all.
pub(super) fn places_beyond_points(room: &Room, game: Option<&Game>) -> HashMap<PlayerId, usize> {
    places_by_player(room, game.filter(|game| game.rules.format != Format::Together))
}

/// The best few of those who have scored. Unless they are first too, whoever is last is left out.
pub(super) fn leaders(room: &Room, game: &Game) -> Vec<Placing> {
    if !room.is_ranked() || game.players.iter().all(|one| one.solved == 0) {
        return Vec::new();
    }
    let has_come = |one: &&Member| one.attended || game.players.get(one.player).is_some();
    let players = room.members().filter(|one| room.plays(one.player)).filter(has_come);
    let players = players.take(LEADERS + 1).count();
    let mut standings = standings(room, game);
    let first = standings.iter().take_while(|one| one.place == 1).count();
    standings.truncate(players.saturating_sub(1).max(first).min(LEADERS));
    standings.retain(|one| one.was_right || one.place == 1);
    standings
}
