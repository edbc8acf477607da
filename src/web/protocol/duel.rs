//! Duels and ratings.

use serde::{Deserialize, Serialize};

use super::to_page::{ReviewedHand, Square};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DuelRequest {
    Show,
    /// Accepts it if need be, and is answered by `hand` unless the player has had their go.
    Play,
    Decline,
    Withdraw,
    /// As `play`, in the duel that follows this one.
    Rematch,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Duel {
    pub id: String,
    /// Its full address at the table, and its link to the bot if there is one.
    pub link: String,
    pub telegram_link: Option<String>,
    pub rated: bool,
    pub status: DuelStatus,
    /// The reader's, or for one with no seat the inviter's.
    pub first: Duellist,
    pub second: Option<Duellist>,
    /// `first` is the reader.
    pub is_own: bool,
    /// Until it expires, while it waits for someone to begin.
    pub hours_left: Option<u32>,
    /// Says why the reader's attempt is held off the rating.
    pub held: Option<String>,
    /// What the reader can ask for.
    pub may_play: bool,
    pub may_decline: bool,
    pub may_withdraw: bool,
    pub may_rematch: bool,
    /// The reader's own hands, once they have had their go. Empty in a list of duels.
    pub review: Vec<ReviewedHand>,
}

/// How a duel stands for its reader.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DuelStatus {
    /// Nobody has taken up the reader's link.
    Inviting,
    /// The reader's rated attempt waits for the next player.
    Queued,
    /// The reader can accept it.
    Invited,
    YourTurn,
    /// The reader's attempt is under way.
    Playing,
    TheirTurn,
    TheyPlay,
    /// The reader can have no seat in it.
    Taken,
    /// These three are said of `first`.
    Won,
    Lost,
    Drawn,
    Declined,
    Withdrawn,
    /// A rated attempt that does not wait for an opponent.
    NotCounted,
    Expired,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Duellist {
    pub name: String,
    /// `null` until there is a result, or the reader has had their go.
    pub hands: Option<Vec<Pace>>,
    /// With the time that hints cost.
    pub ms: u32,
    /// In a rated duel: before it, and what it changed.
    pub rating: Option<Rating>,
    pub change: Option<i32>,
    /// In the running score of two friends.
    pub wins: Option<u32>,
}

/// How one hand went.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    pub end: Square,
    pub ms: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    pub name: String,
    pub rating: Option<Rating>,
    /// They are playing now.
    pub live: bool,
    /// How many hands are behind them.
    pub progress: u32,
    /// Those that both have finished.
    pub hands: Vec<Pace>,
    /// The open hand, once it is behind them and the player has had it for as long.
    pub this_hand: Option<Pace>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub points: u32,
    pub provisional: bool,
}

/// Newest first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelRecord {
    /// `null` before the first rated result.
    pub rating: Option<OwnRating>,
    pub open: Vec<Duel>,
    pub recent: Vec<Duel>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnRating {
    pub now: Rating,
    pub peak: Rating,
    pub duels: u32,
    pub rank: Option<u32>,
}
