//! Leaderboards: one row per player, the higher score first, and the earlier on a tie.
//!
//! A rank is counted, never scanned for. Each score is a [`Tier`], which hands out
//! numbered tickets as players reach it. A player's rank is the rows on higher scores, plus their
//! ticket, less the earlier tickets given up by players who have moved on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::database::{Entry, Txn};
use super::error::Result;
use super::key::{Key, Prefix, name_at, pack, unpack};
use super::tier::Tier;
use crate::game::SetId;
use crate::ids::{ChatId, PlayerId};
use crate::time::{Day, Moment};

/// It prints as `world`, `group/-100123`, either with `/` and a week's Monday,
/// `group/-100123/winners`, `group/-100123/league/` and a Monday, `rating`, `rush`, or `set/…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Board {
    /// Best runs, of all time or of the week that starts on a day.
    World(Option<Day>),
    /// Race points, of the season or of a week.
    Group(ChatId, Option<Day>),
    /// The best of a group's last season.
    Winners(ChatId),
    /// A group's league points, of the week that starts on a day.
    League(ChatId, Day),
    /// Best rushes, of guests or of all others.
    Rush {
        of_guests: bool,
    },
    Set(SetId),
    /// What guests have in place of the world's runs, and of the daily's board.
    Guests(Option<Day>),
    GuestDaily(Day),
    /// Players' ratings.
    Rating,
}

impl Board {
    /// The board that a player's runs go to, of all time or of a week.
    pub fn of_runs(player: PlayerId, week: Option<Day>) -> Self {
        if player.is_guest() { Self::Guests(week) } else { Self::World(week) }
    }

    pub fn of_attempts(player: PlayerId, set: SetId) -> Self {
        match set {
            SetId::Daily(day) if player.is_guest() => Self::GuestDaily(day),
            _ => Self::Set(set),
        }
    }

    pub fn of_rushes(player: PlayerId) -> Self {
        Self::Rush { of_guests: player.is_guest() }
    }

    /// Whether strangers see it.
    pub fn is_worldwide(self) -> bool {
        use SetId::Challenge;
        !matches!(
            self,
            Self::Group(..) | Self::Winners(_) | Self::League(..) | Self::Set(Challenge(_))
        )
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World(None) => write!(f, "world"),
            Self::World(Some(week)) => write!(f, "world/{week}"),
            Self::Group(chat, None) => write!(f, "group/{}", chat.0),
            Self::Group(chat, Some(week)) => write!(f, "group/{}/{week}", chat.0),
            Self::Winners(chat) => write!(f, "group/{}/winners", chat.0),
            Self::Guests(None) => write!(f, "guests"),
            Self::Guests(Some(week)) => write!(f, "guests/{week}"),
            Self::GuestDaily(day) => write!(f, "guest-daily/{day}"),
            Self::League(chat, week) => write!(f, "group/{}/league/{week}", chat.0),
            Self::Rush { of_guests: false } => write!(f, "rush"),
            Self::Rush { of_guests: true } => write!(f, "guests/rush"),
            Self::Rating => write!(f, "rating"),
            Self::Set(set) => write!(f, "set/{set}"),
        }
    }
}

impl FromStr for Board {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let group = |chat: &str, week| Some(Self::Group(ChatId(chat.parse().ok()?), week));
        let board = match text.split('/').collect::<Vec<_>>()[..] {
            ["world"] => Some(Self::World(None)),
            ["world", week] => week.parse().ok().map(|week| Self::World(Some(week))),
            ["group", chat] => group(chat, None),
            ["group", chat, "winners"] => chat.parse().ok().map(ChatId).map(Self::Winners),
            ["group", chat, week] => week.parse().ok().and_then(|week| group(chat, Some(week))),
            ["group", chat, "league", week] => chat
                .parse()
                .ok()
                .zip(week.parse().ok())
                .map(|(chat, week)| Self::League(ChatId(chat), week)),
            ["rush"] => Some(Self::Rush { of_guests: false }),
            ["guests", "rush"] => Some(Self::Rush { of_guests: true }),
            ["guests"] => Some(Self::Guests(None)),
            ["guests", week] => week.parse().ok().map(|week| Self::Guests(Some(week))),
            ["guest-daily", day] => day.parse().ok().map(Self::GuestDaily),
            ["rating"] => Some(Self::Rating),
            ["set", set] => set.parse().ok().map(Self::Set),
            _ => None,
        };
        board.ok_or("not the name of a board")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub board: Board,
    pub player: PlayerId,
    pub score: u64,
    /// When the player reached this score.
    pub at: Moment,
}

impl Row {
    pub(super) fn decode((key, value): Entry) -> Result<Self> {
        let [inverted, _ticket] = unpack(&key)?;
        let [player, at] = unpack(&value)?;
        let player = PlayerId(player.cast_signed());
        Ok(Self { board: name_at(&key, 1)?, player, score: !inverted, at: Moment(at) })
    }
}

