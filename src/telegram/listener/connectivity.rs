//! What is known of the link to Telegram: how far the bot has heard, and when it could not.

use std::time::Duration;

use parking_lot::Mutex;

use crate::game::HeardUpTo;
use crate::telegram::failure::Failure;
use crate::time::Moment;

/// A shorter gap loses no tap and confuses nobody, so it gives no hand a fresh clock.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(2);
/// A sound link answers twice as often. A longer gap was an outage, even if no call failed.
const LONGEST_SILENCE: Duration = Duration::from_secs(7);
/// With no proof of hearing for this long, the bot counts as deaf.
const DEAF_AFTER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Connectivity(Mutex<State>);

#[derive(Default)]
struct State {
    hearing: HeardUpTo,
    /// Since when it has been failing, and the last reason logged.
    down: Option<(Moment, Failure)>,
    answered: Moment,
    /// How often the bot has had to poll since the webhook last brought an update.
    bypasses: u8,
}

impl Connectivity {
    /// A call that began at `began` has failed.
    pub fn failed(&self, began: Moment, failure: &Failure) {
        let mut state = self.0.lock();
        let (mut since, logged) = state.down.take().map_or((began, None), |(s, f)| (s, Some(f)));
        if logged.as_ref().map(std::mem::discriminant) != Some(std::mem::discriminant(failure)) {
            tracing::warn!("cannot hear Telegram, so no clock runs out: {failure}");
        }
        if *failure == Failure::Conflict {
            // However brief, the other copy may have taken an answer.
            since = Moment::default();
        }
        state.down = Some((since, failure.clone()));
    }

    /// A call that began at `began` has been answered.
    pub fn answered(&self, began: Moment, now: Moment) {
        let mut state = self.0.lock();
        let silence = now.since(std::mem::replace(&mut state.answered, now));
        match state.down.take() {
            Some((since, _)) => {
                tracing::info!("hearing Telegram again");
                if began.since(since) >= SHORTEST_OUTAGE {
                    state.hearing.recovered = began;
                }
            }
            None if silence > LONGEST_SILENCE => state.hearing.recovered = now,
            None => {}
        }
    }

    /// At that moment, Telegram had word of a delivery that had failed.
    pub fn was_unreachable(&self, at: Moment) {
        let mut state = self.0.lock();
        state.hearing.recovered = state.hearing.recovered.max(at);
    }

    /// The webhook has brought an update.
    pub fn delivered(&self) {
        self.0.lock().bypasses = 0;
    }

    /// The bot polls for what the webhook has not brought.
    pub fn bypassed(&self) {
        let mut state = self.0.lock();
        state.bypasses = state.bypasses.saturating_add(1);
    }

    pub fn is_bypassed(&self) -> bool {
        self.0.lock().bypasses > 0
    }

    /// Notes that all sent before `until` has been handled.
    pub fn heard(&self, until: Moment) -> HeardUpTo {
        let mut state = self.0.lock();
        state.hearing.until = state.hearing.until.max(until);
        state.hearing
    }

    /// Whether the link is not failing, and has answered within `span`.
    pub fn answered_within(&self, span: Duration, now: Moment) -> bool {
        let state = self.0.lock();
        state.down.is_none() && now.since(state.answered) < span
    }

    /// Polling once may be for one odd update. Twice running, the webhook needs its operator.
    pub fn can_hear(&self, now: Moment) -> bool {
        let state = self.0.lock();
        state.down.is_none() && state.bypasses < 2 && now.since(state.hearing.until) < DEAF_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: u64) -> Moment {
        Moment((1_000_000 + second) * 1000)
    }

    fn outage() -> Failure {
        Failure::Outage("502 Bad Gateway".into())
    }

    /// A link that came up at second 0.
    fn connectivity() -> Connectivity {
        let connectivity = Connectivity::default();
        connectivity.answered(at(0), at(0));
        connectivity.heard(at(0));
        connectivity
    }

    fn recovered(connectivity: &Connectivity) -> Moment {
        connectivity.heard(at(0)).recovered
    }

    #[test]
    fn one_failed_call_is_no_outage() {
        let connectivity = connectivity();
        connectivity.failed(at(3), &outage());
        connectivity.answered(at(4), at(8));
        assert_eq!(recovered(&connectivity), at(0));
    }

    #[test]
    fn an_outage_lasts_from_the_first_failure_to_the_call_that_gets_through() {
        let connectivity = connectivity();
        [1, 2].into_iter().for_each(|second| connectivity.failed(at(second), &outage()));
        connectivity.answered(at(3), at(6));
        assert_eq!(recovered(&connectivity), at(3));
    }

    #[test]
    fn a_conflict_is_an_outage_however_brief() {
        let connectivity = connectivity();
        connectivity.failed(at(1), &Failure::Conflict);
        connectivity.failed(at(1), &outage());
        connectivity.answered(at(1), at(2));
        assert_eq!(recovered(&connectivity), at(1));
    }

    #[test]
    fn a_long_silence_is_an_outage_though_no_call_failed() {
        let connectivity = connectivity();
        connectivity.answered(at(0), at(4));
        assert_eq!(recovered(&connectivity), at(0));
        connectivity.answered(at(4), at(50));
        assert_eq!(recovered(&connectivity), at(50));
    }

    #[test]
    fn old_news_turns_nothing_back() {
        let connectivity = connectivity();
        connectivity.was_unreachable(at(5));
        connectivity.was_unreachable(at(2));
        connectivity.heard(at(9));
        assert_eq!(connectivity.heard(at(7)), HeardUpTo { until: at(9), recovered: at(5) });
    }

    #[test]
    fn a_webhook_that_brings_nothing_counts_as_deaf_though_polling_makes_up_for_it() {
        let connectivity = connectivity();
        connectivity.bypassed();
        assert!(connectivity.can_hear(at(1)));
        connectivity.bypassed();
        assert!(!connectivity.can_hear(at(1)));
        connectivity.delivered();
        assert!(connectivity.can_hear(at(1)));
    }

    #[test]
    fn hearing_takes_recent_proof_and_no_failure_since() {
        assert!(!Connectivity::default().can_hear(at(0)));
        let connectivity = connectivity();
        assert!(connectivity.can_hear(at(19)));
        // Telegram answers the probes, but what it holds does not reach us.
        connectivity.answered(at(20), at(20));
        assert!(!connectivity.can_hear(at(20)));
        connectivity.heard(at(20));
        assert!(
            connectivity.can_hear(at(21)) && connectivity.answered_within(SHORTEST_OUTAGE, at(21))
        );
        connectivity.failed(at(21), &outage());
        assert!(
            !connectivity.can_hear(at(21))
                && !connectivity.answered_within(SHORTEST_OUTAGE, at(21))
        );
    }
}
