//! How far each front had heard, from which the next start knows how long it was away.

use super::database::Txn;
use super::error::Result;
use super::key::{Prefix, pack};
use crate::time::Moment;

impl Txn<'_> {
    pub fn heard_up_to(&self, front: &str) -> Result<Moment> {
        self.numbers(&Prefix::Heard.key().name(front)).map(|[moment]| Moment(moment))
    }

    pub fn set_heard_up_to(&mut self, front: &str, moment: Moment) -> Result<()> {
        self.write(&Prefix::Heard.key().name(front), pack([moment.0]));
        Ok(())
    }
}
