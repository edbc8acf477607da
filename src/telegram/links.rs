//! Links to the bot and to the table, and what those that open a private chat ask of the bot there.

use reqwest::Url;
use teloxide::types::Me;

use super::api::Api;
use super::inline::{self, InlineMode};
use crate::host::features::classes::{ClassRequest, NO_SUCH_CODE};
use crate::host::features::duels::{DuelRequest, NO_SUCH_DUEL};
use crate::host::features::sets::{NO_SUCH_CHALLENGE, SetRequest};
use crate::host::{Action, Argument, Notice};
use crate::ids::{ChallengeId, ChatId, Code, DuelId, RoomCode};
use crate::text::LinkTo;

#[derive(Clone)]
pub struct Links {
    username: String,
    api: Api,
    table: Option<Url>,
    /// BotFather knows the table as the bot's Main Mini App.
    has_main_app: bool,
    pub inline: InlineMode,
}

impl Links {
    pub fn new(me: &Me, api: Api, table: Option<Url>) -> Self {
        let inline = InlineMode::new(me.supports_inline_queries);
        Self {
            username: me.username().into(),
            api,
            table,
            has_main_app: me.has_main_web_app,
            inline,
        }
    }

    pub fn bot(&self) -> String {
        format!("https://t.me/{}", self.username)
    }

    pub fn challenge(&self, id: ChallengeId) -> String {
        format!("{}?start=c_{id}", self.bot())
    }

    pub fn class(&self, code: &Code) -> String {
        format!("{}?start=k_{code}", self.bot())
    }

    /// Only a Mini App knows who is who in the chat, and that takes HTTPS.
    pub fn classes_at_table(&self) -> Option<Url> {
        self.table.as_ref().filter(|table| table.scheme() == "https")?.join("?classes").ok()
    }

    pub fn duel(&self, id: DuelId) -> String {
        format!("{}?start=d_{id}", self.bot())
    }

    pub fn rematch(&self, id: DuelId) -> String {
        format!("{}?start=m_{id}", self.bot())
    }

    pub fn rated_duel(&self) -> String {
        format!("{}?start=rated", self.bot())
    }

    pub fn table(&self) -> Option<Url> {
        self.table.clone()
    }

    /// Without HTTPS all are guests at the table, so a room made in a chat would have no host.
    pub fn refuse_unusable(&self, action: Action) -> Action {
        match (action, &self.table) {
            (Action::Invite, Some(table)) if table.scheme() != "https" => {
                Action::Reply(Notice::new("room-needs-https"))
            }
            (action, _) => action,
        }
    }

    pub fn room_at_table(&self, room: RoomCode) -> Option<Url> {
        self.table.as_ref()?.join(&format!("?room={room}")).ok()
    }

    /// A group can have no button that opens a Mini App. A link opens the Main Mini App; without
    /// one, it opens the private chat, where there can be such a button.
    pub fn room_in_telegram(&self, room: RoomCode) -> String {
        format!("{}?{}=r_{room}", self.bot(), if self.has_main_app { "startapp" } else { "start" })
    }

    pub fn to(&self, link: LinkTo) -> Option<String> {
        match link {
            LinkTo::Challenge(id) => Some(self.challenge(id)),
            LinkTo::ChallengeAtTable(id) => {
                Some(format!("{}?challenge={id}", self.table.as_ref()?))
            }
            LinkTo::Class(code) => Some(self.class(code)),
            LinkTo::ClassAtTable(code) => Some(format!("{}?class={code}", self.table.as_ref()?)),
            LinkTo::Duel(id) => Some(self.duel(id)),
            LinkTo::DuelAtTable(id) => Some(format!("{}?duel={id}", self.table.as_ref()?)),
            LinkTo::Room(room) => self.room_at_table(room).map(Into::into),
        }
    }

    /// A group's link counts whoever follows it among that group's players, so it is signed.
    pub fn daily(&self, group: Option<ChatId>) -> String {
        let from = group.map(|group| format!("_{}_{}", group.0, self.signature(group)));
        format!("{}?start=daily{}", self.bot(), from.unwrap_or_default())
    }

    /// Opens Telegram's list of chats to send `text` and `link` to.
    pub fn share(text: &str, link: &str) -> Option<Url> {
        let mut url =
            Url::parse_with_params("https://t.me/share/url", [("url", link), ("text", text)])
                .ok()?;
        // Some of Telegram's apps show a `+` as it stands.
        url.set_query(Some(&url.query()?.replace('+', "%20")));
        Some(url)
    }

    /// What the argument of `/start` asks for.
    pub fn action(&self, start: &str) -> Action {
        let duel = |id: &str, request: fn(DuelId) -> DuelRequest| {
            id.parse().map(request).map_or(Action::Misuse(NO_SUCH_DUEL), Action::Duels)
        };
        match start.split('_').collect::<Vec<_>>()[..] {
            ["c", id] => id
                .parse()
                .map(SetRequest::Join)
                .map_or(Action::Misuse(NO_SUCH_CHALLENGE), Action::Sets),
            ["d", id] => duel(id, DuelRequest::Play),
            ["k", code] => code
                .parse()
                .map(ClassRequest::Look)
                .map_or(Action::Misuse(NO_SUCH_CODE), Action::Classes),
            ["m", id] => duel(id, DuelRequest::Rematch),
            ["rated"] => Action::Duels(DuelRequest::Find),
            ["r", room] => {
                room.parse().map_or(Action::Misuse(Notice::new("no-such-room")), Action::RoomLink)
            }
            [inline::HELP] => Action::Reply(
                Notice::new("inline-help").with("bot", Argument::Text(self.username.clone())),
            ),
            ["daily"] => Action::Sets(SetRequest::Daily { from: None }),
            ["daily", group, signature] => {
                let group = group.parse().ok().map(ChatId);
                let from = group.filter(|group| self.signature(*group) == signature);
                Action::Sets(SetRequest::Daily { from })
            }
            _ => Action::Start,
        }
    }

    /// A number that only this bot can work out from `claim`.
    pub fn sign(&self, claim: &str) -> u64 {
        u64::from_str_radix(&self.api.secret(claim)[..16], 16).expect("a secret is in hex")
    }

    fn signature(&self, group: ChatId) -> String {
        self.api.secret(&format!("daily {}", group.0)).chars().take(12).collect()
    }
}
