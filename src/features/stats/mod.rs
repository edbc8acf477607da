//! `/stats`: a player's own figures, and a picture of their progress.

mod canvas;
mod charts;
mod chat;
mod picture;
mod progress;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::duels::DuelRecord;
use crate::host::{
    Action, ChatCommand, Feature, Handler, InTerminal, Length, Look, Offered, Serve, View, command,
    parse, read,
};
use crate::puzzle::Level;
use crate::store::{LevelTally, Result, Streak};
use crate::text::Notice;
use crate::time::{Day, Millis};
use progress::History;

pub struct Stats;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum StatsRequest {
    /// A read: `Stats`.
    Stats,
    #[serde(skip)]
    Picture,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Stats")]
struct Figures {
    #[serde(skip)]
    name: Arc<str>,
    best: Option<u32>,
    #[serde(skip)]
    best_day: Option<Day>,
    solved: u32,
    levels: Vec<LevelStats>,
    fastest_ms: Option<u64>,
    race_wins: u32,
    streak: u32,
    duels: DuelRecord,
    history: History,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelStats {
    level: Level,
    played: u32,
    solved: u32,
    typical_ms: Option<Millis>,
}

impl Feature for Stats {
    fn commands(&self) -> &'static [ChatCommand] {
        &[("stats", Offered::UnderMore, |typed| match &*typed.arguments().to_lowercase() {
            "picture" | "chart" | "graph" | "图" | "图表" => StatsRequest::Picture.into(),
            "" => StatsRequest::Stats.into(),
            _ => Action::Misuse(Notice::new("usage-stats")),
        })]
    }

    fn in_terminal(&self, _: &str, arguments: &str) -> InTerminal {
        // It can show no picture.
        if arguments.is_empty() { InTerminal::Works } else { InTerminal::Lacking }
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-picture", "picture")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        (fields == ["picture"]).then(|| StatsRequest::Picture.into())
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<StatsRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<StatsRequest>().view::<Figures>();
    }
}

impl Serve for StatsRequest {
    fn handler(self) -> Handler {
        match self {
            Self::Stats => read(|look| Ok(View::new(figures(look)?, chat::figures))),
            Self::Picture => command(|job, asker| {
                picture::RECENT
                    .admit(asker.player.id, job.now)
                    .then_some(())
                    .ok_or(Notice::new("too-many-pictures"))?;
                job.show_read(asker, Length::Long, Arc::new(picture::view))
            })
            .in_private(),
        }
    }
}

fn figures(look: &Look) -> Result<Figures> {
    let record = look.txn.player(&look.asker.player)?;
    let level = |(level, tally): (Level, LevelTally)| LevelStats {
        level,
        played: tally.played,
        solved: tally.solved,
        typical_ms: tally.typical_time().map(Millis),
    };
    Ok(Figures {
        name: record.name,
        best: record.best.map(|best| best.points),
        best_day: record.best.map(|best| best.at.day()),
        solved: record.solved,
        levels: Level::ALL.into_iter().zip(record.levels).map(level).collect(),
        fastest_ms: record.fastest_ms,
        race_wins: record.race_wins,
        streak: Streak::as_of(record.streak, look.txn, look.today())?,
        duels: DuelRecord::of(look)?,
        history: History::of(look)?,
    })
}
