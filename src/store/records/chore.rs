//! Work for many players that a job leaves to later ones, so that it holds up nobody. It is stored
//! with the job's own writes, so a kill loses none of it.

use serde::{Deserialize, Serialize};

use super::cards::Ranks;
use super::record::Record;
use crate::ids::{GameId, PlayerId, VenueId};
use crate::store::{Key, Result, Txn};
use crate::time::Moment;

/// A job may do for so many players itself what it leaves to a chore for more.
pub const DONE_AT_ONCE: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chore {
    pub queue: ChoreQueue,
    /// Its place in the queue.
    pub number: u64,
    /// What is done for each item: a value of some feature's own type, or a [`CoreTask`].
    pub task: serde_json::Value,
    /// Those that are left, the next one last.
    pub items: Vec<Item>,
}

/// The chores of one queue are done in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChoreQueue(pub u64);

/// A player, and a number whose meaning is the task's. One that no longer applies is passed over.
pub type Item = (PlayerId, u64);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CoreTask {
    CountMiss { hand: Ranks, at: Moment },
    DeletePart { venue: VenueId, game: GameId },
}

impl Record for Chore {
    const NAME: &str = "chore";
    const LETTER: u8 = b'8';
    type Id = (ChoreQueue, u64);

    fn id(&self) -> Self::Id {
        (self.queue, self.number)
    }

    fn key((queue, number): Self::Id) -> Key {
        Self::keys().number(queue.0).number(number)
    }

    /// A chore is gone within moments, and does nothing for a player who has been erased.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }
}

impl Txn<'_> {
    /// The host's job sees to it as it ends. With no `queue`, it has one to itself.
    pub fn leave(
        &mut self,
        queue: Option<ChoreQueue>,
        task: impl Serialize,
        items: impl IntoIterator<Item = Item>,
    ) {
        let mut items = Vec::from_iter(items);
        items.reverse();
        if !items.is_empty() {
            let queue = queue.unwrap_or_else(|| ChoreQueue(rand::random()));
            self.left.push(Chore { queue, number: 0, task: serde_json::json!(task), items });
        }
    }

    /// Does it for the first few at once, and leaves the rest.
    pub fn do_or_leave<T: Serialize>(
        &mut self,
        task: T,
        items: impl IntoIterator<Item = Item>,
        perform: impl Fn(&T, &mut Txn, Item) -> Result<()>,
    ) -> Result<()> {
        let mut items = items.into_iter();
        items.by_ref().take(DONE_AT_ONCE).try_for_each(|item| perform(&task, self, item))?;
        self.leave(None, task, items);
        Ok(())
    }

    pub fn take_left_chores(&mut self) -> Vec<Chore> {
        std::mem::take(&mut self.left)
    }

    pub fn chores(&self, queue: ChoreQueue) -> impl Iterator<Item = Result<Chore>> {
        self.each(&Chore::keys().number(queue.0))
    }

    pub fn has_chores(&self, queue: ChoreQueue) -> Result<bool> {
        Ok(self.chores(queue).next().transpose()?.is_some())
    }
}
