//! The modes of play. A mode's name chooses its rules here, and its words in `locales/`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::options::{Options, Standard};
use super::rules::{
    Dealing, Destination, Format, HintCost, NextHand, Players, Rules, Scoring, Tally, WhenLeft,
};
use super::rush::RUSH_CLOCK;
use super::settings::Settings;
use crate::ids::{ChallengeId, ClassId, DuelId, WorkId};
use crate::mastery::{PLACING, Stage};
use crate::puzzle::Level;
use crate::time::Day;

/// Time to read the solutions and the leaders, in a room that moves on by itself.
const BETWEEN_HANDS: Duration = Duration::from_secs(8);
/// A duel waits for one who has walked away for as long as so many hands may take.
const DUEL_WAITS_HANDS: u32 = 5;

/// Stored as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Alone, until the lives run out.
    Run,
    /// A group on shared lives.
    Race,
    /// A group's knockout.
    Cup,
    /// Alone, as many hands as fit in three minutes.
    Rush,
    /// Alone, with no clock and no lives.
    Practice,
    /// Alone, through a fixed list of hands.
    Set(SetId),
    /// Many at the table, each on their own screen, with a pause after each hand.
    Room,
    /// Alone, through a few hands of one stage of the path.
    Drill(Stage),
    /// Alone, through harder and harder hands, which say where on the path to start.
    Placing,
}

impl Mode {
    /// What `/deal` starts.
    pub fn usual(in_group: bool) -> Self {
        if in_group { Self::Race } else { Self::Run }
    }

