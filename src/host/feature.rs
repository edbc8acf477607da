//! What a feature is to the core. Every part is optional.
//!
//! The core asks or tells each of [`features::ALL`](crate::features::ALL) in the order of that list.

use std::cell::Cell;
use std::sync::Arc;

use serde_json::Value as Json;

use super::action::{Action, Served};
use super::{Asker, ClosedHand, Games, Job, Look, Parts, Replies, Told, Venue, View};
use crate::features::ALL;
use crate::game::{Event, Game, Outcome, ShowReason};
use crate::ids::{ChatId, Player, PlayerId, QueryId, TapId, VenueId};
use crate::language::Language;
use crate::puzzle::{Preset, Puzzle};
use crate::store::{DueRecord, Item, Kind, Post, Result, StoredGame, Txn};
use crate::text::Links;
use crate::time::Moment;

#[allow(unused_variables)]
pub trait Feature: Sync {
    // What can be asked of it.

    fn commands(&self) -> &'static [ChatCommand] {
        &[]
    }

    /// What one of those commands does in a terminal, where there is one player and no Telegram.
    fn in_terminal(&self, command: &str, arguments: &str) -> InTerminal {
        InTerminal::Lacking
    }

    /// What a button's data asks for. Clients can send any data they like.
    fn button(&self, fields: &[&str]) -> Option<Action> {
        None
    }

    /// The buttons that mean the same under any message, so that their labels can be typed: each
    /// label's key, and its data.
    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// What a [link to the bot](Links::start) asks for. Telegram may send it unasked, so it must
    /// start no game: it shows a button that does.
    fn link(&self, fields: &[&str], links: &Links) -> Option<Action> {
        None
    }

    /// What the page asks for, if it is one of this feature's requests.
    fn frame(&self, request: &Json) -> Option<Action> {
        None
    }

    /// Names the types of those requests and of its views, for the page's `tsc`.
    #[cfg(test)]
    fn page_types(&self, types: &mut super::PageTypes) {}

    // What it stores.

    fn records(&self) -> Vec<Kind> {
        Vec::new()
    }

    fn migrate_format_2(&self, txn: &mut Txn) -> Result<()> {
        Ok(())
    }

    // What it is told.

    /// A record's [time](Record::due) has come.
    fn time_came(&self, job: &mut Job, due: &DueRecord) -> Result<()> {
        Ok(())
    }

    /// For one item of a chore, if the task is its own.
    fn do_chore(&self, job: &mut Job, task: &Json, item: Item) -> Result<()> {
        Ok(())
    }

    /// A venue comes into memory, and may need a [part](Part).
    fn venue_loaded(&self, txn: &Txn, venue: &mut Venue, now: Moment) -> Result<()> {
        Ok(())
    }

    /// After whatever a job did in a venue.
    fn venue_used(&self, games: &mut Games) -> Result<()> {
        Ok(())
    }

    /// A hand's solves have been counted: as it closed, or before or after that.
    fn hand_solved(&self, txn: &mut Txn, hand: &ClosedHand, parts: &mut Parts) -> Result<()> {
        Ok(())
    }

    fn game_started(&self, told: &mut Told) -> Result<()> {
        Ok(())
    }

    fn hint_given(&self, txn: &mut Txn, game: &Game, now: Moment) -> Result<()> {
        Ok(())
    }

    fn hand_closed(&self, told: &mut Told, outcome: &Outcome) -> Result<()> {
        Ok(())
    }

    /// It comes before the result is announced. One that did not end `aloud` has no result.
    fn game_ended(&self, told: &mut Told, aloud: bool) -> Result<()> {
        Ok(())
    }

    fn result_announced(&self, out: &mut Replies, game: &StoredGame) {}

    fn seat_changed(&self, games: &mut Games, player: PlayerId, change: SeatChange) -> Result<()> {
        Ok(())
    }

    /// A [tracked](Sending::Tracked) message has been posted.
    fn message_posted(&self, job: &mut Job, tag: &str, post: &Post) -> Result<()> {
        Ok(())
    }

    /// A group has become a supergroup, with a new id.
    fn group_moved(&self, job: &mut Job, from: ChatId, to: ChatId) -> Result<()> {
        Ok(())
    }

    /// Erases one step's worth of what grows with a player's history. It is called until no step
    /// writes enough.
    fn erase_some(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        Ok(())
    }

    /// Just before each kind of record [erases](Record::erase) the player.
    fn player_leaves(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        Ok(())
    }

    fn inline_query(&self, job: &mut Job, query: &InlineQuery) -> Result<()> {
        Ok(())
    }

    fn inline_tap(&self, job: &mut Job, tap: &InlineTap) -> Result<()> {
        Ok(())
    }

    // What it is asked.

    /// It may refuse a request from a chat, or make another of it.
    fn before_request(&self, venue: &mut Venue, asker: &Asker, action: &mut Action) -> Served {
        Ok(())
    }

    /// It may refuse a player a room, or give them their name there.
    fn admit_to_room(&self, games: &mut Games, player: &mut Player) -> Served {
        Ok(())
    }

    /// Refuses to move a room's seat to an account that is known to be another person's.
    fn may_hand_over(&self, games: &Games, from: PlayerId, to: PlayerId) -> Served {
        Ok(())
    }

    /// Before each event in the game at this index of the venue's.
    fn lets_play(&self, games: &mut Games, game: usize, event: &Event) -> Result<bool> {
        Ok(true)
    }

    /// The hands whose solutions may not be shown in a venue.
    fn held_hands(&self, txn: &Txn, venue: VenueId, now: Moment) -> Result<Vec<Puzzle>> {
        Ok(Vec::new())
    }

    /// What a player who has chosen no puzzle learns with, if that is not the standard one.
    fn preset_for(&self, txn: &Txn, player: PlayerId) -> Result<Option<Preset>> {
        Ok(None)
    }

    /// Refuses one who is to be shown no strangers.
    fn may_meet_strangers(&self, txn: &Txn, player: PlayerId, now: Moment) -> Served {
        Ok(())
    }

    /// Whether the player has a place here. They are not refused for what others at their address did.
    fn has_member(&self, txn: &Txn, player: PlayerId) -> Result<bool> {
        Ok(false)
    }

    /// Whether a guest is kept however long they stay away.
    fn keeps_guest(&self, txn: &Txn, guest: PlayerId) -> Result<bool> {
        Ok(false)
    }

    /// HTML for above a hand in a chat.
    fn above_hand(&self, look: &Look, game: &Game, reason: &ShowReason) -> Result<String> {
        Ok(String::new())
    }

    /// What a chat is told when a game is paused.
    fn paused(&self, game: &Game) -> Option<View> {
        None
    }

    /// Its part of an ended game's result. The parts' paragraphs, rows of buttons and fields are joined.
    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        Ok(None)
    }
}

