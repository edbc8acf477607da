//! What a front tells the host, other than a player's request.

use super::feature::{InlineQuery, InlineTap, SeatChange};
use super::{Games, Job, Rights, Unreachable, guests, owed, presence, quiet, rights};
use crate::features::ALL;
use crate::game::{Event, HintId, ShowReport};
use crate::ids::{ChatId, GameId, MessageId, Place, PlayerId, RoomCode, VenueId};
use crate::language::Language;
use crate::store::{MessageToDelete, OwedId, Post, Result};

pub enum Report {
    /// A hand has reached its players: its clock starts.
    Shown(Place, ShowReport),
    /// A hint has reached its player, who now pays for it.
    HintShown(Place, HintId),
    /// A game's result has reached its players, and need not be sent again after a restart.
    Delivered(Place, GameId),
    /// A message that was owed has arrived, or never can.
    Settled(OwedId),
    /// A message of a quiet race has been posted.
    PostedQuietly(Place, MessageId),
    /// So has a [tracked](Sending::Tracked) message, in a language that its edits keep.
    Posted(String, Post),
    /// The bot may not delete players' messages in this group.
    MayNotDelete(Place),
    Unreachable(Place, Unreachable),
    /// The bot may write in this group again.
    Unmuted(ChatId),
    /// The bot was added to a group, by someone who speaks this language.
    Joined(ChatId, Option<Language>),
    /// A group became a supergroup. Word of it may come more than once.
    Migrated {
        from: ChatId,
        to: ChatId,
    },
    Rights(ChatId, PlayerId, Rights),
    Seat(RoomCode, PlayerId, SeatChange),
    InlineQuery(Box<InlineQuery>),
    InlineTap(Box<InlineTap>),
    /// The player's messages count from 1 again, as in each terminal session, so none that
    /// follows is a replay of an earlier one.
    Renumbered(PlayerId),
    GuestSeen(PlayerId),
    /// A guest was made and never used.
    GuestUnused(PlayerId),
}

impl Report {
    pub(super) fn act(self, job: &mut Job) -> Result<()> {
        match self {
            Self::Shown(place, report) => job.enter(place.venue(), |games| {
                games.play(report.show_id.game, Event::Shown(report))
            }),
            Self::HintShown(place, hint) => {
                job.enter(place.venue(), |games| games.play(hint.game, Event::HintShown(hint)))
            }
            Self::Delivered(place, game) => at(job, place, |games| {
                games.venue.discard(|stored| stored.game.id == game && stored.game.ended.is_some());
                quiet::sweep(games);
            }),
            Self::Settled(owed) => job.txn.settle_owed(owed),
            Self::PostedQuietly(place, message) => {
                at(job, place, |games| quiet::posted(games, MessageToDelete::Own(message)))
            }
            Self::Posted(tag, post) => {
                ALL.iter().try_for_each(|one| one.message_posted(job, &tag, &post))
            }
            Self::MayNotDelete(place) => at(job, place, quiet::lacks_right),
            Self::Unreachable(place, extent) => {
                job.enter(place.venue(), |games| presence::unreachable(games, place, extent))
            }
            Self::Unmuted(group) => owed::send_again(job, group.into()),
            Self::Joined(group, language) => presence::joined(job, group, language),
            Self::Migrated { from, to } => presence::migrate(job, from, to),
            Self::Rights(group, player, rights) => {
                rights::checked(job, group.into(), player, rights)
            }
            Self::Seat(room, player, change) => job.enter(VenueId::Room(room), |games| {
                ALL.iter().try_for_each(|feature| feature.seat_changed(games, player, change))
            }),
            Self::InlineQuery(query) => {
                ALL.iter().try_for_each(|one| one.inline_query(job, &query))
            }
            Self::InlineTap(tap) => ALL.iter().try_for_each(|one| one.inline_tap(job, &tap)),
            Self::Renumbered(player) => at(job, Place::Screen(player), |games| {
                games.venue.state.replays = Default::default()
            }),
            Self::GuestSeen(guest) => guests::note_seen(job.txn, guest, job.now.day()),
            Self::GuestUnused(guest) => job.erase_step(guest).map(drop),
        }
    }
}

fn at(job: &mut Job, place: Place, act: impl FnOnce(&mut Games)) -> Result<()> {
    job.enter(place.venue(), |games| {
        games.out.place = place;
        act(games);
        Ok(())
    })
}
