//! The boards that strangers share, in the one form that friends' boards and reports have.

use std::time::Duration;

use super::boards::named;
use super::duels::ratings;
use crate::game::SetId;
use crate::ids::{Player, PlayerId};
use crate::store::{Attempt, Board, Played, Result, Row, Txn};
use crate::time::{Day, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PublicBoard {
    Runs,
    /// This week's runs.
    Week,
    Daily,
    Rating,
}

#[derive(Clone, Debug)]
pub struct BoardLine {
    pub rank: u64,
    /// `None` for one who goes nameless.
    pub player: Option<Player>,
    /// It is the reader's.
    pub is_own: bool,
    pub score: BoardScore,
}

#[derive(Clone, Copy, Debug)]
pub enum BoardScore {
    Run { points: u64, day: Day },
    Daily { solved: u32, time: Duration },
    Rating { rating: u64, provisional: bool },
}

impl PublicBoard {
    pub const ALL: [Self; 4] = [Self::Runs, Self::Week, Self::Daily, Self::Rating];

    /// In buttons, and in the keys of its texts.
    pub fn name(self) -> &'static str {
        ["runs", "week", "daily", "rating"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.name() == name)
    }

    /// The board that a word after a command stands for.
    pub fn read(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "world" | "总榜" | "世界榜" => Some(Self::Runs),
            "本周" => Some(Self::Week),
            "每日" => Some(Self::Daily),
            "等级分" => Some(Self::Rating),
            name => Self::named(name),
        }
    }

    /// Guests have boards of their own.
    pub(super) fn of(self, player: PlayerId, today: Day) -> Board {
        match self {
            Self::Runs => Board::of_runs(player, None),
            Self::Week => Board::of_runs(player, Some(today.monday())),
            Self::Daily => Board::of_attempts(player, SetId::Daily(today)),
            Self::Rating => Board::Rating,
        }
    }

    /// What a row of it stands for.
    pub(super) fn played(self, row: Row, today: Day) -> Played {
        match self {
            Self::Runs | Self::Week => Played::Run(row.at),
            Self::Daily => Played::Daily(today),
            Self::Rating => Played::Rating,
        }
    }
}

/// Who reads a board, and whether its players are strangers to them.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub board: PublicBoard,
    pub reader: PlayerId,
    pub among_strangers: bool,
    pub now: Moment,
}

impl Reading {
    pub fn line(self, txn: &Txn, row: Row, rank: u64) -> Result<BoardLine> {
        let score = match self.board.played(row, self.now.day()) {
            Played::Run(at) => BoardScore::Run { points: row.score, day: at.day() },
            Played::Daily(day) => {
                let attempt = txn.get::<Attempt>((row.player, SetId::Daily(day)))?;
                let hands = attempt.map(|attempt| attempt.hands()).unwrap_or_default();
                BoardScore::Daily { solved: hands.solved(), time: hands.time() }
            }
            Played::Rating => {
                let provisional = ratings::of(txn, row.player, self.now)?.shown().provisional;
                BoardScore::Rating { rating: row.score, provisional }
            }
        };
        let player = named(txn, row.player, self.among_strangers)?;
        Ok(BoardLine { rank, player, is_own: row.player == self.reader, score })
    }
}
