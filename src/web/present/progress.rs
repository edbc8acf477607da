//! A player's weeks and mastery.

use super::ms;
use crate::host::features::progress::{Progress, WEEKS_KEPT, WeekStats};
use crate::mastery::{COUNTED_HANDS, Count};
use crate::puzzle::Technique;
use crate::web::protocol::{History, TechniqueCount, Week};

pub fn history(progress: &Progress) -> History {
    let week = |&WeekStats { monday, played, solved, typical, rating }: &WeekStats| Week {
        monday: monday.to_string(),
        played,
        solved,
        typical_ms: typical.map(ms),
        rating,
    };
    let mastery = |(technique, Count { solved, played }): (Technique, _)| TechniqueCount {
        technique: technique.name().into(),
        solved,
        played,
    };
    History {
        weeks: progress.weeks.iter().map(week).collect(),
        weeks_kept: WEEKS_KEPT,
        hands_counted: COUNTED_HANDS,
        mastery: progress.mastery.map(mastery).into(),
    }
}
