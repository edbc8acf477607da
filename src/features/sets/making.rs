//! Making a set of chosen hands, and changing them until somebody begins it.

use super::Set;
use crate::features::choosing::NO_OTHER_HAND;
use crate::game::{Clock, Deal, Filter, Options, Selection, SetId};
use crate::host::{Served, refuse};
use crate::ids::PlayerId;
use crate::store::Txn;
use crate::text::Notice;
use crate::time::Moment;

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
    let filter = selection.true_filter();
    let options = Options { clock, hands: Some(deals.len() as u32), ..Options::default() };
    let mut set =
        Set::new(id, maker, now, options.with_filter(Filter { technique: None, ..filter }), deals);
    (set.technique, set.listed, set.swappable) =
        (filter.technique, selection.listed.is_some(), true);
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
