//! How far the bot had heard, from which the next start knows how long it was away.

use super::database::Txn;
use super::error::Result;
use super::key::{Prefix, pack};
use crate::time::Moment;

impl Txn<'_> {
    pub fn heard_up_to(&self) -> Result<Moment> {
        self.numbers(&Prefix::Heard.key()).map(|[moment]| Moment(moment))
    }

    pub fn set_heard_up_to(&mut self, moment: Moment) -> Result<()> {
        self.write(&Prefix::Heard.key(), pack([moment.0]));
        Ok(())
    }
}
