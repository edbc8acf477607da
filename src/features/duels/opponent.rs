//! What a player may see of the other attempt at a duel, while they play their own.

use serde::Serialize;

use super::records::{Duel, DuelKind, Progress, Stage};
use super::views::Pace;
use super::{HANDS, ShownRating, playing, views};
use crate::game::{Game, ShowReason};
use crate::host::Look;
use crate::ids::GameId;
use crate::store::Result;
use crate::text::{Worded, Words, dotted, tenths};
use crate::time::Moment;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Opponent")]
pub struct OpponentView {
    /// The game and the hand that it is about.
    game: Option<GameId>,
    hand: u32,
    /// `null` if they have not begun, or it is no duel.
    opponent: Option<Rival>,
    /// It is a rated attempt that nobody has been found for yet.
    awaits_opponent: bool,
}

/// It holds none of their answers, and nothing of a hand that the player has yet to see.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rival {
    name: Worded,
    rating: Option<ShownRating>,
    /// They are playing now.
    live: bool,
    /// How many hands are behind them.
    progress: u32,
    /// Those that both have finished.
    hands: Vec<Pace>,
    /// The open hand. It tells how hard that is, so it comes once the player has had it for as long.
    this_hand: Option<Pace>,
}

impl OpponentView {
    pub fn of(look: &Look, game: Option<&Game>) -> Result<Self> {
        let (id, hand) = (game.map(|game| game.id), game.map_or(0, |game| game.round.number));
        let duel = game.map(|game| playing::duel_of(look.txn, game)).transpose()?.flatten();
        let awaits_opponent = duel
            .as_ref()
            .is_some_and(|duel| duel.terms == DuelKind::Rated && duel.stage == Stage::Open);
        let opponent =
            game.zip(duel).map(|(game, duel)| rival(look, &duel, game)).transpose()?.flatten();
        Ok(Self { game: id, hand, opponent, awaits_opponent })
    }

    /// Above the first hand, who the opponent is; under a hand's outcome, how it went for them.
    pub fn in_chat(&self, words: Words, game: &Game, reason: &ShowReason) -> String {
        let Some(Rival { name, rating, hands, .. }) = &self.opponent else {
            return words
                .say_if(self.awaits_opponent && *reason == ShowReason::Start, "duel-none-fits");
        };
        match reason {
            ShowReason::Start => {
                let name = rating
                    .map_or(name.html(), |rating| format!("{name} ({})", words.notation(rating)));
                words.with("duel-against", [("name", name.into())])
            }
            ShowReason::After(_) => {
                let last =
                    game.round.number.checked_sub(2).and_then(|last| hands.get(last as usize));
                let key = last.map_or("duel-they-trail", |pace| {
                    ["duel-they-solved", "duel-they-hinted", "duel-they-missed"][pace.end as usize]
                });
                let time = last.map(|pace| tenths(pace.ms.0)).unwrap_or_default();
                let line = words.with(key, [("name", name.html().into()), ("time", time.into())]);
                dotted([line, hands.iter().map(|pace| pace.end.emoji()).collect()])
            }
            _ => String::new(),
        }
    }
}

fn rival(look: &Look, duel: &Duel, game: &Game) -> Result<Option<Rival>> {
    let other =
        duel.opponent_of(game.dealer.id).filter(|side| side.progress != Progress::NotStarted);
    let Some(other) = other else { return Ok(None) };
    let (mut hands, _) = views::paces(look.txn, duel, other)?;
    let (progress, finished) = (hands.len() as u32, game.hands.0.len());
    let had_for = game
        .live_hand()
        .and(game.view(Moment::steady()).time)
        .map(|(left, all)| all.saturating_sub(left));
    let this_hand = hands.get(finished).copied().zip(had_for);
    let to_wait = this_hand
        .map(|(pace, had_for)| pace.ms.0.saturating_sub(had_for))
        .filter(|wait| !wait.is_zero());
    to_wait.inspect(|wait| look.txn.changes_at(look.now + *wait));
    hands.truncate(finished);
    let player = views::name(look.txn, other, duel.terms != DuelKind::Friends)?;
    Ok(look.words().names([player.as_ref()].into_iter()).pop().map(|name| Rival {
        name,
        rating: other.rating.map(|stored| stored.rating().shown()),
        live: progress < HANDS,
        progress,
        hands,
        this_hand: this_hand.filter(|_| to_wait.is_none()).map(|(pace, _)| pace),
    }))
}
