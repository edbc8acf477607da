//! Any public board, as friends see it and as its rows are reported.

use serde::{Deserialize, Serialize};

use super::duel::Rating;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Board {
    Runs,
    Week,
    Daily,
    Rating,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRow {
    pub rank: u32,
    pub name: String,
    pub is_own: bool,
    pub score: BoardScore,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BoardScore {
    Run { points: u32, day: String },
    Daily { solved: u32, ms: u32 },
    Rating(Rating),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportableRow {
    /// For `report`.
    pub id: String,
    pub row: BoardRow,
}
