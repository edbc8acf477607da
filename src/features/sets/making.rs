//! Making a set of chosen hands, and changing them until somebody begins it.

use serde::{Deserialize, Serialize};

use super::Set;
use crate::game::{Clock, Deal, Deck, Filter, MOST_HANDS, Options, Selection, SetId};
use crate::host::{Served, refuse};
use crate::ids::PlayerId;
use crate::pasted;
use crate::puzzle::{Hand, Level, Technique, rate};
use crate::store::Txn;
use crate::text::Notice;
use crate::time::Moment;

const NO_OTHER_HAND: Notice = Notice::new("no-other-hand");
pub const OUT_OF_RANGE: Notice = Notice::new("out-of-range");

/// The page's choice of hands.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandChoice {
    /// How many are drawn.
    hands: u32,
    level: Option<Level>,
    highest_card: Option<u8>,
    technique: Option<Technique>,
    #[serde(default)]
    no_fractions: bool,
    /// The very hands, in place of a draw: as they were pasted, or those of a preview.
    list: Option<String>,
}

/// It shows no solution and no technique, which would help with a hand in play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct Preview {
    hands: Vec<PreviewedHand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PreviewedHand {
    values: Hand,
    level: Level,
}

impl HandChoice {
    pub fn selection(self) -> Served<Selection> {
        let Self { hands, level, highest_card, technique, no_fractions, list } = self;
        let deck = highest_card.map(|card| Deck::up_to(card).ok_or(OUT_OF_RANGE)).transpose()?;
        let listed = list.as_deref().map(pasted::hands).transpose()?;
        let count = listed.as_ref().map_or(hands, |listed| listed.len() as u32);
        let selection =
            Selection { filter: Filter { level, deck, technique, no_fractions }, count, listed };
        Ok((1..=MOST_HANDS).contains(&count).then_some(selection).ok_or(OUT_OF_RANGE)?)
    }
}

impl Preview {
    pub fn of(choice: HandChoice, swap: Option<usize>) -> Served<Self> {
        let (selection, rng) = (choice.selection()?, &mut rand::rng());
        let mut hands = selection.hands(rng).map_err(Notice::from)?;
        if let Some(index) = swap {
            let old = *hands.get(index).ok_or(OUT_OF_RANGE)?;
            hands[index] =
                selection.true_filter().in_place_of(old, &hands, rng).ok_or(NO_OTHER_HAND)?;
        }
        let shown = |values| Some(PreviewedHand { values, level: rate(values)?.level });
        Ok(Self { hands: hands.into_iter().filter_map(shown).collect() })
    }
}

/// The set is not yet stored, and has no title.
pub fn lay_out(
    id: SetId,
    maker: Option<PlayerId>,
    selection: &Selection,
    clock: Option<Clock>,
    now: Moment,
) -> Result<Set, Notice> {
    let rng = &mut rand::rng();
    let deals: Vec<Deal> =
        selection.hands(rng)?.into_iter().map(|hand| Deal::of(hand, rng)).collect();
    let Filter { level, deck, technique, no_fractions } = selection.true_filter();
    let (hands, deck) = (Some(deals.len() as u32), deck.unwrap_or_default());
    let options = Options { clock, hands, level, deck, no_fractions, ..Options::default() };
    let mut set = Set::new(id, maker, now, options, deals);
    (set.technique, set.listed, set.swappable) = (technique, selection.listed.is_some(), true);
    Ok(set)
}

/// Stores the set with a like hand in the place of one.
pub fn swap(txn: &mut Txn, set: &mut Set, index: usize) -> Served {
    let (hands, rng) = (set.hands().collect::<Vec<_>>(), &mut rand::rng());
    let old = *hands.get(index).ok_or(Notice::new("expired"))?;
    if !set.swappable {
        return refuse("swap-too-late");
    }
    let new = set.filter().in_place_of(old, &hands, rng).ok_or(NO_OTHER_HAND)?;
    set.replace(index, Deal::of(new, rng));
    Ok(txn.put(set)?)
}
