//! The rating board, friends' boards, and rows to report.

use super::{ms, number};
use crate::host::features::duels::RatingBoard;
use crate::host::features::friends::FriendsBoard;
use crate::host::features::public_boards::{self, BoardLine, PublicBoard};
use crate::host::features::reports::ReportPage;
use crate::text::Words;
use crate::web::protocol::{Board, BoardRow, BoardScore, Rating, ReportableRow, ToPage};

pub fn ratings(words: Words, board: &RatingBoard) -> ToPage {
    let own_rank = board.own.as_ref().map(|own| own.rank);
    let lines = board.lines.iter().zip(1..).map(|(line, rank)| BoardLine {
        rank,
        player: line.player.clone(),
        is_own: own_rank == Some(rank),
        score: public_boards::BoardScore::Rating { rating: line.score, provisional: false },
    });
    ToPage::Ratings {
        rows: rows(words, &lines.collect::<Vec<_>>()),
        own_rank: own_rank.map(number),
        rating: board.rating.map(Into::into),
    }
}

pub fn friends(words: Words, friends: &FriendsBoard) -> ToPage {
    let FriendsBoard { board, has_friends, ref lines } = *friends;
    ToPage::Friends { board: board.into(), has_friends, rows: rows(words, lines) }
}

pub fn report(words: Words, page: ReportPage) -> ToPage {
    let ReportPage::Choose(board, choices) = page else { return ToPage::Reported };
    let (lines, ids): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let rows = rows(words, &lines).into_iter().zip(ids);
    let rows = rows.map(|(row, id)| ReportableRow { id: id.to_string(), row }).collect();
    ToPage::Reportable { board: board.into(), rows }
}

fn rows(words: Words, lines: &[BoardLine]) -> Vec<BoardRow> {
    let names = words.names(lines.iter().map(|line| line.player.as_ref()));
    let row = |(line, name): (&BoardLine, _)| BoardRow {
        rank: number(line.rank),
        name,
        is_own: line.is_own,
        score: match line.score {
            public_boards::BoardScore::Run { points, day } => {
                BoardScore::Run { points: number(points), day: day.to_string() }
            }
            public_boards::BoardScore::Daily { solved, time } => {
                BoardScore::Daily { solved, ms: ms(time) }
            }
            public_boards::BoardScore::Rating { rating, provisional } => {
                BoardScore::Rating(Rating { points: number(rating), provisional })
            }
        },
    };
    lines.iter().zip(names).map(row).collect()
}

impl From<PublicBoard> for Board {
    fn from(board: PublicBoard) -> Self {
        match board {
            PublicBoard::Runs => Self::Runs,
            PublicBoard::Week => Self::Week,
            PublicBoard::Daily => Self::Daily,
            PublicBoard::Rating => Self::Rating,
        }
    }
}

impl From<Board> for PublicBoard {
    fn from(board: Board) -> Self {
        match board {
            Board::Runs => Self::Runs,
            Board::Week => Self::Week,
            Board::Daily => Self::Daily,
            Board::Rating => Self::Rating,
        }
    }
}
