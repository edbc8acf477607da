//! What is given to code that writes records, and may not start or move a game.

use super::{Parts, Replies, Shared};
use crate::game::Game;
use crate::ids::{TopicId, VenueId};
use crate::store::{SettingsRecord, Txn, VenueRecord};
use crate::time::Moment;

/// For a request.
pub struct Change<'a, 'db> {
    pub txn: &'a mut Txn<'db>,
    pub out: &'a mut Replies,
    pub shared: &'a Shared,
    pub now: Moment,
}

/// For a feature that is told what has happened in a game.
pub struct Told<'a, 'db> {
    pub game: &'a Game,
    pub venue: VenueId,
    pub topic: TopicId,
    /// These three are the venue's.
    pub settings: &'a mut SettingsRecord,
    pub state: &'a mut VenueRecord,
    pub parts: &'a mut Parts,
    pub txn: &'a mut Txn<'db>,
    pub out: &'a mut Replies,
    pub now: Moment,
}
