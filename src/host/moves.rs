//! Passing a player's move to their game, and making way for a new one.

use super::action::{Served, refuse};
use super::announcement::Announcement;
use super::{Asker, Games};
use crate::game::{ChatKind, Event, Game, HandEnd, Input, Message, Phase, WhenLeft};
use crate::ids::{GameId, MessageId};
use crate::store::StoredGame;
use crate::text::Notice;

/// With this many results undelivered, a venue starts no more games. It bounds the outbox.
pub const MOST_UNDELIVERED: usize = 8;
pub const BUSY: Notice = Notice::new("busy");

impl Games<'_, '_> {
    /// Passes a message to the game here, or answers for the game that is not there.
    pub(super) fn say(&mut self, message: Option<Event>) -> Served {
        let Self { venue, out, .. } = self;
        match (venue.game_in(out.place.topic()).map(|game| game.id), message) {
            (Some(game), Some(message)) => self.play(game, message)?,
            (
                None,
                Some(Event::Message(Message { from, stamp, input: Input::Text { text, .. } })),
            ) => {
                let last = venue.state.last_hand(venue.id.topic_of_games(out.place.topic()));
                let last = last.filter(|_| !venue.settings.chosen.is_quiet());
                match last.and_then(|last| last.remark_on(&text, venue.id.is_group())) {
                    Some(remark) => {
                        out.announce(Announcement::Remark(from.player, Some(stamp.message), remark))
                    }
                    None if venue.id.is_group() => {}
                    None => return refuse("no-game"),
                }
            }
            _ => return refuse("no-game"),
        }
        Ok(())
    }

    pub(super) fn press(&mut self, game: GameId, tap: Option<Event>) -> Served {
        let ran_out = |stored: &StoredGame| {
            let last = stored.game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
            stored.game.id == game && last.is_some_and(|last| last.end == HandEnd::TimedOut)
        };
        match tap.filter(|_| self.here().is_some_and(|here| here.id == game)) {
            Some(tap) => Ok(self.play(game, tap)?),
            None if self.out.is_from_screen() && self.venue.games.iter().any(ran_out) => {
                refuse("answer-too-late")
            }
            None => refuse("stale"),
        }
    }

    /// Refuses unless a group's settings let the asker start something here.
    pub fn may_deal(&self, asker: &Asker) -> Served {
        let settings = &self.venue.settings.chosen;
        match (asker.chat, settings.home()) {
            // A group may have switched its topics off since it chose one.
            (ChatKind::Forum(here), Some(home)) if here != home => refuse("wrong-topic"),
            _ if settings.only_admins_deal() && !asker.is_admin => refuse("admins-deal"),
            _ => Ok(()),
        }
    }

    /// Answers a request for the game that is under way with its hand again, unless the request is a
    /// tap and the hand lies further down the chat.
    pub fn carry_on(&mut self, game: GameId) -> Served {
        let is_below = |(tapped, Game { round, .. }): (MessageId, &Game)| {
            round.opened.map_or(round.phase == Phase::Dealt, |hand| hand.message > tapped)
        };
        let is_in_chat = !self.venue.whereabouts().is_direct();
        if is_in_chat && self.out.tapped().zip(self.here()).is_some_and(is_below) {
            refuse("under-way")
        } else {
            Ok(self.play(game, Event::Repeat)?)
        }
    }

    /// Makes way for a new game if that loses nothing, and else refuses.
    pub fn make_way(&mut self) -> Served {
        match self.here().map(|game| (game.id, game.when_left(self.now.day()))) {
            _ if self.venue.undelivered().count() >= MOST_UNDELIVERED => refuse("backlog"),
            None => Ok(()),
            Some((game, WhenLeft::Pauses)) => Ok(self.play(game, Event::Pause)?),
            Some((game, WhenLeft::Ends)) => Ok(self.play(game, Event::Abandon)?),
            Some((_, WhenLeft::Refuses)) => Err(BUSY.into()),
        }
    }

    /// Goes on with a paused game, once `make_way` has.
    pub fn resume(&mut self, game: GameId, make_way: impl FnOnce(&mut Self) -> Served) -> Served {
        // Set apart meanwhile, it is not the oldest paused game that making way could end.
        let Some(index) = self.venue.position(game) else { return Ok(()) };
        let mut stored = self.venue.games.remove(index);
        let way = make_way(self);
        stored.paused = stored.paused.filter(|_| way.is_err());
        self.venue.add(stored);
        way?;
        Ok(self.play(game, Event::Resume)?)
    }
}
