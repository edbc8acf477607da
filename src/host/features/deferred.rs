//! What a player could not open in a chat during a game is offered again when that game ends.

use super::classes::{ClassRequest, PupilRequest};
use super::duels::DuelRequest;
use super::sets::SetRequest;
use super::{Action, Page};
use crate::game::SetId;
use crate::host::announcement::Announcement;
use crate::host::replies::{Audience, Replies};
use crate::store::{Deferred, StoredGame};
use crate::time::Day;

/// For one game. One more takes the place of the oldest.
const MOST_DEFERRED: usize = 5;

/// What a link or a button would open.
pub(super) fn opened_by(action: &Action, today: Day) -> Option<Deferred> {
    Some(match *action {
        Action::Sets(SetRequest::Daily { .. }) => Deferred::Set(SetId::Daily(today)),
        Action::Sets(SetRequest::Join(id)) => Deferred::Set(SetId::Challenge(id)),
        Action::Duels(DuelRequest::Play(id)) => Deferred::Set(SetId::Duel(id)),
        Action::Duels(DuelRequest::Rematch(id)) => Deferred::Rematch(id),
        Action::Duels(DuelRequest::Find) => Deferred::RatedDuel,
        Action::Classes(ClassRequest::Learn(class, PupilRequest::Play(work))) => {
            Deferred::Set(SetId::Work(class, work))
        }
        _ => return None,
    })
}

pub(super) fn keep(during: &mut StoredGame, deferred: Deferred) {
    during.deferred.retain(|known| *known != deferred);
    during.deferred.push(deferred);
    during.deferred.drain(..during.deferred.len().saturating_sub(MOST_DEFERRED));
}

/// In the chat where they were asked for, even if the game has ended at the table.
pub fn offer(out: &mut Replies, ended: &StoredGame) {
    if !ended.deferred.is_empty() {
        let page = Box::new(Page::Deferred(ended.deferred.clone()));
        out.tell(Audience::ChatOf(ended.game.dealer.id), Announcement::Page(None, page));
    }
}