/// The name, where it is offered by its text `command-<name>`, and what it asks for.
pub type ChatCommand = (&'static str, Offered, fn(&Typed) -> Action);

/// Where a command is on the menu, or else under the help's More.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offered {
    Everywhere,
    InPrivate,
    InGroups,
    /// If there is a table: on a group's menu, and in private under More.
    WithTable,
    UnderMore,
    UnderMoreInPrivate,
    Nowhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InTerminal {
    Lacking,
    Works,
    /// It takes the place of the run that was dealt unasked.
    NamesAGame,
}

/// What comes with a command.
pub struct Typed<'a> {
    arguments: &'a str,
    were_read: Cell<bool>,
    pub replies_to: Addressee,
    pub in_terminal: bool,
}

impl<'a> Typed<'a> {
    pub fn new(arguments: &'a str, replies_to: Addressee, in_terminal: bool) -> Self {
        Self { arguments, were_read: arguments.is_empty().into(), replies_to, in_terminal }
    }

    /// The words after its name. A command that does not ask for them is refused if it has any.
    pub fn arguments(&self) -> &'a str {
        self.were_read.set(true);
        self.arguments
    }

    pub fn has_unread_arguments(&self) -> bool {
        !self.were_read.get()
    }
}

/// Whose message a command replies to, or whom it mentions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Addressee {
    /// Nobody's, the bot's own or a channel's post.
    #[default]
    Anyone,
    Player(Player),
    /// One who has no username, and whom the command's words name.
    Mentioned(Player),
    /// A bot's, a channel's or an anonymous admin's.
    NoPerson,
}

#[derive(Clone, Copy)]
pub enum SeatChange {
    /// Their last screen has gone.
    Left,
    /// They are not in the group whose room it is.
    IsOutsider,
}

pub struct InlineQuery {
    pub id: QueryId,
    pub player: Player,
    /// The player's own, if it is known.
    pub language: Option<Language>,
    pub text: String,
    pub links: Arc<Links>,
}

/// On a message that was sent through the bot.
pub struct InlineTap {
    pub id: TapId,
    /// Telegram's name for the message.
    pub message: String,
    pub player: Player,
    pub language: Option<Language>,
    /// Without its version; empty if that is not ours.
    pub data: String,
    pub links: Arc<Links>,
}

pub fn typed_buttons() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    ALL.iter().flat_map(|feature| feature.typed_buttons()).copied()
}

pub fn held_hands(txn: &Txn, venue: VenueId, now: Moment) -> Result<Vec<Puzzle>> {
    let each = ALL.iter().map(|feature| feature.held_hands(txn, venue, now));
    Ok(each.collect::<Result<Vec<_>>>()?.concat())
}

pub fn preset_for(txn: &Txn, player: PlayerId) -> Result<Option<Preset>> {
    ALL.iter().find_map(|feature| feature.preset_for(txn, player).transpose()).transpose()
}

pub fn may_meet_strangers(txn: &Txn, player: PlayerId, now: Moment) -> Served {
    ALL.iter().try_for_each(|feature| feature.may_meet_strangers(txn, player, now))
}

pub fn may_hand_over(games: &Games, from: PlayerId, to: PlayerId) -> Served {
    ALL.iter().try_for_each(|feature| feature.may_hand_over(games, from, to))
}

pub fn admit_to_room(games: &mut Games, player: &mut Player) -> Served {
    ALL.iter().try_for_each(|feature| feature.admit_to_room(games, player))
}

/// Whether any feature says yes.
pub(super) fn any(ask: impl Fn(&dyn Feature) -> Result<bool>) -> Result<bool> {
    ALL.iter().try_fold(false, |found, feature| Ok(found || ask(*feature)?))
}
