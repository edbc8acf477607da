//! Playing the path: a stage's few hands, and those that place a newcomer.

use serde::Serialize;

use crate::features::play;
use crate::game::{Deck, Destination, Game, HandEnd, HandSource, Mode, SetId};
use crate::host::{Asker, Games, Look, Served, Square, preset_for};
use crate::ids::Player;
use crate::mastery::{DRILL_HANDS, Drill, PASS_MARK, PASSES_TO_HOLD, Stage, Stars};
use crate::store::{PlayerRecord, Result, Txn};
use crate::text::{Notice, Worded, Words};
use crate::time::Day;

/// The coach's fields of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillPart {
    pub drill: Option<DrillResult>,
    /// After a stage or the placing: the stage to play next.
    pub next_stage: Option<Stage>,
    /// A drill that has come back, at the end of a game that the player chose for themselves.
    pub drill_due: Option<Stage>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillResult {
    pub stage: Stage,
    pub without_hints: u32,
    pub of: u32,
    pub stars: Stars,
    /// Whether it was passed, and when it comes back.
    pub text: Worded,
}

const HANDS_HELD: Notice = Notice::new("drill-hands-held");

pub fn start(games: &mut Games, asker: &Asker, stage: Stage) -> Served {
    play::start(games, asker, Some(Mode::Drill(stage)), None, |games, options| {
        Ok(Some(stage_hands(games, &asker.player, stage, options.deck)?))
    })
}

pub fn stage_hands(games: &Games, player: &Player, stage: Stage, deck: Deck) -> Served<HandSource> {
    let passes = games.txn.player(player)?.drills.get(stage).map_or(0, |drill| drill.passes);
    Ok(HandSource::drill(stage, passes, deck, &play::barred_hands(games)?, &mut rand::rng())
        .ok_or(HANDS_HELD)?)
}

pub fn place(games: &mut Games, asker: &Asker) -> Served {
    play::start(games, asker, Some(Mode::Placing), None, |games, _| {
        Ok(Some(
            HandSource::placing(&play::barred_hands(games)?, &mut rand::rng()).ok_or(HANDS_HELD)?,
        ))
    })
}

/// `None` for a newcomer, who is first to be placed.
pub fn next_stage(txn: &Txn, player: &Player) -> Result<Option<Stage>> {
    let PlayerRecord { drills, placed, .. } = txn.player(player)?;
    Ok(drills.next(placed.or(preset_for(txn, player.id)?.map(Stage::first_of))))
}

pub fn count(txn: &mut Txn, game: &Game, today: Day) -> Result<()> {
    let clean = game.hands.0.iter().take_while(|hand| Square::of(hand) == Square::Solved).count();
    match game.stage() {
        Some(stage) if !was_stopped(game) => txn.update_player(&game.dealer, |record| {
            record.drills.finish(stage, game.hands.solved_without_hints(), today)
        }),
        None if game.mode == Mode::Placing && (clean > 0 || !was_stopped(game)) => {
            txn.update_player(&game.dealer, |record| record.placed = Some(Stage::placed_by(clean)))
        }
        _ => Ok(()),
    }
}

/// What a game of a stage has earned.
pub fn stars_of(game: &Game) -> Stars {
    Stars::earned_by(if was_stopped(game) { 0 } else { game.hands.solved_without_hints() })
}

pub fn result(look: &Look, game: &Game) -> Result<Option<DrillPart>> {
    let (words, today, drills) =
        (look.words(), look.today(), || look.txn.player(&game.dealer).map(|own| own.drills));
    let of_drill = |stage| -> Result<DrillResult> {
        let without_hints = game.hands.solved_without_hints();
        let text = words.worded(match drills()?.get(stage).filter(|_| !was_stopped(game)) {
            None => words.say("drill-stopped"),
            Some(_) if without_hints < PASS_MARK => {
                words.with("drill-failed", [("count", PASS_MARK.into())])
            }
            Some(drill) => {
                words.sentences([words.say("drill-passed"), standing(words, drill, today)])
            }
        });
        Ok(DrillResult { stage, without_hints, of: DRILL_HANDS, stars: stars_of(game), text })
    };
    Ok(Some(match game.rules.results {
        Destination::Path => DrillPart {
            drill: game.stage().map(of_drill).transpose()?,
            next_stage: next_stage(look.txn, &game.dealer)?
                .filter(|next| Some(*next) != game.stage()),
            drill_due: None,
        },
        Destination::WorldBoard | Destination::Nowhere | Destination::Set(SetId::Daily(_)) => {
            DrillPart { drill: None, next_stage: None, drill_due: drills()?.due(today) }
        }
        _ => return Ok(None),
    }))
}

pub fn standing(words: Words, drill: Drill, today: Day) -> String {
    let Some(days) = drill.days_until_due(today) else { return words.say("drill-holds") };
    let (passes, all) = (("passes", drill.passes.into()), ("all", PASSES_TO_HOLD.into()));
    words.with("drill-standing", [passes, all, ("days", days.into())])
}

fn was_stopped(game: &Game) -> bool {
    let last = game.ended.as_ref().and_then(|ending| ending.outcome.as_ref());
    let is_early = game.stage().is_some() && game.round.number < DRILL_HANDS;
    is_early || last.is_none_or(|last| last.end == HandEnd::Stopped)
}
