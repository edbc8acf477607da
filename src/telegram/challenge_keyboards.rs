//! The buttons under challenges, and under the preview of any set.

use teloxide::types::InlineKeyboardMarkup as Keyboard;

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use crate::game::SetId;
use crate::host::Action;
use crate::host::features::challenges::{ChallengeList, ChallengePage, ChallengeRequest, LISTED};
use crate::host::features::sets::{Preview, Results};

const SWAPS_IN_A_ROW: usize = 5;

impl Keyboards<'_> {
    pub(super) fn challenge_page(&self, page: &ChallengePage) -> Option<Keyboard> {
        match page {
            // In a group, the players would see the hands too.
            ChallengePage::Made(Results { set: SetId::Challenge(id), .. })
                if !self.chat.is_group() =>
            {
                keyboard([vec![
                    self.button(
                        "button-preview",
                        Action::Challenges(ChallengeRequest::Preview(*id)),
                    ),
                ]])
            }
            ChallengePage::List(list) => {
                let numbered = list.challenges.iter().zip(usize::from(list.page) * LISTED + 1..);
                let rows = numbered.map(|(one, number)| self.challenge(one, number));
                keyboard(rows.chain([self.other_pages(list)]))
            }
            ChallengePage::Preview(id, preview) => keyboard(
                self.swaps(preview, |at| Action::Challenges(ChallengeRequest::Swap(*id, at))),
            ),
            ChallengePage::Made(_) | ChallengePage::Results(_) => None,
        }
    }

    /// A button for each hand, by its index, while they can be swapped.
    pub(super) fn swaps(&self, preview: &Preview, swap: impl Fn(usize) -> Action) -> Vec<Row> {
        let indexes = (0..preview.hands.len()).filter(|_| preview.may_swap);
        let buttons: Row = indexes.map(|at| labelled(format!("🔄 {}", at + 1), swap(at))).collect();
        buttons.chunks(SWAPS_IN_A_ROW).map(<[_]>::to_vec).collect()
    }

    fn challenge(&self, results: &Results, number: usize) -> Row {
        let SetId::Challenge(id) = results.set else { return Vec::new() };
        let button = |key, request| {
            labelled(self.words.with(key, [("number", number.into())]), Action::Challenges(request))
        };
        vec![
            button("button-results", ChallengeRequest::Results(id)),
            button("button-hands", ChallengeRequest::Preview(id)),
            button("button-csv", ChallengeRequest::Spreadsheet(id)),
        ]
    }

    fn other_pages(&self, list: &ChallengeList) -> Row {
        let to = |key, page: Option<u16>| {
            self.button(key, Action::Challenges(ChallengeRequest::List(page?)))
        };
        vec![
            to("button-newer", list.page.checked_sub(1)),
            to("button-older", list.page.checked_add(1).filter(|_| list.has_older)),
        ]
    }
}
