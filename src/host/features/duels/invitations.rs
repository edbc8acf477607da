//! Duels by invitation, up to where their hands are played.

use super::playing::Under;
use super::view::{self, view};
use super::{DuelPage, Invitee, NO_SUCH_DUEL, lobby, news, playing, settling};
use crate::game::ChatKind;
use crate::host::announcement::{Argument, Notice, Toast};
use crate::host::features::Page;
use crate::host::features::play::{make_way, may_deal};
use crate::host::games::Games;
use crate::ids::{DuelId, Player, PlayerId};
use crate::store::{Duel, DuelKind, Result, Side, Stage};
use crate::time::Moment;

/// Invitations of one player that nobody has answered.
const MOST_OPEN: usize = 30;
const TAKEN: Notice = Notice::new("duel-taken");

pub fn invite(
    games: &mut Games,
    inviter: Player,
    invitee: Invitee,
    chat: ChatKind,
    admin: bool,
) -> Result<()> {
    let in_group = games.venue.id.is_group();
    if !may_deal(games.out, &games.venue.settings.chosen, chat, admin) {
        return Ok(());
    }
    let second = match invitee {
        Invitee::Player(Player { id, name }) if in_group && id != inviter.id => {
            Some(Side { name: Some(name), ..Side::new(id) })
        }
        Invitee::Player(_) | Invitee::NoPerson if in_group => {
            games.out.notify(Notice::new("duel-with-whom"));
            return Ok(());
        }
        _ => None,
    };
    if !has_room(games, inviter.id)? {
        // It lists them, and leads to a rated duel.
        return if in_group { Ok(()) } else { lobby(games, &inviter) };
    }
    let first = Side::new(inviter.id);
    let duel = Duel { second, ..Duel::new(DuelId::random(), DuelKind::Friends, first, games.now) };
    games.txn.enrol(&inviter)?;
    games.txn.save_duel(&duel)?;
    let view = view(games.txn, &duel, (!in_group).then_some(inviter.id), games.now)?;
    games.out.post(Page::Duels(DuelPage::Invitation(view)));
    Ok(())
}

/// The duel as it stands now. If there is none for this player to know of, they are told.
pub fn open(games: &mut Games, player: PlayerId, id: DuelId) -> Result<Option<Duel>> {
    let may_know = |duel: &Duel| duel.terms == DuelKind::Friends || duel.side_of(player).is_some();
    let Some(mut duel) = games.txn.get::<Duel>(id)?.filter(may_know) else {
        games.out.notify(NO_SUCH_DUEL);
        return Ok(None);
    };
    if !duel.stage.is_over() && games.txn.is_due(&duel, games.now)? {
        settling::call_off(games.txn, &mut duel, Stage::Expired, Some(player), games.now)?;
        news::spread(games.out, &duel, Some(player), true);
    }
    Ok(Some(duel))
}

/// Why the player can have no seat in the duel, or none any more.
pub fn refusal(duel: &Duel, player: PlayerId) -> Option<Notice> {
    let is_outsider = duel.side_of(player).is_none();
    Some(match duel.stage {
        Stage::Open if is_outsider && duel.second.is_some() => Notice::new("duel-for-another"),
        Stage::Accepted | Stage::Settled if is_outsider => TAKEN,
        Stage::Open | Stage::Accepted => return None,
        Stage::Settled => Notice::new("duel-over"),
        Stage::Declined => Notice::new("duel-was-declined"),
        Stage::Withdrawn => Notice::new("duel-was-withdrawn"),
        Stage::Expired => Notice::new("duel-has-expired"),
    })
}

/// Gives the second seat to a player whom nothing [refuses](refusal), if it is free. Says if it was.
pub fn take_seat(duel: &mut Duel, player: PlayerId, now: Moment) -> bool {
    let is_free = duel.stage == Stage::Open && duel.first.player != player;
    if is_free {
        (duel.second, duel.stage, duel.since) = (Some(Side::new(player)), Stage::Accepted, now);
    }
    is_free
}

pub fn accept(games: &mut Games, player: Player, id: DuelId) -> Result<()> {
    let Some(mut duel) = open_tapped(games, player.id, id)? else { return Ok(()) };
    if let Some(refusal) = refusal(&duel, player.id) {
        games.out.notify(refusal);
        return Ok(());
    }
    if take_seat(&mut duel, player.id, games.now) {
        games.txn.enrol(&player)?;
        games.txn.save_duel(&duel)?;
        news::spread(games.out, &duel, Some(player.id), true);
    } else if duel.stage == Stage::Open {
        games.out.notify(Notice::new("duel-your-own"));
        return Ok(());
    }
    if games.out.is_tap() {
        games.out.toast = Some(Toast::PlayDuel(id));
        return Ok(());
    }
    view::post(games, &duel, player.id)
}

