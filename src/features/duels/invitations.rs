//! Duels by invitation, up to where their hands are played.

use std::sync::Arc;

use super::records::{Duel, DuelKind, Side, Stage};
use super::views::{DuelView, known_to};
use super::{DuelRecord, chat, news, playing, settling};
use crate::features::deferred::Deferred;
use crate::host::{Asker, Change, Games, Look, Served, Toast, View, at_most, refusal_of, refuse};
use crate::ids::{DuelId, Player, PlayerId};
use crate::store::{Result, Txn};
use crate::text::{Notice, Sending};
use crate::time::Moment;

/// Invitations of one player that nobody has answered.
const MOST_OPEN: usize = 30;
/// The rematches that are read on the way from an old result to the latest.
const MOST_FOLLOWED: usize = 100;

#[derive(Clone, Debug, Default)]
pub enum Invitee {
    #[default]
    Anyone,
    Player(Player),
    /// Telegram tells a bot whose it is only when they act.
    Username(String),
    NoPerson,
}

pub fn invite(games: &mut Games, asker: &Asker, to: Invitee) -> Served {
    let (inviter, in_group) = (&asker.player, asker.in_group());
    games.may_deal(asker)?;
    let (second, username) = match to {
        Invitee::Username(_) if !in_group => return refuse("duel-by-name-in-groups"),
        Invitee::Player(Player { id, .. }) if !in_group && id != inviter.id => {
            return refuse("duel-by-name-in-groups");
        }
        Invitee::Player(Player { id, name }) if id != inviter.id => {
            (Some(Side { name: Some(name), ..Side::new(id) }), None)
        }
        // Every bot's username ends so.
        Invitee::Username(name)
            if !is_called(asker, &name) && !name.to_lowercase().ends_with("bot") =>
        {
            (None, Some(name))
        }
        Invitee::Player(_) | Invitee::Username(_) | Invitee::NoPerson if in_group => {
            return refuse("duel-with-whom");
        }
        _ => (None, None),
    };
    if let Err(refusal) = refusal_of(has_room(games.txn, inviter.id))? {
        games.out.refuse(refusal);
        if !in_group && !asker.place.is_direct() {
            let record = DuelRecord::of(&games.look(asker))?;
            games.out.show(View::new(record, chat::open_invitations).posted());
        }
        return Ok(());
    }
    let duel = Duel {
        second,
        username,
        ..Duel::new(DuelId::random(), DuelKind::Friends, Side::new(inviter.id), games.now)
    };
    games.txn.enrol(inviter)?;
    games.txn.put(&duel)?;
    let view = DuelView::of(&games.look(asker), &duel)?;
    games.out.made(duel.id);
    games.out.show(
        View::new(view, |chat, view| {
            chat::duel(chat, view).sent(Sending::Tracked(format!("duel:{}", view.id)))
        })
        .posted(),
    );
    Ok(())
}

fn is_called(asker: &Asker, username: &str) -> bool {
    asker.labels.username.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(username))
}

/// One whom the duel challenges by username becomes its invitee. It saves nothing.
fn as_known_to(txn: &Txn, asker: &Asker, id: DuelId, now: Moment) -> Served<Duel> {
    let player = asker.player.id;
    let mut duel = known_to(txn, id, Some(player), now)?;
    if duel.first.player != player && duel.username.take_if(|name| is_called(asker, name)).is_some()
    {
        duel.second =
            Some(Side { name: Some(Arc::clone(&asker.player.name)), ..Side::new(player) });
    }
    Ok(duel)
}

pub fn offer(look: &Look, id: DuelId) -> Served<View> {
    let view = DuelView::find(look, id)?;
    if !view.is_own {
        let duel = as_known_to(look.txn, &look.asker, id, look.now)?;
        may_sit(&Duel { stage: view.stage, ..duel }, look.reader())?;
    }
    Ok(View::new(view, chat::offer_duel))
}

pub fn offer_rematch(look: &Look, id: DuelId) -> Served<View> {
    rematch_opponent(&as_known_to(look.txn, &look.asker, id, look.now)?, look.reader())?;
    Ok(View::new(DuelView::find(look, id)?, chat::offer_rematch))
}

/// The duel as it stands now.
pub fn open(change: &mut Change, asker: &Asker, id: DuelId) -> Served<Duel> {
    let (player, mut duel) = (asker.player.id, as_known_to(change.txn, asker, id, change.now)?);
    if !duel.stage.is_over() && change.txn.is_due(&duel, change.now)? {
        settling::call_off(change.txn, &mut duel, Stage::Expired, Some(player), change.now)?;
        news::spread(change.out, &duel, true);
    }
    Ok(duel)
}

pub fn show(games: &mut Games, asker: &Asker, duel: &Duel) -> Served {
    let view = DuelView::of(&games.look(asker), duel)?;
    games.out.show(View::new(view, chat::duel).posted());
    Ok(())
}

/// Refuses a player who can have no seat in the duel, or none any more.
pub fn may_sit(duel: &Duel, player: PlayerId) -> Served {
    let is_outsider = duel.side_of(player).is_none();
    refuse(match duel.stage {
        Stage::Open if is_outsider && (duel.second.is_some() || duel.username.is_some()) => {
            "duel-for-another"
        }
        Stage::Accepted | Stage::Settled if is_outsider => "duel-taken",
        Stage::Open | Stage::Accepted => return Ok(()),
        Stage::Settled => "duel-over",
        Stage::Declined => "duel-was-declined",
        Stage::Withdrawn => "duel-was-withdrawn",
        Stage::Expired => "duel-has-expired",
    })
}

