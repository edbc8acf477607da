//! An ended game's result. It is drawn from the store, so it can be drawn again after a crash.

use serde::Serialize;
use serde_json::Value as Json;

use super::hand_views::HandOutcome;
use super::{Look, Review, View};
use crate::features::ALL;
use crate::game::{Game, Outcome, Points};
use crate::ids::GameId;
use crate::puzzle::Level;
use crate::store::Result;
use crate::text::{ChatMessage, Keys, paragraphs};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Result")]
pub struct GameResult {
    game: GameId,
    mode: &'static str,
    /// How the last hand ended, unless that was shown before.
    after: Option<HandOutcome>,
    solved: u32,
    points: Option<Points>,
    /// The level that another game like it would hold.
    level: Option<Level>,
    /// Of a long game, the last hundred hands.
    review: Review,
    /// Each feature's own fields.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    parts: serde_json::Map<String, Json>,
}

pub(super) fn result_in_chat(look: &Look, game: &Game) -> Result<View> {
    let (parts, outcome, rules) = (parts(look, game)?, last_outcome(look, game)?, game.rules);
    Ok(View::in_chat(move |chat| {
        let mut all = ChatMessage::from(
            outcome.as_ref().map(|last| chat.outcome(last, rules)).unwrap_or_default(),
        );
        for part in parts.iter().filter_map(|part| part.message(chat)) {
            all.html = paragraphs([all.html, part.html]);
            all.buttons.resize(all.buttons.len().max(part.buttons.len()), Keys::new());
            all.buttons.iter_mut().zip(part.buttons).for_each(|(row, more)| row.extend(more));
        }
        all
    }))
}

pub(super) fn result_on_page(look: &Look, game: &Game) -> Result<GameResult> {
    let mut fields = serde_json::Map::new();
    for json in parts(look, game)?.iter().filter_map(View::json) {
        fields.append(&mut serde_json::from_str(&json)?);
    }
    let (points, solved) = game.solo_score();
    Ok(GameResult {
        game: game.id,
        mode: game.mode.name(),
        after: last_outcome(look, game)?.map(|last| HandOutcome::of(&last, game.rules)),
        solved,
        points: game.rules.has_points().then_some(points),
        level: game.options.level.filter(|_| game.options.level_asked),
        review: Review(game.hands.clone().holding_back(&look.held_hands()?)),
        parts: fields,
    })
}

fn parts(look: &Look, game: &Game) -> Result<Vec<View>> {
    ALL.iter().filter_map(|feature| feature.result(look, game).transpose()).collect()
}

/// Of the hand that closed last, as it may be shown now.
pub(super) fn last_outcome(look: &Look, game: &Game) -> Result<Option<Outcome>> {
    let last = game.ended.as_ref().map_or(game.last.as_deref(), |ending| ending.outcome.as_ref());
    let Some(last) = last else { return Ok(None) };
    let is_held = game.rules.is_solo() && last.hand.is_among(&look.held_hands()?);
    Ok(Some(Outcome { is_held, ..last.clone() }))
}
