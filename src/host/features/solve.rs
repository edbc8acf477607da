//! `/solve`.

use super::{Action, Page};
use crate::host::announcement::Notice;
use crate::host::replies::Replies;
use crate::host::venue::Venue;
use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::store::{Lookup, Result, Txn};
use crate::time::Moment;

const IN_PLAY: Notice = Notice::new("live-hand");

pub fn read_cards(arguments: &str) -> Action {
    match arguments.parse() {
        Err(_) if !arguments.is_empty() => Action::Misuse(Notice::new("usage-solve")),
        hand => Action::Solve(hand.ok()),
    }
}

pub fn look_up(
    txn: &mut Txn,
    out: &mut Replies,
    venue: &Venue,
    player: PlayerId,
    hand: Hand,
    now: Moment,
) -> Result<()> {
    match note_lookup(txn, venue, player, hand, now)? {
        true => out.post(Page::Solutions(hand)),
        false => out.notify(IN_PLAY),
    }
    Ok(())
}

/// Says whether the player may see the hand's solutions. If so, it earns them nothing for a while.
pub fn note_lookup(
    txn: &mut Txn,
    venue: &Venue,
    player: PlayerId,
    hand: Hand,
    now: Moment,
) -> Result<bool> {
    if is_in_play(venue, hand) {
        return Ok(false);
    }
    txn.put(&Lookup::new(player, hand, now)).map(|()| true)
}

pub fn explain_last(out: &mut Replies, venue: &Venue) {
    match venue.state.last_hand(venue.id.topic_of_games(out.place.topic())) {
        Some(last) if is_in_play(venue, last.hand) => out.notify(IN_PLAY),
        Some(last) => out.post(Page::Explanation(last.hand)),
        None => out.notify(Notice::new("nothing-to-explain")),
    }
}

/// In any topic, or in a set that is paused.
fn is_in_play(venue: &Venue, hand: Hand) -> bool {
    venue.playing().chain(venue.paused()).any(|stored| stored.game.live_hand() == Some(hand))
}
