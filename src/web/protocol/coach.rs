//! The coach, and drills.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Coach {
    /// Says why no strongest and no weakest are named.
    pub undecided: Option<String>,
    pub strongest: Option<String>,
    pub weakest: Option<String>,
    /// The technique of the drill to play next.
    pub offer: Option<String>,
    pub techniques: Vec<CoachedTechnique>,
    /// The most hands that a technique's count goes back.
    pub hands_counted: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CoachedTechnique {
    /// As the text `technique` and the frame `drill` take it.
    pub technique: String,
    pub solved: u32,
    pub played: u32,
    /// The idea, and an example.
    pub lesson: Vec<String>,
    /// When its drill comes back, if one has been played.
    pub drill: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillResult {
    pub technique: String,
    pub without_hints: u32,
    pub of: u32,
    /// Whether it was passed, and when it comes back.
    pub text: String,
}

/// How to think of a solution: one of the page's texts, and the values for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thought {
    pub key: String,
    pub values: BTreeMap<String, String>,
}
