//! Each round's sleep task, and the rounds whose time has run out.
//!
//! A timer that fires costs nothing yet. It lists its round as overdue, and the round is judged
//! once the front has heard everything that was sent before the deadline.

use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::AbortHandle;

use crate::ids::{GameId, VenueId};
use crate::time::Moment;

/// Time for an answer sent at the last instant to pass through Telegram.
const GRACE: Duration = Duration::from_millis(250);

type Rounds = watch::Sender<Vec<(Moment, VenueId, GameId)>>;

pub struct Overdue {
    rounds: Rounds,
    runtime: Handle,
}

/// A round's sleep task. Dropping it cancels the task.
pub struct Timer {
    pub game: GameId,
    pub due: Moment,
    task: AbortHandle,
    rounds: Rounds,
}

impl Overdue {
    pub fn on(runtime: Handle) -> Self {
        Self { rounds: watch::Sender::default(), runtime }
    }

    pub fn timer(&self, venue: VenueId, game: GameId, due: Moment, now: Moment) -> Timer {
        let (rounds, wait) = (self.rounds.clone(), (due + GRACE).since(now));
        let task = self.runtime.spawn(async move {
            tokio::time::sleep(wait).await;
            rounds.send_modify(|rounds| rounds.push((due, venue, game)));
        });
        Timer { game, due, task: task.abort_handle(), rounds: self.rounds.clone() }
    }

    /// Waits until some round is overdue.
    pub async fn any(&self) {
        _ = self.rounds.subscribe().wait_for(|rounds| !rounds.is_empty()).await;
    }

    /// Removes and returns the games whose rounds were due by `until`.
    pub fn take(&self, until: Moment) -> Vec<(VenueId, GameId)> {
        let mut games = Vec::new();
        self.rounds.send_if_modified(|rounds| {
            let due = rounds.extract_if(.., |(due, ..)| *due <= until);
            games.extend(due.map(|(_, venue, game)| (venue, game)));
            false
        });
        games
    }
}

impl Timer {
    pub fn is_of(&self, overdue: &Overdue) -> bool {
        self.rounds.same_channel(&overdue.rounds)
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.task.abort();
    }
}
