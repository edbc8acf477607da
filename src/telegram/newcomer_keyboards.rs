//! The buttons that help a newcomer along: the guided first hand, what a plain word asks for, and
//! what could not be opened during a game.

use teloxide::types::{InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard};

use super::keyboards::{Keyboards, card_label, keyboard, labelled};
use crate::game::{Edit, Guide, Mode, Move, SetId, Slot};
use crate::host::features::classes::{ClassRequest, PupilRequest};
use crate::host::features::guide::{GuidePage, GuideRequest};
use crate::host::features::plain_words::Offer;
use crate::host::{Action, Deferred};
use crate::puzzle::Op;

impl Keyboards<'_> {
    /// The keypad points at the key to tap.
    pub(super) fn guide(&self, page: &GuidePage) -> Option<Keyboard> {
        let GuidePage::Hand(guide) = page else {
            let run = self.button("button-deal", Action::Play(None, None));
            return keyboard([vec![self.practice(), run]]);
        };
        let (prompted, keys) = (guide.prompt().edit(), guide.card_keys());
        let key = |label: String, edit: Edit| {
            let label = if edit == prompted { format!("👉 {label}") } else { label };
            labelled(label, Action::Guide(GuideRequest::Tap(edit)))
        };
        let card = |slot: Slot| {
            let rank = Guide::deal().0[slot.index()].rank;
            key(card_label(keys[slot.index()], rank), Edit::Card(slot))
        };
        keyboard([
            Slot::ALL.map(card).into(),
            Op::ALL.map(|op| key(op.sign().into(), Edit::Sign(op))).into(),
            vec![key(self.words.say("button-undo"), Edit::Undo)],
        ])
    }

    pub(super) fn offer_guide(&self) -> Option<Button> {
        let open = Action::Guide(GuideRequest::Open);
        self.button("button-guide", open).filter(|_| !self.chat.is_group())
    }

    pub(super) fn practice(&self) -> Option<Button> {
        self.button("button-practice", Action::Play(Some(Mode::Practice), None))
    }

    pub(super) fn offer(&self, Offer { game, round, moves, .. }: &Offer) -> Option<Keyboard> {
        let button = |action: &Move| {
            let key = match action {
                Move::Hint => "button-hint",
                Move::Skip => "button-skip",
                _ => "button-stop",
            };
            self.button(key, Action::Move { game: *game, round: *round, action: action.clone() })
        };
        keyboard([moves.iter().map(button).collect()])
    }

    /// Each is its link again, if it has one: a duel would take a tapped message for its
    /// invitation, and write over it. Several are numbered, as two may be of one kind.
    pub(super) fn deferred(&self, all: &[Deferred]) -> Option<Keyboard> {
        let button = |(deferred, number): (&Deferred, u32)| {
            let label = |key| match all.len() {
                1 => self.words.say(key),
                _ => format!("{number}. {}", self.words.say(key)),
            };
            let (key, link) = match *deferred {
                Deferred::Set(SetId::Daily(_)) => ("button-play-daily", self.links.daily(None)),
                Deferred::Set(SetId::Challenge(id)) => {
                    ("button-play-challenge", self.links.challenge(id))
                }
                Deferred::Set(SetId::Duel(id)) => ("button-open-duel", self.links.duel(id)),
                Deferred::Rematch(id) => ("button-rematch", self.links.rematch(id)),
                Deferred::RatedDuel => ("button-find-opponent", self.links.rated_duel()),
                Deferred::Set(SetId::Work(class, work)) => {
                    let play = ClassRequest::Learn(class, PupilRequest::Play(work));
                    return labelled(label("mode-work-title"), Action::Classes(play));
                }
            };
            Some(Button::url(label(key), link.parse().ok()?))
        };
        keyboard(all.iter().zip(1..).map(|one| vec![button(one)]))
    }
}
