//! `/solve`.

use super::{Action, Page, classes};
use crate::game::{Game, Mode, SetId};
use crate::host::announcement::Notice;
use crate::host::replies::Replies;
use crate::host::venue::Venue;
use crate::ids::PlayerId;
use crate::puzzle::Hand;
use crate::store::{Lookup, Result, Set, Txn};
use crate::time::Moment;

pub const IN_PLAY: Notice = Notice::new("live-hand");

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
        None => out.post(Page::Solutions(hand)),
        Some(refusal) => out.notify(refusal),
    }
    Ok(())
}

/// Says why the player may not see the hand's solutions. If they may, it earns them nothing for a while.
pub fn note_lookup(
    txn: &mut Txn,
    venue: &Venue,
    player: PlayerId,
    hand: Hand,
    now: Moment,
) -> Result<Option<Notice>> {
    match refusal(txn, venue, player, hand, now)? {
        None => txn.put(&Lookup::new(player, hand, now)).map(|()| None),
        refusal => Ok(refusal),
    }
}

/// A hint or a solution in a challenge of one's own choosing is as good as a look-up.
pub fn note_shown(txn: &mut Txn, game: &Game, hand: Hand, now: Moment) -> Result<()> {
    let (Mode::Set(id @ SetId::Challenge(_)), player) = (game.mode, game.dealer.id) else {
        return Ok(());
    };
    let is_chosen = |set: Set| set.maker == Some(player) && (set.listed || set.technique.is_some());
    if !txn.get(id)?.is_some_and(is_chosen) {
        return Ok(());
    }
    let mut lookup = Lookup::new(player, hand, now);
    lookup.shown_by = Some(game.id);
    txn.put(&lookup)
}

pub fn explain_last(
    txn: &Txn,
    out: &mut Replies,
    venue: &Venue,
    player: PlayerId,
    now: Moment,
) -> Result<()> {
    match venue.state.last_hand(venue.id.topic_of_games(out.place.topic())) {
        Some(last) => match refusal(txn, venue, player, last.hand, now)? {
            None => out.post(Page::Explanation(last.hand)),
            Some(refusal) => out.notify(refusal),
        },
        None => out.notify(Notice::new("nothing-to-explain")),
    }
    Ok(())
}

fn refusal(
    txn: &Txn,
    venue: &Venue,
    player: PlayerId,
    hand: Hand,
    now: Moment,
) -> Result<Option<Notice>> {
    if classes::holds_back(txn, player, hand, now)? {
        return Ok(Some(Notice::new("solution-held")));
    }
    Ok(is_in_play(venue, hand).then_some(IN_PLAY))
}

/// In any topic, or in a set that is paused.
pub fn is_in_play(venue: &Venue, hand: Hand) -> bool {
    venue.playing().chain(venue.paused()).any(|stored| stored.game.live_hand() == Some(hand))
}
