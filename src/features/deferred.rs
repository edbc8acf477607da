//! What a player could not open in a chat during a game is offered again when that game ends.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::game::SetId;
use crate::host::{
    Announcement, Audience, BUSY, Feature, Games, Replies, Served, Unserved, View, refuse,
};
use crate::ids::DuelId;
use crate::store::StoredGame;
use crate::text::{Button, Chat, ChatMessage};

/// For one game. One more takes the place of the oldest.
const MOST_DEFERRED: usize = 5;

pub struct Deferring;

/// It is stored with the game that was in its way.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deferred {
    Set(SetId),
    Rematch(DuelId),
    RatedDuel,
}

impl Deferred {
    /// As [`Games::make_way`]. The table offers to end the game, and remembers the link itself.
    pub fn make_way(self, games: &mut Games) -> Served {
        let way = games.make_way();
        let is_busy = matches!(&way, Err(Unserved::Refused(notice)) if *notice == BUSY);
        let during = games.here().and_then(|game| games.venue.position(game.id));
        let Some(during) = during.filter(|_| is_busy && !games.out.place.is_direct()) else {
            return way;
        };
        let all = &mut games.venue.games[during].deferred;
        all.retain(|known| *known != json!(self));
        all.push(json!(self));
        all.drain(..all.len().saturating_sub(MOST_DEFERRED));
        refuse("busy-offered-later")
    }

    /// A duel has its link: it would take a tapped message for its invitation, and write over it.
    fn button(self, chat: Chat) -> Option<Button> {
        let (key, data) = match self {
            Self::Set(SetId::Daily(_)) => ("button-play-daily", "daily".into()),
            Self::Set(SetId::Challenge(id)) => ("button-play-challenge", format!("join:{id}")),
            Self::Set(SetId::Duel(id)) => {
                return chat.link("button-open-duel", &chat.links.start(format!("d_{id}")));
            }
            Self::Rematch(id) => ("button-rematch", format!("duel:rematch:{id}")),
            Self::RatedDuel => ("button-find-opponent", "duel:find".into()),
            Self::Set(SetId::Work(class, work)) => {
                ("mode-work-title", format!("class::play:{class}:{}", work.0))
            }
        };
        chat.button(key, data)
    }
}

impl Feature for Deferring {
    /// In the chat where they were asked for, even if the game has ended at the table.
    fn result_announced(&self, out: &mut Replies, ended: &StoredGame) {
        let all =
            Vec::from_iter(ended.deferred.iter().filter_map(|one| Deferred::deserialize(one).ok()));
        if all.is_empty() {
            return;
        }
        let view = View::in_chat(move |chat| {
            // Several are numbered, as two may be of one kind.
            let row = |(deferred, number): (&Deferred, u32)| {
                let numbered =
                    |one: Button| Button { label: format!("{number}. {}", one.label), ..one };
                vec![
                    deferred
                        .button(chat)
                        .map(|one| if all.len() > 1 { numbered(one) } else { one }),
                ]
            };
            ChatMessage::new(chat.say("deferred"), all.iter().zip(1..).map(row))
        });
        out.tell(Audience::ChatOf(ended.game.dealer.id), Announcement::View(None, view));
    }
}
