//! The hands whose solutions each class holds back, as an index of its work's sets.

use super::cards::Hands;
use super::class::Work;
use super::set::Set;
use crate::game::SetId;
use crate::ids::ClassId;
use crate::puzzle::Hand;
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, name_at, unpack};
use crate::time::Moment;

fn of_class(class: ClassId) -> Key {
    Prefix::HeldHands.key().number(class.0)
}

fn entry(set: &Set) -> Option<Key> {
    let SetId::Work(class, work) = set.id else { return None };
    Some(of_class(class).number(!set.held_until?.0).number(work.0.into()))
}

impl Txn<'_> {
    /// It reads nothing of work that is past its date.
    pub fn held_hands(&self, class: ClassId, now: Moment) -> Result<Vec<Hand>> {
        let mut held = Vec::new();
        for entry in self.scan(&of_class(class)) {
            let (key, hands) = entry?;
            let [inverted_date, _] = unpack(&key)?;
            if now > Moment(!inverted_date) {
                break;
            }
            held.extend(name_at::<Hands>(&hands, 0)?.0);
        }
        Ok(held)
    }

    /// Holds the work's hands back or lets them go, as its terms now say.
    pub fn follow_hold(&mut self, class: ClassId, work: &Work) -> Result<()> {
        let held_until = work.due.filter(|_| work.holds_solutions);
        let set = self.get::<Set>(SetId::Work(class, work.id))?;
        let Some(mut set) = set.filter(|set| set.held_until != held_until) else { return Ok(()) };
        entry(&set).inspect(|key| self.erase(key));
        set.held_until = held_until;
        self.put(&set)
    }

    pub fn release_held_hands(&mut self, class: ClassId) -> Result<()> {
        self.erase_all(&of_class(class))
    }

    pub(super) fn index_held_hands(&mut self, set: &Set) {
        if let Some(key) = entry(set) {
            self.write(&key, Hands(set.hands().collect()).to_string().into_bytes());
        }
    }
}
