//! A duel's hands, which are none that its players have seen lately.

use rand::RngCore;

use super::HANDS;
use super::records::{Duel, Progress};
use crate::features::sets::{Attempt, Set};
use crate::game::{Clock, HandResults, HandSource, Options, SetId};
use crate::ids::{Player, PlayerId};
use crate::puzzle::Puzzle;
use crate::store::{Result, Txn};
use crate::time::Moment;

/// A player's last ten duels. There are only 1,362 hands, so each must come again some day.
const REMEMBERED: usize = 10 * HANDS as usize;
/// No hand is in two of the last twenty sets, so that among few players every waiting attempt
/// is new to all.
const LAST_DEALT: usize = 20 * HANDS as usize;

/// The hands of the player's last duels and of their daily five, and those that they looked up.
pub fn seen_by(txn: &Txn, player: PlayerId, now: Moment) -> Result<Vec<Puzzle>> {
    let mut seen = txn.looked_up_by(player, now)?;
    seen.extend(txn.seen_hands(player)?.hands());
    if let Some(daily) = txn.get::<Attempt>((player, SetId::Daily(now.day())))? {
        seen.extend(daily.hands().0.iter().map(|result| result.hand));
    }
    Ok(seen)
}

/// Records that a player of the duel begins their attempt, and gives its set. The first to begin
/// has the set dealt.
pub fn begin(
    txn: &mut Txn,
    duel: &mut Duel,
    player: PlayerId,
    clock: Clock,
    now: Moment,
    rng: &mut dyn RngCore,
) -> Result<Set> {
    let set = match txn.get(duel.set())? {
        Some(set) => set,
        None => deal(txn, duel, clock, now, rng)?,
    };
    let mut seen = txn.seen_hands(player)?;
    seen.add(set.hands(), REMEMBERED);
    txn.put(&seen)?;
    txn.put(&Attempt::new(player, set.id, &HandResults::default(), false, now))?;
    duel.side_of_mut(player).into_iter().for_each(|side| {
        // From here on their own record names them.
        (side.progress, side.name) = (Progress::Playing, None);
    });
    txn.put(duel).map(|()| set)
}

fn deal(
    txn: &mut Txn,
    duel: &Duel,
    clock: Clock,
    now: Moment,
    rng: &mut dyn RngCore,
) -> Result<Set> {
    let mut last_dealt = txn.seen_hands(Player::NOBODY)?;
    let mut seen = last_dealt.hands().to_vec();
    for side in duel.sides() {
        seen.extend(seen_by(txn, side.player, now)?);
    }
    let options = Options { clock: Some(clock), hands: Some(HANDS), ..Options::default() };
    let deals = HandSource::lay_out_unseen(&options, seen, rng);
    let set = Set::new(duel.set(), None, now, options, deals);
    last_dealt.add(set.hands(), LAST_DEALT);
    txn.put(&last_dealt)?;
    txn.put(&set).map(|()| set)
}
