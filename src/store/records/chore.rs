//! Work for many players that a job leaves to later ones, so that it holds up nobody. It is stored
//! with the job's own writes, so a kill loses none of it.

use serde::{Deserialize, Serialize};

use super::cards::Ranks;
use super::participant::ParticipantRecord;
use super::record::{Listed, Record};
use super::{Attempt, EarlierSolves};
use crate::game::SetId;
use crate::ids::{ChatId, ClassId, GameId, PlayerId, RoomCode, VenueId, WorkId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::Key;
use crate::time::Moment;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chore {
    pub queue: ChoreQueue,
    /// Its place in the queue.
    pub number: u64,
    pub task: Task,
    /// Those that are left, the next one last.
    pub items: Vec<Item>,
}

/// The chores of one class are done in order. Any other has a queue to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChoreQueue(u64);

/// A player, and a number whose meaning is the task's.
pub type Item = (PlayerId, u64);

/// What is done for each item. One that no longer applies is passed over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    CountMiss {
        hand: Ranks,
        at: Moment,
    },
    /// The number is 1 for a winner.
    CountRace {
        group: ChatId,
    },
    AddPoints {
        group: ChatId,
        at: Moment,
    },
    /// Those of a season that has ended.
    TakePoints {
        group: ChatId,
    },
    JoinCircle,
    /// Takes a banned player off one of the boards that strangers see.
    TakeOffBoard,
    NoteAttendance {
        room: RoomCode,
    },
    /// Gives a pupil their mark, from their seat's solves.
    MarkLive {
        class: ClassId,
        work: WorkId,
        room: RoomCode,
        at: Moment,
    },
    /// The number is the pupil's.
    RenewCode {
        class: ClassId,
    },
    /// The number is the work's.
    DeleteAnswers {
        class: ClassId,
    },
    DeletePart {
        room: RoomCode,
        game: GameId,
    },
    /// The number is that of one of the room's earlier games.
    DeleteEarlierSolves {
        room: RoomCode,
    },
    DeleteSeat {
        room: RoomCode,
        earlier_games: Vec<u32>,
    },
}

impl From<ClassId> for ChoreQueue {
    fn from(class: ClassId) -> Self {
        Self(class.0)
    }
}

impl Record for Chore {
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
    /// The host's job sees to it as it ends.
    pub fn leave(
        &mut self,
        class: Option<ClassId>,
        task: Task,
        items: impl IntoIterator<Item = Item>,
    ) {
        let mut items = Vec::from_iter(items);
        items.reverse();
        if !items.is_empty() {
            let queue = class.map_or_else(|| ChoreQueue(rand::random()), ChoreQueue::from);
            self.left.push(Chore { queue, number: 0, task, items });
        }
    }

    pub fn take_left_chores(&mut self) -> Vec<Chore> {
        std::mem::take(&mut self.left)
    }

    pub fn first_chore(&self, queue: ChoreQueue) -> Result<Option<Chore>> {
        self.each(&Chore::keys().number(queue.0)).next().transpose()
    }

    pub fn last_chore(&self, queue: ChoreQueue) -> Result<Option<Chore>> {
        self.each(&Chore::keys().number(queue.0)).last().transpose()
    }

    pub fn has_chores(&self, class: ClassId) -> Result<bool> {
        Ok(self.first_chore(class.into())?.is_some())
    }

    pub fn chore_queues(&self) -> Result<Vec<ChoreQueue>> {
        let queues = self.each(&Chore::keys()).map(|chore| chore.map(|one: Chore| one.queue));
        let mut queues = queues.collect::<Result<Vec<_>>>()?;
        queues.dedup();
        Ok(queues)
    }

    /// For a task that only deletes; any other is the host's.
    pub fn delete_for(&mut self, task: &Task, (player, number): Item) {
        match *task {
            Task::DeleteAnswers { class } => {
                self.delete::<Attempt>((player, SetId::Work(class, WorkId(number as u32))))
            }
            Task::DeletePart { room, game } => {
                self.delete::<ParticipantRecord>((VenueId::Room(room), game, player))
            }
            Task::DeleteEarlierSolves { room } => {
                self.delete::<EarlierSolves>((room, number as u32, player))
            }
            Task::DeleteSeat { room, ref earlier_games } => {
                self.delete_seat(room, player);
                earlier_games
                    .iter()
                    .for_each(|game| self.delete::<EarlierSolves>((room, *game, player)));
            }
            _ => {}
        }
    }
}
