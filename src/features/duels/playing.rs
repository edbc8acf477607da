//! A player's attempt at a duel. It is an ordinary game on a set, which the duel follows.

use super::matchmaking::MOST_WAITING;
use super::records::{Duel, DuelKind, Progress};
use super::{dealing, fair_play, invitations, matchmaking, news, settling};
use crate::features::deferred::Deferred;
use crate::features::scores::{Ban, Case, Played};
use crate::game::{Game, Mode, SetId};
use crate::host::{Asker, Games, Served, Told, refuse};
use crate::ids::{DuelId, Player};
use crate::store::{Result, Txn};
use crate::text::Notice;

pub fn find(games: &mut Games, Asker { player, .. }: &Asker) -> Served {
    if player.id.is_guest() {
        return refuse("duel-guests-unrated");
    } else if games.txn.get::<Ban>(player.id)?.is_some() {
        return refuse("duel-banned");
    } else if !games.shared.config.operators.is_empty()
        && games.txn.get::<Case>(player.id)?.is_some_and(|case| case.held.contains(&Played::Rating))
    {
        // Each of their duels would use up someone's waiting attempt, and rate nothing.
        return refuse("duel-awaits-operator");
    }
    Deferred::RatedDuel.make_way(games)?;
    let duel = matchmaking::seat(games.txn, player.id, DuelId::random(), games.now)?;
    begin(
        games,
        player,
        duel.ok_or(Notice::new("too-many-waiting").with_number("most", MOST_WAITING))?,
    )
}

/// Starts the player's attempt, goes on with it, or shows how it went.
pub fn play(games: &mut Games, asker: &Asker, id: DuelId, is_under_its_invitation: bool) -> Served {
    let (player, set) = (&asker.player, SetId::Duel(id));
    if let Some(game) = games.here().filter(|game| game.mode == Mode::Set(set)) {
        return games.carry_on(game.id);
    }
    let mut duel = invitations::open(&mut games.change(), asker, id)?;
    if duel.side_of(player.id).is_some_and(|side| side.progress != Progress::NotStarted) {
        return invitations::show(games, asker, &duel);
    }
    invitations::may_sit(&duel, player.id)?;
    Deferred::Set(set).make_way(games)?;
    if is_under_its_invitation {
        news::note_tapped(&mut games.change(), asker, &mut duel)?;
    }
    if invitations::take_seat(&mut duel, player.id, games.now) {
        news::spread(games.out, &duel, true);
    }
    begin(games, player, duel)
}

/// For a player who has a seat in the duel, and no other game under way.
pub fn begin(games: &mut Games, player: &Player, mut duel: Duel) -> Served {
    let (clock, now) = (games.shared.config.standard.clock, games.now);
    games.txn.enrol(player)?;
    let set = dealing::begin(games.txn, &mut duel, player.id, clock, now, &mut rand::rng())?;
    games.out.made(duel.id);
    Ok(games.start(set.setup(), player.clone())?)
}

pub fn ended(Told { game, txn, out, now, .. }: &mut Told) -> Result<()> {
    let Some(mut duel) = duel_of(txn, game)? else { return Ok(()) };
    if duel.terms == DuelKind::Rated && game.is_too_fast() {
        fair_play::hold(txn, out, &duel, game.dealer.id, *now)?;
    }
    let stage = duel.stage;
    settling::finish(txn, &mut duel, game.dealer.id, *now)?;
    news::spread(out, &duel, duel.stage != stage);
    Ok(())
}

pub fn duel_of(txn: &Txn, game: &Game) -> Result<Option<Duel>> {
    if let Mode::Set(SetId::Duel(id)) = game.mode { txn.get(id) } else { Ok(None) }
}
