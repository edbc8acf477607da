//! Choosing hands, for a challenge or for a class's work.

use serde::{Deserialize, Serialize};

use super::to_page::Level;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandChoice {
    /// How many are drawn.
    pub hands: u32,
    pub level: Option<Level>,
    pub highest_card: Option<u8>,
    /// By its name, as `solve --json` gives it.
    pub technique: Option<String>,
    #[serde(default)]
    pub no_fractions: bool,
    /// The very hands, in place of a draw: as they were pasted, or those of a preview.
    pub list: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewedHand {
    pub values: [u8; 4],
    pub level: Level,
}