/// Gives the second seat to a player who [may sit](may_sit), if it is free. Says if it was.
pub fn take_seat(duel: &mut Duel, player: PlayerId, now: Moment) -> bool {
    let is_free = duel.stage == Stage::Open && duel.first.player != player;
    if is_free {
        (duel.second, duel.stage, duel.since) = (Some(Side::new(player)), Stage::Accepted, now);
    }
    is_free
}

pub fn accept(change: &mut Change, asker: &Asker, id: DuelId) -> Served {
    let mut duel = open_tapped(change, asker, id)?;
    may_sit(&duel, asker.player.id)?;
    if take_seat(&mut duel, asker.player.id, change.now) {
        change.txn.enrol(&asker.player)?;
        change.txn.put(&duel)?;
        news::spread(change.out, &duel, true);
    } else if duel.stage == Stage::Open {
        return refuse("duel-your-own");
    }
    change.out.toast = Some(Toast::Open(format!("d_{id}")));
    Ok(())
}

pub fn decline(change: &mut Change, asker: &Asker, id: DuelId) -> Served {
    let duel = open_tapped(change, asker, id)?;
    let is_invited = duel.second.as_ref().is_some_and(|side| side.player == asker.player.id);
    if is_invited {
        call_off(change, asker, duel, Stage::Declined)
    } else {
        refuse("duel-not-invited")
    }
}

pub fn withdraw(change: &mut Change, asker: &Asker, id: DuelId) -> Served {
    match open_tapped(change, asker, id)? {
        // Or else only good attempts would wait.
        Duel { terms: DuelKind::Rated, .. } => refuse("duel-stands"),
        duel if duel.first.player != asker.player.id => refuse("duel-not-inviter"),
        duel => call_off(change, asker, duel, Stage::Withdrawn),
    }
}

fn next_after(txn: &Txn, duel: &Duel) -> Result<Option<Duel>> {
    duel.rematch.map_or(Ok(None), |id| txn.get(id))
}

fn rematch_opponent(old: &Duel, player: PlayerId) -> Served<&Side> {
    match old.side_of(player).and(old.opponent_of(player)) {
        None => refuse("rematch-not-yours"),
        Some(_) if old.stage != Stage::Settled => refuse("rematch-no-result"),
        Some(other) if other.is_erased() => refuse("rematch-gone"),
        Some(other) => Ok(other),
    }
}

/// A duel has one rematch, so two who both ask for it meet in the same. Under an older result it is
/// that of their latest. One who was turned down cannot ask again, but the other can.
pub fn rematch(games: &mut Games, asker: &Asker, id: DuelId) -> Served {
    let (player, mut old) = (&asker.player, open(&mut games.change(), asker, id)?);
    let other = rematch_opponent(&old, player.id)?.clone();
    let mut next = next_after(games.txn, &old)?;
    for _ in 0..MOST_FOLLOWED {
        let Some(later) = next.take_if(|next| next.stage == Stage::Settled) else { break };
        (next, old) = (next_after(games.txn, &later)?, later);
    }
    let stands = |next: &Duel| match next.stage {
        Stage::Expired => false,
        Stage::Declined | Stage::Withdrawn => next.first.player == player.id,
        Stage::Open | Stage::Accepted | Stage::Settled => true,
    };
    if let Some(next) = next.filter(stands) {
        // In a chat, the duel's own message says that it was turned down.
        if games.out.is_from_screen() {
            may_sit(&next, player.id)?;
        }
        games.out.made(next.id);
        return playing::play(games, asker, next.id, false);
    }
    has_room(games.txn, player.id)?;
    Deferred::Rematch(id).make_way(games)?;
    let second =
        Some(Side { untold: news::is_wanted(games.txn, other.player)?, ..Side::new(other.player) });
    let terms =
        if old.terms == DuelKind::Friends { DuelKind::Friends } else { DuelKind::Strangers };
    let duel =
        Duel { second, ..Duel::new(DuelId::random(), terms, Side::new(player.id), games.now) };
    old.rematch = Some(duel.id);
    games.txn.put(&old)?;
    news::spread(games.out, &duel, false);
    playing::begin(games, player, duel)
}

/// As [`open`], for a button under an invitation, which is from now on kept up to date.
fn open_tapped(change: &mut Change, asker: &Asker, id: DuelId) -> Served<Duel> {
    let mut duel = open(change, asker, id)?;
    news::note_tapped(change, asker, &mut duel)?;
    Ok(duel)
}

fn call_off(
    change: &mut Change,
    Asker { player, .. }: &Asker,
    mut duel: Duel,
    stage: Stage,
) -> Served {
    may_sit(&duel, player.id)?;
    if duel.stage == Stage::Accepted {
        return refuse("duel-too-late");
    }
    settling::call_off(change.txn, &mut duel, stage, Some(player.id), change.now)?;
    news::spread(change.out, &duel, true);
    change.out.notify(Notice::new(if stage == Stage::Declined {
        "duel-was-declined"
    } else {
        "duel-was-withdrawn"
    }));
    Ok(())
}

fn has_room(txn: &Txn, player: PlayerId) -> Served {
    let duels = txn.open_duels_of(player).collect::<Result<Vec<_>>>()?;
    let is_theirs = |duel: &&Duel| {
        duel.stage == Stage::Open && duel.terms != DuelKind::Rated && duel.first.player == player
    };
    at_most(MOST_OPEN, duels.iter().filter(is_theirs).count() + 1, "too-many-invitations")
}
