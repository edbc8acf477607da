//! A pause in the test of kills, until every game has been heard from.
//!
//! After a start, a webhook takes games up again once a probe finds nothing pending. On a slow
//! machine, the other games' play and the next kills would put that off until a player gives up.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};

use crate::support::{Message, PATIENCE, Player};

/// Each game is played by a thread of its own.
pub struct Lull {
    games: usize,
    /// During a lull, the threads that have had a message.
    served: Mutex<Option<HashSet<ThreadId>>>,
    ended: Condvar,
}

impl Lull {
    pub fn among(games: usize) -> Self {
        Self { games, served: Mutex::default(), ended: Condvar::new() }
    }

    pub fn hold(&self) {
        *self.served.lock().unwrap() = Some(HashSet::new());
        self.wait_for_the_end();
    }

    /// The player's next message. In a lull, it is kept from them until all have had one.
    pub fn next(&self, player: &Player) -> Message {
        let message = player.next();
        let is_last = |served: &mut HashSet<_>| {
            served.insert(thread::current().id());
            served.len() == self.games
        };
        if self.served.lock().unwrap().take_if(is_last).is_some() {
            self.ended.notify_all();
        }
        self.wait_for_the_end();
        message
    }

    fn wait_for_the_end(&self) {
        let served = self.served.lock().unwrap();
        let waited = self.ended.wait_timeout_while(served, PATIENCE, |served| served.is_some());
        let (served, waited) = waited.unwrap();
        drop(served);
        assert!(!waited.timed_out(), "gave up waiting for every game to go on");
    }
}
