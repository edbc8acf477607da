//! Making a set of chosen hands, and changing them until somebody begins it.

use crate::game::{Clock, Deal, Filter, Options, Selection, SetId, TooFewHands};
use crate::host::announcement::{Argument, Notice};
use crate::ids::PlayerId;
use crate::pasted::Title;
use crate::puzzle::Hand;
use crate::store::{self, Set, Txn};
use crate::time::Moment;

pub const NO_OTHER_HAND: Notice = Notice::new("no-other-hand");

/// A set's hands, for its maker.
#[derive(Clone, Debug)]
pub struct Preview {
    pub title: Option<Title>,
    pub hands: Vec<Hand>,
    pub may_swap: bool,
}

impl Preview {
    pub fn of(set: &Set) -> Self {
        Self { title: set.title.clone(), hands: set.hands().collect(), may_swap: set.swappable }
    }
}

impl From<TooFewHands> for Notice {
    fn from(TooFewHands(count): TooFewHands) -> Self {
        Self::new("too-few-hands").with("count", Argument::Number(count as u64))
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

/// Stores the set with a like hand in the place of one, or says why not.
pub fn swap(txn: &mut Txn, set: &mut Set, index: usize) -> store::Result<Option<Notice>> {
    let (hands, rng) = (set.hands().collect::<Vec<_>>(), &mut rand::rng());
    let old = match hands.get(index) {
        None => return Ok(Some(Notice::new("expired"))),
        Some(_) if !set.swappable => return Ok(Some(Notice::new("swap-too-late"))),
        Some(old) => *old,
    };
    let Some(new) = set.filter().in_place_of(old, &hands, rng) else {
        return Ok(Some(NO_OTHER_HAND));
    };
    set.replace(index, Deal::of(new, rng));
    txn.put(set).map(|()| None)
}
