//! Each round's sleep task, and the rounds whose time has run out.
//!
//! A timer that fires costs nothing yet. It lists its round as overdue, and the round is judged
//! once the listener has heard everything that was sent before the deadline.

use std::time::Duration;

use tokio::sync::watch;
use tokio::task::AbortHandle;

use crate::ids::{Place, TopicId};
use crate::time::Moment;

/// Time for an answer sent at the last instant to pass through Telegram.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct Overdue(watch::Sender<Vec<(Moment, Place)>>);

impl Overdue {
    /// Waits until some round is overdue.
    pub async fn any(&self) {
        _ = self.0.subscribe().wait_for(|rounds| !rounds.is_empty()).await;
    }

    /// Removes and returns the places whose rounds were due by `until`.
    pub fn take(&self, until: Moment) -> Vec<Place> {
        let mut places = Vec::new();
        self.0.send_if_modified(|rounds| {
            places.extend(rounds.extract_if(.., |(due, _)| *due <= until).map(|(_, place)| place));
            false
        });
        places
    }
}

/// A round's sleep task. Dropping it cancels the task.
pub struct Timer {
    pub topic: TopicId,
    pub due: Moment,
    task: AbortHandle,
}

impl Timer {
    pub fn start(place: Place, due: Moment, now: Moment, overdue: &Overdue) -> Self {
        let (overdue, wait) = (overdue.clone(), (due + GRACE).since(now));
        let task = tokio::spawn(async move {
            tokio::time::sleep(wait).await;
            overdue.0.send_modify(|rounds| rounds.push((due, place)));
        });
        Self { topic: place.topic, due, task: task.abort_handle() }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.task.abort();
    }
}
