//! `/coach`: what a player is strong and weak in, and their drills.

mod chat;
mod drills;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::game::{Game, Mode, ShowReason};
use crate::host::{
    Action, ChatCommand, Feature, Games, Handler, Look, Offered, Serve, Typed, View, in_venue,
    parse, read,
};
use crate::mastery::{Assessment, COUNTED_HANDS, Count};
use crate::puzzle::Technique;
use crate::store::{PlayerRecord, Result};
use crate::text::{Notice, Worded, lines};

pub struct Coach;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CoachRequest {
    /// A read: `Coach`.
    Coach,
    /// Starts one.
    Drill { technique: Technique },
    #[serde(skip)]
    ListDrills,
    /// Starts the drill that the coach offers, or with none lists them.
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
    /// The drill to play next.
    offer: Option<Technique>,
    techniques: Vec<CoachedTechnique>,
    /// The most hands that a technique's count goes back.
    hands_counted: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CoachedTechnique {
    technique: Technique,
    #[serde(flatten)]
    count: Count,
    /// The idea, and an example.
    lesson: [Worded; 2],
    /// When its drill comes back, if one has been played.
    drill: Option<Worded>,
}

impl Feature for Coach {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("coach", Offered::InPrivate, |_| CoachRequest::Coach.into()),
            ("drill", Offered::UnderMoreInPrivate, read_drill),
        ]
    }

    fn typed_buttons(&self) -> &'static [(&'static str, &'static str)] {
        &[("button-coach", "coach"), ("button-drills", "drills")]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["drill", name] => CoachRequest::Drill { technique: Technique::named(name)? },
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

    fn game_ended(&self, games: &mut Games, game: usize, _: bool) -> Result<()> {
        drills::count(games.txn, &games.venue.games[game].game, games.now.day())
    }

    fn above_hand(&self, look: &Look, game: &Game, reason: &ShowReason) -> Result<String> {
        let (Mode::Drill(technique), ShowReason::Start) = (game.mode, reason) else {
            return Ok(String::new());
        };
        Ok(lines(
            ["lesson-title", "lesson-idea", "lesson-example"]
                .map(|key| look.words().about(key, technique)),
        ))
    }

    fn result(&self, look: &Look, game: &Game) -> Result<Option<View>> {
        Ok(drills::result(look, game)?.map(|part| View::new(part, chat::after_game)))
    }
}

impl Serve for CoachRequest {
    fn handler(self) -> Handler {
        let handler = match self {
            // Its button is under a drill's result, which should stay.
            Self::Coach => read(|look| Ok(View::new(report(look)?, chat::report).posted())),
            Self::Drill { technique } => {
                in_venue(move |games, asker| drills::start(games, asker, technique)).storing()
            }
            Self::ListDrills => read(|_| Ok(View::in_chat(chat::drills).posted())),
            Self::OfferedDrill => {
                in_venue(|games, asker| match report(&games.look(asker))?.offer {
                    Some(technique) => drills::start(games, asker, technique),
                    None => {
                        games.out.show(View::in_chat(chat::drills));
                        Ok(())
                    }
                })
            }
        };
        handler.in_private()
    }
}

/// `/drill`, `/drill 3` as they are listed, or `/drill fraction` as `solve --json` names them.
fn read_drill(typed: &Typed) -> Action {
    let arguments = typed.arguments();
    let listed = |number: usize| Technique::ALL.get(number.checked_sub(1)?).copied();
    Action::from(
        match Technique::named(&arguments.to_lowercase())
            .or(arguments.parse().ok().and_then(listed))
        {
            Some(technique) => CoachRequest::Drill { technique },
            None if arguments.is_empty() => CoachRequest::OfferedDrill,
            None => return Action::Misuse(Notice::new("usage-drill")),
        },
    )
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
    let coached = |technique| CoachedTechnique {
        technique,
        count: mastery.count(technique),
        lesson: ["lesson-idea", "lesson-example"]
            .map(|key| words.worded(words.about(key, technique))),
        drill: drills
            .get(technique)
            .map(|drill| words.worded(drills::standing(words, drill, today))),
    };
    let (strongest, weakest) = named.unzip();
    Ok(CoachReport {
        undecided: undecided.map(|html| words.worded(html)),
        strongest,
        weakest,
        // A drill that has come back, or else that of the weakest technique or the least known.
        offer: drills.due(today).or(wanted),
        techniques: Technique::ALL.map(coached).into(),
        hands_counted: COUNTED_HANDS,
    })
}
