//! A player's weeks and mastery.

use super::ms;
use crate::host::features::progress::{Progress, WEEKS_KEPT, WeekStats};
use crate::puzzle::Technique;
use crate::web::protocol::{History, TechniquePercent, Week};

pub fn history(progress: &Progress) -> History {
    let week = |&WeekStats { monday, played, solved, typical, rating }: &WeekStats| Week {
        monday: monday.to_string(),
        played,
        solved,
        typical_ms: typical.map(ms),
        rating,
    };
    let mastery = |(technique, percent): (Technique, _)| TechniquePercent {
        technique: technique.name().into(),
        percent,
    };
    History {
        weeks: progress.weeks.iter().map(week).collect(),
        weeks_kept: WEEKS_KEPT,
        mastery: progress.mastery.map(mastery).into(),
    }
}
