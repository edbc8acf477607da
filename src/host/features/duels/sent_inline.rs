//! Invitations that are sent through the bot, to a chat that it knows nothing of.

use super::view::{DuelView, view};
use super::{invitations, news};
use crate::host::announcement::{Announcement, Delivery, Notice};
use crate::host::games::Games;
use crate::host::job::Job;
use crate::host::request::Origin;
use crate::ids::{DuelId, Player, PlayerId, TapId, VenueId};
use crate::language::Language;
use crate::store::{Duel, DuelKind, PlayerRecord, Post, Posted, Result, Side, Stage, Txn};
use crate::time::Moment;

/// An invitation to anyone that only its buttons know of, until one of them is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnstoredInvitation {
    pub id: DuelId,
    pub inviter: Player,
    pub made: Moment,
}

#[derive(Clone, Debug)]
pub struct InlineTap {
    pub id: TapId,
    /// Telegram's name for the message.
    pub message: String,
    pub player: Player,
    /// The player's own language, if it is known.
    pub language: Option<Language>,
    /// `None` for one that the bot did not make.
    pub button: Option<InlineButton>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlineButton {
    pub duel: DuelId,
    /// Else it withdraws the duel.
    pub accepts: bool,
    /// How to store the duel, if that has yet to be done.
    pub invitation: Option<UnstoredInvitation>,
}

impl UnstoredInvitation {
    pub fn view(&self, txn: &Txn, now: Moment) -> Result<DuelView> {
        view(txn, &self.duel(txn)?, None, now)
    }

    fn duel(&self, txn: &Txn) -> Result<Duel> {
        let Player { id, name } = &self.inviter;
        let name = txn.get::<PlayerRecord>(*id)?.is_none().then(|| name.clone());
        Ok(Duel::new(self.id, DuelKind::Friends, Side { name, ..Side::new(*id) }, self.made))
    }
}

/// For a chat in which anyone may be, if it is the player's own and anyone may still accept it.
pub fn open_invitation(
    txn: &Txn,
    id: DuelId,
    player: PlayerId,
    now: Moment,
) -> Result<Option<DuelView>> {
    let is_open = |duel: &Duel| {
        (duel.terms, duel.stage, duel.first.player) == (DuelKind::Friends, Stage::Open, player)
            && duel.second.is_none()
            && duel.due() > Some(now)
    };
    txn.get::<Duel>(id)?.filter(is_open).map(|duel| view(txn, &duel, None, now)).transpose()
}

/// The tapper has not acted in their own chat, so their game stays where it is.
pub fn tapped_inline(job: &mut Job, tap: InlineTap) -> Result<()> {
    let InlineTap { id, message, player, language, button } = tap;
    let home = VenueId::Player(player.id);
    let language = job.enter(home, |games| {
        let out = &mut games.out;
        (out.place, out.origin, out.speaker) =
            (home.general(), Some(Origin::InlineTap(id)), language);
        match &button {
            Some(button) => press(games, player, button)?,
            None => out.notify(Notice::new("inline-expired")),
        }
        Ok(games.venue.language().or(language).unwrap_or_default())
    })?;
    let Some(InlineButton { duel, invitation, .. }) = button else { return Ok(()) };
    let at = Posted::Inline(message);
    match (job.txn.get::<Duel>(duel)?, invitation) {
        (Some(duel), _) if duel.terms == DuelKind::Friends => {
            news::posted(job, duel.id, Post { at, language })?;
        }
        (None, Some(invitation)) if has_expired(&invitation, job.now) => {
            let view = DuelView { stage: Stage::Expired, ..invitation.view(job.txn, job.now)? };
            let announcement = Announcement::EditPost(at, Box::new(view));
            job.deliver(Delivery::new(home.general(), language, announcement));
        }
        _ => {}
    }
    Ok(())
}

fn press(games: &mut Games, player: Player, button: &InlineButton) -> Result<()> {
    if let Some(invitation) = &button.invitation
        && games.txn.get::<Duel>(invitation.id)?.is_none()
    {
        // A tap that changes nothing stores nothing.
        let refusal = match (button.accepts, invitation.inviter.id == player.id) {
            _ if has_expired(invitation, games.now) => Some("duel-has-expired"),
            (true, true) => Some("duel-your-own"),
            (false, false) => Some("duel-not-inviter"),
            _ => None,
        };
        if let Some(refusal) = refusal {
            games.out.notify(Notice::new(refusal));
            return Ok(());
        }
        games.txn.save_duel(&invitation.duel(games.txn)?)?;
    }
    match button.accepts {
        true => invitations::accept(games, player, button.duel),
        false => invitations::withdraw(games, player.id, button.duel),
    }
}

fn has_expired(invitation: &UnstoredInvitation, now: Moment) -> bool {
    now.since(invitation.made) >= Duel::INVITATION_LASTS
}
