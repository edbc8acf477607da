//! What is to be said, and to whom.

use super::announcement::{Announcement, Answer, Toast};
use super::later::Step;
use super::{Job, Origin, View};
use crate::ids::{MessageId, Place, PlayerId};
use crate::language::Language;
use crate::store::Result;
use crate::text::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// In the venue that was entered.
    Place(Place),
    /// Wherever they last played, and in their own language.
    Player(PlayerId),
    /// In their chat, wherever they last played.
    ChatOf(PlayerId),
}

pub struct Replies {
    /// Where the request was made.
    pub place: Place,
    /// What is being answered, if anything.
    pub origin: Option<Origin>,
    /// The language of whoever is speaking, for a group that has none of its own yet.
    pub speaker: Option<Language>,
    /// The answer to a tap.
    pub toast: Option<Toast>,
    /// The answer to a screen.
    pub answer: Answer,
    /// Those of the venue, as it was last left.
    pub(super) language: Language,
    pub(super) quiet: bool,
    pub(super) announcements: Vec<(Audience, Announcement)>,
    pub(super) follow_ups: Vec<Step>,
}

impl Replies {
    pub fn new(place: Place) -> Self {
        let (origin, speaker, toast, answer, language, quiet, announcements, follow_ups) =
            Default::default();
        Self { place, origin, speaker, toast, answer, language, quiet, announcements, follow_ups }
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

    pub fn is_from_screen(&self) -> bool {
        matches!(self.origin, Some(Origin::Screen { .. }))
    }

    pub fn tell(&mut self, audience: Audience, announcement: Announcement) {
        self.announcements.push((audience, announcement));
    }

    /// Tells those who are where the request was made.
    pub fn announce(&mut self, announcement: Announcement) {
        self.tell(Audience::Place(self.place), announcement);
    }

    /// Answers in a line: a toast for a tap, and a reply for a message. A screen needs none, since
    /// it shows what is saved.
    pub fn notify(&mut self, notice: Notice) {
        match self.origin {
            Some(Origin::Tap { .. } | Origin::InlineTap(_)) => {
                self.toast = Some(Toast::Notice(notice))
            }
            Some(Origin::Message(stamp)) => {
                self.announce(Announcement::Notice(Some(stamp.message), notice))
            }
            Some(Origin::Screen { .. }) => {}
            None => self.announce(Announcement::Notice(None, notice)),
        }
    }

    pub fn refuse(&mut self, notice: Notice) {
        self.answer.refusal = Some(notice.clone());
        self.notify(notice);
    }

    /// Answers with a view.
    pub fn show(&mut self, view: View) {
        if self.is_from_screen() {
            self.answer.view = Some(view);
        } else {
            self.announce(Announcement::View(self.tapped().filter(|_| !view.is_new_message), view));
        }
    }

    /// Tells a screen the id of what its command has made.
    pub fn made(&mut self, id: impl ToString) {
        self.answer.made = Some(id.to_string());
    }

    /// Has `act` run in the same transaction once this venue is saved and left, free to enter others.
    pub fn then(&mut self, act: impl FnOnce(&mut Job) -> Result<()> + Send + 'static) {
        self.follow_ups.push(Box::new(act));
    }

    /// Adds the one answer that a tap or a screen is owed.
    pub(super) fn close(&mut self) {
        let announcement = match self.origin.take() {
            Some(Origin::Tap { id, .. } | Origin::InlineTap(id)) => {
                Announcement::Toast(id, self.toast.take())
            }
            Some(Origin::Screen { reply, .. }) => {
                Announcement::Answer(reply, std::mem::take(&mut self.answer))
            }
            _ => return,
        };
        self.announce(announcement);
    }

    /// Takes over what is being answered, for a later job or a read to finish.
    pub(super) fn hand_on(&mut self) -> Self {
        let (origin, toast, answer) =
            (self.origin.take(), self.toast.take(), std::mem::take(&mut self.answer));
        let Self { speaker, language, quiet, .. } = *self;
        Self { origin, toast, answer, speaker, language, quiet, ..Self::new(self.place) }
    }
}
