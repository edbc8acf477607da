//! From the host's announcements to the page's messages.

mod boards;
mod classes;
mod coach;
mod duels;
mod pages;
mod play;
mod progress;
mod room;

use std::time::Duration;

use reqwest::Url;

pub use room::{left_room, member, progress, room, roster, seat};

use super::BotLinks;
use super::hub::Visitor;
use super::protocol::{Level, Refusal, ToPage};
use crate::game::HandView;
use crate::host::features::play::NO_GAME;
use crate::host::{Announcement, Notice};
use crate::ids::PlayerId;
use crate::puzzle;
use crate::text::{LinkTo, Words, fit_name};

/// What the links that a player can send to others start with.
pub struct Links<'a> {
    pub table: &'a Url,
    pub bot: Option<&'a BotLinks>,
}

impl Links<'_> {
    fn in_telegram(&self, to: LinkTo) -> Option<String> {
        self.bot?(to)
    }
}

/// `None` for what a page has no use for.
pub fn announcement(
    words: Words,
    player: PlayerId,
    links: &Links,
    announcement: Announcement,
) -> Option<ToPage> {
    Some(match announcement {
        Announcement::Hand(reason, view) => play::hand(words, Some(&reason), &view),
        Announcement::Repeat(view) => play::hand(words, None, &view),
        Announcement::Opponent(view) => opponent(words, &view)?,
        Announcement::Result(summary) => play::result(words, &summary),
        Announcement::Remark(.., remark) => play::remark(words, &remark)?,
        Announcement::Notice(_, line) if line == NO_GAME => ToPage::Idle,
        Announcement::Notice(_, line) => notice(words, &line),
        Announcement::Page(_, page) => pages::page(words, player, links, *page)?,
        _ => return None,
    })
}

pub fn opponent(words: Words, view: &HandView) -> Option<ToPage> {
    let (game, hand) = (view.show_id.game.0.to_string(), view.show_id.round);
    Some(ToPage::Opponent { game, hand, opponent: duels::opponent(words, view.opponent.as_ref()?) })
}

pub fn welcome(player: PlayerId, visitor: &Visitor) -> ToPage {
    let name = Some(fit_name(&visitor.name)).filter(|name| !name.is_empty() || !player.is_guest());
    ToPage::Welcome {
        name,
        guest: player.is_guest(),
        pupil: visitor.is_pupil,
        may_report: visitor.may_report,
        language: visitor.language.to_string(),
    }
}

pub fn notice(words: Words, notice: &Notice) -> ToPage {
    ToPage::Notice { key: notice.key.into(), text: words.notice_at_table(notice) }
}

pub fn refused(words: Words, reason: Refusal) -> ToPage {
    let text = words.say(match reason {
        Refusal::Session => "refused-session",
        Refusal::Version => "refused-version",
        Refusal::Erased => "erased",
        Refusal::SignedOut => "refused-signed-out",
        Refusal::TooMany => "slow-down",
        Refusal::Malformed => "refused-malformed",
    });
    ToPage::Refused { reason, text }
}

fn ms(time: Duration) -> u32 {
    number(time.as_millis())
}

fn number(number: impl TryInto<u32>) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}

impl From<puzzle::Level> for Level {
    fn from(level: puzzle::Level) -> Self {
        match level {
            puzzle::Level::Easy => Self::Easy,
            puzzle::Level::Medium => Self::Medium,
            puzzle::Level::Hard => Self::Hard,
        }
    }
}

impl From<Level> for puzzle::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}
