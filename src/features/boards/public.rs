//! The boards that strangers share, in the one form that friends' boards and reports have.

use serde::{Deserialize, Serialize};

use crate::features::duels;
use crate::features::scores::{Ban, Played, RushScore, named};
use crate::features::sets::Attempt;
use crate::game::{SetId, places};
use crate::host::Look;
use crate::ids::PlayerId;
use crate::store::{Board, Result, Row};
use crate::text::{Chat, Keys, Worded, Words, dotted, labelled, lines, minutes};
use crate::time::{Day, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PublicBoard {
    Runs,
    /// This week's runs.
    Week,
    Daily,
    Rating,
    Rush,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRow {
    /// Which row it is.
    pub rank: u64,
    /// Equal scores share one.
    place: usize,
    name: Worded,
    pub is_own: bool,
    score: BoardScore,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum BoardScore {
    Run { points: u64, day: Day },
    Solved { solved: u32, ms: Millis },
    Rating(duels::ShownRating),
}

impl PublicBoard {
    const ALL: [Self; 5] = [Self::Runs, Self::Week, Self::Daily, Self::Rating, Self::Rush];

    /// In buttons, and in the keys of its texts.
    pub fn name(self) -> &'static str {
        ["runs", "week", "daily", "rating", "rush"][self as usize]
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
    pub fn of(self, player: PlayerId, today: Day) -> Board {
        match self {
            Self::Runs => Board::of_runs(player, None),
            Self::Week => Board::of_runs(player, Some(today.monday())),
            Self::Daily => Board::of_attempts(player, SetId::Daily(today)),
            Self::Rating => Board::Rating,
            Self::Rush => Board::of_rushes(player),
        }
    }

    /// What a row of it stands for.
    pub fn played(self, row: Row, today: Day) -> Played {
        match self {
            Self::Runs | Self::Week | Self::Rush => Played::Run(row.at),
            Self::Daily => Played::Daily(today),
            Self::Rating => Played::Rating,
        }
    }

    pub(super) fn row_among_friends(self, look: &Look, player: PlayerId) -> Result<Option<Row>> {
        let board = self.of(player, look.today());
        if board != Board::Rating || look.txn.get::<Ban>(player)?.is_some() {
            return look.txn.row_of(board, player);
        }
        // Among friends, a rating that is provisional or old is worth showing too.
        let rating = duels::rating_of(look.txn, player, look.now)?;
        Ok(rating.map(|(rating, at)| Row { board, player, score: rating.points.into(), at }))
    }

    /// Of `all` from the top, those that are `wanted` by their rank.
    pub fn shown(
        self,
        look: &Look,
        all: &[Row],
        wanted: impl Fn(&Row, u64) -> bool,
        to_strangers: bool,
    ) -> Result<Vec<BoardRow>> {
        let rows = all.iter().copied().zip((1..).zip(places(all.iter().map(|row| row.score))));
        let (txn, rows) =
            (look.txn, Vec::from_iter(rows.filter(|(row, (rank, _))| wanted(row, *rank))));
        let players = rows
            .iter()
            .map(|(row, _)| named(txn, row.player, to_strangers))
            .collect::<Result<Vec<_>>>()?;
        let shown = |((row, (rank, place)), name): ((Row, (u64, usize)), _)| {
            let score = match self.played(row, look.today()) {
                _ if self == Self::Rush => {
                    let score = RushScore(row.score as u32);
                    BoardScore::Solved { solved: score.solved(), ms: Millis(score.last_solve()) }
                }
                Played::Run(at) => BoardScore::Run { points: row.score, day: at.day() },
                Played::Daily(day) => {
                    let attempt = txn.get::<Attempt>((row.player, SetId::Daily(day)))?;
                    let hands = attempt.map(|attempt| attempt.hands()).unwrap_or_default();
                    BoardScore::Solved { solved: hands.solved(), ms: Millis(hands.time()) }
                }
                Played::Rating => {
                    let provisional = duels::rating_of(txn, row.player, look.now)?
                        .is_none_or(|(own, _)| own.provisional);
                    BoardScore::Rating(duels::ShownRating { points: row.score as u32, provisional })
                }
            };
            Ok(BoardRow { rank, place, name, is_own: row.player == look.reader(), score })
        };
        rows.into_iter()
            .zip(look.words().names(players.iter().map(Option::as_ref)))
            .map(shown)
            .collect()
    }

    pub fn title(self, words: Words) -> String {
        words.say(&format!("board-{}", self.name()))
    }

    /// Buttons with the data `verb:board` for the other boards, and one back to the world's runs.
    pub fn to_others(self, chat: Chat, verb: &str) -> [Keys; 2] {
        let others = Self::ALL.into_iter().filter(|board| *board != self);
        let others = others
            .map(|board| labelled(board.title(chat.words), format!("{verb}:{}", board.name())));
        [others.collect(), vec![chat.button("button-world", "top:1:0")]]
    }
}

impl BoardRow {
    /// With `numbered`, each has its row's number in place of its place.
    pub fn in_chat<'a>(
        words: Words,
        rows: impl IntoIterator<Item = &'a Self>,
        numbered: bool,
    ) -> String {
        let rows = lines(rows.into_iter().map(|row| {
            let score = match row.score {
                BoardScore::Run { points, day } => {
                    dotted([points.to_string(), words.notation(day)])
                }
                BoardScore::Solved { solved, ms } => {
                    dotted([words.with("board-solved", [("solved", solved.into())]), minutes(ms.0)])
                }
                BoardScore::Rating(rating) if rating.provisional => words.notation(rating),
                BoardScore::Rating(rating) => rating.to_string(),
            };
            let text = dotted([
                format!("{}. {}", if numbered { row.rank } else { row.place as u64 }, row.name),
                score,
            ]);
            if row.is_own { format!("<b>{text}</b>") } else { text }
        }));
        if rows.is_empty() { words.say("board-empty") } else { rows }
    }
}