pub fn decline(games: &mut Games, player: PlayerId, id: DuelId) -> Result<()> {
    let Some(duel) = open_tapped(games, player, id)? else { return Ok(()) };
    let is_invited = duel.second.as_ref().is_some_and(|side| side.player == player);
    let not_theirs = (!is_invited).then_some(Notice::new("duel-not-invited"));
    call_off(games, player, duel, Stage::Declined, not_theirs)
}

pub fn withdraw(games: &mut Games, player: PlayerId, id: DuelId) -> Result<()> {
    let Some(duel) = open_tapped(games, player, id)? else { return Ok(()) };
    let not_theirs = match duel.terms {
        // Or else only good attempts would wait.
        DuelKind::Rated => Some(Notice::new("duel-stands")),
        _ => (duel.first.player != player).then_some(Notice::new("duel-not-inviter")),
    };
    call_off(games, player, duel, Stage::Withdrawn, not_theirs)
}

/// A duel has one rematch, so two who both ask for it meet in the same. One who was turned down
/// cannot ask again, but the other can.
pub fn rematch(games: &mut Games, player: Player, id: DuelId) -> Result<()> {
    let Some(mut old) = open(games, player.id, id)? else { return Ok(()) };
    let other = old.side_of(player.id).and(old.opponent_of(player.id));
    let stands = |rematch: &Duel| match rematch.stage {
        Stage::Expired => false,
        Stage::Declined | Stage::Withdrawn => rematch.first.player == player.id,
        Stage::Open | Stage::Accepted | Stage::Settled => true,
    };
    let rematch = old.rematch.map(|id| games.txn.get::<Duel>(id)).transpose()?.flatten();
    let refusal = match (other, rematch.filter(stands)) {
        (None, _) => "rematch-not-yours",
        _ if old.stage != Stage::Settled => "rematch-no-result",
        (Some(other), _) if other.is_erased() => "rematch-gone",
        (_, Some(rematch)) => {
            return playing::play(games, player, rematch.id, Under::AnEarlierResult);
        }
        (Some(other), None) => {
            if !has_room(games, player.id)? || !make_way(games)? {
                return Ok(());
            }
            let untold = news::is_wanted(games.txn, other.player)?;
            let second = Some(Side { untold, ..Side::new(other.player) });
            let terms = match old.terms {
                DuelKind::Friends => DuelKind::Friends,
                DuelKind::Rated | DuelKind::Strangers => DuelKind::Strangers,
            };
            let first = Side::new(player.id);
            let duel = Duel { second, ..Duel::new(DuelId::random(), terms, first, games.now) };
            old.rematch = Some(duel.id);
            games.txn.save_duel(&old)?;
            news::spread(games.out, &duel, Some(player.id), false);
            return playing::begin(games, player, duel);
        }
    };
    games.out.notify(Notice::new(refusal));
    Ok(())
}

/// As [`open`], for a button under an invitation, which is from now on kept up to date.
fn open_tapped(games: &mut Games, player: PlayerId, id: DuelId) -> Result<Option<Duel>> {
    let Some(mut duel) = open(games, player, id)? else { return Ok(None) };
    news::note_tapped(games, &mut duel)?;
    Ok(Some(duel))
}

fn call_off(
    games: &mut Games,
    player: PlayerId,
    mut duel: Duel,
    stage: Stage,
    not_theirs: Option<Notice>,
) -> Result<()> {
    let too_late = || (duel.stage == Stage::Accepted).then_some(Notice::new("duel-too-late"));
    if let Some(refusal) = not_theirs.or_else(|| refusal(&duel, player)).or_else(too_late) {
        games.out.notify(refusal);
        return Ok(());
    }
    settling::call_off(games.txn, &mut duel, stage, Some(player), games.now)?;
    news::spread(games.out, &duel, Some(player), true);
    match refusal(&duel, player).filter(|_| games.out.is_tap()) {
        Some(done) => games.out.notify(done),
        None => view::post(games, &duel, player)?,
    }
    Ok(())
}

/// Whether the player may invite once more. If not, they are told.
fn has_room(games: &mut Games, player: PlayerId) -> Result<bool> {
    let mut open = 0;
    for duel in games.txn.open_duels_of(player) {
        let Duel { stage, terms, first, .. } = duel?;
        open +=
            usize::from(stage == Stage::Open && terms != DuelKind::Rated && first.player == player);
    }
    if open >= MOST_OPEN {
        let most = Argument::Number(MOST_OPEN as u64);
        games.out.notify(Notice::new("too-many-invitations").with("most", most));
    }
    Ok(open < MOST_OPEN)
}
