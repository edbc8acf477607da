//! Worksheets, cards to cut out and the whiteboard. The page lays them out from the hands in their
//! address, so nothing of them is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::features::choosing::{HandChoice, OUT_OF_RANGE};
use crate::features::solve::not_in_play;
use crate::game::{Deal, Price, Selection, hint_for};
use crate::host::{
    Action, DealTerms, Feature, Handler, Length, Look, Serve, Served, ShownSolution, View, at_most,
    command, held_hands, parse,
};
use crate::ids::VenueId;
use crate::puzzle::{Card, Level, Preset, Puzzle, Suit, rate, solve};
use crate::store::Lookup;
use crate::text::{Worded, Words};

/// For one request: two pages.
const MOST_HANDS: usize = 20;

pub struct Paper;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum PaperRequest {
    /// `Sheet`, of a choice with a list. It is a command, since each hand then earns nothing for a while.
    AnswerKey { choice: HandChoice },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct Sheet {
    hands: Vec<SheetHand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetHand {
    cards: Vec<Card>,
    #[serde(flatten)]
    terms: DealTerms,
    level: Option<Level>,
    /// Simplest first. There are none of a hand that the reader may not be shown.
    solutions: Vec<ShownSolution>,
    /// The first and the second, with the solutions.
    hints: Vec<Worded>,
}

impl Feature for Paper {
    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<PaperRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<PaperRequest>().view::<Sheet>();
    }
}

impl Serve for PaperRequest {
    fn handler(self) -> Handler {
        let Self::AnswerKey { choice } = self;
        command(move |job, asker| {
            let (player, (preset, hands)) = (asker.player.id, listed(choice)?);
            let held = held_hands(job.txn, VenueId::Player(player), job.now)?;
            let mut shown = hands.clone();
            job.here(|games| {
                shown.retain(|hand| {
                    !hand.is_among(&held) && not_in_play(games.venue, *hand).is_ok()
                });
                Ok(())
            })?;
            shown.iter().try_for_each(|hand| job.txn.put(&Lookup::new(player, *hand, job.now)))?;
            let read = move |look: &Look| Ok(sheet(look.words(), preset, &hands, &shown));
            job.show_read(asker, Length::Long, Arc::new(read))
        })
        .storing()
        .with(|terms| terms.is_repeatable = true)
    }
}

fn listed(choice: HandChoice) -> Served<(Preset, Vec<Puzzle>)> {
    let Selection { filter, listed, .. } = choice.selection()?;
    let hands = listed.ok_or(OUT_OF_RANGE)?;
    at_most(MOST_HANDS, hands.len(), "paper-too-many")?;
    Ok((filter.recipe.preset, hands))
}

fn sheet(words: Words, preset: Preset, hands: &[Puzzle], solved: &[Puzzle]) -> View {
    let one = |hand: &Puzzle| {
        // The same hand always lies the same way, so that an address gives the same sheet again.
        let mut cards = Vec::from_iter(
            hand.ranks().into_iter().zip(Suit::ALL).map(|(rank, suit)| Card { rank, suit }),
        );
        cards.sort_by_key(|card| {
            hand.code().wrapping_mul(0x9e37_79b9).rotate_left(7 * card.suit as u32)
        });
        let solutions = if solved.contains(hand) { solve(*hand) } else { Vec::new() };
        let hint = |taken| {
            Some(words.worded(words.hint(hint_for(Some(solutions.first()?), taken), Price::Free)))
        };
        Some(SheetHand {
            terms: DealTerms::of_deal(Deal::new(&cards, hand.goal)?, preset),
            cards,
            level: rate(*hand).map(|rating| rating.level),
            solutions: solutions.iter().map(Into::into).collect(),
            hints: [1, 2].into_iter().filter_map(hint).collect(),
        })
    };
    View::on_page(Sheet { hands: hands.iter().filter_map(one).collect() })
}
