//! How far a webhook has heard, on a bot so busy that Telegram always has something pending.
//!
//! Update ids are consecutive. If a probe finds `n` pending, then all that was sent before it has
//! an id at most `n` above the highest handled. Once no id up to there is missing, it is all heard.

use std::collections::BTreeSet;

use crate::time::Moment;

/// An id this far from the last means that Telegram has started counting anew.
const RESTART: u32 = 100_000;

#[derive(Default)]
pub struct HandledIds {
    /// The id up to which nothing is missing, then those handled beyond it.
    handled: BTreeSet<u32>,
    /// Telegram has been seen with nothing pending. Until then, an update from before the first
    /// one handled may still be waiting for its next try.
    anchored: bool,
    /// Once nothing is missing up to this id, all before this moment is heard.
    awaited: Option<(u32, Moment)>,
}

impl HandledIds {
    pub fn insert(&mut self, id: u32) {
        match self.handled.first() {
            Some(whole) if whole.abs_diff(id) > RESTART => *self = Self::default(),
            Some(whole) if id < *whole => return,
            _ => {}
        }
        self.handled.insert(id);
        self.close_up();
    }

    pub fn highest(&self) -> Option<u32> {
        self.handled.last().copied()
    }

    /// Takes in a probe that began at `began`, when `highest` had been handled. Returns the
    /// moment up to which all is now known to be heard.
    pub fn probed(&mut self, began: Moment, highest: Option<u32>, pending: u32) -> Option<Moment> {
        if pending == 0 {
            self.anchor_at(highest);
            return Some(began);
        }
        let whole = *self.handled.first().filter(|_| self.anchored)?;
        let reached = self.awaited.take_if(|(id, _)| *id <= whole);
        self.awaited.get_or_insert((self.highest()?.saturating_add(pending), began));
        reached.map(|(_, moment)| moment)
    }

    /// All that was pending has been fetched by polling, up to this id.
    pub fn fetched(&mut self, last: Option<u32>) {
        last.into_iter().for_each(|id| self.insert(id));
        self.anchor_at(self.highest());
    }

    /// Nothing is missing up to this id.
    fn anchor_at(&mut self, highest: Option<u32>) {
        self.handled.retain(|id| Some(*id) >= highest);
        self.close_up();
        self.anchored |= highest.is_some();
        self.awaited = None;
    }

    fn close_up(&mut self) {
        while let Some(next) = self.handled.first().and_then(|whole| whole.checked_add(1))
            && self.handled.contains(&next)
        {
            self.handled.pop_first();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probe(ids: &mut HandledIds, at: u64, pending: u32) -> Option<Moment> {
        ids.probed(Moment(at), ids.highest(), pending)
    }

    fn caught_up_at(id: u32) -> HandledIds {
        let mut ids = HandledIds::default();
        ids.insert(id);
        probe(&mut ids, 0, 0);
        ids
    }

    #[test]
    fn after_a_start_an_update_older_than_the_first_one_handled_holds_the_clock() {
        for mut ids in [HandledIds::default(), caught_up_at(RESTART * 2)] {
            for id in 11..20 {
                ids.insert(id);
                assert_eq!(probe(&mut ids, id.into(), 1), None);
            }
            ids.insert(10);
            assert_eq!(probe(&mut ids, 20, 0), Some(Moment(20)));
        }
    }

    #[test]
    fn a_busy_webhook_has_heard_once_what_was_pending_has_come() {
        let mut ids = caught_up_at(10);
        assert_eq!(probe(&mut ids, 1, 2), None);
        ids.insert(11);
        assert_eq!(probe(&mut ids, 2, 5), None);
        ids.insert(12);
        assert_eq!(probe(&mut ids, 3, 5), Some(Moment(1)));
    }

    #[test]
    fn one_stuck_update_holds_the_clock_however_many_pass_it() {
        let mut ids = caught_up_at(10);
        assert_eq!(probe(&mut ids, 1, 1), None);
        (12..500).for_each(|id| ids.insert(id));
        assert_eq!(probe(&mut ids, 2, 1), None);
        ids.insert(11);
        assert_eq!(probe(&mut ids, 3, 1), Some(Moment(1)));
    }

    #[test]
    fn a_fetch_closes_every_gap_though_more_is_always_pending() {
        let mut ids = HandledIds::default();
        [12, 14].into_iter().for_each(|id| ids.insert(id));
        ids.fetched(Some(13));
        assert_eq!(probe(&mut ids, 1, 1), None);
        ids.insert(15);
        assert_eq!(probe(&mut ids, 2, 1), Some(Moment(1)));
    }

    #[test]
    fn an_empty_queue_closes_a_gap_that_an_expired_update_left() {
        let mut ids = HandledIds::default();
        [10, 12].into_iter().for_each(|id| ids.insert(id));
        assert_eq!(probe(&mut ids, 1, 0), Some(Moment(1)));
        assert_eq!(probe(&mut ids, 2, 1), None);
        ids.insert(13);
        assert_eq!(probe(&mut ids, 3, 1), Some(Moment(2)));
    }
}
