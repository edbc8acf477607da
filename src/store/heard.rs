//! How far the bot had heard, from which the next start knows how long it was away.

use super::database::Txn;
use super::error::Result;
use super::key::{Shelf, pack};
use crate::time::Moment;

impl Txn<'_> {
    pub fn heard_up_to(&self) -> Result<Moment> {
        self.numbers(&Shelf::Heard.key()).map(|[moment]| Moment(moment))
    }

    pub fn set_heard_up_to(&mut self, moment: Moment) {
        self.write(&Shelf::Heard.key(), pack([moment.0]));
    }
}
