//! What is to be said for one stay in a venue, and to whom.

use super::announcement::{Announcement, Notice, Toast};
use super::features::Page;
use super::job::Job;
use super::request::Origin;
use crate::ids::{MessageId, Place, PlayerId};
use crate::language::Language;
use crate::store::{Deferred, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// In the venue that was entered.
    Place(Place),
    /// Wherever they last played, and in their own language.
    Player(PlayerId),
    /// In their chat, wherever they last played.
    ChatOf(PlayerId),
}

type FollowUp = Box<dyn FnOnce(&mut Job) -> Result<()>>;

pub struct Replies {
    /// Where the request was made.
    pub place: Place,
    /// The message or tap that is being answered, if any.
    pub origin: Option<Origin>,
    /// The language of whoever is speaking, for a group that has none of its own yet.
    pub speaker: Option<Language>,
    /// What is being asked for, if it can be offered again after a game that is in its way.
    pub opening: Option<Deferred>,
    /// The answer to the tap.
    pub toast: Option<Toast>,
    announcements: Vec<(Audience, Announcement)>,
    follow_ups: Vec<FollowUp>,
}

impl Replies {
    pub fn new(place: Place) -> Self {
        let (origin, speaker, opening, toast, announcements, follow_ups) = Default::default();
        Self { place, origin, speaker, opening, toast, announcements, follow_ups }
    }

    /// The message whose button is being answered.
    pub fn tapped(&self) -> Option<MessageId> {
        match self.origin {
            Some(Origin::Tap { message, .. }) => Some(message),
            _ => None,
        }
    }

    pub fn is_tap(&self) -> bool {
        matches!(self.origin, Some(Origin::Tap { .. } | Origin::InlineTap(_)))
    }

    pub fn tell(&mut self, audience: Audience, announcement: Announcement) {
        self.announcements.push((audience, announcement));
    }

    /// Tells those who are where the request was made.
    pub fn announce(&mut self, announcement: Announcement) {
        self.tell(Audience::Place(self.place), announcement);
    }

    /// Answers in a line: a toast for a tap, and a reply for a message.
    pub fn notify(&mut self, notice: Notice) {
        match self.origin {
            Some(Origin::Tap { .. } | Origin::InlineTap(_)) => {
                self.toast = Some(Toast::Notice(notice))
            }
            Some(Origin::Message(stamp)) => {
                self.announce(Announcement::Notice(Some(stamp.message), notice))
            }
            Some(Origin::Direct) | None => self.announce(Announcement::Notice(None, notice)),
        }
    }

    /// Shows a page in a new message.
    pub fn post(&mut self, page: Page) {
        self.announce(Announcement::Page(None, Box::new(page)));
    }

    /// Shows a page, in place of the tapped message if there is one.
    pub fn show(&mut self, page: Page) {
        self.announce(Announcement::Page(self.tapped(), Box::new(page)));
    }

    /// Has `act` run in the same transaction once this venue is saved and left, free to enter others.
    pub fn then(&mut self, act: impl FnOnce(&mut Job) -> Result<()> + 'static) {
        self.follow_ups.push(Box::new(act));
    }

    pub(super) fn take_announcements(&mut self) -> Vec<(Audience, Announcement)> {
        if let Some(Origin::Tap { id, .. } | Origin::InlineTap(id)) = self.origin.take() {
            let toast = self.toast.take();
            self.announce(Announcement::Toast(id, toast));
        }
        std::mem::take(&mut self.announcements)
    }

    pub(super) fn take_follow_ups(self) -> Vec<FollowUp> {
        self.follow_ups
    }
}
