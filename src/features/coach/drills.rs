//! A few hands that need one technique, and when they come back.

use serde::Serialize;

use crate::features::play;
use crate::game::{Destination, Game, HandEnd, HandSource, Mode, SetId};
use crate::host::{Asker, Games, Look, Served, held_hands};
use crate::ids::TopicId;
use crate::mastery::{DRILL_HANDS, Drill, PASS_MARK, PASSES_TO_HOLD};
use crate::puzzle::Technique;
use crate::store::{Result, Txn};
use crate::text::{Notice, Worded, Words};
use crate::time::Day;

/// The coach's fields of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillPart {
    pub drill: Option<DrillResult>,
    /// A drill that has come back, at the end of a game that the player chose for themselves.
    pub drill_due: Option<Technique>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillResult {
    pub technique: Technique,
    pub without_hints: u32,
    pub of: u32,
    /// Whether it was passed, and when it comes back.
    pub text: Worded,
}

/// A skip shows a solution, so it deals none that is held back or that waits in a set.
pub fn start(games: &mut Games, asker: &Asker, technique: Technique) -> Served {
    play::start(
        games,
        asker,
        Some(Mode::Drill(technique)),
        None,
        |Games { venue, txn, now, .. }, options| {
            let passes =
                txn.player(&asker.player)?.drills.get(technique).map_or(0, |drill| drill.passes);
            let mut barred = held_hands(txn, venue.id, *now)?;
            barred.extend(venue.state.last_hand(TopicId::GENERAL).map(|last| last.hand));
            for game in venue.playing().chain(venue.paused()).map(|stored| &stored.game) {
                if let (HandSource::Fixed(deals), Mode::Set(_)) = (&game.source, game.mode) {
                    barred.extend(deals.iter().map(|deal| deal.hand()));
                }
            }
            let hands =
                HandSource::drill(technique, passes, options.deck, &barred, &mut rand::rng());
            Ok(Some(hands.ok_or(Notice::new("drill-hands-held"))?))
        },
    )
}

pub fn count(txn: &mut Txn, game: &Game, today: Day) -> Result<()> {
    let (Mode::Drill(technique), true) = (game.mode, was_played_out(game)) else { return Ok(()) };
    txn.update_player(&game.dealer, |record| {
        record.drills.finish(technique, game.hands.solved_without_hints(), today)
    })
}

pub fn result(look: &Look, game: &Game) -> Result<Option<DrillPart>> {
    let (words, today, drills) =
        (look.words(), look.today(), || look.txn.player(&game.dealer).map(|own| own.drills));
    Ok(Some(match game.rules.results {
        Destination::Drill(technique) => {
            let without_hints = game.hands.solved_without_hints();
            let text =
                words.worded(match drills()?.get(technique).filter(|_| was_played_out(game)) {
                    None => words.say("drill-stopped"),
                    Some(_) if without_hints < PASS_MARK => {
                        words.with("drill-failed", [("count", PASS_MARK.into())])
                    }
                    Some(drill) => {
                        words.sentences([words.say("drill-passed"), standing(words, drill, today)])
                    }
                });
            DrillPart {
                drill: Some(DrillResult { technique, without_hints, of: DRILL_HANDS, text }),
                drill_due: None,
            }
        }
        Destination::WorldBoard | Destination::Nowhere | Destination::Set(SetId::Daily(_)) => {
            DrillPart { drill: None, drill_due: drills()?.due(today) }
        }
        _ => return Ok(None),
    }))
}

pub fn standing(words: Words, drill: Drill, today: Day) -> String {
    let Some(days) = drill.days_until_due(today) else { return words.say("drill-holds") };
    let (passes, all) = (("passes", drill.passes.into()), ("all", PASSES_TO_HOLD.into()));
    words.with("drill-standing", [passes, all, ("days", days.into())])
}

fn was_played_out(game: &Game) -> bool {
    let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
    game.round.number == DRILL_HANDS && last.is_some_and(|last| last.end != HandEnd::Stopped)
}
