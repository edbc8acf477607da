//! The clock of one front: the rounds that wait to hear from it, and when it could not hear.

use std::time::Duration;

use tokio::runtime::Handle;
use tokio::time::timeout;

use super::outages::Outages;
use super::timers::Overdue;

/// How often a front is asked how far it has heard, while a hand is being timed for a rank.
pub const WATCH_INTERVAL: Duration = Duration::from_millis(500);

pub struct FrontClock {
    /// How far it had heard is stored under this.
    pub name: &'static str,
    pub overdue: Overdue,
    pub outages: Outages,
}

impl FrontClock {
    pub fn new(name: &'static str) -> Self {
        Self { name, overdue: Overdue::on(Handle::current()), outages: Outages::default() }
    }

    /// Waits until some round's time has run out, or a hand that is being timed needs news.
    pub async fn wants_news(&self) {
        while timeout(WATCH_INTERVAL, self.overdue.any()).await.is_err()
            && !self.outages.is_watched()
        {}
    }
}
