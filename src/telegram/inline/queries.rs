//! What is typed after the bot's name.

use teloxide::types::{
    InlineKeyboardButton as Button, InlineKeyboardButtonKind, SwitchInlineQueryChosenChat,
};

use super::buttons::invitation;
use crate::game::SetId;
use crate::host::features::inline::Wanted;
use crate::ids::{DuelId, Player};
use crate::telegram::links::Links;
use crate::time::Moment;

/// The argument of `/start` that explains inline mode.
pub const HELP: &str = "inline";

/// What a Share button sends.
pub enum Shared {
    Invitation(DuelId),
    Result(SetId),
}

impl Shared {
    /// It has the player pick a chat, and types the query there. Buttons outlive releases.
    pub fn button(self, label: String) -> Button {
        let query = match self {
            Self::Invitation(id) => format!("duel {id}"),
            Self::Result(set) => format!("result {set}"),
        };
        let chats = SwitchInlineQueryChosenChat {
            query: Some(query),
            allow_user_chats: true,
            allow_bot_chats: false,
            allow_group_chats: true,
            allow_channel_chats: true,
        };
        Button::new(label, InlineKeyboardButtonKind::SwitchInlineQueryChosenChat(chats))
    }
}

/// Nothing, if it cannot be read.
pub fn read(query: &str, player: &Player, links: &Links) -> Vec<Wanted> {
    let new_duel = || Wanted::NewDuel(invitation(links, player, Moment::now()));
    let lower = query.to_lowercase();
    let wanted = match lower.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return vec![new_duel(), Wanted::Result(None), Wanted::NewestChallenge],
        ["duel"] => Some(new_duel()),
        ["daily"] => Some(Wanted::Result(None)),
        ["challenge"] => Some(Wanted::NewestChallenge),
        ["duel", id] => id.parse().ok().map(Wanted::Duel),
        ["result", set] => set.parse().ok().map(|set| Wanted::Result(Some(set))),
        _ => query.trim().parse().ok().map(Wanted::Puzzle),
    };
    wanted.into_iter().collect()
}
