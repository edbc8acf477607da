//! What a player asks of the host, and what is done with any request before its feature serves it.

use super::announcement::Announcement;
use super::features::groups::quiet;
use super::features::rooms::RoomRequest;
use super::features::{self, Action, guests};
use super::games::Games;
use super::replies::Audience;
use super::venue::Venue;
use crate::game::{Actor, ChatKind, Event, Input, Message};
use crate::ids::{MessageId, Place, Player, Stamp, TapId, TopicId, VenueId};
use crate::language::Language;
use crate::replay::fingerprint;
use crate::store::Result;

#[derive(Clone, Debug)]
pub struct Request {
    pub place: Place,
    /// A thread that the request is in. It is a topic of its own if games have been played there.
    pub thread: Option<TopicId>,
    pub chat_kind: ChatKind,
    pub player: Player,
    /// The player's own language, if it is known.
    pub language: Option<Language>,
    pub rights: Rights,
    pub origin: Origin,
    pub action: Action,
}

/// Whether a player is an admin of the group that they act in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    Unchecked,
    Admin,
    Member,
    /// Telegram would not say.
    Unknown,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Message(Stamp),
    /// A tap on a button under `message`.
    Tap {
        id: TapId,
        message: MessageId,
    },
    /// A tap on a message that was sent through the bot.
    InlineTap(TapId),
    /// From a screen, which repeats nothing.
    Direct,
}

impl Request {
    /// Everyone is the admin of their own games.
    pub fn is_from_admin(&self) -> bool {
        self.rights == Rights::Admin || !self.place.venue().is_group()
    }

    /// The request as a move in a game, if it is one.
    pub fn event(&self) -> Option<Event> {
        let from = || Actor { player: self.player.clone(), admin: self.is_from_admin() };
        match (&self.action, &self.origin) {
            (Action::Say(input), &Origin::Message(stamp)) => {
                Some(Event::Message(Message { from: from(), stamp, input: input.clone() }))
            }
            (&Action::Press { round, key, .. }, Origin::Tap { id, .. }) => {
                Some(Event::Tap { from: from(), round, key, fingerprint: fingerprint(&id.0) })
            }
            (Action::Move { round, action, .. }, _) => Some(Event::Direct {
                from: self.player.clone(),
                round: *round,
                action: action.clone(),
            }),
            _ => None,
        }
    }

    pub(super) fn serve(self, games: &mut Games) -> Result<()> {
        let Games { venue, txn, out, .. } = games;
        (out.place, out.origin, out.speaker) =
            (self.place, Some(self.origin.clone()), self.language);
        // An answer in a room needs a seat, which erasing takes away.
        let is_answer = matches!(self.action, Action::Rooms(RoomRequest::Answer { .. }));
        if !self.is_new(venue) || (!is_answer && guests::is_erased(txn, self.player.id)?) {
            return Ok(());
        }
        // In a room a player has the name of their seat, and does nothing but play there.
        if let VenueId::Room(_) = venue.id {
            let Action::Rooms(request) = self.action else { return Ok(()) };
            return features::rooms::serve(games, self.player, request);
        }
        let menu = venue.own_menu();
        if !venue.id.is_group() {
            venue.state.language = self.language.or(venue.state.language);
            venue.state.blocked &= self.place.is_direct();
            // So that news comes in the topic that they use. A game moves only by being played.
            if !self.place.is_direct() && venue.playing().next().is_none() {
                venue.set_whereabouts(self.place);
            }
        }
        // A game that has this name has had it from a request, which renamed the record too.
        if !venue.playing().any(|stored| stored.game.dealer == self.player) {
            txn.rename(&self.player)?;
        }
        venue.playing_mut().for_each(|game| game.rename(&self.player));
        let litter = quiet::litter_of(venue, &self);
        let was_racing = games.here().is_some();
        features::route(self, games)?;
        if let Some(litter) = litter.filter(|_| was_racing || games.here().is_some()) {
            quiet::note(&mut games.venue.state, games.out.place.topic(), litter);
        }
        keep_menu(games, menu);
        Ok(())
    }

    fn is_new(&self, venue: &mut Venue) -> bool {
        let replays = &mut venue.state.replays;
        match (&self.origin, &self.action) {
            (Origin::Direct, _) => true,
            // The player's seat in the game remembers these.
            (Origin::Tap { .. }, Action::Press { .. }) => true,
            (Origin::Tap { id, .. } | Origin::InlineTap(id), _) => replays.admit_tap(id),
            (Origin::Message(stamp), Action::Say(Input::Text { text, .. })) => {
                replays.admit_message(*stamp, text)
            }
            (Origin::Message(stamp), action) => replays.admit_command(*stamp, action.is_mistyped()),
        }
    }
}

/// A chat's own menu is checked again whenever its venue comes into memory, so that it follows the
/// commands of a new release.
fn keep_menu(Games { venue, out, .. }: &mut Games, before: Option<Language>) {
    let wanted = venue.own_menu();
    if wanted != before || (wanted != venue.menu && !out.place.is_direct()) {
        venue.menu = wanted;
        out.tell(Audience::Place(venue.chat()), Announcement::Menu(wanted));
    }
}
