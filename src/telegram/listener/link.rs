//! What is known of the link to Telegram: how far the bot has heard, and when it could not.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::game::Hearing;
use crate::telegram::api::Failure;
use crate::time::Moment;

/// A shorter gap loses no tap and confuses nobody, so it gives no hand a fresh clock.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(2);
/// With no proof of hearing for this long, the bot counts as deaf.
const DEAF_AFTER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Link(Mutex<State>);

#[derive(Default)]
struct State {
    hearing: Hearing,
    /// Since when it has been failing, and the last reason logged.
    down: Option<(Moment, Failure)>,
    answered: Moment,
}

impl Link {
    /// A call that began at `began` has failed.
    pub fn failed(&self, began: Moment, failure: &Failure) {
        let mut state = self.state();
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
    pub fn answered(&self, began: Moment) {
        let mut state = self.state();
        state.answered = Moment::now();
        if let Some((since, _)) = state.down.take() {
            tracing::info!("hearing Telegram again");
            if began.since(since) >= SHORTEST_OUTAGE {
                state.hearing.recovered = began;
            }
        }
    }

    /// Telegram itself says that it could not reach the bot at that moment.
    pub fn was_unreachable(&self, at: Moment) {
        let mut state = self.state();
        state.hearing.recovered = state.hearing.recovered.max(at);
    }

    /// Notes that all sent before `until` has been handled.
    pub fn heard(&self, until: Moment) -> Hearing {
        let mut state = self.state();
        state.hearing.until = state.hearing.until.max(until);
        state.hearing
    }

    /// Whether the link is not failing, and has answered within `span`.
    pub fn answered_within(&self, span: Duration) -> bool {
        let state = self.state();
        state.down.is_none() && Moment::now().since(state.answered) < span
    }

    pub fn can_hear(&self) -> bool {
        let state = self.state();
        state.down.is_none() && Moment::now().since(state.hearing.until) < DEAF_AFTER
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
