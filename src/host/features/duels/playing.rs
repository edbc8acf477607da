//! A player's attempt at a duel. It is an ordinary game on a set, which the duel follows.

use super::matchmaking::{self, MOST_WAITING};
use super::{dealing, fair_play, invitations, news, settling, view};
use crate::game::{Destination, Game, HandView, Mode, Opponent, SetId};
use crate::host::announcement::{Announcement, Argument, Notice};
use crate::host::features::play::{carry_on, make_way};
use crate::host::games::Games;
use crate::host::replies::Audience;
use crate::ids::{DuelId, GameId, Place, Player, PlayerId, VenueId};
use crate::store::{Ban, Case, Duel, DuelKind, Played, Progress, Result, Stage, Txn};

pub fn find(games: &mut Games, player: Player) -> Result<()> {
    let refusal = if player.id.is_guest() {
        Notice::new("duel-guests-unrated")
    } else if games.txn.get::<Ban>(player.id)?.is_some() {
        Notice::new("duel-banned")
    } else if is_held(games.txn, player.id)? {
        // Each of their duels would use up someone's waiting attempt, and rate nothing.
        Notice::new("duel-awaits-operator")
    } else if !make_way(games)? {
        return Ok(());
    } else if let Some(duel) = matchmaking::seat(games.txn, player.id, DuelId::random(), games.now)?
    {
        news::spread(games.out, &duel, Some(player.id), false);
        return begin(games, player, duel);
    } else {
        Notice::new("too-many-waiting").with("most", Argument::Number(MOST_WAITING as u64))
    };
    games.out.notify(refusal);
    Ok(())
}

fn is_held(txn: &Txn, player: PlayerId) -> Result<bool> {
    Ok(txn.get::<Case>(player)?.is_some_and(|case| case.held.contains(&Played::Rating)))
}

/// What a button that leads to a duel is under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Under {
    ItsInvitation,
    AnEarlierResult,
}

/// Starts the player's attempt, goes on with it, or shows how it went.
pub fn play(games: &mut Games, player: Player, id: DuelId, under: Under) -> Result<()> {
    if let Some(game) = games.here().filter(|game| game.mode == Mode::Set(SetId::Duel(id))) {
        return carry_on(games, game.id);
    }
    let Some(mut duel) = invitations::open(games, player.id, id)? else { return Ok(()) };
    if duel.side_of(player.id).is_some_and(|side| side.progress != Progress::NotStarted) {
        return view::post(games, &duel, player.id);
    }
    if let Some(refusal) = invitations::refusal(&duel, player.id) {
        games.out.notify(refusal);
        return Ok(());
    }
    if !make_way(games)? {
        return Ok(());
    }
    if under == Under::ItsInvitation {
        news::note_tapped(games, &mut duel)?;
    }
    let has_accepted = invitations::take_seat(&mut duel, player.id, games.now);
    news::spread(games.out, &duel, Some(player.id), has_accepted);
    begin(games, player, duel)
}

/// For a player who has a seat in the duel, and no other game under way.
pub fn begin(games: &mut Games, player: Player, mut duel: Duel) -> Result<()> {
    let (clock, now) = (games.shared.standard.clock, games.now);
    games.txn.enrol(&player)?;
    let set = dealing::begin(games.txn, &mut duel, player.id, clock, now, &mut rand::rng())?;
    show_pace(games, &duel, player.id);
    games.start(set.setup(), player)
}

/// After a hand of a game has closed, or the game has ended. Nothing if it is no duel.
pub fn follow(games: &mut Games, game: GameId) -> Result<()> {
    let Some(game) = games.venue.position(game).map(|index| &games.venue.games[index].game) else {
        return Ok(());
    };
    let Some(mut duel) = duel_of(games.txn, game)? else { return Ok(()) };
    let player = game.dealer.id;
    if game.ended.is_some() {
        if duel.terms == DuelKind::Rated && game.is_too_fast() {
            fair_play::hold(games.txn, games.out, &duel, player, games.now)?;
        }
        let stage = duel.stage;
        settling::finish(games.txn, &mut duel, player, games.now)?;
        if !stage.is_over() {
            news::spread(games.out, &duel, Some(player), duel.stage != stage);
        }
    }
    show_pace(games, &duel, player);
    Ok(())
}

/// Adds to the view of a duel's hand what its player may see of their opponent.
pub fn with_opponent(txn: &Txn, game: &Game, view: HandView) -> Result<HandView> {
    let Some(duel) = duel_of(txn, game)? else { return Ok(view) };
    let awaits_opponent = duel.terms == DuelKind::Rated && duel.stage == Stage::Open;
    Ok(HandView { opponent: opponent(txn, &duel, game)?, awaits_opponent, ..view })
}

fn opponent(txn: &Txn, duel: &Duel, game: &Game) -> Result<Option<Box<Opponent>>> {
    let other = duel.opponent_of(game.dealer.id);
    let Some(other) = other.filter(|side| side.progress != Progress::NotStarted) else {
        return Ok(None);
    };
    let player = view::name(txn, other, duel.terms != DuelKind::Friends)?;
    let rating = other.rating.map(|stored| stored.rating().shown());
    Ok(Some(Box::new(game.opponent(player, rating, &view::paces(txn, duel, other)?))))
}

fn duel_of(txn: &Txn, game: &Game) -> Result<Option<Duel>> {
    match game.rules.results {
        Destination::Set(SetId::Duel(id)) => txn.get(id),
        _ => Ok(None),
    }
}

/// Shows how far `mover` has come on the screens of an opponent who is playing now.
fn show_pace(games: &mut Games, duel: &Duel, mover: PlayerId) {
    let other = duel.opponent_of(mover).filter(|side| side.progress == Progress::Playing);
    let Some((other, mode)) = other.map(|side| (side.player, Mode::Set(duel.set()))) else {
        return;
    };
    let show = move |games: &mut Games| {
        if let Some(game) = games.here().filter(|game| game.mode == mode) {
            let view = with_opponent(games.txn, game, game.view(games.steady))?;
            games.out.tell(Audience::Place(Place::Screen(other)), Announcement::Opponent(view));
        }
        Ok(())
    };
    games.out.then(move |job| job.enter(VenueId::Player(other), show));
}
