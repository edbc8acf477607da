//! Who has played with whom: in a race, in a room, or by invitation.

mod records;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use records::{befriend, break_up, circles_with, friends_of};

use crate::game::{Destination, Game};
use crate::host::{Feature, Job, Told};
use crate::ids::PlayerId;
use crate::store::{Item, Kind, PlayerRecord, Result, Txn};

pub struct Friends;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    JoinCircle,
}

impl Feature for Friends {
    fn records(&self) -> Vec<Kind> {
        vec![Kind::of::<records::Circles>()]
    }

    fn do_chore(&self, job: &mut Job, task: &Json, (player, circle): Item) -> Result<()> {
        match Task::deserialize(task) {
            Ok(Task::JoinCircle) if job.txn.get::<PlayerRecord>(player)?.is_some() => {
                job.txn.join_circle(player, circle)
            }
            _ => Ok(()),
        }
    }

    fn game_ended(&self, told: &mut Told, _: bool) -> Result<()> {
        let game = told.game;
        if game.rules.results == Destination::GroupBoard {
            befriend_racers(told.txn, game)
        } else {
            Ok(())
        }
    }

    fn erase_some(&self, job: &mut Job, player: PlayerId) -> Result<()> {
        job.txn.leave_circles(player)
    }
}

/// Those who gave an answer have raced one another.
pub fn befriend_racers(txn: &mut Txn, game: &Game) -> Result<()> {
    let racers = game.players.iter().filter(|one| one.answered && !one.player.id.is_channel());
    let mut racers: Vec<_> = racers.collect();
    racers.sort_by_key(|one| (Reverse(one.points), one.reached));
    let circles = txn.circles_for(&racers.iter().map(|one| one.player.id).collect::<Vec<_>>())?;
    txn.leave(None, Task::JoinCircle, circles);
    Ok(())
}
