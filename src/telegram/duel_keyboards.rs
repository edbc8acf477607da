//! The buttons under a duel's messages.

use teloxide::types::{InlineKeyboardButton as Button, InlineKeyboardMarkup as Keyboard};

use super::inline::Shared;
use super::keyboards::{Keyboards, keyboard};
use crate::host::Action;
use crate::host::features::boards::TopView;
use crate::host::features::duels::{DuelKind, DuelPage, DuelRequest, DuelView, Stage};
use crate::host::features::public_boards::PublicBoard;

impl Keyboards<'_> {
    pub(super) fn duel_page(&self, page: &DuelPage) -> Option<Keyboard> {
        match page {
            DuelPage::Invitation(view) | DuelPage::Duel(view) | DuelPage::News(view) => {
                self.duel(view)
            }
            DuelPage::Lobby(_) => keyboard([vec![self.find_opponent()]]),
            DuelPage::Board(_) => {
                let runs = Action::Top(Some(TopView { world: true, weekly: false }));
                let others = vec![self.button("button-runs", runs), self.find_opponent()];
                keyboard([others, self.friends_and_report(PublicBoard::Rating)])
            }
        }
    }

    pub fn duel(&self, view: &DuelView) -> Option<Keyboard> {
        let id = view.id;
        let ask = |key, request| self.button(key, Action::Duels(request));
        let decline = || ask("button-decline", DuelRequest::Decline(id));
        let withdraw = || ask("button-withdraw", DuelRequest::Withdraw(id));
        let (is_rated, is_addressed) = (view.kind == DuelKind::Rated, view.sides.len() > 1);
        let play = ask("button-play-duel", DuelRequest::Play(id)).filter(|_| view.may_play());
        // Where others read too, whatever deals a hand is a link to the private chat.
        let rows = match (view.stage, view.own) {
            (Stage::Open, None) => vec![
                vec![ask("button-accept", DuelRequest::Accept(id))],
                vec![decline().filter(|_| is_addressed), withdraw()],
            ],
            (Stage::Accepted, None) => {
                vec![vec![self.link("button-play-duel", &self.links.duel(id))]]
            }
            (Stage::Settled, None) if view.may_rematch() => {
                vec![vec![self.link("button-rematch", &self.links.rematch(id))]]
            }
            (_, None) => Vec::new(),
            (Stage::Open, Some(0)) if !is_rated && !is_addressed => {
                let text = self.words.say("duel-share");
                let share = self.send(Shared::Invitation(id), &text, &self.links.duel(id));
                vec![vec![share, play], vec![withdraw()], vec![self.find_opponent()]]
            }
            (Stage::Open, Some(0)) if !is_rated => vec![vec![play, withdraw()]],
            (Stage::Open, Some(1)) => {
                vec![vec![ask("button-accept", DuelRequest::Play(id)), decline()]]
            }
            _ => {
                let rematch = ask("button-rematch", DuelRequest::Rematch(id));
                let find =
                    self.find_opponent().filter(|_| is_rated || view.stage == Stage::Expired);
                vec![vec![play, rematch.filter(|_| view.may_rematch()), find]]
            }
        };
        keyboard(rows)
    }

    fn find_opponent(&self) -> Option<Button> {
        if self.chat.is_group() {
            return self.link("button-find-opponent", &self.links.rated_duel());
        }
        self.button("button-find-opponent", Action::Duels(DuelRequest::Find))
    }
}
