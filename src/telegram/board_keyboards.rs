//! The buttons of the friends' boards, of reporting, and of the operator's list.

use teloxide::types::InlineKeyboardMarkup as Keyboard;

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use crate::host::Action;
use crate::host::features::boards::TopView;
use crate::host::features::moderation::{CaseList, Decision, ModerationRequest};
use crate::host::features::public_boards::PublicBoard;
use crate::host::features::reports::{ReportPage, ReportRequest};

const RANKS_IN_A_ROW: usize = 5;

impl Keyboards<'_> {
    /// Under a public board, in private.
    pub(super) fn friends_and_report(&self, board: PublicBoard) -> Row {
        if self.chat.is_group() {
            return Row::new();
        }
        vec![
            self.button("button-friends", Action::Friends(board)),
            self.button("button-report", Action::Report(ReportRequest::Choose(board)))
                .filter(|_| self.may_report),
        ]
    }

    pub(super) fn friends(&self, board: PublicBoard) -> Option<Keyboard> {
        keyboard([self.boards_but(board, Action::Friends), self.back_to_top()])
    }

    pub(super) fn report(&self, page: &ReportPage) -> Option<Keyboard> {
        let ReportPage::Choose(board, rows) = page else { return keyboard([self.back_to_top()]) };
        let others: Row = (rows.iter().filter(|(line, _)| !line.is_own))
            .map(|(line, row)| {
                labelled(format!("🚩 {}", line.rank), Action::Report(ReportRequest::Make(*row)))
            })
            .collect();
        let boards = self.boards_but(*board, |board| Action::Report(ReportRequest::Choose(board)));
        keyboard(others.chunks(RANKS_IN_A_ROW).map(Row::from).chain([boards, self.back_to_top()]))
    }

    pub(super) fn cases(&self, list: &CaseList) -> Option<Keyboard> {
        keyboard(list.cases.iter().zip(1..).map(|(case, number): (_, u32)| {
            let button = |key, decision| {
                let request = ModerationRequest::Decide(decision, Some(case.player.id));
                labelled(
                    self.words.with(key, [("number", number.into())]),
                    Action::Moderate(request),
                )
            };
            vec![
                button("button-ban", Decision::Ban),
                button("button-release", Decision::Release).filter(|_| case.held),
                button("button-dismiss", Decision::Dismiss),
            ]
        }))
    }

    fn boards_but(&self, shown: PublicBoard, action: impl Fn(PublicBoard) -> Action) -> Row {
        let others = PublicBoard::ALL.into_iter().filter(|board| *board != shown);
        others.map(|board| labelled(self.words.board_name(board), action(board))).collect()
    }

    fn back_to_top(&self) -> Row {
        vec![self.button("button-world", Action::Top(Some(TopView { world: true, weekly: false })))]
    }
}
