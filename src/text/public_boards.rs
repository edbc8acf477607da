//! The friends' boards, and the rows that can be reported.

use super::markup::minutes;
use super::name::Namesakes;
use super::{Words, dotted, lines, paragraphs};
use crate::host::features::friends::FriendsBoard;
use crate::host::features::public_boards::{BoardLine, BoardScore, PublicBoard};
use crate::host::features::reports::ReportPage;

impl Words {
    pub(super) fn friends(self, friends: &FriendsBoard) -> String {
        let title = dotted([self.say("friends-title"), self.board_name(friends.board)]);
        let how = if friends.has_friends { String::new() } else { self.say("friends-none") };
        paragraphs([lines([title, self.board_lines(friends.lines.iter())]), how])
    }

    pub(super) fn report(self, page: &ReportPage) -> String {
        match page {
            ReportPage::Choose(board, rows) => {
                let title = dotted([self.say("report-title"), self.board_name(*board)]);
                let how = if rows.is_empty() { String::new() } else { self.say("report-how") };
                paragraphs([
                    lines([title, self.board_lines(rows.iter().map(|(line, _)| line))]),
                    how,
                ])
            }
            ReportPage::Made(board, line) => lines([
                self.say("report-made"),
                dotted([self.board_name(*board), self.board_lines([line].into_iter())]),
            ]),
        }
    }

    pub fn board_name(self, board: PublicBoard) -> String {
        self.say(&format!("board-{}", board.name()))
    }

    fn board_lines<'a>(self, all: impl Iterator<Item = &'a BoardLine> + Clone) -> String {
        let namesakes = Namesakes::among(all.clone().flat_map(|line| &line.player));
        let line = |line: &BoardLine| {
            let name = format!("{}. {}", line.rank, self.listed(line.player.as_ref(), &namesakes));
            let text = dotted([name, self.board_score(line.score)]);
            if line.is_own { format!("<b>{text}</b>") } else { text }
        };
        Some(lines(all.map(line)))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| self.say("board-empty"))
    }

    fn board_score(self, score: BoardScore) -> String {
        match score {
            BoardScore::Run { points, day } => dotted([points.to_string(), self.notation(day)]),
            BoardScore::Daily { solved, time } => {
                dotted([self.with("board-solved", [("solved", solved.into())]), minutes(time)])
            }
            BoardScore::Rating { rating, provisional: false } => rating.to_string(),
            BoardScore::Rating { rating, provisional: true } => self.notation(format!("{rating}?")),
        }
    }
}
