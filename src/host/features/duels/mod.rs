//! Duels: two attempts at one set, by invitation or for the rating.
//!
//! | Module | Its job |
//! |---|---|
//! | `invitations` | inviting, accepting, declining, withdrawing, and rematches |
//! | `sent_inline` | invitations in chats that the bot is not in |
//! | `matchmaking` | finding the waiting attempt that fits a player |
//! | `dealing` | a duel's hands, and those that a player has seen |
//! | `playing` | starting an attempt, and following it |
//! | `settling` | how a duel ends: with a result, or without |
//! | `ratings` | ratings, and who is on their board |
//! | `fair_play` | holding and releasing a rated attempt; refunds after a ban |
//! | `view` | what each reader may see of a duel |
//! | `news` | telling the other player, and editing posted invitations |
//! | `upkeep` | expiry, restarts and erased players |

mod dealing;
pub mod fair_play;
mod invitations;
mod matchmaking;
mod news;
mod playing;
pub mod ratings;
mod sent_inline;
mod settling;
#[cfg(test)]
mod simulation;
mod upkeep;
mod view;

pub use news::{posted, told};
pub use playing::{follow, with_opponent};
pub use ratings::{DuelStats, RatingBoard};
pub use sent_inline::{
    InlineButton, InlineTap, UnstoredInvitation, open_invitation, tapped_inline,
};
pub use upkeep::{forget, leave_queue, recover, tidy};
pub use view::{DuelView, SideView, result};

use super::Page;
use crate::game::ChatKind;
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{DuelId, Player};
use crate::store::Result;
pub use crate::store::{DuelKind, Posted, Progress, Stage};

pub const HANDS: u32 = 5;
pub const NO_SUCH_DUEL: Notice = Notice::new("no-such-duel");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelRequest {
    Invite(Invitee),
    /// Starts a rated duel.
    Find,
    /// Takes the second seat, and starts nothing.
    Accept(DuelId),
    /// Starts the player's attempt, after taking the second seat if they have none.
    Play(DuelId),
    Decline(DuelId),
    Withdraw(DuelId),
    /// Of a settled duel. It starts the player's attempt at the new one.
    Rematch(DuelId),
    Show(DuelId),
    Lobby,
    Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitee {
    /// The first to accept.
    Anyone,
    Player(Player),
    /// A bot, a channel or an anonymous admin.
    NoPerson,
}

#[derive(Clone, Debug)]
pub enum DuelPage {
    /// A new one. A chat's front tells the host where it was [posted](crate::host::Host::duel_posted).
    Invitation(DuelView),
    /// What was asked for.
    Duel(DuelView),
    /// Unasked: the other player has moved. A chat's front says when it has been
    /// [told](crate::host::Host::duel_told).
    News(DuelView),
    Lobby(DuelStats),
    Board(RatingBoard),
}

pub(super) fn serve(
    games: &mut Games,
    player: Player,
    request: DuelRequest,
    chat: ChatKind,
    admin: bool,
) -> Result<()> {
    let (venue, now) = (games.venue.id, games.now);
    match request {
        DuelRequest::Board => {
            let operator = games.shared.is_operator(venue);
            let board = ratings::board(games.txn, player.id, venue.is_group(), operator, now)?;
            games.out.show(Page::Duels(DuelPage::Board(board)));
        }
        // A channel has no private chat to play in.
        _ if player.id.is_channel() => games.out.notify(Notice::PRIVATE_ONLY),
        DuelRequest::Invite(invitee) => invitations::invite(games, player, invitee, chat, admin)?,
        DuelRequest::Accept(id) => invitations::accept(games, player, id)?,
        DuelRequest::Decline(id) => invitations::decline(games, player.id, id)?,
        DuelRequest::Withdraw(id) => invitations::withdraw(games, player.id, id)?,
        // No hand of a duel is ever shown in a group.
        _ if venue.is_group() => games.out.notify(Notice::PRIVATE_ONLY),
        DuelRequest::Find => playing::find(games, player)?,
        DuelRequest::Play(id) => playing::play(games, player, id, playing::Under::ItsInvitation)?,
        DuelRequest::Rematch(id) => invitations::rematch(games, player, id)?,
        DuelRequest::Show(id) => {
            if let Some(duel) = invitations::open(games, player.id, id)? {
                view::post(games, &duel, player.id)?;
            }
        }
        DuelRequest::Lobby => lobby(games, &player)?,
    }
    Ok(())
}

fn lobby(games: &mut Games, player: &Player) -> Result<()> {
    let stats = ratings::stats(games.txn, player.id, false, games.now)?;
    games.out.post(Page::Duels(DuelPage::Lobby(stats)));
    Ok(())
}
