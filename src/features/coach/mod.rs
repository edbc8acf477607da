//! `/coach`: a player's path, and what they are strong and weak in.

mod chat;
mod drills;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use drills::{next_stage, stage_hands, stars_of};

use crate::game::{Game, Mode, ShowReason};
use crate::host::{
    Action, ChatCommand, Feature, Handler, InTerminal, Look, Offered, Serve, Told, Typed, View,
    in_venue, parse, read,
};
use crate::mastery::{Assessment, COUNTED_HANDS, Count, Stage, Stars};
use crate::puzzle::{Preset, Technique};
use crate::store::{PlayerRecord, Result};
use crate::text::{Notice, Worded, Words, lines};

pub struct Coach;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CoachRequest {
    /// A read: `Coach`.
    Coach,
    /// Starts a stage.
    Drill { stage: Stage },
    /// Starts the hands that say where on the path to start.
    Place,
    #[serde(skip)]
    ListDrills,
    /// Starts what the coach offers, or else the next stage, or else the placing.
    #[serde(skip)]
    OfferedDrill,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Coach")]
struct CoachReport {
    /// Says why no strongest and no weakest are named.
    undecided: Option<Worded>,
    strongest: Option<Technique>,
    weakest: Option<Technique>,
    /// The stage to climb next; none for a newcomer, who is first to be placed.
    next: Option<Stage>,
    /// A stage to go back to, or to skip ahead to.
    offer: Option<Stage>,
    path: Vec<PathStage>,
    /// The most hands that a technique's count goes back.
    hands_counted: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PathStage {
    stage: Stage,
    stars: Stars,
    /// Of a technique: its hands in every mode.
    count: Option<Count>,
    /// The idea, and for a technique an example.
    lesson: Vec<Worded>,
    /// When it comes back, if it has been played.
    drill: Option<Worded>,
}

impl Feature for Coach {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("coach", Offered::InPrivate, read_coach),
            ("drill", Offered::UnderMoreInPrivate, read_drill),
        ]
    }

    fn in_terminal(&self, command: &str, arguments: &str) -> InTerminal {
        if (command, arguments) == ("coach", "") {
            InTerminal::Works
        } else {
            InTerminal::NamesAGame
        }
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-coach", "coach"), ("button-drills", "drills")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["drill", name] => CoachRequest::Drill { stage: Stage::named(name)? },
            ["placing"] => CoachRequest::Place,
            ["coach"] => CoachRequest::Coach,
            ["drills"] => CoachRequest::ListDrills,
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<CoachRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<CoachRequest>().view::<CoachReport>().part::<drills::DrillPart>();
    }

    fn game_ended(&self, told: &mut Told, _: bool) -> Result<()> {
        drills::count(told.txn, told.game, told.now.day())
    }

    fn above_hand(&self, look: &Look, game: &Game, reason: &ShowReason) -> Result<String> {
        let (Some(stage), ShowReason::Start) = (game.stage(), reason) else {
            return Ok(String::new());
        };
        Ok(lines(
            [look.words().about("lesson-title", stage)]
                .into_iter()
                .chain(lesson(look.words(), stage)),
        ))
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        let word = if game.mode == Mode::Placing { chat::after_placing } else { chat::after_game };
        Ok(drills::result(look, game)?.map(|part| View::new(part, word)))
    }
}

impl Serve for CoachRequest {
    fn handler(self) -> Handler {
        let handler = match self {
            // Its button is under a drill's result, which should stay.
            Self::Coach => read(|look| Ok(View::new(report(look)?, chat::report).posted())),
            Self::Drill { stage } => {
                in_venue(move |games, asker| drills::start(games, asker, stage)).storing()
            }
            Self::Place => in_venue(drills::place).storing(),
            Self::ListDrills => read(|_| Ok(View::in_chat(chat::drills).posted())),
            Self::OfferedDrill => in_venue(|games, asker| {
                let CoachReport { offer, next, .. } = report(&games.look(asker))?;
                match offer.or(next) {
                    Some(stage) => drills::start(games, asker, stage),
                    None => drills::place(games, asker),
                }
            }),
        };
        handler.in_private()
    }
}

/// `/coach`, or `/coach 3` to play that stage.
fn read_coach(typed: &Typed) -> Action {
    let stage =
        Stage::ALL.into_iter().find(|stage| typed.arguments().parse() == Ok(stage.number()));
    match stage {
        Some(stage) => CoachRequest::Drill { stage }.into(),
        None if typed.arguments().is_empty() => CoachRequest::Coach.into(),
        None => Action::Misuse(Notice::new("usage-coach").with_number("most", Stage::ALL.len())),
    }
}

/// `/drill`, `/drill 3` for the third technique, or `/drill fraction` as `solve --json` names them.
fn read_drill(typed: &Typed) -> Action {
    let arguments = typed.arguments();
    let listed = |number: usize| Technique::ALL.get(number.checked_sub(1)?).copied();
    Action::from(
        match Stage::named(&arguments.to_lowercase()).or(arguments
            .parse()
            .ok()
            .and_then(listed)
            .map(Stage::from))
        {
            Some(stage) => CoachRequest::Drill { stage },
            None if arguments.is_empty() => CoachRequest::OfferedDrill,
            None => return Action::Misuse(Notice::new("usage-drill")),
        },
    )
}

fn lesson(words: Words, stage: Stage) -> impl Iterator<Item = String> {
    [words.about("stage-idea", stage)]
        .into_iter()
        .chain(stage.technique().map(|one| words.about("lesson-example", one)))
}

fn report(look: &Look) -> Result<CoachReport> {
    let (PlayerRecord { mastery, drills, .. }, words, today) =
        (look.txn.player(&look.asker.player)?, look.words(), look.today());
    let (undecided, named, wanted) = match mastery.assess() {
        Assessment::TooFew(count) => {
            (Some(words.with("coach-too-few", [("count", count.into())])), None, None)
        }
        Assessment::Even => {
            (Some(words.say("coach-even")), None, Some(mastery.leaning(None)[0].technique))
        }
        Assessment::Named { strongest, weakest } => {
            (None, Some((strongest, weakest)), Some(weakest))
        }
    };
    let on_path = |stage: Stage| PathStage {
        stage,
        stars: drills.stars(stage),
        count: stage.technique().map(|technique| mastery.count(technique)),
        lesson: lesson(words, stage).map(|line| words.worded(line)).collect(),
        drill: drills.get(stage).map(|drill| words.worded(drills::standing(words, drill, today))),
    };
    let next = next_stage(look.txn, &look.asker.player)?;
    // One who has not come as far as 24 is sent to none of its techniques.
    let wanted = wanted
        .map(Stage::from)
        .filter(|_| next.is_none_or(|next| next.preset() == Preset::Standard));
    let (strongest, weakest) = named.unzip();
    Ok(CoachReport {
        undecided: undecided.map(|html| words.worded(html)),
        strongest,
        weakest,
        // A drill that has come back, or else that of the weakest technique or the least known.
        offer: drills.due(today).or(wanted),
        next,
        path: Stage::ALL.map(on_path).into(),
        hands_counted: COUNTED_HANDS,
    })
}