    /// In buttons, and in the keys of its texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Race => "race",
            Self::Cup => "cup",
            Self::Rush => "rush",
            Self::Practice => "practice",
            Self::Room => "room",
            Self::Drill(_) => "drill",
            Self::Placing => "placing",
            Self::Set(SetId::Daily(_)) => "daily",
            Self::Set(SetId::Challenge(_)) => "challenge",
            Self::Set(SetId::Duel(_)) => "duel",
            Self::Set(SetId::Work(..)) => "work",
        }
    }

    pub fn set(self) -> Option<SetId> {
        if let Self::Set(set) = self { Some(set) } else { None }
    }

    /// The mode of this name, if it needs nothing more than that to be played.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name))
            .ok()
            .filter(|mode| ![Self::Room, Self::Placing].contains(mode))
    }

    pub fn rules(self, options: &Options) -> Rules {
        let run = Rules {
            players: Players::One,
            format: Format::Together,
            scoring: options.scoring,
            dealing: Dealing::Rising,
            next_hand: NextHand::AtOnce,
            shrinking_clock: true,
            hints: HintCost::Prize { most: Some(3) },
            tally: Tally::Points,
            results: Destination::WorldBoard,
            every_way: options.every_way,
            keeps_wrong_answers: false,
            when_left: WhenLeft::Refuses,
        };
        match self {
            Self::Run => run,
            Self::Cup => Rules {
                format: Format::Knockout,
                scoring: Scoring::UntilClosed,
                hints: HintCost::Prize { most: Some(0) },
                ..Self::Race.rules(options)
            },
            Self::Rush => Rules {
                format: Format::Rush,
                shrinking_clock: false,
                hints: HintCost::Prize { most: Some(0) },
                tally: Tally::Solves,
                results: Destination::RushBoard,
                ..run
            },
            Self::Race => Rules {
                players: Players::Many,
                format: Format::PlayedOff,
                shrinking_clock: false,
                hints: HintCost::Prize { most: None },
                results: Destination::GroupBoard,
                ..run
            },
            Self::Practice => Rules {
                dealing: Dealing::Adaptive,
                hints: HintCost::Free,
                tally: Tally::Solves,
                results: Destination::Nowhere,
                when_left: WhenLeft::Ends,
                ..run
            },
            Self::Drill(_) => Rules { results: Destination::Path, ..Self::Practice.rules(options) },
            Self::Placing => Rules {
                format: Format::UntilMissed,
                results: Destination::Path,
                ..Self::Practice.rules(options)
            },
            Self::Room => Rules {
                players: Players::Many,
                format: options.format,
                scoring: match options.scoring {
                    Scoring::First => Scoring::First,
                    _ => Scoring::UntilClosed,
                },
                next_hand: NextHand::Waits(options.moves_on.then_some(BETWEEN_HANDS)),
                shrinking_clock: false,
                hints: HintCost::Prize { most: Some(0) },
                results: Destination::Room,
                ..run
            },
            Self::Set(set) => Rules {
                next_hand: NextHand::WaitsAfterTimeout(match (set, options.clock) {
                    (SetId::Duel(_), Some(clock)) => Some(clock.duration() * DUEL_WAITS_HANDS),
                    _ => None,
                }),
                shrinking_clock: false,
                hints: match (set, options.clock) {
                    (SetId::Work(..), None) => HintCost::Free,
                    _ => HintCost::Time,
                },
                keeps_wrong_answers: matches!(set, SetId::Work(..)),
                tally: Tally::SolvesAndTime,
                results: Destination::Set(set),
                when_left: options.clock.map_or(WhenLeft::Pauses, |_| WhenLeft::Refuses),
                ..run
            },
        }
    }

    /// What the mode takes from a chat's settings; `level` overrides the chat's own.
    pub fn options(self, settings: &Settings, level: Option<Level>, standard: Standard) -> Options {
        let chosen = settings.options(standard);
        let chosen =
            Options { level: level.or(chosen.level), level_asked: level.is_some(), ..chosen };
        let solo = |options| Options { hands: None, scoring: Scoring::First, ..options };
        match self {
            Self::Run => {
                let ranked = solo(chosen) == solo(Settings::default().options(standard));
                Options { ranked, ..solo(chosen) }
            }
            Self::Race => chosen,
            Self::Cup => Options { lives: None, hands: None, ..chosen },
            // It is the same for everyone, since it has a board.
            Self::Rush => Options { clock: Some(RUSH_CLOCK), ..Options::default() },
            Self::Room => {
                let Options { clock, hands, level, deck, recipe, .. } = chosen;
                let scoring = Scoring::Everyone;
                Options {
                    clock,
                    hands,
                    level,
                    deck,
                    recipe,
                    scoring,
                    moves_on: true,
                    ..Options::default()
                }
            }
            Self::Practice => {
                let Options { deck, recipe, traps, .. } = chosen;
                Options { deck, recipe, traps, ..Options::default() }
            }
            Self::Drill(stage) => {
                Options { deck: chosen.deck, ..Options::default() }.of_stage(stage)
            }
            Self::Placing => Options { hands: Some(PLACING.len() as u32), ..Options::default() },
            // A set brings its own, the same for everyone.
            Self::Set(_) => Options::default(),
        }
    }
}

/// Names a fixed list of hands. It prints and parses as the day, as the challenge's code, as
/// `duel-` and the duel's, or as `work-` with the class and the number, and is stored so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum SetId {
    Daily(Day),
    Challenge(ChallengeId),
    Duel(DuelId),
    Work(ClassId, WorkId),
}

impl SetId {
    pub fn has_board(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    /// Whether an attempt at it is part of another player's result.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Duel(_))
    }
}

impl fmt::Display for SetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(day) => day.fmt(f),
            Self::Challenge(id) => id.fmt(f),
            Self::Duel(id) => write!(f, "duel-{id}"),
            Self::Work(class, work) => write!(f, "work-{class}-{}", work.0),
        }
    }
}

impl FromStr for SetId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(duel) = text.strip_prefix("duel-") {
            return duel.parse().map(Self::Duel).or(Err("not a duel's code"));
        }
        if let Some((class, work)) = text.strip_prefix("work-").and_then(|id| id.split_once('-')) {
            let id = class.parse().ok().zip(work.parse().ok().map(WorkId));
            return id.map(|(class, work)| Self::Work(class, work)).ok_or("not a class's work");
        }
        let daily = text.parse().map(Self::Daily);
        daily.or(text.parse().map(Self::Challenge)).or(Err("neither a day nor a challenge's code"))
    }
}
