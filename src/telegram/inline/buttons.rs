//! What the buttons of an invitation that is sent inline carry.
//!
//! Nothing is stored while a query is typed, so a new invitation is all in its buttons:
//! `1:a:<inviter>:<made>:<duel>:<name>`. Clients can send any data they like, so the duel's id is
//! the signature of the rest.

use crate::host::Action;
use crate::host::features::duels::{DuelRequest, InlineButton, UnstoredInvitation};
use crate::ids::{DuelId, Player, PlayerId};
use crate::telegram::button;
use crate::telegram::links::Links;
use crate::text::fit_name;
use crate::time::Moment;

const ACCEPT: &str = "1:a:";
const WITHDRAW: &str = "1:w:";
const MOST_BYTES: usize = 64;

/// The inviter's name is cut to fit a button, between words if it can be.
pub fn invitation(links: &Links, inviter: &Player, made: Moment) -> UnstoredInvitation {
    let nameless = Player { id: inviter.id, name: "".into() };
    let nameless = UnstoredInvitation { id: DuelId(0), inviter: nameless, made };
    let room = MOST_BYTES - encode(&nameless, true).len();
    let mut name = fit_name(&inviter.name);
    while name.len() > room {
        let last_letter = name.char_indices().next_back().map_or(0, |(at, _)| at);
        name.truncate(name.rfind(' ').unwrap_or(last_letter));
    }
    signed(links, Player { id: inviter.id, name: name.into() }, made)
}

pub fn encode(
    UnstoredInvitation { id, inviter, made }: &UnstoredInvitation,
    accepts: bool,
) -> String {
    let verb = if accepts { ACCEPT } else { WITHDRAW };
    format!("{verb}{:x}:{:x}:{id}:{}", inviter.id.0, made.0, inviter.name)
}

/// `None` for data that the bot has put under no inline message.
pub fn decode(links: &Links, data: &str) -> Option<InlineButton> {
    let stored = |duel, accepts| Some(InlineButton { duel, accepts, invitation: None });
    let (accepts, fields) = match (data.split_at_checked(ACCEPT.len())?, button::decode(data)) {
        ((ACCEPT, fields), _) => (true, fields),
        ((WITHDRAW, fields), _) => (false, fields),
        (_, Some(Action::Duels(DuelRequest::Accept(id)))) => return stored(id, true),
        (_, Some(Action::Duels(DuelRequest::Withdraw(id)))) => return stored(id, false),
        _ => return None,
    };
    let [inviter, made, duel, name] = fields.splitn(4, ':').collect::<Vec<_>>()[..] else {
        return None;
    };
    let inviter =
        Player { id: PlayerId(i64::from_str_radix(inviter, 16).ok()?), name: name.into() };
    let invitation = signed(links, inviter, Moment(u64::from_str_radix(made, 16).ok()?));
    let duel = duel.parse().ok().filter(|duel| *duel == invitation.id)?;
    Some(InlineButton { duel, accepts, invitation: Some(invitation) })
}

fn signed(links: &Links, inviter: Player, made: Moment) -> UnstoredInvitation {
    let id = DuelId(links.sign(&format!("duel {} {} {}", inviter.id.0, made.0, inviter.name)));
    UnstoredInvitation { id, inviter, made }
}
