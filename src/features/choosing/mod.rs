//! The one way to choose hands, for practice, races, challenges, work, rooms and paper: on the page
//! by a form, and in a chat by [words](order).

mod order;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use order::{Order, read_level, read_order, words_for};

use crate::game::{Deck, Filter, MOST_HANDS, Options, Recipe, Selection};
use crate::host::{Action, Feature, Handler, Serve, Served, View, parse, read, refuse};
use crate::pasted;
use crate::puzzle::{Level, Puzzle, Target, Technique, rate};
use crate::text::Notice;

pub const NO_OTHER_HAND: Notice = Notice::new("no-other-hand");
pub const OUT_OF_RANGE: Notice = Notice::new("out-of-range");

pub struct Choosing;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ChoosingRequest {
    /// A read: `Preview`. `swap` is the index of a hand of the list that is to give way to another.
    PreviewHands { choice: HandChoice, swap: Option<usize> },
}

/// The page's choice of hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct HandChoice {
    /// How many are drawn.
    hands: u32,
    #[serde(flatten)]
    recipe: Recipe,
    level: Option<Level>,
    highest_card: Option<u8>,
    technique: Option<Technique>,
    no_fractions: bool,
    every_way: bool,
    /// The very hands, in place of a draw: as they were pasted, or those of a preview.
    list: Option<String>,
}

/// It shows no solution and no technique, which would help with a hand in play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
struct Preview {
    hands: Vec<PreviewedHand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PreviewedHand {
    values: Puzzle,
    target: Target,
    level: Level,
}

impl Feature for Choosing {
    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<ChoosingRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<ChoosingRequest>().view::<Preview>();
    }
}

impl Serve for ChoosingRequest {
    fn handler(self) -> Handler {
        let Self::PreviewHands { choice, swap } = self;
        read(move |_| Ok(View::on_page(Preview::of(choice.clone(), swap)?)))
            .with(|terms| terms.takes_a_list = true)
    }
}

impl HandChoice {
    /// That of a game's options. It never tells a list.
    pub fn of(options: &Options) -> Self {
        let Filter { recipe, level, technique, no_fractions, every_way, .. } = options.filter();
        let (hands, highest_card) =
            (options.hands.unwrap_or(Selection::default().count), Some(options.deck.highest()));
        Self { hands, recipe, level, highest_card, technique, no_fractions, every_way, list: None }
    }

    pub fn selection(self) -> Served<Selection> {
        let Self { hands, recipe, level, highest_card, technique, no_fractions, every_way, list } =
            self;
        let deck = highest_card.map(|card| Deck::up_to(card).ok_or(OUT_OF_RANGE)).transpose()?;
        let recipe = Recipe::new(recipe.preset, recipe.target, recipe.signs);
        let filter = Filter { recipe, level, deck, technique, no_fractions, every_way };
        let listed = list.map(|list| pasted::hands(&list, filter)).transpose()?;
        let count = listed.as_ref().map_or(hands, |listed| listed.len() as u32);
        Ok((1..=MOST_HANDS)
            .contains(&count)
            .then_some(Selection { filter, count, listed })
            .ok_or(OUT_OF_RANGE)?)
    }
}

impl Preview {
    fn of(choice: HandChoice, swap: Option<usize>) -> Served<Self> {
        let (selection, rng) = (choice.selection()?, &mut rand::rng());
        let mut hands = selection.hands(rng).map_err(Notice::from)?;
        if let Some(index) = swap {
            let old = *hands.get(index).ok_or(OUT_OF_RANGE)?;
            hands[index] =
                selection.true_filter().in_place_of(old, &hands, rng).ok_or(NO_OTHER_HAND)?;
        }
        let shown = |values: Puzzle| {
            Some(PreviewedHand { values, target: values.goal.target, level: rate(values)?.level })
        };
        Ok(Self { hands: hands.into_iter().filter_map(shown).collect() })
    }
}

/// For a game in which players are compared.
pub fn one_way_each(selection: &Selection) -> Served {
    if selection.filter.every_way { refuse("every-way-alone") } else { Ok(()) }
}
