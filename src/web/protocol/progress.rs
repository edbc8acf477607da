//! What the picture of `/stats` shows in a chat.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    /// Up to this one, with none left out.
    pub weeks: Vec<Week>,
    pub weeks_kept: u32,
    pub mastery: Vec<TechniqueCount>,
    /// The most hands that a count of mastery goes back.
    pub hands_counted: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Week {
    pub monday: String,
    pub played: u32,
    pub solved: u32,
    pub typical_ms: Option<u32>,
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueCount {
    pub technique: String,
    pub solved: u32,
    pub played: u32,
}