/// Where a player's score and ticket on a board are noted.
pub(super) fn pointer(board: Board, player: PlayerId) -> Key {
    Prefix::RowsByPlayer.key().id(player.0).name(board)
}

impl Txn<'_> {
    /// The rows from the top down.
    pub fn rows(&self, board: Board) -> impl Iterator<Item = Result<Row>> {
        self.scan(&Prefix::Rows.key().name(board)).map(|entry| Row::decode(entry?))
    }

    pub fn score_on(&self, board: Board, player: PlayerId) -> Result<Option<u64>> {
        Ok(self.ticket_of(board, player)?.map(|(Tier(_, score), _)| score))
    }

    pub fn row_of(&self, board: Board, player: PlayerId) -> Result<Option<Row>> {
        let Some((tier, ticket)) = self.ticket_of(board, player)? else { return Ok(None) };
        let key = tier.row(ticket);
        self.read(&key)?.map(|value| Row::decode((key.as_ref().into(), value))).transpose()
    }

    /// From 1. Equal scores share one.
    pub fn place_on(&self, board: Board, player: PlayerId) -> Result<Option<u64>> {
        self.ticket_of(board, player)?.map(|(tier, _)| Ok(tier.rows_above(self)? + 1)).transpose()
    }

    /// Which of the rows is theirs, from 1.
    pub fn rank_on(&self, board: Board, player: PlayerId) -> Result<Option<u64>> {
        self.ticket_of(board, player)?.map(|(tier, ticket)| tier.rank_of(self, ticket)).transpose()
    }

    /// Gives the player this row, behind all who already have its score.
    pub fn place(&mut self, row: Row) -> Result<()> {
        if self.score_on(row.board, row.player)? == Some(row.score) {
            return Ok(());
        }
        self.unplace(row.board, row.player)?;
        let tier = Tier(row.board, row.score);
        let ticket = tier.issue_ticket(self)?;
        self.write(&pointer(row.board, row.player), pack([row.score, ticket]));
        let value = pack([row.player.0.cast_unsigned(), row.at.0]);
        self.write(&tier.row(ticket), value);
        Ok(())
    }

    /// Adds a row's score to what its player has on that board.
    pub fn add_points(&mut self, row: Row) -> Result<()> {
        let score = row.score.saturating_add(self.score_on(row.board, row.player)?.unwrap_or(0));
        self.place(Row { score, ..row })
    }

    /// Adds to a group's boards of the season and of the week.
    pub fn add_group_points(
        &mut self,
        chat: ChatId,
        player: PlayerId,
        points: u32,
        at: Moment,
    ) -> Result<()> {
        let week = self.settings_of(chat.into())?.zone.day(at).monday();
        [None, Some(week)].into_iter().try_for_each(|week| {
            self.add_points(Row {
                board: Board::Group(chat, week),
                player,
                score: points.into(),
                at,
            })
        })
    }

    pub fn unplace(&mut self, board: Board, player: PlayerId) -> Result<()> {
        let Some((tier, ticket)) = self.ticket_of(board, player)? else { return Ok(()) };
        self.erase(pointer(board, player));
        self.erase(tier.row(ticket));
        tier.give_up(self, ticket)
    }

    /// The boards on which the player has a row.
    pub fn boards_of(&self, player: PlayerId) -> Result<Vec<Board>> {
        let prefix = Prefix::RowsByPlayer.key().id(player.0);
        self.scan(&prefix).map(|entry| name_at(&entry?.0, prefix.as_ref().len())).collect()
    }

    pub fn first_board_of(
        &self,
        player: PlayerId,
        is_wanted: fn(Board) -> bool,
    ) -> Result<Option<Board>> {
        let prefix = Prefix::RowsByPlayer.key().id(player.0);
        let mut boards = self.scan(&prefix).map(|entry| name_at(&entry?.0, prefix.as_ref().len()));
        boards.find(|board| !board.as_ref().is_ok_and(|board| !is_wanted(*board))).transpose()
    }

    /// Every row of a group: of the season, of each week and its league, and of the last season's winners.
    pub fn rows_of_group(&self, chat: ChatId) -> Result<Vec<Row>> {
        let all_time = Board::Group(chat, None);
        let weeks = self.scan(&Prefix::Rows.key().folder(all_time));
        self.rows(all_time).chain(weeks.map(|entry| Row::decode(entry?))).collect()
    }

    fn ticket_of(&self, board: Board, player: PlayerId) -> Result<Option<(Tier, u64)>> {
        let found = self.read(&pointer(board, player))?.map(|value| unpack(&value)).transpose()?;
        Ok(found.map(|[score, ticket]| (Tier(board, score), ticket)))
    }
}
