//! A game under way, or ended and not yet announced, as stored.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

use super::cards::{Cards, Hands, Ranks};
use super::round::{RoundRecord, SolveRecord};
use super::rules::{RulesRecord, is_default};
use super::set::MarkRecord;
use crate::game::{
    Ending, Fate, Game, Mode, Outcome, Points, Pupil, Score, SetId, Shoe, Source, TimedOut,
};
use crate::ids::{GameId, Player, PlayerId, Stamp};
use crate::time::Moment;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    id: GameId,
    mode: ModeRecord,
    rules: RulesRecord,
    dealer: (PlayerId, Arc<str>),
    source: SourceRecord,
    hand: NonZeroU32,
    round: RoundRecord,
    timed_out: Option<(RoundRecord, Option<Stamp>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    lives_lost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    hints_used: u32,
    scores: Vec<ScoreRecord>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Vec<MarkRecord>,
    ended: Option<Moment>,
    outcome: Option<(Ranks, FateRecord)>,
}

impl From<&Game> for GameRecord {
    fn from(game: &Game) -> Self {
        let outcome = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
        Self {
            id: game.id,
            mode: game.mode.into(),
            rules: game.rules.into(),
            dealer: (game.dealer.id, Arc::clone(&game.dealer.name)),
            source: (&game.source).into(),
            hand: NonZeroU32::new(game.round.number).unwrap_or(NonZeroU32::MIN),
            round: (&game.round).into(),
            timed_out: game.timed_out.as_ref().map(|last| ((&last.round).into(), last.announced)),
            lives_lost: game.lives_lost,
            hints_used: game.hints_used,
            scores: game.scores.iter().map(ScoreRecord::from).collect(),
            marks: MarkRecord::list(&game.sheet),
            ended: game.ended.as_ref().map(|ending| ending.at),
            outcome: outcome.map(|outcome| (Ranks(outcome.hand), (&outcome.fate).into())),
        }
    }
}

impl From<GameRecord> for Game {
    fn from(record: GameRecord) -> Self {
        let outcome = record.outcome.map(|(Ranks(hand), fate)| Outcome { hand, fate: fate.into() });
        Self {
            id: record.id,
            mode: record.mode.into(),
            rules: record.rules.into(),
            dealer: Player { id: record.dealer.0, name: record.dealer.1 },
            source: record.source.into(),
            round: record.round.into_round(record.hand.get()),
            timed_out: record.timed_out.map(|(round, announced)| {
                Box::new(TimedOut { round: round.into_round(record.hand.get() - 1), announced })
            }),
            lives_lost: record.lives_lost,
            hints_used: record.hints_used,
            scores: record.scores.into_iter().map(Score::from).collect(),
            sheet: MarkRecord::sheet(record.marks),
            ended: record.ended.map(|at| Ending { at, outcome }),
        }
    }
}

#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModeRecord {
    Run,
    Race,
    Practice,
    Set(#[serde_as(as = "DisplayFromStr")] SetId),
}

impl From<Mode> for ModeRecord {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Run => Self::Run,
            Mode::Race => Self::Race,
            Mode::Practice => Self::Practice,
            Mode::Set(set) => Self::Set(set),
        }
    }
}

impl From<ModeRecord> for Mode {
    fn from(record: ModeRecord) -> Self {
        match record {
            ModeRecord::Run => Self::Run,
            ModeRecord::Race => Self::Race,
            ModeRecord::Practice => Self::Practice,
            ModeRecord::Set(set) => Self::Set(set),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SourceRecord {
    Climb { seen: Hands },
    Tutor { seen: Hands, pupil: PupilRecord },
    Fixed(Vec<Cards>),
}

impl From<&Source> for SourceRecord {
    fn from(source: &Source) -> Self {
        let seen = |shoe: &Shoe| Hands(shoe.seen().to_vec());
        match source {
            Source::Climb(shoe) => Self::Climb { seen: seen(shoe) },
            Source::Tutor(shoe, pupil) => Self::Tutor { seen: seen(shoe), pupil: pupil.into() },
            Source::Fixed(deals) => Self::Fixed(deals.iter().copied().map(Cards).collect()),
        }
    }
}

impl From<SourceRecord> for Source {
    fn from(record: SourceRecord) -> Self {
        match record {
            SourceRecord::Climb { seen } => Self::Climb(Shoe::having_seen(seen.0)),
            SourceRecord::Tutor { seen, pupil } => {
                Self::Tutor(Shoe::having_seen(seen.0), pupil.into())
            }
            SourceRecord::Fixed(list) => Self::Fixed(list.into_iter().map(|c| c.0).collect()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PupilRecord {
    skill: u8,
    missed: Hands,
}

impl From<&Pupil> for PupilRecord {
    fn from(pupil: &Pupil) -> Self {
        Self { skill: pupil.skill, missed: Hands(pupil.missed.iter().copied().collect()) }
    }
}

impl From<PupilRecord> for Pupil {
    fn from(record: PupilRecord) -> Self {
        Self { skill: record.skill, missed: record.missed.0.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ScoreRecord {
    player: PlayerId,
    name: Arc<str>,
    points: u32,
    solved: u32,
}

impl From<&Score> for ScoreRecord {
    fn from(Score { player, points, solved }: &Score) -> Self {
        Self {
            player: player.id,
            name: Arc::clone(&player.name),
            points: points.0,
            solved: *solved,
        }
    }
}

impl From<ScoreRecord> for Score {
    fn from(ScoreRecord { player: id, name, points, solved }: ScoreRecord) -> Self {
        Self { player: Player { id, name }, points: Points(points), solved }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FateRecord {
    Solved(Vec<SolveRecord>),
    TimedOut,
    Skipped,
    LookedUp,
    StruckOut,
    Stopped,
}

impl From<&Fate> for FateRecord {
    fn from(fate: &Fate) -> Self {
        match fate {
            Fate::Solved(solves) => Self::Solved(solves.iter().map(Into::into).collect()),
            Fate::TimedOut => Self::TimedOut,
            Fate::Skipped => Self::Skipped,
            Fate::LookedUp => Self::LookedUp,
            Fate::StruckOut => Self::StruckOut,
            Fate::Stopped => Self::Stopped,
        }
    }
}

impl From<FateRecord> for Fate {
    fn from(record: FateRecord) -> Self {
        match record {
            FateRecord::Solved(list) => Self::Solved(list.into_iter().map(Into::into).collect()),
            FateRecord::TimedOut => Self::TimedOut,
            FateRecord::Skipped => Self::Skipped,
            FateRecord::LookedUp => Self::LookedUp,
            FateRecord::StruckOut => Self::StruckOut,
            FateRecord::Stopped => Self::Stopped,
        }
    }
}
